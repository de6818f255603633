import { once } from '../base/once.js';
import type { ItemKind, Source, Vocabulary } from '../pack/vocabulary.js';
import type { SourceRow, Sources } from '../reading/evidence.js';
import { fold } from '../values/fold.js';
import { append, createNameIndex, type NameIndex } from '../values/names.js';
import { looseId, squeeze } from '../values/squeeze.js';
import type { Scalar } from '../values/types.js';
import { itemFinder, taughtAmong, type Taught } from './taught.js';
import { indexWords, type WordIndex, type Wording } from './word-index.js';
import { wordReader } from './words.js';

/** An item that the sources know. */
export interface Item {
  readonly of: string;
  readonly key: string;
  readonly id?: string;
  readonly name?: string;
  /** Every name that its rows give it, if that is more than `name`. */
  readonly names?: readonly string[];
  /** Its latest source row. */
  readonly row: SourceRow;
  /** Its row in the period before that. */
  readonly earlier?: SourceRow;
}

/** The items of one kind, with their indexes. Those that are functions are built when first called. */
export interface KnownItems {
  readonly items: readonly Item[];
  readonly source?: Source;
  /** The items are groups of rows, which have the same value in this field. */
  readonly groupedBy?: string;
  /** The one item of which a text is the key, the id or the name, as a stored reading gives it. */
  readonly find: (text: string) => Item | undefined;
  /** The stored readings of names, by what they say. */
  readonly taught: NameIndex<Taught>;
  /** Empty where the sources have no ids. A group's value is its id. */
  readonly byId: NameIndex<Item>;
  /** An item that was renamed is found under each of its names, and under those that were taught. */
  readonly byName: NameIndex<Item>;
  readonly byLooseId: () => ReadonlyMap<string, readonly Item[]>;
  /** The items' names, squeezed, in the order of `items`. */
  readonly squeezed: () => readonly string[];
  /** The words of their names and free text. A parent row has none: it is only ever named in full. */
  readonly words: () => WordIndex;
  /** The same, with other texts that are known to be about them. */
  readonly wordsWith: (more: readonly Wording[]) => WordIndex;
}

/** The known items, by the name of their kind. */
export type Catalogue = ReadonlyMap<string, KnownItems>;

export function catalogueOf(sources: Sources, vocabulary: Vocabulary): Catalogue {
  return new Map(
    vocabulary.kinds.map((kind) => {
      const source = vocabulary.sources.find(({ name }) => name === kind.onePer.source);
      const groupedBy = kind.onePer.field === 'key' ? undefined : kind.onePer.field;
      const parents = groupedBy === undefined ? sources.parents?.[kind.onePer.source] : undefined;
      const items = itemsOf(kind, [...(sources.rows[kind.onePer.source] ?? []), ...(parents ?? [])], source);
      const named = kind.forRules ? [] : items;
      return [kind.name, { ...knownItems(named, source, vocabulary), items, groupedBy }];
    }),
  );
}

/** The kinds that a line of text can be about. A group's name in a line about one of its tasks names the task's group. */
export function spokenOf(catalogue: Catalogue, { kinds }: Vocabulary): KnownItems[] {
  const hasPhrases = ({ fields, states }: ItemKind): boolean =>
    [...fields, ...states].some(({ words }) => Object.values(words).some(({ says }) => says.length > 0));
  const isSilent = (kind: ItemKind): boolean =>
    kind.onePer.field !== 'key' && !hasPhrases(kind) && kinds.some(hasPhrases);
  return kinds.flatMap((kind) => (isSilent(kind) ? [] : (catalogue.get(kind.name) ?? [])));
}

