import { groupBy } from '../base/groups.js';
import { textOf } from '../layout/grid.js';
import type { Source } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { createNameIndex } from '../values/names.js';
import type { Entry } from './extract.js';
import { remembered } from '../base/remembered.js';

/** The rows of one item. */
export interface Identified {
  readonly key: string;
  readonly entries: readonly Entry[];
}

interface Group {
  readonly entries: Entry[];
  /** What tells it from another item of the same name, or of the same id. */
  readonly qualifier?: string;
}

const OUTLINE_NUMBER = /^\d+\.[\d.]*$/u;

/** Rows in the same slot stand side by side: in one period, and not as a history and a copy of it. */
export type SlotOf = (entry: Entry) => string;

/** Works out which rows are the same item: by id, else by name. Rows with neither are left out. */
export function identify(entries: readonly Entry[], source: Source, slotOf: SlotOf): Identified[] {
  const folded = remembered(fold);
  const useIds = !idsAreLocal(entries, slotOf, folded);
  const hasId = (entry: Entry): boolean => useIds && entry.id !== undefined;

  const coded = [...groupBy(entries.filter(hasId), ({ id }) => folded(id ?? '')).values()].map((own) => ({
    entries: own,
  }));
  const numbered = coded.flatMap(sharingTest(coded, folded));
  const uncoded = entries.filter((entry) => !hasId(entry) && entry.name !== undefined);
  let groups = numbered;
  if (uncoded.length > 0) {
    const byName = groupBy(
      numbered.flatMap((group) =>
        [...new Set(group.entries.map(({ name }) => folded(name ?? '')))].map((name) => ({ name, group })),
      ),
      ({ name }) => name,
    );
    const named: Group[] = [];
    for (const [name, namesakes] of groupBy(uncoded, (entry) => folded(entry.name ?? ''))) {
      const known = (byName.get(name) ?? []).map(({ group }) => group);
      for (const group of toldApart(namesakes, slotOf, known.length > 1)) {
        const home = homeAmong(known, group, slotOf);
        if (home) home.entries.push(...group.entries);
        else named.push(group);
      }
    }
    groups = joinSlips(numbered, named, source, slotOf);
  }

  return groups.flatMap(occurrencesIn).map(({ entries: own, qualifier }) => {
    const withIds = own.filter(hasId);
    const name = (withIds.length > 0 ? latestOf(withIds).id : latestOf(own).name) ?? '';
    return {
      key: qualifier ? `${name} (${qualifier})` : name,
      entries: useIds ? own : own.map((entry) => withoutId(entry, source)),
    };
  });
}

/**
 * Gives the items under one id: several, where differently named rows share it side by side. An id that is one slip among
 * many is left to be reported as repeated; an outline's number, a merged cell or a habit is not.
 */
function sharingTest(groups: readonly Group[], folded: (text: string) => string): (group: Group) => Group[] {
  const nameOf = ({ name }: Entry): string => folded(name ?? '');
  const isShared = ({ entries }: Group): boolean => {
    const firsts = new Map<object, Map<number | undefined, string>>();
    return entries.some((entry) => {
      if (entry.name === undefined || entry.bare || entry.table.source.periodField === undefined) return false;
      const names = firsts.get(entry.table) ?? new Map<number | undefined, string>();
      const first = names.get(entry.period) ?? nameOf(entry);
      firsts.set(entry.table, names.set(entry.period, first));
      return first !== nameOf(entry);
    });
  };
  const shared = new Set(groups.filter(isShared));
  const isMeant = ({ id = '', row }: Entry): boolean =>
    OUTLINE_NUMBER.test(id) || row.mergedFrom?.[row.keyFrom ?? ''] !== undefined;
  return (group) =>
    shared.has(group) && (shared.size > 1 || group.entries.some(isMeant))
      ? [...groupBy(group.entries, nameOf).values()].map((entries) => ({ entries, qualifier: latestOf(entries).name }))
      : [group];
}

