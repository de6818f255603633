import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { typed } from '../cli.js';
import { cell, docx, paragraph, row, table } from '../formats/build.js';

/** A small fictional team, as of 2026-08-28. Only T-2 is late. */
export const TASKS = [
  ['T-1', 'Paint the fence', 'Ada', '2026-09-30', '40%'],
  ['T-2', 'Mend the roof', 'Ben', '2026-08-20', '50%'],
  ['T-3', 'Plant the hedge', 'Ada', '2026-10-15', '60%'],
];
export const HEADER = ['Task ID', 'Task', 'Owner', 'Due date', 'Progress'];

const xml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
export const line = (texts) => row(texts.map((text) => cell(xml(text))).join(''));
export const heading = (text) => paragraph(text, '<w:outlineLvl w:val="0"/>');
export const withProgress = (tasks, id, progress) =>
  tasks.map((task) => (task[0] === id ? task.with(4, progress) : task));

export const tracker = (tasks = TASKS) =>
  [HEADER, ...tasks].map((texts) => texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(',')).join('\n');

export function report({ all = TASKS, delayed = [TASKS[1]], more = '' } = {}) {
  return docx(
    paragraph('Week 2026-W35, as of 2026-08-28') +
      heading('Delayed tasks') +
      table(...[HEADER, ...delayed].map(line)) +
      heading('All tasks') +
      table(...[HEADER, ...all].map(line)) +
      more,
  );
}

/** T-1's progress is wrong, T-2 is left out of the delays, and a sentence calls T-3 complete. */
export const faultyReport = () =>
  report({
    all: withProgress(TASKS, 'T-1', '45%'),
    delayed: [],
    more: heading('Comments') + paragraph('It rained. T-3 is complete. It rained again.'),
  });

/** A folder with report.docx and sources/tasks.csv, or the given files in their place, for one test. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'weekly-verify-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const all = { 'report.docx': faultyReport(), 'sources/tasks.csv': tracker(), ...files };
  for (const [name, content] of Object.entries(all)) if (content !== undefined) write(name, content);
  const check = (...args) => typed(['check', ...args, '--sources', 'sources'], { cwd: root });
  return { root, path, write, check };
}
