import type { ItemKind } from '../pack/vocabulary.js';
import type { Item } from '../items/catalogue.js';
import { headingsOf } from '../lexicon/headers.js';
import { isKnownByValues } from './by-values.js';
import { isNumber } from '../layout/cells.js';
import { fieldsOf, isCompared, isNaming, type Column, type Layout, type Role } from './columns.js';
import { filledCells, holdsTable, textOf, widthOf, type Row } from '../layout/rows.js';
import { copiedColumns, datedColumns, gapColumns, repeatedColumns, unpairedColumns } from './inferred.js';
import { gridOfRows } from '../layout/grid.js';
import { bandStartingAt, headedColumns, TALLEST_HEADER } from '../layout/headers.js';
import { linesOf } from '../layout/lines.js';
import { groupsCalled, itemsIn, itemsNamed, itemsWithId, itemsWithName, splitId } from '../items/naming.js';
import type { Reader } from './reader.js';
import { parsePeriod } from '../values/periods.js';
import { TIME_LABELS } from './time-lines.js';
import { REASONS } from './reasons.js';

/** Finds the header of a table of items, and settles by the values beneath it what each column is. */

const SAMPLED_ROWS = 40;

/** The layout whose header begins at `rows[start]`. */
export function layoutAt(reader: Reader, rows: readonly Row[], start: number): Layout | undefined {
  const first = rows[start];
  if (!first || !mayBeHeader(reader, first) || statesTime(reader, first)) return undefined;
  const height = headerHeight(reader, rows, start);
  const header = rows.slice(start, start + height);
  const sample = rows.slice(start + height, start + height + SAMPLED_ROWS).filter((row) => filledCells(row).length > 0);
  const candidates = kindsHere(reader).flatMap((kind) => {
    const { columns, known } = settled(reader, kind, columnsOf(reader, kind, header, sample), sample);
    const compared = columns.filter(isCompared).length;
    const understood = columns.filter(({ role }) => role.is !== 'unknown' && role.is !== 'group').length;
    const isHeaded = columns.some((column) => isNaming(column) && column.score > 0);
    const isListed = reader.outline.context.sections.some(({ of }) => of === kind.name);
    const isEnough = known > 0 ? compared > 1 || isListed || (isHeaded && understood > 1) : compared > 1;
    const isValued = isKnownByValues(kind, columns, sample);
    if (!isValued && (!columns.some(isNaming) || !isEnough)) return [];
    if (isTableOfLists(reader, columns, [...header.slice(1), ...sample])) return [];
    const labelsFigures = ({ at }: Column): boolean =>
      sample.filter((row) => reader.lexicon.figures(textOf(row[at])).length > 0).length * 2 > sample.length;
    const hasCount = (row: Row): boolean => row.some((cell) => /^\d+\s*\p{L}*$/u.test(textOf(cell)));
    const isCounting = known === 0 || (kind.onePer.field === 'key' && !kind.knownBy && sample.every(hasCount));
    if (isCounting && columns.filter(isNaming).some(labelsFigures)) return [];
    const headerRows = [...new Set(header.flatMap((row) => filledCells(row).map((cell) => cell.row)))];
    return [{ layout: { kind, columns, width: widthOf(header), headerRows }, fit: known * 100 + compared }];
  });
  const layout = candidates.sort((a, b) => b.fit - a.fit)[0]?.layout;
  return layout && { ...layout, height };
}

/** A cell that lists several items under bullets is text, unless columns of their values stand beside it. */
function isTableOfLists(reader: Reader, columns: readonly Column[], sample: readonly Row[]): boolean {
  if (columns.some(({ role }) => role.is === 'value' && !['person', 'text'].includes(role.field.type))) return false;
  const listsItems = (cell: Row[number]): boolean =>
    linesOf(cell?.blocks ?? [], reader.lexicon).filter(
      (line) => line.kind === 'line' && line.marker !== undefined && itemsIn(reader.catalogue, line.text).length > 0,
    ).length > 1;
  return columns.filter(({ role }) => role.is !== 'prose').some(({ at }) => sample.some((row) => listsItems(row[at])));
}

/** The layout of rows that have no header, where a heading says what they list, or a column repeats the sources' values. */
export function headerlessLayout(reader: Reader, rows: readonly Row[], byValues = false): Layout | undefined {
  const width = widthOf(rows);
  for (const kind of kindsHere(reader)) {
    if (!byValues && !reader.outline.context.sections.some(({ of }) => of === kind.name)) continue;
    const sample = rows.slice(0, SAMPLED_ROWS);
    const { columns, known } = settled(reader, kind, columnsOf(reader, kind, [], sample), sample);
    const isShown = !byValues || (known > 0.5 && columns.some(({ role }) => role.is === 'value'));
    if (isShown && columns.some(isNaming)) return { kind, columns, width, headerRows: [], height: 0 };
  }
  return undefined;
}

