import widthOf from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { harmless } from './terminal.js';

/** Text in a terminal's columns, where Hangul takes two. Apart from terminal.ts, since its libraries are slow to load. */

export { widthOf };

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Rows of harmless text, with their columns lined up. */
export function lineUp(rows: readonly (readonly string[])[], indent = ''): string[] {
  const cells = rows.map((row) => row.map(harmless));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  return cells.map((row) => (indent + row.map((cell, column) => pad(cell, widths[column] ?? 0)).join('  ')).trimEnd());
}

/** Breaks harmless text between words. A word that is too long keeps its own line. */
export function wrap(text: string, width: number): readonly string[] {
  return text.length * 2 <= width ? [text] : wrapAnsi(text, width).split('\n');
}
