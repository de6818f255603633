import { analyse } from '../check/analyse.js';
import { builtInPacks } from '../pack/load/folder.js';
import { loadPack } from '../pack/load/load.js';
import { Refusal } from '../base/refusal.js';
import type { ReportFile, SourceFile } from '../reading/evidence.js';

const MOST_CELLS = 0.6;

/** The built-in pack that compares most of this report's cells, and more of them than a draft does. */
export async function builtInFor(
  report: ReportFile,
  sources: readonly SourceFile[],
  checkedByDraft: number,
): Promise<string | undefined> {
  for (const name of builtInPacks()) {
    try {
      const { checked, cells } = (await analyse({ pack: loadPack(name), report, sources })).result.coverage;
      if (checked > checkedByDraft && checked >= cells * MOST_CELLS) return name;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}
