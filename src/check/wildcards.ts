import { existsSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { onDisk } from './disk.js';
import { LITTER } from './walk.js';

/**
 * Paths with `*`, `**` and `?` expanded, which Windows shells leave to the program. One that matches nothing stays, to
 * be refused as any missing file is.
 */
export function expanded(names: readonly string[], { onlyFiles = false } = {}): readonly string[] {
  // A shell's own `*.xlsx` also matches the `~$` file that Office keeps beside an open one.
  const isLock = (name: string): boolean => basename(name).startsWith('~$');
  return names.flatMap((name) => {
    if (isLock(name) && !names.every(isLock)) return [];
    const found = /[*?]/.test(name) && !existsSync(onDisk(name)) ? matching(name, onlyFiles) : [];
    return found.length > 0 ? found : [name];
  });
}

function matching(pattern: string, onlyFiles: boolean): readonly string[] {
  const steps = pattern.replaceAll(sep, '/').split('/');
  const first = steps.findIndex((step) => /[*?]/.test(step));
  const folder = onDisk([...steps.slice(0, first), ''].join('/') || '.');
  // Brackets are common in names, as in `[Weekly] plan (final).xlsx`, so they stand for themselves.
  const glob = steps
    .slice(first)
    .filter(Boolean)
    .join('/')
    .replace(/[^*?]+/g, escapePath);
  const options = { cwd: folder, onlyFiles, caseSensitiveMatch: false, expandDirectories: false };
  return globSync([glob.normalize('NFC'), glob.normalize('NFD')], options)
    .map((path) => join(folder, path.replace(/\/$/, '')))
    .filter((path) => !LITTER.test(basename(path)))
    .sort();
}
