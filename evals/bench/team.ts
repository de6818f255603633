import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeDocx } from '../files/write-docx.js';
import { writeXlsx } from '../files/write-xlsx.js';
import type { Mistake } from '../manifest.js';
import { draftReport } from '../weekly/report.js';
import { concealed, copiedProgress, mistypedProgress } from '../weekly/scenarios.js';
import { draftSources } from '../weekly/sources.js';
import { teamIn, type Task } from '../weekly/team.js';
import { WORDING } from '../weekly/wording.js';

const WEEKS_OF_HISTORY = 12;
/** Beyond ten times the sample's people, it is their tasks that grow in number. */
const MOST_SQUADS = 10;

export interface WrittenTeam {
  readonly report: string;
  readonly sources: string;
  readonly tasks: number;
  readonly sourceRows: number;
  readonly mistakes: readonly Mistake[];
}

/** The sample team `times` over, and its report with one mistake for each of L1, L2 and L3. */
export async function writeTeam(times: number, folder: string): Promise<WrittenTeam> {
  const sample = teamIn('ko');
  const tasks = Array.from({ length: times }, (_, copy) =>
    sample.map((task, index) => copyOf(task, copy, copy * sample.length + index)),
  ).flat();
  const last = (id: string): Task => {
    const task = tasks[tasks.length - sample.length + sample.findIndex((each) => each.id === id)];
    if (!task) throw new Error(`The team has no ${id}`);
    return task;
  };
  const plantings = [
    mistypedProgress(last('L-04').id, ['all']),
    copiedProgress(last('L-18'), last('L-19')),
    concealed('delayed', [last('L-07').id]),
  ];
  const draft = draftReport(tasks, 'ko', {
    rows: plantings.flatMap(({ slips }) => slips.rows ?? []),
    conceal: plantings.find(({ slips }) => slips.conceal)?.slips.conceal,
  });
  const sheets = draftSources(tasks, WORDING.ko);

  const report = join(folder, 'report.docx');
  const sources = join(folder, 'sources');
  for (const [file, sheet] of sheets) {
    mkdirSync(dirname(join(sources, file)), { recursive: true });
    writeFileSync(join(sources, file), await writeXlsx([sheet]));
  }
  writeFileSync(report, await writeDocx(draft));
  const sourceRows = [...sheets.values()].reduce((sum, { rows }) => sum + rows.length, 0);
  const mistakes = plantings.flatMap(({ locate }) => locate(draft, sheets));
  return { report, sources, tasks: tasks.length, sourceRows, mistakes };
}

/** The first copy keeps its ids and names, since the report's sentences speak of them. */
function copyOf(task: Task, copy: number, index: number): Task {
  const squad = copy % MOST_SQUADS;
  return {
    ...task,
    id: `L-${String(index + 1).padStart(2, '0')}`,
    name: copy === 0 ? task.name : `제${copy}분관 ${task.name}`,
    owner: squad === 0 ? task.owner : `${task.owner}${squad}`,
    progress: withHistory(task.progress),
  };
}

function withHistory(progress: Task['progress']): Task['progress'] {
  const isNew = progress.length === 1;
  const oldest = progress.at(-1) ?? 0;
  const earlier = Array.from({ length: isNew ? 0 : WEEKS_OF_HISTORY + 1 - progress.length }, (_, week) =>
    Math.max(0, oldest - 5 * (week + 1)),
  );
  return [...progress, ...earlier];
}
