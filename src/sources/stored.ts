import { cellAddress, parseAddress } from '../base/address.js';
import type { Grid } from '../layout/grid.js';
import { bandEndingAt, headedColumns } from '../layout/headers.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { SheetReading } from '../pack/readings.js';
import type { Source } from '../pack/vocabulary.js';
import type { Basis, OpenQuestion } from '../reading/entry.js';
import type { Column, Header, PassedSheet, SheetInFile } from '../reading/sources.js';
import { chooseColumns } from './columns.js';
import { cellsIn, columnAt, headerFrom, sampleOf, withColumns } from './profile.js';
import { sheetPlace, WHY_PASSED, whereIs } from './wording.js';

/** What people have said of sheets, and the question that asks them. */

/** `*` stands for any text, and nothing else is special: files are called "WBS [final] (2).xlsx". */
export function fitsPattern(pattern: string, names: readonly string[]): boolean {
  const pieces = pattern
    .normalize('NFC')
    .split(/\*+/u)
    .map((piece) => piece.replace(/[$()+.?[\\\]^{|}]/gu, '\\$&'));
  return names.some((name) => new RegExp(`^${pieces.join('.*')}$`, 'iu').test(name));
}

export function namesOfFile(file: string): string[] {
  return [file, file.replace(/^.*\//u, '')];
}

/** One that names the sheet comes before one about the whole file, and a later one before an earlier. */
export function readingFor(readings: readonly SheetReading[], file: string, sheet = ''): SheetReading | undefined {
  const ofFile = readings.filter((reading) => fitsPattern(reading.file, namesOfFile(file)));
  return (
    ofFile.findLast((reading) => reading.sheet !== undefined && fitsPattern(String(reading.sheet), [sheet])) ??
    ofFile.findLast((reading) => reading.sheet === undefined)
  );
}

export function basisOf(stored: SheetReading): Basis {
  return { by: stored.by ?? 'person', stored };
}

/** The header as a reading gives it. What it leaves unsaid is taken from `found`, or from the pack's words. */
export function storedHeader(
  stored: SheetReading,
  grid: Grid,
  source: Source,
  found: Header | undefined,
  lexicon: Lexicon,
): Header {
  const bottom = stored.header === undefined ? (found?.bottom ?? -1) : stored.header - 1;
  const band = bottom < 0 ? { top: 0, bottom } : bandEndingAt(grid, bottom);
  const bare = headerFrom({ source, ...band }, []);
  const sample = sampleOf(grid, bare);
  const headed = bottom < 0 ? [] : headedColumns(grid, band);
  const given = Object.entries(stored.columns ?? {}).filter(([field]) =>
    source.fields.some(({ name }) => name === field),
  );
  const byWords = chooseColumns(headed, source, (column) => cellsIn(sample, column), lexicon).map((column): Column => {
    const isOverruled = 'basis' in column && given.some(([field]) => field === column.field);
    return isOverruled ? { column: column.column, parts: column.parts, use: 'second', field: column.field } : column;
  });
  const header = headerFrom(bare, byWords);
  const said = given.flatMap(([field, letters]) =>
    [letters].flat().map((letter, at, all): Column => {
      const { column, parts } = columnAt(header, parseAddress(`${letter.toUpperCase()}1`).column);
      return { column, parts, use: at === all.length - 1 ? 'field' : 'level', field, basis: basisOf(stored) };
    }),
  );
  return withColumns(header, said);
}

export function letterOf(column: number): string {
  return cellAddress(0, column).slice(0, -1);
}

/** Whether a sheet that was passed over is a source. `proposed` is how it would be read, if that is known. */
export function sheetQuestion(sheet: PassedSheet, proposed?: Header): OpenQuestion {
  const { why, grid, table } = sheet;
  const writes = (value: object): OpenQuestion['candidates'][number]['writes'] => [
    { path: ['readings', 'sheets'], value: { ...addressOf(sheet), ...value } },
  ];
  const ignore = {
    is: 'ignore',
    label: { en: 'It is no source', ko: '원본이 아님' },
    why: WHY_PASSED[why],
    writes: writes({ ignore: 'It is no source.' }),
  };
  const columns = Object.fromEntries([...(proposed?.fields ?? [])].map(([field, column]) => [field, letterOf(column)]));
  const listed = Object.entries(columns).map(([field, letter]) => `${field}: ${letter}`);
  const read = proposed && {
    is: 'read',
    label: { en: 'Read it', ko: '원본으로 읽음' },
    why: { en: listed.join(', ') },
    writes: writes(table ? {} : { source: proposed.source.name, header: proposed.bottom + 1, columns }),
  };
  // Names with one figure may as well be a budget.
  const isLikely = !table && listed.length > 2;
  return {
    kind: 'sheet',
    quote: grid.sheet.name ?? sheet.file.file,
    text: {
      en: `Is ${whereIs(sheet)} a source of this report?`,
      ko: `${whereIs(sheet)}은(는) 이 보고서의 원본인가요?`,
    },
    source: sheetPlace(sheet),
    candidates: read ? (isLikely ? [read, ignore] : [ignore, read]) : [ignore],
    weight: grid.used.length,
  };
}

/** A long number in a file's name is likely a date, and next week's file has another. */
function addressOf({ file, grid }: SheetInFile): Pick<SheetReading, 'file' | 'sheet'> {
  const name = file.file.replace(/^.*\//u, '').replace(/\d[\d._-]{2,}\d|(?<=W)\d\d/gu, '*');
  const isTelling = /\p{L}.*\./u.test(name);
  const { name: sheet } = grid.sheet;
  return { file: isTelling ? name : file.file, ...(sheet !== undefined && { sheet }) };
}
