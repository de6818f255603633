import type { Merge, Sheet, SheetCell } from '../../src/formats/content.js';
import { loadPack } from '../../src/pack/load/load.js';
import type { Vocabulary } from '../../src/pack/vocabulary.js';
import type { SourceFile } from '../../src/reading/evidence.js';
import { locateSources } from '../../src/sources/locate.js';
import { readSources } from '../../src/sources/rows.js';
import { dayOf } from '../../src/values/dates.js';
import { weekOf } from '../../src/values/periods.js';

export const weekly = loadPack('weekly');
export const FRIDAY = dayOf(2026, 8, 28);
export const W35 = weekOf(FRIDAY);

function cell(text: string): SheetCell | undefined {
  if (text === '') return undefined;
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { kind: 'date', value: text };
  if (/^[\d.]+%$/.test(text)) return { kind: 'number', value: parseFloat(text) / 100, percent: true };
  if (/^\d+(\.\d+)?$/.test(text)) return { kind: 'number', value: Number(text) };
  return { kind: text.startsWith('#REF') ? 'error' : 'text', value: text };
}

function merge(range: string): Merge {
  const [, left = '', top, right = '', bottom] = /(\w)(\d+):(\w)(\d+)/.exec(range) ?? [];
  return {
    top: Number(top) - 1,
    left: left.charCodeAt(0) - 65,
    bottom: Number(bottom) - 1,
    right: right.charCodeAt(0) - 65,
  };
}

/** Each line is a row, with `|` between its cells. */
export function sheet(lines: string[], name = 'Sheet1', merges: string[] = []): Sheet {
  return { name, rows: lines.map((line) => line.split('|').map(cell)), merges: merges.map(merge) };
}

export function file(path: string, ...sheets: Sheet[]): SourceFile {
  return { file: path, folders: path.split('/').slice(0, -1).reverse(), workbook: { sheets } };
}

export function read(files: SourceFile[], vocabulary: Vocabulary = weekly) {
  const sources = readSources(locateSources(files, vocabulary), vocabulary, { period: W35, asOf: FRIDAY });
  return { ...sources, all: Object.values(sources.rows).flat() };
}

export const rowsOf = (lines: string[], merges: string[] = []) =>
  read([file('a.xlsx', sheet(lines, 'Sheet1', merges))]).all;
