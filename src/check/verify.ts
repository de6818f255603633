import { Refusal, refusedBy, type Refused } from '../base/refusal.js';
import type { Result, VerifyOptions } from '../base/result.js';
import { Session } from './session.js';

/** Checks one report against its sources. It never throws and never writes: what it cannot check, it refuses. */
export async function verify(options: VerifyOptions): Promise<Result | Refused> {
  const misuse = misuseOf(options);
  if (misuse) return refusedBy(misuse);
  return new Session().check(options).then(({ result }) => result, refusedBy);
}

/** JavaScript callers have no compiler to tell them. */
function misuseOf(options: Partial<VerifyOptions> | undefined): Refusal | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const { report, sources, ...rest } = options ?? {};
  const wrong = !isText(report)
    ? '"report" must be a path'
    : sources !== undefined && (!Array.isArray(sources) || !sources.every(isText))
      ? '"sources" must be a list of paths'
      : (['previous', 'rules', 'period', 'asOf', 'lang'] as const)
          .filter((name) => rest[name] !== undefined && !isText(rest[name]))
          .map((name) => `"${name}" must be text`)[0];
  const example = "Call verify({ report: 'report.docx', sources: ['folder'], asOf: '2026-08-28' }).";
  return wrong === undefined ? undefined : new Refusal('bad-option', { en: `The option ${wrong}.` }, { en: example });
}
