import { groupBy } from '../base/groups.js';
import { knownItems, type Item } from '../items/catalogue.js';
import { itemOf, shownIn, type Clues, type Match } from '../items/match.js';
import { nameQuestion } from '../items/question.js';
import { matchRows } from '../items/rows.js';
import { NONE, type StoredReading } from '../pack/readings.js';
import type { Source, Vocabulary } from '../pack/vocabulary.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Doubt } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import { fold } from '../values/fold.js';
import type { Entry } from './extract.js';
import { latestOf, personOf, type Identified } from './identity.js';
import { SAME_OWNER } from './wording.js';

/** Members' own sheets word a task their own way. Such rows are the shared tracker's item, and no second one. */
export interface Reworded {
  readonly items: readonly Identified[];
  readonly parents: readonly Identified[];
  /** Likely some other item, and nobody has said which. */
  readonly open: readonly Identified[];
  readonly doubts: readonly Doubt[];
  readonly questions: readonly OpenQuestion[];
  readonly used: readonly StoredReading[];
}

/** Older rows play no part in any judgement, so nobody is asked about them. */
const WEEKS_THAT_MATTER = 4;
const QUOTED = 3;
const NO_MATCH: Match = { is: 'none' };

export function joinRewordings(
  identified: readonly Identified[],
  parents: readonly Identified[],
  source: Source,
  vocabulary: Vocabulary | undefined,
  period?: number,
): Reworded {
  if (!vocabulary) return { items: identified, parents, open: [], doubts: [], questions: [], used: [] };
  const said = storedMatches(identified, parents, vocabulary);
  const guessed = source.periodField === undefined ? [] : guessedMatches(identified, said, source, vocabulary);
  const matches = new Map([...guessed, ...said]);
  const homes = new Map([...parents, ...identified].map((item) => [item.key, item]));
  const joined = new Map<Identified, Entry[]>();
  const doubts: Doubt[] = [];
  const used: StoredReading[] = [];
  const open: [Identified, Match][] = [];
  for (const [item, match] of matches) {
    if (match.is === 'open') open.push([item, match]);
    else if (match.basis && 'stored' in match.basis) used.push(match.basis.stored);
    const home = match.is === 'linked' ? homes.get(match.item.key) : undefined;
    if (match.is !== 'linked' || !home) continue;
    joined.set(home, [...(joined.get(home) ?? []), ...item.entries.map((entry) => renamed(entry, home, source))]);
    const { name, row, period: week } = latestOf(item.entries);
    if (match.basis.by === 'guess' && week === period)
      doubts.push({
        kind: 'linkedRow',
        key: home.key,
        text: name,
        detail: match.item.name,
        source: cellOf(row, 'key'),
      });
  }

  const isRecent = ({ entries }: Identified): boolean =>
    (latestOf(entries).period ?? 0) >= (period ?? 0) - WEEKS_THAT_MATTER;
  const asked = open.filter(([item]) => isRecent(item));
  const questions = asked.flatMap(([{ entries }, match]) => {
    const { name = '', row } = latestOf(entries);
    return nameQuestion(match, { quote: name, source: cellOf(row, 'key'), weight: entries.length }) ?? [];
  });
  const [first] = questions;
  if (first) {
    const keys = asked.flatMap(([, match]) =>
      match.is === 'open' ? match.candidates.map(({ item }) => item.key) : [],
    );
    const detail =
      questions
        .slice(0, QUOTED)
        .map(({ quote }) => quote)
        .join(', ') + (questions.length > QUOTED ? ', …' : '');
    doubts.push({ kind: 'unlinkedRows', count: questions.length, detail, keys, source: first.source });
  }
  const whole = (item: Identified): Identified =>
    joined.has(item) ? { ...item, entries: [...item.entries, ...(joined.get(item) ?? [])] } : item;
  const items = identified.filter((item) => (matches.get(item)?.is ?? 'none') === 'none').map(whole);
  return { items, parents: parents.map(whole), open: open.map(([item]) => item), doubts, questions, used };
}

/** The row has its item's name, from that row's cell, and keeps its own wording as another name. */
function renamed(entry: Entry, home: Identified, { nameField = '' }: Source): Entry {
  const { name, row: lender } = latestOf(home.entries);
  if (name === undefined || entry.name === undefined) return entry;
  const { values, borrowed } = entry.row;
  const row = { ...entry.row, values: { ...values, [nameField]: name }, aliases: [entry.name] };
  return { ...entry, row: { ...row, borrowed: { ...borrowed, [nameField]: lender } } };
}

const isNamedOnly = ({ entries }: Identified): boolean => entries.every(({ id }) => id === undefined);

function asItem({ key }: Identified, { id, name, row }: Entry): Item {
  return { of: '', key, id, name, row };
}

