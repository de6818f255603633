import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { parse } from 'yaml';
import { packagePath } from '../base/home.js';
import { isInside, onDisk, realPath } from './disk.js';
import { fold } from '../values/fold.js';
import { Refusal } from '../base/refusal.js';

export const RECORDS_FOLDER = 'verifications';

/** What rules/folders.yaml has names for. */
type Role = 'sources' | 'reports' | 'packs' | 'templates';

/** The served folder, and the one guard on every path that a tool or a resource opens. */
export interface Root {
  /** With its links resolved. */
  readonly folder: string;
  /** It is the bundled sample data, in which nothing is saved. */
  readonly sample: boolean;
  /** Where on the disk a caller's path is. Throws unless it exists and passes the guard. */
  readonly locate: (given: string) => string;
  /** Throws unless the path, as written and with its links resolved, is under the root and in no evals folder. */
  readonly guard: (path: string) => void;
  readonly allows: (path: string) => boolean;
  /** As replies name a path: relative to the root, with `/`, in NFC. */
  readonly name: (path: string) => string;
  readonly isNamed: (role: Role, folder: string) => boolean;
  /** A folder and those above it, up to the root. */
  readonly upFrom: (start: string) => readonly string[];
}

/** Windows ignores case, and dots and spaces at the end of a name. */
export function isEvals(name: string): boolean {
  return /^evals[. ]*$/i.test(name);
}

/** Without a folder, the sample data. It only reads. */
export function openRoot(given: string | undefined): Root {
  const spelled = resolve(onDisk(given ?? packagePath('data')));
  if (!statSync(spelled, { throwIfNoEntry: false })?.isDirectory()) throw noRoot(spelled);
  const folder = realPath(spelled);
  const ownEvals = join(realPath(packagePath()), 'evals');
  if (isInside(ownEvals, folder)) throw inEvals(spelled);

  const roles = parse(readFileSync(packagePath('rules', 'folders.yaml'), 'utf8')) as Record<Role, readonly string[]>;
  const upFrom = (start: string): string[] =>
    isInside(folder, start) ? [start, ...(dirname(start) === start ? [] : upFrom(dirname(start)))] : [];
  const name = (path: string): string => relative(folder, path).normalize('NFC').split(sep).join('/') || '.';
  const demandInside = (path: string | undefined, shown: string): void => {
    if (path === undefined || !isInside(folder, path)) throw outside(shown);
    if (relative(folder, path).split(sep).some(isEvals)) throw inEvals(shown);
  };
  const guard = (path: string, shown = name(path)): void => {
    // As written first, so that a path on another machine is never even looked up.
    demandInside(resolve(path), shown);
    demandInside(withoutLinks(resolve(path)), shown);
  };

  return {
    folder,
    sample: given === undefined,
    name,
    upFrom,
    isNamed: (role, path) => roles[role].some((word) => fold(word) === fold(basename(path))),
    guard: (path) => guard(path),
    allows(path) {
      try {
        guard(path);
        return true;
      } catch {
        return false;
      }
    },
    locate(text) {
      const slashed = text.replaceAll('\\', '/');
      if (slashed.includes('\0') || (/^[a-z]:\//i.test(slashed) && !isAbsolute(slashed))) throw outside(text);
      const bases = [folder, spelled].flatMap((base) => [base, base.normalize('NFC'), base.normalize('NFD')]);
      const wanted = resolve(folder, slashed);
      const way = relative(bases.find((base) => isInside(base, wanted)) ?? folder, wanted);
      demandInside(resolve(folder, way), text);
      let path = folder;
      for (const step of way.split(sep).filter(Boolean)) {
        path = join(path, spellingIn(path, step));
        guard(path, text);
        if (!existsSync(path)) throw notFound(text);
      }
      return path;
    },
  };
}

/** A path that does not exist yet is where its folder is. A link that leads nowhere has no place. */
function withoutLinks(path: string): string | undefined {
  if (existsSync(path)) return realPath(path);
  return isLink(path) || dirname(path) === path ? undefined : withoutLinks(dirname(path));
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Each step of a path may be stored composed or, from a Mac, decomposed. */
function spellingIn(folder: string, name: string): string {
  if (existsSync(join(folder, name))) return name;
  try {
    return readdirSync(folder).find((entry) => entry.normalize('NFC') === name.normalize('NFC')) ?? name;
  } catch {
    return name;
  }
}

function outside(path: string): Refusal {
  return new Refusal(
    'outside-root',
    {
      en: `${path} lies outside the served folder, or is a link that does not stay inside it.`,
      ko: `${path} 경로는 제공 폴더 밖에 있거나, 제공 폴더를 벗어나는 링크입니다.`,
    },
    { do: 'give-served-path' },
    {
      en: 'A file from elsewhere has to be copied into the root.',
      ko: '밖에 있는 파일은 루트 안으로 복사해야 합니다.',
    },
  );
}

function inEvals(path: string): Refusal {
  return new Refusal(
    'evals-not-served',
    {
      en: `${path} is in an evals folder, which holds the answers to the checks and is never served.`,
      ko: `${path} 경로는 evals 폴더에 있습니다. 이 폴더에는 평가의 정답이 있어 제공하지 않습니다.`,
    },
    { do: 'give-served-path' },
  );
}

function notFound(path: string): Refusal {
  return new Refusal(
    'file-not-found',
    { en: `${path} does not exist under the root.`, ko: `루트 아래에 ${path} 경로가 없습니다.` },
    { do: 'give-served-path' },
  );
}

function noRoot(path: string): Refusal {
  return new Refusal(
    'no-root',
    { en: `The root ${path} is not a folder.`, ko: `루트 ${path}은(는) 폴더가 아닙니다.` },
    {
      en: 'Give --root (or DATA_ROOT) the folder that holds the reports and their spreadsheets.',
      ko: '보고서와 스프레드시트가 있는 폴더를 --root(또는 DATA_ROOT)로 지정하세요.',
    },
  );
}
