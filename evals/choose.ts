import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findPack } from '../src/check/find-pack.js';
import { builtInPacks, DEFAULT_PACK, isPackFolder, isSuiteFile, packFolder } from '../src/pack/load/folder.js';
import { loadPack } from '../src/pack/load/load.js';
import type { EvalFlags } from '../src/cli/eval.js';
import { builtInSuite, builtInSuites, loadSuite, SuiteError, type Suite } from './suite.js';

export interface Run {
  /** A built-in pack's name, or a folder. */
  readonly rules: string;
  readonly suite: Suite;
}

/** Which packs to hold to which suites. Paths are relative to `folder`. */
export function chooseRuns(flags: EvalFlags, folder: string): Run[] {
  const isBuiltIn = (pack: string): boolean => builtInPacks().includes(pack);
  const named = flags.rules && (isBuiltIn(flags.rules) ? flags.rules : packFolder(resolve(folder, flags.rules)).folder);
  if (flags.suite) {
    const suite = loadSuite(resolve(folder, flags.suite));
    const around = [dirname(suite.file)].find(isPackFolder);
    return [{ rules: named ?? around ?? suite.pack ?? DEFAULT_PACK, suite }];
  }
  const rules = named ?? findPack(undefined, [folder]);
  if (!isBuiltIn(rules)) return [{ rules, suite: loadSuite(suiteOfTeam(rules)) }];
  return builtInSuites()
    .map(loadSuite)
    .map((suite) => ({ rules: suite.pack ?? DEFAULT_PACK, suite }))
    .filter((run) => run.rules === (named ?? run.rules))
    .sort((a, b) => Number(b.rules === DEFAULT_PACK) - Number(a.rules === DEFAULT_PACK));
}

/** Its own, else that of the built-in pack that it extends or is a copy of. */
function suiteOfTeam(folder: string): string {
  const own = readdirSync(folder).find(isSuiteFile);
  if (own) return join(folder, own);
  const pack = loadPack(folder);
  const suite = builtInSuite(pack.extends ?? pack.name);
  if (suite) return suite;
  throw new SuiteError(
    `There is no suite for ${basename(folder)}. Name one with --suite, or write ${join(folder, 'suite.yaml')}:\n${FIRST_SUITE}`,
  );
}

const FIRST_SUITE = `
version: 1
scenarios:
  right: { report: ../report.docx, sources: ../sources }
  wrong:
    base: right
    edit: [setCell: { table: 1, row: 2, column: 2, to: 999 }]
    expect: [{ layer: L1, severity: error, key: THE ROW'S ID }]`;
