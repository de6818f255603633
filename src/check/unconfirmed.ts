import { createHash } from 'node:crypto';
import type { Finding, Result, UsedReading } from '../base/result.js';
import { inLanguage, type Text } from '../base/text.js';
import { compilePack } from '../pack/compile/compile.js';
import type { Pack } from '../pack/program.js';
import { replacesDrafted, wordsOfReading, type Readings, type StoredReading } from '../pack/readings.js';
import type { FoundNumber } from '../reading/evidence.js';
import { fold } from '../values/fold.js';

/**
 * The limits on an assistant's readings. An assistant can be wrong, and the files that it reads can steer it, so a
 * report is checked with its readings and without them, and an error stands only if both checks give it. Like the limit
 * on L4, this is no rule: no pack can switch it off or waive it.
 */

export const UNCONFIRMED_RULE = 'readings-not-confirmed';
const MOST_NAMED = 3;

const counted = (count: number): Text => ({
  en: `This check uses ${count === 1 ? 'one reading' : `${count} readings`} by an assistant that no person has confirmed.`,
  ko: `이 검증에는 AI 도우미가 해석했고 아직 사람이 확인하지 않은 내용 ${count}건이 쓰였습니다.`,
});
const restsOn = (readings: string): Text => ({
  en: `It is an error if the assistant has read rightly: ${readings}.`,
  ko: `AI 도우미의 해석이 맞다면 오류입니다: ${readings}.`,
});
const excusedBy = (readings: string): Text => ({
  en: `It is an error unless the assistant has read rightly: ${readings}.`,
  ko: `AI 도우미의 해석이 틀렸다면 오류입니다: ${readings}.`,
});

/** The pack with the people's readings alone, if it has others. */
export function withoutAssistant(pack: Pack): Pack | undefined {
  const { names, sheets, figures, statements } = pack.readings;
  const isPersons = ({ by }: StoredReading): boolean => by !== 'assistant';
  if ([...names, ...sheets, ...figures, ...statements].every(isPersons)) return undefined;
  const restored = withDrafted(pack);
  const readings: Readings = {
    names: names.filter(isPersons),
    sheets: sheets.filter(isPersons),
    figures: restored.readings.figures.filter(isPersons),
    statements: statements.filter(isPersons),
  };
  return { ...restored, readings };
}

/** With the drafted formulas that an assistant's have replaced. */
function withDrafted(pack: Pack): Pack {
  const { spec } = pack;
  const written = spec.readings?.figures ?? [];
  const figures = written.filter((one) => one.by !== 'assistant' || !written.some((old) => replacesDrafted(one, old)));
  if (figures.length === written.length) return pack;
  return { ...pack, ...compilePack({ ...spec, readings: { ...spec.readings, figures } }, () => undefined), spec };
}

/** `unaided` is the result without the assistant's readings, unless that check was refused. */
export function limited(aided: Result, unaided: Result | undefined, found: readonly FoundNumber[] = []): Result {
  const byAssistant = (readings: readonly UsedReading[]): UsedReading[] =>
    readings.filter(({ by }) => by === 'assistant');
  const used = byAssistant(aided.readings);
  const effectOf = (result?: Result): string => JSON.stringify([result?.findings, result?.coverage, result?.questions]);
  if (used.length === 0 && effectOf(aided) === effectOf(unaided)) return aided;
  // A reading that changed the result was used, whatever the readers say.
  const suspects = used.length > 0 ? used : byAssistant(aided.idleReadings);

  const warning = (finding: Finding, note: (readings: string) => Text): Finding => ({
    ...finding,
    severity: 'warning',
    message: `${finding.message} ${inLanguage(note(named(suspects, finding, found)), aided.language)}`,
  });
  const before = new Map(unaided?.findings.filter(isError).map((finding) => [signature(finding), finding]));
  const now = aided.findings.map((finding) => {
    const wasError = before.delete(signature(finding));
    if (isError(finding)) return wasError ? finding : warning(finding, restsOn);
    return wasError ? warning(finding, excusedBy) : finding;
  });
  const ids = new Set([...now, ...aided.suppressed, ...aided.waived].map(({ id }) => id));
  const gone = [...before.values()].map((finding) =>
    warning(ids.has(finding.id) ? { ...finding, id: idOf(signature(finding)) } : finding, excusedBy),
  );
  const message = inLanguage(counted(suspects.length), aided.language);
  const count: Finding = {
    id: idOf(UNCONFIRMED_RULE),
    rule: UNCONFIRMED_RULE,
    layer: 'L4',
    severity: 'warning',
    message,
  };

  const all = [...now, ...gone, count];
  const findings = ['error', 'warning', 'info'].flatMap((wanted) => all.filter(({ severity }) => severity === wanted));
  return { ...aided, verdict: findings.some(isError) ? 'return' : 'hold', findings };
}

const isError = ({ severity }: Finding): boolean => severity === 'error';
const idOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** Not its id, which counts like findings and so shifts when one of them comes or goes. */
export function signature({ rule, key, field, reported, expected, report, source }: Finding): string {
  return JSON.stringify([rule, key, field, reported, expected, report, source]);
}

/** The reading of a finding's number, else those that speak of its item, words or file; failing that, any. */
function named(
  readings: readonly UsedReading[],
  { key, name, reported, report, source }: Finding,
  found: readonly FoundNumber[],
): string {
  const where = ({ table, row, column, paragraph, quote }: Finding['report'] = {}): string =>
    [table, row, column, paragraph, quote].join();
  const words = found
    .filter(({ text, place }) => reported?.includes(text) === true && where(place) === where(report))
    .flatMap((number) => number.readings.slice(0, 1).map(wordsOfReading));
  const own = readings.filter(({ says }) => words.includes(says));
  const texts = [key, name, report?.quote, source?.file].flatMap((text) => (text ? [fold(text)] : []));
  const isAbout = ({ says, is }: UsedReading): boolean =>
    texts.some((text) => [fold(says), fold(is)].some((part) => text.includes(part) || part.startsWith(text)));
  const about = [own, readings.filter(isAbout)].find((some) => some.length > 0) ?? readings;
  const shown = about.slice(0, MOST_NAMED).map(({ says, is, at }) => `“${says}” = ${is} (${at})`);
  return [...shown, ...(about.length > MOST_NAMED ? ['…'] : [])].join(', ');
}
