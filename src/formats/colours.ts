import type { Colours } from '../base/cell.js';

export interface InkedText {
  readonly text: string;
  readonly ink?: string | undefined;
}

/** `RRGGBB` from that or from `AARRGGBB`; nothing for black, white and `auto`. */
export function colourOf(hex: string | undefined): string | undefined {
  const colour = /^#?(?:[\dA-F]{2})?([\dA-F]{6})$/.exec(hex?.toUpperCase() ?? '')?.[1];
  return colour === '000000' || colour === 'FFFFFF' ? undefined : colour;
}

/** A cell's ink is that of its coloured signs, such as ●, or else that of all its text. */
export function coloursOf(fill: string | undefined, runs: readonly InkedText[]): Colours {
  const signs = runs.filter(({ text, ink }) => ink && /^\s*\p{So}[\p{So}\p{M}\s]*$/u.test(text));
  const inks = new Set((signs.length > 0 ? signs : runs.filter(({ text }) => text.trim())).map(({ ink }) => ink));
  const [ink] = inks.size === 1 ? inks : [];
  return { ...(fill && { fill }), ...(ink && { ink }) };
}
