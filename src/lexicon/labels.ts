import { remembered } from '../base/remembered.js';
import type { Figure, ItemKind, Vocabulary, Words } from '../pack/vocabulary.js';
import { isBlank } from '../values/fold.js';
import { inBrackets, squeeze, withoutBrackets } from '../values/squeeze.js';
import { headingsOf } from './headers.js';
import { createPhrases, tagged } from './phrases.js';

/** What a short label means: a status, a figure, or that there is nothing. */

const SYMBOL = /\p{Extended_Pictographic}|[○●◎△▲▼×✓]/gu;
const LONGEST_LABEL = 80;

export function labelsOf(words: Words): string[] {
  return Object.values(words).flatMap(({ label }) => label);
}

export function labelReader(kind: ItemKind, joiners: readonly string[]): (text: string) => readonly string[] {
  const entries = kind.states.flatMap(({ name, words }) => tagged(labelsOf(words), name));
  const find = createPhrases([...entries, ...tagged(joiners, '')]);
  const whole = (text: string): string[] => {
    const { hits, rest } = find(text);
    return rest === '' ? hits.flat().filter((state) => state !== '') : [];
  };
  // "A, B" is two labels, but "A B" is a phrase with a meaning of its own, unless the pack has it.
  const separate = (text: string): string[] => {
    const pieces = text.split(/[,/·ㆍ&+;|\n]/u).filter((piece) => squeeze(piece) !== '');
    const isLabel = (piece: string): boolean => {
      const { hits } = find(piece);
      return hits.length === 1 || hits.some((hit) => hit.includes(''));
    };
    if (isLabel(text) && whole(text).length > 0) return whole(text);
    return pieces.every((piece) => isLabel(piece) && whole(piece).length > 0) ? pieces.flatMap(whole) : [];
  };
  return remembered((text) => {
    if (text.length > LONGEST_LABEL) return [];
    if (squeeze(text) === '') {
      const symbols: readonly string[] = text.match(SYMBOL) ?? [];
      return entries.flatMap(([label, state]) => (symbols.includes(label) ? [state] : []));
    }
    const exact = separate(text);
    if (exact.length > 0) return [...new Set(exact)];
    const outside = withoutBrackets(text);
    const main = separate(outside.replace(/\s[-–:]\s.*|\b(?:D\s*)?[+-]?\d[\d./%-]*\p{L}?(?=\s|$)/gsu, ' '));
    const remarks = inBrackets(text);
    return main.length === 0 ? [] : [...new Set([...main, ...remarks.flatMap(separate)])];
  });
}

export function figureReader(
  vocabulary: Vocabulary,
  fillers: readonly string[],
  neutral: readonly string[],
): (text: string) => readonly Figure[] {
  const states = vocabulary.kinds.flatMap((kind) => kind.states);
  const entries = vocabulary.figures.flatMap((figure) => {
    const shared = states.filter(({ name }) => name === figure.counts).map(({ words }) => words);
    // A state's further labels are often narrower than it, so a number beside one is not its count.
    const labels = shared.flatMap((words) => Object.values(words).flatMap(({ label }) => label.slice(0, 1)));
    return tagged([...[figure.words, ...shared].flatMap(headingsOf), ...labels], figure);
  });
  const find = createPhrases<Figure | 'filler' | 'neutral'>([
    ...entries,
    ...tagged(fillers, 'filler' as const),
    ...tagged(neutral, 'neutral' as const),
  ]);
  const sole = (text: string): readonly Figure[] | undefined => {
    const { hits, rest } = find(text);
    if (rest !== '') return undefined;
    const names = (hit: (typeof hits)[number]): Figure[] => hit.filter((tag) => typeof tag === 'object');
    // A word that is also a filler is a label only where nothing else is said.
    const firm = hits.filter((hit) => names(hit).length === hit.length);
    const named = (
      firm.length > 0 ? firm : hits.filter((hit) => names(hit).length > 0 || !hit.includes('neutral'))
    ).map(names);
    return [...new Set(named[0])].filter((figure) => named.every((hit) => hit.includes(figure)));
  };
  const words = Object.values(vocabulary.words);
  const narrowing = createPhrases(
    tagged(
      words.flatMap(({ otherTime, selection, notStates }) =>
        [otherTime ?? [], selection ?? [], notStates ?? []].flat(),
      ),
      true,
    ),
  );
  return remembered((label) => {
    if (label.length > LONGEST_LABEL) return [];
    const text = label.replace(/^\s*(?:\d{1,2}[.)]|[①-⑳])\s*/u, '');
    const isNarrowed = inBrackets(text).some((remark) => narrowing(remark).hits.length > 0);
    return sole(text) ?? (isNarrowed ? undefined : sole(withoutBrackets(text))) ?? [];
  });
}

export function nothingReader(
  vocabulary: Vocabulary,
  fillers: readonly string[],
  nones: readonly string[],
): (text: string) => boolean {
  const hasNone = createPhrases(tagged(nones, true));
  // A state may be named by what it lacks: "No receipt" is not nothing.
  const lacking = vocabulary.kinds
    .flatMap(({ states }) => states.flatMap(({ words }) => [...headingsOf(words), ...labelsOf(words)]))
    .filter((phrase) => hasNone(phrase).hits.length > 0);
  const find = createPhrases([...tagged([...fillers, ...lacking], false), ...tagged(nones, true)]);
  return remembered((text) => {
    if (isBlank(text)) return true;
    if (/\d/u.test(text) || text.length > LONGEST_LABEL) return false;
    const { hits, rest } = find(text);
    return rest === '' && hits.some((hit) => hit.includes(true));
  });
}
