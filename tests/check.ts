import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { analyse } from '../src/check/analyse.js';
import { readSpreadsheet } from '../src/formats/read-spreadsheet.js';
import { loadPack } from '../src/pack/load/load.js';
import { documentOf, weekly } from './report/build.js';

export const STATED = 'Week 2026-W35, as of 2026-08-28';

/** Checks a report, written as for `documentOf`, against CSV texts by file name. */
export async function check(report, sources, { pack = weekly, head = STATED, ...options } = {}) {
  const files = [];
  for (const [file, text] of Object.entries(typeof sources === 'string' ? { 'log.csv': sources } : sources)) {
    const csv = text.trim().replace(/\n +/g, '\n');
    files.push({
      file,
      folders: file.split('/').slice(0, -1).reverse(),
      workbook: await readSpreadsheet(file, Buffer.from(csv)),
    });
  }
  const document = documentOf(`${head}\n${report.trim()}`);
  return (await analyse({ pack, sources: files, report: { file: 'report.docx', document } }, options)).result;
}

const brief = ({ severity, rule, key, field }) => [severity, rule, key, field].filter(Boolean).join(' ');

/** The errors and warnings, in a form that a test can compare whole. */
export const serious = ({ findings }) => findings.filter(({ severity }) => severity !== 'info').map(brief);
export const remarks = ({ findings }) => findings.filter(({ severity }) => severity === 'info').map(brief);

/** Each suppressed finding's field, with the keys of its causes. */
export const hidden = ({ findings, suppressed }) =>
  suppressed.map(
    ({ field, suppressedBy }) =>
      `${field} < ${suppressedBy.map((id) => findings.find((one) => one.id === id).key).join(' ')}`,
  );

/** A folder with these files, for the length of one test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'weekly-verify-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The weekly pack with some YAML laid over it. */
export const weeklyWith = (text) => loadPack('weekly', { draft: { path: 'draft.yaml', text } });
