/**
 * Office's XML, for the passes that prepare it for exceljs and mammoth. Names lose their prefixes, since writers choose
 * them freely, and elements keep their offsets, so that a comment can be added without rewriting its surroundings.
 * No DTD is read and no entity is expanded but XML's own.
 */
import { enforce, LIMITS, LimitExceeded, meter } from './limits.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlVisitor {
  /** Gives `true` if it has no use for the element's content, which may then be passed over. */
  open(name: string, attributes: Attributes, start: number, end: number): true | void;
  text(text: string): void;
  close(name: string, end: number): void;
}

export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly XmlElement[];
  /** The text before its first child, and that between its end and its next sibling. */
  readonly text: string;
  readonly tail: string;
  /** Offsets of its `<`, of the end of its opening tag, and of the end of its closing tag. */
  readonly start: number;
  readonly contentStart: number;
  readonly end: number;
}

const [SPACE, BANG, SLASH, COLON, LESS, EQUALS, GREATER, QUESTION] = [32, 33, 47, 58, 60, 61, 62, 63];
const NO_ATTRIBUTES: Attributes = {};
const NO_CHILDREN: XmlElement[] = [];
const MOST_ATTRIBUTES = 1000;
const ENTITIES: Attributes = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** Throws unless the tags are balanced, so that a part that was cut short is never half read. */
export function scanXml(xml: string, visitor: XmlVisitor): void {
  const open: string[] = [];
  let at = xml.indexOf('<');
  while (at >= 0 && at < xml.length) {
    if (xml.charCodeAt(at) !== LESS) {
      const end = after(xml, '<', at) - 1;
      if (open.length > 0) visitor.text(decodeEntities(xml.slice(at, end)));
      at = end;
      continue;
    }
    const mark = xml.charCodeAt(at + 1);
    if (mark === BANG || mark === QUESTION) {
      at = scanDeclaration(xml, at, visitor);
      continue;
    }
    at = mark === SLASH ? scanClosingTag(xml, at, open, visitor) : scanOpeningTag(xml, at, open, visitor);
    if (open.length === 0) return;
  }
  throw malformed();
}

function scanOpeningTag(xml: string, start: number, open: string[], visitor: XmlVisitor): number {
  let at = start + 1;
  let nameStart = at;
  let code = xml.charCodeAt(at);
  for (; code > SPACE && code !== GREATER && code !== SLASH; code = xml.charCodeAt(++at)) {
    if (code === COLON) nameStart = at + 1;
  }
  const name = xml.slice(nameStart, at);
  const nameEnd = at;
  let attributes: Record<string, string> | undefined;
  for (let count = 0; ; count++) {
    while (code <= SPACE) code = xml.charCodeAt(++at);
    if (code === GREATER || code === SLASH) break;
    const attributeStart = at;
    for (nameStart = at; code > SPACE && code !== EQUALS; code = xml.charCodeAt(++at)) {
      if (code === COLON) nameStart = at + 1;
    }
    const key = xml.slice(nameStart, at);
    while (code <= SPACE || code === EQUALS) code = xml.charCodeAt(++at);
    const quote = xml.charAt(at);
    if ((quote !== '"' && quote !== "'") || count > MOST_ATTRIBUTES) throw malformed();
    const end = after(xml, quote, at + 1);
    if (nameStart === attributeStart || !xml.startsWith('xmlns:', attributeStart)) {
      const value = decodeEntities(xml.slice(at + 1, end - 1));
      attributes ??= {};
      if (nameStart === attributeStart || !(key in attributes)) attributes[key] = value;
      if (nameStart !== attributeStart && key === 'id') attributes['r:id'] = value;
    }
    code = xml.charCodeAt((at = end));
  }
  const end = code === SLASH ? at + 2 : at + 1;
  if (xml.charCodeAt(end - 1) !== GREATER) throw malformed();
  const unwanted = visitor.open(name, attributes ?? NO_ATTRIBUTES, start, end);
  if (code === SLASH) visitor.close(name, end);
  else if (open.push(name) > LIMITS.xmlDepth) throw new LimitExceeded('xmlDepth');
  return unwanted && code !== SLASH ? pastContent(xml, xml.slice(start + 1, nameEnd), end) : end;
}

