import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../base/home.js';
import { isSuiteFile, MAIN_FILE } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';

/** Writes a team's first pack into a folder, and gives the file's path. It never overwrites. */
export function newPack(folder: string): string {
  const file = join(folder, MAIN_FILE);
  const starter = readFileSync(packagePath('rules', 'starter.yaml'), 'utf8');
  try {
    mkdirSync(folder, { recursive: true });
    // Every YAML file of a folder is part of its pack.
    const other = existsSync(file) ? MAIN_FILE : readdirSync(folder).find((name) => /^[^.~].*\.ya?ml$/i.test(name));
    if (other !== undefined && !isSuiteFile(other)) throw occupied(join(folder, other));
    writeFileSync(
      file,
      starter.replace(/\$schema=.*/, () => `$schema=${schemaFrom(folder)}`),
      { flag: 'wx' },
    );
  } catch (error) {
    throw error instanceof Refusal ? error : unwritable(file, (error as NodeJS.ErrnoException).code ?? '');
  }
  return file;
}

/** Copies the fictional weekly reports and their sources to a folder that does not exist yet, or is empty. */
export function copySample(folder: string, language: string): void {
  try {
    const [other] = existsSync(folder) ? readdirSync(folder) : [];
    if (other !== undefined) throw occupied(join(folder, other));
    cpSync(packagePath('data', 'weekly', language === 'ko' ? 'ko' : 'en'), folder, { recursive: true });
  } catch (error) {
    throw error instanceof Refusal ? error : unwritable(folder, (error as NodeJS.ErrnoException).code ?? '');
  }
}

/** A relative path survives a move of both; there is none to another drive, and editors end the comment at a space. */
function schemaFrom(folder: string): string {
  const schema = realpathSync(packagePath('schemas', 'pack.schema.json'));
  const path = relative(realpathSync(folder), schema);
  return isAbsolute(path) || /\s/.test(path) ? pathToFileURL(schema).href : path.replaceAll('\\', '/');
}

function occupied(file: string): Refusal {
  return new Refusal(
    'pack-exists',
    {
      en: `${file} exists already, and nothing was written.`,
      ko: `${file} 파일이 이미 있어 아무것도 쓰지 않았습니다.`,
    },
    { en: 'Name a new or empty folder.', ko: '새 폴더나 빈 폴더를 지정하세요.' },
  );
}

function unwritable(file: string, code: string): Refusal {
  return new Refusal(
    'cannot-write',
    { en: `${file} cannot be written (${code}).`, ko: `${file} 파일을 쓸 수 없습니다(${code}).` },
    { en: 'Name a folder that you may write to.', ko: '쓰기 권한이 있는 폴더를 지정하세요.' },
  );
}
