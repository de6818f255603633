import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, parse, relative, sep } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { isReadableDocumentName } from '../formats/format.js';
import type { Pack } from '../pack/program.js';
import { periodInName } from '../sources/period.js';
import { ARTIFACTS, INBOX, isWorkedCase } from './case-folders.js';
import { isInside } from './disk.js';
import { takesJson } from './reader.js';
import type { Root } from './root.js';
import { kindOf } from './walk.js';
import { MOST_ENTRIES, type Listing, type Workspace } from './workspace.js';

/** Tells reports from sources under a root, for a caller that names no sources. */

/** Any day will do to see whether a name holds a week; which year's does not matter. */
const ANY_DAY = 20_000;

export const namesWeek = (folder: string): boolean =>
  periodInName(basename(folder).normalize('NFC'), ANY_DAY) !== undefined;

export const isAmongReports = (path: string, root: Root): boolean => root.isNamed('reports', dirname(path));

export function reportsIn({ of }: Listing, root: Root): readonly string[] {
  const isScan = (path: string): boolean => /\.pdf$/i.test(path) && root.name(path).split('/').includes(INBOX);
  const documents = of('document').filter((path) => isReadableDocumentName(path) && !isScan(path));
  return [...documents, ...of('requisition'), ...of('spreadsheet').filter((path) => isAmongReports(path, root))].sort();
}

/** Workbooks that lie with a workbook in a folder of reports are reports too. */
export function otherReports(report: string, root: Root, workspace: Workspace): readonly string[] {
  if (!isAmongReports(report, root) || kindOf(report) !== 'spreadsheet') return [];
  return workspace.within(dirname(report), 'spreadsheet').filter((path) => path !== report);
}

/**
 * The nearest folder, from the report's own up to the root, that holds files which can be this report's sources. Nothing
 * where no such file lies on the way; a refusal where some do, and are not plainly its own.
 */
export function sourcesNear(report: string, root: Root, workspace: Workspace, pack?: Pack): string | undefined {
  const above = dirname(dirname(report));
  if (basename(dirname(report)) === ARTIFACTS && root.allows(above) && isWorkedCase(above)) return above;
  const reports = new Set([report, ...otherReports(report, root, workspace)]);
  let oneWeek: string | undefined;
  for (const folder of root.upFrom(startOf(report, root))) {
    const listing = workspace.list(folder);
    if (listing.cut) throw tooMany(root.name(folder));
    const json = pack && takesJson(pack) ? listing.of('json') : [];
    const files = [...listing.of('spreadsheet'), ...json].filter((path) => !reports.has(path));
    // A document of another format, such as a PDF, is likelier a submission or a receipt than another team's report.
    const peers = reportsIn(listing, root).filter(
      (path) => isAmongReports(path, root) || extname(path) === extname(report),
    );
    const reported = new Set(peers.map((path) => branchOf(folder, path)));
    const own = files.filter((path) => {
      const branch = branchOf(folder, path);
      return !reported.has(branch) || mayBeOwn(branch, report, root);
    });
    if (own.length === 0) {
      if (files.length === 0 && !oneWeek) continue;
      if (oneWeek) break;
      throw noneNear(root.name(report));
    }
    // A week's folder holds that week's files; the earlier weeks and the master lie one level up.
    const isOneWeek = (pack?.weekly ?? true) && folder !== root.folder && namesWeek(folder);
    if (isOneWeek && !oneWeek) oneWeek = folder;
    else if (own.length < files.length && oneWeek) break;
    else return narrowed(folder, own, report, root);
  }
  return oneWeek;
}

export function sourcesIfAny(report: string, root: Root, workspace: Workspace): string | undefined {
  try {
    return sourcesNear(report, root, workspace);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The root's only set of sources, for a call that names no report. */
export function onlySources(root: Root, workspace: Workspace): string {
  const reports = reportsIn(workspace.list(root.folder), root);
  const folders = new Set(reports.flatMap((report) => sourcesIfAny(report, root, workspace) ?? []));
  if (folders.size > 1) throw severalSets([...folders].map(root.name));
  return [...folders][0] ?? root.folder;
}

/** Where `reports` has `sources` beside it, a spreadsheet among the reports is only an attachment. */
function startOf(report: string, root: Root): string {
  const above = dirname(dirname(report));
  const hasSources = (): boolean => readdirSync(above).some((name) => root.isNamed('sources', name));
  return isAmongReports(report, root) && root.allows(above) && hasSources() ? above : dirname(report);
}

const branchOf = (folder: string, path: string): string => join(folder, relative(folder, path).split(sep)[0] ?? '');

/** Above the report's own folder, a neighbouring one that holds reports of its own is otherwise another team's. */
function mayBeOwn(branch: string, report: string, root: Root): boolean {
  const isNear = isInside(branch, report) || dirname(branch) === dirname(report);
  return isNear || root.isNamed('sources', branch) || namesWeek(branch);
}

/** A `sources` folder stands for all; in it, so does a folder named as the report is. */
function narrowed(folder: string, files: readonly string[], report: string, root: Root): string {
  const branches = [...new Set(files.map((file) => branchOf(folder, file)))];
  const [sources, ...others] = branches.filter((branch) => root.isNamed('sources', branch));
  const loose = files.some((file) => dirname(file) === folder);
  if (sources === undefined || others.length > 0 || loose) return folder;
  const named = join(sources, parse(report).name);
  return !namesWeek(named) && files.some((file) => isInside(named, file)) ? named : sources;
}

function noneNear(report: string): Refusal {
  return new Refusal(
    'no-sources',
    {
      en: `No spreadsheets were found near ${report} that are plainly its own.`,
      ko: `${report} 가까이에서 이 보고서의 원본이라고 볼 스프레드시트를 찾지 못했습니다.`,
    },
    { do: 'give-sources' },
  );
}

function tooMany(folder: string): Refusal {
  return new Refusal(
    'no-sources',
    {
      en: `The folder ${folder} has over ${MOST_ENTRIES} entries, too many to look through for sources.`,
      ko: `${folder} 폴더의 항목이 ${MOST_ENTRIES}개를 넘어 원본을 찾을 수 없습니다.`,
    },
    { do: 'give-sources' },
  );
}

function severalSets(folders: readonly string[]): Refusal {
  return new Refusal(
    'several-sources',
    {
      en: `The root holds several sets of sources: ${folders.join(', ')}.`,
      ko: `루트에 원본 묶음이 여러 개 있습니다: ${folders.join(', ')}.`,
    },
    { do: 'give-sources' },
    { en: 'Or name a report, to use those nearest to it.', ko: '또는 보고서를 지정해 가장 가까운 원본을 쓰세요.' },
  );
}
