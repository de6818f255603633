/** Turns what a reader found into a document's blocks: numbered, on grids, and within the limits. */
import type { Colours } from '../base/cell.js';
import type { Block, Document, Paragraph, Table, TableCell } from './content.js';
import { enforce, meter } from './limits.js';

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
    return { ...found, number: ++paragraphs, text: found.text.normalize('NFC') };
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

/** A cell's colours from those of its background and of each piece of its text, as `RRGGBB`. */
export function coloursOf(background: string | undefined, inks: readonly (string | undefined)[]): Colours {
  const telling = (colour: string | undefined): string | undefined =>
    /^(?!0{6}|F{6})[\dA-F]{6}$/i.exec(colour ?? '')?.[0].toUpperCase();
  const fill = telling(background);
  const ink = new Set(inks).size === 1 ? telling(inks[0]) : undefined;
  return { ...(fill && { fill }), ...(ink && { ink }) };
}

/** A piece of a paragraph with one look. */
export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly ink?: string;
}

export function paragraphOf(runs: readonly Run[], rest?: Partial<FoundParagraph>): FoundParagraph {
  const visible = runs.filter(({ text }) => text.trim());
  const bold = visible.length > 0 && visible.every((run) => run.bold);
  return { kind: 'paragraph', text: runs.map(({ text }) => text).join(''), ...(bold && { bold }), ...rest };
}

export function inksOf(runs: readonly Run[]): (string | undefined)[] {
  return runs.filter(({ text }) => text.trim()).map(({ ink }) => ink);
}

/** Whether raised text is a mark that refers to a note, as in 1,200¹, and no part of the word, as in 3rd or m². */
export function isNoteMark(raised: string, before: string): boolean {
  return /^[\s\d*†‡()[\],주註※]+$/u.test(raised) && !/(^|[^a-z])[ck]?m$/i.test(before.slice(-3));
}
