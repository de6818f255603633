import { guessed } from '../items/match.js';
import { textOf } from '../layout/grid.js';
import { spellingsOf } from '../lexicon/sheets.js';
import type { Field } from '../pack/vocabulary.js';
import type { Header } from '../reading/sources.js';
import { columnReader } from '../values/column-reader.js';
import { ANY_DAY, shareRead } from './columns.js';
import { cellsIn, columnAt, shareOf, withColumns, type Sample } from './profile.js';
import { WHY_GUESSED } from './wording.js';

/** Fields that a source is known by, whose header is unknown and whose values leave no real doubt. */

const NEARLY_ALL = 0.85;
/** "Y", "No" and "O" answer any question. */
const TELLING_WORD = /\p{sc=Hangul}{2}|\p{L}{4}/u;

export function withEvidentFields(header: Header, sample: Sample): Header {
  const { source } = header;
  if (source.periodField === undefined) return header;
  const central = source.fields.filter(({ name }) => source.needs.flat().includes(name));
  const hasShare = central.some(({ name, type }) => type === 'percent' && header.fields.has(name));
  return central.reduce((known, field) => {
    if (known.fields.has(field.name)) return known;
    const isState = field.values !== undefined && !hasShare;
    const column =
      field.type === 'date' ? endColumn(known, sample) : isState ? stateColumn(known, sample, field) : undefined;
    if (column === undefined) return known;
    const basis = guessed(isState ? WHY_GUESSED.words : WHY_GUESSED.end);
    return withColumns(known, [{ ...columnAt(known, column), use: 'field', field: field.name, basis }]);
  }, header);
}

/** Beside the table's only dates, a column that has a later date for nearly each of them is where things end. */
function endColumn(header: Header, sample: Sample): number | undefined {
  const dates = header.source.fields.flatMap(({ name, type }) =>
    type === 'date' ? (header.fields.get(name) ?? []) : [],
  );
  const [start, other] = dates;
  if (start === undefined || other !== undefined) return undefined;
  const next = columnAt(header, start + 1);
  return next.use === 'unknown' && followsInTime(sample, start, next.column) ? next.column : undefined;
}

export function followsInTime(sample: Sample, first: number, second: number): boolean {
  const [starts = [], ends = []] = [first, second].map((column) => {
    const read = columnReader({ type: 'date' }, cellsIn(sample, column), { near: ANY_DAY });
    return sample.rows.map((row) => read(sample.grid.own(row, column)).value);
  });
  const spans = starts.flatMap((start, at) => (start === undefined ? [] : Number(ends[at]) - Number(start)));
  return spans.length > 1 && shareOf(spans, (days) => days >= 0) >= NEARLY_ALL;
}

function stateColumn(header: Header, sample: Sample, field: Field): number | undefined {
  const read = columnReader({ type: field.type, values: spellingsOf(field) }, [], {});
  const [only, rival] = header.columns.filter(({ use, column }) => {
    const cells = use === 'unknown' ? cellsIn(sample, column) : [];
    const telling = cells.filter((cell) => TELLING_WORD.test(textOf(cell)));
    const isVaried = new Set(telling.map((cell) => read(cell).value)).size > 1;
    return isVaried && shareRead(field, telling) * telling.length >= NEARLY_ALL * cells.length;
  });
  return rival ? undefined : only?.column;
}
