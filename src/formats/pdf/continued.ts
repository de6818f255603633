/** Puts together a table that goes on over a page's end. */
import { runsOn } from './lines.js';
import type { Cell, Table } from './table.js';

/** In points. */
const NEAR = 9;
const MOST_HEADER_ROWS = 3;

/** Nothing, if the second is a table of its own. */
export function continued(first: Table, second: Table): Table | undefined {
  const columns = second.xs.map((x) => first.xs.findIndex((edge) => Math.abs(edge - x) < NEAR));
  if (columns.includes(-1) || columns[0] !== 0 || columns.at(-1) !== first.xs.length - 1) return undefined;
  const aligned = second.cells.map((cell) => {
    const column = columns[cell.column] ?? 0;
    return { ...cell, column, columnSpan: (columns[cell.column + cell.columnSpan] ?? 0) - column };
  });
  const height = heightOf(first.cells);
  let repeated = 0;
  while (repeated < Math.min(MOST_HEADER_ROWS, height) && wording(first.cells, repeated) === wording(aligned, repeated))
    repeated++;
  const below = aligned
    .filter(({ row }) => row >= repeated)
    .map((cell) => ({ ...cell, row: cell.row - repeated + height }));
  if (repeated === 0 && hasOwnHeader(first.cells, below, height)) return undefined;
  return { ...first, open: second.open, cells: stitched(first, below, height) };
}

function heightOf(cells: readonly Cell[]): number {
  return cells.reduce((most, { row, rowSpan }) => Math.max(most, row + rowSpan), 0);
}

function wording(cells: readonly Cell[], row: number): string {
  return cells
    .filter((cell) => cell.row === row)
    .map(textIn)
    .join('\t');
}

function textIn({ lines }: Cell): string {
  return lines.map(({ text }) => text).join('');
}

function isFilled({ lines, tables }: Cell): boolean {
  return lines.length + tables.length > 0;
}

/** Its first row is shaded as the first table's header is, and as that table's last row is not. */
function hasOwnHeader(above: readonly Cell[], below: readonly Cell[], height: number): boolean {
  const fillOf = (cells: readonly Cell[], row: number): string | undefined =>
    cells.findLast((cell) => cell.row === row)?.fill;
  const header = fillOf(above, 0);
  return (
    header !== undefined &&
    header === fillOf(below, height) &&
    above.every(({ row, fill }) => row === 0 || fill !== header)
  );
}

/** The page may have cut the last row in two, or only a cell that is merged over several rows. */
function stitched({ cells: above, open }: Table, below: readonly Cell[], height: number): Cell[] {
  const pairs = above
    .filter(({ row, rowSpan }) => row + rowSpan === height)
    .map((upper) => ({
      upper,
      lower: below.find(
        ({ row, column, columnSpan }) => row === height && column === upper.column && columnSpan === upper.columnSpan,
      ),
    }))
    .flatMap(({ upper, lower }) => (lower ? [{ upper, lower }] : []));
  const all = [...above, ...below];
  const isHalfEmpty = ({ upper, lower }: (typeof pairs)[number]): boolean => isFilled(upper) !== isFilled(lower);
  const isMergedColumn = ({ upper }: (typeof pairs)[number]): boolean =>
    all.some(({ column, row, rowSpan }) => column === upper.column && row > 0 && rowSpan > 1);
  const alwaysFilled = pairs.filter(
    (pair) =>
      !isMergedColumn(pair) &&
      all.every(
        (cell) =>
          cell.column !== pair.upper.column ||
          cell.row === 0 ||
          cell === pair.upper ||
          cell === pair.lower ||
          isFilled(cell),
      ),
  );
  const gaps = alwaysFilled.filter(isHalfEmpty);
  const isWhole = pairs.length === below.filter(({ row }) => row === height).length && height > 1;
  const lacksName = gaps[0] !== undefined && gaps[0] === alwaysFilled[0];
  const isCut =
    isWhole &&
    lacksName &&
    (open || gaps.length * 2 >= alwaysFilled.length || pairs.some(goesOn)) &&
    !pairs.some(isTwoFigures);
  const joined = isCut
    ? pairs
    : pairs.filter((pair) => isMergedColumn(pair) && isFilled(pair.upper) && !isFilled(pair.lower));

  const lowerOf = new Map(joined.map(({ upper, lower }) => [upper, lower]));
  const absorbed = new Set(lowerOf.values());
  const shift = isCut ? 1 : 0;
  const isUnsure = (cell: Cell): boolean =>
    !isCut && isWhole && lacksName && pairs.some(({ upper, lower }) => cell === upper || cell === lower);
  return all
    .filter((cell) => !absorbed.has(cell))
    .map((cell) => {
      const lower = lowerOf.get(cell);
      if (!lower)
        return {
          ...cell,
          row: cell.row >= height ? cell.row - shift : cell.row,
          doubtful: cell.doubtful || isUnsure(cell),
        };
      return {
        ...cell,
        rowSpan: cell.rowSpan + lower.rowSpan - shift,
        lines: [...cell.lines, ...lower.lines],
        tables: [...cell.tables, ...lower.tables],
        doubtful: cell.doubtful || lower.doubtful,
      };
    });
}

function goesOn({ upper, lower }: { upper: Cell; lower: Cell }): boolean {
  const [last, next] = [upper.lines.at(-1), lower.lines[0]];
  return last !== undefined && next !== undefined && runsOn(last, last, next);
}

function isTwoFigures({ upper, lower }: { upper: Cell; lower: Cell }): boolean {
  return [upper, lower].every((cell) => /^[^\p{L}]*\d%?$/u.test(textIn(cell)));
}
