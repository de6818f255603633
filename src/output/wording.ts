import type { Coverage, Finding, IdleWaiver, ReportPlace, Result, SourcePlace, Unchecked } from '../base/result.js';

/** The words around the findings, shared by every output. Findings' own messages come from the pack. */

const plural = (count: number, word: string): string => `${count} ${word}${count === 1 ? '' : 's'}`;

const EN = {
  verdict: { return: 'RETURN', hold: 'HOLD', pass: 'PASS' },
  advice: {
    return: 'Correct the errors before this report goes out.',
    hold: 'No errors. Look at the warnings before this report goes out.',
    pass: 'All that was checked agrees with the sources.',
  },
  passWithWaivers: (count: number) =>
    `Apart from ${plural(count, 'waived finding')}, all that was checked agrees with the sources.`,
  howMuch: ({ cells, checked, lines = 0, checkedLines = 0 }: Coverage): string => {
    const parts = [
      cells > 0 && `${checked} of ${plural(cells, 'table cell')}`,
      lines > 0 && `${checkedLines} of ${plural(lines, 'line')}`,
    ];
    return `Checked: ${parts.filter(Boolean).join(' and ')}.`;
  },
  staleWeek: (stated: string, later: string): string =>
    `It says that it is about ${stated}, but the sources go on to ${later}. If its week is out of date, correct that first.`,
  severity: { error: 'error', warning: 'warning', info: 'info' },
  layer: { L1: 'existence', L2: 'alignment', L3: 'completeness', L4: 'narrative' },
  origin: { option: 'as given', report: 'from the report', sources: "the sources' latest", default: 'assumed' },
  idle: {
    expired: 'expired',
    unmatched: 'matches no finding',
    undated: 'no as-of date to hold it against; give --as-of',
  },
  counts: (errors: number, warnings: number): string => `${plural(errors, 'error')}, ${plural(warnings, 'warning')}`,
  week: 'Week',
  asOf: 'as of',
  rules: 'rules',
  sourceFiles: (count: number): string => (count > 0 ? plural(count, 'source file') : 'no source was seen'),
  previous: "Last week's report",
  report: 'Report',
  source: 'Source',
  slide: (number: number): string => `slide ${number}`,
  page: (number: number): string => `page ${number}`,
  table: (number: number): string => `table ${number}`,
  row: (number: number): string => `row ${number}`,
  column: (number: number): string => `column ${number}`,
  remarks: 'Remarks (these do not change the verdict)',
  suppressed: (count: number): string =>
    `${plural(count, 'further finding')} ${count === 1 ? 'follows' : 'follow'} from these and ${count === 1 ? 'is' : 'are'} not counted`,
  waived: 'Waived',
  until: (date: string): string => `until ${date}`,
  idleWaivers: 'Waivers that waived nothing',
  unchecked: 'Not checked',
  switchedOff: 'Rules switched off',
  coverage: ({ cells, checked, statements }: Coverage): string =>
    `Checked ${cells > 0 ? `${checked} of ${plural(cells, 'table cell')} and ` : ''}${plural(statements, 'statement')} in the text.`,
  uncheckedNumbers: (count: number): string =>
    `${plural(count, 'number')} in the text could not be tied to the sources.`,
  ruleCounts: (passed: number, failed: number, idle: number): string =>
    `Rules: ${passed} passed, ${failed} found something, ${idle} had nothing to check (N/A).`,
  more: (count: number): string => `… and ${count} more; --format html lists all.`,
  moreUnlisted: (count: number): string => `… and ${count} more`,
  couldNotCheck: 'Could not check',
  couldNotWrite: 'Could not write',
  rightValue: 'By the sources',
  noOwner: 'The report as a whole',
  follows: 'follows from another finding',
  wrote: (file: string): string => `Wrote ${file}`,
  fixed: 'Fixed',
  isNew: 'NEW',
  changes: (fixed: number, added: number): string => `Since the last check: ${fixed} fixed, ${added} new.`,
  watching: 'Watching the report, the sources and the rules. Ctrl-C ends it.',
  saved: (files: string): string => `Changed: ${files}`,
  stage: {
    pack: 'Loading the rules',
    report: 'Reading the report',
    sources: 'Reading the sources',
    tables: "Finding the sources' tables",
    claims: 'Reading what the report states',
    rules: 'Comparing',
  },
};

