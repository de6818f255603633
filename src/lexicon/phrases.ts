import { squeeze, wordsIn } from '../values/squeeze.js';

export { inBrackets, squeeze, withoutBrackets } from '../values/squeeze.js';

/** Finds a pack's words in short texts, whatever their spacing, case and punctuation. */

export interface Phrased<T> {
  /** What each phrase that was found stands for, from left to right. The longest phrase wins. */
  readonly hits: readonly (readonly T[])[];
  /** The letters and digits that no phrase accounts for. */
  readonly rest: string;
  /** Whether a phrase opens the text, and whether one closes it. */
  readonly opens: boolean;
  readonly closes: boolean;
}

const SPACED_SCRIPT = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;

export function createPhrases<T>(entries: Iterable<readonly [string, T]>): (text: string) => Phrased<T> {
  const meanings = new Map<string, T[]>();
  const longest = new Map<string, number>();
  for (const [phrase, meaning] of entries) {
    const form = squeeze(phrase);
    if (form === '') continue;
    meanings.set(form, [...(meanings.get(form) ?? []), meaning]);
    longest.set(form.charAt(0), Math.max(longest.get(form.charAt(0)) ?? 0, form.length));
  }

  return (text) => {
    const words = wordsIn(text);
    const letters = words.join('');
    const breaks = new Set([0]);
    let offset = 0;
    for (const word of words) breaks.add((offset += word.length));
    // Korean runs words together, so only a script that spaces its words needs a break around a phrase.
    const isEdge = (at: number): boolean =>
      breaks.has(at) || !SPACED_SCRIPT.test(letters.charAt(at)) || !SPACED_SCRIPT.test(letters.charAt(at - 1));

    const phraseAt = (start: number): { end: number; found: readonly T[] } | undefined => {
      const limit = Math.min(letters.length, start + (longest.get(letters.charAt(start)) ?? 0));
      for (let end = limit; end > start; end--) {
        const found = meanings.get(letters.slice(start, end));
        if (found && isEdge(end)) return { end, found };
        if (found && letters[end] === 's' && isEdge(end + 1)) return { end: end + 1, found };
      }
      return undefined;
    };

    const hits: (readonly T[])[] = [];
    let [rest, opens, closes] = ['', false, false];
    for (let at = 0; at < letters.length;) {
      const phrase = isEdge(at) ? phraseAt(at) : undefined;
      if (phrase) hits.push(phrase.found);
      else rest += letters.charAt(at);
      closes = phrase !== undefined;
      if (at === 0) opens = closes;
      at = phrase?.end ?? at + 1;
    }
    return { hits, rest, opens, closes };
  };
}

export function tagged<T>(words: readonly string[], tag: T): (readonly [string, T])[] {
  return words.map((word) => [word, tag]);
}
