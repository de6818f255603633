import type { Block, Document } from '../content.js';
import type { Package } from '../package.js';
import { child, type XmlElement } from '../xml.js';
import { readBody, type Body } from './body.js';
import { FORMATTING, outlineOf } from './outline.js';
import { isOn } from './styles.js';
import { blocksOf } from './tree.js';

type Margin = Document['margins'][number];

export function readDocx(parts: Package, main: string): Document {
  const body = readBody(parts, main);
  return { blocks: blocksOf(body.outline.blocks), margins: readMargins(parts, body) };
}

function readMargins(parts: Package, body: Body): Margin[] {
  const links = body.links.filter(({ part }) => parts.find(part));
  const shown = shownOnPages(parts, body);
  const read = (kind: Margin['kind'], story: XmlElement): Margin[] =>
    linesOf(blocksOf(outlineOf(story, body.context).blocks))
      .filter((text) => text.trim())
      .map((text) => ({ kind, text }));

  const onPages = (['header', 'footer'] as const).flatMap((kind) =>
    links
      .filter(({ id, type }) => type === kind && shown.has(id))
      .flatMap(({ part }) => read(kind, parts.xml(part, FORMATTING))),
  );
  const notes = links
    .filter(({ type }) => body.outline.notes.size > 0 && (type === 'footnotes' || type === 'endnotes'))
    .flatMap(({ part }) => parts.xml(part, FORMATTING).children)
    .filter(({ name, attributes }) => body.outline.notes.has(`${name} ${attributes.id}`))
    .flatMap((note) => read('footnote', note));
  // Each section may repeat the same header.
  return [...new Map(onPages.map((margin) => [`${margin.kind} ${margin.text}`, margin])).values(), ...notes];
}

/** A first-page or even-page header stays in the file when it is switched off, with whatever date it last held. */
function shownOnPages(parts: Package, { root, links }: Body): Set<string | undefined> {
  const sections = (child(root, 'body')?.children ?? []).flatMap(sectionsIn);
  const references = sections.flatMap(({ children }) => children.filter(({ name }) => name.endsWith('Reference')));
  const isSet = (parent: XmlElement, name: string): boolean => {
    const flag = child(parent, name);
    return flag !== undefined && isOn(flag.attributes.val);
  };
  const settings = links.find(({ type, part }) => type === 'settings' && parts.find(part));
  const hasEven = references.some(({ attributes }) => attributes.type === 'even');
  const showsEven = hasEven && settings !== undefined && isSet(parts.xml(settings.part), 'evenAndOddHeaders');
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
