import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../../src/pack/load/load.js';
import { PackRefusal } from '../../src/pack/problems.js';
import { folderWith } from '../check.js';

const HEAD = 'version: 1\nextends: weekly\n';
const EXAMPLES = '{ fires: [{ row: { ID: T-late } }], quiet: [{ row: { ID: T-fine } }] }';

function rule(changes = {}, id = 'mine') {
  const keys = {
    layer: 'L2',
    why: 'Because.',
    each: 'tasks',
    require: 'progress > 0',
    message: 'Look.',
    examples: EXAMPLES,
  };
  const lines = Object.entries({ ...keys, ...changes }).filter(([, value]) => value !== undefined);
  return `  ${id}:\n${lines.map(([key, value]) => `    ${key}: ${value}\n`).join('')}`;
}
const withRule = (changes) => `${HEAD}rules:\n${rule(changes)}`;
const requiring = (require) => withRule({ require });

function problemsOf(files) {
  try {
    loadPack(folderWith(files));
  } catch (error) {
    if (error instanceof PackRefusal) return error.problems;
    throw error;
  }
  return [];
}

/** In `marked`, a ▸ stands just before the place of each problem. There must be no others. */
function expectProblems(marked, ...messages) {
  const places = marked
    .split('\n')
    .flatMap((line, index) => (line.includes('▸') ? [`pack.yaml:${index + 1}:${line.indexOf('▸') + 1}`] : []));
  const problems = problemsOf({ 'pack.yaml': marked.replaceAll('▸', '') });
  expect(problems.map(({ file, line, column, message }) => [`${basename(file)}:${line}:${column}`, message])).toEqual(
    places.map((place, index) => [place, expect.stringContaining(messages[index])]),
  );
}

describe('an expression typed as in a spreadsheet', () => {
  it.each([
    ['progress ▸== 100', 'Write "=" to compare'],
    ['progress ▸<> 100', 'Write "!="'],
    ['progress ▸=> 100', 'Write ">="'],
    ['▸=progress > 0', 'does not begin with "="'],
    ['current ▸AND active', '"and" in small letters'],
    ['current ▸&& active', 'Write "and"'],
    ['▸NOT current', '$not(…)'],
    ['current = ▸TRUE', '"true" in small letters'],
    ['▸IF(current, true, false)', 'condition ? this : that'],
    ['due < ▸TODAY()', '$asOf'],
    ['▸ISBLANK(due)', '$not($exists(…))'],
    ['▸COUNTIF(progress, 1) > 0', '$count(link[condition])'],
    ['due ▸is not empty', '$exists(field)'],
    ['progress ▸between 1 and 5', 'field >= low and field <= high'],
    ['0 < progress ▸< 100', 'cannot be chained'],
    ['progress > ▸50%', 'Write 50, not 50%'],
    ['progress > ▸0.5', 'Write 50'],
    ["progress > ▸'50'", 'without quotes'],
    ['due < ▸2026-09-30', "$date('2026-09-30')"],
    ["due < ▸'2026-09-30'", "$date('2026-09-30')"],
    ['week = ▸2026-W35', "$week('2026-W35')"],
    ['owner = ▸“Ann”', 'curly quote'],
    ['owner = ▸Ann', "write 'Ann'"],
    ["issue != ▸''", '$exists'],
    ['due != ▸null', '$exists'],
    ['▸exists(due)', 'Write $exists(…)'],
    ['▸$exsits(due)', 'Did you mean "$exists"?'],
    ['due < ▸asOf', 'Write $asOf'],
    ['due < ▸$now()', 'depend on the files alone'],
    ['▸$progress > 0', 'without the $'],
    ['▸progres > 0', 'Did you mean "progress"?'],
    ['lastWeek.▸Progress > 0', 'Did you mean "progress"?'],
    ['daysLate > ▸graceDays', '$settings.graceDays'],
    ['daysLate > $settings.▸graceDay', 'Did you mean "graceDays"?'],
    ["status = ▸'Completed'", "Write 'done'"],
    ["owner = 'Ann' ▸or 'Bob'", "field in ['a', 'b']"],
    ['▸progress', 'must be true or false'],
    ['(progress > ▸0', 'A bracket or a quote may be open'],
    ["owner = '김하늘' and ▸진척률 > 0", 'no field "진척률"'],
    ['|\n      current and\n      ▸activ', 'Did you mean "active"?'],
  ])('%s is pointed at, with what to write', (require, message) => expectProblems(requiring(require), message));
});

