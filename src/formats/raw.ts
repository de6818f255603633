/** What `inspect --raw` shows: a file as it was read, before any pack. */
import { cellAddress } from '../base/address.js';
import type { Block, Document, Workbook } from './content.js';
import { allTablesIn } from './blocks.js';

export interface RawWorkbook {
  readonly sheets: readonly {
    readonly name?: string;
    readonly hidden?: boolean;
    readonly cells: Readonly<Record<string, string | number | boolean>>;
  }[];
}

export interface RawDocument {
  /** Those outside tables, then page headers, footers and notes. Empty ones are left out. */
  readonly paragraphs: readonly string[];
  /** In order of their numbers. A merged cell's text is in each position that it covers. */
  readonly tables: readonly { readonly rows: readonly (readonly string[])[] }[];
}

export function rawWorkbook(workbook: Workbook): RawWorkbook {
  const sheets = workbook.sheets.map(({ name, hidden, rows }) => {
    const cells: Record<string, string | number | boolean> = {};
    // Object.entries visits only what is there, however far apart.
    for (const [row, entries] of Object.entries(rows)) {
      for (const [column, cell] of Object.entries(entries ?? [])) {
        if (cell) cells[cellAddress(Number(row), Number(column))] = cell.value;
      }
    }
    return { ...(name !== undefined && { name }), ...(hidden && { hidden }), cells };
  });
  return { sheets };
}

export function rawDocument({ blocks, margins }: Document): RawDocument {
  const body = blocks.flatMap((block) => (block.kind === 'paragraph' ? [block.text] : []));
  const paragraphs = [...body, ...margins.map(({ text }) => text)].filter((text) => text.trim());
  return { paragraphs, tables: tablesIn(blocks) };
}

function tablesIn(blocks: readonly Block[]): RawDocument['tables'] {
  return allTablesIn(blocks).map(({ rows }) => ({
    rows: rows.map((row) => Array.from(row, (cell) => cell?.text ?? '')),
  }));
}
