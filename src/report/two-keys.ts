import type { TableCell } from '../formats/content.js';
import { fold } from '../values/fold.js';
import { joinedName } from '../values/joined.js';
import { headingsOf } from '../lexicon/headers.js';
import { filledCells, textOf, type Row } from '../layout/rows.js';
import type { Lexicon } from '../lexicon/lexicon.js';

/** Where two columns name a row together, as department and account do, they are read as one merged column. */

const MOST_TITLE_ROWS = 4;

export function withKeysJoined(lexicon: Lexicon, rows: readonly Row[]): readonly Row[] {
  const { kinds, sources } = lexicon.vocabulary;
  const headings = kinds.flatMap(({ onePer, fields, keyField }) => {
    const own = sources.find(({ name }) => name === onePer.source)?.fields.find(({ name }) => name === onePer.field);
    return own?.joins ? headingsOf(fields.find(({ name }) => name === keyField)?.words ?? {}).map(fold) : [];
  });
  for (const [top, row] of headings.length > 0 ? rows.slice(0, MOST_TITLE_ROWS).entries() : []) {
    const at = row.findIndex((cell, left) =>
      headings.includes(fold(joinedName([cell, row[left + 1]].map(textOf)) ?? '')),
    );
    if (at >= 0) return [...rows.slice(0, top), ...joinColumns(lexicon, rows.slice(top), at)];
  }
  return rows;
}

/** Merges the column `at` with the next. The first row is the header. A group's name holds until the next group's. */
export function joinColumns(lexicon: Lexicon, rows: readonly Row[], at: number): Row[] {
  const sums = (text: string): boolean =>
    [text, text.split(' ').at(-1) ?? ''].some((word) => lexicon.is('totals', word) || lexicon.is('subtotals', word));
  const merged = new Map<TableCell, TableCell>();
  let group = '';
  return rows.map((row, nth) => {
    const [first, second] = [row[at], row[at + 1]];
    if (!second || first === second || textOf(second) === '' || filledCells(row).length < 2) return row;
    group = textOf(first) || group;
    const isGrand =
      lexicon.is('totals', group) ||
      (textOf(first) === '' && nth === rows.length - 1 && lexicon.is('totals', textOf(second)));
    const text = isGrand
      ? textOf(first) || textOf(second)
      : nth > 0 && sums(textOf(second))
        ? `${group} ${lexicon.list('subtotals')[0] ?? ''}`
        : (joinedName([group, textOf(second)]) ?? '');
    const cell = merged.get(second) ?? { ...second, text };
    merged.set(second, cell);
    return row.with(at, cell).with(at + 1, cell);
  });
}
