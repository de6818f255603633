import { CsvError, parse, type Options } from 'csv-parse/sync';
import { normalText } from './encoding.js';
import { gridWriter, type Rows } from './sheet-writer.js';
import type { Sheet, SheetCell } from './content.js';

/** In order of preference: a tab is the least likely to be part of a value. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE = { length: 65_536, rows: 100 };
const ERROR_VALUE = /^#(REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|N\/A|SPILL!|CALC!|ERROR!)$/;

/** Rows are numbered as Excel shows them: a blank line counts; a `sep=` line, and a line break in quotes, do not. */
export function readCsv(content: string): Sheet {
  // Old Windows programs end a text file with Ctrl-Z.
  const whole = normalText(content.endsWith('\x1a') ? content.slice(0, -1) : content);
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole);
  const text = whole.slice(declared?.[0].length ?? 0);
  const grid = gridWriter();
  const rows: Rows = [];
  let row = 0;
  const put = (fields: string[]): undefined => {
    fields.forEach((field, column) => field && grid.put(rows, row, column, cellOf(field)));
    row++;
  };
  try {
    parse(text, { ...dialect(text, declared?.[1] ?? likeliestSeparator(text)), on_record: put });
  } catch (error) {
    throw error instanceof CsvError ? new Error('a quotation mark is never closed') : error;
  }
  return grid.finish(rows, []);
}

/** Leading spaces may be an indent, so they go only in a file that puts them before its quotation marks. */
function dialect(text: string, delimiter: string): Options {
  const ltrim = text.includes(`${delimiter} "`);
  return { delimiter, ltrim, record_delimiter: '\n', relax_quotes: true, relax_column_count: true };
}

function cellOf(field: string): SheetCell {
  // ="001" is how exports stop Excel from dropping leading zeros.
  const value = field.startsWith('="') ? (/^="([^"]*)"$/.exec(field)?.[1] ?? field) : field;
  return { kind: ERROR_VALUE.test(value) ? 'error' : 'text', value };
}

/** The one that splits the most lines, and most evenly. A character within values does not split the header row. */
function likeliestSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE.length);
  const scoreOf = (separator: string, relax_quotes: boolean): number => {
    const options = { ...dialect(sample, separator), relax_quotes, to: SAMPLE.rows, skip_records_with_error: true };
    const widths = parse(sample, options)
      .map(({ length }) => length)
      .filter((width) => width > 1);
    const evenness = widths.map((width) => widths.filter((other) => other === width).length);
    return widths.length + Math.max(0, ...evenness);
  };
  // With the wrong one, quotation marks fall within values. Such lines count only where there are no others.
  const strict = SEPARATORS.map((separator) => scoreOf(separator, false));
  const scores = strict.some(Boolean) ? strict : SEPARATORS.map((separator) => scoreOf(separator, true));
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
