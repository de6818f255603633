import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { inLanguage } from '../base/text.js';
import { harmless } from '../output/terminal.js';

/** Writes all of a long text to standard output, or fails as that stream does. */
export function printWhole(text: string): void {
  const stdout: NodeJS.WritableStream = process.stdout;
  // A terminal or a pipe.
  if (stdout instanceof Socket) return void stdout.write(text);
  try {
    // Node's own stream for a file says nothing when a disk takes only the first part.
    writeFileSync(1, text);
  } catch (error) {
    stdout.emit('error', error);
  }
}

/** What to say when standard output cannot be written. */
export function outputFailure({ code, message }: NodeJS.ErrnoException, language: string): string {
  const cause = harmless(code ?? message);
  const line = {
    en: `Could not write: standard output is incomplete (${cause}). Free some disk space, or send it elsewhere.`,
    ko: `저장 실패: 표준 출력이 끝까지 기록되지 않았습니다(${cause}). 디스크 공간을 확보하거나 다른 곳에 저장하세요.`,
  };
  return inLanguage(line, language);
}