export type Wording = typeof EN;

const KO: Wording = {
  verdict: { return: '반송', hold: '보류', pass: '통과' },
  advice: {
    return: '보고서를 내기 전에 오류를 고쳐야 합니다.',
    hold: '오류는 없습니다. 보고서를 내기 전에 경고를 확인하세요.',
    pass: '검증한 내용은 모두 원본과 일치합니다.',
  },
  passWithWaivers: (count) => `면제한 지적 ${count}건을 빼면, 검증한 내용은 모두 원본과 일치합니다.`,
  howMuch: ({ cells, checked, lines = 0, checkedLines = 0 }) => {
    const parts = [cells > 0 && `표 ${cells}칸 중 ${checked}칸`, lines > 0 && `본문 ${lines}줄 중 ${checkedLines}줄`];
    return `검증 범위: ${parts.filter(Boolean).join(', ')}.`;
  },
  staleWeek: (stated, later) =>
    `보고서의 주차는 ${stated}인데 원본에는 ${later}까지 있습니다. 주차가 잘못 적혀 있다면 그것부터 고치세요.`,
  severity: { error: '오류', warning: '경고', info: '참고' },
  layer: { L1: '존재', L2: '정합', L3: '누락', L4: '서술' },
  origin: { option: '직접 지정', report: '보고서에 기재', sources: '원본의 최신 주차', default: '추정' },
  idle: {
    expired: '기한 만료',
    unmatched: '해당하는 지적 없음',
    undated: '기준일이 없어 적용할 수 없음(--as-of 필요)',
  },
  counts: (errors, warnings) => `오류 ${errors}건, 경고 ${warnings}건`,
  week: '주차',
  asOf: '기준일',
  rules: '규칙',
  sourceFiles: (count) => (count > 0 ? `원본 파일 ${count}개` : '원본 없이 검증'),
  previous: '지난주 보고서',
  report: '보고서',
  source: '원본',
  slide: (number) => `슬라이드 ${number}`,
  page: (number) => `${number}쪽`,
  table: (number) => `표 ${number}`,
  row: (number) => `${number}행`,
  column: (number) => `${number}열`,
  remarks: '참고 사항 (판정에 영향 없음)',
  suppressed: (count) => `위 지적에서 파생된 ${count}건은 따로 세지 않았습니다`,
  waived: '면제',
  until: (date) => `${date}까지`,
  idleWaivers: '적용되지 않은 면제',
  unchecked: '검증하지 않은 것',
  switchedOff: '꺼 둔 규칙',
  coverage: ({ cells, checked, statements }) =>
    `${cells > 0 ? `표의 ${cells}칸 중 ${checked}칸과 ` : ''}본문의 서술 ${statements}건을 검증했습니다.`,
  uncheckedNumbers: (count) => `본문의 숫자 ${count}개는 원본과 연결하지 못했습니다.`,
  ruleCounts: (passed, failed, idle) => `규칙: 통과 ${passed}개, 지적 있음 ${failed}개, 검사 대상 없음(N/A) ${idle}개.`,
  more: (count) => `… 외 ${count}건. 전체는 --format html로 볼 수 있습니다.`,
  moreUnlisted: (count) => `… 외 ${count}건`,
  couldNotCheck: '검증 불가',
  couldNotWrite: '저장 실패',
  rightValue: '원본 기준 값',
  noOwner: '보고서 전체',
  follows: '다른 지적에서 파생',
  wrote: (file) => `저장함: ${file}`,
  fixed: '해결됨',
  isNew: '신규',
  changes: (fixed, added) => `직전 검증 대비: 해결 ${fixed}건, 신규 ${added}건.`,
  watching: '보고서, 원본, 규칙을 저장할 때마다 다시 검증합니다. 끝내려면 Ctrl-C를 누르세요.',
  saved: (files) => `변경됨: ${files}`,
  stage: {
    pack: '규칙을 불러오는 중',
    report: '보고서를 읽는 중',
    sources: '원본을 읽는 중',
    tables: '원본의 표를 찾는 중',
    claims: '보고서 내용을 해석하는 중',
    rules: '대조하는 중',
  },
};

export function wordingFor(language: string): Wording {
  return language === 'ko' ? KO : EN;
}

