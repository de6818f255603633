import { basename } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { allBlocksIn } from '../formats/blocks.js';
import type { Table } from '../formats/content.js';
import { catalogueOf } from '../items/catalogue.js';
import { gridOfRows } from '../layout/grid.js';
import type { Pack } from '../pack/program.js';
import type { Claim, Claims, ReportFile, SourceFile, SourceRow, Sources, Time } from '../reading/evidence.js';
import { knowledgeOf } from '../report/reader.js';
import { readingOf } from '../report/report.js';
import { locateSources } from '../sources/locate.js';
import { readSources } from '../sources/rows.js';
import { formatPeriod } from '../values/periods.js';
import type { Ground, Grounds } from './analyse.js';
import { weekBefore } from './claims.js';
import { settleTime } from './time.js';

/** Where there are no sources, a report's own task table stands in for them, and last week's table for last week. */

const STANDS_IN = {
  en: 'No source was seen. The rest of the report was held against this table, and the table against nothing.',
  ko: '원본을 보지 못했습니다. 보고서의 나머지를 이 표와 대조했고, 이 표의 값은 대조하지 못했습니다.',
};

export function groundsInReport(pack: Pack): Grounds {
  return (report, options, previous): Ground => {
    const candidates = report ? taskTablesIn(report, pack) : [];
    if (!report || candidates.length === 0) throw noTable(report);
    // Its name may be all that says which week it is about.
    const named = locateSources([asSource(candidates, basename(report.file))], pack);
    const { period = 0, periodFrom, asOf, asOfFrom, otherDays } = settleTime(options, report, named, pack);
    const time = {
      period,
      periodFrom: periodFrom === 'option' ? periodFrom : 'report',
      asOf,
      asOfFrom,
      otherDays,
    } as const;
    const own = mainOf(candidates, report, pack, time);
    if (own.length === 0) throw noTable(report);
    const earlier = previous ? mainOf(taskTablesIn(previous, pack), previous, pack, weekBefore(time)) : [];
    const files = [asSource(own, formatPeriod(period)), asSource(earlier, formatPeriod(period - 1))];
    const sources = standingIn(readSources(locateSources(files, pack), pack, time), own);
    return { time, sources, catalogue: catalogueOf(sources, pack), ownTables: own.map(({ number }) => number) };
  };
}

/** A cell that stands in for its own source cannot be checked. One that is worked out from others, such as days late, can. */
export function withoutOwnCells(claims: Claims, { ownTables, catalogue }: Ground): Claims {
  if (!ownTables) return claims;
  const isOwn = ({ of, field, place }: Claim): boolean =>
    ownTables.includes(place.table ?? 0) &&
    (catalogue.get(of)?.source?.fields.some(({ name }) => name === field) ?? false);
  const skipped = claims.cells
    .filter(isOwn)
    .map(({ place: { table = 0, row = 0, column = 0 } }) => ({ table, row, column }));
  return {
    ...claims,
    cells: claims.cells.filter((cell) => !isOwn(cell)),
    skippedCells: [...claims.skippedCells, ...skipped],
  };
}

function asSource(tables: readonly Table[], file: string): SourceFile {
  return { file, folders: [], workbook: { sheets: [gridOfRows(tables.flatMap(({ rows }) => rows)).sheet] } };
}

/** Those that would be read as a tracker, were they a spreadsheet. */
function taskTablesIn({ document }: ReportFile, pack: Pack): Table[] {
  const tables = allBlocksIn(document.blocks).filter((block) => block.kind === 'table');
  return tables.filter((table) =>
    locateSources([asSource([table], '')], pack).tables.some(({ rows }) => rows.length > 0),
  );
}

/** The table that has most items as they stand now, with those that go on with other items under the same header. */
function mainOf(tables: readonly Table[], { document }: ReportFile, pack: Pack, time: Time): Table[] {
  if (tables.length === 0) return [];
  const all = locateSources(
    tables.map((table) => asSource([table], '')),
    pack,
  );
  const catalogue = catalogueOf(readSources(all, pack, time), pack);
  const { entries } = readingOf(document, knowledgeOf(pack, catalogue), time);
  const isCounted = (field: string): boolean => pack.figures.some(({ counts }) => counts === field);
  const lists = tables.flatMap((table) => {
    const parts = entries
      .filter((entry) => entry.is === 'part')
      .filter((part) => part.table === table.number && part.list?.otherTime === false);
    const keys = new Set(parts.flatMap(({ rows }) => rows.flatMap(({ items = [] }) => items.map(({ key }) => key))));
    const header = parts[0]?.columns.map((column) => column.header).join('\n');
    const isByState = parts.some(({ list }) => list?.sections.some(({ field }) => isCounted(field)));
    return keys.size > 0 ? { table, keys, header, isByState } : [];
  });
  const [main, ...others] = lists.sort(
    (a, b) => b.keys.size - a.keys.size || Number(a.isByState) - Number(b.isByState),
  );
  if (!main) return [];
  const goesOn = ({ header, isByState, keys }: typeof main): boolean =>
    header === main.header && isByState === main.isByState && ![...keys].some((key) => main.keys.has(key));
  return [main, ...others.filter(goesOn)].map(({ table }) => table).sort((a, b) => a.number - b.number);
}

/** What is open about the table is said once, by the reader of the report. */
function standingIn({ rows, parents = {} }: Sources, own: readonly Table[]): Sources {
  const marked = (bySource: Sources['rows']): Sources['rows'] =>
    Object.fromEntries(Object.entries(bySource).map(([name, some]) => [name, some.map(fromReport)]));
  return {
    rows: marked(rows),
    parents: marked(parents),
    conflicts: [],
    doubts: [{ kind: 'noSources', report: { table: own[0]?.number } }],
    unchecked: own.map(({ number }) => ({ table: number, reason: STANDS_IN })),
  };
}

const fromReport = (row: SourceRow): SourceRow => ({ ...row, values: { ...row.values, fromReport: true } });

function noTable(report: ReportFile | undefined): Refusal {
  const file = report?.file ?? '';
  return new Refusal(
    'no-sources',
    {
      en: `No sources were given or found, and ${file} has no task table of its own to hold it against.`,
      ko: `원본이 없고, ${file}에도 대신 대조할 과제 표가 없습니다.`,
    },
    { do: 'give-sources' },
  );
}
