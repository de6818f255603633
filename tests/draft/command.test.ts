import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { typed } from '../cli.js';
import { cell, docx, row, table } from '../formats/build.js';

const cwd = mkdtempSync(join(tmpdir(), 'init-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const rows = ['Region|Revenue', 'North|4,150', 'South|2,730', 'East|9,999', 'West|1,204'];
writeFileSync(
  join(cwd, 'report.docx'),
  docx(
    table(
      ...rows.map((line) =>
        row(
          line
            .split('|')
            .map((text) => cell(text))
            .join(''),
        ),
      ),
    ),
  ),
);
writeFileSync(join(cwd, 'sales.csv'), 'Region,Revenue\nNorth,4000\nNorth,150\nSouth,2730\nEast,3310\nWest,1204\n');
writeFileSync(join(cwd, 'staff.csv'), 'Name,Desk\nAnn,12\nBob,14\n');
const init = (source, out, ...more) =>
  typed(['init', 'report.docx', '--sources', source, '--out', out, ...more], { cwd });

describe('weekly-verify init', () => {
  it('exits 0 for a report with a mistake, and writes a pack with which check finds it', async () => {
    mkdirSync(join(cwd, 'empty'));
    const { status, stdout } = await init('sales.csv', 'empty');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Revenue +3\/4 agree +sure/);
    const checked = await typed(
      ['check', 'report.docx', '--sources', 'sales.csv', '--rules', 'empty', '--format', 'json'],
      {
        cwd,
      },
    );
    expect(JSON.parse(checked.stdout).findings).toMatchObject([{ key: 'East', expected: '3,310' }]);
  });

  it('finds nothing in a correct weekly report, and points to the built-in pack', async () => {
    const pair = ['data/weekly/en/reports/C10.docx', '--sources', 'data/weekly/en/sources'];
    const { stdout } = await typed(['init', ...pair, '--out', join(cwd, 'weekly'), '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({ builtIn: 'weekly', trial: { errors: 0 } });
  });

  it('says in JSON what it matched', async () => {
    expect(JSON.parse((await init('sales.csv', 'new/pack', '--format', 'json')).stdout)).toMatchObject({
      ok: true,
      matched: [{ what: 'rows', tables: [1], values: [{ label: 'Revenue', is: '$sum(rows.Revenue)', agreeing: 3 }] }],
      trial: { errors: 1 },
    });
  });

  it('leaves a folder that holds anything as it is', async () => {
    mkdirSync(join(cwd, 'taken'));
    writeFileSync(join(cwd, 'taken', 'pack.yaml'), 'mine');
    const { status, stdout } = await init('sales.csv', 'taken', '--format', 'json');
    expect([status, JSON.parse(stdout).code]).toEqual([2, 'output-exists']);
    expect(readdirSync(join(cwd, 'taken'))).toEqual(['pack.yaml']);
    expect(readFileSync(join(cwd, 'taken', 'pack.yaml'), 'utf8')).toBe('mine');
  });

  it('drafts the sources and asks, where nothing matches', async () => {
    const { trial } = JSON.parse((await init('staff.csv', 'asks', '--format', 'json')).stdout);
    expect(trial).toMatchObject({ verdict: 'hold', errors: 0, questions: 4 });
  });

  it('refuses, and writes nothing, where the sources hold no table', async () => {
    writeFileSync(join(cwd, 'note.csv'), 'Nothing to report\n');
    const { status, stderr } = await init('note.csv', 'nothing');
    expect(status).toBe(2);
    expect(stderr).toMatch(/No table.*note\.csv/s);
    expect(existsSync(join(cwd, 'nothing'))).toBe(false);
  });
});
