/** What a cell's format makes of its number. exceljs misses East Asian dates, and takes `0.0,,\M` for a date. */
import type { NumberLook, SheetCell } from '../../base/cell.js';

export type NumberFormat = { readonly kind: 'date' | 'time' | 'duration' } | ({ readonly kind: 'number' } & NumberLook);

/** Formats that a file names by id alone. Only what `parseFormat` looks at is spelled out. */
const BUILT_IN: readonly (readonly [code: string, ids: readonly number[]])[] = [
  ['0', [1, 59]],
  ['0.00', [2, 60]],
  ['#,##0', [3, 5, 6, 37, 38, 41, 42, 61]],
  ['#,##0.00', [4, 7, 8, 39, 40, 43, 44, 62]],
  ['0%', [9, 67]],
  ['0.00%', [10, 68]],
  [
    'y-m-d',
    [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81],
  ],
  ['h:m', [18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80]],
  ['[h]:m', [46, 79]],
];
const GENERAL: NumberFormat = { kind: 'number' };
const LONGEST_CODE = 512;
const SECONDS_A_DAY = 86_400;
const SERIAL_OF_1970 = 25_569;
const DAYS_FROM_1900_TO_1904 = 1462;
const SERIAL_OF_10000 = 2_958_466;

/** The format of an id, given the codes that the file spells out. */
export function formatOf(id: number, codes: ReadonlyMap<number, string | undefined>): NumberFormat {
  return parseFormat(codes.get(id) || (BUILT_IN.find(([, ids]) => ids.includes(id))?.[0] ?? ''));
}

export function parseFormat(code: string): NumberFormat {
  const withoutLiterals = code.slice(0, LONGEST_CODE).replace(/"[^"]*"|[\\_*].|\[(?!(h+|m+|s+)\])[^\]]*\]/gi, '');
  // A first section such as `[=0]"-"` shows nothing of the value.
  const section = withoutLiterals.split(';').find((one) => /[0#?a-z]/i.test(one)) ?? '';
  if (/general|standard|G\//i.test(section)) return GENERAL;
  if (!/[#?]|0(?<!s\.0+)/i.test(section)) {
    if (/[yd]|aaa/i.test(section)) return { kind: 'date' };
    if (/\[[hms]/i.test(section)) return { kind: 'duration' };
    if (/[hs]/i.test(section)) return { kind: 'time' };
    return /m/i.test(section) ? { kind: 'date' } : GENERAL;
  }
  // Fractions, exponents and thousands scaling (`#,##0,`) show no fixed decimal place of the value itself.
  const isPlain = !/[#?0] ?\/ ?[#?\d]|e[+-]|[0#],+(?![,0#?])/i.test(section);
  const digits = /\.([0#?]*)/.exec(section)?.[1]?.length ?? 0;
  const [percent, grouped] = [section.includes('%'), /[0#],[0#]/.test(section)];
  return { kind: 'number', ...(percent && { percent }), ...(isPlain && { digits }), ...(grouped && { grouped }) };
}

/** Gives the cell that a number is under a format. Dates repeat, so each is worked out once. */
export function numberReader(date1904: boolean): (value: number, format?: NumberFormat) => SheetCell {
  const dates = new Map<number, SheetCell>();
  return (value, format = GENERAL) => {
    if (format.kind === 'number')
      return format === GENERAL ? { kind: 'number', value } : Object.assign({ value }, format);
    if (format.kind === 'duration' && value >= 0) return { kind: 'text', value: elapsed(value) };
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

/** `36:00:00` for a day and a half. */
function elapsed(days: number): string {
  const seconds = Math.round(days * SECONDS_A_DAY);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

function timestamp(serial: number): string {
  return new Date(Math.round((serial - SERIAL_OF_1970) * SECONDS_A_DAY) * 1000).toISOString().slice(0, 19);
}

function dateCell(stamp: string): SheetCell {
  return { kind: 'date', value: stamp.replace('T00:00:00', '') };
}
