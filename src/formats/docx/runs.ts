/** What a reader sees of one paragraph, piece by piece. */
import { enforce } from '../limits.js';
import { child, childrenNamed, valueOf, type XmlElement } from '../xml.js';
import { isOn, withLook, type RunLook, type Styles } from './styles.js';

export interface Piece {
  /** For a symbol, the character's code in its font, as a private-use character. */
  readonly text: string;
  readonly symbolFont?: string;
  readonly look: RunLook;
  /** The run, and the child of it, that it comes from. */
  readonly run: XmlElement;
  readonly source: XmlElement;
}

export interface ParagraphContent {
  readonly pieces: readonly Piece[];
  /** The `w:txbxContent` of each text box that it anchors. */
  readonly boxes: readonly XmlElement[];
  /** The footnotes and endnotes that it refers to, as `footnote 2`. */
  readonly notes: readonly string[];
}

interface Walk {
  readonly styles: Styles;
  readonly look: RunLook;
  readonly pieces: Piece[];
  readonly boxes: XmlElement[];
  readonly notes: string[];
  /** For each open field, whether its code has ended and its result begun. */
  readonly fields: boolean[];
}

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
const UNSEEN = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom']);
const SYMBOL_FONT = /^(wingdings( [23])?|webdings)$/i;
const NOTE_MARK = /^([\s\d*†‡§※,()[\]주註①-⑳]+|\s*[([]?[a-z][)\]]?\s*)$/;
const TAKES_A_POWER = /(^|[^a-z])([a-z]|[ckm]m|ft|mc)$/;
const PROMPT = /^\[.*\]$|click|tap here|choose|select|enter |type |입력|선택|클릭/i;

export function readRuns(paragraph: XmlElement, look: RunLook, styles: Styles): ParagraphContent {
  const walk: Walk = { styles, look, pieces: [], boxes: [], notes: [], fields: [] };
  readInline(paragraph, walk);
  enforce(
    'textLength',
    walk.pieces.reduce((length, { text }) => length + text.length, 0),
  );
  return { pieces: withoutNoteMarks(walk.pieces), boxes: walk.boxes, notes: walk.notes };
}

/** Links, simple fields, insertions, smart tags and content controls are all just wrappers around runs. */
function readInline(parent: XmlElement, walk: Walk): void {
  for (const element of shownChildren(parent)) {
    if (element.name === 'r') readRun(element, walk);
    else if (!UNSEEN.has(element.name) && !showsPrompt(element)) {
      // The parts of an equation's fraction or power must not run together into one number.
      const sign = element.name === 'den' ? '/' : element.name === 'sup' && element.children.length > 0 ? '^' : '';
      const last = walk.pieces.at(-1);
      if (sign && last) walk.pieces.push({ ...last, text: sign, source: element });
      readInline(element, walk);
    }
  }
}

function readRun(run: XmlElement, walk: Walk): void {
  const properties = child(run, 'rPr');
  const style = valueOf(properties, 'rStyle');
  const look = withLook(style ? { ...walk.look, ...walk.styles(style).look } : walk.look, properties);
  const isSeen = !look.hidden && !look.struck && !look.doubleStruck;
  for (const source of shownChildren(run)) {
    const { name, attributes } = source;
    if (name === 'fldChar') trackField(attributes.fldCharType, walk.fields);
    const text = name === 't' ? source.text : name === 'fldChar' ? formValue(source) : CHARACTERS.get(name);
    if (!isSeen || (name !== 'fldChar' && walk.fields.at(-1) === false)) continue;
    if (text) {
      const symbolFont = look.font && name === 't' && isSymbolic(text, look.font) ? look.font : undefined;
      walk.pieces.push({ text: name === 't' ? text.replace(/\r\n?|\n/g, ' ') : text, symbolFont, look, run, source });
    } else if (name === 'sym') {
      const symbol = String.fromCharCode(Number.parseInt(attributes.char ?? '', 16) || 32);
      walk.pieces.push({ text: symbol, symbolFont: attributes.font ?? '', look, run, source });
    } else if (name === 'footnoteReference' || name === 'endnoteReference') {
      walk.notes.push(`${name.replace('Reference', '')} ${attributes.id}`);
      // A mark of the writer's own choosing is the rest of the run.
      if (isOn(attributes.customMarkFollows ?? '0')) return;
    } else if (name === 'ruby') childrenNamed(source, 'rubyBase').forEach((base) => readInline(base, walk));
    else if (name !== 'rPr') findBoxes(source, walk.boxes);
  }
}

function isSymbolic(text: string, font: string): boolean {
  return SYMBOL_FONT.test(font) || (font === 'Symbol' && /[\uF020-\uF0FF]/.test(text));
}

function trackField(mark: string | undefined, fields: boolean[]): void {
  if (mark === 'begin') fields.push(false);
  else if (mark === 'end') fields.pop();
  // The result of a field within another's code is still code.
  else if (fields.length > 0) fields[fields.length - 1] = fields.at(-2) ?? true;
}

/** The check boxes and drop-down lists of old forms keep their value in the field's start. */
function formValue(fieldMark: XmlElement): string | undefined {
  const form = child(fieldMark, 'ffData');
  const box = child(form, 'checkBox');
  const state = child(box, 'checked') ?? child(box, 'default');
  if (box) return state && isOn(state.attributes.val) ? '☒' : '☐';
  const list = child(form, 'ddList');
  return childrenNamed(list, 'listEntry')[Number(valueOf(list, 'result') ?? valueOf(list, 'default') ?? 0)]?.attributes
    .val;
}

function findBoxes(element: XmlElement, boxes: XmlElement[]): void {
  if (element.name === 'txbxContent') boxes.push(element);
  else for (const inner of shownChildren(element)) findBoxes(inner, boxes);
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
  const flag = element.name === 'sdt' ? child(child(element, 'sdtPr'), 'showingPlcHdr') : undefined;
  if (!flag || !isOn(flag.attributes.val)) return false;
  const text = textIn(element).trim();
  return text.length < 200 && PROMPT.test(text);
}

function textIn(element: XmlElement): string {
  return element.name === 't' ? element.text : element.children.map(textIn).join('');
}

/** A raised 1 after 1,200 would make it 1,2001. The th of 28th and the 2 of m2 stay. */
function withoutNoteMarks(pieces: readonly Piece[]): readonly Piece[] {
  if (!pieces.some(({ look }) => look.raised) || pieces.every(({ look }) => look.raised)) return pieces;
  return pieces.flatMap((piece, index) => {
    if (!piece.look.raised || !NOTE_MARK.test(piece.text)) return [piece];
    if (/^\d$/.test(piece.text) && TAKES_A_POWER.test(pieces[index - 1]?.text.slice(-3) ?? '')) return [piece];
    return /^\s|\s$/.test(piece.text) ? [{ ...piece, text: ' ' }] : [];
  });
}
