import type { Vocabulary } from '../../pack/model.js';
import { Refusal } from '../../refusal.js';
import { formatPeriod, mondayOf } from '../../values/periods.js';
import type { Sources, Time } from '../model.js';
import { entriesOf, type Entry } from './extract.js';
import { lexiconOf } from './lexicon.js';
import type { LocatedSources } from './model.js';
import { reconcile, unreadableIn } from './reconcile.js';
import { accountForRest, requireSources } from './unrecognised.js';

/** Reads the located tables into the rows that count at the given time. */
export function readSources(located: LocatedSources, vocabulary: Vocabulary, time: Time): Sources {
  requireSources(located, vocabulary);
  const lexicon = lexiconOf(vocabulary);
  const near = time.asOf ?? (time.period === undefined ? located.anchor : mondayOf(time.period));
  const read = vocabulary.sources.map((source) => {
    const entries = located.tables
      .filter((table) => table.source.name === source.name)
      .flatMap((table) => entriesOf(table, located.tables, lexicon, { near, period: time.period }));
    const undated = entries.filter(
      ({ period, bare }) => source.periodField !== undefined && period === undefined && !bare,
    );
    return { source, entries, undated, ...reconcile(entries, source, time.period) };
  });

  const rows = Object.fromEntries(read.map(({ source, rows }) => [source.name, rows]));
  const unchecked = accountForRest(located, vocabulary, rows, { period: time.period, asOf: near });
  const dated = read.filter(({ source }) => source.periodField !== undefined).flatMap(({ entries }) => entries);
  if (time.period !== undefined && vocabulary.sources.some(({ periodField }) => periodField !== undefined))
    requirePeriod(dated, time.period, located);
  return {
    rows,
    conflicts: read.flatMap(({ conflicts }) => conflicts),
    doubts: read.flatMap(({ doubts, undated }) => [
      ...doubts,
      ...undated.flatMap((entry) =>
        unreadableIn({ ...entry, period: time.period, row: { ...entry.row, key: entry.id ?? entry.name } }),
      ),
    ]),
    unchecked,
  };
}

function requirePeriod(entries: readonly Entry[], period: number, { files }: LocatedSources): void {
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
      en: `Add the files for ${week} to the sources. If the report is about another week, say which with --period.`,
      ko: `${week}의 파일을 원본에 추가하세요. 다른 주의 보고서라면 --period로 주차를 지정하세요.`,
    },
  );
}
