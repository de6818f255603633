import { readdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { builtInPacks, isPackFolder } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';
import { onDisk } from './disk.js';

export const DEFAULT_PACK = 'weekly';

/**
 * The pack to use when none is named: one in the sources' folder, else one beside that folder, else the default.
 * `mayLookIn` keeps the search within bounds.
 */
export function packBeside(sources: readonly string[], mayLookIn: (folder: string) => boolean = () => true): string {
  const folders = sources.map(onDisk).flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? [stats.isDirectory() ? path : dirname(path)] : [];
  });
  // What lies in the home or the temporary folder is not there because of these sources.
  const parents = folders
    .map((folder) => join(folder, '..'))
    .filter((parent) => ![homedir(), tmpdir(), resolve('/')].includes(resolve(parent)));
  for (const level of [folders, parents]) {
    const found = [
      ...new Map(
        level
          .filter(mayLookIn)
          .flatMap(packsIn)
          .map((folder) => [resolve(folder), folder]),
      ).values(),
    ];
    if (found.length > 1) throw severalPacks(found);
    // "./weekly" is the folder, where "weekly" would be the built-in pack.
    if (found[0] !== undefined) return /[\\/]/.test(found[0]) ? found[0] : `./${found[0]}`;
  }
  return DEFAULT_PACK;
}

/** The folder itself if it is a pack, else the packs directly in it. */
export function packsIn(folder: string): readonly string[] {
  if (isPackFolder(folder)) return [folder];
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name))
      .filter(isPackFolder);
  } catch {
    return [];
  }
}

function severalPacks(folders: readonly string[]): Refusal {
  return new Refusal(
    'several-packs',
    {
      en: `There are several packs beside the sources: ${folders.join(', ')}.`,
      ko: `원본 옆에 규칙 팩이 여러 개 있습니다: ${folders.join(', ')}.`,
    },
    { do: 'choose-pack', builtIn: builtInPacks() },
  );
}