describe('a slip in the YAML', () => {
  it.each([
    ['a tab', `${HEAD}settings:\n▸\tgraceDays: 1\n`, 'has a tab'],
    ['a key twice', `${HEAD}settings: { graceDays: 1 }\n▸settings: { forgetAfterWeeks: 1 }\n`, 'already given'],
    ['no space after a colon', `${HEAD}settings:\n  ▸graceDays:1\n`, 'a colon and a space'],
    ['a line indented too far', `${HEAD}settings:\n  graceDays: 1\n    ▸forgetAfterWeeks: 2\n`, 'same column'],
    ['a line indented too little', `${HEAD}settings:\n    graceDays: 1\n  ▸forgetAfterWeeks: 2\n`, 'same column'],
    ['an open bracket', `${HEAD}settings:\n  noIssue: ▸[a, b\n  graceDays: 1\n`, 'never closed'],
    ['an open quote', withRule({ why: "▸'Because." }), 'never closed'],
    ['an apostrophe in quotes', withRule({ message: "▸'It's late'" }), 'apostrophe'],
    ['a colon in an expression', requiring('▸current ? true : false'), 'must be quoted'],
    ['an expression that begins with a quote', requiring("▸'due' in latest.columns"), 'quoted as a whole'],
    ['an expression cut short by #', requiring("$contains(name, 'Lot ▸#3')"), '" #" begins a comment'],
    ['a message cut short by #', withRule({ message: 'See ticket ▸#12 first.' }), '" #" begins a comment'],
    ['a header with #', `${HEAD}sources:\n  entries:\n    fields:\n      id:\n        en: ▸[Job #, Job]\n`, "'Task #'"],
    ['a message that begins with {key}', withRule({ message: '▸{key} is late.' }), "Write '{key} is late.'"],
    ['a message that is only {key}', withRule({ message: '{▸key}' }), "Write '{key}'"],
    ['a backslash in double quotes', withRule({ why: '"See C:▸\\docs"' }), 'single quotes'],
  ])('%s is pointed at, with what to write', (_, marked, message) => expectProblems(marked, message));
});

describe('a wrong key or value', () => {
  const field = (text) => `${HEAD}sources:\n  entries:\n    fields:\n      ${text}\n`;
  const waiver = (text) => `${HEAD}waivers:\n  - ${text}\n`;
  it.each([
    ['no version', '▸extends: weekly\n', 'Add the line "version: 1"'],
    ['a later version', 'version: ▸2\nextends: weekly\n', 'upgrade'],
    ['no extends', '▸version: 1\nrules:\n  left-out: { severity: warning }\n', '"extends"'],
    ['a misspelt extends', 'version: 1\n▸extend: weekly\n', 'Did you mean "extends"?'],
    ['a misspelt base', 'version: 1\nextends: ▸weakly\n', 'Did you mean "weekly"?'],
    ['a misspelt key', withRule({ require: undefined, '▸requires': 'current' }), 'Did you mean "require"?'],
    ["another tool's key", withRule({ '▸if': 'current' }), 'Did you mean "when"?'],
    ['a misspelt severity', withRule({ severity: '▸warn' }), 'Did you mean "warning"?'],
    ['an unknown layer', withRule({ layer: '▸completeness' }), 'L1, L2, L3, L4'],
    ['an unknown table', withRule({ each: '▸task' }), 'Did you mean "tasks"?'],
    ['a missing key', withRule({ why: undefined }).replace('mine', '▸mine'), 'needs "why"'],
    ['no examples', withRule({ examples: undefined }).replace('mine', '▸mine'), 'an example on each side'],
    ['an unknown field in a message', withRule({ message: "'At ▸{progres}.'" }), 'Did you mean "progress"?'],
    ["an item's field on a cell", withRule({ each: 'cells', require: '▸progress > 0' }), '"task.progress"'],
    ['rules as a list', `${HEAD}▸rules:\n  - id: mine\n`, 'Leave out the "-"'],
    ['an empty section', `${HEAD}▸rules:\n`, 'is empty'],
    ['a misspelt rule', `${HEAD}rules:\n  ▸left-uot: { severity: warning }\n`, 'Did you mean "left-out"?'],
    ['off with no reason', `${HEAD}rules:\n  left-out: { off: ▸true }\n`, 'give the reason'],
    ['off as a severity', `${HEAD}rules:\n  left-out: { severity: ▸off }\n`, 'give the reason'],
    ['off as the rule', `${HEAD}rules:\n  left-out: ▸off\n`, 'give the reason'],
    ['enabled: false', `${HEAD}rules:\n  left-out: { ▸enabled: false }\n`, 'give the reason'],
    ['a misspelt setting', `${HEAD}settings: { ▸graceDay: 2 }\n`, 'Did you mean "graceDays"?'],
    ['a setting with a unit', `${HEAD}settings: { graceDays: ▸2 days }\n`, 'must be a number'],
    ['a setting outside its section', `${HEAD}▸graceDays: 2\n`, 'indentation'],
    ['a header that is no list', field('due: { en: ▸Promised }'), 'Write [Promised]'],
    ['headers with no language', field('due: { ▸headers: [Promised] }'), 'en: [Header]'],
    ['a misspelt source field', field('▸deu: { en: [Promised] }'), 'Did you mean "due"?'],
    ["another tool's type", field('hours: { type: ▸integer, en: [Hours] }'), 'Did you mean "number"?'],
    ['a name with a space', field('▸man hours: { type: number, en: [Hours] }'), 'no spaces'],
    ['a misspelt state', `${HEAD}states:\n  ▸staled: { leftOut: error }\n`, 'Did you mean "stalled"?'],
    ['a circle', `${HEAD}facts:\n  tasks:\n    fields:\n      ▸aa1: bb1\n      bb1: aa1\n`, 'circle'],
    ['a waiver with no end', waiver('▸{ rule: left-out, reason: Agreed }'), '"until"'],
    ['a waiver with a loose date', waiver('{ rule: left-out, reason: Agreed, until: ▸30/09 }'), '2026-09-30'],
    ['a waiver of an unknown rule', waiver('{ rule: ▸leftout, reason: A, until: 2026-09-30 }'), '"left-out"'],
    [
      'a waiver of an unknown field',
      waiver('{ rule: left-out, field: ▸Delayed, reason: A, until: 2026-09-30 }'),
      '"delayed"',
    ],
  ])('%s is pointed at, with what to write', (_, marked, message) => expectProblems(marked, message));
});

