import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDocument, stringify } from 'yaml';
import { refusedBy, type Refused } from '../src/base/refusal.js';
import type { Result, VerifyOptions } from '../src/base/result.js';
import { builtInPacks, MAIN_FILE, readPackFiles } from '../src/pack/load/folder.js';
import { prepare } from './prepare.js';
import type { Expected, Scenario, Suite } from './suite.js';

export type Engine = (options: VerifyOptions) => Promise<Pick<Result, 'ok' | 'findings' | 'rules'> | Refused>;

/** One scenario, run. */
export interface Trial {
  readonly id: string;
  readonly set: string;
  readonly title: string;
  readonly expected: readonly Expected[];
  readonly outcome: Awaited<ReturnType<Engine>>;
  readonly seconds: number;
}

/** `now` gives milliseconds. */
export async function runTrials(
  suite: Suite,
  rules: string,
  engine: Engine,
  now: () => number = () => performance.now(),
): Promise<Trial[]> {
  const folder = mkdtempSync(join(tmpdir(), 'weekly-verify-eval-'));
  try {
    const trials: Trial[] = [];
    for (const [index, scenario] of suite.scenarios.entries()) {
      const { id, set, title, options, readings, settings } = scenario;
      const { report, sources, previous, expected } = await prepare(scenario, join(folder, String(index)));
      const pack = readings || settings ? packFor(scenario, rules, join(folder, `${index}-pack`)) : rules;
      const files = { report, previous, sources: sources === undefined ? undefined : [sources] };
      const start = now();
      const outcome = await engine({ ...options, ...files, rules: pack, lang: 'en' }).catch(refusedBy);
      trials.push({ id, set, title, expected, outcome, seconds: (now() - start) / 1000 });
    }
    return trials;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A copy of the pack in `folder`, which has the scenario's readings and settings too. */
function packFor({ readings, settings }: Scenario, rules: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  if (builtInPacks().includes(rules)) writeFileSync(join(folder, MAIN_FILE), stringify({ version: 1, extends: rules }));
  else cpSync(rules, folder, { recursive: true, dereference: true });
  // A pack may give a setting only once.
  for (const { path, text } of readPackFiles(folder)) {
    const document = parseDocument(text);
    const given = Object.keys(settings ?? {}).filter((name) => document.hasIn(['settings', name]));
    for (const name of given) document.deleteIn(['settings', name]);
    if (given.length > 0) writeFileSync(path, String(document));
  }
  writeFileSync(join(folder, 'of-the-scenario.yaml'), stringify({ readings, settings }));
  return folder;
}
