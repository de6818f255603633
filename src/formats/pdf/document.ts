/** A PDF as a document. It stores only where each letter and line is drawn, so its structure is worked out from that. */
import { colourOf, coloursOf } from '../colours.js';
import type { Document, UnreadPage } from '../content.js';
import { linesOf, marginsOf, numbered, type Found, type FoundParagraph } from '../document-writer.js';
import { meter } from '../limits.js';
import { Unreadable } from '../unreadable.js';
import { continued } from './continued.js';
import { runsOn, textOf, wrapped, type PlacedLine } from './lines.js';
import { marksOf, type Marks } from './marks.js';
import { partsOf, type Part } from './page.js';
import { openPdf } from './pdfium.js';
import type { Table } from './table.js';

interface Page {
  readonly number: number;
  readonly height: number;
  readonly parts: readonly Part[];
  readonly unread?: UnreadPage['cause'];
}

/** The share of a page's height in which its header and its footer lie. */
const MARGIN = 0.13;
const PAGE_NUMBER =
  /^[-–\s]*(page|p\.|페이지)?\s*\d{1,3}\s*((\/|of)\s*\d{1,3})?\s*(\|?\s*p ?a ?g ?e|쪽|페이지)?[-–\s]*$/i;
const HEADING = { leastScale: 1.15, mostLetters: 80 };

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const pdf = await openPdf(bytes);
  const count = meter('marks');
  const pages = Array.from({ length: pdf.pageCount }, (_, at) =>
    pageOf(
      pdf.withPage(at + 1, (page) => marksOf(page, count)),
      at + 1,
    ),
  );
  const running = runningParts(pages);
  const body = joined(pages.map((page) => ({ ...page, parts: page.parts.filter((part) => !running.has(part)) })));
  if (body.length === 0 && (running.size === 0 || pages.some(({ unread }) => unread))) throw new Unreadable('scan');

  const levelOf = headingLevels(body);
  const blocks = body.map((part) =>
    'cells' in part ? foundTable(part) : { ...foundParagraph(part.lines), ...levelOf(part.lines) },
  );
  const margins = (['header', 'footer'] as const).flatMap((kind) =>
    marginsOf(
      kind,
      [...running].flatMap(([part, own]) => (own === kind ? [found(part)] : [])),
    ).filter(({ text }) => !PAGE_NUMBER.test(text)),
  );
  const unreadPages = pages.flatMap(({ number: page, unread: cause }) => (cause ? [{ page, cause }] : []));
  return { blocks: numbered(blocks), margins, pages: 'page', ...(unreadPages.length > 0 && { unreadPages }) };
}

function pageOf(marks: Marks, number: number): Page {
  const letters = marks.glyphs.filter(({ text }) => text !== ' ');
  const isGarbled = letters.filter(({ text }) => /[\ufffd\ue000-\uf8ff]/.test(text)).length * 3 > letters.length;
  const isPicture = letters.length < 40 && marks.pictured > 0.3;
  const isScan = isGarbled || (letters.length === 0 && marks.pictured > 0.7);
  const unread = isScan ? 'scan' : isPicture ? 'picture' : undefined;
  const parts = isGarbled ? [] : partsOf(marks, number);
  return { number, height: marks.height, parts: marks.recognised ? parts.map(doubted) : parts, unread };
}

function doubted(part: Part): Part {
  return 'cells' in part ? { ...part, cells: part.cells.map((cell) => ({ ...cell, doubtful: true })) } : part;
}

/** Page numbers, and what stands at the same height near the edge of most pages. */
function runningParts(pages: readonly Page[]): Map<Part, 'header' | 'footer'> {
  const outer = pages.flatMap(({ number, height, parts }) =>
    parts
      .filter(({ top, bottom }) => bottom < height * MARGIN || top > height * (1 - MARGIN))
      .map((part) => {
        const text = linesOf([found(part)]).join('\n');
        const key = `${Math.round(part.top / 4)} ${text.replace(/\d+/g, (digits) => (Math.abs(Number(digits) - number) <= 1 ? '' : digits))}`;
        return {
          part,
          text,
          key,
          plain: `${Math.round(part.top / 4)} ${text}`,
          kind: part.top < height / 2 ? ('header' as const) : ('footer' as const),
        };
      }),
  );
  const counts = new Map<string, number>();
  for (const { key, plain } of outer)
    for (const one of new Set([key, plain])) counts.set(one, (counts.get(one) ?? 0) + 1);
  const repeats = (key: string): boolean => (counts.get(key) ?? 0) >= Math.max(2, pages.length / 2);
  // A slide's title may repeat too.
  const isLarge = (part: Part): boolean => 'lines' in part && part.lines.some(({ size }) => size > 15);
  return new Map(
    outer
      .filter(
        ({ part, text, key, plain }) => PAGE_NUMBER.test(text) || ((repeats(key) || repeats(plain)) && !isLarge(part)),
      )
      .map(({ part, kind }) => [part, kind]),
  );
}

