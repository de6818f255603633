import { labelWords, type TotalReader } from '../lexicon/totals.js';
import { isNumber } from './cells.js';
import { shownColumns, textAt, type Grid } from './grid.js';

export { labelWords, totalReader } from '../lexicon/totals.js';

/** Rows that sum up others. */

/** What a caller's words know of a total row. */
export interface TotalWords {
  readonly total: TotalReader;
  readonly isNothing: (text: string) => boolean;
  /** The label names a figure about all the rows. */
  readonly isFigureLabel?: (label: string) => boolean;
  /** The table is a form's, whose total may share its row with places to sign. */
  readonly isForm?: boolean;
}

/** The label is in one of a row's first cells. */
const LEADING_CELLS = 2;
/** "Signature" or "Date: 3 May", where an item's row would have an id, a date or a figure. */
const PROMPT = /^\D*(?:[:：]|$)/u;

/** The column of the cell by which a row says that it sums up others. */
export function totalColumn(grid: Grid, row: number, words: TotalWords): number | undefined {
  const columns = shownColumns(grid, row).filter((column) => !words.isNothing(textAt(grid, row, column)));
  const texts = columns.map((column) => textAt(grid, row, column));
  const followsPrompts = (at: number): boolean =>
    /\d/u.test(texts[at + 1] ?? '') && texts.slice(0, at).every((text) => PROMPT.test(text));
  return columns.slice(0, words.isForm ? undefined : LEADING_CELLS).find((column, at) => {
    const text = textAt(grid, row, column);
    if (isNumber(labelWords(text))) return false;
    const total = words.total(text);
    if (words.isForm && total?.as === 'whole' && followsPrompts(at)) return true;
    if (at >= LEADING_CELLS) return false;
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
