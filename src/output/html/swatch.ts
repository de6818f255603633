import type { Colours } from '../../base/cell.js';
import { markup, type Content } from './markup.js';

const DOT = /^[●■⬤•]$/u;

/** A cell's text, or the colour that a lone ● or an empty cell speaks by. The page's policy allows no style attribute. */
export function swatch(text: string, { ink, fill }: Colours = {}): Content {
  const colour = DOT.test(text.trim()) ? (ink ?? fill) : text.trim() === '' ? fill : undefined;
  if (colour === undefined) return text;
  return markup`<svg class="swatch" viewBox="0 0 10 10" role="img" aria-label="#${colour}"><circle cx="5" cy="5" r="5" fill="#${colour}"/></svg>`;
}