/** A plan may have the same step several times, such as curing after each pour. They are numbered from the top. */
function occurrencesIn(group: Group): Group[] {
  const { entries, qualifier } = group;
  const isBeside = (one: Entry, other?: Entry): boolean => one.table === other?.table && one.period === other.period;
  if (!entries.some((entry, at) => entry.period !== undefined && isBeside(entry, entries[at + 1]))) return [group];
  // A code such as T-12 is given once, where an outline's numbers are copied along with its rows.
  if (entries.some(({ id }) => id !== undefined && !OUTLINE_NUMBER.test(id))) return [group];
  const plans = [...groupBy(entries, ({ table }) => table).values()].flatMap((own) => [
    ...groupBy(own, ({ period }) => period).values(),
  ]);
  const [first = []] = plans;
  if (!plans.every((rows) => rows.length === first.length && areOtherSteps(rows))) return [group];
  return first.map((_, at) => ({
    entries: plans.flatMap((rows) => rows[at] ?? []),
    qualifier: [qualifier, at + 1].filter(Boolean).join(', '),
  }));
}

/** Each has its own place in the outline, or both begins and ends on days of its own. A row pasted twice has neither. */
function areOtherSteps(rows: readonly Entry[]): boolean {
  const { source, columns, grid } = (rows[0] as Entry).table;
  const allDiffer = (values: readonly unknown[]): boolean =>
    new Set(values.filter((value) => value !== undefined)).size === rows.length;
  const outlineIn = (column: number): unknown[] =>
    rows.map(({ row }) => OUTLINE_NUMBER.exec(textOf(grid.own(row.row - 1, column)))?.[0]);
  const dates = source.fields.filter(
    ({ name, type }) => type === 'date' && allDiffer(rows.map(({ row }) => row.values[name])),
  );
  return dates.length > 1 || columns.some(({ use, column }) => use === 'rowNumber' && allDiffer(outlineIn(column)));
}

/** Where each file numbers its rows from 1, one id means another item in each. */
function idsAreLocal(entries: readonly Entry[], slotOf: SlotOf, folded: (text: string) => string): boolean {
  const firsts = new Map<string, Entry>();
  let same = 0;
  let different = 0;
  for (const entry of entries) {
    if (entry.id === undefined || entry.name === undefined || !/^[\d.]+$/u.test(entry.id)) continue;
    const place = `${slotOf(entry)} ${entry.id}`;
    const first = firsts.get(place);
    if (!first) firsts.set(place, entry);
    else if (first.table === entry.table) continue;
    else if (folded(first.name ?? '') === folded(entry.name)) same++;
    else different++;
  }
  return different > same && different >= firsts.size / 4;
}

function withoutId(entry: Entry, { keyField, nameField }: Source): Entry {
  const values = Object.fromEntries(Object.entries(entry.row.values).filter(([field]) => field !== keyField));
  return { ...entry, id: undefined, row: { ...entry.row, values, keyFrom: nameField } };
}

/** Rows of one name are several items if they stand side by side with different people or parents. */
function toldApart(namesakes: Entry[], slotOf: SlotOf, shared: boolean): Group[] {
  const full = namesakes.filter(({ bare }) => !bare);
  if (full.length === 0) return [{ entries: namesakes }];
  // A sheet without a column of people repeats the tracker's rows, and so says nothing of how many items there are.
  const deciding = full.some(namesPeople) ? full.filter(namesPeople) : full;
  const slots = [...groupBy(deciding, slotOf).values()];
  const parentOf = ({ parent }: Entry): string => parent ?? '';
  const marks = [
    (): string => '',
    personOf,
    parentOf,
    (entry: Entry): string => `${parentOf(entry)}, ${personOf(entry)}`,
  ];
  const counts = marks.map((mark) => slots.reduce((sum, slot) => sum + new Set(slot.map(mark)).size, 0));
  const best = counts.indexOf(Math.max(...counts));
  if (best === 0 && !shared) return [{ entries: namesakes }];
  return [...groupBy(full, marks[best || 1] ?? personOf)].map(([qualifier, entries]) => ({ entries, qualifier }));
}

