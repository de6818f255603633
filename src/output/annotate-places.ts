/** Finds where in a document's XML a comment begins and ends. */
import type { ReportPlace } from '../base/result.js';
import { allBlocksIn } from '../formats/blocks.js';
import type { Block, Paragraph, Table } from '../formats/content.js';
import type { Origin } from '../formats/docx/prepare.js';
import { withoutNoteMarks } from '../formats/marks.js';

/** By an element's ordinal: an edge of a paragraph, or an offset in a `w:t`. */
export interface Point {
  readonly ordinal: number;
  readonly at: 'start' | 'end' | number;
}

export type Range = readonly [start: Point, end: Point];

/** A place that is not in the document falls back on what is known of it, so that no comment is lost. */
export function rangeFinder(
  blocks: readonly Block[],
  origins: ReadonlyMap<number, Origin>,
): (place: ReportPlace) => Range | undefined {
  const all = allBlocksIn(blocks);
  const tables = new Map(all.filter((block) => block.kind === 'table').map((table) => [table.number, table]));
  const inOrder = all.filter((block) => block.kind === 'paragraph');
  // A heading wins over a cell or a line with the same words, and an earlier one over a later one.
  const candidates = [...inOrder.filter(({ heading }) => heading !== undefined), ...inOrder].reverse();
  const byText = new Map(candidates.map((paragraph) => [squeezed(paragraph.text), paragraph]));
  const around = (paragraphs: readonly Paragraph[]): Range | undefined =>
    whole(paragraphs.flatMap(({ number }) => origins.get(number) ?? []));

  return (place) => {
    const origin = origins.get(place.paragraph ?? 0);
    if (origin) return quoted(origin, place.quote?.trim() ?? '') ?? whole([origin]);
    const table = tables.get(place.table ?? 0);
    const heading = place.section ? byText.get(squeezed(place.section)) : undefined;
    return (table && around(cellParagraphs(table, place))) ?? around(heading ? [heading] : inOrder.slice(0, 1));
  };
}

function cellParagraphs({ rows }: Table, { row = 1, column = 0 }: ReportPlace): Paragraph[] {
  const cells = rows[row - 1] ?? rows[0] ?? [];
  const cell = cells[column - 1] ?? cells.find((one) => one?.row === row) ?? cells.find(Boolean);
  return cell?.blocks.filter((block) => block.kind === 'paragraph') ?? [];
}

/** Word allows no comment inside a text box, so it goes on the paragraph that anchors the box. */
function whole(origins: readonly Origin[]): Range | undefined {
  const [first, last] = [origins[0], origins.at(-1)];
  if (!first || !last) return undefined;
  return [
    { ordinal: first.ordinal, at: 'start' },
    { ordinal: last.ordinal, at: 'end' },
  ];
}

function quoted(origin: Origin, quote: string): Range | undefined {
  const pieces = withoutNoteMarks(origin.pieces);
  const text = pieces.map((piece) => piece.text).join('');
  const spelling = [quote, quote.normalize('NFD')].find((form) => text.includes(form));
  if (!spelling || origin.inBox) return undefined;
  const from = text.indexOf(spelling);
  const [start, end] = [pointAt(pieces, from, 0), pointAt(pieces, from + spelling.length - 1, 1)];
  return start && end && [start, end];
}

/** Before (0) or after (1) a character; nothing where cutting the run could change how it reads. */
function pointAt(pieces: Origin['pieces'], index: number, side: 0 | 1): Point | undefined {
  let offset = index;
  for (const { text, ordinal, raised } of pieces) {
    if (offset < text.length) return ordinal === undefined || raised ? undefined : { ordinal, at: offset + side };
    offset -= text.length;
  }
  return undefined;
}

function squeezed(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, '');
}
