import { colourOf } from '../colours.js';
import { child, childrenNamed, isOn, valueOf, type XmlElement } from '../xml.js';

/** mammoth names a style, but applies none of it. */

export interface RunLook {
  readonly hidden?: boolean;
  readonly struck?: boolean;
  readonly doubleStruck?: boolean;
  readonly bold?: boolean;
  readonly raised?: boolean;
  readonly font?: string;
  readonly ink?: string;
}

export interface Style {
  readonly look: RunLook;
  readonly heading?: number;
  /** The id of its list; `0` takes a paragraph out of the list that its style is in. */
  readonly list?: string;
  readonly listLevel?: number;
}

/** A style with all that it inherits; the default paragraph style for `undefined`. */
export type Styles = (id: string | undefined) => Style;

const PLAIN: Style = { look: {} };
const LONGEST_CHAIN = 50;
/** In half-points. Less only lines a digit up with the letters beside it. */
const RAISED_BY = 5;
/** Word stores its own styles under English names, but other writers use the language of their menus. */
const HEADING =
  /^(?:heading|제목|개요|見出し|标题|標題|überschrift|berschrift|titre|t[ií]tulo|titolo|kop|заголовок) ?([1-9])$/i;
const TITLE = /^(title|제목|表題|标题|標題|titel|titre|t[ií]tulo|titolo)$/i;
const LIST = /^list ?(?:bullet|number) ?([2-9])?$/i;
const TOGGLES = new Map<string, keyof RunLook>([
  ['vanish', 'hidden'],
  ['strike', 'struck'],
  ['dstrike', 'doubleStruck'],
  ['b', 'bold'],
]);

export function readStyles(root: XmlElement | undefined): Styles {
  const elements = childrenNamed(root, 'style');
  const byId = new Map(elements.toReversed().map((element) => [element.attributes.styleId, element]));
  const normal = elements.find(({ attributes }) => attributes.type === 'paragraph' && isOn(attributes.default ?? '0'));
  const resolved = new Map<string, Style>();
  const resolve = (id: string | undefined, depth: number): Style => {
    if (id === undefined || depth > LONGEST_CHAIN) return PLAIN;
    const known = resolved.get(id);
    if (known) return known;
    const element = byId.get(id);
    const base = resolve(valueOf(element, 'basedOn'), depth + 1);
    const own = withProperties(base, child(element, 'pPr'));
    const look = withLook(base.look, child(element, 'rPr'));
    const style = { ...own, ...impliedByName(valueOf(element, 'name') ?? id, own), look };
    resolved.set(id, style);
    return style;
  };
  return (id) => resolve(id ?? normal?.attributes.styleId, 0);
}

function impliedByName(name: string, style: Style): Partial<Style> {
  if (TITLE.test(name)) return { heading: 0 };
  // Often based on the title's style, but a line of text beneath it.
  if (/^(subtitle|부제목?)$/i.test(name)) return { heading: undefined };
  const heading = HEADING.exec(name);
  if (heading) return { heading: Number(heading[1]) };
  // "List Bullet 2" is level 0 of a list of its own, and looks like level 1.
  const list = LIST.exec(name);
  return list ? { list: style.list ?? name, listLevel: Number(list[1] ?? 1) - 1 } : {};
}

/** A style as changed by a `w:pPr`. */
export function withProperties(style: Style, properties: XmlElement | undefined): Style {
  const outline = valueOf(properties, 'outlineLvl');
  const numbering = child(properties, 'numPr');
  if (outline === undefined && !numbering) return style;
  const level = valueOf(numbering, 'ilvl');
  // Outline level 9 is body text.
  const outlined = /^[0-8]$/.test(outline ?? '') ? Number(outline) + 1 : undefined;
  return {
    look: style.look,
    heading: outline === undefined ? style.heading : outlined,
    list: valueOf(numbering, 'numId') ?? style.list,
    listLevel: level !== undefined && /^[1-8]$/.test(level) ? Number(level) : style.listLevel,
  };
}

/** A look as changed by a `w:rPr`. */
export function withLook(base: RunLook, properties: XmlElement | undefined): RunLook {
  let look = base;
  for (const { name, attributes } of properties?.children ?? []) {
    const toggle = TOGGLES.get(name);
    if (toggle) look = { ...look, [toggle]: isOn(attributes.val) };
    else if (name === 'vertAlign') look = { ...look, raised: attributes.val === 'superscript' };
    else if (name === 'position' && halfPoints(attributes.val) >= RAISED_BY) look = { ...look, raised: true };
    else if (name === 'color') look = { ...look, ink: colourOf(attributes.val) };
    else if (name === 'rFonts' && attributes.ascii) look = { ...look, font: attributes.ascii };
  }
  return look;
}

function halfPoints(length = ''): number {
  return Number.parseFloat(length) * (length.endsWith('pt') ? 2 : 1);
}
