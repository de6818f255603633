import { filledCells, textOf, transposed, widthOf, type Row } from '../layout/rows.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { withoutBrackets } from '../values/squeeze.js';
import { joinColumns } from '../report/two-keys.js';
import { fold, tidy } from '../values/fold.js';
import { isValue } from '../layout/cells.js';
import type { Grid, Setting } from './report.js';

/** A grid taken as a header over a row for each of some things. */
export interface Shape extends Setting {
  readonly id: string;
  readonly grids: readonly Grid[];
  readonly headers: readonly string[];
  readonly body: readonly (readonly string[])[];
  readonly totals: readonly {
    readonly label: string;
    readonly isSoleSubtotal: boolean;
    readonly cells: readonly string[];
  }[];
  readonly isSelection: boolean;
  /** This column is two of the table's, which name a row together. */
  readonly joinedAt?: number;
}

export function shapeOf(grid: Grid, lexicon: Lexicon, onItsSide = false): Shape | undefined {
  const rows = onItsSide ? transposed(grid.rows) : grid.rows;
  const [first = [], second = []] = rows;
  const isStacked =
    second.some((cell) => cell && first.includes(cell)) && !second.some((cell) => isValue(textOf(cell)));
  const header = isStacked ? [first, second] : [first];
  if (first.some((cell) => isValue(textOf(cell)))) return undefined;
  const columns = Array.from({ length: widthOf(rows) }, (_, at) => at).filter((at) =>
    rows.some((row) => textOf(row[at]) !== '' && row[at] !== row[at - 1]),
  );
  const headers = columns.map((at) => tidy([...new Set(header.map((row) => textOf(row[at])))].join(' ')));
  const textsOf = (row: Row): string[] => columns.map((at) => (row[at] === row[at - 1] ? '' : textOf(row[at])));

  const body: string[][] = [];
  let parts = 0;
  const totals: Shape['totals'][number][] = [];
  for (const row of rows.slice(header.length)) {
    const cells = filledCells(row).map(textOf);
    const labels = cells.slice(0, 2).map((text) => tidy(withoutBrackets(text)));
    const [label = ''] = labels.filter((text) => !lexicon.isNothing(text));
    const isPart = labels.some(
      (text) => lexicon.is('subtotals', text) || lexicon.is('subtotals', text.split(' ').at(-1) ?? ''),
    );
    // A table's only subtotal, in its last row, is its total.
    const isSoleSubtotal = lexicon.is('subtotals', label) && row === rows.at(-1) && parts + totals.length === 0;
    parts += Number(isPart);
    const isTotal =
      isSoleSubtotal ||
      lexicon.is('totals', label) ||
      (lexicon.is('totals', label.split(' ')[0] ?? '') && row === rows.at(-1) && cells.slice(1).every(isValue));
    if ((isPart && !isSoleSubtotal) || cells.length < 2 || textsOf(row).join() === headers.join()) continue;
    if (isTotal) totals.push({ label, isSoleSubtotal, cells: textsOf(row) });
    else body.push(textsOf(row));
  }
  const { heading, scale } = grid;
  const id = grid.id + (onItsSide ? 'T' : '');
  const isSelection = lexicon.has('selection', heading);
  return body.length > 0 ? { id, grids: [grid], heading, scale, headers, body, totals, isSelection } : undefined;
}

/** The grid with a column of groups and the column of their members taken as one. */
export function twoKeyShapes(grid: Grid, lexicon: Lexicon): Shape[] {
  return [0, 1].flatMap((at) => {
    const hasWords = [at, at + 1].every((column) => !grid.rows.some((row) => isValue(textOf(row[column]))));
    const shape = hasWords ? shapeOf({ ...grid, rows: joinColumns(lexicon, grid.rows, at) }, lexicon) : undefined;
    return shape ? { ...shape, id: `${shape.id}J`, grids: [grid], joinedAt: at } : [];
  });
}

/** Tables with the same headers and no row in common may be the parts of one. */
export function joined(shapes: readonly Shape[]): Shape | undefined {
  const [first, second] = shapes;
  const body = shapes.flatMap((shape) => shape.body);
  const isDistinct = (at: number): boolean => new Set(body.map((row) => fold(row[at] ?? ''))).size === body.length;
  const namesRows = [0, 1].some((at) => isDistinct(at) && !body.every((row) => isValue(row[at] ?? '')));
  if (!first || !second || !namesRows || shapes.some(({ isSelection }) => isSelection)) return undefined;
  const totals = shapes.flatMap((shape) => shape.totals);
  const isWhole = totals.length === shapes.at(-1)?.totals.length;
  return {
    ...first,
    id: `${first.id}+`,
    grids: shapes.flatMap(({ grids }) => grids),
    body,
    totals: isWhole ? totals : [],
  };
}
