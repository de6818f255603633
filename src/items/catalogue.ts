import type { ItemKind, Vocabulary } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import type { Scalar } from '../values/types.js';
import { createNameIndex, type NameIndex } from '../values/names.js';
import type { SourceRow, Sources } from '../reading/evidence.js';

/** An item that the sources know. */
export interface Item {
  readonly of: string;
  readonly key: string;
  readonly id?: string;
  readonly name?: string;
  /** Its latest source row. */
  readonly row: SourceRow;
}

export interface KnownItems {
  readonly items: readonly Item[];
  /** Empty where the sources have no ids. A group's value is its id. */
  readonly byId: NameIndex<Item>;
  /** An item that was renamed is found under each of its names. */
  readonly byName: NameIndex<Item>;
}

/** The known items, by the name of their kind. */
export type Catalogue = ReadonlyMap<string, KnownItems>;

export function catalogueOf(sources: Sources, vocabulary: Vocabulary): Catalogue {
  return new Map(vocabulary.kinds.map((kind) => [kind.name, knownItems(kind, sources, vocabulary)]));
}

/** A field of a source row, or one of the things that every row has: `key`, `file` and `sheet`. */
export function valueIn(row: SourceRow, field: string): Scalar | undefined {
  if (field === 'key') return row.key;
  return field === 'file' || field === 'sheet' ? row.block[field] : row.values[field];
}

function knownItems({ name: of, onePer }: ItemKind, sources: Sources, vocabulary: Vocabulary): KnownItems {
  const source = vocabulary.sources.find(({ name }) => name === onePer.source);
  const byKey = onePer.field === 'key';
  const textOf = (row: SourceRow, field?: string): string | undefined =>
    field === undefined ? undefined : valueIn(row, field)?.toString();
  const periodOf = (row: SourceRow): number => Number(row.values[source?.periodField ?? ''] ?? 0);

  const groups = new Map<string, { key: string; row: SourceRow; id?: string; names: Set<string> }>();
  for (const row of sources.rows[onePer.source] ?? []) {
    const key = textOf(row, onePer.field);
    if (key === undefined) continue;
    const folded = byKey ? key : fold(key);
    const group = groups.get(folded) ?? { key, row, names: new Set<string>() };
    groups.set(folded, group);
    if (periodOf(row) > periodOf(group.row)) group.row = row;
    if (!byKey || textOf(row, source?.keyField) !== undefined) group.id = group.key;
    const name = byKey ? textOf(row, source?.nameField) : undefined;
    if (name !== undefined) group.names.add(name);
  }

  const entries = [...groups.values()].map(({ key, row, id, names }) => ({
    item: { of, key, id, name: byKey ? textOf(row, source?.nameField) : undefined, row },
    names,
  }));
  const items = entries.map(({ item }) => item);
  return {
    items,
    byId: createNameIndex(items.flatMap((item) => (item.id === undefined ? [] : [[item.id, item] as const]))),
    byName: createNameIndex(entries.flatMap(({ item, names }) => [...names].map((name) => [name, item] as const))),
  };
}
