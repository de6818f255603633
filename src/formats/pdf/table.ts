/** A grid with its text. */
import type { Box } from '../reading-order.js';
import type { Grid, GridCell, Span } from './grid.js';
import { isMarker, linesOf, piecesOf, type Line, type PlacedLine } from './lines.js';
import type { Glyph, Shade } from './marks.js';

export interface Cell extends Span {
  readonly page: number;
  readonly lines: readonly PlacedLine[];
  readonly tables: readonly Table[];
  readonly fill?: string;
  readonly doubtful?: boolean;
}

export interface Table extends Box {
  /** The edges of its columns. */
  readonly xs: readonly number[];
  readonly cells: readonly Cell[];
  /** No rule closes its last row. */
  readonly open?: boolean;
}

/** What stands inside a grid. */
export interface Content {
  readonly page: number;
  readonly glyphs: readonly Glyph[];
  readonly tables: readonly Table[];
  readonly shades: readonly Shade[];
}

/** PowerPoint's, in points. Word's and Hangul's are narrower. */
const WIDEST_PADDING = 7.2;
const WIDEST_SLIVER = 8.5;

export function holds(outer: Box, { left, top, right, bottom }: Box): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x >= outer.left && x < outer.right && y >= outer.top && y < outer.bottom;
}

export function tableOf(grid: Grid, { page, glyphs, tables, shades }: Content): Table {
  const { left, top, right, bottom, xs, ys } = grid;
  const boxOf = ({ row, column, rowSpan, columnSpan }: Span): Box => ({
    left: xs[column] ?? left,
    top: ys[row] ?? top,
    right: xs[column + columnSpan] ?? right,
    bottom: ys[row + rowSpan] ?? bottom,
  });
  const parts = [...glyphsByCell(grid, glyphs)]
    .flatMap(([cell, own]) => parted(cell, piecesOf(own), xs))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const padding = parts.reduce(
    (least, part) =>
      part.pieces.reduce((less, piece) => Math.min(less, Math.max(piece.left - boxOf(part).left, 0)), least),
    WIDEST_PADDING,
  );
  const cells = parts.map(({ pieces, irregular, ...span }): Cell => {
    const box = boxOf(span);
    const lines = linesOf(pieces).map((line) => ({ ...line, page, room: roomOf(line, box, padding) }));
    const spills = lines.some((line) => line.left < box.left - 1 || line.right > box.right + 1.5);
    const fill = shades.findLast((shade) => holds(shade, box) && area(shade) > area(box) * 0.6)?.colour;
    const doubtful = lines.length > 0 && (irregular || spills);
    return { ...span, page, lines, tables: tables.filter((table) => holds(box, table)), fill, doubtful };
  });
  const open = !grid.rules.across.some(({ at }) => at === bottom);
  const kept = withoutSlivers(withoutSlivers(cells, ys, 'row').cells, xs, 'column');
  // Boxes and arrows that happen to touch make a grid too.
  const filled = cells.filter(({ lines }) => lines.length > 0);
  const isDiagram = filled.filter(({ doubtful }) => doubtful).length * 3 > filled.length;
  const judged = isDiagram
    ? kept.cells.map((cell) => ({ ...cell, doubtful: true }))
    : withUnruledRowsDoubted(kept.cells);
  return { left, top, right, bottom, xs: kept.edges, cells: judged, open };
}

