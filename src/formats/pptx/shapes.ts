import type { Box } from '../reading-order.js';
import { child, type XmlElement } from '../xml.js';

export interface Shape extends Box {
  readonly element: XmlElement;
  /** A placeholder's type, such as `title`, and the index by which it finds its place on the layout. */
  readonly role?: string;
  readonly index?: string;
}

const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };
const SHAPES = new Set(['sp', 'pic', 'graphicFrame']);

/** The shapes that are shown, out of their groups. A placeholder that was never moved stands where `layouts` has it. */
export function shapesOf(slide: XmlElement | undefined, layouts: readonly Shape[]): Shape[] {
  return shapesIn(child(child(slide, 'cSld'), 'spTree'), layouts);
}

function shapesIn(parent: XmlElement | undefined, layouts: readonly Shape[]): Shape[] {
  return (parent?.children ?? []).flatMap((element): Shape[] => {
    if (element.name === 'AlternateContent') return shapesIn(element.children[0], layouts);
    const names = element.children.find(({ name }) => name.startsWith('nv'));
    if (['1', 'true'].includes(child(names, 'cNvPr')?.attributes.hidden ?? '')) return [];
    const frame = child(child(element, 'spPr') ?? child(element, 'grpSpPr') ?? element, 'xfrm');
    const box = boxOf(frame, 'off', 'ext');
    if (element.name === 'grpSp') {
      const inner = boxOf(frame, 'chOff', 'chExt');
      return shapesIn(element, layouts).map((shape) =>
        box && inner ? { ...shape, ...moved(shape, inner, box) } : shape,
      );
    }
    if (!SHAPES.has(element.name)) return [];
    const placeholder = child(child(names, 'nvPr'), 'ph')?.attributes;
    const [role, index] = [placeholder && (placeholder.type ?? 'obj'), placeholder?.idx];
    const inherited = (): Box | undefined =>
      layouts.find((shape) => index !== undefined && shape.index === index) ??
      layouts.find((shape) => role && shape.role === role);
    const { left, top, right, bottom } = box ?? inherited() ?? NOWHERE;
    return [{ element, role, index, left, top, right, bottom }];
  });
}

function boxOf(frame: XmlElement | undefined, offset: string, extent: string): Box | undefined {
  const [from, size] = [child(frame, offset)?.attributes, child(frame, extent)?.attributes];
  if (!from || !size) return undefined;
  const [left, top] = [Number(from.x) || 0, Number(from.y) || 0];
  return { left, top, right: left + (Number(size.cx) || 0), bottom: top + (Number(size.cy) || 0) };
}

/** A group's shapes have coordinates of their own. */
function moved(box: Box, from: Box, to: Box): Box {
  const x = (at: number): number => to.left + ((at - from.left) * (to.right - to.left)) / (from.right - from.left || 1);
  const y = (at: number): number => to.top + ((at - from.top) * (to.bottom - to.top)) / (from.bottom - from.top || 1);
  return { left: x(box.left), top: y(box.top), right: x(box.right), bottom: y(box.bottom) };
}