/** The offset of an element's closing tag, unless the content may hold another such tag and has to be scanned. */
function pastContent(xml: string, tag: string, from: number): number {
  const content = xml.slice(from, after(xml, `</${tag}`, from) - tag.length - 2);
  return content.includes(`<${tag}`) || content.includes('<!') ? from : from + content.length;
}

function scanClosingTag(xml: string, start: number, open: string[], visitor: XmlVisitor): number {
  const name = open.pop();
  let at = start + 2;
  let nameStart = at;
  for (let code = xml.charCodeAt(at); code > SPACE && code !== GREATER; code = xml.charCodeAt(++at)) {
    if (code === COLON) nameStart = at + 1;
  }
  if (name?.length !== at - nameStart || !xml.startsWith(name, nameStart)) throw malformed();
  const end = xml.charCodeAt(at) === GREATER ? at + 1 : after(xml, '>', at);
  visitor.close(name, end);
  return end;
}

function scanDeclaration(xml: string, start: number, visitor: XmlVisitor): number {
  if (xml.startsWith('<?', start)) return after(xml, '?>', start);
  if (xml.startsWith('<!--', start)) return after(xml, '-->', start);
  if (!xml.startsWith('<![CDATA[', start)) throw new Error('its XML has a DTD, which Office never writes');
  const end = after(xml, ']]>', start);
  visitor.text(xml.slice(start + 9, end - 3));
  return end;
}

function after(xml: string, mark: string, from: number): number {
  const at = xml.indexOf(mark, from);
  if (at < 0) throw malformed();
  return at + mark.length;
}

function malformed(): Error {
  return new Error('its XML is broken');
}

function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  enforce('textLength', text.length);
  return text.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name?: string, code?: string) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code}`)),
  );
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

type Growing = { -readonly [Key in keyof XmlElement]: XmlElement[Key] } & { children: XmlElement[] };

/** The root element, without the `ignored` elements and all that is in them. */
export function parseXml(xml: string, ignored?: ReadonlySet<string>, count = meter('xmlElements')): XmlElement {
  const path: Growing[] = [];
  let current: Growing | undefined;
  let ignoredDepth = 0;
  scanXml(xml, {
    open(name, attributes, start, contentStart) {
      if (ignoredDepth > 0 || ignored?.has(name)) return ignoredDepth++ === 0 || undefined;
      count();
      const element: Growing = {
        name,
        attributes,
        children: NO_CHILDREN,
        text: '',
        tail: '',
        start,
        contentStart,
        end: 0,
      };
      if (current) {
        if (current.children === NO_CHILDREN) current.children = [element];
        else current.children.push(element);
        path.push(current);
      }
      current = element;
      return undefined;
    },
    text(text) {
      if (ignoredDepth > 0 || !current) return;
      const last = current.children.at(-1) as Growing | undefined;
      if (last) return void (last.tail += text);
      if (current.text) count();
      current.text += text;
    },
    close(_name, end) {
      if (ignoredDepth > 0) return void ignoredDepth--;
      if (current) current.end = end;
      current = path.pop() ?? current;
    },
  });
  if (!current) throw malformed();
  return current;
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  if (parent) for (const element of parent.children) if (element.name === name) return element;
  return undefined;
}

/** The children of that name, looking through `mc:AlternateContent`. */
export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).flatMap((element) => {
    if (element.name !== 'AlternateContent') return element.name === name ? [element] : [];
    return childrenNamed(child(element, 'Fallback') ?? child(element, 'Choice'), name);
  });
}

/** The `val` attribute of a child. */
export function valueOf(parent: XmlElement | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes.val;
}