describe('several mistakes', () => {
  it('come at once, whether they are in the YAML, the keys or the expressions', () => {
    const first = rule({ severity: '▸Warn', require: 'progress ▸== 1', message: '▸{key} is late' }, 'first');
    const second = rule({ '▸colour': 'red', require: '▸progres > 1', why: '▸Note: this' }, 'second');
    expectProblems(
      `${HEAD}rules:\n${first}${second}`,
      '"=" to compare',
      'in quotes',
      '"warning"',
      'quoted',
      '"progress"',
      '"colour"',
    );
  });

  it('bring no false ones about what uses the invalid part', () => {
    const parts = `sources: { entries: { fields: { hours: { type: ▸duration, en: [Hours] } } } }
states:
  busy: { is: hours > 40, leftOut: ▸always }
  idle: { ▸iss: hours = 0 }
  ▸odd:\n`;
    expectProblems(
      `${HEAD}${parts}rules:\n${rule({ require: 'busy or idle or odd' })}`,
      '"duration"',
      '"always"',
      '"is"',
      'empty',
    );
  });

  it('are each placed in their own file', () => {
    const waiver = (rule) => `waivers: [{ rule: ${rule}, reason: Agreed, until: 2026-09-30 }]\n`;
    const problems = problemsOf({
      'pack.yaml': HEAD + waiver('nope'),
      'more.yaml': waiver('left-out'),
      'z.yaml': waiver('nor'),
    });
    expect(problems.map(({ file, line }) => `${basename(file)}:${line}`)).toEqual(['pack.yaml:3', 'z.yaml:1']);
  });

  it('never crash the loader, whatever stands in a value', () => {
    const paths = [
      'rules',
      'states',
      'facts',
      'sources',
      'settings',
      'waivers',
      'unchecked',
      'words',
      'suppressions',
      'sample',
    ];
    for (const value of [
      '5',
      '[a]',
      '[{ a: 1 }]',
      '{ a: 1 }',
      '{ a: { b: [1] } }',
      '{ __proto__: { is: 1 } }',
      '&a [*a]',
    ]) {
      expect(problemsOf({ 'pack.yaml': HEAD + paths.map((key) => `${key}: ${value}\n`).join('') })).not.toEqual([]);
    }
  });
});

describe('sentences can never block', () => {
  const linked =
    'facts:\n  tasks:\n    links:\n      remark: { one: sentences, match: { key: key } }\n    fields:\n      told: $exists(remark)\n';
  it.each([
    ['an L4 error', withRule({ layer: 'L4', severity: '▸error' })],
    ['a rule on sentences under L1', withRule({ layer: '▸L1', each: 'sentences', require: 'agrees' })],
    ['a rule that reaches sentences through a link', withRule({ layer: '▸L2', require: 'told' }) + linked],
    ["an override of an L4 rule's severity", `${HEAD}rules:\n  sentence-contradicts-task: { severity: ▸error }\n`],
    ["an override of an L4 rule's layer", `${HEAD}rules:\n  sentence-contradicts-task: { layer: ▸L2 }\n`],
  ])('%s is refused, with the reason', (_, marked) => expectProblems(marked, 'A sentence can be misread'));

  it("an override that turns a rule on sentences is refused in the team's file", () => {
    expectProblems(`${HEAD}rules:\n  ▸cell-left-blank: { each: sentences }\n`, 'A sentence can be misread');
  });
});
