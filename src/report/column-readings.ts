import { textOf } from '../layout/rows.js';
import type { Field } from '../pack/vocabulary.js';
import type { ColumnReading, TablePart } from '../reading/report.js';
import { parseNumber } from '../values/numbers.js';
import { rateInRemark } from '../values/patterns.js';
import { fieldsOf, guessOf, reasonOf, type Column, type Layout } from './columns.js';
import type { Named } from './named.js';
import { columnQuestion } from './questions.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** What each column of a table of items is taken for, and which of the others could hide a mistake. */
export function columnReadings(
  reader: Reader,
  part: TablePart,
  layout: Layout,
  rows: readonly Named[],
): ColumnReading[] {
  const { kind } = layout;
  const linked = rows.filter(({ match }) => match.is === 'linked');
  return layout.columns.map((column): ColumnReading => {
    const { role, header, at, score } = column;
    const own = { column: at + 1, header };
    const report = {
      table: part.table,
      row: layout.headerRows.at(-1),
      column: at + 1,
      section: part.heading,
      quote: header,
    };
    const reason = role.is === 'value' && role.field.reportOnly ? REASONS.reportOnly : reasonOf(role);
    if (!reason) {
      const fields = fieldsOf(column).filter(
        (name) => role.is !== 'pair' || kind.fields.some((field) => field.name === name),
      );
      const isAmount = role.is === 'value' && ['number', 'money'].includes(role.field.type);
      const hasRates = isAmount && rows.some(({ cells }) => rateInRemark(textOf(cells[at])));
      const isHalf = role.is === 'pair' && fields.length < 2;
      const caveat = isHalf ? REASONS.halfOfPair : hasRates ? REASONS.rateInRemark : undefined;
      const about = { quote: header, report, weight: linked.length };
      const question = guessOf(column) === 'most' ? columnQuestion(kind, fields, true, about) : undefined;
      return { ...own, fields, caveat, question, basis: { by: score > 0 ? 'pack' : 'guess' } };
    }
    const texts = linked.map(({ cells }) => textOf(cells[at])).filter((text) => !reader.lexicon.isNothing(text));
    const resembles = 'reason' in role ? role.resembles : undefined;
    const lacking = role.is === 'unknown' ? couldBe(reader, layout, column, texts) : [];
    const fields = [...new Set([resembles ?? [], lacking].flat())];
    if (fields.length === 0 || texts.length === 0) return { ...own, reason };
    const about = { quote: header, report, weight: texts.length };
    const question = columnQuestion(kind, score > 0 ? [] : fields, resembles !== undefined, about);
    return { ...own, reason, resembles: fields[0], question };
  });
}

/** The fields that the table lacks and whose kind of value most of these cells hold. */
function couldBe(reader: Reader, { kind, columns }: Layout, { header }: Column, texts: readonly string[]): string[] {
  if (reader.meaningOf(header).otherTime) return [];
  const present = new Set(columns.flatMap(fieldsOf));
  const most = (fits: (text: string) => boolean): boolean => texts.filter(fits).length * 2 > texts.length;
  if (most((text) => reader.lexicon.labels(kind, text).length > 0 && !/\d/u.test(text)))
    return present.has('label') || new Set(texts).size < 2 ? [] : ['label'];
  if (!most((text) => parseNumber(text) !== undefined)) return [];
  const isShare = header.includes('%') || most((text) => parseNumber(text)?.unit === 'percent');
  const fitting = kind.fields.filter(
    ({ type, reportOnly }) => !reportOnly && (isShare ? ['percent'] : ['money', 'number']).includes(type),
  );
  // Where a pack judges items by states, a table shows what it likes of them, and only the first of a type is looked for.
  const isFirst = (field: Field): boolean => field === fitting.find(({ type, from }) => from && type === field.type);
  const isJudged = kind.states.some(({ words }) => Object.values(words).some(({ label }) => label.length > 0));
  const expected =
    isJudged || kind.knownBy ? fitting.filter((field) => isFirst(field) && field.type !== 'number') : fitting;
  return expected.map(({ name }) => name).filter((name) => !present.has(name));
}
