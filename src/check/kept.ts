import { analyse, type Analysis } from './analyse.js';
import type { StampedInputs, Surroundings } from './verify.js';

/**
 * `analyse`, which keeps its latest answer. The next page of a result and the explanation of a finding ask about the
 * same bytes again, and the same bytes always give the same result.
 */
export function keepingLatest(): NonNullable<Surroundings['analyse']> {
  let latest: { readonly key: string; readonly analysis: Analysis<StampedInputs> } | undefined;
  return async (inputs, options) => {
    const { pack, report, sources } = inputs;
    const key = JSON.stringify([
      [report.file, report.sha256],
      sources.map(({ path, file, folders, sha256 }) => [path, file, folders, sha256]),
      [options.period, options.asOf, options.lang],
    ]);
    // The reader gives the very same pack for as long as its files are unchanged.
    if (latest?.key === key && latest.analysis.inputs.pack === pack) return latest.analysis;
    // Let go first, so that two large analyses are never in memory together.
    latest = undefined;
    const analysis = await analyse(inputs, options);
    latest = { key, analysis };
    return analysis;
  };
}
