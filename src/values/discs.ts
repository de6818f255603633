import type { Colours } from '../base/cell.js';

/** A colour that stands for a word is read as the emoji of its hue, so a pack lists it among its words like any other. */

/** Each with the hue, in degrees, at which it ends. */
const DISCS = [
  ['🔴', 17],
  ['🟠', 40],
  ['🟡', 68],
  ['🟢', 175],
  ['🔵', 260],
  ['🟣', 325],
  ['🔴', 360],
] as const;
const DISC = new RegExp(DISCS.map(([disc]) => disc).join('|'), 'u');
const SIGN = /[●⬤•■◼◆▲▼○◉]/u;
/** Nearer than this, of 255, red, green and blue make a grey. */
const LEAST_SPREAD = 20;

/** What a cell says by an emoji, by the colour of its ●, or by a fill that stands alone and is not its whole row's. */
export function discOf(text: string, { ink, fill }: Colours = {}, row: Colours = {}): string | undefined {
  const isWordless = text.replace(SIGN, '').trim() === '';
  const inked = SIGN.test(text) && ink !== row.ink ? discFor(ink) : undefined;
  return DISC.exec(text)?.[0] ?? inked ?? (isWordless && fill !== row.fill ? discFor(fill) : undefined);
}

function discFor(colour = '000000'): string | undefined {
  const [red = 0, green = 0, blue = 0] = Buffer.from(colour, 'hex');
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_SPREAD) return undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return DISCS.find(([, end]) => hue < end)?.[0];
}
