import { describe, expect, it } from 'vitest';
import { drafted, file, sheet, times } from './pair.js';

const log = (statuses) => [
  file(
    'log.xlsx',
    sheet(
      [
        'Defect ID|Summary|Severity|Status',
        ...statuses.map((status, at) => `D-${at + 1}|Crash ${at + 1}|${at % 2 ? 'Minor' : 'Critical'}|${status}`),
      ],
      'Defects',
    ),
  ),
];
const list = (heading, ...numbers) =>
  [`Total defects: 10\n# ${heading}\n|ID|Summary`, ...numbers.map((n) => `|D-${n}|Crash ${n}`)].join('\n');
const TODAY = times(4, 'Open', 6, 'Closed');
const MIXED = times(4, 'Open', 2, 'In progress', 4, 'Closed');

describe('a list under a heading that names a status', () => {
  const open = list('Open defects', 1, 2, 3, 4);

  it.each(['before', 'after'])('may not hold a closed item that got there %s drafting', async (when) => {
    const wrong = list('Open defects', 1, 2, 3, 4, 9);
    const { findings } = await drafted(when === 'before' ? wrong : open, log(TODAY));
    expect(await findings(wrong)).toEqual(['out-of-place D-9']);
  });

  it('may hold any item that has not ended, however the sheet spells that next time', async () => {
    const { findings } = await drafted(open, log(TODAY));
    const later = log(times(4, 'Opened', 1, 'Reopened', 5, 'CLOSE'));
    expect(await findings(list('Open defects', 1, 2, 3, 4, 5), later)).toEqual([]);
    expect(await findings(list('Open defects', 1, 2, 3), later)).toEqual(['left-out D-4']);
  });

  it('must hold all that has not ended, where the first report did', async () => {
    const { findings } = await drafted(list('Outstanding defects', 1, 2, 3, 4, 5, 6), log(MIXED));
    expect(await findings(list('Outstanding defects', 1, 2, 3, 4, 5))).toEqual(['left-out D-6']);
  });

  it('is not taken for the whole log because all is open today', async () => {
    const { findings } = await drafted(list('Open defects', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10), log(times(10, 'Open')));
    expect(await findings(open, log(TODAY))).toEqual([]);
  });

  it('may give way to “None.” only when there is none', async () => {
    const { check, findings } = await drafted(open, log(TODAY));
    const none = 'Total defects: 10\n# Open defects\nNone.';
    expect((await check(none)).findings).toMatchObject([{ rule: 'table-not-found', severity: 'error', key: 'D-1' }]);
    expect(await findings(none, log(times(10, 'Closed')))).toEqual([]);
  });
});

describe('a count of several statuses', () => {
  it('is what “open” means where the number says so', async () => {
    const { findings } = await drafted('Total defects: 10\nOpen: 6\nClosed: 4\nOpen critical defects: 3', log(MIXED));
    expect(await findings()).toEqual([]);
    expect(await findings('Open: 4\nOpen critical defects: 2')).toEqual(['wrong-number 4', 'wrong-number 2']);
  });

  it('is accepted beside the single status, where the first report could not tell them apart', async () => {
    const { findings } = await drafted('Total defects: 10\nOpen: 4', log(TODAY));
    expect(await findings('Open: 4', log(MIXED))).toEqual([]);
    expect(await findings('Open: 6', log(MIXED))).toEqual([]);
    expect(await findings('Open: 5', log(MIXED))).toEqual(['wrong-number 5']);
  });

  it('gives a column of executed tests, when the sheets later say Passed for Pass', async () => {
    const cases = (name, results) =>
      sheet(['Case ID|Title|Result', ...results.map((result, at) => `${name}-${at}|Check ${at}|${result}`)], name);
    const book = (pass, fail) => [
      file(
        'tests.xlsx',
        cases('Login', times(9, pass, 2, fail, 1, 'Blocked', 2, 'Not run')),
        cases('Cart', times(15, pass, 4, fail, 2, 'Blocked', 1, 'N/A')),
      ),
    ];
    const report = '|Module|Cases|Executed|Passed|N/A\n|Login|14|11|9|0\n|Cart|22|19|15|1';
    const { check, findings } = await drafted(report, book('Pass', 'Fail'));
    expect((await check()).coverage).toMatchObject({ cells: 10, checked: 10 });
    expect(await findings(report, book('Passed', 'NG'))).toEqual([]);
    expect(await findings(report.replace('|19|', '|21|'))).toEqual(['wrong-value Cart 21']);
  });
});
