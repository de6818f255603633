/**
 * Has mammoth build its document tree from an outline, and adds the coordinates. It is handed bare paragraphs and
 * tables, with no relationships and no way to open a file, so it cannot follow a link out of the document.
 */
import bodyReader, { type TreeNode } from 'mammoth/lib/docx/body-reader.js';
import nodes, { type XmlNode } from 'mammoth/lib/xml/nodes.js';
import type { Block, Paragraph, Table, TableCell } from '../content.js';
import type { OutlineBlock, OutlineCell, OutlineParagraph, OutlineTable } from './outline.js';
import type { Piece } from './runs.js';

const { element, text } = nodes;
const NONE = {};
const BATCH = 200;
/** The pre-pass has applied the styles, so no element refers to one. */
const NO_STYLES = {};
/** Wingdings' many arrows, one of which Word puts in for a typed `-->`, come in fours. */
const ARROW = /[\u{1F860}-\u{1F863}\u{1F868}-\u{1F86B}\u{1F870}-\u{1F873}\u{1F878}-\u{1F87B}]/gu;

export function blocksOf(outline: readonly OutlineBlock[]): Block[] {
  const reader = bodyReader.createBodyReader({ styles: NO_STYLES });
  const blocks: Block[] = [];
  // In batches, so that mammoth's tree of a long document is never in memory all at once.
  for (let from = 0; from < outline.length; from += BATCH) {
    const batch = outline.slice(from, from + BATCH);
    blocks.push(...placed(reader.readXmlElements(batch.map(blockXml)).value, batch));
  }
  return blocks;
}

function blockXml(block: OutlineBlock): XmlNode {
  if (block.kind === 'paragraph') return element('w:p', NONE, piecesXml(block.pieces));
  return element('w:tbl', NONE, block.rows.map(rowXml));
}

/** mammoth's time goes by the number of elements, so neighbouring pieces of text become one. */
function piecesXml(pieces: readonly Piece[]): XmlNode[] {
  if (pieces.every(({ symbolFont }) => symbolFont === undefined)) {
    return pieces.length > 0 ? [textXml(pieces.map((piece) => piece.text).join(''))] : [];
  }
  return pieces.flatMap(({ text: characters, symbolFont }) => {
    if (symbolFont === undefined) return [textXml(characters)];
    return [...characters].map((character) => {
      const code = character.charCodeAt(0);
      if (code <= 32 || (code > 0xff && code >> 8 !== 0xf0)) return textXml(character);
      return element('w:sym', { 'w:font': symbolFont, 'w:char': (code & 0xff).toString(16) });
    });
  });
}

function textXml(value: string): XmlNode {
  return element('w:t', NONE, [text(value)]);
}

function rowXml(cells: readonly OutlineCell[]): XmlNode {
  // mammoth does not know `w:gridBefore`: an empty cell stands in for the skipped columns.
  const skipped = cells[0]?.column ?? 0;
  const filler = skipped > 0 ? [{ column: 0, span: skipped, continues: false, blocks: [] }] : [];
  return element('w:tr', NONE, [...filler, ...cells].map(cellXml));
}

function cellXml({ span, continues, blocks }: OutlineCell): XmlNode {
  const content = blocks.map(blockXml);
  if (span === 1 && !continues) return element('w:tc', NONE, content);
  const merges = [element('w:gridSpan', { 'w:val': String(span) }), ...(continues ? [element('w:vMerge')] : [])];
  return element('w:tc', NONE, [element('w:tcPr', NONE, merges), ...content]);
}

/** The tree has one node for each block of the outline, in the same order. */
function placed(tree: readonly TreeNode[], outline: readonly OutlineBlock[]): Block[] {
  return outline.map((block, index) => {
    const children = tree[index]?.children ?? [];
    return block.kind === 'paragraph' ? paragraphOf(children, block) : tableOf(children, block);
  });
}

function paragraphOf(texts: readonly TreeNode[], { number, style, pieces }: OutlineParagraph): Paragraph {
  const written = texts.map(({ value }) => value).join('');
  const paragraph: { -readonly [Key in keyof Paragraph]: Paragraph[Key] } = {
    kind: 'paragraph',
    number,
    text: written.replace(ARROW, (arrow) => '←↑→↓'.charAt(arrow.charCodeAt(1) % 4)).normalize('NFC'),
  };
  if (style.heading !== undefined) paragraph.heading = style.heading;
  if (style.list !== undefined && style.list !== '0') paragraph.listLevel = style.listLevel ?? 0;
  if (pieces.every(({ look, text }) => look.bold || !text.trim()) && written.trim()) paragraph.bold = true;
  return paragraph;
}

function tableOf(tree: readonly TreeNode[], outline: OutlineTable): Table {
  const rows = outline.rows.map((): (TableCell | undefined)[] => []);
  outline.rows.forEach((cells, row) => {
    const treeCells = tree[row]?.children ?? [];
    let next = cells[0]?.column ? 1 : 0;
    for (const { column, continues, blocks: inner } of cells) {
      if (continues) continue;
      const { children = [], rowSpan = 1, colSpan: columnSpan = 1 } = treeCells[next++] ?? {};
      const blocks = placed(children, inner);
      const text = blocks
        .filter((block) => block.kind === 'paragraph')
        .map((block) => block.text)
        .join('\n');
      const cell = { row: row + 1, column: column + 1, rowSpan, columnSpan, text, blocks };
      for (const covered of rows.slice(row, row + rowSpan)) {
        while (covered.length < column + columnSpan) covered.push(undefined);
        covered.fill(cell, column, column + columnSpan);
      }
    }
  });
  return { kind: 'table', number: outline.number, rows };
}