/** A row of a form's head, such as "Week | 35 | Team | Yard". */
export function statesTime({ lexicon, values }: Reader, row: Row): boolean {
  const texts = filledCells(row).flatMap((cell) => textOf(cell).split('\n', 2));
  return texts.some(
    (text, at) =>
      TIME_LABELS.some((list) => lexicon.is(list, text)) && parsePeriod(texts[at + 1] ?? '', values.near) !== undefined,
  );
}

/** The kinds that a table may be about here: those that ask for this heading, else those that ask for none. */
function kindsHere({ lexicon, outline }: Reader): ItemKind[] {
  const { kinds } = lexicon.vocabulary;
  for (const text of outline.context.path.toReversed()) {
    const asking = kinds.filter(({ section }) => lexicon.contains(section, text));
    if (asking.length > 0) return [...asking, ...kinds.filter(({ section }) => headingsOf(section).length === 0)];
  }
  return kinds.filter(({ section }) => headingsOf(section).length === 0);
}

function mayBeHeader({ catalogue, roles }: Reader, row: Row): boolean {
  const cells = filledCells(row);
  const isValue = (text: string): boolean =>
    isNumber(text) ||
    text.startsWith('=') ||
    text.length > 80 ||
    (itemsNamed(catalogue, text).length > 0 && ![...roles.values()].some((read) => read([text]).score > 0));
  return cells.length > 0 && !cells.some((cell) => holdsTable(cell) || isValue(textOf(cell)));
}

function headerHeight(reader: Reader, rows: readonly Row[], start: number): number {
  const opening = rows.slice(start, start + TALLEST_HEADER);
  const { bottom } = bandStartingAt(gridOfRows(opening), 0, {
    mayBeHeader: (row) => mayBeHeader(reader, opening[row] ?? []),
    isKnown: (parts) => [...reader.roles.values()].some((read) => read(parts).score > 0),
  });
  return bottom + 1;
}

function columnsOf(reader: Reader, kind: ItemKind, header: readonly Row[], sample: readonly Row[]): Column[] {
  const read = reader.roles.get(kind);
  const columns: Column[] = [];
  const rows = [...header, ...sample];
  const headed = headedColumns(gridOfRows(header), { top: 0, bottom: header.length - 1 });
  for (let at = 0; read && at < widthOf(rows); at++) {
    if (rows.every((row) => textOf(row[at]) === '' || row[at] === row[at - 1])) continue;
    const distinct = [...new Set(headed.find(({ column }) => column === at)?.parts)];
    columns.push({ at, header: distinct.join(' '), ...read(distinct) });
  }
  return columns;
}

