import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refusedBy } from '../../src/base/refusal.js';
import { openRoot } from '../../src/check/root.js';
import { Session } from '../../src/check/session.js';
import { Workspace } from '../../src/check/workspace.js';
import { verify } from '../../src/index.js';
import { folderWith, write } from '../mcp/client.js';

const report = 'reports/C10.docx';

describe('a session', () => {
  test('gives each report the result of a fresh check', async () => {
    const session = new Session();
    // C04 adds a task that the sources lack, and C06 changes who is listed as absent.
    for (const [name, asOf] of [['C10'], ['C04'], ['C06'], ['C05'], ['C05', '2026-08-24'], ['C10']]) {
      const options = { report: `data/weekly/en/reports/${name}.docx`, sources: ['data/weekly/en/sources'], asOf };
      expect((await session.check(options)).result).toEqual(await verify(options));
    }
  });

  test('keeps its answer until a file is added among the sources, though that is no spreadsheet', async () => {
    const folder = folderWith({ '.': 'data/weekly/en' });
    const session = new Session(openRoot(folder));
    const { result } = await session.check({ report });
    expect((await session.check({ report })).result).toBe(result);

    write(folder, 'sources/submissions_2026-W35/Zoe.pdf', '%PDF');
    expect(JSON.stringify((await session.check({ report })).result)).toContain('Zoe.pdf');
    rmSync(join(folder, 'sources/submissions_2026-W35/Zoe.pdf'));
    expect((await session.check({ report })).result).toEqual(result);
  });

  test('lets go of the file that was used longest ago, once it holds its fill', async () => {
    const folder = folderWith();
    const names = Array.from({ length: 12 }, (_, index) => `${index}.csv`);
    for (const name of names) write(folder, name, `ID,Progress\n${'T-1,50%\n'.repeat(1000)}`);
    const session = new Session(openRoot(folder), 1_000_000);
    const read = [];
    for (const name of names) read.push((await session.source(name)).workbook);
    expect((await session.source(names.at(-1))).workbook).toBe(read.at(-1));
    expect((await session.source(names[0])).workbook).not.toBe(read[0]);
  });

  test("refuses in the report's language, whatever the file's name and the front's guess", async () => {
    const request = { report: 'data/weekly/ko/reports/C10.docx', sources: ['nowhere'] };
    const refusal = await new Session().check(request).catch((error) => error);
    expect(refusal.language).toBe('ko');
    expect(refusedBy(refusal, 'en')).toEqual({
      ok: false,
      code: 'file-not-found',
      reason: 'nowhere 경로가 없습니다.',
      next_action: expect.stringContaining('경로를 확인하세요'),
    });
  });
});

describe('a workspace', () => {
  const folder = folderWith();
  const files = ['r.docx', 'old.docx', 'in/a.csv', 'in/b.hwp', 'in/c.zip', 'in/d.txt', 'in/~$a.xlsx', 'photos/e.JPG'];
  for (const file of [...files, 'in/Thumbs.db', 'team/pack.yaml']) write(folder, file, '');

  test('hands on each file that it passes over, with its kind and its company', () => {
    const { files, passedOver } = new Workspace().sources([folder], { report: join(folder, 'r.docx') });
    expect(files.map(({ file }) => file)).toEqual(['in/a.csv']);
    expect(passedOver.map(({ file, kind, withSources, withReport }) => [file, kind, withSources, withReport])).toEqual([
      ['in/b.hwp', 'document', true, false],
      ['in/c.zip', 'archive', true, false],
      ['in/d.txt', 'note', true, false],
      ['old.docx', 'document', false, true],
      ['photos/e.JPG', 'picture', false, false],
    ]);
  });

  test('gives the files beside a report, and none from below', () => {
    expect(new Workspace().within(folder, 'document').sort()).toEqual([
      join(folder, 'old.docx'),
      join(folder, 'r.docx'),
    ]);
  });

  test.skipIf(process.platform === 'win32')('finds a source that a link of another kind also leads to', () => {
    const linked = folderWith();
    write(linked, 'z.csv', '');
    symlinkSync(join(linked, 'z.csv'), join(linked, 'a.pdf'));
    expect(new Workspace().sources([linked]).files.map(({ file }) => file)).toEqual(['z.csv']);
  });
});
