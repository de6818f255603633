import { expect, test } from 'vitest';
import { folderWith } from '../check.js';
import { cli } from '../cli.js';
import { cell, docx, paragraph, row, run, table } from '../formats/build.js';

const rowOf = (...texts) => row(texts.map((text) => cell(text)).join(''));
const REPORT = docx(
  paragraph(run('Week 2026-W35')) +
    paragraph(run('Delayed tasks', '<w:b/>')) +
    table(rowOf('Task ID', 'Progress', 'Mood'), rowOf('T-1', '40%', 'glum')) +
    paragraph(run('Next week', '<w:b/>')) +
    paragraph(run('We will paint the shed.')),
);
const inspect = (...args) => cli(['inspect', 'a.docx', ...args], { cwd: folderWith({ 'a.docx': REPORT }) });

test("inspecting a report shows its week, its sections and each column's field", () => {
  const { status, stdout } = inspect('--lang', 'en');
  expect(status).toBe(0);
  expect(stdout).toContain('Week: 2026-W35');
  expect(stdout).toContain('Delayed tasks → delayed');
  expect(stdout).toMatch(/2 +Progress +→ progress/);
  expect(stdout).toMatch(/3 +Mood +\(This header is not known/);
  expect(stdout).toMatch(/Next week +1 +\(plans or another period\)/);
});

test('--raw gives its rows as they were read', () => {
  expect(JSON.parse(inspect('--raw', '--format', 'json').stdout).tables).toMatchObject([
    {
      rows: [
        ['Task ID', 'Progress', 'Mood'],
        ['T-1', '40%', 'glum'],
      ],
    },
  ]);
});
