import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cell, docx, paragraph, row, table } from '../formats/build.js';
import { connect, folderWith, snapshot, write } from './client.js';

const root = folderWith();
const report = 'may.docx';
const line = (...texts) => row(texts.map((text) => cell(text)).join(''));
write(
  root,
  report,
  docx(
    table(line('Region', 'Amount'), line('North', '4,150'), line('South', '2,730'), line('East', '3,130')) +
      paragraph('Hefty ones: 7'),
  ),
);
write(
  root,
  'sales.csv',
  'Region,Amount,Code,Day\nNorth,4000,A-1,2026-05-01\nNorth,150,A-1,2026-05-02\nSouth,2730,B-2,2026-05-02\nEast,3310,B-2,2026-06-03\n',
);
write(root, 'stock.csv', 'Code,Title,Units\nA-1,Red rose,5\nB-2,Tulip,9\n');

let call, client, refused, drafted;
beforeAll(async () => {
  ({ call, client } = await connect(root));
  refused = await call('verify_report', { report });
  drafted = await call('draft_pack', { report });
});

test('a report that no pack knows is refused with the name of the tool that drafts one', () => {
  expect(refused.next_action).toContain('draft_pack');
});

test('the reply names the pack, and the fields and values that a formula can use', () => {
  expect(drafted).toMatchObject({
    rules: 'drafted-packs/may',
    sourcesFrom: 'found',
    trial: { errors: 1, questions: 1 },
  });
  expect(drafted.tables[0]).toMatchObject({
    table: 'Sales',
    fields: { Region: 'category', Day: 'date' },
    holds: { Region: "'North' (2), 'South' (1), 'East' (1)", Amount: '150 to 4000', Day: '2026-05-01 to 2026-06-03' },
  });
});

test("a question's address and a formula make a reading, which can be tried and saved", async () => {
  const args = { report, rules: drafted.rules };
  const { questions, formulas } = await call('verify_report', args);
  expect(formulas).toEqual(drafted.formulas);
  const readings = { figures: [{ ...questions[0].address, is: '$count(Sales[Amount > 1000])' }] };
  const tried = await call('verify_report', { ...args, readings });
  expect(tried.questions).toEqual([]);
  expect(tried.findings).toContainEqual(expect.objectContaining({ severity: 'warning', reported: '7', expected: '3' }));
  expect(await call('save_readings', { ...args, readings })).toMatchObject({ rules: drafted.rules, by: 'assistant' });
  expect((await call('verify_report', args)).questions).toEqual([]);
});

const tryFormula = (is) =>
  call('verify_report', { report, rules: drafted.rules, readings: { figures: [{ says: 'Hefty ones: {X}', is }] } });

test.each([
  ["$count(Sales[Region in ['North', 'East'] and Amount >= 200])", '2'],
  ["$count(Sales[$monthOf(Day) = '2026-05' and $dayOf(Day) = 2])", '2'],
  ["$count(Sales[Day = $date('2026-06-03') or $startsWith(Code, 'A-')])", '3'],
  ["Stock[$contains($lowercase(Title), 'red')].Units", '5'],
  ['$sum($append(Sales.Amount, Stock.Units))', '10,204'],
  ["$count(Sales[file = 'sales.csv'])", '4'],
])('%s, written as the guide says, gives %s, in place of what the assistant saved before', async (is, expected) => {
  expect((await tryFormula(is)).findings).toContainEqual(expect.objectContaining({ reported: '7', expected }));
});

test('a misspelt field is refused with the right name', async () => {
  expect((await tryFormula('$sum(Sales.Amuont)')).reason).toContain('Did you mean "Amount"');
});

test('a formula that gives nothing does not pass for agreeing', async () => {
  const { findings } = await tryFormula("$average(Sales[Region = 'West'].Amount)");
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'formula-gives-nothing', severity: 'warning' }));
});

test('a draft does not take the place of the rules in force', async () => {
  expect((await call('verify_report', { report })).code).toBe(refused.code);
});

test('nothing is written over a pack, or anywhere but in the folder of drafts', async () => {
  const before = snapshot(root);
  expect((await call('draft_pack', { report })).code).toBe('output-exists');
  for (const name of ['../up', '..', 'a\\b', 'C:x'])
    expect((await call('draft_pack', { report, name })).code).toBe('bad-argument');
  expect(snapshot(root)).toEqual(before);
});

test('a folder of drafts that is a link out of the root is refused', async () => {
  const [own, outside] = [
    folderWith({ [report]: join(root, report), 'sales.csv': join(root, 'sales.csv') }),
    folderWith(),
  ];
  symlinkSync(outside, join(own, 'drafted-packs'), 'junction');
  expect((await (await connect(own)).call('draft_pack', { report })).code).toBe('outside-root');
  expect(readdirSync(outside)).toEqual([]);
});

test('sources without a table are refused, and leave no folder', async () => {
  write(root, 'other/note.csv', 'Nothing to report\n');
  expect((await call('draft_pack', { report, sources: ['other'], name: 'none' })).code).toBe('nothing-matched');
  expect(existsSync(join(root, 'drafted-packs/none'))).toBe(false);
});

test('the prompt starts with the draft and teaches the formulas', async () => {
  const { messages } = await client.getPrompt({ name: 'tie_out_report', arguments: { report } });
  for (const words of ['draft_pack with these arguments: {"report":"may.docx"}', ...drafted.formulas])
    expect(messages[0].content.text).toContain(words);
});

test("a drafted formula is replaced by saving, and a person's is not", async () => {
  const own = folderWith({ 'sales.csv': join(root, 'sales.csv') });
  const lines = ['10,190', 'Total amount', 'Hefty ones: 7'].map((text) => paragraph(text)).join('');
  const tile = `<w:tc>${lines}</w:tc>`;
  write(own, report, docx(table(row(tile + cell('Sales desk')))));
  const { call: ask } = await connect(own);
  const args = { report, rules: (await ask('draft_pack', { report })).rules };
  const first = await ask('verify_report', args);
  expect(JSON.stringify(first.unchecked.map(({ text }) => text))).not.toContain('10,190');
  const { says } = first.readings.find(({ drafted }) => drafted);
  const figures = [says, 'Hefty ones: {X}'].map((words) => ({ says: words, is: '$count(Sales)' }));
  write(own, `${args.rules}/ours.yaml`, "readings: { figures: [{ says: 'Hefty ones: {X}', is: none }] }");
  const saved = await ask('save_readings', { ...args, readings: { figures } });
  expect(saved).toMatchObject({ saved: 1, overruled: ['Hefty ones: {X}'] });
  expect((await ask('verify_report', args)).readings).toContainEqual(
    expect.objectContaining({ says, by: 'assistant' }),
  );
});
