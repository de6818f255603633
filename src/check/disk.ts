import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { enforce, formatLimit, LimitExceeded } from '../formats/limits.js';
import { Refusal } from '../base/refusal.js';

/** The path as the disk spells it: a Korean name may be stored composed or, from a Mac, decomposed. */
export function onDisk(path: string): string {
  return [path, path.normalize('NFC'), path.normalize('NFD')].find((form) => existsSync(form)) ?? path;
}

/**
 * What Windows shells leave undone: `~` for the home folder, and the closing quote that `"C:\my data\"` leaves in the
 * path, since a backslash escapes it.
 */
export function asMeant(typed: string): string {
  if (existsSync(typed)) return typed;
  return typed.replace(/"\s*$/, '').replace(/^~(?=$|[\\/])/, () => homedir());
}

/** With its links resolved, and in the disk's own letter case. What does not exist is where its folder is. */
export function realPath(path: string): string {
  // The native call alone knows letter case, but it fails on virtual drives, such as a cloud's or a RAM disk.
  for (const resolveLinks of [realpathSync.native, realpathSync]) {
    try {
      return resolveLinks(path);
    } catch {
      continue;
    }
  }
  return dirname(path) === path ? resolve(path) : join(realPath(dirname(path)), basename(path));
}

export function folderOf(path: string): string {
  return statSync(path).isDirectory() ? path : dirname(path);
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

export function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw Object.assign(new Error(path), { code: 'EISDIR' });
    enforce('fileBytes', stats.size);
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

const CHECK_THE_PATH = {
  en: 'Check the path. One with spaces needs quotes around it.',
  ko: '경로를 확인하세요. 공백이 있는 경로는 따옴표로 감싸야 합니다.',
};

const ESCAPED_QUOTE = {
  en: 'A \\ before the closing quote made the rest of the line part of the path. Leave that \\ out.',
  ko: '닫는 따옴표 앞의 \\ 때문에 뒤의 내용까지 경로로 읽혔습니다. 그 \\를 빼세요.',
};

export function unreadable(path: string, error: unknown): Refusal {
  const name = path.normalize('NFC');
  if (error instanceof LimitExceeded) {
    return new Refusal(
      'file-too-large',
      {
        en: `${name} is larger than ${formatLimit('fileBytes')}.`,
        ko: `${name} 파일이 ${formatLimit('fileBytes')}보다 큽니다.`,
      },
      {
        en: 'Save a copy without its pictures or old sheets, and check that.',
        ko: '그림이나 오래된 시트를 뺀 사본을 저장해 검증하세요.',
      },
    );
  }
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new Refusal(
      'file-not-found',
      { en: `${name} does not exist.`, ko: `${name} 경로가 없습니다.` },
      name.includes('"') ? ESCAPED_QUOTE : CHECK_THE_PATH,
    );
  }
  if (code === 'EISDIR') {
    return new Refusal(
      'not-a-file',
      { en: `${name} is not a file.`, ko: `${name}은(는) 파일이 아닙니다.` },
      { en: 'Name the file itself, not its folder.', ko: '폴더가 아니라 파일을 지정하세요.' },
    );
  }
  return new Refusal(
    'file-not-readable',
    {
      en: `${name} could not be opened (${code ?? message}).`,
      ko: `${name}을(를) 열 수 없습니다(${code ?? message}).`,
    },
    {
      en: 'Close it in any program that locks it, and check that you may read it.',
      ko: '파일을 잠근 프로그램을 닫고 읽기 권한을 확인하세요.',
    },
  );
}
