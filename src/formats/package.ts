import { posix } from 'node:path';
import { decodeXml } from './encoding.js';
import { meter, type Limit } from './limits.js';
import { childrenNamed, parseXml, type Taker, type XmlElement } from './xml.js';
import type { ZipEntry } from './zip.js';

export interface Relationship {
  readonly id: string;
  /** The last word of its URI, which strict and transitional files share: `worksheet`, `styles`. */
  readonly type: string;
  readonly part: string;
}

/** The parts of an Office file. Links to anything outside the file are never listed, and so never followed. */
export interface Package {
  readonly entries: readonly ZipEntry[];
  find(part: string): ZipEntry | undefined;
  bytes(part: string): Buffer;
  text(part: string): string;
  xml(part: string, ignored?: ReadonlySet<string>, take?: Taker): XmlElement;
  /** Those of the package itself for `''`. */
  relationships(part: string): readonly Relationship[];
}

export function openPackage(entries: readonly ZipEntry[], limit: Limit): Package {
  const byName = new Map(entries.map((entry) => [partKey(entry.name), entry]));
  const countBytes = meter(limit);
  const find: Package['find'] = (part) => byName.get(partKey(part));
  const bytes: Package['bytes'] = (part) => {
    const entry = find(part);
    if (!entry) throw new Error(`${part} is missing`);
    countBytes(entry.size);
    return entry.content();
  };
  const text: Package['text'] = (part) => decodeXml(bytes(part));
  const xml: Package['xml'] = (part, ignored, take) => parseXml(text(part), ignored, take);
  const relationships: Package['relationships'] = (part) => {
    if (!find(relationshipsPart(part))) return [];
    return childrenNamed(xml(relationshipsPart(part)), 'Relationship')
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id = '', Type = '', Target = '' } }) => {
        const target = Target.replaceAll('\\', '/');
        const path = posix.join('/', target.startsWith('/') ? '' : posix.dirname(part), target);
        return { id: Id, type: posix.basename(Type), part: path.slice(1) };
      });
  };
  return { entries, find, bytes, text, xml, relationships };
}

export function relationshipsPart(part: string): string {
  return posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
}

/** The workbook or the document, wherever the writer put it. */
export function mainPart(parts: Package): string | undefined {
  const declared = parts.relationships('').find(({ type }) => type === 'officeDocument')?.part;
  return [declared, 'xl/workbook.xml', 'word/document.xml'].find((part) => part && parts.find(part));
}

/** Part names ignore case and percent-encoding, and some writers use backslashes. */
function partKey(name: string): string {
  const path = name.replaceAll('\\', '/').replace(/^\/+/, '');
  return path
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .toLowerCase();
}