function namesPeople({ table: { source, fields } }: Entry): boolean {
  return source.fields.some(({ name, type }) => type === 'person' && fields.has(name));
}

/** The item with an id to which rows that have only its name belong. */
function homeAmong(known: readonly Group[], group: Group, slotOf: SlotOf): Group | undefined {
  const tables = new Set(group.entries.map(({ table }) => table));
  const [only, rival] = known;
  const isRepeat = !rival && group.qualifier === undefined && !group.entries.some(namesPeople);
  if (only && isRepeat && !only.entries.some(({ table }) => tables.has(table))) return only;
  const people = new Set(group.entries.map(personOf));
  const theirs = known.filter(({ entries }) => entries.some((entry) => people.has(personOf(entry))));
  if (theirs.length === 1) return theirs[0];
  if (group.qualifier !== undefined && theirs.length === 0) return undefined;
  const slots = new Set(group.entries.map(slotOf));
  const free = (theirs.length > 0 ? theirs : known).filter(
    ({ entries }) => !entries.some((entry) => slots.has(slotOf(entry))),
  );
  return free.length === 1 ? free[0] : undefined;
}

/** Joins each name to the one item that is spelled almost the same and never stands beside it. */
function joinSlips(coded: readonly Group[], named: readonly Group[], source: Source, slotOf: SlotOf): Group[] {
  const settled = new Map(coded.map((group) => [group, new Set(group.entries.map(slotOf))]));
  const latest = (group: Group): Entry => latestOf(group.entries);
  const ordered = [...named].sort((one, other) => (latest(other).period ?? 0) - (latest(one).period ?? 0));
  for (const [slot, newcomers] of groupBy(ordered, (group) => slotOf(latest(group)))) {
    const absent = [...settled].filter(([, slots]) => !slots.has(slot)).map(([group]) => group);
    const index = createNameIndex(absent.map((group) => [latest(group).name ?? '', group] as const));
    for (const group of newcomers) {
      const slots = new Set(group.entries.map(slotOf));
      const near = group.qualifier === undefined && absent.length > 0 ? index.close(latest(group).name ?? '') : [];
      const [home, rival] = near.filter(
        (other) =>
          ![...slots].some((own) => settled.get(other)?.has(own)) && mayBeOne(latest(group), latest(other), source),
      );
      if (home && !rival) {
        home.entries.push(...group.entries);
        for (const own of slots) settled.get(home)?.add(own);
      } else settled.set(group, slots);
    }
  }
  return [...settled.keys()];
}

/** "Phase 2" that follows "Phase 1" is no slip; nor is a name with another person, or with no date in common. */
function mayBeOne(one: Entry, other: Entry, { fields }: Source): boolean {
  const numbersIn = ({ name }: Entry): string => name?.match(/\d+/gu)?.join() ?? '';
  const sharesOne = (type: string): boolean => {
    const both = fields.filter(
      (field) => field.type === type && field.name in one.row.values && field.name in other.row.values,
    );
    return both.length === 0 || both.some(({ name }) => one.row.values[name] === other.row.values[name]);
  };
  return numbersIn(one) === numbersIn(other) && sharesOne('person') && sharesOne('date');
}

/** Of several in the latest period, the first: entries come with the file that counts first. */
export function latestOf(entries: readonly Entry[]): Entry {
  return entries.reduce((latest, entry) => ((latest.period ?? 0) >= (entry.period ?? 0) ? latest : entry));
}

/** Whose row it is, by its own cell or by its sheet's author. */
export function personOf({ table, row, author }: Pick<Entry, 'table' | 'row' | 'author'>): string {
  const people = table.source.fields.flatMap(({ name, type }) => (type === 'person' ? (row.values[name] ?? []) : []));
  return people.length > 0 ? people.join(', ') : (author?.name ?? '');
}
