import { groupBy } from '../base/groups.js';
import { Refusal } from '../base/refusal.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import type { Source, Vocabulary } from '../pack/vocabulary.js';
import type { Sources, Time } from '../reading/evidence.js';
import type { SourceReading, SourceTable } from '../reading/sources.js';
import { formatPeriod, mondayOf } from '../values/periods.js';
import { authorsOf } from './authors.js';
import { entriesOf, type Entry } from './extract.js';
import { laterRows, missingColumns, sheetGaps, undatedRows } from './gaps.js';
import { personOf } from './identity.js';
import { withJournals } from './journal-rows.js';
import { reconcile, unreadableIn } from './reconcile.js';
import { unlistedWords } from './unlisted.js';
import { accountForRest, requireSources } from './unrecognised.js';
import { whereIs } from './wording.js';

/** The rows that count at the given time, and all that is open about the rest. */
export function readSources(reading: SourceReading, vocabulary: Vocabulary, time: Time): Sources {
  requireSources(reading, vocabulary);
  const { period } = time;
  const near = time.asOf ?? (period === undefined ? reading.anchor : mondayOf(period));
  const read = vocabulary.sources.map((source) => {
    const all = entriesIn([...reading.tables, ...reading.journals], source, vocabulary, { near, period });
    const written = all.filter(({ table }) => reading.journals.includes(table));
    const entries = all.filter(({ table }) => !reading.journals.includes(table));
    requireOnePeriod(entries);
    const reconciled = reconcile(entries, source, period, vocabulary);
    const isDated = source.periodField !== undefined;
    const undated = entries.filter((entry) => isDated && entry.period === undefined && !entry.bare && !entry.heads);
    const own = reading.tables.filter((table) => table.source === source);
    const missing = missingColumns(own, reconciled.counted, isDated ? period : undefined);
    const journalled = withJournals(reconciled.rows, written, source, vocabulary, period);
    const { rows } = journalled;
    const doubts = [
      ...reconciled.doubts,
      ...undated.flatMap((entry) =>
        unreadableIn({ ...entry, period, row: { ...entry.row, key: entry.id ?? entry.name } }),
      ),
      ...undatedRows(undated, rows, source, period),
      ...laterRows(entries, rows, source, period),
      ...missing.doubts,
      ...journalled.doubts,
      ...unlistedWords(rows, source),
    ];
    const questions = [reconciled, missing, journalled].flatMap(({ questions = [] }) => questions);
    const used = [...reconciled.used, ...(journalled.used ?? [])];
    return { ...reconciled, ...journalled, source, entries, doubts, questions, used };
  });

  const rows = Object.fromEntries(read.map(({ source, rows }) => [source.name, rows]));
  const unchecked = [
    ...accountForRest(reading, vocabulary, rows, { period, asOf: near }),
    ...read.flatMap(({ unchecked }) => unchecked),
  ];
  const dated = read.filter(({ source }) => source.periodField !== undefined);
  if (period !== undefined && dated.length > 0)
    requirePeriod(
      dated.flatMap(({ entries }) => entries),
      period,
      reading,
    );
  const gaps = sheetGaps(reading, vocabulary.sources);
  return {
    rows,
    parents: Object.fromEntries(read.map(({ source, parents }) => [source.name, parents])),
    conflicts: read.flatMap(({ conflicts }) => conflicts),
    doubts: [...read, gaps].flatMap(({ doubts }) => doubts),
    questions: [...read, gaps].flatMap(({ questions = [] }) => questions),
    used: [...read, gaps].flatMap(({ used = [] }) => used),
    unchecked,
  };
}

function entriesIn(tables: readonly SourceTable[], source: Source, vocabulary: Vocabulary, time: Time): Entry[] {
  const lexicon = lexiconFor(vocabulary);
  const own = tables.filter((table) => table.source.name === source.name);
  const byTable = new Map(own.map((table) => [table, entriesOf(table, tables, lexicon, time)]));
  const entries = [...byTable.values()].flat();
  const authors = authorsOf(
    own,
    () => new Set(entries.map(personOf)),
    (table) => byTable.get(table)?.[0]?.period,
    lexicon,
  );
  if (authors.size > 0) for (const entry of entries) entry.author = authors.get(entry.table);
  return entries;
}

/** A history whose weeks were not understood would be read as one week, and nearly every cell would be called wrong. */
function requireOnePeriod(entries: readonly Entry[]): void {
  const assumed = entries.filter(({ assumed, bare, heads }) => assumed && !bare && !heads);
  const byItem = groupBy(assumed, ({ id, name, parent, table, row }) => {
    const people = table.source.fields.flatMap((field) => (field.type === 'person' ? row.values[field.name] : []));
    return [id, name, parent, ...people].join('\0');
  });
  const versions = (rows: readonly Entry[]): number => new Set(rows.map(({ row }) => JSON.stringify(row.values))).size;
  const repeated = [...byItem.values()].filter((rows) => rows.length >= 3 && versions(rows) >= 3);
  const [rows] = repeated;
  if (!rows || repeated.length < 3 || repeated.length * 2 <= byItem.size) return;
  const where = [...new Set(rows.map(({ table }) => whereIs(table)))].slice(0, 3).join(', ');
  const item = rows[0]?.id ?? rows[0]?.name ?? '';
  throw new Refusal(
    'period-not-recognised',
    {
      en: `The sources seem to hold several weeks (${item} has ${rows.length} rows in ${where}), but nothing that was understood says which row is of which week.`,
      ko: `원본에 여러 주차가 있는 것으로 보이지만(${where}에 ${item}의 행이 ${rows.length}개) 어느 행이 어느 주차인지 알 수 없습니다.`,
    },
    {
      en: 'Give the week as 2026-W35 or as a date, in a column or in the name of the sheet, the file or its folder.',
      ko: '열이나 시트·파일·폴더 이름에 주차를 2026-W35 또는 날짜로 적으세요.',
    },
    { do: 'inspect' },
  );
}

function requirePeriod(entries: readonly Entry[], period: number, { files }: SourceReading): void {
  if (entries.some((entry) => entry.period === period && !entry.bare)) return;
  const periods = [...new Set(entries.flatMap((entry) => entry.period ?? []))].sort((one, other) => one - other);
  const names = periods.filter((other) => other !== period).map((other) => formatPeriod(other));
  const listed = (names.length > 8 ? [...names.slice(0, 2), '…', ...names.slice(-5)] : names).join(', ');
  const where =
    files
      .slice(0, 3)
      .map(({ file }) => file)
      .join(', ') + (files.length > 3 ? ', …' : '');
  const week = formatPeriod(period);
  throw new Refusal(
    'no-rows-for-period',
    {
      en: `No source has a row for ${week}, the report's week. The sources (${where}) have ${listed ? `rows for ${listed}` : 'no rows at all'}.`,
      ko: `보고서의 주차인 ${week}의 행이 원본에 없습니다. 원본(${where})에는 ${listed ? `${listed}의 행만 있습니다` : '행이 하나도 없습니다'}.`,
    },
    {
      en: `Add the files for ${week} to the sources.`,
      ko: `${week}의 파일을 원본에 추가하세요.`,
    },
    { do: 'give-period' },
  );
}
