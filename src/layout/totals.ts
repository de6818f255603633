import { squeeze, withoutBrackets } from '../lexicon/phrases.js';
import { isNumber } from './cells.js';
import { shownColumns, textAt, type Grid } from './grid.js';

/** Rows that sum up others. */

/** How a label says that its row is a sum. */
export interface Total {
  readonly sums: 'all' | 'some';
  /** `whole`: it says nothing else. `part`: "Design total", "Total: Design". `opening`: "Total cost", which may be any name. */
  readonly as: 'whole' | 'part' | 'opening';
}

export type TotalReader = (label: string) => Total | undefined;

/** What a caller's words know of a total row. */
export interface TotalWords {
  readonly total: TotalReader;
  readonly isNothing: (text: string) => boolean;
  /** The label names a figure about all the rows. */
  readonly isFigureLabel?: (label: string) => boolean;
}

const LONGEST_LABEL = 60;
/** The label is in one of a row's first cells. */
const LEADING_CELLS = 2;

export function totalReader(totals: readonly string[], subtotals: readonly string[]): TotalReader {
  const sums = new Map<string, Total['sums']>([
    ...subtotals.map((word) => [squeeze(word), 'some'] as const),
    ...totals.map((word) => [squeeze(word), 'all'] as const),
  ]);
  sums.delete('');
  return (label) => {
    if (label.length > LONGEST_LABEL) return undefined;
    const bare = labelWords(label) || label;
    const words = bare.match(/[\p{L}\p{N}]+/gu) ?? [];
    const readings = [
      ['whole', bare],
      ['part', words.at(-1)],
      ['part', /^([^:–—-]+)(?::| [–—-] )/u.exec(label)?.[1]],
      ['opening', words[0]],
    ] as const;
    for (const [as, text] of readings) {
      const found = sums.get(squeeze(text ?? ''));
      if (found) return { sums: found, as };
    }
    return undefined;
  };
}

/** A label without its remarks, its count, or the sum spelled out after its colon. */
export function labelWords(label: string): string {
  return withoutBrackets(label).replace(/[\s:]+\d+\s*\p{L}*$|\s*[:：][^\da-z]*$/iu, '');
}

/** The column of the cell by which a row says that it sums up others. */
export function totalColumn(grid: Grid, row: number, words: TotalWords): number | undefined {
  const columns = shownColumns(grid, row).filter((column) => !words.isNothing(textAt(grid, row, column)));
  return columns.slice(0, LEADING_CELLS).find((column, at) => {
    const text = textAt(grid, row, column);
    if (isNumber(labelWords(text))) return false;
    const total = words.total(text);
    if (at === 0) {
      const isAllFigures = (): boolean => columns.slice(1).every((other) => /\d/u.test(textAt(grid, row, other)));
      const maySum = total?.as === 'part' || words.isFigureLabel?.(labelWords(text)) === true;
      return total?.as === 'whole' || (maySum && isAllFigures());
    }
    // "Average" may be a rating, so a label beyond the first needs a sign that the row is no item's.
    const [group, own] = [grid.mergeAt(row, columns[0] ?? 0), grid.mergeAt(row, column)];
    const isSetApart = (group && group.bottom > group.top) || (own && own.right > own.left) || total?.sums === 'some';
    return total?.as === 'whole' && isSetApart;
  });
}
