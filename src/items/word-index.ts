import { append } from '../values/names.js';
import { overlap, type Span } from '../values/spans.js';
import type { Item } from './catalogue.js';
import { isUnspaced, type Word, type WordReader } from './words.js';

/** Finds the words that a text shares with items' names, and with what their rows say in free text. */

export interface Wording {
  readonly item: Item;
  readonly text: string;
  readonly isName: boolean;
}

/** One item's use of a word. */
export interface Use {
  readonly item: Item;
  readonly isName: boolean;
  /** 1 for the whole word; less for a part of a compound, or an abbreviation. */
  readonly share: number;
  readonly label?: string;
}

export interface Hit extends Span {
  readonly stem: string;
  readonly says: Word['says'];
  readonly uses: readonly Use[];
}

export interface WordIndex {
  readonly wordsIn: WordReader;
  /** In text order. In a script without spaces, hits may overlap. */
  hitsIn(text: string): Hit[];
}

const PART = 0.5;
const SHORTEST_PART = 2;
/** So many syllables of a compound are as telling as a word: the 표준서 of 작업표준서. */
const WHOLE_PART = 3;
const LONGEST_WORD = 12;
/** "Doc" and "ergo" stand for words that are at least this much longer. */
const ABBREVIATION = { lengths: [3, 4, 5], cut: 3 };

export function indexWords(wordings: readonly Wording[], wordsIn: WordReader): WordIndex {
  const uses = new Map<string, Map<Item, Use>>();
  const add = (stem: string, use: Use): void => {
    const own = uses.get(stem) ?? new Map<Item, Use>();
    const before = own.get(use.item);
    const isBetter = !before || (use.isName === before.isName ? use.share > before.share : use.isName);
    if (isBetter) uses.set(stem, own.set(use.item, use));
  };
  for (const { item, text, isName } of wordings) {
    for (const { stem, says, label } of wordsIn(text)) {
      if (says === 'none' || (says === 'little' && !isName)) continue;
      add(stem, { item, isName, share: 1, label: isName ? label : undefined });
      // All that a compound has beside a word for work is as telling as a word: the 도장 of 도장공사.
      const isWhole = (part: string): boolean =>
        part.length >= WHOLE_PART || wordsIn(stem.replace(part, ''))[0]?.says === 'little';
      for (const part of partsOf(stem, isName))
        add(part, { item, isName, share: isName && isUnspaced(part) && isWhole(part) ? 1 : PART });
    }
  }
  const lists = new Map<string, Use[]>();
  for (const [stem, own] of uses) for (const use of own.values()) append(lists, stem, use);

  const hitsOf = (word: Word, text: string): Hit[] => {
    const fits = ({ label }: Use): boolean => label === undefined || (word.label ?? label) === label;
    if (!isUnspaced(word.stem)) {
      // An abbreviation has no ending: "readers" is not short for "readiness".
      const isBare = word.end - word.start <= word.stem.length + 1;
      return [{ ...word, uses: lists.get(word.stem)?.filter((use) => fits(use) && (isBare || use.share === 1)) ?? [] }];
    }
    const written = text.slice(word.start, word.end);
    const letters = written.normalize('NFKC');
    const hits = stretchesOf(letters).flatMap(({ start, end }) => {
      const stem = letters.slice(start, end);
      // Inside a word only a whole word counts: 리뉴얼 has nothing of 매뉴얼.
      const found = lists.get(stem)?.filter((use) => fits(use) && (start === 0 || use.share === 1));
      const span = letters === written ? { start: word.start + start, end: word.start + end } : word;
      return found ? { ...span, stem, says: wordsIn(stem)[0]?.says ?? 'none', uses: found } : [];
    });
    // 미수금 in an item's notes must not hide the 미수 of its name.
    const isNamed = (item: Item, hit: Hit): boolean =>
      hits.some(
        (other) =>
          overlap(other, hit) && other.says === 'much' && other.uses.some((use) => use.item === item && use.isName),
      );
    return hits.map((hit) => ({ ...hit, uses: hit.uses.filter(({ item, isName }) => isName || !isNamed(item, hit)) }));
  };
  return {
    wordsIn,
    hitsIn: (text) =>
      wordsIn(text)
        .flatMap((word) => (word.says === 'none' ? [] : hitsOf(word, text)))
        .filter(({ uses: found, says }) => found.length > 0 && says !== 'none'),
  };
}

function partsOf(stem: string, isName: boolean): string[] {
  if (!isUnspaced(stem)) {
    const lengths = isName && /^\D+$/u.test(stem) ? ABBREVIATION.lengths : [];
    return lengths.filter((length) => length + ABBREVIATION.cut <= stem.length).map((length) => stem.slice(0, length));
  }
  const parts: string[] = [];
  for (let at = SHORTEST_PART; at <= Math.min(stem.length - SHORTEST_PART, LONGEST_WORD); at++)
    parts.push(stem.slice(0, at), stem.slice(at));
  return parts;
}

function stretchesOf({ length }: string): Span[] {
  if (length === 1) return [{ start: 0, end: 1 }];
  const stretches: Span[] = [];
  for (let start = 0; start < length; start++)
    for (let end = Math.min(length, start + LONGEST_WORD); end >= start + SHORTEST_PART; end--)
      stretches.push({ start, end });
  return stretches;
}