/** With the tables and paragraphs that a page's end has cut made whole. */
function joined(pages: readonly Page[]): Part[] {
  const body: Part[] = [];
  let end = -1;
  for (const { parts, height } of pages) {
    const [last, first] = [body[end], parts[0]];
    const whole = last && first && joinedPart(last, first);
    if (whole) body[end] = whole;
    const own = parts.slice(whole ? 1 : 0);
    // A footer that only the first page has is not known for one, but must not part a table from its rest.
    const inside = own.findLastIndex((part) => 'cells' in part || part.top < height * (1 - MARGIN));
    // A single line there is likelier the next table's heading.
    const endsInTable = 'cells' in (own[inside] ?? {}) && own.length - inside > 2;
    if (own.length > 0) end = body.length + (endsInTable ? inside : own.length - 1);
    for (const part of own) body.push(part);
  }
  return body;
}

function joinedPart(last: Part, next: Part): Part | undefined {
  if ('cells' in last || 'cells' in next) return 'cells' in last && 'cells' in next ? continued(last, next) : undefined;
  const [start, end, following] = [last.lines[0], last.lines.at(-1), next.lines[0]];
  const goesOn = start && end && following && !/[.!?]$/.test(end.text) && runsOn(start, end, following);
  return goesOn ? { ...last, lines: [...last.lines, ...next.lines] } : undefined;
}

/** A short paragraph in larger letters than the running text is a heading, and the largest are the top level. */
function headingLevels(body: readonly Part[]): (lines: readonly PlacedLine[]) => Pick<FoundParagraph, 'heading'> {
  const passages = body.flatMap((part) => ('lines' in part ? [part.lines] : []));
  const sizeOf = (lines: readonly PlacedLine[]): number => Math.round(lines[0]?.size ?? 0);
  const letters = new Map<number, number>();
  for (const lines of passages) letters.set(sizeOf(lines), (letters.get(sizeOf(lines)) ?? 0) + textOf(lines).length);
  const usual = [...letters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
  const larger = [...letters.keys()].filter((size) => size >= usual * HEADING.leastScale).sort((a, b) => b - a);
  return (lines) => {
    const level = larger.indexOf(sizeOf(lines));
    return level >= 0 && textOf(lines).length <= HEADING.mostLetters ? { heading: level + 1 } : {};
  };
}

function found(part: Part): Found {
  return 'cells' in part ? foundTable(part) : foundParagraph(part.lines);
}

function foundParagraph(lines: readonly PlacedLine[]): FoundParagraph {
  const bold = lines.every((line) => line.bold);
  return { kind: 'paragraph', text: textOf(lines), page: lines[0]?.page, ...(bold && { bold }) };
}

function foundTable(table: Table): Found {
  const cells = table.cells.map(({ row, column, rowSpan, columnSpan, page, lines, tables, fill, doubtful }) => {
    const texts = wrapped(lines).map((own) => ({
      page: own[0]?.page ?? page,
      top: own[0]?.top ?? 0,
      block: foundParagraph(own),
    }));
    const inner = tables.map((own) => ({ page: own.cells[0]?.page ?? page, top: own.top, block: foundTable(own) }));
    const blocks = [...texts, ...inner].sort((a, b) => a.page - b.page || a.top - b.top).map(({ block }) => block);
    const inked = lines.flatMap(({ glyphs }) => glyphs.map(({ text, ink }) => ({ text, ink: colourOf(ink) })));
    const colours = coloursOf(colourOf(fill), inked);
    return { row, column, rowSpan, columnSpan, page, blocks, ...colours, ...(doubtful && { doubtful }) };
  });
  return { kind: 'table', cells };
}
