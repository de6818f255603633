import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isSpreadsheetName } from '../formats/format.js';
import { isPackFolder } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';
import { onDisk, unreadable } from './disk.js';

export interface SourcePath {
  readonly path: string;
  /** As results name it: relative to the sources' common folder, with `/`, in NFC. */
  readonly file: string;
  /** The folders that hold it, nearest first, up to that common one. */
  readonly folders: readonly string[];
}

export interface Search {
  /** Files and folders that are no sources whatever their name, such as the report. */
  readonly except?: readonly string[];
  /** Whether a file in a folder is a source, by its name. By default, any spreadsheet. */
  readonly accepts?: (name: string) => boolean;
  /** Hears of each file and folder before it is opened, and may throw to refuse it. */
  readonly guard?: (path: string) => void;
}

/** The spreadsheets at or under the given paths, in a fixed order. */
export function findSourcePaths(
  given: readonly string[],
  { except = [], accepts = isSpreadsheetName, guard }: Search = {},
): readonly SourcePath[] {
  const seen = new Set(except.map((path) => attempt(path, () => realpathSync(onDisk(path)))));
  const paths: string[] = [];
  const visit = (path: string, name?: string): void => {
    const stats = attempt(path, () => statSync(path, { throwIfNoEntry: name === undefined || accepts(name) }));
    const folder = stats?.isDirectory() === true;
    if (name !== undefined && (folder ? isPackFolder(path) : !stats?.isFile() || !accepts(name))) return;
    const real = realpathSync(path);
    if (seen.has(real) || isRecordName(path)) return;
    guard?.(path);
    seen.add(real);
    if (!folder) return void paths.push(resolve(path));
    for (const child of attempt(path, () => readdirSync(path))) {
      if (!/^(~\$|\.|node_modules$)/.test(child)) visit(join(path, child), child);
    }
  };
  const roots = given.map(onDisk);
  for (const root of roots) visit(root);
  if (paths.length === 0) throw noSources(given);

  const base = commonFolder(
    roots.map((root) => (statSync(root).isDirectory() ? resolve(root) : dirname(resolve(root)))),
  );
  return paths
    .map((path) => {
      const parts = relative(base, path).normalize('NFC').split(sep);
      const folders = dirname(path).normalize('NFC').split(sep).reverse().slice(0, parts.length);
      return { path, file: parts.join('/'), folders };
    })
    .sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** A saved record of a verification, which is never a source. */
export function isRecordName(name: string): boolean {
  return /\.record\.(json|md)$/i.test(name);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function commonFolder(folders: readonly string[]): string {
  let common = folders[0] ?? '';
  while (dirname(common) !== common && !folders.every((folder) => isInside(common, folder))) common = dirname(common);
  return common;
}

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw unreadable(path, error);
  }
}

function noSources(given: readonly string[]): Refusal {
  const where = given.join(', ').normalize('NFC');
  return new Refusal(
    'no-sources',
    given.length > 0
      ? { en: `There is no spreadsheet in ${where}.`, ko: `${where}에 스프레드시트가 없습니다.` }
      : { en: 'No sources were given.', ko: '원본이 지정되지 않았습니다.' },
    {
      en: 'Give the .xlsx or .csv files that the report was compiled from, or their folder.',
      ko: '보고서의 근거가 된 .xlsx 또는 .csv 파일이나 그 폴더를 지정하세요.',
    },
  );
}

/**
 * Documents among the spreadsheets, as results name them. They are no sources, but one may be somebody's submission in
 * the wrong format. Those in the report's own folder are more likely other reports.
 */
export function documentsAmong(sources: readonly SourcePath[], given: readonly string[], report: string): string[] {
  const searched = given.map((path) => resolve(onDisk(path)));
  const folders = new Map(sources.map(({ path, file }) => [dirname(path), file.replace(/[^/]*$/, '')]));
  folders.delete(dirname(resolve(report)));
  return [...folders]
    .filter(([folder]) => searched.some((root) => isInside(root, folder)))
    .flatMap(([folder, prefix]) =>
      attempt(folder, () => readdirSync(folder))
        .filter((name) => /^(?!~\$|\.).*\.(docx?|hwpx?|odt|pdf|pptx?)$/i.test(name))
        .map((name) => prefix + name.normalize('NFC')),
    )
    .sort();
}
