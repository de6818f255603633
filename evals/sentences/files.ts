import type { Example, ExamplePart } from '../../src/pack/spec.js';
import type { Language, Listing, Setting } from './corpus.js';
import type { Task } from './tasks.js';

const listings: readonly Listing[] = ['delayed', 'regressed', 'stalled', 'completed'];

const wording = {
  en: {
    sourceHeader: 'Week,Task ID,Task,Owner,Start date,Due date,Progress,Completed on,Issues / risks',
    tableHeader: ['Task ID', 'Task', 'Owner', 'Due date', 'Progress'],
    delayed: 'Delayed tasks',
    regressed: 'Regressed tasks',
    stalled: 'Stalled tasks',
    completed: 'Completed this week',
    comments: 'Comments',
  },
  ko: {
    sourceHeader: '주차,과제ID,과제명,담당자,계획시작일,계획완료일,금주진척률,실제완료일,이슈리스크',
    tableHeader: ['과제ID', '과제명', '담당자', '계획완료일', '금주진척률'],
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

/** A report whose tables are right and complete, so that only its sentences can be wrong. */
export function reportOf(tasks: readonly Task[], language: Language): Example {
  const words = wording[language];
  const rowOf = ({ id, name, owner, situation }: Task): ExamplePart['row'] => {
    const cells = [id, name, owner, situation.due, percent(situation.progress.at(-1))];
    return Object.fromEntries(words.tableHeader.map((header, index) => [header, cells[index] ?? '']));
  };
  const rows = listings.flatMap((listing) =>
    tasks
      .filter(({ situation }) => situation.listed === listing)
      .map((task) => ({ section: words[listing], row: rowOf(task) })),
  );
  return { and: [...rows, ...tasks.map(({ text }) => ({ section: words.comments, sentence: text }))] };
}