/** Indexes any items: those of a catalogue, or a tracker's while the other sources are still being matched to it. */
export function knownItems(items: readonly Item[], source: Source | undefined, vocabulary: Vocabulary): KnownItems {
  const withIds = items.flatMap((item) => (item.id === undefined ? [] : [[item.id, item] as const]));
  const names = items.flatMap((item) => namesOf(item).map((name) => [name, item] as const));
  const byId = createNameIndex(withIds);
  const find = itemFinder(
    items,
    once(() => [byId, createNameIndex(names)]),
  );
  const taught = taughtAmong(vocabulary.readings.names, find);
  names.push(...taught.flatMap(({ stored, item }) => (item ? [[stored.says, item] as const] : [])));
  const wordsWith = (more: readonly Wording[]): WordIndex => {
    const wordings = [
      ...names.map(([text, item]) => ({ item, text, isName: true })),
      ...items.flatMap((item) => notesOf(item, source).map((text) => ({ item, text, isName: false }))),
      ...more,
    ];
    return indexWords(
      wordings.filter(({ item }) => !item.row.heads),
      wordReader(Object.values(vocabulary.words)),
    );
  };
  return {
    items,
    source,
    find,
    taught: createNameIndex(taught.map((one) => [one.stored.says, one] as const)),
    byId,
    byName: createNameIndex(names),
    words: once(() => wordsWith([])),
    wordsWith,
    byLooseId: once(() => {
      const index = new Map<string, Item[]>();
      for (const [id, item] of withIds) append(index, looseId(id), item);
      return index;
    }),
    squeezed: once(() => items.map(({ name = '' }) => squeeze(name))),
  };
}

export function namesOf({ name, names }: Item): readonly string[] {
  return names ?? (name === undefined ? [] : [name]);
}

/** What its latest two rows say in free text: this period's work is often the last one's plan. */
function notesOf({ row, earlier }: Item, source?: Source): string[] {
  const fields = source?.fields.filter(({ type }) => type === 'text') ?? [];
  return [row, earlier].flatMap((one) => fields.flatMap(({ name }) => one?.values[name]?.toString() ?? []));
}

/** A task goes before a parent row of the same name. */
export function withoutParents(items: readonly Item[]): readonly Item[] {
  return items.some(({ row }) => !row.heads) ? items.filter(({ row }) => !row.heads) : items;
}

/** A field of a source row, or one of the things that every row has: `key`, `file` and `sheet`. */
export function valueIn(row: SourceRow, field: string): Scalar | undefined {
  if (field === 'key') return row.key;
  return field === 'file' || field === 'sheet' ? row.block[field] : row.values[field];
}

function itemsOf({ name: of, onePer }: ItemKind, rows: readonly SourceRow[], source?: Source): Item[] {
  const byKey = onePer.field === 'key';
  const textOf = (row: SourceRow, field?: string): string | undefined =>
    field === undefined ? undefined : valueIn(row, field)?.toString();
  const nameOf = (row: SourceRow): string | undefined => (byKey ? textOf(row, source?.nameField) : undefined);
  const periodOf = (row: SourceRow): number => Number(row.values[source?.periodField ?? ''] ?? 0);

  const groups = new Map<
    string,
    { key: string; row: SourceRow; earlier?: SourceRow; id?: string; names: Set<string> }
  >();
  for (const row of rows) {
    const key = textOf(row, onePer.field);
    if (key === undefined) continue;
    const folded = byKey ? key : fold(key);
    const group = groups.get(folded) ?? { key, row, names: new Set<string>() };
    groups.set(folded, group);
    const isBefore = periodOf(row) < periodOf(group.row);
    if (periodOf(row) > periodOf(group.row)) [group.earlier, group.row] = [group.row, row];
    else if (isBefore && (!group.earlier || periodOf(row) > periodOf(group.earlier))) group.earlier = row;
    // Items that share an id have keys that say more.
    const id = byKey ? textOf(row, source?.keyField) : key;
    if (id !== undefined) group.id = id === group.key || fold(id) === fold(group.key) ? group.key : id;
    const name = nameOf(row);
    if (name !== undefined) group.names.add(name);
    if (byKey) for (const alias of row.aliases ?? []) group.names.add(alias);
  }
  return [...groups.values()].map(({ key, row, earlier, id, names }) => ({
    of,
    key,
    id,
    name: nameOf(row),
    names: [...names],
    row,
    earlier,
  }));
}
