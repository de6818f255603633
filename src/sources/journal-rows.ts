import { groupBy } from '../base/groups.js';
import { knownItems, type Item } from '../items/catalogue.js';
import { guessed, type Match } from '../items/match.js';
import { nameQuestion } from '../items/question.js';
import { rank } from '../items/rank.js';
import { matchRows } from '../items/rows.js';
import type { StoredReading } from '../pack/readings.js';
import type { Source, Vocabulary } from '../pack/vocabulary.js';
import type { Consulted, OpenQuestion } from '../reading/entry.js';
import type { Doubt, Skip, SourceRow } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import { fold } from '../values/fold.js';
import type { Entry } from './extract.js';
import { personOf } from './identity.js';
import { SAME_OWNER } from './wording.js';

/** Adds what the journals say to the tracker's rows of the same week. A journal makes no item, and changes no value. */

export interface Journalled extends Consulted {
  readonly rows: readonly SourceRow[];
  readonly unchecked: readonly Skip[];
  readonly doubts: readonly Doubt[];
}

/** Only these weeks' words are ever read: this one's, and those that it is held against. */
const WEEKS_READ = 3;
/** The weight of shared words that picks one of a member's own tasks, and its lead over the next. */
const AMONG_THEIRS = 0.5;
const UNTIED = {
  en: 'These words of a member were not tied to a task, so nothing was held against them.',
  ko: '담당자가 적은 이 내용은 과제와 연결하지 못해 대조하지 않았습니다.',
};

export function withJournals(
  rows: readonly SourceRow[],
  written: readonly Entry[],
  source: Source,
  vocabulary: Vocabulary,
  period = Infinity,
): Journalled {
  const { periodField = '' } = source;
  const recent = written.filter(
    ({ period: week = Infinity, bare }) => !bare && week <= period && week > period - WEEKS_READ,
  );
  if (recent.length === 0) return { rows, unchecked: [], doubts: [] };
  const weekOf = ({ values }: SourceRow): number => Number(values[periodField]);
  const matches = matchWordings(recent, latestItems(rows, source), source, vocabulary);

  const byItem = groupBy(recent, (entry) => {
    const match = matches.get(wordingOf(entry));
    return match?.is === 'linked' ? `${entry.period} ${match.item.key}` : undefined;
  });
  const questions: OpenQuestion[] = [];
  const unchecked: Skip[] = [];
  const used: StoredReading[] = [];
  const doubts: Doubt[] = [];
  for (const entry of recent) {
    const match = matches.get(wordingOf(entry)) ?? { is: 'none' };
    const [quote = '', place] = [entry.name ?? entry.id, cellOf(entry.row, 'key')];
    if (match.is !== 'open' && match.basis && 'stored' in match.basis) used.push(match.basis.stored);
    if (entry.period !== period) continue;
    if (match.is === 'linked' && weekOf(match.item.row) < period)
      doubts.push({ kind: 'journalOnly', keys: [match.item.key], text: quote, source: place });
    if (match.is === 'linked' || (match.is === 'none' && match.basis)) continue;
    const question = match.is === 'open' && nameQuestion(match, { quote, source: place, weight: 1 });
    if (question) questions.push(question);
    unchecked.push({ source: place, text: quote, reason: UNTIED });
  }
  const added = rows.map((row) => withWords(row, byItem.get(`${weekOf(row)} ${row.key}`), source));
  return { rows: added, questions, used, unchecked, doubts };
}

const wordingOf = (entry: Entry): string => [entry.id, entry.name, personOf(entry)].join('\0');

function latestItems(rows: readonly SourceRow[], { keyField = '', nameField = '', periodField = '' }: Source): Item[] {
  const inOrder = rows.toSorted((one, other) => Number(one.values[periodField]) - Number(other.values[periodField]));
  return [...new Map(inOrder.map((row) => [row.key, row]))].flatMap(([key, row]) =>
    key === undefined
      ? []
      : { of: '', key, id: row.values[keyField]?.toString(), name: row.values[nameField]?.toString(), row },
  );
}

function matchWordings(
  entries: readonly Entry[],
  items: readonly Item[],
  source: Source,
  vocabulary: Vocabulary,
): Map<string, Match> {
  const known = knownItems(items, source, vocabulary);
  const wordings = [...new Map(entries.map((entry) => [wordingOf(entry), entry])).values()];
  const found = matchRows(
    known,
    wordings.map(({ id, name = '' }) => ({ id, name })),
  );
  return new Map(
    wordings.map((entry, at): [string, Match] => {
      const match: Match = found[at] ?? { is: 'none' };
      const person = fold(personOf(entry));
      if (match.is === 'linked' || (match.is === 'none' && match.basis) || person === '')
        return [wordingOf(entry), match];
      // A member writes of their own tasks, and there are few of those.
      const theirs = items.filter(({ row }) => fold(personOf({ table: entry.table, row })).includes(person));
      const ranked = rank(known, { text: entry.name ?? '', among: theirs }).filter(({ item }) => theirs.includes(item));
      const [best, next] = ranked;
      if (!best) return [wordingOf(entry), match];
      const candidates = ranked.map(({ item, why, byWords }) => ({ item, why: byWords > 0 ? why : SAME_OWNER }));
      return [
        wordingOf(entry),
        best.byWords - (next?.byWords ?? 0) >= AMONG_THEIRS
          ? { is: 'linked', item: best.item, basis: guessed(best.why) }
          : { is: 'open', candidates },
      ];
    }),
  );
}

/** A journal that is kept by the day has several rows in a week, and one that grows is in several weeks' files. */
function withWords(row: SourceRow, entries: readonly Entry[] | undefined, { fields }: Source): SourceRow {
  if (!entries) return row;
  const [values, borrowed] = [{ ...row.values }, { ...row.borrowed }];
  for (const { name } of fields.filter(({ type, rereads }) => type === 'text' && !rereads)) {
    const writers = entries.filter((entry) => name in entry.row.values).map((entry) => entry.row);
    const last = writers.at(-1);
    if (!last) continue;
    values[name] = [...new Set([row, ...writers].flatMap((one) => one.values[name] ?? []))].join('\n');
    borrowed[name] = last;
  }
  const aliases = new Set([...(row.aliases ?? []), ...entries.flatMap(({ name }) => name ?? [])]);
  return { ...row, values, borrowed, aliases: [...aliases] };
}
