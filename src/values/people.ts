import { fold, narrow, tidy } from './fold.js';

const BETWEEN_PEOPLE = /( ?[,;/&·、+] ?| and | 및 )/;
const BRACKETED = /[([][^()[\]]*[)\]]/g;

function anyOf(list: readonly string[]): string {
  const words = list.map((word) => tidy(word).replace(/\.$/, '')).filter((word) => word !== '');
  const escaped = words.sort((a, b) => b.length - a.length).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return words.length > 0 ? `(?:${escaped.join('|')})` : '(?!)';
}

/** A function that takes titles, and teams named by their last word, off the names in a text. It never leaves nothing. */
export function titleRemover(titles: readonly string[], groups: readonly string[] = []): (text: string) => string {
  if (titles.length + groups.length === 0) return tidy;
  const [title, group] = [anyOf(titles), anyOf(groups)];
  const bracketed = new RegExp(` ?[(（[] ?${title}\\.? ?[)）\\]]`, 'giu');
  const before = new RegExp(`^(?:@|${title}(?:\\. ?| ))(?=\\p{L})`, 'iu');
  // Written without a space, a title needs a name before it: 김선임 may be somebody's whole name.
  const after = new RegExp(
    `(?:(?<=\\S) |(?<=[가-힣]{2})|(?<=[가-힣])(?=[a-z]))${title}님?\\.?(?= ?(?:[(（[]|$))`,
    'iu',
  );
  const teamBefore = new RegExp(`^[^()]*[가-힣\\d a-z]${group}(?<=[가-힣]) (?=[가-힣]{2})`, 'iu');
  const nobody = new RegExp(`^(?:${title}\\.?|[^()]*(?<![a-z](?=[a-z]))${group})$`, 'iu');
  const bare = (name: string): string =>
    name.replace(bracketed, '').replace(after, '').replace(after, '').replace(teamBefore, '').replace(before, '') ||
    name;
  return (text) => {
    const parts = tidy(text.trim().replace(/\r?\n(?![(（])/g, ', ')).split(BETWEEN_PEOPLE);
    const names = parts.flatMap((part, at) => (at % 2 === 0 ? [{ name: bare(part), joiner: parts[at - 1] }] : []));
    const people = names.filter(({ name }) => !nobody.test(name));
    return (people.length > 0 ? people : names)
      .map(({ name, joiner = '' }, at) => (at > 0 ? joiner : '') + name)
      .join('')
      .trim();
  };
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

/** "Jane" or "J. Eyre" for "Jane Eyre". */
function isShortFor(short: string, full: string): boolean {
  const [words = [], whole = []] = [short, full].map((name) => name.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []);
  if (whole.length < 2 || !/^[a-z]/.test(whole[0] ?? '')) return false;
  if (words.length === 1) return words[0] === whole[0];
  const fits = words.every((word, at) => word === whole[at] || word === whole[at]?.charAt(0));
  return fits && words.length === whole.length && words.some(({ length }) => length > 1);
}

/** Whether two texts name the same people: in any order, as "Eyre, Jane" too, and with or without a bracketed team. */
export function samePeople(one: string, another: string): boolean {
  if (fold(one) === fold(another)) return true;
  // Two teams, both given, are what tells namesakes apart.
  const [remarks, otherRemarks] = [remarksIn(one), remarksIn(another)];
  if (remarks && otherRemarks && remarks !== otherRemarks) return false;
  const [a, b] = [peopleIn(one), peopleIn(another)];
  if (sorted(a) === sorted(b)) return true;
  if (a.length === 1 && b.length === 1 && isShortFor(a[0] ?? '', b[0] ?? '')) return true;
  const wordsOf = (names: readonly string[]): string => sorted(names.flatMap((name) => name.trim().split(/ +/)));
  return (a.length !== b.length || a.length === 1) && wordsOf(a) === wordsOf(b);
}
