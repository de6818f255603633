/** Puts a comment's marks into a document's XML, in the places where Word accepts them. */
import type { Point } from './annotate-places.js';

export interface Mark {
  readonly point: Point;
  readonly opens: boolean;
  readonly nodes: readonly Element[];
}

type Maker = (name: string, attributes?: Readonly<Record<string, string>>, ...content: (Node | string)[]) => Element;
type Spot = readonly [parent: Node, before: Node | null];

/** The kinds of content control that hold text and nothing else. */
const PLAIN_CONTROLS = new Set(['text', 'dropDownList', 'comboBox', 'date', 'checkbox', 'picture']);

/** A maker of elements in the namespace of `root`. Word's own attributes are in that namespace too. */
export function elementMaker(root: Element): Maker {
  return (name, attributes = {}, ...content) => {
    const { ownerDocument, namespaceURI } = root;
    const element = ownerDocument.createElementNS(namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) {
      if (key.startsWith('w:')) element.setAttributeNS(namespaceURI, key, value);
      else element.setAttribute(key, value);
    }
    for (const node of content)
      element.appendChild(typeof node === 'string' ? ownerDocument.createTextNode(node) : node);
    return element;
  };
}

export function addMarks(root: Element, marks: readonly Mark[], freeId: () => string): void {
  const elements = [root, ...Array.from(root.getElementsByTagName('*'))];
  // A text is cut from its end, so that the earlier offsets stay true.
  const offsetOf = ({ point: { at } }: Mark): number => (typeof at === 'number' ? at : -1);
  for (const { point, opens, nodes } of marks.toSorted((one, other) => offsetOf(other) - offsetOf(one))) {
    const element = elements[point.ordinal];
    if (!element) throw new Error('its XML is broken');
    const [parent, before] =
      typeof point.at === 'number' ? spotInText(element, point.at, opens, freeId) : spotAtEdge(element, point.at);
    for (const node of nodes) parent.insertBefore(node, before);
  }
}

function spotAtEdge(paragraph: Element, edge: 'start' | 'end'): Spot {
  moveControlsInto(paragraph);
  return [paragraph, edge === 'start' ? (contentOf(paragraph)[0] ?? null) : null];
}

/** A mark stands between runs, so a run is cut in two, each half with the same formatting. */
function spotInText(text: Element, offset: number, opens: boolean, freeId: () => string): Spot {
  const paragraph = ancestorsOf(text).find(({ localName }) => localName === 'p');
  if (paragraph) moveControlsInto(paragraph);
  const run = text.parentNode as Element;
  const closed = ancestorsOf(text).findLast(admitsNoComment);
  if (closed) return beside(closed, opens);
  const [value, content] = [text.textContent ?? '', contentOf(run)];
  if (offset === 0 && text === content[0]) return beside(run, true);
  if (offset === value.length && text === content.at(-1)) return beside(run, false);

  const rest = run.cloneNode(false) as Element;
  for (const properties of childrenOf(run).filter(({ localName }) => localName === 'rPr')) {
    // Word rejects a tracked change of formatting whose id is there twice.
    const copy = rest.appendChild(properties.cloneNode(true) as Element);
    for (const { attributes } of Array.from(copy.getElementsByTagName('*'))) {
      for (const id of Array.from(attributes)) if (id.localName === 'id') id.value = freeId();
    }
  }
  text.setAttribute('xml:space', 'preserve');
  if (offset < value.length) rest.appendChild(text.cloneNode(false)).textContent = value.slice(offset);
  text.textContent = value.slice(0, offset);
  for (const later of content.slice(content.indexOf(text) + 1)) rest.appendChild(later);
  (run.parentNode as Node).insertBefore(rest, run.nextSibling);
  return beside(rest, true);
}

function beside(element: Element, before: boolean): Spot {
  return [element.parentNode as Node, before ? element : element.nextSibling];
}

function admitsNoComment(element: Element): boolean {
  const isRuby = element.localName === 'r' && childrenOf(element).some(({ localName }) => localName === 'ruby');
  return isRuby || element.localName.startsWith('oMath') || isPlainControl(element);
}

/** A plain control around a paragraph or a cell leaves no room for a comment. Within the paragraph it works the same. */
function moveControlsInto(paragraph: Element): void {
  for (const control of ancestorsOf(paragraph).filter(isPlainControl)) {
    const inside = childrenOf(control).find(({ localName }) => localName === 'sdtContent');
    if (!inside) continue;
    for (const block of childrenOf(inside)) control.parentNode?.insertBefore(block, control);
    for (const node of contentOf(paragraph)) inside.appendChild(node);
    paragraph.appendChild(control);
  }
}

function isPlainControl(element: Element): boolean {
  const properties = element.localName === 'sdt' && childrenOf(element).find(({ localName }) => localName === 'sdtPr');
  return !!properties && childrenOf(properties).some(({ localName }) => PLAIN_CONTROLS.has(localName));
}

export function childrenOf(parent: Element): Element[] {
  return Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
}

function contentOf(parent: Element): Element[] {
  return childrenOf(parent).filter(({ localName }) => localName !== 'pPr' && localName !== 'rPr');
}

function ancestorsOf({ parentNode: parent }: Node): Element[] {
  return parent && parent.nodeType === parent.ELEMENT_NODE ? [parent as Element, ...ancestorsOf(parent)] : [];
}
