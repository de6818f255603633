/** Whether two texts could be one name, shortened or reworded. Far looser than the matching in names.ts. */

const SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Hangul}/u, /\p{sc=Han}/u];
const UNSPACED = /[\p{sc=Hangul}\p{sc=Han}]/u;
const LONGEST_NAME = 200;
/** So many letters of a word survive its plural, a slip at its end or a cut-off field. */
const STEM = 4;

/** No answer where the two share no script, since one may transcribe the other. */
export function alike(a: string, b: string): boolean | undefined {
  const [one, other] = [wordsOf(a), wordsOf(b)];
  if (echoes(one, other) || echoes(other, one)) return true;
  return SCRIPTS.some((script) => script.test(a) && script.test(b)) ? false : undefined;
}

/** The share of a text's words that another has too, in any form. Short words are in any text, and do not count. */
export function shareRepeated(text: string, other: string): number {
  const others = wordsOf(other, Infinity);
  const [whole, stems] = [others.join(' '), new Set(others.map((word) => word.slice(0, STEM)))];
  const isTelling = (word: string): boolean => word.length >= (UNSPACED.test(word) || /\d/u.test(word) ? 2 : STEM);
  const isRepeated = (word: string): boolean =>
    UNSPACED.test(word) ? whole.includes(word.slice(0, 2)) : stems.has(word.slice(0, STEM));
  const words = [...new Set(wordsOf(text, Infinity))].filter(isTelling);
  return words.filter(isRepeated).length / Math.max(1, words.length);
}

function wordsOf(text: string, longest = LONGEST_NAME): string[] {
  const plain = text
    .slice(0, longest)
    .normalize('NFKD')
    .replace(/\p{M}|['’.]/gu, '');
  return (
    plain
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{sc=Hangul}\p{sc=Han}]+|[\p{sc=Latin}\d]+|\p{L}+/gu) ?? []
  );
}

function echoes(words: readonly string[], others: readonly string[]): boolean {
  const whole = others.join('');
  return words.some((word) => {
    if (UNSPACED.test(word)) return pairsIn(word).some((pair) => whole.includes(pair)) || abbreviates(word, whole);
    const stem = word.slice(0, STEM);
    const isShared = others.some((other) => other === word || (stem.length > 2 && other.startsWith(stem)));
    const isJoined = word.length > STEM && whole.includes(word);
    return isShared || isJoined || (words.length === 1 && abbreviates(word, whole));
  });
}

function pairsIn(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
}

/** It begins alike, and its other letters follow in order: initials, or a word without its vowels. */
function abbreviates(short: string, whole: string): boolean {
  let at = 0;
  for (const letter of whole) if (letter === short[at]) at++;
  return short[0] === whole[0] && at === short.length;
}
