/** For a sheet made from a JSON file: row 1 is a header, and each further row an entry of this list. */
export interface JsonEntries {
  readonly source: string;
  readonly list: string;
  /** Each column's key. */
  readonly keys: readonly string[];
}

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** `A1` for row 0, column 0. */
export function cellAddress(row: number, column: number): string {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${row + 1}`;
}

/** A source's cell. A JSON file has none, so its value is named by a JSON Pointer, such as `/rows/0/date`. */
export function sourceAddress(row: number, column: number, entries?: JsonEntries): string {
  return entries ? `/${entries.list}/${row - 1}/${entries.keys[column]}` : cellAddress(row, column);
}

/** Counted from 0; a part that the address lacks is -1. */
export function parseAddress(address: string): { readonly row: number; readonly column: number } {
  let row = 0;
  let column = 0;
  for (let at = 0; at < address.length; at++) {
    const code = address.charCodeAt(at);
    if (code >= 48 && code <= 57) row = row * 10 + code - 48;
    else if (code >= 65) column = column * 26 + (code & 31);
  }
  return { row: row - 1, column: column - 1 };
}
