import type { ReportPlace } from '../../src/base/result.js';
import type { ReportDraft, SectionDraft, TableColumn, TableDraft } from '../files/write-docx.js';
import type { ReportRow } from '../manifest.js';
import { answersFor, JUDGEMENTS, type Answers, type Judgement } from './answers.js';
import { AS_OF, progressOf, type Language, type Task } from './team.js';
import { WORDING, type Wording } from './wording.js';

const LAYOUT = {
  id: { width: 950 },
  name: { width: 3200, align: 'left' },
  owner: { width: 1350 },
  start: { width: 1300 },
  due: { width: 1300 },
  doneOn: { width: 1400 },
  previous: { width: 1200 },
  progress: { width: 1200 },
  change: { width: 1050 },
  daysLate: { width: 1100 },
  status: { width: 1200 },
  issue: { width: 5700, align: 'left' },
  history: { width: 2400 },
  remark: { width: 2050, align: 'left' },
} as const satisfies Record<string, Omit<TableColumn, 'header'>>;

export type Column = keyof typeof LAYOUT;
export type TaskTable = Judgement | 'all';

const TABLES: readonly (readonly [TaskTable, readonly Column[]])[] = [
  ['delayed', ['id', 'name', 'owner', 'due', 'daysLate', 'progress', 'issue']],
  ['regressed', ['id', 'name', 'owner', 'previous', 'progress', 'change', 'history']],
  ['stalled', ['id', 'name', 'owner', 'due', 'progress', 'issue']],
  ['notSubmitted', ['id', 'name', 'owner', 'due', 'previous']],
  ['completed', ['id', 'name', 'owner', 'due', 'doneOn']],
  ['all', ['id', 'name', 'owner', 'start', 'due', 'previous', 'progress', 'change', 'status', 'remark']],
];

/** How a report departs from the truth. With none of these it is the clean one. */
export interface Slips {
  /** Tasks left out of a judgement. The counts and the status labels are adjusted to match. */
  readonly conceal?: Partial<Answers>;
  /** A row written from wrong data, so that its derived cells follow, and cells that are simply mistyped. */
  readonly rows?: readonly {
    readonly table: TaskTable;
    readonly id: string;
    readonly from?: Partial<Task>;
    readonly cells?: Partial<Record<Column, string>>;
  }[];
  /** Added to the table of all tasks. */
  readonly invented?: Task;
  readonly comment?: string;
  readonly wholePercents?: boolean;
}

export function draftReport(tasks: readonly Task[], language: Language, slips: Slips = {}): ReportDraft {
  const wording = WORDING[language];
  const told = { ...answersFor(tasks) };
  for (const name of JUDGEMENTS) told[name] = told[name].filter((id) => !slips.conceal?.[name]?.includes(id));
  const current = tasks.filter((task) => progressOf(task) !== undefined);
  const percent = (value: number): string => `${slips.wholePercents ? Math.round(value) : Number(value.toFixed(1))}%`;

  const taskSections = TABLES.flatMap(([table, columns]): SectionDraft[] => {
    const listed =
      table === 'all' ? current.concat(slips.invented ?? []) : tasks.filter(({ id }) => told[table].includes(id));
    const rows = listed.map((task) => {
      const slip = slips.rows?.find((row) => row.table === table && row.id === task.id);
      const cells = { ...cellsOf({ ...task, ...slip?.from }, told, wording, percent), ...slip?.cells };
      return columns.map((column) => cells[column]);
    });
    const headed = columns.map((column) => ({ header: wording.columns[column], ...LAYOUT[column] }));
    return rows.length > 0 ? [{ heading: wording.headings[table], table: { columns: headed, rows } }] : [];
  });

  const total = current.length + told.notSubmitted.length;
  const average = current.reduce((sum, task) => sum + (progressOf(task) ?? 0), 0) / current.length;
  const sections: SectionDraft[] = [
    {
      heading: wording.headings.summary,
      paragraphs: [wording.overview(total, told.delayed.length)],
      table: summary(total, percent(average), told, wording),
    },
    ...taskSections,
    { heading: wording.headings.comments, paragraphs: wording.comments.concat(slips.comment ?? []) },
    { heading: wording.headings.plans, bullets: wording.plans },
  ];
  const { pageHeader, title, subtitles } = wording;
  const numbered = sections.map((section, index) => ({ ...section, heading: `${index + 1}. ${section.heading}` }));
  return { language, pageHeader, title, subtitles, sections: numbered };
}

function summary(total: number, average: string, told: Answers, { columns, figures, count }: Wording): TableDraft {
  const counted = ['completed', 'delayed', 'regressed', 'stalled', 'notSubmitted'] as const;
  return {
    columns: [
      { header: columns.item, width: 2750, align: 'left' },
      { header: columns.value, width: 1400 },
    ],
    rows: [
      [figures.total, count(total)],
      ...counted.map((name) => [figures[name], count(told[name].length)]),
      [figures.average, average],
    ],
  };
}

function cellsOf(
  task: Task,
  told: Answers,
  wording: Wording,
  percent: (value: number) => string,
): Record<Column, string> {
  const now = progressOf(task);
  const last = progressOf(task, 1);
  const trouble = (['delayed', 'regressed', 'stalled'] as const).find((name) => told[name].includes(task.id));
  return {
    id: task.id,
    name: task.name,
    owner: task.owner,
    start: task.start,
    due: task.due,
    doneOn: task.doneOn ?? '-',
    previous: last === undefined ? '-' : percent(last),
    progress: now === undefined ? '-' : percent(now),
    change: now === undefined || last === undefined ? '-' : `${now > last ? '+' : ''}${percent(now - last)}p`,
    daysLate: wording.days((Date.parse(AS_OF) - Date.parse(task.due)) / 86_400_000),
    status: wording.labels[trouble ?? (now === 100 ? 'done' : 'open')],
    issue: task.issue ?? '-',
    history: task.doneOn ? wording.doneBefore(task.doneOn) : '-',
    remark: task.remark ?? '',
  };
}

export function cellInReport(report: ReportDraft, table: TaskTable, id: string, column: Column): ReportPlace {
  const { headings, columns } = WORDING[report.language === 'ko' ? 'ko' : 'en'];
  const sections = report.sections.filter((section) => section.table);
  const index = sections.findIndex(({ heading }) => heading.endsWith(`. ${headings[table]}`));
  const draft = sections[index]?.table;
  const row = draft?.rows.findIndex(([first]) => first === id) ?? -1;
  const at = draft?.columns.findIndex(({ header }) => header === columns[column]) ?? -1;
  const quote = draft?.rows[row]?.[at];
  if (quote === undefined) throw new Error(`The table "${table}" has no ${column} for ${id}`);
  return { table: index + 1, row: row + 2, column: at + 1, quote };
}

export function rowsInReport(report: ReportDraft, id: string): ReportRow[] {
  return report.sections
    .flatMap(({ table }) => table ?? [])
    .flatMap(({ rows }, table) =>
      rows.flatMap(([first], row) => (first === id ? [{ table: table + 1, row: row + 2 }] : [])),
    );
}
