import { groupBy } from '../base/groups.js';
import type { Field, Source, Vocabulary } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import type { Conflict, Doubt, SourceRow } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import type { Entry } from './extract.js';
import { identify, latestOf, type Identified } from './identity.js';
import { linkToParents, withParents } from './parents.js';
import { joinRewordings, type Reworded } from './rewordings.js';
import { giveStandInKeys } from './stand-ins.js';
import { placeText } from './wording.js';

export interface Reconciled extends Pick<Reworded, 'questions' | 'used'> {
  readonly rows: readonly SourceRow[];
  /** The same rows, with their tables. */
  readonly counted: readonly Entry[];
  readonly parents: readonly SourceRow[];
  readonly conflicts: readonly Conflict[];
  readonly doubts: readonly Doubt[];
}

/** Leaves one row for each item and period, up to `last`, in the order of the files. */
export function reconcile(
  entries: readonly Entry[],
  source: Source,
  last?: number,
  vocabulary?: Vocabulary,
): Reconciled {
  const files = [...groupBy(entries, ({ table }) => table.file)].map(([file, own]) => ({
    file,
    own,
    periods: new Set(own.map(({ period }) => period)).size,
  }));
  const periodsIn = new Map(files.map(({ file, periods }) => [file, periods]));
  // The narrowest file is the one that its author wrote; a wider one was copied together from such files.
  const ranked = [...files]
    .sort((one, other) => one.periods - other.periods || one.own.length - other.own.length)
    .flatMap(({ own }) => own)
    .filter(({ period }) => source.periodField === undefined || (period !== undefined && period <= (last ?? period)));
  const slotOf = ({ period, table }: Entry): string => `${period} ${(periodsIn.get(table.file) ?? 1) > 1}`;
  const rank = new Map(ranked.map((entry, at) => [entry.table.file, at]));

  const plain = ranked.filter(({ heads }) => !heads);
  const sorted = withParents(
    identify(plain, source, slotOf),
    ranked.filter(({ heads }) => heads),
    source,
    slotOf,
  );
  const { items, parents, open, questions, used, ...reworded } = joinRewordings(
    sorted.items,
    sorted.parents,
    source,
    vocabulary,
    last,
  );
  const aside = [...parents, ...open];
  for (const { key, entries: own } of [...items, ...aside]) for (const { row } of own) row.key = key;
  linkToParents([...items, ...parents].flatMap(({ entries: own }) => own));

  const counted: Entry[] = [];
  const conflicts: Conflict[] = [];
  const doubts: Doubt[] = [...reworded.doubts, ...parents.flatMap((parent) => parentDoubt(parent, last))];
  for (const { entries: own } of items) {
    for (const rivals of groupBy(own, ({ period }) => period).values()) {
      if (rivals.length === 1) counted.push(...rivals);
      else if (source.periodField === undefined) {
        const full = rivals.filter(({ bare }) => !bare);
        for (const entry of full) counted.push(entry);
        for (const entry of full.slice(1)) doubts.push(repeated(entry, full[0] as Entry));
      } else {
        const full = rivals.some(({ bare }) => !bare) ? rivals.filter(({ bare }) => !bare) : rivals.slice(0, 1);
        const perFile = [...groupBy(full, ({ table }) => table.file)]
          .sort(([one], [other]) => (rank.get(one) ?? 0) - (rank.get(other) ?? 0))
          .map(([, same]) => oneOfFile(same, source, doubts));
        counted.push(overrule(perFile, source, conflicts));
      }
    }
  }
  // A row that nothing names stands alone in a table without such columns, and is reported elsewhere if they are unreadable.
  for (const entry of plain) {
    const named = [source.keyField, source.nameField].some((field) => entry.table.fields.has(field ?? ''));
    if (entry.id !== undefined || entry.name !== undefined) continue;
    if (!named || source.periodField === undefined) counted.push(entry);
    else doubts.push(...unreadableIn(entry));
  }

  const order = new Map([...new Set(entries.map(({ table }) => table))].map((table, at) => [table, at]));
  counted.sort(
    (one, other) => (order.get(one.table) ?? 0) - (order.get(other.table) ?? 0) || one.row.row - other.row.row,
  );
  giveStandInKeys(counted, source);
  for (const entry of counted) if (entry.row.unreadable) doubts.push(...unreadableIn(entry));
  const owned = counted.map(withAuthor);
  return {
    rows: owned.map(({ row }) => row),
    counted: owned,
    parents: aside.flatMap(rowsOfParent),
    conflicts,
    doubts,
    questions,
    used,
  };
}

