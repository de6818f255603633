import { isSpreadsheetName } from '../formats/format.js';
import type { Pack } from '../pack/program.js';
import type { Doubt, PassedFile, Skip, Sources, Time } from '../reading/evidence.js';
import { statedWeek } from '../report/time.js';
import { periodInName } from '../sources/period.js';
import { readingFor } from '../sources/stored.js';
import { fold } from '../values/fold.js';
import { readBytes } from './disk.js';
import { takesJson } from './reader.js';

const NO_SPREADSHEET = {
  en: 'It is no spreadsheet, so it was not read. If it is a source, save its table as .xlsx.',
  ko: '스프레드시트가 아니어서 읽지 않았습니다. 원본이라면 표를 .xlsx로 저장하세요.',
};

const SCAN = {
  en: 'A scan is not read here: only what was entered from it counts.',
  ko: '스캔은 직접 읽지 않으며, 스캔에서 옮겨 적은 내용만 검증합니다.',
};

/** Adds the files that lie among the sources and are none. All are listed; one that may be a submission is a doubt too. */
export async function withPassedOver(
  sources: Sources,
  files: readonly PassedFile[],
  pack: Pack,
  time: Time,
): Promise<Sources> {
  // A document beside the report is likelier another report.
  const among = files.filter(({ kind, withSources, withReport }) => kind === 'archive' || (withSources && !withReport));
  if (among.length === 0) return sources;
  const current = foldersOfPeriod(sources, pack, time);
  const unchecked: Skip[] = [...sources.unchecked];
  const doubts: Doubt[] = [...sources.doubts];
  const questions = [...(sources.questions ?? [])];
  const used = [...(sources.used ?? [])];
  for (const passed of among) {
    const { file, kind } = passed;
    const isScan = kind !== 'archive' && kind !== 'note' && takesJson(pack) && !isNamedAsOther(file, pack);
    unchecked.push({ source: { file }, reason: isScan ? SCAN : NO_SPREADSHEET });
    if (isScan) continue;
    const stored = readingFor(pack.readings.sheets, file);
    if (stored?.ignore !== undefined) used.push(stored);
    const mayCount = kind === 'archive' || (kind === 'document' && current.has(folderOf(file)));
    if (stored?.ignore !== undefined || !mayCount || isOfAnotherPeriod(passed, time)) continue;
    if (!(await holdsTable(passed, pack, time))) continue;
    doubts.push({ kind: 'unreadSource', text: file, source: { file } });
    questions.push({
      kind: 'sheet',
      quote: file,
      text: { en: `Is ${file} a source of this report?`, ko: `${file}은(는) 이 보고서의 원본인가요?` },
      source: { file },
      weight: 1,
      candidates: [
        {
          is: 'ignore',
          label: { en: 'It is no source', ko: '원본이 아님' },
          why: NO_SPREADSHEET,
          writes: [{ path: ['readings', 'sheets'], value: { file, ignore: 'It is no source.' } }],
        },
      ],
    });
  }
  return { ...sources, unchecked, doubts, questions, used };
}

/** Its name speaks only for a source that is not entered from scans, as a statement's does. */
function isNamedAsOther(file: string, { sources }: Pack): boolean {
  const name = fold(file.slice(folderOf(file).length));
  const named = sources.filter(({ called }) => called?.some((word) => name.includes(fold(word))));
  return named.length > 0 && named.every(({ json }) => json === undefined);
}

const folderOf = (file: string): string => file.replace(/[^/]*$/u, '');

function foldersOfPeriod({ rows }: Sources, pack: Pack, { period }: Time): Set<string> {
  const files = new Set<string>();
  for (const { name, periodField } of pack.sources) {
    for (const { values, block } of rows[name] ?? [])
      if (periodField === undefined || values[periodField] === period) files.add(block.file);
  }
  return new Set([...files].map(folderOf));
}

function isOfAnotherPeriod({ file, folders }: PassedFile, { period, asOf }: Time): boolean {
  const names = [file.replace(/^.*\/|\.\w+$/gu, ''), ...folders];
  const named = names.map((name) => periodInName(name, asOf)).find((found) => found !== undefined);
  return period !== undefined && named !== undefined && named < period;
}

/** What cannot be opened may hold anything. */
async function holdsTable({ path, file, kind }: PassedFile, pack: Pack, { period, asOf }: Time): Promise<boolean> {
  try {
    if (kind === 'archive') return (await namesInZip(readBytes(path))).some(isSpreadsheetName);
    const { readReportFile } = await import('../formats/read-report.js');
    const document = await readReportFile(file, readBytes(path));
    const week = statedWeek(document, pack, asOf);
    const isEarlier = period !== undefined && week !== undefined && week < period;
    return !isEarlier && document.blocks.some((block) => block.kind === 'table' && block.rows.length > 1);
  } catch {
    return kind === 'archive';
  }
}

async function namesInZip(bytes: Uint8Array): Promise<string[]> {
  const { unzipSync } = await import('fflate');
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 });
  return names;
}
