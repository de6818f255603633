export const RESAMPLES = 10_000;
/** Every share of up to twelve answers is a whole number of these parts, so equal sums compare as equal. */
const PARTS = 27_720;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The 95% percentile interval of the mean, from resampling the values with replacement. */
export function bootstrapInterval(values: readonly number[], seed: number): [low: number, high: number] {
  const random = seeded(seed);
  const draw = (): number => values[Math.floor(random() * values.length)] ?? NaN;
  const means = Float64Array.from({ length: RESAMPLES }, () => mean(values.map(draw))).sort();
  const tail = RESAMPLES / 40;
  return [means[tail - 1] ?? NaN, means[RESAMPLES - tail] ?? NaN];
}

/** Exact and two-sided: of all ways to give the differences a sign, the share whose sum is as far from zero. */
export function permutationP(differences: readonly number[]): number {
  const steps = differences.map((difference) => Math.round(difference * PARTS));
  let chances = new Map([[0, 1]]);
  for (const step of steps) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (const reached of [total + step, total - step]) next.set(reached, (next.get(reached) ?? 0) + chance / 2);
    }
    chances = next;
  }
  const observed = Math.abs(sum(steps));
  return sum([...chances].filter(([total]) => Math.abs(total) >= observed).map(([, chance]) => chance));
}

/** Holm's step-down correction, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const ascending = ps.toSorted((a, b) => a - b);
  const scaled = ascending.map((p, rank) => p * (ps.length - rank));
  return ps.map((p) => Math.min(1, Math.max(...scaled.slice(0, ascending.indexOf(p) + 1))));
}

/** A linear congruential generator, with the constants of Numerical Recipes. Only its high bits are used. */
function seeded(seed: number): () => number {
  let state = seed >>> 0;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
