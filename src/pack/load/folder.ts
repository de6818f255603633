import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packagePath } from '../../base/home.js';
import { Refusal } from '../../base/refusal.js';
import { decodeText } from '../../formats/encoding.js';
import type { PackFile } from '../yaml-file.js';

export const DEFAULT_PACK = 'weekly';
export const MAIN_FILE = 'pack.yaml';
const MAIN_SPELLINGS = [MAIN_FILE, `${MAIN_FILE}.txt`, 'pack.yml', 'pack.YAML', 'Pack.yaml', 'PACK.YAML'];
/** The eval's file, which may stand in a pack's folder and is no part of the pack. */
export const isSuiteFile = (name: string): boolean => /^suite\.ya?ml$/i.test(name);
/** Notepad and TextEdit add an ending of their own. Such a file is listed, so that the loader can say so. */
export const MISNAMED = /(\.ya?ml)\.(txt|rtf)$/i;

/** The folder in rules/ that lies under every pack, and is no pack itself. */
export const COMMON = 'common';

export function builtInPacks(): readonly string[] {
  return readdirSync(packagePath('rules')).filter((name) => isPackFolder(packagePath('rules', name)));
}

export function isPackFolder(folder: string): boolean {
  return MAIN_SPELLINGS.some((name) => existsSync(join(folder, name)));
}

/** Where a pack is. A built-in name wins over a folder of that name, which `./name` reaches. */
export function packFolder(nameOrFolder: string): { folder: string; builtIn: boolean } {
  if (builtInPacks().includes(nameOrFolder)) return { folder: packagePath('rules', nameOrFolder), builtIn: true };
  const folder = nameOrFolder.replace(/(^|[\\/])pack\.ya?ml$/i, '$1') || '.';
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
      .filter((name) => !/^[.~]/.test(name) && !isSuiteFile(name))
      .sort()
      .flatMap((name) => {
        const child = join(path, name);
        const stats = statSync(child, { throwIfNoEntry: false });
        if (stats?.isDirectory()) return deep && !isPackFolder(child) ? yamlIn(child, false) : [];
        return stats?.isFile() && (/\.ya?ml$/i.test(name) || MISNAMED.test(name)) ? [child] : [];
      });
  const isMain = (path: string): boolean => /^pack\.ya?ml$/i.test(relative(folder, path));
  const paths = yamlIn(folder, true).sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
  return paths.map((path) => ({ path, text: yamlText(readFileSync(path)) }));
}

/**
 * YAML takes neither a lone CR for a line's end nor a no-break space for a space, and no editor shows either. A line that
 * has such a space where YAML wants one was pasted from a page; elsewhere it may be part of a name.
 */
export function yamlText(bytes: Uint8Array): string {
  return decodeText(bytes)
    .normalize('NFC')
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^(?:[ -]*|.*[:,[{] *)[\u00a0\u202f\u3000].*/gm, (line) => line.replace(/[\u00a0\u202f\u3000]/g, ' '));
}

/** The files that a pack has without holding them: the common ones, then those of the pack that it extends. */
export function inheritedFiles(extended: string | undefined): readonly PackFile[] {
  return [COMMON, ...(extended === undefined ? [] : [extended])].flatMap((inheritedFrom) =>
    readPackFiles(packagePath('rules', inheritedFrom)).map((file) => ({ ...file, inheritedFrom })),
  );
}
