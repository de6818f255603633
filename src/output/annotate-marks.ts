/** Puts markup into a part's XML by offset, leaving every other character as it was. */
import type { Piece } from '../formats/docx/runs.js';
import { child, escapeXml, type XmlElement } from '../formats/xml.js';
import type { Point } from './annotate-places.js';

export interface Mark {
  readonly point: Point;
  readonly markup: string;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function withMarks(xml: string, marks: readonly Mark[]): string {
  const edges = new Map<XmlElement, { start: string; end: string }>();
  const cuts = new Map<Piece, Map<number, string>>();
  for (const { point, markup } of marks) {
    if ('paragraph' in point) {
      const known = edges.get(point.paragraph) ?? { start: '', end: '' };
      edges.set(point.paragraph, { ...known, [point.edge]: known[point.edge] + markup });
    } else {
      const known = cuts.get(point.piece) ?? new Map<number, string>();
      cuts.set(point.piece, known.set(point.offset, (known.get(point.offset) ?? '') + markup));
    }
  }
  return edited(xml, [
    ...[...cuts].flatMap(([piece, markups]) => cutRun(xml, piece, markups)),
    ...[...edges].flatMap(([paragraph, { start, end }]) => aroundContent(xml, paragraph, start, end)),
  ]);
}

export function withLastChild(xml: string, parent: XmlElement, markup: string): string {
  return edited(xml, aroundContent(xml, parent, '', markup));
}

/** Its prefix with the colon, as this file's writer chose it. */
export function prefixOf(xml: string, element: XmlElement): string {
  return /^<([^\s:/>]+:)/.exec(xml.slice(element.start, element.contentStart))?.[1] ?? '';
}

function aroundContent(xml: string, element: XmlElement, before: string, after: string): Edit[] {
  const { name, contentStart, end } = element;
  if (contentStart === end)
    return [{ start: end - 2, end, text: `>${before}${after}</${prefixOf(xml, element)}${name}>` }];
  return [
    insertion(child(element, 'pPr')?.end ?? contentStart, before),
    insertion(xml.lastIndexOf('<', end - 1), after),
  ];
}

/** A mark stands between runs, so a run is cut in two, each half with the same formatting. */
function cutRun(xml: string, { run, source, text }: Piece, markups: ReadonlyMap<number, string>): Edit[] {
  const prefix = prefixOf(xml, run);
  const content = run.children.filter(({ name }) => name !== 'rPr');
  const reopening = xml.slice(run.start, child(run, 'rPr')?.end ?? run.contentStart);
  const written = (part: string): string => part && `<${prefix}t xml:space="preserve">${escapeXml(part)}</${prefix}t>`;
  const edits: Edit[] = [];
  let replacement = '';
  let done = 0;
  for (const [offset, markup] of [...markups].sort(([one], [other]) => one - other)) {
    if (offset === 0 && source === content[0]) edits.push(insertion(run.start, markup));
    else if (offset === text.length && source === content.at(-1)) edits.push(insertion(run.end, markup));
    else {
      replacement += `${written(text.slice(done, offset))}</${prefix}r>${markup}${reopening}`;
      done = offset;
    }
  }
  if (replacement) edits.push({ start: source.start, end: source.end, text: replacement + written(text.slice(done)) });
  return edits;
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function edited(xml: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.toSorted((one, other) => one.start - other.start)) {
    result += xml.slice(done, start) + text;
    done = end;
  }
  return result + xml.slice(done);
}
