import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ExcelJS from 'exceljs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launch, seenOn, skipped } from '../browser.js';
import { cell, paragraph, row, table } from '../formats/build.js';
import { folderWith, HEADER, heading, line, report, TASKS, tracker, withProgress } from './sample.js';

describe.skipIf(skipped)('the page, in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  /** Any request, script error, dialog or breach of the page's policy fails the test. */
  async function open({ files = {}, args = ['report.docx'], ...options } = {}) {
    const { check, path } = folderWith(files);
    await check(...args, '--output', 'page.html');
    const url = pathToFileURL(path('page.html')).href;
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const trouble = [];
    page.on('request', (request) => request.url() !== url && trouble.push(request.url()));
    for (const event of ['console', 'pageerror', 'dialog']) page.on(event, (what) => trouble.push(String(what)));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    return { page, seen: seenOn(page) };
  }

  test('the verdict is first, and the cell, the omission and the sentence are marked in their places', async () => {
    const { page, seen } = await open();
    expect(await page.locator('body').innerText()).toMatch(/^RETURN 2 errors, 1 warning/);
    expect(await seen('td.error')).toEqual(['45% → 40% ✕ 1']);
    expect(await seen('[aria-label="table 1"] .missing')).toEqual(['✕ 2 Missing Mend the roof (T-2) · Ben']);
    expect(await seen('.paper mark')).toEqual(['T-3 is complete. ! 3']);
    const sign = await page
      .locator('td.ok')
      .first()
      .evaluate((one) => getComputedStyle(one, '::after').content);
    expect(sign).toBe('"✓" / "checked"');
  });

  test('by keyboard, a finding shows its source rows and its place, and a mark leads back', async () => {
    const { page, seen } = await open();
    const focused = () => page.evaluate(() => document.activeElement.innerText);
    for (let presses = 0; presses < 12 && !(await focused()).startsWith('✕ 2'); presses++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await seen('.excerpt tr')).toEqual([
      'A B D E',
      ...[HEADER, ...TASKS].map((texts, at) => `${at + 1} ${texts.toSpliced(2, 1).join(' ')}`),
    ]);
    expect(await seen('.excerpt b')).toEqual(['2026-08-20', '50%']);
    expect(await seen('.excerpt mark')).toEqual(['T-2']);
    expect(await seen('.selected')).toEqual([expect.stringContaining('Missing Mend the roof')]);
    await page.locator('td.error .pin').press('Enter');
    expect(await focused()).toContain('Paint the fence');
    expect(await seen('.excerpt mark')).toEqual(['40%']);
  });

  test.each([true, false])('filters and findings work with JavaScript on: %s', async (javaScriptEnabled) => {
    const { page, seen } = await open({ javaScriptEnabled });
    await page.getByRole('combobox', { name: 'Owner' }).selectOption({ label: 'Ada' });
    expect(await seen('.gist b')).toEqual(['Paint the fence (T-1)', 'Plant the hedge (T-3)']);
    await page.getByRole('combobox', { name: 'Kind' }).selectOption('L4');
    expect(await seen('.gist b')).toEqual(['Plant the hedge (T-3)']);
    await page.locator('.finding.L4 > summary').click();
    expect(await seen('.excerpt .own')).toEqual([expect.stringContaining('T-3')]);
  });

  test('on a phone the page fits, in Korean too, and in print every error and warning is open', async () => {
    const { page, seen } = await open({ args: ['report.docx', '--lang', 'ko'], viewport: { width: 360, height: 700 } });
    expect(await seen('h1')).toEqual(['반송 오류 2건, 경고 1건']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await seen('td.error .where')).toEqual(['Paint the fence · Progress']);
    expect((await page.getByRole('combobox').first().boundingBox()).height).toBeGreaterThanOrEqual(44);
    await page.emulateMedia({ media: 'print' });
    const heights = await page
      .locator('.list > .finding')
      .evaluateAll((all) => all.map((one) => one.offsetHeight - one.firstElementChild.offsetHeight));
    expect(heights.map((height) => height > 100)).toEqual([true, true, true]);
  });

  test('the first click on the first finding shows its place, and only one place is ever outlined', async () => {
    const { page, seen } = await open();
    await page.locator('.finding > summary').first().click();
    expect([await seen('.selected'), (await seen('.finding[open]')).length]).toEqual([['45% → 40% ✕ 1'], 1]);
    await page.getByRole('link', { name: 'Show in the report' }).click();
    await page.locator('.finding > summary').nth(1).click();
    const outlined = await page
      .locator('.spot')
      .evaluateAll((all) => all.filter((one) => getComputedStyle(one).outlineStyle !== 'none').length);
    expect(outlined).toBe(1);
  });

  test('counts follow the filter', async () => {
    const { page, seen } = await open();
    await page.getByRole('combobox', { name: 'Owner' }).selectOption({ label: 'Ben' });
    expect(await seen('.matches')).toEqual(['1 of 3 findings match these filters.']);
  });

  test('a task that is in the report is not called missing, and a calculated value says so', async () => {
    const tasks = withProgress(TASKS, 'T-2', 'TBD');
    const more = heading('Summary') + table(line(['Item', 'Value']), line(['Total tasks', '7']));
    const { page, seen } = await open({
      files: { 'sources/tasks.csv': tracker(tasks), 'report.docx': report({ more }) },
    });
    expect([await seen('.missing'), await seen('td.warning')]).toEqual([[], ['T-2 ! 2']]);
    expect(await page.locator('.finding.error dt').allTextContents()).toContain('Calculated');
  });

  test('a hidden column stays out of the page, a number keeps its separators and a ● its colour', async () => {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet('Tasks');
    sheet.addRows([[...HEADER, 'Hours'], ...TASKS.map((task) => [...task, 12_500])]);
    sheet.getColumn(4).hidden = true;
    sheet.getColumn(6).numFmt = '#,##0';
    const dot = '<w:p><w:r><w:rPr><w:color w:val="00B050"/></w:rPr><w:t>●</w:t></w:r></w:p>';
    const more =
      heading('Effort') + table(line(['Task ID', 'Hours', 'Mood']), row(cell('T-1') + cell('12,000') + cell(dot)));
    const files = {
      'sources/tasks.csv': undefined,
      'sources/tasks.xlsx': Buffer.from(await book.xlsx.writeBuffer()),
      'report.docx': report({ delayed: [], more }),
      'team/pack.yaml':
        'version: 1\nextends: weekly\nsources: { entries: { fields: { hours: { type: number, en: [Hours] } } } }',
    };
    const { page } = await open({ files });
    const excerpts = (await page.locator('.excerpt').allTextContents()).join(' ');
    expect(excerpts).toContain('12,500');
    expect(excerpts).not.toContain('2026-');
    expect(await page.locator('.paper circle').getAttribute('fill')).toBe('#00B050');
  });

  test('merged and nested cells keep their shape', async () => {
    const inner = table(line(['in', 'side']));
    const more =
      heading('Notes') +
      table(
        row(cell('wide', '<w:gridSpan w:val="2"/>')),
        row(cell('tall', '<w:vMerge w:val="restart"/>') + cell(inner + paragraph('after'))),
        row(cell('', '<w:vMerge/>') + cell('last')),
      );
    const { seen } = await open({ files: { 'report.docx': report({ more }) } });
    expect(await seen('[aria-label="table 3"] [colspan="2"]')).toEqual(['wide']);
    expect(await seen('[rowspan="2"]')).toEqual(['tall']);
    expect(await seen('td td')).toEqual(['in', 'side']);
    expect((await seen('[aria-label="table 3"] tr')).at(-1)).toBe('last');
  });

  test('a long table shows the rows around its findings, and the rest on request', async () => {
    const many = Array.from({ length: 300 }, (_, at) => [`T-${at + 1}`, `Job ${at + 1}`, 'Ada', '2026-09-30', '40%']);
    const files = {
      'sources/tasks.csv': tracker(many),
      'report.docx': report({ all: withProgress(many, 'T-150', '45%'), delayed: [] }),
    };
    const { page, seen } = await open({ files });
    expect(await seen('.fold')).toEqual(['143 rows without findings', '147 rows without findings']);
    expect(await seen('td.error')).toHaveLength(1);
    expect(await seen('.paper td:text-is("T-50")')).toEqual([]);
    await page.getByLabel('143 rows').check();
    expect(await seen('.paper td:text-is("T-50")')).toEqual(['T-50']);
  });

  test('markup in a name, an owner or a file name stays text', async () => {
    const name = 'x"><img src=x onerror=alert(1)></script><script>alert(2)</script>';
    const tasks = TASKS.map((task) => (task[0] === 'T-1' ? task.with(1, name).with(2, name) : task));
    const files = {
      'sources/tasks.csv': tracker(tasks),
      'a&lt;.docx': report({ all: withProgress(tasks, 'T-1', '45%') }),
    };
    const { page, seen } = await open({ files, args: ['a&lt;.docx'] });
    expect((await seen('.gist b'))[0]).toBe(`${name} (T-1)`);
    expect(await page.title()).toBe('RETURN · a&lt;.docx');
    expect(await page.locator('img, script').count()).toBe(1);
  });

  test('waived findings, idle waivers and what was not checked are in view', async () => {
    const waiver = (key, until) =>
      `  - { rule: left-out, field: delayed, key: ${key}, reason: Agreed for ${key}, until: ${until} }\n`;
    const pack = `version: 1\nextends: weekly\nwaivers:\n${waiver('T-2', '2026-12-31')}${waiver('T-9', '2026-01-01')}`;
    const { seen } = await open({ files: { 'team/pack.yaml': pack } });
    expect(await seen('.finding.waived')).toEqual([expect.stringContaining('until 2026-12-31: Agreed for T-2')]);
    expect(await seen('.notes li')).toContain('left-out T-9 delayed (until 2026-01-01): expired Agreed for T-9');
    expect(await seen('.panel h3')).toContainEqual(expect.stringMatching(/^Not checked \d/));
  });

  test("with another pack, an omission that has no section is in the report's only table of items", async () => {
    const sample = (path) => readFileSync(join('data/expense/en', path));
    const files = { 'report.docx': sample('reports/E07.docx') };
    for (const name of readdirSync('data/expense/en/sources')) files[`sources/${name}`] = sample(`sources/${name}`);
    const { seen } = await open({
      files: { ...files, 'sources/tasks.csv': undefined },
      args: ['report.docx', '--rules', 'expense'],
    });
    expect(await seen('[aria-label="table 1"] .missing')).toEqual([expect.stringContaining('Missing R-0104')]);
  });

  test('several reports share a page, on which a refusal is no result', async () => {
    const { page, seen } = await open({
      files: { 'good.docx': report() },
      args: ['report.docx', 'report.docx', 'gone.docx', 'good.docx'],
    });
    expect(await seen('nav .verdict')).toEqual(['RETURN', 'RETURN', 'Could not check', 'PASS']);
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    expect(new Set(ids).size).toBe(ids.length);
  });
});
