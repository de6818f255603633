import { runExamples, type ExampleOutcome } from '../examples/run.js';
import { loadPack } from '../pack/load.js';
import type { Problem } from '../pack/problems.js';
import { locate } from '../pack/yaml-file.js';

export interface PackCheck {
  readonly ok: true;
  readonly pack: string;
  readonly extends?: string;
  readonly rules: number;
  /** How many examples ran, and how many of them came with the pack that this one extends. */
  readonly examples: number;
  readonly inherited: number;
  readonly failed: readonly (Problem & Pick<ExampleOutcome, 'owner' | 'side'>)[];
}

/** Loads a pack and runs its examples. Throws a `PackRefusal` if it does not load. */
export async function checkPack(nameOrFolder: string): Promise<PackCheck> {
  const pack = loadPack(nameOrFolder);
  const outcomes = await runExamples(pack, pack.extends === undefined ? undefined : loadPack(pack.extends));
  return {
    ok: true,
    pack: pack.name,
    ...(pack.extends !== undefined && { extends: pack.extends }),
    rules: pack.rules.length,
    examples: outcomes.length,
    inherited: outcomes.filter(({ inherited }) => inherited).length,
    failed: outcomes.flatMap(({ owner, side, path, problem }) =>
      problem === undefined ? [] : [{ owner, side, ...locate(pack.files, path), message: problem }],
    ),
  };
}
