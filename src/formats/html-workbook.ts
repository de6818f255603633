/** The HTML that banks and groupware save as .xls: one sheet, with its rows numbered much as Excel would. */
import type { Colours } from '../base/cell.js';
import type { Merge, Workbook } from './content.js';
import { linesOf, type Found, type FoundCell } from './document-writer.js';
import { decodeText } from './encoding.js';
import { blocksOfHtml } from './html.js';
import { enforce } from './limits.js';
import { gridWriter, type Rows } from './sheet-writer.js';
import { Unreadable } from './unreadable.js';

/** Every cell stays text: as a number, an account number would be rounded and lose its leading zeros. */
export async function readHtmlWorkbook(bytes: Uint8Array): Promise<Workbook> {
  enforce('markupBytes', bytes.length);
  const html = decodeText(bytes);
  const blocks = withoutFrames(blocksOfHtml(html));
  if (!blocks.some(({ kind }) => kind === 'table')) throw new Unreadable('tableless');
  // A browser shows what has arrived of a download that broke off, and the missing rows would go unnoticed.
  if (!/<\/(table|body|html)/i.test(html.slice(Math.max(html.lastIndexOf('<td'), html.lastIndexOf('<TD'), 0)))) {
    throw new Error('its table has no end');
  }

  const grid = gridWriter();
  const rows: Rows = [];
  const merges: Merge[] = [];
  const colours = new Map<string, Colours>();
  let next = 0;
  for (const block of blocks) {
    const start = next;
    const cells: readonly FoundCell[] =
      block.kind === 'table' ? block.cells : [{ row: 0, column: 0, rowSpan: 1, columnSpan: 1, blocks: [block] }];
    for (const { row, column: left, rowSpan, columnSpan, blocks: inner, fill, ink } of cells) {
      const top = start + row;
      const value = linesOf(inner).join('\n').normalize('NFC');
      if (value) grid.put(rows, top, left, { kind: 'text', value });
      if (rowSpan * columnSpan > 1) merges.push({ top, left, bottom: top + rowSpan - 1, right: left + columnSpan - 1 });
      if (fill ?? ink) colours.set(`${top}:${left}`, { ...(fill && { fill }), ...(ink && { ink }) });
      next = Math.max(next, top + 1);
    }
  }
  return { sheets: [{ ...grid.finish(rows, merges), ...(colours.size > 0 && { colours }) }] };
}

/** A table that holds other tables only lays out the page. */
function withoutFrames(blocks: readonly Found[]): Found[] {
  const holdsGrid = ({ blocks: inner }: FoundCell): boolean =>
    inner.some((block) => block.kind === 'table' && block.cells.some((cell) => cell.row > 0 || holdsGrid(cell)));
  return blocks.flatMap((block) =>
    block.kind === 'table' && block.cells.some(holdsGrid)
      ? block.cells.flatMap((cell) => withoutFrames(cell.blocks))
      : [block],
  );
}