function storedMatches(
  identified: readonly Identified[],
  parents: readonly Identified[],
  { readings }: Vocabulary,
): Map<Identified, Match> {
  if (readings.names.length === 0) return new Map();
  const nameOf = ({ entries }: Identified): string => fold(latestOf(entries).name ?? '');
  const byName = groupBy(identified, nameOf);
  const byKey = groupBy([...identified, ...parents], ({ key }) => fold(key));
  const parentsByName = groupBy(parents, nameOf);
  const matches = new Map<Identified, Match>();
  for (const stored of readings.names) {
    const basis = { by: stored.by ?? 'person', stored } as const;
    const [home, rival] =
      byKey.get(fold(stored.is)) ?? byName.get(fold(stored.is)) ?? parentsByName.get(fold(stored.is)) ?? [];
    for (const item of byName.get(fold(stored.says))?.filter(isNamedOnly) ?? []) {
      if (stored.is === NONE || home === item) matches.set(item, { is: 'none', basis });
      else if (home && !rival) matches.set(item, { is: 'linked', item: asItem(home, latestOf(home.entries)), basis });
    }
  }
  // A name that means one which means a third is the third's. Names that only mean each other stay apart.
  const isLinked = (key: string): Match | undefined => matches.get(byKey.get(fold(key))?.[0] as Identified);
  for (const [item, match] of matches) {
    const next = match.is === 'linked' ? isLinked(match.item.key) : undefined;
    if (match.is !== 'linked' || next?.is !== 'linked') continue;
    if (isLinked(next.item.key)?.is === 'linked') matches.delete(item);
    else matches.set(item, { ...match, item: next.item });
  }
  return matches;
}

/** Each wording is matched once, by its latest row, against the tracker as it stood in that week. */
function guessedMatches(
  identified: readonly Identified[],
  said: ReadonlyMap<Identified, Match>,
  source: Source,
  vocabulary: Vocabulary,
): [Identified, Match][] {
  if (!identified.some(isNamedOnly)) return [];
  const byTable = groupBy(
    identified.flatMap((item) => item.entries.map((entry) => ({ item, entry }))),
    ({ entry }) => entry.table,
  );
  const hasAuthors = [...byTable.values()].some(([first]) => first?.entry.author);
  const shared = new Set(
    [...byTable].flatMap(([table, rows]) =>
      isShared(
        rows.map(({ entry }) => entry),
        hasAuthors,
      )
        ? [table]
        : [],
    ),
  );
  const inTracker = ({ entries }: Identified): Entry[] => entries.filter(({ table }) => shared.has(table));
  const loose = identified.filter((item) => !said.has(item) && isNamedOnly(item) && inTracker(item).length === 0);
  const tracked = new Set(loose.length > 0 ? identified.filter((item) => inTracker(item).length > 0) : []);
  if (tracked.size === 0) return [];

  return [...groupBy(loose, ({ entries }) => latestOf(entries).period ?? 0)].flatMap(([period, ofPeriod]) => {
    const nearest = (item: Identified): Entry =>
      inTracker(item).reduce((best, entry) => (distance(entry, period) < distance(best, period) ? entry : best));
    const items = [...tracked]
      .filter((item) => said.get(item)?.is !== 'linked')
      .map((item) => asItem(item, nearest(item)));
    return [...groupBy(ofPeriod, ({ entries }) => latestOf(entries).table)].flatMap(([table, own]) => {
      const beside = (byTable.get(table) ?? []).flatMap(({ item, entry }) => (entry.period === period ? [item] : []));
      const taken = new Set(beside.map((item) => itemOf(said.get(item) ?? NO_MATCH)?.key ?? item.key));
      const free = items.filter(({ key, row }) => !taken.has(key) && row.block.file !== table.file.file);
      const entries = own.map((item) => latestOf(item.entries));
      const found = matchRows(
        knownItems(free, source, vocabulary),
        entries.map((entry) => cluesOf(entry, source)),
      );
      const unclaimed = free.filter((item) => !found.some((match) => itemOf(match) === item));
      const isInOwnWords = !beside.some((item) => tracked.has(item));
      return own.map((item, at): [Identified, Match] => [
        item,
        amongTheirs(found[at] ?? NO_MATCH, entries[at] as Entry, unclaimed, isInOwnWords),
      ]);
    });
  });
}

/**
 * A member reports on their own tasks. So a likeness to somebody else's raises no question; and in a sheet that uses
 * none of the tracker's names, any task of theirs that no row has claimed may be meant.
 */
function amongTheirs(match: Match, entry: Entry, unclaimed: readonly Item[], isInOwnWords: boolean): Match {
  if (match.is === 'linked' || (match.is === 'none' && !isInOwnWords)) return match;
  const person = fold(personOf(entry));
  const ownerOf = ({ row }: Item): string => fold(personOf({ table: entry.table, row }));
  const ranked = match.is === 'open' ? match.candidates : [];
  const alike = ranked.filter(({ item }) => ownerOf(item) === '' || ownerOf(item).includes(person));
  const theirs = unclaimed.filter((item) => person !== '' && ownerOf(item).includes(person));
  const others = theirs.filter((item) => !alike.some((other) => other.item === item));
  const candidates = [...alike, ...others.map((item) => ({ item, why: SAME_OWNER }))];
  return candidates.length > 0 ? { is: 'open', candidates } : NO_MATCH;
}

const distance = (entry: Entry, period: number): number => Math.abs((entry.period ?? period) - period);

function cluesOf({ name = '', row, author, parent }: Entry, source: Source): Clues {
  const values = author ? { [author.field]: author.name, ...row.values } : row.values;
  return { name, shown: shownIn({ ...row, values }, source), under: parent };
}

/** A shared tracker has several people's tasks; or, naming nobody, has ids or is the one sheet without an author. */
function isShared(entries: readonly Entry[], othersHaveAuthors: boolean): boolean {
  const people = [...new Set(entries.map(personOf))].map(fold).filter((person) => person !== '');
  if (people.length === 0) return othersHaveAuthors || entries.some(({ id }) => id !== undefined);
  const shortest = people.reduce((least, person) => (person.length < least.length ? person : least));
  return !people.every((person) => person.includes(shortest));
}
