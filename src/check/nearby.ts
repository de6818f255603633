import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import { isSpreadsheetName } from '../formats/format.js';
import { packagePath } from '../base/home.js';
import { DEFAULT_PACK, packBeside, packsIn } from './find-pack.js';
import { isInside } from './source-paths.js';
import type { Pack } from '../pack/program.js';
import { Refusal } from '../base/refusal.js';
import { findPeriods } from '../values/periods.js';
import type { Root } from './root.js';
import { MOST_ENTRIES, survey, type Survey } from './survey.js';

/** Finds the sources and the pack that a caller left out. */

const SOURCES_FOLDER = /^(sources?|원본( ?자료)?)$/i;
const REPORTS_FOLDER = /^(reports?|보고서)$/i;
const PACKS_FOLDER = /^(rules|packs|규칙)$/i;
/** Any day will do to see whether a name holds a week; which year's does not matter. */
const ANY_DAY = 20_000;

const isNamed = (pattern: RegExp, path: string): boolean => pattern.test(basename(path).normalize('NFC'));
const namesWeek = (folder: string): boolean =>
  findPeriods(basename(folder).normalize('NFC'), { near: ANY_DAY }).length > 0;

export function isInReportsFolder(path: string): boolean {
  return isNamed(REPORTS_FOLDER, dirname(path));
}

export function reportsIn({ documents, spreadsheets }: Survey): readonly string[] {
  return [...documents, ...spreadsheets.filter(isInReportsFolder)].sort();
}

export type Look = (folder: string) => Survey;

export function createLook(root: Root): Look {
  const surveys = new Map<string, Survey>();
  return (folder) => {
    const found = surveys.get(folder) ?? survey(root, folder);
    surveys.set(folder, found);
    return found;
  };
}

/** The nearest folder, from the report's own up to the root, that holds files which can be this report's sources. */
export function sourcesNear(report: string, root: Root, look: Look, pack?: Pack): string {
  const weekly = pack?.weekly ?? true;
  const readsJson = pack?.sources.some(({ json }) => json !== undefined) ?? false;
  const reports = new Set([report, ...otherReports(report, look)]);
  let oneWeek: string | undefined;
  for (const folder of upToRoot(startOf(report, root), root)) {
    const found = look(folder);
    if (found.cut) throw tooMany(root.name(folder));
    const files = [...found.spreadsheets, ...(readsJson ? found.json : [])].filter((path) => !reports.has(path));
    const reported = new Set(reportsIn(found).map((path) => branchOf(folder, path)));
    const own = files.filter((path) => !isAnothers(branchOf(folder, path), report, reported));
    if (own.length === 0) {
      if (files.length === 0 && !oneWeek) continue;
      break;
    }
    // A week's folder holds that week's files; the earlier weeks and the master lie one level up.
    if (weekly && !oneWeek && folder !== root.folder && namesWeek(folder)) {
      oneWeek = folder;
      continue;
    }
    if (own.length < files.length && oneWeek) break;
    return narrowed(folder, own, report);
  }
  if (oneWeek) return oneWeek;
  throw noneNear(root.name(report));
}

/** Workbooks that lie with a workbook in a folder of reports are reports too. */
export function otherReports(report: string, look: Look): readonly string[] {
  return isInReportsFolder(report) && isSpreadsheetName(report)
    ? look(dirname(report)).spreadsheets.filter((path) => dirname(path) === dirname(report))
    : [];
}

/** Where `reports` has `sources` beside it, a spreadsheet among the reports is only an attachment. */
function startOf(report: string, root: Root): string {
  const above = dirname(dirname(report));
  const paired =
    isInReportsFolder(report) && root.allows(above) && readdirSync(above).some((name) => isNamed(SOURCES_FOLDER, name));
  return paired ? above : dirname(report);
}

/** The root's only set of sources, for a call that names no report. */
export function onlySources(root: Root, look: Look): string {
  const folders = new Set(reportsIn(look(root.folder)).flatMap((report) => sourcesIfAny(report, root, look) ?? []));
  if (folders.size > 1) throw severalSets([...folders].map(root.name));
  return [...folders][0] ?? root.folder;
}

