import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { packagePath } from '../src/base/home.js';
import { builtInSuite, loadSuite, SuiteError, type Suite } from './suite.js';

const DEFAULT_PACK = 'weekly';

export interface Run {
  /** A built-in pack's name, or a folder. */
  readonly rules: string;
  readonly suite: Suite;
}

/** Which packs to hold to which suites. Paths are relative to `folder`. */
export function chooseRuns(options: { readonly rules?: string; readonly suite?: string }, folder: string): Run[] {
  const builtIn = readdirSync(packagePath('rules')).sort(
    (a, b) => Number(b === DEFAULT_PACK) - Number(a === DEFAULT_PACK),
  );
  const rules = options.rules && (builtIn.includes(options.rules) ? options.rules : resolve(folder, options.rules));
  if (options.suite) {
    const suite = loadSuite(resolve(folder, options.suite));
    return [{ rules: rules ?? suite.pack ?? DEFAULT_PACK, suite }];
  }
  const packs = rules ? [rules] : builtIn.filter(builtInSuite);
  return packs.map((pack) => ({ rules: pack, suite: loadSuite(suiteFor(pack, builtIn)) }));
}

function suiteFor(pack: string, builtIn: readonly string[]): string {
  const isFolder = !builtIn.includes(pack);
  const own = join(pack, 'suite.yaml');
  if (isFolder && existsSync(own)) return own;
  const suite = builtInSuite(isFolder ? originOf(pack) : pack);
  if (!suite) throw new SuiteError(`There is no suite for ${pack}. Write ${own}, or name one with --suite.`);
  return suite;
}

/** The built-in pack that a folder extends, or is a copy of. What is wrong with the folder is the pack loader's to say. */
function originOf(folder: string): string {
  const file = join(folder, 'pack.yaml');
  const head = parseDocument(existsSync(file) ? readFileSync(file, 'utf8') : '');
  return String(head.get('extends') ?? head.get('name') ?? DEFAULT_PACK);
}
