import { contains, spansOf, type Span } from '../values/spans.js';

const STOP = /[.!?]+["'”’)]*(?=\s)|[。！？\n]/g;
/** No sentence is this long. The limit keeps the work on a run-on paragraph in proportion to its length. */
const LONGEST = 1000;

/** `whole` are stretches, such as names and dates, inside which a full stop ends nothing. */
export function sentencesOf(text: string, abbreviations: ReadonlySet<string>, whole: readonly Span[]): Span[] {
  const stops = spansOf(text, STOP).filter((stop) => {
    const word = /[\p{L}.]*$/u.exec(text.slice(Math.max(0, stop.start - 12), stop.start))?.[0] ?? '';
    const shortened = text[stop.start] === '.' && abbreviations.has(word.toLowerCase());
    return !shortened && !whole.some((span) => contains(span, stop));
  });
  const sentences: Span[] = [];
  let start = 0;
  for (const stop of [...stops.map(({ end }) => end), text.length]) {
    while (start < stop) {
      const comma = stop - start > LONGEST ? text.lastIndexOf(',', start + LONGEST) : -1;
      const end = comma > start ? comma + 1 : Math.min(stop, start + LONGEST);
      const piece = text.slice(start, end);
      if (piece.trim() !== '')
        sentences.push({ start: end - piece.trimStart().length, end: start + piece.trimEnd().length });
      start = end;
    }
  }
  return sentences;
}
