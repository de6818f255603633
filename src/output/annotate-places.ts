/** Finds where in a document's XML a comment begins and ends. */
import type { OutlineBlock, OutlineParagraph, OutlineTable } from '../formats/docx/outline.js';
import type { Piece } from '../formats/docx/runs.js';
import type { XmlElement } from '../formats/xml.js';
import type { ReportPlace } from '../base/result.js';

export type Point =
  | { readonly paragraph: XmlElement; readonly edge: 'start' | 'end' }
  | { readonly piece: Piece; readonly offset: number };

export type Range = readonly [start: Point, end: Point];

/** A place that is not in the document falls back on what is known of it, so that no comment is lost. */
export function rangeFinder(blocks: readonly OutlineBlock[]): (place: ReportPlace) => Range | undefined {
  const all = flattened(blocks);
  const tables = new Map(all.filter((block) => block.kind === 'table').map((table) => [table.number, table]));
  const inOrder = all.filter((block) => block.kind === 'paragraph');
  const paragraphs = new Map(inOrder.map((paragraph) => [paragraph.number, paragraph]));
  // A heading wins over a cell or a line with the same words, and an earlier one over a later one.
  const candidates = [...inOrder.filter(({ style }) => style.heading !== undefined), ...inOrder].reverse();
  const byText = new Map(candidates.map((paragraph) => [squeezed(textOf(paragraph)), paragraph]));

  return (place) => {
    const paragraph = paragraphs.get(place.paragraph ?? 0);
    if (paragraph) return quoted(paragraph, place.quote?.trim() ?? '') ?? whole([paragraph]);
    const table = tables.get(place.table ?? 0);
    const heading = place.section ? byText.get(squeezed(place.section)) : undefined;
    return (table && whole(cellParagraphs(table, place))) ?? whole(heading ? [heading] : inOrder.slice(0, 1));
  };
}

function flattened(blocks: readonly OutlineBlock[]): OutlineBlock[] {
  return blocks.flatMap((block): OutlineBlock[] =>
    block.kind === 'table' ? [block, ...block.rows.flat().flatMap((cell) => flattened(cell.blocks))] : [block],
  );
}

function cellParagraphs({ rows }: OutlineTable, { row = 1, column }: ReportPlace): OutlineParagraph[] {
  // A position under a vertical merge belongs to the cell above.
  for (let index = rows[row - 1] ? row - 1 : 0; index >= 0; index--) {
    const cells = rows[index] ?? [];
    const cell =
      cells.find((one) => column !== undefined && one.column < column && column <= one.column + one.span) ??
      cells.find(({ continues }) => !continues);
    if (cell && !cell.continues) return cell.blocks.filter((block) => block.kind === 'paragraph');
  }
  return [];
}

/** Word allows no comment inside a text box, so it goes on the paragraph that anchors the box. */
function whole(paragraphs: readonly OutlineParagraph[]): Range | undefined {
  const [first, last] = [paragraphs[0], paragraphs.at(-1)];
  if (!first || !last) return undefined;
  return [
    { paragraph: first.host ?? first.source, edge: 'start' },
    { paragraph: last.host ?? last.source, edge: 'end' },
  ];
}

function quoted(paragraph: OutlineParagraph, quote: string): Range | undefined {
  const text = textOf(paragraph);
  const spelling = [quote, quote.normalize('NFD')].find((form) => text.includes(form));
  if (!spelling || paragraph.host) return undefined;
  const from = text.indexOf(spelling);
  const start = pointAt(paragraph.pieces, from, 0);
  const end = pointAt(paragraph.pieces, from + spelling.length - 1, 1);
  return start && end && [start, end];
}

/** Before (0) or after (1) a character; nothing where cutting the run could change how it reads. */
function pointAt(pieces: readonly Piece[], index: number, side: 0 | 1): Point | undefined {
  let offset = index;
  for (const piece of pieces) {
    if (offset < piece.text.length) {
      const isPlain = piece.source.text === piece.text && !piece.look.raised;
      return isPlain ? { piece, offset: offset + side } : undefined;
    }
    offset -= piece.text.length;
  }
  return undefined;
}

function textOf({ pieces }: OutlineParagraph): string {
  return pieces.map(({ text }) => text).join('');
}

function squeezed(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, '');
}
