import { squeeze, withoutBrackets } from '../values/squeeze.js';

/** How a label says that its row is a sum. */
export interface Total {
  readonly sums: 'all' | 'some';
  /** `whole`: it says nothing else. `part`: "Design total", "Total: Design". `opening`: "Total cost", which may be any name. */
  readonly as: 'whole' | 'part' | 'opening';
}

export type TotalReader = (label: string) => Total | undefined;

const LONGEST_LABEL = 60;

export function totalReader(totals: readonly string[], subtotals: readonly string[]): TotalReader {
  const sums = new Map<string, Total['sums']>([
    ...subtotals.map((word) => [squeeze(word), 'some'] as const),
    ...totals.map((word) => [squeeze(word), 'all'] as const),
  ]);
  sums.delete('');
  return (label) => {
    if (label.length > LONGEST_LABEL) return undefined;
    const bare = labelWords(label) || label;
    const words = bare.match(/[\p{L}\p{N}]+/gu) ?? [];
    const readings = [
      ['whole', bare],
      ['part', words.at(-1)],
      ['part', /^([^:–—-]+)(?::| [–—-] )/u.exec(label)?.[1]],
      ['opening', words[0]],
    ] as const;
    for (const [as, text] of readings) {
      const found = sums.get(squeeze(text ?? ''));
      if (found) return { sums: found, as };
    }
    return undefined;
  };
}

/** A label without its remarks, its count, or the sum spelled out after its colon. */
export function labelWords(label: string): string {
  return withoutBrackets(label).replace(/[\s:]+\d+\s*\p{L}*$|\s*[:：][^\da-z]*$/iu, '');
}
