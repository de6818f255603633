import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../base/refusal.js';

/** A file in the team's folder that opens the page on a double-click. */

const MARK = 'Written by weekly-verify open --shortcut';

/** `command` has whole paths, since a double-click has no shell's PATH. */
export function shortcutFor(
  platform: string,
  folder: string,
  command: readonly string[],
): { name: string; text: string } {
  if (platform === 'win32') {
    const quoted = command.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ');
    // Code page 65001 lets a path be Korean. The dot keeps the folder's last backslash from escaping the quote.
    const lines = ['@echo off', 'chcp 65001 >nul', `rem ${MARK}`, `${quoted} "%~dp0."`, 'if errorlevel 1 pause', ''];
    return { name: 'Check reports.cmd', text: lines.join('\r\n') };
  }
  if (platform === 'darwin') {
    const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
    return { name: 'Check reports.command', text: `#!/bin/sh\n# ${MARK}\nexec ${quoted} "$(dirname "$0")"\n` };
  }
  // A desktop entry escapes twice: once for the command line, and once as a string of the file.
  const quoted = [...command, folder].map((word) => {
    const once = word.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%');
    return `"${once.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}"`;
  });
  const entry = ['[Desktop Entry]', `# ${MARK}`, 'Type=Application', 'Name=Check reports', 'Name[ko]=보고서 검증'];
  return {
    name: 'Check reports.desktop',
    text: [...entry, `Exec=${quoted.join(' ')}`, 'Terminal=true', ''].join('\n'),
  };
}

/** Replaces an earlier shortcut, and no other file. Gives its path. */
export function writeShortcut(folder: string, command: readonly string[]): string {
  const { name, text } = shortcutFor(process.platform, folder, command);
  const path = join(folder, name);
  try {
    if (existsSync(path) && !readFileSync(path, 'utf8').includes(MARK))
      throw Object.assign(new Error(), { code: 'EEXIST' });
    writeFileAtomic.sync(path, text, { mode: 0o755 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'cannot-write',
      { en: `${path} cannot be written (${code}).`, ko: `${path} 파일을 쓸 수 없습니다(${code}).` },
      {
        en: 'Rename any other file of that name, and check that you may write in the folder.',
        ko: '같은 이름의 다른 파일이 있다면 이름을 바꾸고, 폴더의 쓰기 권한을 확인하세요.',
      },
    );
  }
  return path;
}
