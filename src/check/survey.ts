import { readdirSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isSpreadsheetName } from '../formats/format.js';
import { isRecordName } from './source-paths.js';
import { isPackFolder } from '../pack/load/folder.js';
import { isEvals, type Root } from './root.js';

/** What lies under one folder, by name alone. No file is opened. */
export interface Survey {
  readonly documents: readonly string[];
  readonly spreadsheets: readonly string[];
  /** Sources only for a pack that reads JSON. */
  readonly json: readonly string[];
  readonly packs: readonly string[];
  /** The documents of saved records. */
  readonly records: readonly string[];
  readonly evals: readonly string[];
  /** Links that the guard refuses. */
  readonly barred: readonly string[];
  /** It stopped at the limit, so the lists are not whole. */
  readonly cut: boolean;
}

export const MOST_ENTRIES = 50_000;

export function survey(root: Root, top: string): Survey {
  const found: Record<Exclude<keyof Survey, 'cut'>, string[]> = {
    documents: [],
    spreadsheets: [],
    json: [],
    packs: isPackFolder(top) ? [top] : [],
    records: [],
    evals: [],
    barred: [],
  };
  const visited = new Set<string>();
  let entries = 0;

  function enter(folder: string): void {
    for (const entry of quietly(() => entriesOnce(folder)) ?? []) {
      if (/^(~\$|\.|node_modules$)/.test(entry.name)) continue;
      if ((entries += 1) > MOST_ENTRIES) return;
      const path = join(folder, entry.name);
      const kind = entry.isSymbolicLink() ? quietly((): Stats => statSync(path)) : entry;
      if (isEvals(entry.name)) found.evals.push(...(kind ? [path] : []));
      else if (entry.isSymbolicLink() && !root.allows(path)) found.barred.push(path);
      else if (kind?.isFile()) listFor(entry.name)?.push(path);
      else if (kind?.isDirectory() && isPackFolder(path)) found.packs.push(path);
      else if (kind?.isDirectory()) enter(path);
    }
  }

  function entriesOnce(folder: string): Dirent[] {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  function listFor(name: string): string[] | undefined {
    if (isRecordName(name)) return /\.md$/i.test(name) ? found.records : undefined;
    if (/\.doc[xm]$/i.test(name)) return found.documents;
    if (/\.json$/i.test(name)) return found.json;
    return isSpreadsheetName(name) ? found.spreadsheets : undefined;
  }

  enter(top);
  return { ...found, cut: entries > MOST_ENTRIES };
}

/** A folder that cannot be read lists nothing here; a check that needs it refuses it by name. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
