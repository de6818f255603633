import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../../src/pack/load/load.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { check, folderWith, serious } from '../check.js';

const recipes = readFileSync('docs/cookbook.md', 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((text) => ({
    title: text.split('\n')[0],
    yaml: /```yaml\n([^]*?)```/.exec(text)[1],
    quoted: /^> (.*)$/m.exec(text)[1],
  }));

/** Three tasks in which the built-in rules find nothing, with further columns. */
function tracker(columns: Record<string, unknown[]>) {
  const all = {
    ID: ['T-1', 'T-2', 'T-3'],
    Task: ['Gate sensors', 'Cold alerts', 'Yard lighting'],
    Progress: ['40%', '10%', '20%'],
    ...columns,
  };
  return [Object.keys(all), ...[0, 1, 2].map((row) => Object.values(all).map((cells) => cells[row]))].join('\n');
}

const ROWS = { 'T-1': '| T-1 | 40% |', 'T-2': '| T-2 | 10% |', 'T-3': '| T-3 | 20% |' };
const section = (heading, ...ids) => [`# ${heading}`, '| ID | Progress |', ...ids.map((id) => ROWS[id])].join('\n');
const ALL = section('All tasks', 'T-1', 'T-2', 'T-3');
const withSection = (heading, ...ids) => `${ALL}\n${section(heading, ...ids)}`;
const byWorkstream = (docks, total) =>
  `${ALL}\n# By workstream\n| Workstream | Tasks | Hours |\n| Docks | ${docks} |\n| Yard | 1 | 5 |\n| Total | ${total} |`;

const BUDGETS = tracker({ Budget: [1000, 2000, 300], Spent: [950, 1800, 100] });
const HOURS = tracker({ Workstream: ['Docks', 'Docks', 'Yard'], Hours: [8, 12, 5] });
const Due = ['2026-08-20', '2026-08-25', '2026-10-01'];
const TWO_LATE = withSection('Delayed', 'T-1', 'T-2');
const MOVED = `Week,ID,Owner,Progress
  2026-W34,T-1,Ann,30%
  2026-W34,T-2,Ann,5%
  2026-W35,T-1,Bob,40%
  2026-W35,T-2,Ann,10%
  2026-W35,T-3,Ann,20%`;
const PRIORITIES = tracker({ Priority: ['HIGH', 'Low', 'Low'] });
const used = (share) => `| ID | Budget used |\n| T-1 | ${share} |\n| T-2 | 90% |\n| T-3 | 33% |`;
const summary = (hours) => `# Summary\n| Item | Value |\n| Hours worked | ${hours} |\n${ALL}`;

/** A report, its sources and all its errors and warnings. The first gives the page's finding, and the last none. */
const CASES: Record<string, [string, string, ...string[]][]> = {
  'A task with no owner': [
    [ALL, tracker({ Owner: ['Ann', 'Bob', ''] }), 'warning no-owner T-3'],
    [ALL, tracker({ Owner: ['Ann', 'Bob', 'Cy'] })],
  ],
  'Budget over 90% must be disclosed': [
    [ALL, BUDGETS, 'error left-out T-1 nearBudget'],
    [withSection('Budget alerts', 'T-1', 'T-2'), BUDGETS, 'error wrongly-listed T-2 nearBudget'],
    [withSection('Budget alerts', 'T-1'), BUDGETS],
  ],
  'Totals for each workstream, with their total row': [
    [byWorkstream('2 | 25', '3 | 25'), HOURS, 'error value-not-in-sources Docks hours'],
    [byWorkstream('2 | 25', '3 | 30'), HOURS, 'error value-not-in-sources Docks hours'],
    [byWorkstream('2 | 20', '3 | 52'), HOURS, 'error wrong-figure allHours'],
    [byWorkstream('2 | 20', '4 | 25'), HOURS, 'error wrong-figure allCounts'],
    [byWorkstream('2 | 20', '3 | 25'), HOURS],
  ],
  'An owner with too many late tasks': [
    [TWO_LATE, tracker({ Due, Owner: ['Ann', 'Ann', 'Bob'] }), 'warning overloaded-owner Ann'],
    [TWO_LATE, tracker({ Due, Owner: ['Ann', 'Bob', 'Ann'] })],
  ],
  'A late task must give a reason': [
    [TWO_LATE, tracker({ Due, Issues: ['', 'No parts', ''] }), 'warning late-without-reason T-1'],
    [TWO_LATE, tracker({ Due, Issues: ['No cable', 'No parts', ''] })],
  ],
  'A task that was reassigned must be disclosed': [
    [ALL, MOVED, 'error left-out T-1 reassigned'],
    [withSection('Reassigned', 'T-1'), MOVED],
  ],
  'A high-priority task must be in the report': [
    [section('Highlights', 'T-2', 'T-3'), PRIORITIES, 'error priority-left-out T-1'],
    [section('Highlights', 'T-1', 'T-2'), PRIORITIES],
  ],
  'The list of delays puts the longest first': [
    [withSection('Delayed', 'T-2', 'T-1'), tracker({ Due }), 'warning longest-delay-first T-1 delayed'],
    [TWO_LATE, tracker({ Due })],
  ],
  'A column that the report works out': [
    [used('59%'), BUDGETS, 'error value-not-in-sources T-1 budgetUsed'],
    [used('95%'), BUDGETS],
  ],
  'A figure in the summary': [
    [summary(52), HOURS, 'error wrong-figure hoursWorked'],
    [summary(25), HOURS],
  ],
};

const HEAD = { 'pack.yaml': 'version: 1\nextends: weekly\n' };

describe.each(recipes)('$title', ({ title, yaml, quoted }) => {
  it('takes at most 15 lines, and passes its examples', async () => {
    expect(yaml.trimEnd().split('\n').length).toBeLessThanOrEqual(15);
    expect((await checkPack(folderWith({ ...HEAD, 'recipe.yaml': yaml }))).failed).toEqual([]);
  });

  it('gives the finding that the page quotes, and none where all is well', async () => {
    const pack = loadPack(folderWith({ ...HEAD, 'recipe.yaml': yaml }));
    const results = [];
    for (const [report, sources] of CASES[title]) results.push(await check(report, sources, { pack }));
    expect(results.map(serious)).toEqual(CASES[title].map(([, , ...findings]) => findings));
    expect(results[0].findings[0].message).toBe(quoted);
  });
});

it('all the recipes work in one pack', async () => {
  const files = Object.fromEntries(recipes.map(({ yaml }, index) => [`recipe-${index}.yaml`, yaml]));
  expect((await checkPack(folderWith({ ...HEAD, ...files }))).failed).toEqual([]);
});
