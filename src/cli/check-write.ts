import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSpreadsheetName } from '../formats/format.js';
import { onDisk, realPath } from '../check/disk.js';
import { Refusal } from '../base/refusal.js';

/** Writing files: never over an input, and never by halves. */

const ANOTHER_NAME = { en: 'Give the file to write another name.', ko: '저장할 파일에 다른 이름을 지정하세요.' };

/** Refuses a target that is one of the inputs, by any spelling, letter case, link or hard link. */
export function refuseInputs(target: string, inputs: readonly string[]): void {
  const input = inputs.find(sameFileAs(target));
  if (input === undefined) return;
  throw new Refusal(
    'output-is-input',
    {
      en: `Writing ${target} would overwrite ${input}, which this check reads.`,
      ko: `${target}에 저장하면 검증에 쓰이는 파일(${input})을 덮어쓰게 됩니다.`,
    },
    ANOTHER_NAME,
  );
}

/** A result under such a name would replace somebody's document, or be read as a source or a rule next time. */
export function refuseDocumentName(target: string): void {
  const name = basename(realPath(onDisk(target)));
  if (!isSpreadsheetName(name) && !/\.(do[ct][xm]?|ya?ml)$/i.test(name)) return;
  throw new Refusal(
    'output-misnamed',
    {
      en: `--output writes text, but ${target} is the name of a document, a spreadsheet or a rule file.`,
      ko: `--output은 텍스트를 저장하는데 ${target}은(는) 문서, 스프레드시트 또는 규칙 파일의 이름입니다.`,
    },
    {
      en: 'End the name in .html, .md, .json or .txt. For a Word copy with comments, use --annotate.',
      ko: '이름을 .html, .md, .json, .txt로 끝내세요. 메모가 달린 Word 사본은 --annotate로 만듭니다.',
    },
  );
}

export function sameFileAs(one: string): (other: string) => boolean {
  const [spelling, node] = [spellingOf(one), nodeOf(one)];
  return (other) => spellingOf(other) === spelling || (node !== undefined && nodeOf(other) === node);
}

/** As Windows and macOS compare names. Windows also drops a name's last dots and spaces. */
function spellingOf(path: string): string {
  return realPath(onDisk(path))
    .normalize('NFC')
    .toLowerCase()
    .replace(/[. ]+$/, '');
}

function nodeOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  // Some network drives number every file 0.
  return ino === 0n ? undefined : `${dev}:${ino}`;
}

/** Writes beside the target and then renames, so that a reader sees the old file or the new one. `guard` may refuse to replace a file. */
export function writeWhole(target: string, content: string | Uint8Array, guard?: (target: string) => void): void {
  const path = realPath(onDisk(target));
  const draft = join(dirname(path), `.weekly-verify-${process.pid}.tmp`);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, not replaced.
    if (stats && !stats.isFile()) return writeFileSync(path, content);
    if (stats) accessSync(path, constants.W_OK);
    const lock = stats && lockOf(path);
    if (lock) throw locked(target, lock);
    if (stats) guard?.(target);
    writeFileSync(draft, content, { flag: 'wx', mode: stats?.mode });
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw error instanceof Refusal ? error : unwritable(target, error as NodeJS.ErrnoException);
  }
}

/** Whether another program holds a file that is to be replaced. */
export function isLocked(target: string): boolean {
  const path = realPath(onDisk(target));
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  try {
    closeSync(openSync(path, 'r+'));
    return lockOf(path) !== undefined;
  } catch {
    return true;
  }
}

/** Windows itself refuses to replace an open document. Elsewhere only Word's or LibreOffice's lock file tells. */
function lockOf(path: string): string | undefined {
  if (process.platform === 'win32') return undefined;
  const name = basename(path);
  // Word's lock file drops one letter of a name of seven, and two of a longer one.
  const dropped = Math.min(2, Math.max(0, name.lastIndexOf('.') - 6));
  return [`~$${name.slice(dropped)}`, `.~lock.${name}#`].find((lock) => existsSync(join(dirname(path), lock)));
}

function locked(target: string, sign: string): Refusal {
  return new Refusal(
    'output-locked',
    {
      en: `${target} is open in another program, or may not be written (${sign}).`,
      ko: `${target} 파일이 다른 프로그램에서 열려 있거나 쓰기 권한이 없습니다(${sign}).`,
    },
    {
      en: 'Close it in Word and check again, or give another name.',
      ko: 'Word에서 파일을 닫고 다시 검증하거나 다른 이름을 지정하세요.',
    },
  );
}

function unwritable(target: string, { code = '', message }: NodeJS.ErrnoException): Refusal {
  if (['EBUSY', 'EPERM', 'EACCES'].includes(code)) return locked(target, code);
  const noFolder = code === 'ENOENT' || code === 'ENOTDIR';
  return new Refusal(
    'output-not-writable',
    noFolder
      ? { en: `The folder of ${target} does not exist.`, ko: `${target}을(를) 저장할 폴더가 없습니다.` }
      : {
          en: `${target} could not be written (${code || message}).`,
          ko: `${target}에 저장할 수 없습니다(${code || message}).`,
        },
    {
      en: 'Name a file in a folder that exists and has room.',
      ko: '이미 있고 여유 공간이 있는 폴더 안의 파일 이름을 지정하세요.',
    },
  );
}
