/** Office's XML as a small tree. Names lose their prefixes, since writers choose them freely. No DTD is read. */
import { SaxesParser } from 'saxes';
import { enforce, LIMITS } from './limits.js';

/** An `id` that has a prefix is also given as `r:id`, since an element may have both. */
export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly XmlElement[];
  /** The text before its first child, and that between its end and its next sibling. */
  readonly text: string;
  readonly tail: string;
  /** Its place among all the elements of its part, from 0, by which an editor finds it again. */
  readonly ordinal: number;
}

/** Sees each element once it is whole. One for which it gives `true` is left out of the tree, to spare memory. */
export type Taker = (element: XmlElement, parent: XmlElement) => boolean;

interface Growing extends XmlElement {
  children: Growing[];
  text: string;
  tail: string;
}

/** The root element, without the `ignored` elements and all that is in them. Throws if the XML was cut short. */
export function parseXml(xml: string, ignored?: ReadonlySet<string>, take?: Taker): XmlElement {
  const top: Growing = { name: '', attributes: {}, children: [], text: '', tail: '', ordinal: -1 };
  const parents: Growing[] = [];
  const heldBefore: number[] = [];
  let [current, ordinal, held, ignoredDepth] = [top, -1, 0, 0];
  const onText = (text: string): void => {
    if (ignoredDepth > 0) return;
    const last = current.children.at(-1);
    const whole = last ? (last.tail += text) : (current.text += text);
    if (whole.length > LIMITS.textLength) enforce('textLength', whole.trimStart().length);
  };
  const parser = new SaxesParser({ position: false, xmlns: false });
  // saxes's own `attributes` is a dictionary, which is slow to walk and large to keep.
  let attributes: Record<string, string | undefined> = {};
  parser.on('attribute', ({ name, value }) => {
    if (ignoredDepth > 0) return;
    attributes[name] = value;
    if (!name.includes(':') || name.startsWith('xmlns:')) return;
    attributes[localName(name)] ??= value;
    if (name.endsWith(':id')) attributes['r:id'] = value;
  });
  parser.on('opentag', (tag) => {
    const own = attributes;
    attributes = {};
    const name = localName(tag.name);
    ordinal++;
    if (ignoredDepth > 0 || ignored?.has(name)) return enforce('xmlDepth', ++ignoredDepth);
    enforce('xmlDepth', parents.push(current));
    heldBefore.push(held);
    enforce('xmlElements', ++held);
    current = { name, attributes: own, children: [], text: '', tail: '', ordinal };
  });
  parser.on('closetag', () => {
    if (ignoredDepth > 0) return void ignoredDepth--;
    const parent = parents.pop() ?? top;
    const before = heldBefore.pop() ?? 0;
    if (take?.(current, parent)) held = before;
    else parent.children.push(current);
    current = parent;
  });
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('error', () => {
    throw new Error('its XML is broken');
  });
  parser.write(xml.trimStart()).close();
  return top.children[0] ?? top;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function escapeXml(text: string): string {
  if (!/[&<>"]/.test(text)) return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((element) => element.name === name);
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

/** A switch with no value is on. */
export function isOn(value: string | undefined): boolean {
  return value !== '0' && value !== 'false' && value !== 'off';
}

/** Whether a child is there as a switch, and is on. */
export function isSet(parent: XmlElement | undefined, name: string): boolean {
  return child(parent, name) !== undefined && isOn(valueOf(parent, name));
}
