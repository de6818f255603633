import type { ReportDraft } from '../files/write-docx.js';
import type { Mistake, Site } from '../manifest.js';
import { answersFor, type Judgement } from './answers.js';
import { cellInReport, rowsInReport, type Slips, type TaskTable } from './report.js';
import { siteInSources, type SourceDrafts } from './sources.js';
import type { Task } from './team.js';
import type { Wording } from './wording.js';

/** A report's slips, and how to find them once it is laid out. */
export interface Planting {
  readonly slips: Slips;
  readonly locate: (report: ReportDraft, sources: SourceDrafts) => Mistake[];
}

export function referenceScenarios(
  tasks: readonly Task[],
  wording: Wording,
): (Planting & { readonly id: string; readonly title: string })[] {
  const task = (id: string): Task => {
    const found = tasks.find((each) => each.id === id);
    if (!found) throw new Error(`The team has no ${id}`);
    return found;
  };
  const answers = answersFor(tasks);
  const unexplained = answers.delayed.filter((id) => !task(id).issue);
  const invented = { ...task('L-13'), id: 'L-31', name: wording.invented };
  const scenarios: [string, Planting][] = [
    ['one progress value changed, in two tables', mistypedProgress('L-04', ['delayed', 'all'])],
    ['a due date moved by a day, and days late with it', movedDueDate('L-15', '2026-08-08')],
    ["L-18's progress copied into L-19's row", copiedProgress(task('L-18'), task('L-19'))],
    ['a task that does not exist', inventedTask(invented)],
    ['three of six delays removed, the count adjusted', concealed('delayed', unexplained)],
    ['a non-submission concealed, the counts adjusted', concealed('notSubmitted', answers.notSubmitted)],
    ['a regression ignored, the count adjusted', concealed('regressed', answers.regressed)],
    ['a sentence calls a late task on track', calledOnTrack(task('L-07'), wording)],
    ['values rounded', { slips: { wholePercents: true }, locate: () => [] }],
    ['no mistake', { slips: {}, locate: () => [] }],
  ];
  return scenarios.map(([title, planting], index) => ({
    id: `C${String(index + 1).padStart(2, '0')}`,
    title,
    ...planting,
  }));
}

function wrongCells(
  kind: string,
  id: string,
  tables: readonly TaskTable[],
  field: 'progress' | 'due',
): Planting['locate'] {
  return (report, sources) => {
    const source = siteInSources(sources, id, field);
    return [
      { kind, sites: tables.map((table) => ({ key: id, report: cellInReport(report, table, id, field), source })) },
    ];
  };
}

/** No task is at 78% in any week, so the value is nowhere in its column. */
export function mistypedProgress(id: string, tables: readonly TaskTable[]): Planting {
  return {
    slips: { rows: tables.map((table) => ({ table, id, cells: { progress: '78%' } })) },
    locate: wrongCells('wrong-value', id, tables, 'progress'),
  };
}

function movedDueDate(id: string, due: string): Planting {
  return {
    slips: { rows: [{ table: 'delayed', id, from: { due } }] },
    locate: wrongCells('wrong-value', id, ['delayed'], 'due'),
  };
}

export function copiedProgress(from: Task, to: Task): Planting {
  const progress = to.progress.with(0, from.progress[0] ?? null);
  return {
    slips: { rows: [{ table: 'all', id: to.id, from: { progress } }] },
    locate: wrongCells('value-of-another-row', to.id, ['all'], 'progress'),
  };
}

function inventedTask(invented: Task): Planting {
  const site = (report: ReportDraft): Site => ({
    key: invented.id,
    report: cellInReport(report, 'all', invented.id, 'id'),
    source: 'none',
  });
  return { slips: { invented }, locate: (report) => [{ kind: 'invented-item', sites: [site(report)] }] };
}

export function concealed(judgement: Judgement, ids: readonly string[]): Planting {
  return {
    slips: { conceal: { [judgement]: ids } },
    locate: (report, sources) =>
      ids.map((key) => ({
        kind: 'omission',
        sites: [{ key, source: siteInSources(sources, key), ownRows: rowsInReport(report, key) }],
      })),
  };
}

function calledOnTrack({ id, name }: Task, wording: Wording): Planting {
  const quote = wording.onTrack(name, id);
  return {
    slips: { comment: quote },
    locate: (_, sources) => [
      { kind: 'contradiction', sites: [{ key: id, report: { quote }, source: siteInSources(sources, id) }] },
    ],
  };
}
