import { normalText } from './encoding.js';
import { gridWriter, type Rows } from './sheet-writer.js';
import { enforce } from './limits.js';
import type { Sheet, SheetCell } from './content.js';

/** In order of preference: a tab is the least likely to be part of a value. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 65_536;
const ERROR_VALUE = /^#(REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|N\/A|SPILL!|CALC!|ERROR!)$/;

/** Rows are numbered as Excel shows them: a blank line counts; a `sep=` line, and a line break in quotes, do not. */
export function readCsv(content: string): Sheet {
  // Old Windows programs end a text file with Ctrl-Z.
  const whole = normalText(content.endsWith('\x1a') ? content.slice(0, -1) : content);
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole);
  const text = whole.slice(declared?.[0].length ?? 0);
  const grid = gridWriter();
  const rows: Rows = [];
  const closed = scanFields(text, declared?.[1] ?? likeliestSeparator(text), (row, column, field) => {
    if (field) grid.put(rows, row, column, cellOf(field));
  });
  if (!closed) throw new Error('a quotation mark is never closed');
  return grid.finish(rows, []);
}

function cellOf(field: string): SheetCell {
  // ="001" is how exports stop Excel from dropping leading zeros.
  const value = field.startsWith('="') ? (/^="([^"]*)"$/.exec(field)?.[1] ?? field) : field;
  return { kind: ERROR_VALUE.test(value) ? 'error' : 'text', value };
}

/** The separator that splits the most lines, and most evenly. Title lines and decimal commas are outvoted. */
function likeliestSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = SEPARATORS.map((separator) => {
    const widths: number[] = [];
    let strayQuotes = 0;
    scanFields(sample, separator, (row, column, field) => {
      widths[row] = column + 1;
      if (/[\t;,|]"/.test(field)) strayQuotes++;
    });
    const split = widths.filter((width) => width > 1);
    const linesByWidth = new Map<number, number>();
    for (const width of split) linesByWidth.set(width, (linesByWidth.get(width) ?? 0) + 1);
    const evenness = Math.max(0, ...[...linesByWidth].map(([width, lines]) => lines * (2 - 1 / width)));
    return split.length + evenness - (split.length > 0 ? Math.min(strayQuotes, split.length) : 0);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** False if a quoted field runs to the end of the text, taking every later row with it. */
function scanFields(
  text: string,
  separator: string,
  visit: (row: number, column: number, field: string) => void,
): boolean {
  let row = 0;
  let column = 0;
  for (let at = 0; at < text.length; at++) {
    let quoted = '';
    let opening = at;
    while (text[opening] === ' ' && separator !== ' ') opening++;
    const isFormula = text.startsWith('="', at);
    if (isFormula) opening++;
    if (text[opening] === '"') {
      const closing = closingQuote(text, opening);
      if (closing < 0) return false;
      enforce('textLength', closing - opening);
      quoted = text.slice(opening + 1, closing).replaceAll('""', '"');
      at = closing + 1;
    }
    const start = at;
    while (at < text.length && text[at] !== separator && text[at] !== '\n') at++;
    visit(row, column++, quoted + text.slice(start, at));
    if (text[at] === '\n') [row, column] = [row + 1, 0];
  }
  return true;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