/** The strip between a table and the frame around it, or between cells that are spaced apart, is no row or column. */
function withoutSlivers(
  cells: readonly Cell[],
  edges: readonly number[],
  axis: 'row' | 'column',
): { cells: Cell[]; edges: number[] } {
  const span = `${axis}Span` as const;
  const used = new Set(cells.filter((cell) => cell[span] === 1 && cell.lines.length > 0).map((cell) => cell[axis]));
  const isKept = edges.map((edge, at) => used.has(at) || (edges[at + 1] ?? Infinity) - edge > WIDEST_SLIVER);
  let count = 0;
  const before = isKept.map((kept) => (kept ? count++ : count));
  const moved = cells.map((cell) => {
    const [from = 0, to = 0] = [before[cell[axis]], before[cell[axis] + cell[span]]];
    return { ...cell, [axis]: from, [span]: to - from };
  });
  const losesText = moved.some((cell) => cell[span] === 0 && cell.lines.length + cell.tables.length > 0);
  if (losesText) return { cells: [...cells], edges: [...edges] };
  return {
    cells: moved.filter((cell) => cell[span] > 0).sort((a, b) => a.row - b.row || a.column - b.column),
    edges: edges.filter((_edge, at) => isKept[at]),
  };
}

export function area({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

function glyphsByCell({ cells, xs, ys }: Grid, glyphs: readonly Glyph[]): Map<GridCell, Glyph[]> {
  const byCell = new Map(cells.map((cell) => [cell, [] as Glyph[]]));
  const byPosition = ys.map(() => new Array<Glyph[] | undefined>(xs.length));
  for (const [{ row, column, rowSpan, columnSpan }, own] of byCell) {
    for (const covered of byPosition.slice(row, row + rowSpan)) covered.fill(own, column, column + columnSpan);
  }
  let last: Glyph[] | undefined;
  for (const glyph of glyphs) {
    // The space at which a line broke may hang over the border.
    if (glyph.text !== ' ')
      last = byPosition[indexIn(ys, glyph.top, glyph.bottom)]?.[indexIn(xs, glyph.left, glyph.right)];
    last?.push(glyph);
  }
  return byCell;
}

function indexIn(edges: readonly number[], from: number, to: number): number {
  return edges.findLastIndex((edge) => edge <= (from + to) / 2);
}

/** A wide cell whose text keeps to the columns of the other rows may be several, with no rules between them. */
function parted(
  cell: GridCell,
  pieces: readonly Line[],
  xs: readonly number[],
): (GridCell & { pieces: readonly Line[] })[] {
  const columnOf = ({ left, right }: Line): number => indexIn(xs, left, right);
  const keepsToColumns = pieces.every(
    (piece) => indexIn(xs, piece.left + 1, piece.left + 1) === indexIn(xs, piece.right - 1, piece.right - 1),
  );
  const words = pieces.filter((piece) => !isMarker(piece) && !/^\p{L}$/u.test(piece.text));
  const used = new Set(words.map(columnOf)).size;
  const standSideBySide = linesOf(words).length < words.length;
  if (!keepsToColumns || !standSideBySide || used < Math.max(Math.min(cell.columnSpan, 3), 2))
    return [{ ...cell, pieces }];
  return Array.from({ length: cell.columnSpan }, (_, at) => {
    const column = cell.column + at;
    return {
      ...cell,
      column,
      columnSpan: 1,
      irregular: true,
      pieces: pieces.filter((piece) => columnOf(piece) === column),
    };
  });
}

function roomOf(line: Line, cell: Box, padding: number): number {
  const [before, after] = [line.left - cell.left - padding, cell.right - line.right - padding];
  const isCentred = Math.abs(before - after) < line.size * 0.6;
  return isCentred || after < 1 ? before + after : after;
}

/** Where several cells of a row have several lines and one is a stack of figures, each line may be a row of its own. */
function withUnruledRowsDoubted(cells: readonly Cell[]): Cell[] {
  const isStack = ({ lines, rowSpan }: Cell): boolean =>
    rowSpan === 1 && lines.length > 1 && lines.every(({ text }) => /^[^\p{L}]*\d[%.)]?$/u.test(text));
  const stacked = new Set(cells.filter(isStack).map(({ row }) => row));
  const tall = new Map<number, number>();
  for (const { row, lines } of cells) {
    if (stacked.has(row) && lines.length > 1) tall.set(row, (tall.get(row) ?? 0) + 1);
  }
  return cells.map((cell) => ((tall.get(cell.row) ?? 0) > 1 ? { ...cell, doubtful: true } : cell));
}
