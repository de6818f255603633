import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/check/analyse.js';
import { packFromFiles } from '../../src/pack/load/load.js';
import { tryExpression } from '../../src/workbench/try.js';
import { documentOf } from '../report/build.js';
import { drafted, file, sheet, times } from './pair.js';

const SOURCES = [
  file('sales.xlsx', sheet(['Region|Amount', 'North|4000', 'North|150', 'South|2730.55', 'East|3310', 'East|20'])),
];
const NORTH = "$sum(Sales[Region = 'North'].Amount)";
const SOUTH = "$sum(Sales[Region = 'South'].Amount)";
const HEAD = 'Total amount: 10,210.55\n';

/** Checks a report with its draft and further readings. */
async function withReadings(text, figures, other = text) {
  const { draft } = await drafted(text, SOURCES);
  const more = { path: 'zz.yaml', text: JSON.stringify({ readings: { figures } }) };
  const pack = packFromFiles('draft', [...draft.files, more]);
  return analyse({ pack, report: { file: 'report.docx', document: documentOf(other) }, sources: SOURCES });
}
const graded = ({ findings }) =>
  findings.filter(({ reported }) => reported).map(({ severity, reported }) => `${severity} ${reported}`);

describe('a drafted formula', () => {
  const says = 'Total amount: {X}';
  const WRONG = 'Total amount: 4,150';

  it('gives way to an assistant’s, which raises no error', async () => {
    expect((await withReadings(HEAD, [])).result.readings).toMatchObject([{ says, by: 'person', drafted: true }]);
    const { result } = await withReadings(HEAD, [{ says, is: NORTH, by: 'assistant' }]);
    expect(result).toMatchObject({ verdict: 'hold', readings: [{ is: NORTH, by: 'assistant' }], idleReadings: [] });
    expect(graded(result)).toEqual(['warning 10,210.55']);
  });

  it.each([NORTH, 'none'])('keeps its error as a warning where the assistant says %s', async (is) => {
    const { result } = await withReadings(HEAD, [{ says, is, by: 'assistant' }], WRONG);
    expect(graded(result)).toEqual(['warning 4,150']);
    expect(result.findings[0].message).toContain('unless the assistant');
  });

  it('keeps an error that the assistant’s formula gives too', async () => {
    const { result } = await withReadings(HEAD, [{ says, is: '$sum(Sales.Amount)', by: 'assistant' }], WRONG);
    expect(graded(result)).toEqual(['error 4,150']);
  });

  it('gives way to a person’s, which overrules an assistant’s in turn', async () => {
    const figures = [
      { says, is: SOUTH, by: 'assistant' },
      { says, is: NORTH },
    ];
    const { result } = await withReadings(HEAD, figures, WRONG);
    expect(result).toMatchObject({ verdict: 'pass', idleReadings: [{ is: SOUTH, status: 'overruled' }] });
  });

  it('gives way to a reading in other words, or in those that a result shows', async () => {
    for (const words of ['amount {X}', `Takings › ${says}`]) {
      const { result } = await withReadings(`# Takings\n${HEAD}`, [{ says: words, is: NORTH, by: 'assistant' }]);
      expect(result).toMatchObject({ readings: [{ is: NORTH }], idleReadings: [] });
    }
  });

  it('is not a share of the rows for a signed percentage', async () => {
    const rows = times(2, 'Legal', 23, 'Catering').map((team, at) => `${team}|${100 + at * 7}`);
    const text = 'Legal — Pressure is rising. Budget +8% increase.';
    const { check } = await drafted(text, [file('costs.xlsx', sheet(['Team|Cost', ...rows]))]);
    expect((await check()).readings.map(({ is }) => is).join()).not.toContain('$count');
  });

  it('does not pick rows that only a short number points to', async () => {
    const months = ['Jan|47.1|1210', 'Feb|52.4|3420', 'Mar|55.9|2075', 'Apr|58.3|4110'];
    const sources = [file('crops.xlsx', sheet(['Month|Germination rate|Trays', ...months]))];
    const { readings } = await (await drafted('Total trays: 10,815\nGermination rate: 47.1%', sources)).check();
    expect(readings.map(({ is }) => is).join()).not.toContain('Jan');
  });
});

it('a warning names the one reading that it rests on', async () => {
  const names = ['Alpha', 'Beta', 'Gamma', 'Delta'];
  const text = HEAD + names.map((name) => `${name}: ${name === 'Delta' ? 7 : 5}`).join('\n');
  const figures = names.map((name) => ({ says: `${name}: {X}`, name, is: '$count(Sales)', by: 'assistant' }));
  const { findings } = (await withReadings(HEAD, figures, text)).result;
  expect(findings[0].message.match(/“.*?”/gu)).toEqual(['“Delta: {X}”']);
});

it.each([
  ['over 2,500', false],
  ['above 2,731', true],
  ['at least 2,731', true],
  ['under 3,000', false],
  ['less than 2,700', true],
  ['no more than 2,800', false],
  ['2,700 or more', false],
  ['2,500 이상', false],
  ['2,700 미만', true],
  ['2,731 초과', true],
  ['2,731 초과했다', false],
  ['turnover 2,500', true],
  ['2,500 over plan', true],
])('“%s” against 2,730.55 is doubted: %s', async (phrase, isDoubted) => {
  const says = `It came to ${phrase.replace(/\d[\d,]*/u, '{X}')}`;
  const { result } = await withReadings(HEAD, [{ says, is: SOUTH }], `${HEAD}It came to ${phrase} in the end.`);
  expect(result.idleReadings).toEqual([]);
  expect(graded(result)).toHaveLength(Number(isDoubted));
});

it('a limit that holds only by rounding is doubted in its own words', async () => {
  const { result } = await withReadings(HEAD, [{ says: 'above {X}', is: SOUTH }], `${HEAD}It was above 2,731.`);
  expect(result.findings[0].message).toContain('says above 2,731');
});

describe('every number', () => {
  const TEXT = `${HEAD}We should reach 61% soon.\nMugs grew (+18-25% a year).\nWaste fell from 9.1% to 8.3%.`;

  it('of a sentence is listed where it is not compared', async () => {
    const { unchecked, questions } = (await withReadings(TEXT, [])).result;
    expect(unchecked.map(({ text }) => text)).toEqual(['61%', '+18', '25%', '9.1%', '8.3%']);
    expect(questions).toHaveLength(2);
  });

  it('can have a reading, the lower end of a range too', async () => {
    const { result } = await withReadings(TEXT, [{ says: 'Mugs grew ({X}-{N}', is: '1 / $count(Sales)' }]);
    expect(result.findings).toContainEqual(expect.objectContaining({ reported: '+18', expected: '20' }));
  });
});

it('a formula over whole sources can be tried, and the refusal on a row says how', async () => {
  const analysis = await withReadings('Wombats: 7', []);
  const { rows } = await tryExpression(analysis, 'readings.figures', '$max(Sales.Amount)');
  expect(String(rows[0].value)).toMatch(/4,?000/u);
  const refusal = await tryExpression(analysis, 'Sales', '$max(Sales.Amount)').catch((error) => error);
  expect(JSON.stringify(refusal)).toContain('readings.figures');
});
