import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { onDisk } from '../check/disk.js';
import { findPack } from '../check/find-pack.js';
import { Workspace } from '../check/workspace.js';
import { packFolder, readPackFiles } from '../pack/load/folder.js';
import type { CheckCommandFlags } from './check.js';

/** The reports that were named, with `*` and `?` expanded: Windows shells leave that to the program. */
export function reportsNamed(names: readonly string[]): readonly string[] {
  return names.flatMap((name) => {
    const found = matching(name).filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
    // A name that matches nothing goes on, to be refused as any missing file is.
    return /[*?]/.test(name) && found.length > 0 ? found : isLockBeside(name, names) ? [] : [name];
  });
}

/** A shell's own `*.docx` also matches the `~$` file that Word keeps beside an open document. */
function isLockBeside(name: string, names: readonly string[]): boolean {
  const isLock = (path: string): boolean => basename(path).startsWith('~$');
  return isLock(name) && !names.every(isLock);
}

function matching(pattern: string): readonly string[] {
  if (existsSync(onDisk(pattern))) return [onDisk(pattern)];
  if (!/[*?]/.test(pattern)) return [];
  const source = basename(pattern)
    .normalize('NFC')
    .replace(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const wanted = new RegExp(`^(?!~\\$|\\.)${source}$`, 'iu');
  return matching(dirname(pattern)).flatMap((folder) =>
    whatever(() => readdirSync(folder))
      .filter((name) => wanted.test(name.normalize('NFC')))
      .sort()
      .map((name) => join(folder, name)),
  );
}

/** Every file that a check may read, as far as can be told now. It never refuses: that is the check's business. */
export function inputsOf(reports: readonly string[], { sources, rules }: CheckCommandFlags): readonly string[] {
  const found = sources.flatMap((source) =>
    whatever(() => new Workspace().sources([onDisk(source)], { takesJson: true }).files)
      .map(({ path }) => path)
      .filter((path) => !isOwnResult(path)),
  );
  const pack = whatever(() => readPackFiles(packFolder(findPack(rules, sources.map(onDisk))).folder));
  const named = sources.map(onDisk).filter((path) => !whatever(() => [statSync(path)])[0]?.isDirectory());
  return [...new Set([...reports.map(onDisk), ...named, ...found, ...pack.map(({ path }) => path)])];
}

/** A pack may take JSON files as sources, but what `--format json` wrote among them is none. */
function isOwnResult(path: string): boolean {
  return /\.json$/i.test(path) && whatever(() => [readFileSync(path)])[0]?.toString('latin1', 0, 6) === '{"ok":';
}

function whatever<T>(list: () => readonly T[]): readonly T[] {
  try {
    return list();
  } catch {
    return [];
  }
}
