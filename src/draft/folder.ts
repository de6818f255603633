import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackFile } from '../pack/yaml-file.js';
import { Refusal } from '../base/refusal.js';

/** A pack goes into a new or an empty folder, and replaces nothing. */
export function requireVacant(folder: string): void {
  const isVacant = writing(folder, () => {
    const stats = statSync(folder, { throwIfNoEntry: false });
    return !stats || (stats.isDirectory() && readdirSync(folder).length === 0);
  });
  if (isVacant) return;
  throw new Refusal(
    'output-exists',
    {
      en: `${folder} already exists, and is not an empty folder.`,
      ko: `${folder}이(가) 이미 있고 빈 폴더가 아닙니다.`,
    },
    {
      en: 'Nothing is overwritten. Use the pack that is there, or name a new or an empty folder.',
      ko: '덮어쓰지 않습니다. 그곳의 팩을 쓰거나 새 폴더나 빈 폴더를 지정하세요.',
    },
  );
}

/** If any of it cannot be written, the files and the folders that were made are taken away again. */
export function saveDraft(folder: string, files: readonly PackFile[]): void {
  requireVacant(folder);
  writing(folder, () => {
    const outermost = mkdirSync(folder, { recursive: true });
    const opened: string[] = [];
    try {
      for (const { path, text } of files) {
        const descriptor = openSync(join(folder, path), 'wx');
        opened.push(join(folder, path));
        try {
          writeFileSync(descriptor, text);
        } finally {
          closeSync(descriptor);
        }
      }
    } catch (error) {
      for (const made of outermost === undefined ? opened : [outermost]) rmSync(made, { recursive: true, force: true });
      throw error;
    }
  });
}

function writing<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'output-not-writable',
      {
        en: `${folder} could not be written (${code ?? message}).`,
        ko: `${folder}에 쓸 수 없습니다(${code ?? message}).`,
      },
      { en: 'Name a folder that you may write to.', ko: '쓰기 권한이 있는 폴더를 지정하세요.' },
    );
  }
}
