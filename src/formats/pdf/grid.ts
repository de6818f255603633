/** The cells that a page's rules enclose. */
import type { Box } from '../reading-order.js';
import type { Rule, Rules } from './marks.js';

export interface Span {
  /** From 0. */
  readonly row: number;
  readonly column: number;
  readonly rowSpan: number;
  readonly columnSpan: number;
}

export interface GridCell extends Span {
  /** The rules around it make no rectangle. */
  readonly irregular?: boolean;
}

export interface Grid extends Box {
  /** The edges of its columns and of its rows. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly cells: readonly GridCell[];
  readonly rules: Rules;
}

/** Rules that come this near, in points, are one: a double border, the dashes of a dashed one, a corner left open. */
const NEAR = 3;
const SHORTEST_RULE = 6;
/** A page with more is a drawing. */
const MOST_RULES = 1500;
const MOST_POSITIONS = 40_000;

export function joinedRules({ across, down }: Rules): Rules {
  return { across: joined(across), down: joined(down) };
}

/** First along each exact line, so that the ticks and underlines near a border do not drag it aside. */
function joined(rules: readonly Rule[]): Rule[] {
  const whole = inLines(rules, 0.8).filter(({ from, to }) => to - from >= SHORTEST_RULE);
  return inLines(whole, NEAR);
}

function inLines(rules: readonly Rule[], tolerance: number): Rule[] {
  const lines: Rule[][] = [];
  for (const rule of [...rules].sort((a, b) => a.at - b.at)) {
    if (rule.at - (lines.at(-1)?.[0]?.at ?? -Infinity) > tolerance) lines.push([]);
    lines.at(-1)?.push(rule);
  }
  return lines.flatMap((line) => {
    const { at } = line.reduce((longest, rule) => (rule.to - rule.from > longest.to - longest.from ? rule : longest));
    const whole: { at: number; from: number; to: number }[] = [];
    for (const { from, to } of line.sort((a, b) => a.from - b.from)) {
      const last = whole.at(-1);
      if (last && from <= last.to + NEAR) last.to = Math.max(last.to, to);
      else whole.push({ at, from, to });
    }
    return whole;
  });
}

/** One for each set of joined rules that touch, if it has two cells or more. */
export function gridsOf({ across, down }: Rules): Grid[] {
  if (Math.max(across.length, down.length) > MOST_RULES) return [];
  const reaches = (rule: Rule, other: Rule): boolean => other.at >= rule.from - NEAR && other.at <= rule.to + NEAR;
  const [restAcross, restDown] = [new Set(across), new Set(down)];
  const grids: Grid[] = [];
  for (const start of restDown) {
    restDown.delete(start);
    const rules = { across: [] as Rule[], down: [start] };
    const queue: [Rule, keyof Rules][] = [[start, 'across']];
    for (const [rule, crossing] of queue) {
      const rest = crossing === 'across' ? restAcross : restDown;
      for (const other of rest) {
        if (!reaches(rule, other) || !reaches(other, rule)) continue;
        rest.delete(other);
        rules[crossing].push(other);
        queue.push([other, crossing === 'across' ? 'down' : 'across']);
      }
    }
    const grid = rules.across.length > 0 ? gridOf(rules) : undefined;
    if (grid && grid.cells.length > 1) grids.push(grid);
  }
  return grids;
}

function gridOf(rules: Rules): Grid | undefined {
  const [xs, ys] = [edgesOf(rules.down, rules.across), edgesOf(rules.across, rules.down)];
  if (xs.length * ys.length > MOST_POSITIONS) return undefined;
  const cells = cellsOf(wallsOf(rules.down, xs, ys), wallsOf(rules.across, ys, xs), ys.length - 1, xs.length - 1);
  // A rule that parts no cells, such as an underline that touches a border, is no edge.
  const columns = [...new Set([...cells.map(({ column }) => column), xs.length - 1])].sort((a, b) => a - b);
  const rows = [...new Set([...cells.map(({ row }) => row), ys.length - 1])].sort((a, b) => a - b);
  const [left = 0, top = 0, right = 0, bottom = 0] = [xs[0], ys[0], xs.at(-1), ys.at(-1)];
  return {
    ...{ left, top, right, bottom, rules },
    xs: columns.map((at) => xs[at] ?? 0),
    ys: rows.map((at) => ys[at] ?? 0),
    cells: cells.map((cell) => {
      const [row, column] = [rows.indexOf(cell.row), columns.indexOf(cell.column)];
      const rowSpan = rows.indexOf(cell.row + cell.rowSpan) - row;
      return { ...cell, row, column, rowSpan, columnSpan: columns.indexOf(cell.column + cell.columnSpan) - column };
    }),
  };
}

/** Korean tables often have no border at their sides, and a row that a page cuts none beneath: the crossing rules end there. */
function edgesOf(rules: readonly Rule[], crossing: readonly Rule[]): number[] {
  const edges = [...new Set(rules.map(({ at }) => at))].sort((a, b) => a - b);
  const [start, end] = [Math.min(...crossing.map(({ from }) => from)), Math.max(...crossing.map(({ to }) => to))];
  if (start < Math.min(...edges) - SHORTEST_RULE) edges.unshift(start);
  if (end > Math.max(...edges) + SHORTEST_RULE) edges.push(end);
  return edges;
}

/** By edge, and by the stretch along it: whether a rule is drawn there. */
function wallsOf(rules: readonly Rule[], edges: readonly number[], stops: readonly number[]): boolean[][] {
  return edges.map((edge) => {
    const own = rules.filter(({ at }) => at === edge);
    return stops.slice(1).map((end, at) => {
      const start = stops[at] ?? end;
      return own.some(({ from, to }) => Math.min(to, end) - Math.max(from, start) > (end - start) * 0.7);
    });
  });
}

/** From each free position, as far right and then as far down as no wall stands in the way. */
function cellsOf(down: boolean[][], across: boolean[][], height: number, width: number): GridCell[] {
  const freeFrom = new Array<number>(Math.max(width, 0)).fill(0);
  const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);
  const cells: GridCell[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (freeFrom[column] !== row) continue;
      let [right, bottom] = [column + 1, row + 1];
      while (right < width && freeFrom[right] === row && !down[right]?.[row]) right++;
      const columns = range(column, right);
      const isOpenBelow = (at: number): boolean => !across[bottom]?.[at] && (at === column || !down[at]?.[bottom]);
      const keepsSides = (): boolean =>
        [column, right].every((at) => at === 0 || at === width || down[at]?.[bottom] === down[at]?.[row]);
      while (bottom < height && columns.every(isOpenBelow) && keepsSides()) bottom++;
      const leaksBelow = bottom < height && columns.some((at) => !across[bottom]?.[at]);
      const leaksAbove = row > 0 && columns.some((at) => !across[row]?.[at]);
      freeFrom.fill(bottom, column, right);
      const irregular = leaksBelow || leaksAbove;
      cells.push({ row, column, rowSpan: bottom - row, columnSpan: right - column, ...(irregular && { irregular }) });
    }
  }
  return cells;
}
