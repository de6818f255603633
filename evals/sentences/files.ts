import { Document, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Language, Listing, Setting } from './corpus.js';
import type { Task } from './tasks.js';

const listings: readonly Listing[] = ['delayed', 'regressed', 'stalled', 'completed'];

const wording = {
  en: {
    sourceHeader: 'Week,Task ID,Task,Owner,Start date,Due date,Progress,Completed on,Issues / risks',
    tableHeader: ['Task ID', 'Task', 'Owner', 'Due date', 'Progress'],
    title: 'Weekly Status Report',
    time: (week: string, asOf: string): string => `Week ${week}, as of ${asOf}`,
    delayed: 'Delayed tasks',
    regressed: 'Regressed tasks',
    stalled: 'Stalled tasks',
    completed: 'Completed this week',
    comments: 'Comments',
  },
  ko: {
    sourceHeader: '주차,과제ID,과제명,담당자,계획시작일,계획완료일,금주진척률,실제완료일,이슈리스크',
    tableHeader: ['과제ID', '과제명', '담당자', '계획완료일', '금주진척률'],
    title: '주간 업무 보고',
    time: (week: string, asOf: string): string => `보고 주차: ${week}, 기준일: ${asOf}`,
    delayed: '지연 과제',
    regressed: '진척률 역행 과제',
    stalled: '정체 과제',
    completed: '금주 완료 과제',
    comments: '종합 의견',
  },
} as const;

function percent(value: number | undefined): string {
  return value === undefined ? '' : `${String(value)}%`;
}

/** A CSV log with one row for each task and week. */
export function sourceOf(tasks: readonly Task[], language: Language, { weeks }: Setting): string {
  const rows = weeks.flatMap((week, index) =>
    tasks.map(({ id, name, owner, situation: { start, due, progress, completed, issue } }) => {
      const news = index === weeks.length - 1 ? [completed ?? '', issue?.[language] ?? ''] : ['', ''];
      return [week, id, name, owner, start, due, percent(progress[index]), ...news]
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(',');
    }),
  );
  return [wording[language].sourceHeader, ...rows, ''].join('\n');
}

function heading(text: string): Paragraph {
  return new Paragraph({ text, heading: HeadingLevel.HEADING_1 });
}

function row(cells: readonly string[]): TableRow {
  return new TableRow({ children: cells.map((text) => new TableCell({ children: [new Paragraph(text)] })) });
}

function table(tasks: readonly Task[], language: Language): Table {
  const rows = tasks.map(({ id, name, owner, situation }) =>
    row([id, name, owner, situation.due, percent(situation.progress.at(-1))]),
  );
  return new Table({ rows: [row(wording[language].tableHeader), ...rows] });
}

/** A report whose tables are right and complete, so that only its sentences can be wrong. */
export function reportOf(tasks: readonly Task[], language: Language, { weeks, asOf }: Setting): Promise<Buffer> {
  const words = wording[language];
  const children = [
    new Paragraph({ text: words.title, heading: HeadingLevel.TITLE }),
    new Paragraph(words.time(weeks.at(-1) ?? '', asOf)),
    ...listings.flatMap((listing) => {
      const listed = tasks.filter((task) => task.situation.listed === listing);
      return [heading(words[listing]), table(listed, language)];
    }),
    heading(words.comments),
    ...tasks.map((task) => new Paragraph(task.text)),
  ];
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
