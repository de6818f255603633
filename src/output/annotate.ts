import { posix } from 'node:path';
import { DOMParser, XMLSerializer } from '@xmldom/xmldom';
import type { ReportPlace } from '../base/result.js';
import { readWithOrigins } from '../formats/docx/document.js';
import { meter } from '../formats/limits.js';
import { relationshipsPart, type Package } from '../formats/package.js';
import { openDocument } from '../formats/read-document.js';
import { refusalFor } from '../formats/refusals.js';
import { writeZip } from '../formats/zip.js';
import { addMarks, childrenOf, elementMaker, type Mark } from './annotate-marks.js';
import { rangeFinder } from './annotate-places.js';

export interface Comment {
  readonly place: ReportPlace;
  readonly text: string;
}

/** Gives a part's root element, to be changed. `blank` is what a part that is not there yet starts as. */
type Edit = (part: string, blank?: string) => Element;

const RELATIONSHIPS = {
  transitional: 'http://schemas.openxmlformats.org/officeDocument/2006/relationships',
  strict: 'http://purl.oclc.org/ooxml/officeDocument/relationships',
};
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const NO_RELATIONSHIPS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';
const COMMENTS_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
const STORIES = new Set(['header', 'footer', 'footnotes', 'endnotes']);
/** Control characters, lone surrogates and the two non-characters would make Word reject the file. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** A copy of a Word document with a native comment on each place. Comments carry no date. */
export async function annotateDocument(
  name: string,
  bytes: Uint8Array,
  comments: readonly Comment[],
): Promise<Uint8Array> {
  try {
    const { parts, main } = openDocument(name, bytes);
    if (comments.length === 0) return Uint8Array.from(bytes);
    const changed = new Map<string, Element>();
    await addComments(parts, main, comments, (part, blank) => {
      const entry = parts.find(part);
      const root = domOf(!entry && blank ? blank : parts.text(part));
      changed.set(entry?.name ?? part, root);
      return root;
    });
    return repacked(parts, changed);
  } catch (error) {
    throw refusalFor(name, 'document', error);
  }
}

function domOf(xml: string): Element {
  // Left alone, xmldom follows XML 1.1 and turns U+2028 in the text into a line end.
  const options = { errorHandler: {}, normalizeLineEndings: (text: string) => text.replace(/\r\n?/g, '\n') };
  return new DOMParser(options).parseFromString(xml, 'text/xml').documentElement;
}

async function addComments(parts: Package, main: string, comments: readonly Comment[], edit: Edit): Promise<void> {
  const { document, origins } = await readWithOrigins(parts, main);
  const rangeOf = rangeFinder(document.blocks, origins);
  const links = parts.relationships(main);
  const linked = links.find(({ type }) => type === 'comments')?.part;
  const part = linked ?? posix.join(posix.dirname(main), 'comments.xml');
  const body = edit(main);
  const list = edit(part, `<w:comments xmlns:w="${body.namespaceURI}"/>`);
  const others = links.filter((link) => STORIES.has(link.type) && parts.find(link.part));
  const freeId = idMaker([body, list, ...others.map((link) => domOf(parts.text(link.part)))]);

  const make = elementMaker(body);
  const marks = comments.flatMap(({ place, text }): Mark[] => {
    const [start, end] = rangeOf(place) ?? [];
    if (!start || !end) throw new Error('it has no paragraph');
    const id = { 'w:id': freeId() };
    list.appendChild(commentElement(list, id, text));
    const reference = make('w:r', {}, make('w:commentReference', id));
    return [
      { point: start, opens: true, nodes: [make('w:commentRangeStart', id)] },
      { point: end, opens: false, nodes: [make('w:commentRangeEnd', id), reference] },
    ];
  });
  addMarks(body, marks, freeId);
  if (!linked) addLink(edit(relationshipsPart(main), NO_RELATIONSHIPS), body);
  setContentType(edit('[Content_Types].xml'), `/${part}`);
}

/** Comments share their ids with bookmarks and tracked changes. */
function idMaker(roots: readonly Element[]): () => string {
  const idsIn = (root: Element): (string | null)[] =>
    Array.from(root.getElementsByTagName('*'), (element) => element.getAttributeNS(root.namespaceURI, 'id'));
  const taken = new Set(roots.flatMap(idsIn));
  let next = 0;
  return () => {
    while (taken.has(String(next))) next++;
    return String(next++);
  };
}

function commentElement(list: Element, id: Readonly<Record<string, string>>, text: string): Element {
  const make = elementMaker(list);
  const paragraphs = text.split(/\r\n?|\n/).map((line, index) => {
    const mark = index === 0 ? [make('w:r', {}, make('w:annotationRef'))] : [];
    const safe = line.replaceAll('\t', ' ').replace(UNWRITABLE, '');
    return make('w:p', {}, ...mark, make('w:r', {}, make('w:t', { 'xml:space': 'preserve' }, safe)));
  });
  return make('w:comment', { ...id, 'w:author': 'weekly-verify', 'w:initials': 'WV' }, ...paragraphs);
}

function addLink(links: Element, body: Element): void {
  const dialect = body.namespaceURI?.includes('purl.oclc.org') ? 'strict' : 'transitional';
  let Id = 'rIdComments';
  while (childrenOf(links).some((link) => link.getAttribute('Id') === Id)) Id += '1';
  const link = { Id, Type: `${RELATIONSHIPS[dialect]}/comments`, Target: 'comments.xml' };
  links.appendChild(elementMaker(links)('Relationship', link));
}

/** A tool that removed the comments may have left their entry behind, or another type under their name. */
function setContentType(types: Element, PartName: string): void {
  for (const entry of childrenOf(types)) {
    const isSamePart = entry.getAttribute('PartName')?.toLowerCase() === PartName.toLowerCase();
    const isForComments = entry.localName === 'Override' && entry.getAttribute('ContentType') === COMMENTS_TYPE;
    if (isSamePart || isForComments) types.removeChild(entry);
  }
  types.appendChild(elementMaker(types)('Override', { PartName, ContentType: COMMENTS_TYPE }));
}

/** The other parts stay byte for byte. */
function repacked(parts: Package, changed: ReadonlyMap<string, Element>): Uint8Array {
  const countBytes = meter('fileBytes');
  for (const { size } of parts.entries) countBytes(size);
  const files = new Map<string, string | Uint8Array>(parts.entries.map((entry) => [entry.name, entry.content()]));
  for (const [name, root] of changed) files.set(name, DECLARATION + new XMLSerializer().serializeToString(root));
  return writeZip(files);
}
