import { addressIn, rowNumberIn, type CellValue, type SheetDraft } from '../files/write-xlsx.js';
import type { SourceSite } from '../manifest.js';
import { progressOf, WEEK, type Task } from './team.js';
import type { Wording } from './wording.js';

const DATE = 'yyyy-mm-dd';
const COLUMNS = [
  { field: 'week', width: 11 },
  { field: 'id', width: 9 },
  { field: 'name', width: 30 },
  { field: 'owner', width: 13 },
  { field: 'start', width: 13, format: DATE },
  { field: 'due', width: 13, format: DATE },
  { field: 'progress', width: 12, format: '0.0%' },
  { field: 'doneOn', width: 14, format: DATE },
  { field: 'work', width: 26 },
  { field: 'issue', width: 42 },
] as const;

export type SourceField = (typeof COLUMNS)[number]['field'];

/** Each file's only sheet, by its path in the sources folder: the master of earlier weeks, then the submissions. */
export type SourceDrafts = ReadonlyMap<string, SheetDraft>;

export function draftSources(tasks: readonly Task[], wording: Wording): SourceDrafts {
  const { master, log, submissions, sheet } = wording.files;
  const columns = COLUMNS.map((column) => ({ ...column, header: wording.columns[column.field] }));
  const weeks = Math.max(...tasks.map(({ progress }) => progress.length));
  const earlier = Array.from({ length: weeks - 1 }, (_, index) => rowsOf(tasks, weeks - 1 - index)).flat();
  const drafts = new Map([[master, { name: log, columns, rows: earlier }]]);
  for (const owner of new Set(tasks.map((task) => task.owner))) {
    const own = tasks.filter((task) => task.owner === owner);
    const rows = rowsOf(own, 0);
    if (rows.length > 0) drafts.set(`${submissions}/${owner}.xlsx`, { name: sheet, columns, rows });
  }
  return drafts;
}

function rowsOf(tasks: readonly Task[], weeksAgo: number): CellValue[][] {
  return tasks.flatMap((task) => {
    const progress = progressOf(task, weeksAgo);
    if (progress === undefined) return [];
    const values: Record<SourceField, CellValue> = {
      week: `2026-W${WEEK - weeksAgo}`,
      id: task.id,
      name: task.name,
      owner: task.owner,
      start: new Date(task.start),
      due: new Date(task.due),
      progress: Math.round(progress * 10) / 1000,
      doneOn: progress === 100 && task.doneOn ? new Date(task.doneOn) : undefined,
      work: task.work,
      issue: weeksAgo === 0 ? task.issue : undefined,
    };
    return [COLUMNS.map(({ field }) => values[field])];
  });
}

/** A task's latest row, or one cell of it. */
export function siteInSources(drafts: SourceDrafts, id: string, field?: SourceField): SourceSite {
  const columnOf = (name: SourceField): number => COLUMNS.findIndex((column) => column.field === name);
  for (const [file, sheet] of [...drafts].reverse()) {
    const row = sheet.rows.findLastIndex((values) => values[columnOf('id')] === id);
    if (row < 0) continue;
    const place = field ? { cell: addressIn(sheet, row, columnOf(field)) } : { row: rowNumberIn(sheet, row) };
    return { file, sheet: sheet.name, ...place };
  }
  throw new Error(`${id} is in no source`);
}
