import { escapeMarkdown } from '../../src/output/markdown-text.js';

type Cell = string | number | boolean | undefined;
/** The rows of one table have the same keys, in the same order. */
export type Row = Readonly<Record<string, Cell>>;

export function csvTable(rows: readonly Row[]): string {
  return gridOf(rows, csvText, 6)
    .map((cells) => `${cells.join(',')}\n`)
    .join('');
}

export function markdownTable(rows: readonly Row[]): string {
  const [header = [], ...body] = gridOf(rows, escapeMarkdown, 3);
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function gridOf(rows: readonly Row[], escape: (text: string) => string, digits: number): string[][] {
  const shown = (cell: Cell): string => {
    if (typeof cell === 'string') return escape(cell);
    if (typeof cell !== 'number' || Number.isInteger(cell)) return String(cell ?? '');
    // Significant digits keep a small p from reading as 0; the first rounding drops binary noise around 0.
    return String(Number(Number(cell.toFixed(12)).toPrecision(digits)));
  };
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(shown))];
}

/** A spreadsheet runs text that begins like a formula, even in quotes, unless an apostrophe comes first. */
function csvText(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
