import type { Text } from '../base/text.js';
import type { Item } from '../items/catalogue.js';
import { textOf, type Row } from '../layout/rows.js';
import { planField } from '../lexicon/sheets.js';
import type { Field } from '../pack/vocabulary.js';
import { agrees } from '../values/compare.js';
import { textReader } from './cells.js';
import type { Column, Guess, Role } from './columns.js';
import { fieldsIn, type Evidence, type Inferred } from './inferred.js';
import { REASONS } from './reasons.js';

/** Columns that are known by repeating, row by row, a field of the sources. */

/** A column is a field's beyond doubt if so many of its cells, with so many different texts, are that field's values. */
const SURE = { share: 0.8, distinct: 3 };
const SURELY_LINKED = 2 / 3;
/** With fewer than most it may still be that field's, with several mistakes, and the reader is told. */
const RESEMBLES = { share: 0.3, distinct: 2 };
/** So many cells must agree where others differ, or where they are labels, which may all be alike. */
const FEWEST = 3;

interface Agreement {
  readonly column: Column;
  readonly field: Field;
  readonly agreeing: number;
  readonly share: number;
  readonly distinct: number;
}

const reaches = (one: Agreement, least: typeof SURE): boolean =>
  one.share >= least.share && one.distinct >= least.distinct;
const guessFrom = ({ share }: Agreement): Guess => (share === 1 ? 'all' : 'most');

function agreement(
  { reader, sample }: Evidence,
  column: Column,
  field: Field,
  itemOf: (row: Row) => Item | undefined,
  from = field.from?.field,
): Agreement {
  const cells = (from === undefined ? [] : sample).flatMap((row) => {
    const item = itemOf(row);
    return item ? [{ text: textOf(row[column.at]), fact: item.row.values[from ?? ''] }] : [];
  });
  const texts = cells.map(({ text }) => text);
  const read = textReader(reader, field, texts, column.header, false);
  const same = cells.filter(({ text, fact }) => fact !== undefined && agrees(field.type, read(text), fact));
  const distinct = new Set(same.map(({ text }) => text)).size;
  return { column, field, agreeing: same.length, share: same.length / Math.max(1, cells.length), distinct };
}

/** The column as the field that it surely repeats, or as one that resembles it, or nothing. */
function likeness(evidence: Evidence, column: Column, fields: readonly Field[], reason: Text): Inferred {
  const all = fields.map((field) => agreement(evidence, column, field, evidence.itemOf));
  const sure = all.find((one) => reaches(one, SURE));
  if (sure) return [[column, { is: 'value', field: sure.field }]];
  const like = all.find((one) => one.field.type !== 'person' && reaches(one, RESEMBLES));
  return like ? [[column, { is: 'unknown', reason, resembles: like.field.name }]] : [];
}

/** Unknown columns, as the fields for which the table has none. */
export function copiedColumns(evidence: Evidence): Inferred {
  const { reader, kind, columns, sample, itemOf, likelyItemOf } = evidence;
  const present = fieldsIn(columns);
  const missing = kind.fields.filter(
    ({ name, type }) => !present.has(name) && ['percent', 'person', 'date'].includes(type),
  );
  const fieldsFor = ({ header }: Column): readonly Field[] => {
    if (!reader.lexicon.has('otherTime', header)) return missing;
    // A bare "Plan" is as often next period's.
    const plan = reader.lexicon.is('plans', header) && planField(missing, 'percent', reader.lexicon);
    return plan ? [plan] : [];
  };
  const unknown = [...columns].flatMap(([column, role]) => (role.is === 'unknown' ? [column] : []));
  const roles = new Map(unknown.flatMap((one) => likeness(evidence, one, fieldsFor(one), REASONS.unknownColumn)));

  // What holds of the few rows that their names alone link is not sure of the table.
  const [linked = 0, named = 0] = [itemOf, likelyItemOf].map((find) => sample.filter(find).length);
  if (linked < named * SURELY_LINKED) for (const [column, { is }] of roles) if (is === 'value') roles.delete(column);

  const isOpen = (column: Column): boolean => roles.get(column)?.is !== 'value';
  const likely = unknown
    .filter(isOpen)
    .flatMap((column) => fieldsFor(column).map((field) => agreement(evidence, column, field, likelyItemOf)))
    .filter((one) => one.share > 0.5 && reaches(one, RESEMBLES) && (one.share === 1 || one.agreeing >= FEWEST));
  for (const one of likely.sort((a, b) => b.share - a.share)) {
    const { column, field } = one;
    if (isOpen(column) && !fieldsIn(roles).has(field.name))
      roles.set(column, { is: 'value', field, guess: guessFrom(one) });
  }
  return [...roles];
}

/** An unknown column of labels that repeats a category of the sources, such as their lights, as no other column does. */
export function labelColumns(evidence: Evidence): Inferred {
  const { reader, kind, columns, texts, likelyItemOf } = evidence;
  const categories = reader.catalogue.get(kind.name)?.source?.fields.filter(({ values }) => values) ?? [];
  const repeatedBy = (column: Column): Agreement[] =>
    categories
      .map((field) => agreement(evidence, column, field, likelyItemOf, field.name))
      .filter(({ share, agreeing }) => share > 0.5 && agreeing >= FEWEST)
      .sort((a, b) => b.share - a.share);
  const hasLabels = (column: Column): boolean =>
    texts(column).filter((text) => reader.lexicon.labels(kind, text).length > 0).length * 2 > texts(column).length;
  const having = (is: Role['is']): Column[] => [...columns.keys()].filter((column) => columns.get(column)?.is === is);
  const found = having('unknown')
    .filter((column) => column.header !== '' && !reader.lexicon.has('otherTime', column.header) && hasLabels(column))
    .flatMap((column) => repeatedBy(column)[0] ?? [])
    .sort((a, b) => b.share - a.share);
  const shown = new Set(
    found.length > 0
      ? having('label')
          .flatMap(repeatedBy)
          .map(({ field }) => field)
      : [],
  );
  return found
    .filter(({ field }) => !shown.has(field) && shown.add(field))
    .map((one) => [one.column, { is: 'label', guess: guessFrom(one) }]);
}

/** Of several columns for one field, those that repeat the sources are compared. If none does, the likeliest header's is. */
export function repeatedColumns(evidence: Evidence): Inferred {
  const values = [...evidence.columns].flatMap(([column, role]) =>
    role.is === 'value' ? [{ column, field: role.field }] : [],
  );
  return [...new Set(values.map(({ field }) => field))].flatMap((field) => {
    const rivals = values.filter((one) => one.field === field).map(({ column }) => column);
    if (rivals.length < 2) return [];
    const roles = new Map(rivals.flatMap((column) => likeness(evidence, column, [field], REASONS.repeatedField)));
    const resembles = field.type === 'percent' ? field.name : undefined;
    const other: Role = { is: 'skipped', reason: REASONS.repeatedField, resembles };
    const [first] = rivals.toSorted((a, b) => b.score - a.score);
    if (first && ![...roles.values()].some(({ is }) => is === 'value')) roles.set(first, { is: 'value', field });
    return rivals.map((column) => [column, roles.get(column) ?? other] as const);
  });
}
