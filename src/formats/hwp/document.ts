/** .hwpx, with tracked changes accepted. */
import { coloursOf } from '../colours.js';
import type { Document } from '../content.js';
import { marginsOf, numbered, paragraphOf } from '../document-writer.js';
import type { Found, FoundCell, Run } from '../document-writer.js';
import type { Package } from '../package.js';
import { Unreadable } from '../unreadable.js';
import { child, childrenNamed, type XmlElement } from '../xml.js';
import { readStyles, type Look, type Styles } from './styles.js';

interface Story {
  readonly styles: Styles;
  readonly margins: Record<Document['margins'][number]['kind'], Found[]>;
  /** A tracked deletion is only a pair of marks, which may be paragraphs apart. */
  deleting: boolean;
}

/** Layout that takes most of a section's XML, memos, and what Hangul shows only while editing. */
const UNREAD = new Set(
  'linesegarray secPr cellSz cellMargin renderingInfo parameters fieldBegin hiddenComment shapeComment'.split(' '),
);
const CHARACTERS = new Map(Object.entries({ tab: '\t', lineBreak: '\n', nbSpace: ' ', fwSpace: ' ', hyphen: '-' }));
const MARGINS = new Map<string, keyof Story['margins']>([
  ['header', 'header'],
  ['footer', 'footer'],
  ['footNote', 'footnote'],
  ['endNote', 'footnote'],
]);

export function readHwpx(parts: Package): Document {
  const manifest = 'META-INF/manifest.xml';
  if (parts.find(manifest) && parts.text(manifest).includes('encryption-data')) throw new Unreadable('password');
  const header = parts.find('Contents/header.xml') && parts.xml('Contents/header.xml');
  const story: Story = {
    styles: readStyles(header),
    margins: { header: [], footer: [], footnote: [] },
    deleting: false,
  };
  const sections: Found[][] = [];
  do sections.push(blocksIn(parts.xml(`Contents/section${sections.length}.xml`, UNREAD), story));
  while (parts.find(`Contents/section${sections.length}.xml`));
  if (sections.length < Number(header?.attributes.secCnt)) throw new Error('a section is missing');
  const margins = (['header', 'footer', 'footnote'] as const).flatMap((kind) => marginsOf(kind, story.margins[kind]));
  return { blocks: numbered(sections.flat()), margins };
}

/** Tables and text boxes stand inside a paragraph. The text before them comes first, and that after them last. */
function blocksIn(list: XmlElement | undefined, story: Story, allRuns: Run[] = []): Found[] {
  return childrenNamed(list, 'p').flatMap((paragraph) => {
    const blocks: Found[] = [];
    const floating: Found[] = [];
    let runs: Run[] = [];
    const endText = (): void => {
      blocks.push(paragraphOf(runs, story.styles.roleOf(paragraph.attributes)));
      for (const run of runs) allRuns.push(run);
      runs = [];
    };
    for (const run of childrenNamed(paragraph, 'run')) {
      for (const element of run.children) {
        if (element.name === 't') readText(element, story.styles.lookOf(run.attributes), runs, story);
        else if (element.name === 'compose') runs.push({ text: element.attributes.composeText ?? '' });
        else if (element.name === 'dutmal') runs.push({ text: child(element, 'mainText')?.text ?? '' });
        else if (!story.deleting) {
          const isInline = element.name === 'tbl' && child(element, 'pos')?.attributes.treatAsChar === '1';
          if (isInline && runs.some(({ text }) => text.trim())) endText();
          for (const block of objectBlocks(element, story)) (isInline ? blocks : floating).push(block);
        }
      }
    }
    if (blocks.length + floating.length === 0 || runs.some(({ text }) => text.trim())) endText();
    return [...blocks, ...floating];
  });
}

function readText(element: XmlElement, look: Look | undefined, runs: Run[], story: Story): void {
  const add = (text: string): void => {
    if (text && !story.deleting && !look?.struck) runs.push({ text, ...look });
  };
  add(element.text);
  for (const { name, tail } of element.children) {
    if (name === 'deleteBegin' || name === 'deleteEnd') story.deleting = name === 'deleteBegin';
    add((CHARACTERS.get(name) ?? '') + tail);
  }
}

/** Of a table, a shape, a group of shapes or a control. */
function objectBlocks(element: XmlElement, story: Story): Found[] {
  const margin = MARGINS.get(element.name);
  if (margin) {
    for (const block of blocksIn(child(element, 'subList'), story)) story.margins[margin].push(block);
    return [];
  }
  if (element.name === 'subList') return blocksIn(element, story);
  if (element.name === 'switch') return element.children.slice(-1).flatMap((inner) => objectBlocks(inner, story));
  if (element.name !== 'tbl') return element.children.flatMap((inner) => objectBlocks(inner, story));
  const caption = child(element, 'caption');
  const title = blocksIn(child(caption, 'subList'), story);
  const cells = childrenNamed(element, 'tr').flatMap((row, at) =>
    childrenNamed(row, 'tc').map((cell) => cellOf(cell, at, story)),
  );
  const table: Found[] = cells.length > 0 ? [{ kind: 'table', cells }] : [];
  return caption?.attributes.side === 'BOTTOM' ? [...table, ...title] : [...title, ...table];
}

function cellOf(cell: XmlElement, row: number, story: Story): FoundCell {
  const count = (element: string, name: string, least: number): number =>
    Math.max(Number.parseInt(child(cell, element)?.attributes[name] ?? '', 10) || 0, least);
  const runs: Run[] = [];
  return {
    row: Math.max(count('cellAddr', 'rowAddr', 0), row),
    column: count('cellAddr', 'colAddr', 0),
    rowSpan: count('cellSpan', 'rowSpan', 1),
    columnSpan: count('cellSpan', 'colSpan', 1),
    blocks: blocksIn(child(cell, 'subList'), story, runs),
    ...coloursOf(story.styles.fillOf(cell.attributes), runs),
  };
}
