import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { readBytes } from '../check/disk.js';
import type { Stamp } from '../check/reader.js';
import { annotateDocument } from './annotate.js';
import { sealed } from './annotate-seal.js';
import { commentsFor } from './comments.js';

/** The report with a comment on each fault, if it is still the file that was checked. */
export async function commentedCopy({ path, sha256 }: Stamp, result: Result): Promise<Uint8Array> {
  const bytes = readBytes(path);
  if (createHash('sha256').update(bytes).digest('hex') !== sha256) {
    throw new Refusal(
      'output-outdated',
      {
        en: `${result.reportFile} was saved during the check, so the comments would be in the wrong places.`,
        ko: `검증 중에 ${result.reportFile} 파일이 바뀌어 메모의 위치가 맞지 않습니다.`,
      },
      { en: 'Check it again.', ko: '다시 검증하세요.' },
    );
  }
  return sealed(await annotateDocument(basename(path), bytes, commentsFor(result)));
}
