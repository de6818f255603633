import type { Pack, Waiver } from '../pack/program.js';
import type { Finding, IdleWaiver, WaivedFinding } from '../base/result.js';
import { formatDate } from '../values/dates.js';
import { fold } from '../values/fold.js';

export interface Waived {
  readonly findings: readonly Finding[];
  readonly waived: readonly WaivedFinding[];
  readonly idleWaivers: readonly IdleWaiver[];
}

/** A waiver holds up to and including its end date, by the as-of date and never by the clock. */
export function applyWaivers(
  all: readonly Finding[],
  { waivers, rules }: Pick<Pack, 'waivers' | 'rules'>,
  asOf: number | undefined,
): Waived {
  const wide = new Set(
    waivers.filter(({ rule, field }) => field && rules.some(({ id, waivedAs }) => id === rule && waivedAs === field)),
  );
  const covers = (waiver: Waiver, finding: Finding): boolean =>
    waiver.rule === finding.rule &&
    (waiver.field === finding.field || wide.has(waiver)) &&
    fold(waiver.key ?? '') === fold(finding.key ?? '');
  const inForce = waivers.filter(({ lastDay }) => asOf !== undefined && asOf <= lastDay);
  const findings: Finding[] = [];
  const waived: WaivedFinding[] = [];
  for (const finding of all) {
    const waiver = inForce.find((one) => covers(one, finding));
    if (waiver) waived.push({ ...finding, waiver: { reason: waiver.reason, until: formatDate(waiver.lastDay) } });
    else findings.push(finding);
  }
  const idleWaivers = waivers
    .filter((waiver) => !inForce.includes(waiver) || !all.some((finding) => covers(waiver, finding)))
    .map((waiver): IdleWaiver => {
      const { rule, key, field, reason, lastDay } = waiver;
      const status = asOf === undefined ? 'undated' : inForce.includes(waiver) ? 'unmatched' : 'expired';
      return { rule, key, field, reason, until: formatDate(lastDay), status };
    });
  return { findings, waived, idleWaivers };
}
