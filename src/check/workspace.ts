import { statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { isPackFolder } from '../pack/load/folder.js';
import type { FilePlace, PassedFile } from '../reading/evidence.js';
import { commonFolder, folderOf, isInside, onDisk, realPath, unreadable } from './disk.js';
import { RECORDS_FOLDER, type Root } from './root.js';
import { kindOf, walk, type Entry, type Kind } from './walk.js';
import { expanded } from './wildcards.js';

export const MOST_ENTRIES = 50_000;

/** What lies under one folder. */
export interface Listing {
  readonly of: (kind: Kind) => readonly string[];
  /** What cannot be opened, such as a link that leaves the root. */
  readonly faulty: readonly Entry[];
  /** It stopped at the limit, so it is not whole. */
  readonly cut: boolean;
}

export interface FoundSources {
  readonly files: readonly FilePlace[];
  readonly passedOver: readonly PassedFile[];
  /** What each `file` is relative to. */
  readonly folder: string;
}

export interface Search {
  readonly report?: string;
  /** Files that are no sources whatever their name, such as other reports. */
  readonly except?: readonly string[];
  readonly takesJson?: boolean;
}

/**
 * The disk as one request finds it. With a root, every path is relative to it and passes its guard; without one, paths
 * are as the person typed them. The next request gets a new workspace, so nothing here can be stale.
 */
export class Workspace {
  readonly #listings = new Map<string, Listing>();

  constructor(readonly root?: Root) {}

  /** Where on the disk a caller's path is. */
  readonly locate = (given: string): string => this.root?.locate(given) ?? onDisk(given);

  /** The same for several. Without a root, they may hold wildcards. */
  readonly locateAll = (given: readonly string[]): readonly string[] =>
    (this.root ? given : expanded(given)).map(this.locate);

  /** As results name a path. */
  readonly name = (path: string): string => this.root?.name(path) ?? path.normalize('NFC').replaceAll('\\', '/');

  list(folder: string): Listing {
    const known = this.#listings.get(folder);
    if (known) return known;
    const entries: Entry[] = isPackFolder(folder) ? [{ path: folder, kind: 'pack' }] : [];
    for (const entry of walk(folder, { root: this.root })) if (entries.push(entry) > MOST_ENTRIES) break;
    const open = entries.filter(({ path, kind, fault }) => !fault && (kind === 'record' || !this.#isRecord(path)));
    const listing = {
      of: (wanted: Kind) => open.filter(({ kind }) => kind === wanted).map(({ path }) => path),
      faulty: entries.filter(({ fault }) => fault),
      cut: entries.length > MOST_ENTRIES,
    };
    this.#listings.set(folder, listing);
    return listing;
  }

  /** The sources at or under some located paths, and every other file that lies there, each in a fixed order. */
  sources(paths: readonly string[], { report, except = [], takesJson }: Search = {}): FoundSources {
    const record = this.root && paths.find((path) => this.#isRecord(path));
    if (record !== undefined) throw recordAsSource(this.name(record));
    const seen = new Set([...except, ...(report === undefined ? [] : [report])].map(realPath));
    const entries = paths.flatMap((path) => this.#entriesAt(path, seen)).filter(({ path }) => !this.#isRecord(path));
    const isSource = ({ kind }: Entry): boolean => kind === 'spreadsheet' || (kind === 'json' && takesJson === true);
    const fault = entries.find((entry) => entry.fault && (isSource(entry) || entry.kind === 'folder'))?.fault;
    if (fault) throw fault;

    const folder = commonFolder(paths.map((path) => resolve(folderOf(path))));
    const files = entries.filter(isSource).map(({ path }) => placeOf(path, folder));
    const holdingSources = new Set(files.map(({ path }) => dirname(path)));
    const passedOver = entries.flatMap((entry): PassedFile[] => {
      const { kind } = entry;
      if (entry.fault || isSource(entry) || ['folder', 'pack', 'requisition'].includes(kind)) return [];
      const place = placeOf(entry.path, folder);
      const withReport = report !== undefined && dirname(place.path) === dirname(resolve(report));
      const passedKind = kind === 'document' || kind === 'archive' || kind === 'picture' ? kind : 'note';
      return [{ ...place, kind: passedKind, withReport, withSources: holdingSources.has(dirname(place.path)) }];
    });
    return { files: files.sort(byFile), passedOver: passedOver.sort(byFile), folder };
  }

  /** What lies directly in a folder, is of one of these kinds, and can be opened. */
  within(folder: string, ...kinds: readonly Kind[]): readonly string[] {
    const entries = [...walk(folder, { root: this.root, shallow: true })];
    return entries.flatMap(({ path, kind, fault }) => (!fault && kinds.includes(kind) ? path : []));
  }

  #entriesAt(path: string, seen: Set<string>): readonly Entry[] {
    try {
      if (statSync(path).isDirectory()) return [...walk(path, { root: this.root, seen })];
    } catch (error) {
      throw unreadable(path, error);
    }
    if (seen.has(realPath(path))) return [];
    seen.add(realPath(path));
    // A file that is named is a source whatever its name ends in.
    return [{ path, kind: 'spreadsheet' }];
  }

  #isRecord(path: string): boolean {
    const isAmongRecords = this.root !== undefined && isInside(join(this.root.folder, RECORDS_FOLDER), path);
    return isAmongRecords || kindOf(path) === 'record';
  }
}

const byFile = (a: FilePlace, b: FilePlace): number => (a.file < b.file ? -1 : 1);

export function placeOf(given: string, base: string): FilePlace {
  const path = resolve(given);
  const parts = relative(base, path).normalize('NFC').split(sep);
  const folders = dirname(path).normalize('NFC').split(sep).reverse().slice(0, parts.length);
  return { path, file: parts.join('/'), folders };
}

export function noSources(paths: readonly string[]): Refusal {
  const where = paths.join(', ').normalize('NFC');
  return new Refusal(
    'no-sources',
    paths.length > 0
      ? { en: `There is no spreadsheet in ${where}.`, ko: `${where}에 스프레드시트가 없습니다.` }
      : { en: 'No sources were given or found.', ko: '지정되었거나 찾은 원본이 없습니다.' },
    { do: 'give-sources' },
  );
}

function recordAsSource(path: string): Refusal {
  return new Refusal(
    'record-as-source',
    {
      en: `${path} is among the saved records, which are never sources.`,
      ko: `${path}은(는) 저장된 검증 기록이므로 원본으로 쓸 수 없습니다.`,
    },
    { do: 'give-sources' },
  );
}
