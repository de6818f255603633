import type { Finding } from '../base/result.js';
import { sayIn } from '../base/say.js';
import { analyse, type Analysis } from '../check/analyse.js';
import { signature, withoutAssistant } from '../check/unconfirmed.js';
import type { FindingExplanation } from './explain.js';

/** A check with an assistant's readings has findings that its own rules did not give. */

/** Where an error comes from that such readings would have removed: the check without them, and its id there. */
export async function beforeReadings(
  { inputs, result }: Analysis,
  finding: Finding,
): Promise<{ analysis: Analysis; id?: string }> {
  const period = result.periodFrom === 'option' ? result.period : undefined;
  const asOf = result.asOfFrom === 'option' ? result.asOf : undefined;
  const pack = withoutAssistant(inputs.pack) ?? inputs.pack;
  const analysis = await analyse({ ...inputs, pack }, { period, asOf, lang: result.language });
  return { analysis, id: analysis.result.findings.find((one) => signature(one) === signature(finding))?.id };
}

/** The warning that counts the readings is the engine's own, so they are all its working. */
export function explainCount({ result }: Analysis, finding: Finding): Omit<FindingExplanation, 'summary'> {
  const { rule: id, layer, severity } = finding;
  const t = sayIn(result.language);
  const why = t`An assistant can be wrong, so its readings hold a report until a person confirms them, with weekly-verify answer --confirm.`;
  const readings = [...result.readings, ...result.idleReadings].filter(({ by }) => by === 'assistant');
  return {
    finding,
    status: 'standing',
    rule: { id, layer, severity, why, each: 'readings', from: 'weekly-verify', at: '' },
    workings: readings.map(({ says, is, at }) => ({ name: says, value: is, note: at })),
    suppresses: [],
  };
}
