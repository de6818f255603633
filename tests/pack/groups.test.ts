import { expect, it } from 'vitest';
import { check, serious, weeklyWith } from '../check.js';

const TRACKER = `ID,Task,Owner,Progress,Squad,Level
  T-1,Gate sensors,Ann,40%,Docks,1
  T-2,Cold alerts,Bob,10%,Docks,1
  T-3,Yard lighting,Ann,20%,Yard,2`;
const COLUMNS =
  'sources: { entries: { fields: { squad: { type: category, en: [Squad] }, level: { type: number, en: [Level] } } } }\n';

it.each(['owner', 'status', 'progress', 'week', 'due', 'file'])(
  'a pack that groups by %s loads, and changes no finding',
  async (field) => {
    const report = '| ID | Owner | Progress |\n| T-1 | Ann | 45% |\nBob has finished Cold alerts.';
    const pack = weeklyWith(`facts: { groups: { onePer: entries.${field} } }`);
    expect(serious(await check(report, TRACKER, { pack }))).toEqual(serious(await check(report, TRACKER)));
  },
);

it('a group by a number has its members', async () => {
  const pack = weeklyWith(`${COLUMNS}facts: { levels: { onePer: entries.level } }
rules: { crowded: { layer: L3, why: x, each: levels, require: $count(tasks) < 2, message: x } }`);
  expect(serious(await check('| ID | Progress |\n| T-1 | 40% |', TRACKER, { pack }))).toEqual(['error crowded 1']);
});

it.each(['tasks.owner', 'owner'])('onePer: %s is told the source to name', (written) => {
  expect(() => weeklyWith(`facts: { people: { onePer: ${written} } }`)).toThrow('Did you mean "entries.owner"?');
});

it.each([
  ['By owner', ['error wrong-figure everyones']],
  ['Workload', ['error wrong-figure everyones']],
  ['Docks', []],
  ['Night team', []],
])('the total of a table of groups under "%s" gives %j', async (heading, findings) => {
  const pack = weeklyWith(`${COLUMNS}facts:
  people: { onePer: entries.owner, fields: { load: { is: $count(tasks), en: [Load] } } }
  team: { fields: { everyones: { is: $count(tasks), under: people.load } } }`);
  const result = await check(`# ${heading}\n| Owner | Load |\n| Bob | 1 |\n| Total | 1 |`, TRACKER, { pack });
  expect(serious(result)).toEqual(findings);
  expect(JSON.stringify(result.unchecked)).not.toContain('unknown-task');
});
