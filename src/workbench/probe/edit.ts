import type { Block, Document, Table, TableCell } from '../../formats/content.js';
import type { ReportPlace } from '../../base/result.js';

/** Edits that give a changed copy of a document. Each gives undefined where it finds nothing to change. */

type Change = (block: Block) => Block;

/** A merged cell is one object in each position that it covers, and stays so. */
function mapCells(table: Table, change: (cell: TableCell) => TableCell): Table {
  const changed = new Map<TableCell, TableCell>();
  for (const cell of table.rows.flat()) if (cell && !changed.has(cell)) changed.set(cell, change(cell));
  if ([...changed].every(([before, after]) => before === after)) return table;
  return { ...table, rows: table.rows.map((row) => row.map((cell) => cell && changed.get(cell))) };
}

function withBlocks(cell: TableCell, blocks: readonly Block[]): TableCell {
  if (blocks === cell.blocks) return cell;
  const lines = blocks.flatMap((block) => (block.kind === 'paragraph' ? [block.text] : []));
  return { ...cell, blocks, text: lines.join('\n') };
}

function mapBlocks(blocks: readonly Block[], change: Change): readonly Block[] {
  const changed = blocks.map((block) => {
    const own = change(block);
    if (own !== block || block.kind !== 'table') return own;
    return mapCells(block, (cell) => withBlocks(cell, mapBlocks(cell.blocks, change)));
  });
  return changed.every((block, index) => block === blocks[index]) ? blocks : changed;
}

function edited(document: Document, change: Change): Document | undefined {
  const blocks = mapBlocks(document.blocks, change);
  return blocks === document.blocks ? undefined : { ...document, blocks };
}

/** Replaces a piece of the paragraph or the cell at a place. */
export function replaceText(document: Document, place: ReportPlace, from: string, to: string): Document | undefined {
  const { paragraph, table, row = 0, column = 0, quote } = place;
  const replace = (text: string): string => {
    // The piece may occur in another sentence of the paragraph too.
    const at = text.indexOf(from, quote?.includes(from) ? text.indexOf(quote) : 0);
    return at < 0 ? text : text.slice(0, at) + to + text.slice(at + from.length);
  };
  const inCell = (cell: TableCell): TableCell => {
    const text = cell.text.includes(from) ? replace(cell.text) : to;
    const first = cell.blocks.find((block) => block.kind === 'paragraph');
    const nested = cell.blocks.filter((block) => block.kind === 'table');
    return { ...cell, text, blocks: [...(first ? [{ ...first, text }] : []), ...nested] };
  };
  return edited(document, (block) => {
    if (block.kind === 'paragraph')
      return block.number === paragraph && block.text.includes(from) ? { ...block, text: replace(block.text) } : block;
    const target = paragraph === undefined && block.number === table ? block.rows[row - 1]?.[column - 1] : undefined;
    return target ? mapCells(block, (cell) => (cell === target ? inCell(cell) : cell)) : block;
  });
}

export function dropRow(document: Document, { table, row }: ReportPlace): Document | undefined {
  if (row === undefined) return undefined;
  return edited(document, (block) => {
    if (block.kind !== 'table' || block.number !== table) return block;
    return mapCells({ ...block, rows: block.rows.filter((_, index) => index !== row - 1) }, (cell) => {
      if (cell.row > row) return { ...cell, row: cell.row - 1 };
      return cell.row + cell.rowSpan > row ? { ...cell, rowSpan: cell.rowSpan - 1 } : cell;
    });
  });
}
