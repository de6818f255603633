import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../base/home.js';
import { Refusal } from '../../base/refusal.js';
import { decodeText } from '../../formats/encoding.js';
import type { PackFile } from '../yaml-file.js';

export const DEFAULT_PACK = 'weekly';
export const MAIN_FILE = 'pack.yaml';
/** The eval's file, which may stand in a pack's folder and is no part of the pack. */
const SUITE_FILE = 'suite.yaml';
/** Notepad and TextEdit add an ending of their own. Such a file is listed, so that the loader can say so. */
export const MISNAMED = /(\.ya?ml)\.(txt|rtf)$/i;

/** The folder in rules/ that lies under every pack, and is no pack itself. */
export const COMMON = 'common';

export function builtInPacks(): readonly string[] {
  return readdirSync(packagePath('rules')).filter((name) => isPackFolder(packagePath('rules', name)));
}

export function isPackFolder(folder: string): boolean {
  return [MAIN_FILE, `${MAIN_FILE}.txt`].some((name) => existsSync(join(folder, name)));
}

/** Where a pack is. A built-in name wins over a folder of that name, which `./name` reaches. */
export function packFolder(nameOrFolder: string): { folder: string; builtIn: boolean } {
  if (builtInPacks().includes(nameOrFolder)) return { folder: packagePath('rules', nameOrFolder), builtIn: true };
  const folder = nameOrFolder.replace(/(^|[\\/])pack\.yaml$/, '$1') || '.';
  if (isPackFolder(folder)) return { folder, builtIn: false };
  throw new Refusal(
    'pack-not-found',
    {
      en: `${nameOrFolder} is neither a built-in pack nor a folder with a ${MAIN_FILE}.`,
      ko: `${nameOrFolder}은(는) 내장 규칙 팩도, ${MAIN_FILE} 파일이 있는 폴더도 아닙니다.`,
    },
    { do: 'choose-pack', builtIn: builtInPacks() },
  );
}

/** pack.yaml, then the other YAML files of the folder and of the folders directly in it, by name. */
export function readPackFiles(folder: string): readonly PackFile[] {
  const yamlIn = (path: string, deep: boolean): string[] =>
    readdirSync(path)
      .filter((name) => !/^[.~]/.test(name) && name !== SUITE_FILE)
      .sort()
      .flatMap((name) => {
        const child = join(path, name);
        const stats = statSync(child, { throwIfNoEntry: false });
        if (stats?.isDirectory()) return deep && !isPackFolder(child) ? yamlIn(child, false) : [];
        return stats?.isFile() && (/\.ya?ml$/i.test(name) || MISNAMED.test(name)) ? [child] : [];
      });
  const paths = new Set([...[join(folder, MAIN_FILE)].filter(existsSync), ...yamlIn(folder, true)]);
  return [...paths].map((path) => ({ path, text: decodeText(readFileSync(path)).normalize('NFC') }));
}

/** The files that a pack has without holding them: the common ones, then those of the pack that it extends. */
export function inheritedFiles(extended: string | undefined): readonly PackFile[] {
  return [COMMON, ...(extended === undefined ? [] : [extended])].flatMap((inheritedFrom) =>
    readPackFiles(packagePath('rules', inheritedFrom)).map((file) => ({ ...file, inheritedFrom })),
  );
}
