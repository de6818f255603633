/** A stretch of text: `end` is the first position after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const lengthOf = (span: Span): number => span.end - span.start;
export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;
export const covers = (span: Span, at: number): boolean => span.start <= at && at < span.end;
export const inTextOrder = (a: Span, b: Span): number => a.start - b.start;

/** Of spans that overlap, the longest; of equals, the one given first. In text order. */
export function longest<T extends Span>(spans: readonly T[]): T[] {
  const kept: T[] = [];
  for (const span of [...spans].sort((a, b) => lengthOf(b) - lengthOf(a))) {
    if (!kept.some((other) => overlap(other, span))) kept.push(span);
  }
  return kept.sort(inTextOrder);
}

export function spansOf(text: string, expression: RegExp): Span[] {
  return [...text.matchAll(expression)].map((match) => ({ start: match.index, end: match.index + match[0].length }));
}

export function shifted<T extends Span>(spans: readonly T[], by: number): T[] {
  return spans.map((span) => ({ ...span, start: span.start + by, end: span.end + by }));
}
