/** Where no rule is drawn, the edge of a cell's fill may show where the cell ends. */
import { gridsOf, joinedRules, type Grid } from './grid.js';
import type { Rule, Rules, Shade } from './marks.js';
import { area, holds } from './table.js';

/** In points. */
const NEAR = 2;

export function gridsWithShades(rules: Rules, shades: readonly Shade[]): Grid[] {
  // Word shades each line of a cell again, inside the cell's own shade.
  const isInner = (shade: Shade): boolean =>
    shades.some((other) => other.colour === shade.colour && area(other) > area(shade) && holds(other, shade));
  const fills = shades.filter((shade) => shade.colour !== 'ffffff' && !isInner(shade));
  const ruled = gridsOf(rules);
  const borders = ruled.flatMap((grid) => grid.rules.across);
  const liesOnBorder = ({ at, from, to }: Rule): boolean =>
    borders.some((rule) => Math.abs(rule.at - at) < NEAR && rule.from < from + NEAR && rule.to > to - NEAR);
  const sides = fills.filter((shade) => endsOf(shade).every(liesOnBorder)).flatMap(sidesOf);
  const mended =
    sides.length > 0
      ? gridsOf({ across: rules.across, down: joinedRules({ across: [], down: [...rules.down, ...sides] }).down })
      : ruled;

  const free = fills.filter((shade) => !mended.some((grid) => holds(grid, shade)));
  const unruled = gridsOf(joinedRules({ across: free.flatMap(endsOf), down: free.flatMap(sidesOf) }));
  const isTable = ({ xs, ys, cells }: Grid): boolean =>
    xs.length > 2 && ys.length > 2 && !cells.some(({ irregular }) => irregular);
  return [...mended, ...unruled.filter(isTable)];
}

function endsOf({ left: from, right: to, top, bottom }: Shade): Rule[] {
  return [top, bottom].map((at) => ({ at, from, to }));
}

function sidesOf({ top: from, bottom: to, left, right }: Shade): Rule[] {
  return [left, right].map((at) => ({ at, from, to }));
}