/** The fullest row of each period. A parent's blank cell says nothing, where an item's may say "not done". */
function rowsOfParent({ entries }: Identified): SourceRow[] {
  const size = ({ row }: Entry): number => Object.keys(row.values).length;
  return [...groupBy(entries, ({ period }) => period).values()].map((rivals) => {
    const { row } = rivals.reduce((best, entry) => (size(entry) > size(best) ? entry : best));
    const filled = Object.entries(row.block.columns).filter(([field]) => field in { ...row.values, ...row.unreadable });
    return { ...row, block: { ...row.block, columns: Object.fromEntries(filled) }, heads: true };
  });
}

function parentDoubt({ key, entries }: Identified, last?: number): Doubt[] {
  const { row, period, bare } = latestOf(entries);
  return bare || period !== last ? [] : [{ kind: 'parentRow', key, period, source: cellOf(row, 'key') }];
}

/** A sheet's author owns the rows to which no file gives an owner. */
function withAuthor(entry: Entry): Entry {
  const { author, row } = entry;
  if (!author || author.field in row.values) return entry;
  const borrowed = author.from ? { ...row.borrowed, [author.field]: author.from } : row.borrowed;
  return { ...entry, row: { ...row, values: { ...row.values, [author.field]: author.name }, borrowed } };
}

/** Of one file's rows for an item, the last of those with the most columns. An exact copy on another sheet is no doubt. */
function oneOfFile(same: readonly Entry[], source: Source, doubts: Doubt[]): Entry {
  const merit = ({ table, row }: Entry): number => table.fields.size * 2 + Number(!row.mergedFrom?.[row.keyFrom ?? '']);
  const kept = same.reduce((best, entry) => (merit(entry) >= merit(best) ? entry : best));
  for (const other of same) {
    const isCopy = other.table !== kept.table && !source.fields.some((field) => differ(field, kept.row, other.row));
    if (other !== kept && !isCopy) doubts.push(repeated(kept, other));
  }
  return kept;
}

function overrule(perFile: readonly Entry[], source: Source, conflicts: Conflict[]): Entry {
  const [first, ...rest] = perFile as [Entry, ...Entry[]];
  let kept = first.row;
  for (const { row: overruled } of rest) {
    for (const { name } of source.fields) {
      const value = overruled.values[name];
      if (value === undefined || Object.hasOwn(kept.block.columns, name) || Object.hasOwn(kept.values, name)) continue;
      const other = overruled.others?.[name];
      const others = other === undefined ? kept.others : { ...kept.others, [name]: other };
      kept = {
        ...kept,
        values: { ...kept.values, [name]: value },
        others,
        borrowed: { ...kept.borrowed, [name]: overruled },
      };
    }
  }
  const { partOf, under } = rest.find(({ row }) => row.partOf !== undefined)?.row ?? {};
  const aliases = perFile.flatMap(({ row }) => row.aliases ?? []);
  if (partOf !== undefined || aliases.length > 0)
    kept = { ...kept, partOf: partOf ?? kept.partOf, under: under ?? kept.under, aliases };
  for (const { row: overruled } of rest) {
    for (const field of source.fields) {
      if (differ(field, kept, overruled)) conflicts.push({ source: source.name, field: field.name, kept, overruled });
    }
  }
  return { ...first, row: kept };
}

function differ({ name, type, rereads }: Field, one: SourceRow, other: SourceRow): boolean {
  if (rereads !== undefined) return false;
  const [a, b] = [one.values[name], other.values[name]];
  if (a === b || a === undefined || b === undefined || type === 'text' || type === 'key') return false;
  if (typeof a !== 'number' || typeof b !== 'number') return fold(String(a)) !== fold(String(b));
  return Math.abs(a - b) > 1e-6 && one.others?.[name] !== b && other.others?.[name] !== a;
}

function repeated({ row, period }: Entry, other: Entry): Doubt {
  const elsewhere = cellOf(other.row, 'key');
  return {
    kind: 'repeatedKey',
    key: row.key,
    period,
    source: cellOf(row, 'key'),
    detail: elsewhere && placeText(elsewhere),
  };
}

export function unreadableIn({ row, period }: Entry): Doubt[] {
  if (!row.unreadable) return [];
  return Object.entries(row.unreadable).map(([field, text]) => ({
    kind: 'unreadableSource',
    key: row.key,
    field,
    period,
    text,
    source: cellOf(row, field),
  }));
}
