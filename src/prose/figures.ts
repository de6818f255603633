import type { Figure, Vocabulary } from '../pack/vocabulary.js';
import type { Claim, Passage, Time } from '../reading/evidence.js';
import { labelledNumbers, pairsInLine } from '../layout/pairs.js';
import { headingsOf } from '../lexicon/headers.js';
import { fold } from '../values/fold.js';
import { createNameIndex } from '../values/names.js';
import { statedScale } from '../values/numbers.js';
import { columnReader } from '../values/column-reader.js';
import { isPattern, numbersInPatterns } from '../values/patterns.js';
import type { Span } from '../values/spans.js';

/** Reads `Label: value` lines whose label is a figure's heading, and sentences that are one. It needs no grammar. */

export type FigureLine = Claim & { readonly span: Span };

const NUMERIC = ['number', 'percent', 'points', 'money'];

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
    const figureOf = (label: string, shorter: string): Figure | undefined =>
      figureNamed(label, place.section ?? '') ?? figureNamed(shorter, place.section ?? '');
    const takesWords = (label: string, shorter: string): boolean =>
      !NUMERIC.includes(figureOf(label, shorter)?.type ?? 'number');
    let runStart: number | undefined;
    for (const { label, shorter, start, value } of pairsInLine(text, takesWords)) {
      const figure = figureOf(label, shorter);
      // In "Open: 3 | Closed: 5" the first label is no subject of the second, though it may be an item's name too.
      const own = runStart ?? start;
      runStart = figure && value && !figure.reportOnly && !vocabulary.weekly ? own : undefined;
      if (figure && value) add(figure, label, text.slice(value.start, value.end), { start: own, end: value.end });
    }
    for (const { pattern, text: value, span } of hasPatterns ? numbersInPatterns(text, labelledNumbers(text)) : []) {
      const figure = figureNamed(pattern, place.section ?? '');
      if (figure && headingsOf(figure.words).some(isPattern)) add(figure, '', value, span);
    }
    return lines;
  };
}
