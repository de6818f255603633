/** What a cell's format makes of its number. exceljs misses East Asian dates, and takes `0.0,,\M` for a date. */
import type { SheetCell } from '../content.js';
import { childrenNamed, type XmlElement } from '../xml.js';

export type NumberFormat =
  | { readonly kind: 'date' | 'time' }
  | { readonly kind: 'number'; readonly percent?: boolean; readonly digits?: number };

/** Formats that a file names by id alone. Only what `parseFormat` looks at is spelled out. */
const BUILT_IN: readonly (readonly [code: string, ids: readonly number[]])[] = [
  ['0', [1, 3, 5, 6, 37, 38, 41, 42, 59, 61]],
  ['0.00', [2, 4, 7, 8, 39, 40, 43, 44, 60, 62]],
  ['0%', [9, 67]],
  ['0.00%', [10, 68]],
  [
    'y-m-d',
    [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81],
  ],
  ['h:m', [18, 19, 20, 21, 32, 33, 45, 46, 47, 75, 76, 78, 79, 80]],
];
const GENERAL: NumberFormat = { kind: 'number' };
const LONGEST_CODE = 512;
const SECONDS_A_DAY = 86_400;
const SERIAL_OF_1970 = 25_569;
const DAYS_FROM_1900_TO_1904 = 1462;
const SERIAL_OF_10000 = 2_958_466;

/** The format of each cell style, by its index. */
export function readNumberFormats(styles: XmlElement): NumberFormat[] {
  const formats = new Map<number, NumberFormat>();
  for (const [code, ids] of BUILT_IN) for (const id of ids) formats.set(id, parseFormat(code));
  const listed = (list: string, item: string): XmlElement[] => childrenNamed(childrenNamed(styles, list)[0], item);
  for (const { attributes } of listed('numFmts', 'numFmt')) {
    if (attributes.formatCode) formats.set(Number(attributes.numFmtId), parseFormat(attributes.formatCode));
  }
  return listed('cellXfs', 'xf').map(({ attributes }) => formats.get(Number(attributes.numFmtId)) ?? GENERAL);
}

export function parseFormat(code: string): NumberFormat {
  const withoutLiterals = code.slice(0, LONGEST_CODE).replace(/"[^"]*"|[\\_*].|\[(?!(h+|m+|s+)\])[^\]]*\]/gi, '');
  const [section = ''] = withoutLiterals.split(';');
  if (/general|standard|G\//i.test(section)) return GENERAL;
  if (!/[#?]|0(?<!s\.0+)/i.test(section)) {
    if (/[yd]|aaa/i.test(section)) return { kind: 'date' };
    if (/[hs]|\[m/i.test(section)) return { kind: 'time' };
    return /m/i.test(section) ? { kind: 'date' } : GENERAL;
  }
  // Fractions, exponents and thousands scaling (`#,##0,`) show no fixed decimal place of the value itself.
  const isPlain = !/[#?0] ?\/ ?[#?\d]|e[+-]|[0#],+(?![,0#?])/i.test(section);
  const digits = /\.([0#?]*)/.exec(section)?.[1]?.length ?? 0;
  return { kind: 'number', ...(section.includes('%') && { percent: true }), ...(isPlain && { digits }) };
}

/** Gives the cell that a number is under a format. Dates repeat, so each is worked out once. */
export function numberReader(date1904: boolean): (value: number, format?: NumberFormat) => SheetCell {
  const dates = new Map<number, SheetCell>();
  return (value, format = GENERAL) => {
    if (format.kind === 'number') return format === GENERAL ? { kind: 'number', value } : { ...format, value };
    if (format.kind === 'time' && value >= 0 && value < 1) return { kind: 'text', value: timestamp(value).slice(11) };
    const serial = date1904 ? value + DAYS_FROM_1900_TO_1904 : value;
    // A formula that refers to an empty cell gives day 0, which is no date.
    if (value < 1 || serial >= SERIAL_OF_10000 - 1e-5) return { kind: 'number', value };
    let cell = dates.get(serial);
    // Excel counts a 29 February 1900 that never was.
    if (!cell) dates.set(serial, (cell = dateCell(timestamp(serial < 60 ? serial + 1 : serial))));
    return cell;
  };
}

/** A cell with `t="d"`. A time zone is ignored, as Excel ignores it. */
export function isoDateCell(text: string): SheetCell {
  const [, day, time = '00:00', seconds = ':00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?)?/.exec(text) ?? [];
  return day ? dateCell(`${day}T${time}${seconds}`) : { kind: 'text', value: text };
}

function timestamp(serial: number): string {
  return new Date(Math.round((serial - SERIAL_OF_1970) * SECONDS_A_DAY) * 1000).toISOString().slice(0, 19);
}

function dateCell(stamp: string): SheetCell {
  return { kind: 'date', value: stamp.replace('T00:00:00', '') };
}
