import { readFileSync, statSync } from 'node:fs';
import { onDisk } from '../check/disk.js';
import { findPack } from '../check/find-pack.js';
import { reportsNear } from '../check/previous.js';
import { Workspace } from '../check/workspace.js';
import { packFolder, readPackFiles } from '../pack/load/folder.js';
import type { CheckCommandFlags } from './check.js';

/**
 * Every file that a check may read, as far as can be told now, and with `passedOver` those that it may only mention. It
 * never refuses: that is the check's business.
 */
export function inputsOf(
  reports: readonly string[],
  flags: CheckCommandFlags,
  { passedOver = false } = {},
): readonly string[] {
  const workspace = new Workspace();
  const sources = workspace.locateAll(flags.sources ?? []);
  const filesAt = (source: string): readonly { readonly path: string }[] => {
    const found = workspace.sources([source], { takesJson: true });
    return passedOver ? [...found.files, ...found.passedOver.filter(({ kind }) => kind !== 'note')] : found.files;
  };
  const found = sources.flatMap((source) => whatever(() => filesAt(source))).filter(({ path }) => !isOwnResult(path));
  const pack = whatever(() =>
    readPackFiles(packFolder(findPack(flags.rules, flags.sources ? sources : reports)).folder),
  );
  const named = sources.filter((path) => !whatever(() => [statSync(path)])[0]?.isDirectory());
  const near = passedOver ? reports.flatMap((report) => reportsNear(onDisk(report), workspace)) : [];
  const previous = flags.previous === undefined ? near : [onDisk(flags.previous)];
  return [...new Set([...reports.map(onDisk), ...previous, ...named, ...[...found, ...pack].map(({ path }) => path)])];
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
