import { isOwnExample, runExamples, type ExampleOutcome } from './examples/run.js';
import { loadPack } from '../pack/load/load.js';
import type { Problem } from '../pack/problems.js';
import { locate } from '../pack/yaml-file.js';

export interface PackCheck {
  readonly ok: true;
  readonly pack: string;
  readonly extends?: string;
  readonly rules: number;
  /** How many examples ran: its own, and those of the inherited rules that it rewrites. */
  readonly examples: number;
  readonly failed: readonly (Problem<string> & Pick<ExampleOutcome, 'owner' | 'side'>)[];
}

/** Loads a pack and runs its examples. Throws a `PackRefusal` if it does not load. */
export async function checkPack(nameOrFolder: string, language?: string): Promise<PackCheck> {
  const pack = loadPack(nameOrFolder);
  const outcomes = await runExamples(pack, (path) => isOwnExample(pack, path), language);
  return {
    ok: true,
    pack: pack.name,
    ...(pack.extends !== undefined && { extends: pack.extends }),
    rules: pack.rules.length,
    examples: outcomes.length,
    failed: outcomes.flatMap(({ owner, side, path, problem }) =>
      problem === undefined ? [] : [{ owner, side, ...locate(pack.files, path), message: problem }],
    ),
  };
}
