import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { RECORDS_FOLDER } from '../check/root.js';
import type { VerificationRecord } from './record.js';

/** Windows stops at 260 characters for a whole path, which holds the report's name twice. */
const LONGEST_STEM = 40;

/** Relative to the root, with `/`. */
export interface RecordPaths {
  readonly document: string;
  readonly json: string;
}

/**
 * Writes a record as a folder of its own. It is filled under a hidden name and then renamed, so its two files appear
 * together or not at all; and no system renames a folder over one that holds files, so none is ever replaced.
 */
export async function storeRecord(root: string, record: VerificationRecord, document: string): Promise<RecordPaths> {
  const stem = stemOf(record.inputs.report.path);
  const files = { document: `${stem}.record.md`, json: `${stem}.record.json` };
  const records = join(root, RECORDS_FOLDER);
  const draft = join(records, `.${randomUUID()}`);
  try {
    await mkdir(draft, { recursive: true });
    await writeToDisk(join(draft, files.document), document);
    await writeToDisk(join(draft, files.json), `${JSON.stringify(record, undefined, 2)}\n`);
    const name = await publish(draft, records, `${record.savedAt.replace(/[-:]/g, '')}_${stem}`);
    return {
      document: `${RECORDS_FOLDER}/${name}/${files.document}`,
      json: `${RECORDS_FOLDER}/${name}/${files.json}`,
    };
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw notWritten(records, error);
  }
}

function stemOf(report: string): string {
  const plain = posix.parse(report).name.replace(/[^\p{L}\p{N}_-]+/gu, '-');
  return [...plain].slice(0, LONGEST_STEM).join('') || 'report';
}

async function writeToDisk(path: string, text: string): Promise<void> {
  const file = await open(path, 'wx');
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function publish(draft: string, records: string, wanted: string): Promise<string> {
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? wanted : `${wanted}_${number}`;
    if (existsSync(join(records, name))) continue;
    try {
      await rename(draft, join(records, name));
      return name;
    } catch (error) {
      // Each system has its own code for a name that another save has just taken.
      if (!existsSync(join(records, name))) throw error;
    }
  }
}

function notWritten(records: string, error: unknown): Refusal {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Refusal(
    'record-not-written',
    {
      en: `The record could not be written in ${records} (${code ?? message}). Nothing was saved.`,
      ko: `${records}에 기록을 쓸 수 없습니다(${code ?? message}). 아무것도 저장하지 않았습니다.`,
    },
    {
      en: 'Check that it is a folder, that you may write in it and that the disk has room.',
      ko: '폴더가 맞는지, 쓰기 권한과 디스크 공간이 있는지 확인하세요.',
    },
  );
}
