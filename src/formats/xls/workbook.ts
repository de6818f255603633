import { openCompound } from '../compound.js';
import type { Sheet, Workbook } from '../content.js';
import { enforce } from '../limits.js';
import { gridWriter } from '../sheet-writer.js';
import { Unreadable } from '../unreadable.js';
import { numberReader } from '../xlsx/number-formats.js';
import { RECORD, recordsFrom, stringsIn, type RichText, type XlsRecord } from './records.js';
import { readSheet, type SheetContext } from './sheet.js';
import { readStyles } from './styles.js';

const EXCEL_95 = 0x500;
const WORKSHEET = 0;

export function readXls(bytes: Buffer): Workbook {
  const stream = openCompound(bytes).get('workbook');
  if (!stream) throw new Error('it has no workbook');
  if (stream.readUInt16LE(4) === EXCEL_95) throw new Error('it holds the records of Excel 95');
  const globals: XlsRecord[] = [];
  for (const record of recordsFrom(stream, 0)) {
    if (record.type === RECORD.password) throw new Unreadable('password');
    enforce('xmlElements', globals.push(record));
  }
  const date1904 = globals.some(({ type, data }) => type === RECORD.date1904 && data[0] === 1);
  const context: SheetContext = {
    ...readStyles(globals),
    grid: gridWriter(),
    strings: globals.filter(({ type }) => type === RECORD.sharedStrings).flatMap(sharedStrings),
    readNumber: numberReader(date1904),
  };

  const listed = globals.filter(({ type, data }) => type === RECORD.sheet && data[5] === WORKSHEET);
  if (listed.length === 0) throw new Error('it has no sheets');
  enforce('sheets', listed.length);
  const sheets = listed.map((record): Sheet => {
    const name = stringsIn(record, 6)(1)?.text.normalize('NFC') ?? '';
    const hidden = (record.data.readUInt8(4) & 3) !== 0;
    return { name, ...(hidden && { hidden }), ...readSheet(recordsFrom(stream, record.data.readUInt32LE(0)), context) };
  });
  return { sheets, ...(date1904 && { date1904 }) };
}

/** Some writers miscount them, so they are read until they end. */
function sharedStrings(record: XlsRecord): RichText[] {
  const next = stringsIn(record, 8);
  const strings: RichText[] = [];
  for (let text = next(); text; text = next()) enforce('cells', strings.push(text));
  return strings;
}