/** Corrects the roles that headers suggest by the values. `known` is the share of rows that name a known item. */
function settled(
  reader: Reader,
  kind: ItemKind,
  suggested: readonly Column[],
  sample: readonly Row[],
): { columns: Column[]; known: number } {
  const items = reader.catalogue.get(kind.name);
  const roles = new Map<Column, Role>();
  const roleOf = (column: Column): Role => roles.get(column) ?? column.role;
  const texts = ({ at }: Column): string[] =>
    sample
      .flatMap((row) =>
        filledCells(row).length > 1 || suggested.length === 1 || row[at] !== row[at + 1] ? [textOf(row[at])] : [],
      )
      .filter((text) => !reader.lexicon.isNothing(text));
  const share = (column: Column, fits: (text: string) => boolean): number =>
    texts(column).filter(fits).length / Math.max(1, texts(column).length);
  const isId = (text: string): boolean => items !== undefined && groupsCalled(items, text).length > 0;
  const isName = (text: string): boolean => {
    if (!items || isNumber(text)) return false;
    const { id, name } = splitId(items, text);
    return isId(id) || itemsWithName(items, name).length > 0;
  };
  const mentions = (text: string): boolean => isName(text) || (items?.byName.scan(text).length ?? 0) > 0;

  const choose = (
    is: 'key' | 'name',
    fieldName: string | undefined,
    fits: (text: string) => boolean,
  ): [Column | undefined, number] => {
    const field = kind.fields.find(({ name }) => name === fieldName);
    if (!field) return [undefined, 0];
    const scored = (columns: readonly Column[]): { column: Column; share: number }[] =>
      columns
        .map((column) => ({ column, share: share(column, fits) }))
        .sort((a, b) => b.share - a.share || b.column.score - a.column.score);
    const [headed] = scored(suggested.filter((column) => roleOf(column).is === is));
    const isOpen = (column: Column): boolean =>
      ['unknown', 'group', 'key', 'name', 'prose', 'skipped'].includes(roleOf(column).is) &&
      !roles.has(column) &&
      !texts(column).every(isNumber);
    const [shown] = (headed?.share ?? 0) >= 0.5 ? [] : scored(suggested.filter(isOpen));
    const chosen = shown && shown.share >= 0.5 ? shown : headed;
    if (chosen) roles.set(chosen.column, { is, field });
    return [chosen?.column, chosen?.share ?? 0];
  };
  const [key, knownIds] = choose('key', kind.keyField, isId);
  // A column headed as an id that holds names is the name's column.
  if (key && knownIds === 0 && share(key, isName) >= 0.5) roles.delete(key);
  const [name, knownNames] = choose('name', kind.nameField, isName);

  const hasItems = (items?.items.length ?? 0) > 0;
  if (key && key !== name && hasItems && name && knownIds === 0) {
    const isForeign =
      items?.byId.size === 0 || (knownNames > 0 && (texts(key).length > 1 || texts(key).every(isNumber)));
    if (isForeign) roles.set(key, { is: 'skipped', reason: REASONS.noIds });
  }
  const keyField = kind.fields.find((field) => field.name === kind.keyField);
  const numbers = suggested.find((column) => roleOf(column).is === 'numbers');
  let knownNumbers = 0;
  if (!key && numbers && keyField && items) {
    const agrees = (row: Row): boolean => {
      const [item] = itemsWithId(items, textOf(row[numbers.at]));
      return item !== undefined && (!name || itemsWithName(items, textOf(row[name.at])).includes(item));
    };
    const isCounting = texts(numbers).every((text, at) => Number(text) === at + 1);
    const isOwnHeader = reader.lexicon.contains(keyField.words, numbers.header) && kind.nameField === undefined;
    knownNumbers = isCounting && !isOwnHeader ? 0 : sample.filter(agrees).length / Math.max(1, sample.length);
    if (knownNumbers > 0.5) roles.set(numbers, { is: 'key', field: keyField });
  }

  const itemOf = (row: Row): Item | undefined => {
    const named = !items ? [] : key ? itemsWithId(items, textOf(row[key.at])) : [];
    const [item, rival] = items && name && named.length === 0 ? itemsWithName(items, textOf(row[name.at])) : named;
    return rival ? undefined : item;
  };
  for (const infer of [unpairedColumns, datedColumns, repeatedColumns, copiedColumns, gapColumns]) {
    const columns = new Map(suggested.map((column) => [column, roleOf(column)]));
    for (const [column, role] of infer({ reader, kind, columns, sample, texts, itemOf })) roles.set(column, role);
  }

  const taken = new Set<string>();
  for (const column of suggested.toSorted((a, b) => Number(roles.has(b)) - Number(roles.has(a)) || b.score - a.score)) {
    const role = roleOf(column);
    const isLabel = (text: string): boolean => reader.lexicon.labels(kind, text).length > 0;
    const mayLabel =
      role.is === 'group' ||
      (role.is === 'unknown' && column.header === '') ||
      (role.is === 'value' && role.field.type === 'percent');
    if (mayLabel && share(column, isLabel) > 0.5 && share(column, (text) => /\d/u.test(text)) === 0)
      roles.set(column, { is: 'label' });
    if (role.is === 'label' && share(column, isLabel) === 0 && share(column, (text) => text.length > 12) > 0.5) {
      roles.set(column, { is: 'prose', reason: REASONS.freeText });
    }
    const fields = roleOf(column).is === 'label' ? [] : fieldsOf({ ...column, role });
    const isBorneOut = role.is === 'value' && roles.has(column);
    if (!isBorneOut && fields.length > 0 && fields.every((field) => taken.has(field)))
      roles.set(column, { is: 'skipped', reason: REASONS.repeatedField });
    for (const field of fields) taken.add(field);
  }
  const known = Math.max(knownIds, knownNames, knownNumbers, name && knownNames === 0 ? share(name, mentions) / 2 : 0);
  return { columns: suggested.map((column) => ({ ...column, role: roleOf(column) })), known };
}
