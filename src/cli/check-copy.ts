import { statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { formatWithoutComments } from '../formats/format.js';
import { onDisk, readBytes } from '../check/disk.js';
import type { Stamp } from '../check/reader.js';
import { isUntouchedCopy } from '../output/annotate-seal.js';
import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { refuseInputs, sameFileAs, writeWhole } from './check-write.js';

/** `--annotate`: the copy of the report with comments. */

export function refuseCopy(copy: string, reports: readonly string[], inputs: readonly string[], output?: string): void {
  refuseInputs(copy, inputs);
  const [report = '', ...others] = reports;
  if (others.length > 0) {
    throw new Refusal(
      'output-one-copy',
      {
        en: `--annotate writes one copy, ${copy}, but there are ${reports.length} reports.`,
        ko: `--annotate는 사본 하나(${copy})만 만드는데 보고서가 ${reports.length}개입니다.`,
      },
      {
        en: 'Check one report at a time, each with its own copy.',
        ko: '보고서마다 사본 이름을 달리해 따로 검증하세요.',
      },
    );
  }
  const format = formatWithoutComments(basename(report), readBytes(onDisk(report)));
  if (format) {
    throw new Refusal(
      'output-needs-document',
      {
        en: `--annotate writes Word comments, but ${report} is ${format.en}, which cannot take them.`,
        ko: `--annotate는 Word 메모를 다는데 ${report}은(는) ${format.ko} 형식이어서 메모를 달 수 없습니다.`,
      },
      {
        en: 'Use --format html --output FILE.html to see the findings in their cells.',
        ko: '--format html --output 파일.html 옵션으로 지적된 칸을 확인하세요.',
      },
    );
  }
  // Word opens a file with macros, or a template, only under its own extension.
  const extension = /\.(docm|dot[xm])$/i.test(report) ? extname(report).toLowerCase() : '.docx';
  if (extname(copy).toLowerCase() !== extension || (output !== undefined && sameFileAs(copy)(output))) {
    throw new Refusal(
      'output-misnamed',
      { en: `${copy} is no name for the commented copy.`, ko: `${copy}은(는) 메모 사본의 이름으로 쓸 수 없습니다.` },
      {
        en: `Give it a name of its own that ends in ${extension}.`,
        ko: `${extension}로 끝나는 별도의 이름을 지정하세요.`,
      },
    );
  }
}

export async function writeCopy(copy: string, report: Stamp, result: Result): Promise<void> {
  const { commentedCopy } = await import('../output/commented-copy.js');
  writeWhole(copy, await commentedCopy(report, result), refuseOthersWork);
}

function refuseOthersWork(copy: string): void {
  if (statSync(onDisk(copy)).size === 0 || isUntouchedCopy(readBytes(onDisk(copy)))) return;
  throw new Refusal(
    'output-exists',
    {
      en: `${copy} was not replaced: it is another document, or a commented copy that has been edited since.`,
      ko: `${copy} 파일은 다른 문서이거나 만든 뒤에 수정된 메모 사본이어서 덮어쓰지 않았습니다.`,
    },
    {
      en: 'Give --annotate another name, or delete that file if you no longer need it.',
      ko: '--annotate에 다른 이름을 지정하거나, 필요 없는 파일이라면 지운 뒤 다시 실행하세요.',
    },
  );
}
