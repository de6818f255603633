export interface Timings {
  readonly begin: (stage: string) => void;
  readonly end: () => { stages: Record<string, number>; peakMb: number };
}

/** Milliseconds by stage. The first, `start`, is all that came before: Node itself and the imports. */
export function createTimings(): Timings {
  const spent = new Map<string, number>();
  let current = 'start';
  let since = 0;
  const begin = (stage: string): void => {
    const now = performance.now();
    spent.set(current, (spent.get(current) ?? 0) + now - since);
    [current, since] = [stage, now];
  };
  return {
    begin,
    end() {
      begin('end');
      const stages = Object.fromEntries([...spent].map(([stage, milliseconds]) => [stage, Math.round(milliseconds)]));
      return { stages, peakMb: Math.round(process.resourceUsage().maxRSS / 1024) };
    },
  };
}
