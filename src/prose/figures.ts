import type { Figure, Vocabulary, Words } from '../pack/vocabulary.js';
import type { Claim, Passage, Time } from '../reading/evidence.js';
import { fold } from '../values/fold.js';
import { createNameIndex } from '../values/names.js';
import { findNumbers, statedScale } from '../values/numbers.js';
import { columnReader } from '../values/column-reader.js';
import { isPattern, numbersInPatterns } from '../values/patterns.js';
import type { Span } from '../values/spans.js';

/** Reads `Label: value` lines whose label is a figure's heading, and sentences that are one. It needs no grammar. */

export type FigureLine = Claim & { readonly span: Span };

/** A colon, also as ":-"; or, in a line that is only a label and a number, a dash, an arrow or a tab. */
const COLON = /[:：](?:-(?=\s))?|=|(?<=^[^\d:：=]{2,60})(?:\s[-–—→]\s|\t)(?=\s*\d[\d.,]*\s?%?(?:\s*\([^()]*\))?\s*$)/gm;
const SEPARATOR = /[|;·•\t\n]|,(?!\d)|\s\/\s|\.\s|\s{2,}(?=\S)|\p{Extended_Pictographic}/u;
const NUMERIC = ['number', 'percent', 'points', 'money'];

const headingsOf = (words: Words): string[] => Object.values(words).flatMap(({ heading }) => heading);

export function figureReader(vocabulary: Vocabulary, time: Time): (passage: Passage) => FigureLine[] {
  const index = createNameIndex(
    vocabulary.figures.flatMap((figure) => headingsOf(figure.words).map((heading) => [heading, figure] as const)),
  );

  const figureNamed = (label: string, section: string): Figure | undefined => {
    const bare = label.replace(/^[^\p{L}\p{N}]+/u, '');
    // A unit in brackets is no part of the label.
    const figures = [
      ...index.exact(label),
      ...index.exact(bare),
      ...index.exact(bare.replace(/\s*[([][^()[\]]*[)\]]\s*$/, '')),
    ];
    return (
      figures.find((figure) => headingsOf(figure.section).some((heading) => fold(section).includes(fold(heading)))) ??
      figures.find((figure) => headingsOf(figure.section).length === 0)
    );
  };

  const hasPatterns = vocabulary.figures.some(({ words }) => headingsOf(words).some(isPattern));

  return ({ text, place, scale: stated }) => {
    const lines: FigureLine[] = [];
    const add = (figure: Figure, label: string, value: string, span: Span): void => {
      const cell = { kind: 'text', value } as const;
      const scale = statedScale(label) ?? (figure.type === 'money' ? stated : undefined);
      const reading = columnReader({ type: figure.type }, [cell], { near: time.asOf, header: label, scale })(cell);
      if (reading.value === undefined) return;
      const claim = { of: figure.table, field: figure.name, text: value, header: label };
      lines.push({ ...reading, ...claim, line: true, place: { ...place, quote: text }, span });
    };
    let from = 0;
    let runStart: number | undefined;
    for (const { index: colon, 0: mark } of text.matchAll(COLON)) {
      const label = labelIn(text.slice(from, colon));
      const start = text.lastIndexOf(label, colon);
      const figure =
        figureNamed(label, place.section ?? '') ?? figureNamed(afterUnit(label, from), place.section ?? '');
      const rest = text.slice(colon + mark.length, colon + 200);
      const value = valueIn(rest, figure);
      from = colon + mark.length + (value?.end ?? 0);
      // In "Open: 3 | Closed: 5" the first label is no subject of the second, though it may be an item's name too.
      const own = runStart ?? start;
      runStart = figure && value && !figure.reportOnly && !vocabulary.weekly ? own : undefined;
      if (figure && value) add(figure, label, rest.slice(value.start, value.end), { start: own, end: from });
    }
    for (const { pattern, text: value, span } of hasPatterns ? numbersInPatterns(text, figureSpans(text)) : []) {
      const figure = figureNamed(pattern, place.section ?? '');
      if (figure && headingsOf(figure.words).some(isPattern)) add(figure, '', value, span);
    }
    return lines;
  };
}

/** Every label with a number after its colon, whatever it may mean. `start` is the number's. */
export function figureSpans(text: string): { label: string; text: string; start: number }[] {
  let from = 0;
  return [...text.matchAll(COLON)].flatMap(({ index: colon, 0: mark }) => {
    const label = labelIn(text.slice(from, colon)).replace(/^[^\p{L}\p{N}%]+/u, '');
    const rest = text.slice(colon + mark.length, colon + 200);
    const value = valueIn(rest, undefined);
    from = colon + mark.length + (value?.end ?? 0);
    const isWhole = value !== undefined && !/^[-/.]\d/u.test(rest.slice(value.end));
    return isWhole && /\p{L}/u.test(label)
      ? [{ label, text: rest.slice(value.start, value.end), start: colon + mark.length + value.start }]
      : [];
  });
}

function labelIn(before: string): string {
  return (
    before
      .trimEnd()
      .split(SEPARATOR)
      .findLast((piece) => /[\p{L}\p{N}]/u.test(piece)) ?? ''
  ).trim();
}

/** In "A: 5 items B: 3" the word after the first value comes before the second label. */
function afterUnit(label: string, from: number): string {
  return from > 0 ? label.replace(/^\S+\s+/, '') : label;
}

function valueIn(rest: string, figure: Figure | undefined): Span | undefined {
  const start = rest.length - rest.trimStart().length;
  if (figure && !NUMERIC.includes(figure.type)) {
    return { start, end: start + (rest.trimStart().split(SEPARATOR)[0] ?? '').length };
  }
  const [number] = findNumbers(rest);
  if (!number || /[\p{L}\p{N}]/u.test(rest.slice(0, number.start))) return undefined;
  // "4 → 5" and "10:30" hold no one value.
  return /^\s*(?:→|->|~)|^:\d/.test(rest.slice(number.end)) ? undefined : number;
}
