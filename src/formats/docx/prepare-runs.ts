/** Mends what mammoth gets wrong within a paragraph. It shows hidden text, and drops simple fields, ruby and equations. */
import { child, childrenNamed, escapeXml, isOn, isSet, valueOf, type XmlElement } from '../xml.js';
import { passFieldMark, PROMPT, textOfCode, type FieldText, type OpenField } from './fields.js';
import { withLook, type RunLook, type Styles } from './styles.js';

/** A stretch of a paragraph's text. */
export interface Piece {
  readonly text: string;
  readonly raised?: boolean;
  readonly ink?: string;
  /** Of the `w:t` that holds just this text, if one does. */
  readonly ordinal?: number;
}

export interface RunWalk {
  readonly styles: Styles;
  readonly look: RunLook;
  readonly pieces: Piece[];
  /** Prepares the blocks of a text box. */
  readonly boxXml: (content: XmlElement) => string;
  readonly fields: OpenField[];
}

/** Tracked changes, and what else mammoth reads by itself. Any other wrapper is looked through. */
const LEFT_TO_MAMMOTH = new Set(['ins', 'del', 'moveTo', 'moveFrom', 'smartTag', 'customXml']);
const PROPERTIES = new Set(['pPr', 'rPr', 'sdtPr']);
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const SYMBOL_FONT = /^(wingdings( [23])?|webdings)$/i;

export function inlineXml(parent: XmlElement, walk: RunWalk): string {
  // mammoth's time goes by the number of elements, so runs that look alike become one, and plain text needs none.
  const parts: { properties?: string; xml: string }[] = [];
  for (const element of shownChildren(parent)) {
    if (element.name === 'r') {
      const look = lookOf(element, walk);
      const [properties, xml] = [propertiesXml(look), runContentXml(element, look, walk)];
      const last = parts.at(-1);
      if (last?.properties === properties) last.xml += xml;
      else if (xml) parts.push({ properties, xml });
    } else if (!PROPERTIES.has(element.name) && !showsPrompt(element)) {
      const xml = leadingText(element, walk) + inlineXml(element, walk);
      if (xml) parts.push({ xml: LEFT_TO_MAMMOTH.has(element.name) ? wrapped(element.name, xml) : xml });
    }
  }
  const runs = parts.map(({ properties, xml }) => (properties ? wrapped('r', properties + xml) : xml));
  return runs.join('').replaceAll('</w:t><w:t>', '');
}

export function wrapped(name: string, xml: string): string {
  return `<w:${name}>${xml}</w:${name}>`;
}

/** What an element shows before its runs: a field may have none, and 3 and ½ in an equation must not become 31/2. */
function leadingText(element: XmlElement, walk: RunWalk): string {
  const { name, attributes, children } = element;
  const before = walk.pieces.at(-1)?.text ?? '';
  let shown: FieldText | undefined;
  if (name === 'fldSimple' && children.length === 0) shown = textOfCode(attributes.instr ?? '');
  else if (name === 'f' && /\d$/.test(before)) shown = { text: ' ' };
  else if (name === 'den' && before) shown = { text: '/' };
  else if (name === 'sup' && before && children.length > 0) shown = { text: '^' };
  return shown ? wrapped('r', propertiesXml(walk.look) + textXml(shown, walk.look, walk)) : '';
}

function lookOf(run: XmlElement, walk: RunWalk): RunLook {
  const properties = child(run, 'rPr');
  const style = valueOf(properties, 'rStyle');
  return withLook(style ? { ...walk.look, ...walk.styles(style).look } : walk.look, properties);
}

function propertiesXml({ bold, raised }: RunLook): string {
  const properties = (bold ? '<w:b/>' : '') + (raised ? '<w:vertAlign w:val="superscript"/>' : '');
  return properties && wrapped('rPr', properties);
}

function runContentXml(run: XmlElement, look: RunLook, walk: RunWalk): string {
  const isSeen = !look.hidden && !look.struck && !look.doubleStruck;
  let xml = '';
  for (const element of shownChildren(run)) {
    const { name, attributes } = element;
    const field = walk.fields.at(-1);
    if (name === 'fldChar') {
      const shown = passFieldMark(element, walk.fields);
      if (shown && isSeen) xml += textXml(shown, look, walk);
    } else if (field && !field.inResult) field.code += element.text;
    else if (isSeen && name !== 'rPr') xml += contentXml(element, look, walk);
    // A note mark of the writer's own choosing is the rest of the run.
    if (isOn(attributes.customMarkFollows ?? '0')) break;
  }
  return xml;
}

function contentXml(element: XmlElement, look: RunLook, walk: RunWalk): string {
  const { name, attributes, ordinal } = element;
  const character = CHARACTERS.get(name);
  if (character) return textXml({ text: character }, look, walk);
  if (name === 't') {
    const text = element.text.replace(/\r\n?|\n/g, ' ');
    const isSymbol = SYMBOL_FONT.test(look.font ?? '') || (look.font === 'Symbol' && /[\uF020-\uF0FF]/.test(text));
    return textXml(isSymbol ? { text, font: look.font } : { text }, look, walk, ordinal);
  }
  if (name === 'sym') {
    const text = String.fromCharCode(Number.parseInt(attributes.char ?? '', 16) || 32);
    return textXml({ text, font: attributes.font ?? '' }, look, walk);
  }
  if (/^(foot|end)noteReference$/.test(name)) return `<w:${name} w:id="${Number(attributes.id)}"/>`;
  if (name === 'ruby') return childrenNamed(element, 'rubyBase').reduce((xml, base) => xml + inlineXml(base, walk), '');
  // mammoth finds a text box in its oldest form only.
  const boxes = boxesIn(element).map(walk.boxXml).join('');
  return boxes && wrapped('pict', boxes);
}

/** Text in a symbol font is given as symbols, which mammoth turns into Unicode. */
function textXml({ text, font }: FieldText, { raised, ink }: RunLook, walk: RunWalk, ordinal?: number): string {
  if (!text) return '';
  walk.pieces.push(font === undefined ? { text, raised, ink, ordinal } : { text: '\uFFFC', raised, ink });
  if (font === undefined) return wrapped('t', escapeXml(text));
  const symbols = [...text].map((character) => {
    const code = character.charCodeAt(0);
    if (code <= 32 || (code > 0xff && code >> 8 !== 0xf0)) return wrapped('t', character);
    return `<w:sym w:font="${escapeXml(font)}" w:char="${(code & 0xff).toString(16)}"/>`;
  });
  return symbols.join('');
}

function boxesIn(element: XmlElement): XmlElement[] {
  return element.name === 'txbxContent' ? [element] : shownChildren(element).flatMap(boxesIn);
}

/** Word saves a text box twice, in a new form and an old one. Only the first alternative with content is read. */
export function shownChildren(parent: XmlElement): readonly XmlElement[] {
  if (!child(parent, 'AlternateContent')) return parent.children;
  return parent.children.flatMap((element) => {
    if (element.name !== 'AlternateContent') return [element];
    const shown = element.children.find((alternative) => textIn(alternative) !== '') ?? element.children.at(-1);
    return shown ? shownChildren(shown) : [];
  });
}

/** An unfilled content control. Scripts that fill one often leave its flag set, so the text must be a prompt too. */
export function showsPrompt(element: XmlElement): boolean {
  if (element.name !== 'sdt' || !isSet(child(element, 'sdtPr'), 'showingPlcHdr')) return false;
  const text = textIn(element).trim();
  return text.length < 200 && PROMPT.test(text);
}

function textIn(element: XmlElement): string {
  return element.name === 't' ? element.text : element.children.map(textIn).join('');
}
