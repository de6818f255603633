import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
export const skipped = !executablePath && !process.env.CI;
if (skipped) console.warn('The page was not tested: put chromium on PATH, or name it in CHROMIUM_PATH.');

export const launch = () =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'] });

/** Gives the visible texts that a selector finds on a page. */
export const seenOn = (page) => async (selector) =>
  (await page.locator(`${selector} >> visible=true`).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
