import { guessed } from '../items/match.js';
import { textOf } from '../layout/grid.js';
import type { Field } from '../pack/vocabulary.js';
import type { Column, Header } from '../reading/sources.js';
import { cellsIn, isWords, shareOf, withColumns, type Sample } from './profile.js';
import { headerText, WHY_GUESSED } from './wording.js';

/** Columns of free text under unknown headers, each taken for the field at which a word of its header hints. */

/** The hint that any header has. */
const ANY = '*';
/** Shorter texts, or the same few over and over, are ratings and names. */
const PROSE = { letters: 6, distinct: 0.5 };

/** With `anyHeader`, the columns that no word speaks for go to the fields that take any, from the left. */
export function withHintedFields(header: Header, sample: Sample, anyHeader = false): Header {
  const lacking = header.source.fields.filter(
    ({ name, type, hints }) => hints && type === 'text' && !header.fields.has(name),
  );
  const free = header.columns.filter((column) => column.use === 'unknown' && isProse(column, sample));
  const bids = free
    .flatMap((column) => lacking.map((field) => ({ column, field, length: hintIn(column, field, anyHeader) })))
    .filter(({ length }) => length > 0)
    .sort((one, other) => other.length - one.length);
  const taken = new Map<Column, Field>();
  for (const { column, field } of bids)
    if (!taken.has(column) && ![...taken.values()].includes(field)) taken.set(column, field);
  const basis = guessed(WHY_GUESSED.hint);
  return withColumns(
    header,
    [...taken].map(([{ column, parts }, { name }]) => ({ column, parts, use: 'field', field: name, basis })),
  );
}

/** The length of the longest hint in a header. One in Latin letters must begin a word. */
export function hintIn(column: Column, { hints = [] }: Field, anyHeader = false): number {
  const text = ` ${headerText(column)
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')}`;
  const has = (hint: string): boolean =>
    hint === ANY ? anyHeader : text.includes((/^[a-z]/iu.test(hint) ? ' ' : '') + hint.toLowerCase());
  return Math.max(0, ...hints.filter(has).map(({ length }) => length));
}

/** An empty column is too: most weeks, nobody has an issue. */
function isProse({ column }: Column, sample: Sample): boolean {
  const cells = cellsIn(sample, column);
  const texts = cells.map(textOf);
  return (
    cells.length === 0 ||
    (shareOf(cells, isWords) > 0.5 &&
      texts.join('').length >= PROSE.letters * texts.length &&
      new Set(texts).size >= PROSE.distinct * texts.length)
  );
}