/** What to do next. A title that is left over from an earlier week makes most of a right report wrong. */
export function adviceLine({ verdict, period, laterPeriod, coverage, waived }: Result, words: Wording): string {
  const doubt = verdict === 'return' && period && laterPeriod ? ` ${words.staleWeek(period, laterPeriod)}` : '';
  const amount = coverage.cells + (coverage.lines ?? 0) > 0 ? ` ${words.howMuch(coverage)}` : '';
  const advice = verdict === 'pass' && waived.length > 0 ? words.passWithWaivers(waived.length) : words.advice[verdict];
  return advice + amount + doubt;
}

export function countsLine({ findings }: Result, words: Wording): string {
  const count = (severity: string): number => findings.filter((finding) => finding.severity === severity).length;
  return words.counts(count('error'), count('warning'));
}

/** What the check was about, and where each of those things came from. */
export function contextLine(result: Result, words: Wording): string {
  const { period, periodFrom, asOf, asOfFrom, pack, sourceFiles, previousFile } = result;
  const previous = previousFile && `${words.previous.toLowerCase()}: ${previousFile.split('/').at(-1)}`;
  const same = periodFrom === asOfFrom;
  const week = period && periodFrom && `${words.week} ${period}${same ? '' : ` (${words.origin[periodFrom]})`}`;
  const day = asOf && asOfFrom && `${words.asOf} ${asOf} (${words.origin[asOfFrom]})`;
  const rules = `${words.rules}: ${pack.name}${pack.folder === undefined ? '' : ` (${pack.folder})`}`;
  return [[week, day].filter(Boolean).join(', '), words.sourceFiles(sourceFiles.length), previous, rules]
    .filter(Boolean)
    .join(' · ');
}

export function describeReportPlace(
  { slide, page, section, table, row, column, sheet, cell, quote }: ReportPlace,
  words: Wording,
): string {
  const grid = [table && words.table(table), row && words.row(row), column && words.column(column)]
    .filter(Boolean)
    .join(', ');
  const leaf = (slide && words.slide(slide)) ?? (page && words.page(page));
  return [leaf, section, cell === undefined ? grid : describeCell(sheet, cell), quote && `“${quote}”`]
    .filter(Boolean)
    .join(' › ');
}

export function describeSourcePlace({ file, sheet, cell }: SourcePlace): string {
  return [file, sheet, cell].filter(Boolean).join(' › ');
}

const describeCell = (sheet: string | undefined, cell: string): string => [sheet, cell].filter(Boolean).join(' › ');

export function describeUnchecked(entry: Unchecked, words: Wording): string {
  const { table, row, section, column, text, numbers, key, report, source } = entry;
  if (report) return [key, describeReportPlace(report, words)].filter(Boolean).join(' · ');
  const where = source
    ? describeSourcePlace(source)
    : table === undefined
      ? section
      : describeReportPlace({ table, row }, words);
  // A long sentence may be cut short, so the numbers that were not matched come first.
  const quoted = numbers ? `${numbers.join(', ')} (“${text}”)` : text && where !== undefined ? `“${text}”` : text;
  const what = [column, quoted].filter(Boolean).join(' ');
  return [where, what].filter(Boolean).join(' › ') || (key ?? entry.field ?? '');
}

export function describeWaiver({ rule, key, field, until, status }: IdleWaiver, words: Wording): string {
  return `${[rule, key, field].filter(Boolean).join(' ')} (${words.until(until)}): ${words.idle[status]}`;
}

export function coverageLine({ coverage }: Result, words: Wording): string {
  const { uncheckedNumbers } = coverage;
  return words.coverage(coverage) + (uncheckedNumbers > 0 ? ` ${words.uncheckedNumbers(uncheckedNumbers)}` : '');
}

export function rulesLine({ rules }: Result, words: Wording): string {
  const count = (status: string): number => rules.filter((rule) => rule.status === status).length;
  return words.ruleCounts(count('passed'), count('failed'), count('n/a'));
}

/** Errors and warnings: the findings that bear on the verdict. */
export const isSerious = ({ severity }: Finding): boolean => severity !== 'info';

/** The places that were not checked, under each reason. */
export function uncheckedByReason({ unchecked }: Result, words: Wording): ReadonlyMap<string, readonly string[]> {
  const places = new Map<string, string[]>();
  for (const entry of unchecked) addTo(places, entry.reason, describeUnchecked(entry, words));
  return places;
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
