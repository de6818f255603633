import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openRoot } from '../../src/check/root.js';
import { servePage } from '../../src/web/serve.js';
import { launch, seenOn, skipped } from '../browser.js';
import { folderWith } from '../check.js';

const ENGLISH = {
  language: 'en',
  report: 'reports/Weekly report 2026-W35.docx',
  answers: ['Lantern trail installation', 'Food stall contracts', 'Evening shuttle timetable'],
  hidden: /^! \d NEW Lantern trail installation \(3\.1\).*75%.*55%/,
  verdicts: { before: ['RETURN', 'HOLD', 'HOLD'], after: ['PASS', 'PASS', 'PASS'] },
};
const KOREAN = {
  language: 'ko',
  report: '보고서/주간보고 2026-W35.docx',
  answers: ['등불 산책길 조성', '먹거리 부스 계약', '야간 셔틀 시간표 편성'],
  hidden: /^! \d 신규 등불 산책길 조성 \(3\.1\).*75%.*55%/,
  verdicts: { before: ['반송', '보류', '보류'], after: ['통과', '통과', '통과'] },
};

const byMouse = (control) => control.click();

/** Tabs to the control, which must show that it has the focus, and presses it. */
async function byKeyboard(control) {
  const { keyboard } = control.page();
  const isFocused = () => control.evaluate((one) => one.matches(':focus-visible'));
  for (let presses = 0; presses < 80 && !(await isFocused()); presses++) await keyboard.press('Tab');
  expect(await isFocused()).toBe(true);
  await keyboard.press((await control.getAttribute('type')) === 'radio' ? 'Space' : 'Enter');
}

describe.skipIf(skipped)('a first Friday on the sample team, in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  test.each([
    { by: 'mouse', press: byMouse, ...ENGLISH },
    { by: 'keyboard', press: byKeyboard, ...KOREAN },
  ])('by $by, in $language', async ({ press, language, report, answers, hidden, verdicts }) => {
    const folder = folderWith({});
    cpSync(`data/team/${language}`, folder, { recursive: true });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const trouble = [];
    page.on('pageerror', (error) => trouble.push(error.message));
    onTestFinished(() => page.close());
    const seen = seenOn(page);
    const comesTo = (selector) => expect.poll(() => seen(selector), { timeout: 30_000 });
    const first = (selector, hasText) => page.locator(selector, { hasText }).first();
    const start = async () => {
      const { address, close } = await servePage({ root: openRoot(folder) });
      onTestFinished(close);
      await page.goto(address);
      return close;
    };
    const barriers = async () => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };

    const stop = await start();
    await comesTo('.reports .verdict').toEqual(verdicts.before);
    expect(await barriers()).toEqual([]);

    await press(first('.reports a'));
    await comesTo('.question').toHaveLength(3);
    expect(await seen('.paper mark')).toEqual([expect.stringContaining('1,580')]);
    expect(await barriers()).toEqual([]);

    await press(first('header a'));
    for (const answer of answers) {
      await press(first('.choice', answer));
      await comesTo('#notice').toEqual([expect.stringContaining(answer)]);
    }
    expect(await seen('.question')).toEqual([]);
    expect(await seen('.new > summary')).toEqual([expect.stringMatching(hidden)]);
    await press(first('.new > summary'));
    expect(await seen('.selected')).toEqual([expect.stringContaining('(75%)')]);
    expect(await seen('.excerpt mark')).toEqual(['55%']);
    expect(await barriers()).toEqual([]);

    cpSync(join('data/team/corrected', report.split('/')[1]), join(folder, report));
    await comesTo('h1 .verdict').toEqual([verdicts.after[0]]);
    expect(await seen('.finding:is(.error, .warning), .paper mark')).toEqual([]);

    await press(first('#record summary'));
    await press(first('#record [value=pass]'));
    await press(first('#record button'));
    await comesTo('#notice').toEqual([expect.stringContaining('verifications/')]);
    const saved = readdirSync(join(folder, 'verifications'), { recursive: true }).filter((name) => /json$/.test(name));
    expect(saved.map((name) => JSON.parse(readFileSync(join(folder, 'verifications', name), 'utf8')))).toMatchObject([
      { verdict: 'pass', result: { reportFile: report, readings: [{ is: '3.1' }, { is: '3.2' }, { is: '3.3' }] } },
    ]);

    stop();
    await comesTo('#stopped').toHaveLength(1);
    await start();
    await comesTo('.reports .verdict').toEqual(verdicts.after);
    await press(first('.reports a'));
    await press(first('#r-answers summary'));
    expect(await seen('#r-answers li')).toEqual(answers.map((answer) => expect.stringContaining(`→ ${answer}`)));
    expect([await seen('.question'), trouble]).toEqual([[], []]);
  });

  async function opened(sample, report) {
    const folder = folderWith({});
    cpSync(sample, folder, { recursive: true });
    const { address, close } = await servePage({ root: openRoot(folder) });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    onTestFinished(() => page.close().then(close));
    await page.goto(`${address}report?file=${report}`);
    return { page, folder, seen: seenOn(page) };
  }

  test('a waiver shows in the verdict and can be undone, and the note names no folder of this machine', async () => {
    const { page, folder, seen } = await opened('data/team/en', 'reports/Weekly report 2026-W34.docx');
    await page.getByText('Accept this for a time').click();
    await page.getByLabel('Reason').fill('Agreed');
    await page.getByLabel('Until').fill('2026-09-30');
    await page.getByRole('button', { name: 'Accept' }).click();
    await page.getByText('Apart from 1 waived finding').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#note')]);
    const note = readFileSync(await download.path(), 'utf8');
    expect([note.includes('(sources/our-rules)'), note.includes(folder)]).toEqual([true, false]);
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.getByText('Undone.').waitFor();
    expect(await seen('h1 .verdict')).toEqual(['HOLD']);

    for (const leave of [() => page.keyboard.press('Escape'), () => page.click('h1')]) {
      await page.click('#record summary');
      await leave();
      expect(await seen('.menu form, #notice p')).toEqual([]);
    }
  });

  test('the cells that prove an omission are in view without scrolling', async () => {
    const { page } = await opened('data/weekly/en', 'reports/C05.docx');
    const excerpt = page.locator('.finding[open] .excerpt').first();
    const [frame, proof] = [await excerpt.boundingBox(), await excerpt.locator('.own b').last().boundingBox()];
    expect(proof.x + proof.width).toBeLessThanOrEqual(frame.x + frame.width);
  });
});
