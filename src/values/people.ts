import { fold, narrow, tidy } from './fold.js';

const BETWEEN_PEOPLE = /( ?[,;/&·、+] ?| and | 및 )/;
const BRACKETED = /[([][^()[\]]*[)\]]/g;

/** A function that takes the given titles off each name in a text, and never leaves nothing. */
export function titleRemover(titles: readonly string[]): (text: string) => string {
  const words = titles.map((title) => tidy(title).replace(/\.$/, '')).filter((title) => title !== '');
  if (words.length === 0) return tidy;
  const anyOf = (list: string[]): string =>
    list
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
      .join('|');
  const title = `(?:${anyOf(words)})`;
  const bracketed = new RegExp(` ?[(（[] ?${title}\\.? ?[)）\\]]`, 'giu');
  const before = new RegExp(`^${title}(?:\\. ?| )(?=\\p{L})`, 'iu');
  // Written without a space, a title needs a name before it: 김선임 may be somebody's whole name.
  const after = new RegExp(
    `(?:(?<=\\S) |(?<=[가-힣]{2})|(?<=[가-힣])(?=[a-z]))${title}님?\\.?(?= ?(?:[(（[]|$))`,
    'iu',
  );
  const bare = (name: string): string =>
    name.replace(bracketed, '').replace(after, '').replace(after, '').replace(before, '') || name;
  return (text) =>
    tidy(text.trim().replace(/\r?\n(?![(（])/g, ', '))
      .split(BETWEEN_PEOPLE)
      .map((part, index) => (index % 2 === 0 ? bare(part) : part))
      .join('')
      .trim();
}

function peopleIn(text: string): string[] {
  const plain = narrow(text);
  return (plain.replace(BRACKETED, ' ').trim() || plain)
    .replace(/\n/g, ',')
    .split(BETWEEN_PEOPLE)
    .filter((part, index) => index % 2 === 0 && fold(part) !== '');
}

const sorted = (names: readonly string[]): string => names.map(fold).sort().join(' ');
const remarksIn = (text: string): string => sorted(narrow(text).match(BRACKETED) ?? []);

/** Whether two texts name the same people: in any order, as "Eyre, Jane" too, and with or without a bracketed team. */
export function samePeople(one: string, another: string): boolean {
  if (fold(one) === fold(another)) return true;
  // Two teams, both given, are what tells namesakes apart.
  const [remarks, otherRemarks] = [remarksIn(one), remarksIn(another)];
  if (remarks && otherRemarks && remarks !== otherRemarks) return false;
  const [a, b] = [peopleIn(one), peopleIn(another)];
  if (sorted(a) === sorted(b)) return true;
  const wordsOf = (names: readonly string[]): string => sorted(names.flatMap((name) => name.trim().split(/ +/)));
  return (a.length !== b.length || a.length === 1) && wordsOf(a) === wordsOf(b);
}
