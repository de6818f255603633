import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import type { Text } from '../base/text.js';
import { UNCONFIRMED_RULE } from '../check/unconfirmed.js';
import { formatDate, parseDate } from '../values/dates.js';
import type { Change } from './team-pack.js';

/** The change that waives one of a result's findings up to a day. It refuses a waiver that would waive nothing. */
export function waiverFor(result: Result, id: string, reason: string, until: string): Change {
  const finding = [...result.findings, ...result.waived].find((one) => one.id === id.replace(/[\s[\]]/g, ''));
  if (!finding) throw notFound(id, result.reportFile);
  const { rule, key, field } = finding;
  const date = parseDate(until);
  if (rule === UNCONFIRMED_RULE) throw badWaiver(FAULTS.unconfirmed);
  if (reason.trim() === '') throw badWaiver(FAULTS.noReason);
  if (!date || date.yearless || date.other !== undefined) throw badWaiver(FAULTS.noDate(until));
  const lastDay = formatDate(date.day);
  if (result.asOf === undefined) throw badWaiver(FAULTS.undated, { do: 'give-period' });
  if (lastDay < result.asOf) throw badWaiver(FAULTS.over(lastDay, result.asOf));
  const value = {
    rule,
    ...(key !== undefined && { key }),
    ...(field !== undefined && { field }),
    reason: reason.trim(),
    until: lastDay,
  };
  return { do: 'add', path: ['waivers'], value };
}

type Fault = readonly [reason: Text, ...advice: Text[]];

const FAULTS = {
  unconfirmed: [
    { en: "An assistant's readings cannot be waived.", ko: 'AI 도우미의 해석은 면제할 수 없습니다.' },
    { en: 'Confirm them or delete them.', ko: '확인하거나 지우세요.' },
  ],
  noReason: [
    { en: 'A waiver needs a reason.', ko: '면제에는 사유가 필요합니다.' },
    { en: 'Say why the finding is accepted.', ko: '이 지적을 받아들이는 이유를 적으세요.' },
  ],
  noDate: (text: string): Fault => [
    { en: `“${text}” is not a clear date.`, ko: `‘${text}’을(를) 날짜로 읽을 수 없습니다.` },
    { en: 'Write the last day of the waiver like 2026-09-30.', ko: '면제 종료일을 2026-09-30 형식으로 적으세요.' },
  ],
  undated: [
    {
      en: 'The report has no as-of date, so a waiver would never be in force.',
      ko: '보고서에 기준일이 없어 면제를 적용할 수 없습니다.',
    },
  ],
  over: (until: string, asOf: string): Fault => [
    {
      en: `The waiver would end on ${until}, before the report's as-of date, ${asOf}.`,
      ko: `면제 종료일(${until})이 보고서의 기준일(${asOf})보다 앞섭니다.`,
    },
    { en: `Give ${asOf} or a later day.`, ko: `${asOf} 또는 그 뒤의 날짜를 지정하세요.` },
  ],
} as const satisfies Record<string, Fault | ((...texts: string[]) => Fault)>;

function badWaiver([reason, ...advice]: Fault, ...remedies: Refusal['advice']): Refusal {
  return new Refusal('bad-waiver', reason, ...advice, ...remedies);
}

function notFound(id: string, file: string): Refusal {
  return new Refusal(
    'finding-not-found',
    {
      en: `${file} has no standing finding with the id ${id}.`,
      ko: `${file}에는 ID가 ${id}인 지적이 남아 있지 않습니다.`,
    },
    { do: 'give-finding' },
  );
}