export function sourcesIfAny(report: string, root: Root, look: Look): string | undefined {
  try {
    return sourcesNear(report, root, look);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const branchOf = (folder: string, path: string): string => join(folder, relative(folder, path).split(sep)[0] ?? '');

/** Above the report's own folder, a neighbouring one that holds reports of its own is another team's. */
function isAnothers(branch: string, report: string, reported: ReadonlySet<string>): boolean {
  if (!reported.has(branch) || isInside(branch, report) || dirname(branch) === dirname(report)) return false;
  return !isNamed(SOURCES_FOLDER, branch) && !namesWeek(branch);
}

/** A `sources` folder stands for all; in it, so does a folder named as the report is. */
function narrowed(folder: string, files: readonly string[], report: string): string {
  const branches = [...new Set(files.map((file) => branchOf(folder, file)))];
  const [sources, ...others] = branches.filter((branch) => isNamed(SOURCES_FOLDER, branch));
  const loose = files.some((file) => dirname(file) === folder);
  if (sources === undefined || others.length > 0 || loose) return folder;
  const named = join(sources, parse(report).name);
  return !namesWeek(named) && files.some((file) => isInside(named, file)) ? named : sources;
}

/** A pack beside the sources, as on the command line; else the nearest one above them, up to the root. */
export function packNear(paths: readonly string[], root: Root): string {
  const beside = packBeside(paths, root.allows);
  if (beside !== DEFAULT_PACK) return beside;
  const start = paths[0] ?? root.folder;
  for (const folder of upToRoot(statSync(start).isDirectory() ? start : dirname(start), root)) {
    const shelves = readdirSync(folder)
      .map((name) => join(folder, name))
      .filter((path) => isNamed(PACKS_FOLDER, path) && root.allows(path));
    const packs = [...new Set([folder, ...shelves].flatMap(packsIn))].filter(
      (pack) => root.allows(pack) && !isInside(packagePath('rules'), pack),
    );
    if (packs.length > 1) throw severalPacks(packs.map(root.name));
    if (packs[0] !== undefined) return packs[0];
  }
  return DEFAULT_PACK;
}

function* upToRoot(start: string, root: Root): Generator<string> {
  for (let folder = start; isInside(root.folder, folder); folder = dirname(folder)) {
    yield folder;
    if (folder === dirname(folder)) return;
  }
}

const GIVE_SOURCES = {
  en: 'Give `sources`: the spreadsheets that the report was compiled from, or their folder. list_materials lists them.',
  ko: '보고서의 근거가 된 스프레드시트나 그 폴더를 `sources`로 지정하세요. list_materials로 목록을 볼 수 있습니다.',
};

function noneNear(report: string): Refusal {
  return new Refusal(
    'no-sources',
    {
      en: `No spreadsheets were found near ${report} that are plainly its own.`,
      ko: `${report} 가까이에서 이 보고서의 원본이라고 볼 스프레드시트를 찾지 못했습니다.`,
    },
    GIVE_SOURCES,
  );
}

function tooMany(folder: string): Refusal {
  return new Refusal(
    'no-sources',
    {
      en: `The folder ${folder} has over ${MOST_ENTRIES} entries, too many to look through for sources.`,
      ko: `${folder} 폴더의 항목이 ${MOST_ENTRIES}개를 넘어 원본을 찾을 수 없습니다.`,
    },
    GIVE_SOURCES,
  );
}

function severalSets(folders: readonly string[]): Refusal {
  return new Refusal(
    'several-sources',
    {
      en: `The root holds several sets of sources: ${folders.join(', ')}.`,
      ko: `루트에 원본 묶음이 여러 개 있습니다: ${folders.join(', ')}.`,
    },
    {
      en: 'Give one of them as `sources`, or give `report` to use those nearest to it.',
      ko: '그중 하나를 `sources`로 지정하거나, `report`를 지정해 가장 가까운 원본을 쓰세요.',
    },
  );
}

function severalPacks(folders: readonly string[]): Refusal {
  return new Refusal(
    'several-packs',
    {
      en: `The root holds several packs: ${folders.join(', ')}.`,
      ko: `루트에 규칙 팩이 여러 개 있습니다: ${folders.join(', ')}.`,
    },
    {
      en: `Give the one to use as \`rules\` (${DEFAULT_PACK} for the built-in one).`,
      ko: `사용할 팩을 \`rules\`로 지정하세요(내장 팩은 ${DEFAULT_PACK}).`,
    },
  );
}
