import type { Block, Document } from '../content.js';
import { meter } from '../limits.js';
import type { Package } from '../package.js';
import { child, isSet, type XmlElement } from '../xml.js';
import { readNumbering } from './numbering.js';
import { blocksXml, bookmark, FORMATTING, preparation, type Origin } from './prepare.js';
import { readStyles } from './styles.js';
import { blocksOf, treeOf, type Story, type TreeNode } from './tree.js';

type Margin = Document['margins'][number];
type Linked = (type: string) => XmlElement | undefined;

export async function readDocx(parts: Package, main: string): Promise<Document> {
  return (await readWithOrigins(parts, main)).document;
}

/** Also gives where in the XML each of the body's paragraphs came from, by its number. */
export async function readWithOrigins(
  parts: Package,
  main: string,
): Promise<{ readonly document: Document; readonly origins: ReadonlyMap<number, Origin> }> {
  const links = parts.relationships(main).filter(({ part }) => parts.find(part));
  const linked: Linked = (type) => {
    const link = links.find((one) => one.type === type);
    return link && parts.xml(link.part, FORMATTING);
  };
  const shared = preparation(readStyles(linked('styles')));
  // mammoth reads no page headers, so every story goes into one body, after a bookmark with its name.
  const storyXml = (name: string, root: XmlElement): string => bookmark(name) + blocksXml(root, shared);
  const storiesXml = (): string => {
    const body = child(parts.xml(main, FORMATTING), 'body');
    if (!body) throw new Error('it has no body');
    const shown = shownOnPages(body, linked);
    const onPages = ['header', 'footer'].flatMap((kind) =>
      links.filter(({ id, type }) => type === kind && shown.has(id)),
    );
    const notes = ['footnotes', 'endnotes'].flatMap((type) => linked(type)?.children ?? []);
    return [
      storyXml('body', body),
      ...onPages.map(({ type, part }, index) => storyXml(`${type} ${index}`, parts.xml(part, FORMATTING))),
      ...notes.map((note) => storyXml(`${note.name} ${Number(note.attributes.id)}`, note)),
    ].join('');
  };
  const stories = byStory(await treeOf(storiesXml()));

  const common = {
    origins: shared.origins,
    numbering: readNumbering(linked('numbering')),
    countPositions: meter('gridPositions'),
  };
  const newStory = (): Story => ({
    ...common,
    placed: new Map(),
    labels: new Map(),
    notes: new Set(),
    paragraphs: 0,
    tables: 0,
  });
  const body = newStory();
  const blocks = blocksOf(stories.get('body') ?? [], body);
  const margins = [...stories].flatMap(([name, nodes]): Margin[] => {
    const kind = body.notes.has(name)
      ? 'footnote'
      : (['header', 'footer'] as const).find((one) => name.startsWith(one));
    if (!kind) return [];
    return linesOf(blocksOf(nodes, newStory())).flatMap((text) => (text.trim() ? [{ kind, text }] : []));
  });
  // Each section may repeat the same header.
  const once = new Map(margins.map((one, at) => [one.kind === 'footnote' ? at : `${one.kind} ${one.text}`, one]));
  return { document: { blocks, margins: [...once.values()] }, origins: body.placed };
}

function byStory(tree: readonly TreeNode[]): Map<string, TreeNode[]> {
  const stories = new Map<string, TreeNode[]>();
  let nodes: TreeNode[] = [];
  for (const node of tree) {
    if (node.type === 'bookmarkStart') stories.set(node.name ?? '', (nodes = []));
    else nodes.push(node);
  }
  return stories;
}

/** A first-page or even-page header stays in the file when it is switched off, with whatever date it last held. */
function shownOnPages(body: XmlElement, linked: Linked): Set<string | undefined> {
  const sections = sectionsIn(body);
  const references = sections.flatMap(({ children }) => children.filter(({ name }) => name.endsWith('Reference')));
  const hasEven = references.some(({ attributes }) => attributes.type === 'even');
  const showsEven = hasEven && isSet(linked('settings'), 'evenAndOddHeaders');
  const showsFirst = sections.some((section) => isSet(section, 'titlePg'));
  return new Set(
    references
      .filter(({ attributes: { type } }) => (type === 'first' ? showsFirst : type !== 'even' || showsEven))
      .map(({ attributes }) => attributes.id),
  );
}

function sectionsIn(element: XmlElement): XmlElement[] {
  if (element.name === 'sectPr') return [element];
  return element.name === 'tbl' || element.name === 'r' ? [] : element.children.flatMap(sectionsIn);
}

/** A table's row is one line, so that a label in a page header stays beside its value. */
function linesOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'paragraph') return [block.text];
    return block.rows.map((cells, row) =>
      [...new Set(cells)]
        .flatMap((cell) => (cell?.row === row + 1 ? [linesOf(cell.blocks).join('\n')] : []))
        .join('\t'),
    );
  });
}
