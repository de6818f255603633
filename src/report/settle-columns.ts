import type { ItemKind } from '../pack/vocabulary.js';
import { isNumber } from '../layout/cells.js';
import { fieldsOf, type Column, type Role } from './columns.js';
import { filledCells, textOf, type Row } from '../layout/rows.js';
import { copiedColumns, labelColumns, repeatedColumns } from './copied.js';
import { datedColumns, gapColumns, undatedColumns, unpairedColumns, type Evidence } from './inferred.js';
import { itemsBy, rewordedColumn } from './name-column.js';
import { groupsCalled, itemsWithId, itemsWithName, splitId } from '../items/naming.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** Corrects the roles that headers suggest by the values. `known` is the share of rows that name a known item. */
export function settled(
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

  const evidenceBy = (id?: Column, named?: Column): Evidence => ({
    ...{ reader, kind, sample, texts, ...itemsBy(items, sample, id, named) },
    columns: new Map(suggested.map((column) => [column, roleOf(column)])),
  });
  const ownKey = key && roleOf(key).is === 'key' ? key : undefined;
  const nameField = kind.fields.find((field) => field.name === kind.nameField);
  const reworded =
    nameField && !ownKey && knownNames < 0.5
      ? rewordedColumn(name, (column) => evidenceBy(undefined, column))
      : undefined;
  if (reworded && nameField) {
    if (name) roles.set(name, { is: 'group', reason: REASONS.groups });
    roles.set(reworded, { is: 'name', field: nameField });
  }

  const evidence = evidenceBy(ownKey, reworded ?? name);
  for (const infer of [
    unpairedColumns,
    undatedColumns,
    datedColumns,
    repeatedColumns,
    copiedColumns,
    labelColumns,
    gapColumns,
  ]) {
    const columns = new Map(suggested.map((column) => [column, roleOf(column)]));
    for (const [column, role] of infer({ ...evidence, columns })) roles.set(column, role);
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
  const known = Math.max(
    reworded ? 0.5 : 0,
    knownIds,
    knownNames,
    knownNumbers,
    name && knownNames === 0 ? share(name, mentions) / 2 : 0,
  );
  return { columns: suggested.map((column) => ({ ...column, role: roleOf(column) })), known };
}
