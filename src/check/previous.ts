import { basename, dirname, extname, parse, resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { Refusal } from '../base/refusal.js';
import { allBlocksIn } from '../formats/blocks.js';
import type { Pack } from '../pack/program.js';
import type { ReportFile, Time } from '../reading/evidence.js';
import { statedWeek } from '../report/time.js';
import { periodInName } from '../sources/period.js';
import { MONTH } from '../values/date-spellings.js';
import { formatPeriod } from '../values/periods.js';
import { realPath } from './disk.js';
import { namesWeek } from './find-sources.js';
import { kindOf } from './walk.js';
import type { Workspace } from './workspace.js';

/** Finds last week's report among the files that lie near this week's. */

type Placed = ReportFile & { readonly path: string };

/** However many reports a folder has, no more are opened. */
const MOST_OPENED = 3;
const TIME_IN_NAME = new RegExp(`\\b${MONTH}|\\P{L}`, 'giu');

/** What could be an earlier report: beside this one and, where each week has a folder, in the other weeks' folders. */
export function reportsNear(report: string, workspace: Workspace): readonly string[] {
  const own = dirname(resolve(report));
  const hasWeeks = namesWeek(own) && (workspace.root?.allows(dirname(own)) ?? true);
  const weeks = hasWeeks ? workspace.within(dirname(own), 'folder').filter(namesWeek) : [];
  const kinds = new Set(['document', kindOf(report)] as const);
  return [...new Set([own, ...weeks])]
    .flatMap((folder) => workspace.within(folder, ...kinds))
    .filter((path) => path !== resolve(report));
}

/** What cannot be read is passed over: nobody asked for it. */
export async function findPrevious<Read extends Placed>(
  report: Placed,
  paths: readonly string[],
  { pack, time: { period, asOf } }: { readonly pack: Pack; readonly time: Time },
  read: (path: string) => Promise<Read>,
): Promise<Read | undefined> {
  if (period === undefined) return undefined;
  for (const path of likeliest(resolve(report.path), paths, period - 1, asOf).slice(0, MOST_OPENED)) {
    const other = await read(path).catch(() => undefined);
    if (!other || !isOfOneSeries(report, other)) continue;
    if ((statedWeek(other.document, pack, asOf) ?? weekNamed(path, asOf)) === period - 1) return other;
  }
  return undefined;
}

/** A report that is named as the previous one may be of any earlier time. */
export function demandEarlier(previous: Placed, report: Placed, pack: Pack, { period, asOf }: Time): void {
  const advice = { en: "Name last week's report as the previous one.", ko: '지난주 보고서를 지정하세요.' };
  if (realPath(previous.path) === realPath(report.path)) {
    const en = `${previous.file} is named both as the report and as the previous one.`;
    const ko = `${previous.file}이(가) 검증할 보고서이자 지난 보고서로 지정되었습니다.`;
    throw new Refusal('bad-option', { en, ko }, advice);
  }
  const week = period === undefined ? undefined : statedWeek(previous.document, pack, asOf);
  if (week === undefined || period === undefined || week <= period) return;
  const [its, own] = [formatPeriod(week), formatPeriod(period)];
  const en = `The previous report, ${previous.file}, is about ${its}, which is later than ${own}.`;
  const ko = `지난 보고서로 지정한 ${previous.file}은(는) ${own}보다 뒤인 ${its} 주차의 보고서입니다.`;
  throw new Refusal('bad-option', { en, ko }, advice);
}

function weekNamed(path: string, near: number | undefined): number | undefined {
  const [name, folder] = [parse(path).name.normalize('NFC'), basename(dirname(path)).normalize('NFC')];
  return periodInName(name, near) ?? periodInName(folder, near);
}

/** By names alone: those of the wanted week, the most alike first; then the report's neighbours in a numbered row. */
function likeliest(report: string, paths: readonly string[], wanted: number, near: number | undefined): string[] {
  const own = weekNamed(report, near);
  // Reports that are named for the day on which they were sent are all a week late.
  const weeks = own === wanted + 2 ? [wanted + 1, wanted] : [wanted];
  const row = [...new Set([report, ...paths])].sort(new Intl.Collator('en', { numeric: true }).compare);
  const at = row.indexOf(report);
  const ranked = row.flatMap((path, index) => {
    const week = weekNamed(path, near);
    const isNamed = week !== undefined && weeks.includes(week);
    const mayBe = extname(path) === extname(report) && (week === undefined || week === own);
    if (index === at || !(isNamed || mayBe)) return [];
    const unlike = distance(lettersOf(basename(path)), lettersOf(basename(report)));
    // Of a draft and its revisions, the last in the row is the one that was sent.
    return { path, isNamed, unlike, steps: index < at ? at - index : index - at + 0.5 };
  });
  return ranked
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || a.unlike - b.unlike || a.steps - b.steps)
    .map(({ path }) => path);
}

/** A member's own document of last week has another name and another title. */
function isOfOneSeries(one: Placed, other: Placed): boolean {
  const name = ({ path }: Placed): string => lettersOf(parse(path).name);
  const title = ({ document }: Placed): string | undefined =>
    allBlocksIn(document.blocks)
      .map((block) => (block.kind === 'paragraph' ? lettersOf(block.text) : ''))
      .find(Boolean);
  return name(one) === name(other) || title(one) === title(other);
}

const lettersOf = (text: string): string =>
  text.normalize('NFC').replaceAll('_', ' ').replace(TIME_IN_NAME, '').toLowerCase();
