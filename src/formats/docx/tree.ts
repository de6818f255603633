/** Turns mammoth's document tree into blocks with coordinates. */
import mammoth from 'mammoth';
import { coloursOf } from '../colours.js';
import type { Block, Paragraph, Table, TableCell } from '../content.js';
import { enforce } from '../limits.js';
import { withoutNoteMarks } from '../marks.js';
import { writeZip } from '../zip.js';
import type { Numbering } from './numbering.js';
import type { Origin } from './prepare.js';

/** mammoth publishes no types for its tree. */
export interface TreeNode {
  readonly type: string;
  readonly children?: readonly TreeNode[];
  readonly value?: string;
  readonly name?: string;
  readonly isBold?: boolean;
  readonly verticalAlignment?: string;
  readonly noteType?: string;
  readonly noteId?: string;
  readonly colSpan?: number;
  readonly rowSpan?: number;
}

/** One story, while its blocks are made. */
export interface Story {
  readonly origins: readonly Origin[];
  readonly numbering: Numbering;
  readonly countPositions: (amount: number) => void;
  /** The origin of each paragraph, by its number. */
  readonly placed: Map<number, Origin>;
  /** The automatic numbers, by their paragraph's number. */
  readonly labels: Map<number, string>;
  /** The notes that its text refers to, as `footnote 2`. */
  readonly notes: Set<string>;
  paragraphs: number;
  tables: number;
}

interface Run {
  readonly text: string;
  readonly raised: boolean;
  readonly bold: boolean | undefined;
}

const WORDS = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
/** Wingdings' many arrows, one of which Word puts in for a typed `-->`, come in fours. */
const ARROW = /[\u{1F860}-\u{1F863}\u{1F868}-\u{1F86B}\u{1F870}-\u{1F873}\u{1F878}-\u{1F87B}]/gu;

/** The file that mammoth gets has no relationships, so it has no link to follow. */
export async function treeOf(body: string): Promise<readonly TreeNode[]> {
  const xml = `<w:document xmlns:w="${WORDS}"><w:body>${body}</w:body></w:document>`;
  let tree: readonly TreeNode[] = [];
  const transformDocument = (document: TreeNode): TreeNode => {
    tree = document.children ?? [];
    // With no children left, no time is spent on HTML.
    return { ...document, children: [] };
  };
  const buffer = writeZip([['word/document.xml', xml]], 0);
  await mammoth.convertToHtml({ buffer }, { transformDocument, includeDefaultStyleMap: false });
  return tree;
}

export function blocksOf(nodes: readonly TreeNode[], story: Story): Block[] {
  return nodes.map((node) => (node.type === 'table' ? tableOf(node, story) : paragraphOf(node, story)));
}

function paragraphOf(node: TreeNode, story: Story): Paragraph {
  // Of paragraphs that a tracked change has joined, the last gives the style.
  let origin: Origin | undefined;
  for (const { type, name } of node.children ?? []) {
    if (type !== 'bookmarkStart') continue;
    origin = story.origins[Number(name)];
    story.paragraphs += origin?.covered ?? 0;
  }
  const number = ++story.paragraphs;
  const label = origin && story.numbering(origin.style);
  if (origin) story.placed.set(number, origin);
  if (label) story.labels.set(number, label);
  const runs = withoutNoteMarks(runsIn(node, story, []));
  const written = runs.map(({ text }) => text).join('');
  enforce('textLength', written.length);
  const { heading, list = '0', listLevel = 0 } = origin?.style ?? {};
  const isBold = written.trim() !== '' && runs.every(({ bold, text }) => bold || !text.trim());
  return {
    kind: 'paragraph',
    number,
    text: written.replace(ARROW, (arrow) => '←↑→↓'.charAt(arrow.charCodeAt(1) % 4)).normalize('NFC'),
    ...(heading !== undefined && { heading }),
    ...(list !== '0' && { listLevel }),
    ...(isBold && { bold: true }),
  };
}

function runsIn(parent: TreeNode, story: Story, runs: Run[]): Run[] {
  for (const node of parent.children ?? []) {
    const { value: text, noteType, noteId } = node;
    if (text) runs.push({ text, raised: parent.verticalAlignment === 'superscript', bold: parent.isBold });
    else if (noteType) story.notes.add(`${noteType} ${noteId}`);
    else runsIn(node, story, runs);
  }
  return runs;
}

/** As in HTML, mammoth leaves out the positions that a cell above covers. */
function tableOf({ children: treeRows = [] }: TreeNode, story: Story): Table {
  const number = ++story.tables;
  const rows = treeRows.map((): (TableCell | undefined)[] => []);
  treeRows.forEach((treeRow, row) => {
    let column = 0;
    for (const { children = [], rowSpan = 1, colSpan: columnSpan = 1 } of treeRow.children ?? []) {
      while (rows[row]?.[column]) column++;
      const place = { row: row + 1, column: column + 1, rowSpan, columnSpan };
      const cell = children.length > 0 ? cellOf(place, blocksOf(children, story), story) : undefined;
      for (const covered of rows.slice(row, row + rowSpan)) {
        story.countPositions(Math.max(column + columnSpan - covered.length, 0));
        while (covered.length < column + columnSpan) covered.push(undefined);
        covered.fill(cell, column, column + columnSpan);
      }
      column += columnSpan;
    }
  });
  return { kind: 'table', number, rows };
}

function cellOf(place: Omit<TableCell, 'text' | 'blocks'>, blocks: readonly Block[], story: Story): TableCell {
  const { row, column, rowSpan, columnSpan } = place;
  const paragraphs = blocks.filter((block) => block.kind === 'paragraph');
  const origins = paragraphs.map(({ number }) => story.placed.get(number));
  const text = paragraphs.map((paragraph) => paragraph.text).join('\n');
  const isInked = origins.some((origin) => origin?.pieces.some(({ ink }) => ink));
  const colours = coloursOf(origins[0]?.fill, isInked ? origins.flatMap((origin) => origin?.pieces ?? []) : []);
  // An automatic number that is all that a cell shows is its value.
  const only = text === '' && blocks.length === 1 ? paragraphs[0] : undefined;
  const label = only && story.labels.get(only.number);
  const shown: readonly Block[] = label ? [{ kind: 'paragraph', number: only.number, text: label }] : blocks;
  return { row, column, rowSpan, columnSpan, text: label ?? text, blocks: shown, ...colours };
}
