/**
 * The pre-pass: a story (the body, a header, a note) as it is with tracked changes accepted and wrappers removed.
 * Paragraphs and tables get their numbers here, for the reader and for the commented copy alike.
 */
import { meter } from '../limits.js';
import { child, valueOf, type XmlElement } from '../xml.js';
import { readRuns, shownChildren, showsPrompt, type Piece } from './runs.js';
import { withProperties, type Style, type Styles } from './styles.js';

export interface OutlineParagraph {
  readonly kind: 'paragraph';
  readonly number: number;
  readonly style: Style;
  readonly pieces: readonly Piece[];
  readonly source: XmlElement;
  /** In a text box: the body's paragraph that anchors the box. */
  readonly host: XmlElement | undefined;
}

export interface OutlineCell {
  /** Its first grid column, from 0. */
  readonly column: number;
  readonly span: number;
  /** It is the lower part of the cell above, and has no blocks. */
  readonly continues: boolean;
  readonly blocks: readonly OutlineBlock[];
}

export interface OutlineTable {
  readonly kind: 'table';
  readonly number: number;
  readonly rows: readonly (readonly OutlineCell[])[];
}

export type OutlineBlock = OutlineParagraph | OutlineTable;

export interface Outline {
  readonly blocks: readonly OutlineBlock[];
  /** The notes that visible text refers to, as `footnote 2`. */
  readonly notes: ReadonlySet<string>;
}

/** What the stories of one document share. */
export interface OutlineContext {
  readonly styles: Styles;
  readonly countBlock: (amount?: number) => void;
  readonly countPositions: (amount?: number) => void;
}

interface Story extends OutlineContext {
  readonly notes: Set<string>;
  /** Those inside an unfilled content control. */
  readonly prompts: Set<XmlElement>;
  host?: XmlElement;
  paragraphs: number;
  tables: number;
}

/** Formatting that takes most of a document's XML, and that nothing here reads. */
export const FORMATTING: ReadonlySet<string> = new Set(
  `tblPr tblPrEx tblGrid tcW tcBorders tcMar shd vAlign noWrap hideMark cnfStyle trHeight spacing ind jc tabs pBdr
   sz szCs bCs i iCs u color lang kern noProof proofErr wordWrap autoSpaceDE autoSpaceDN widowControl snapToGrid
   latentStyles tblStylePr rPrChange pPrChange tcPrChange trPrChange sectPrChange`.split(/\s+/),
);
const WRAPPERS = new Set(['sdt', 'sdtContent', 'customXml', 'smartTag', 'ins', 'moveTo']);
const WIDEST_SPAN = 1000;

export function outlineContext(styles: Styles): OutlineContext {
  return { styles, countBlock: meter('blocks'), countPositions: meter('gridPositions') };
}

export function outlineOf(root: XmlElement, context: OutlineContext): Outline {
  const story: Story = { ...context, notes: new Set(), prompts: new Set(), paragraphs: 0, tables: 0 };
  return { blocks: blocksIn(root, story), notes: story.notes };
}

function blocksIn(parent: XmlElement, story: Story): OutlineBlock[] {
  const blocks: OutlineBlock[] = [];
  const elements = unwrapped(parent, story).filter(({ name }) => name === 'p' || name === 'tbl' || name === 'altChunk');
  let pieces: Piece[] = [];
  let boxes: XmlElement[] = [];
  elements.forEach((element, index) => {
    story.countBlock();
    if (element.name === 'altChunk') throw new Error('it has imported content that only Word can lay out');
    if (element.name === 'tbl') return void blocks.push(...tableOf(element, story));
    const properties = child(element, 'pPr');
    const style = withProperties(story.styles(valueOf(properties, 'pStyle')), properties);
    if (!story.prompts.has(element)) {
      const content = readRuns(element, style.look, story.styles);
      for (const piece of content.pieces) pieces.push(piece);
      for (const box of content.boxes) boxes.push(box);
      for (const note of content.notes) story.notes.add(note);
    }
    // A paragraph whose mark is deleted joins the next.
    if (isRemoved(child(properties, 'rPr')) && elements[index + 1]?.name === 'p') return;
    const { host } = story;
    blocks.push({ kind: 'paragraph', number: ++story.paragraphs, style, pieces, source: element, host });
    story.host ??= element;
    for (const box of boxes) for (const block of blocksIn(box, story)) blocks.push(block);
    [pieces, boxes, story.host] = [[], [], host];
  });
  return blocks;
}

/** Nothing, if all of its rows are deleted. */
function tableOf(table: XmlElement, story: Story): OutlineTable[] {
  const kept = unwrapped(table, story).filter((row) => row.name === 'tr' && !isRemoved(child(row, 'trPr')));
  if (kept.length === 0) return [];
  const number = ++story.tables;
  const rows: OutlineCell[][] = [];
  for (const row of kept) rows.push(cellsOf(row, rows.at(-1) ?? [], story));
  return [{ kind: 'table', number, rows }];
}

function cellsOf(row: XmlElement, above: readonly OutlineCell[], story: Story): OutlineCell[] {
  story.countBlock();
  const cells: OutlineCell[] = [];
  let spansAbove: Map<number, number> | undefined;
  let column = countOf(valueOf(child(row, 'trPr'), 'gridBefore'), 0);
  for (const { element, span } of joinedAcross(unwrapped(row, story))) {
    story.countBlock();
    const continues =
      isContinuation(element, 'vMerge') &&
      (spansAbove ??= new Map(above.map((cell) => [cell.column, cell.span]))).get(column) === span;
    // Word does not show what a covered cell holds, but its paragraphs are counted.
    if (continues) story.paragraphs += element.children.filter(({ name }) => name === 'p').length;
    cells.push({ column, span, continues, blocks: continues ? [] : blocksIn(element, story) });
    column += span;
  }
  story.countPositions(column);
  return cells;
}

/** Older writers merge across with `w:hMerge`, leaving the covered cells in the row. */
function joinedAcross(elements: readonly XmlElement[]): { element: XmlElement; span: number }[] {
  const cells: { element: XmlElement; span: number }[] = [];
  for (const element of elements) {
    const properties = child(element, 'tcPr');
    if (element.name !== 'tc' || child(properties, 'cellDel')) continue;
    const span = countOf(valueOf(properties, 'gridSpan'), 1);
    const previous = cells.at(-1);
    if (previous && isContinuation(element, 'hMerge')) previous.span += span;
    else cells.push({ element, span });
  }
  return cells;
}

function isContinuation(cell: XmlElement, direction: 'vMerge' | 'hMerge'): boolean {
  const merge = child(child(cell, 'tcPr'), direction);
  return merge !== undefined && merge.attributes.val !== 'restart';
}

function isRemoved(properties: XmlElement | undefined): boolean {
  return child(properties, 'del') !== undefined || child(properties, 'moveFrom') !== undefined;
}

function countOf(value: string | undefined, least: number): number {
  return value === undefined ? least : Math.min(Math.max(Number.parseInt(value, 10) || 0, least), WIDEST_SPAN);
}

/** The children, looking through the content controls and the like that may wrap blocks, rows or cells. */
function unwrapped(parent: XmlElement, story: Story): readonly XmlElement[] {
  const children = shownChildren(parent);
  if (story.prompts.has(parent) || showsPrompt(parent)) for (const element of children) story.prompts.add(element);
  if (!children.some(({ name }) => WRAPPERS.has(name))) return children;
  return children.flatMap((element) => (WRAPPERS.has(element.name) ? unwrapped(element, story) : [element]));
}
