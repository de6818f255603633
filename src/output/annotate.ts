import { posix } from 'node:path';
import { openDocument } from '../formats/read-document.js';
import { readBody, type Body } from '../formats/docx/body.js';
import { relationshipsPart, type Package } from '../formats/package.js';
import { refusalFor } from '../formats/refusals.js';
import { escapeXml, parseXml, type XmlElement } from '../formats/xml.js';
import { writeZip, zipEntry } from '../formats/zip.js';
import type { ReportPlace } from '../base/result.js';
import { prefixOf, withLastChild, withMarks, type Mark } from './annotate-marks.js';
import { rangeFinder } from './annotate-places.js';

export interface Comment {
  readonly place: ReportPlace;
  readonly text: string;
}

interface Dialect {
  readonly words: string;
  readonly relationships: string;
}

const TRANSITIONAL: Dialect = {
  words: 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  relationships: 'http://schemas.openxmlformats.org/officeDocument/2006/relationships',
};
const STRICT: Dialect = {
  words: 'http://purl.oclc.org/ooxml/wordprocessingml/main',
  relationships: 'http://purl.oclc.org/ooxml/officeDocument/relationships',
};
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const NO_RELATIONSHIPS = `${DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>`;
const CONTENT_TYPES = '[Content_Types].xml';
const COMMENTS_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
/** Control characters, lone surrogates and the two non-characters would make Word reject the file. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** A copy of a Word document with a native comment on each place. Comments carry no date. */
export function annotateDocument(name: string, bytes: Uint8Array, comments: readonly Comment[]): Uint8Array {
  try {
    const { parts, main } = openDocument(name, bytes);
    return comments.length > 0 ? repacked(parts, changedParts(parts, main, comments)) : Uint8Array.from(bytes);
  } catch (error) {
    throw refusalFor(name, 'document', error);
  }
}

function changedParts(parts: Package, main: string, comments: readonly Comment[]): Map<string, string> {
  const body = readBody(parts, main);
  const dialect = body.xml.slice(0, body.root.contentStart).includes(STRICT.words) ? STRICT : TRANSITIONAL;
  const linked = body.links.find(({ type }) => type === 'comments')?.part;
  const part = linked ?? posix.join(posix.dirname(main), 'comments.xml');
  const existing = parts.find(part) ? parts.text(part) : `${DECLARATION}<w:comments xmlns:w="${dialect.words}"/>`;
  const root = parseXml(existing);
  const firstId = root.children.reduce((next, { attributes }) => Math.max(next, Number(attributes.id) + 1 || 0), 0);
  const namespace = namespaceFor(existing, root, dialect);
  const added = comments.map(({ text }, index) => commentXml(firstId + index, text, namespace));

  const changed = new Map([
    [main, withMarks(body.xml, marksFor(comments, firstId, body, dialect))],
    [part, withLastChild(existing, root, added.join(''))],
  ]);
  if (!linked) {
    const links = relationshipsPart(main);
    const xml = parts.find(links) ? parts.text(links) : NO_RELATIONSHIPS;
    let id = 'rIdComments';
    while (xml.includes(id)) id += '1';
    changed.set(
      links,
      withEntry(xml, `Relationship Id="${id}" Type="${dialect.relationships}/comments" Target="comments.xml"`),
    );
  }
  const types = parts.text(CONTENT_TYPES);
  if (!types.includes(COMMENTS_TYPE)) {
    changed.set(
      CONTENT_TYPES,
      withEntry(types, `Override PartName="/${escapeXml(part)}" ContentType="${COMMENTS_TYPE}"`),
    );
  }
  return changed;
}

function marksFor(comments: readonly Comment[], firstId: number, body: Body, dialect: Dialect): Mark[] {
  const rangeOf = rangeFinder(body.outline.blocks);
  const namespace = namespaceFor(body.xml, body.root, dialect);
  return comments.flatMap(({ place }, index) => {
    const range = rangeOf(place);
    if (!range) throw new Error('it has no paragraph');
    const id = `w:id="${firstId + index}"`;
    const reference = `<w:r${namespace}><w:commentReference ${id}/></w:r>`;
    return [
      { point: range[0], markup: `<w:commentRangeStart${namespace} ${id}/>` },
      { point: range[1], markup: `<w:commentRangeEnd${namespace} ${id}/>${reference}` },
    ];
  });
}

/** What is added uses the prefix `w`, and declares it where the file's writer chose another. */
function namespaceFor(xml: string, root: XmlElement, dialect: Dialect): string {
  return prefixOf(xml, root) === 'w:' ? '' : ` xmlns:w="${dialect.words}"`;
}

function commentXml(id: number, text: string, namespace: string): string {
  const paragraphs = text.split(/\r\n?|\n/).map((line, index) => {
    const mark = index === 0 ? '<w:r><w:annotationRef/></w:r>' : '';
    const safe = escapeXml(line.replaceAll('\t', ' ').replace(UNWRITABLE, ''));
    return `<w:p>${mark}<w:r><w:t xml:space="preserve">${safe}</w:t></w:r></w:p>`;
  });
  return `<w:comment${namespace} w:id="${id}" w:author="weekly-verify" w:initials="WV">${paragraphs.join('')}</w:comment>`;
}

function withEntry(xml: string, entry: string): string {
  const root = parseXml(xml);
  return withLastChild(xml, root, `<${prefixOf(xml, root)}${entry}/>`);
}

/** The other parts are copied as they are, without being unzipped. */
function repacked(parts: Package, changed: ReadonlyMap<string, string>): Uint8Array {
  const entries = new Map(parts.entries.map((entry) => [entry.name, entry]));
  for (const [part, xml] of changed) {
    const name = parts.find(part)?.name ?? part;
    entries.set(name, zipEntry(name, Buffer.from(xml.replace(/^(<\?xml[^>]*encoding=["'])utf-16\w*/i, '$1UTF-8'))));
  }
  return writeZip([...entries.values()]);
}
