/** Turns what a reader found into a document's blocks: numbered, on grids, and within the limits. */
import type { Colours } from '../base/cell.js';
import type { Block, Document, Paragraph, Table, TableCell } from './content.js';
import { enforce, meter } from './limits.js';
import { withoutNoteMarks } from './marks.js';
import { withoutWingdings } from './wingdings.js';

export type FoundParagraph = Omit<Paragraph, 'number'>;

export interface FoundCell extends Colours {
  /** From 0. */
  readonly row: number;
  readonly column: number;
  readonly rowSpan: number;
  readonly columnSpan: number;
  readonly blocks: readonly Found[];
  readonly page?: number;
  readonly doubtful?: boolean;
}

export interface FoundTable {
  readonly kind: 'table';
  /** Row by row, from the left. */
  readonly cells: readonly FoundCell[];
}

export type Found = FoundParagraph | FoundTable;

export function numbered(body: readonly Found[]): Block[] {
  const countBlock = meter('blocks');
  const countPositions = meter('gridPositions');
  let paragraphs = 0;
  let tables = 0;

  function blockOf(found: Found): Block {
    countBlock();
    if (found.kind === 'table') return tableOf(found);
    enforce('textLength', found.text.length);
    return { ...found, number: ++paragraphs, text: withoutWingdings(found.text).normalize('NFC') };
  }

  function tableOf({ cells }: FoundTable): Table {
    const number = ++tables;
    const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
    const width = cells.reduce((most, { column, columnSpan }) => Math.max(most, column + columnSpan), 0);
    countPositions(height * Math.max(width, 16));
    const rows = Array.from({ length: height }, (): (TableCell | undefined)[] => []);
    for (const found of cells) {
      const { row, column, columnSpan } = found;
      const rowSpan = Math.min(found.rowSpan, height - row);
      countBlock();
      countPositions(rowSpan * columnSpan - 1);
      const blocks = found.blocks.map(blockOf);
      const cell = { ...found, row: row + 1, column: column + 1, rowSpan, text: ownText(blocks), blocks };
      for (const covered of rows.slice(row, row + rowSpan)) {
        while (covered.length < column + columnSpan) covered.push(undefined);
        covered.fill(cell, column, column + columnSpan);
      }
    }
    return { kind: 'table', number, rows };
  }

  return body.map(blockOf);
}

/** Without the text of nested tables. */
export function ownText(blocks: readonly (Found | Block)[]): string {
  return blocks.flatMap((block) => (block.kind === 'paragraph' ? [block.text] : [])).join('\n');
}

/** A table's row is one line, so that a label in a page header stays beside its value. */
export function linesOf(blocks: readonly Found[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'paragraph') return [block.text];
    const rows = new Map<number, string>();
    for (const { row, blocks: inner } of block.cells) {
      const before = rows.has(row) ? `${rows.get(row)}\t` : '';
      rows.set(row, before + linesOf(inner).join('\n'));
    }
    return [...rows.values()];
  });
}

/** Each line once, since every page or section may repeat it. */
export function marginsOf(kind: Document['margins'][number]['kind'], blocks: readonly Found[]): Document['margins'] {
  return [...new Set(linesOf(blocks))]
    .filter((text) => text.trim())
    .map((text) => ({ kind, text: text.normalize('NFC') }));
}

/** A piece of a paragraph with one look. */
export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly raised?: boolean;
  readonly ink?: string;
}

export function paragraphOf(written: readonly Run[], rest?: Partial<FoundParagraph>): FoundParagraph {
  const runs = withoutNoteMarks(written);
  const visible = runs.filter(({ text }) => text.trim());
  const bold = visible.length > 0 && visible.every((run) => run.bold);
  return { kind: 'paragraph', text: runs.map(({ text }) => text).join(''), ...(bold && { bold }), ...rest };
}
