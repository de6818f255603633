import { fold, lowerForm, narrow, roleOf } from './fold.js';
import { slipsBetween, spellingOf, type Spelling } from './slips.js';

export interface NameMatch<T> {
  readonly start: number;
  readonly end: number;
  readonly items: readonly T[];
}

export interface NameIndex<T> {
  /** The number of different names. */
  readonly size: number;
  exact(text: string): readonly T[];
  /** The exact ones if any, else the equally near ones within a small slip. */
  close(text: string): readonly T[];
  /** Names inside running text: the longest wins an overlap, and they come in text order. */
  scan(text: string): readonly NameMatch<T>[];
}

interface Name<T> {
  readonly text: string;
  readonly items: Set<T>;
  list?: readonly T[];
}

interface Branch<T> {
  next?: Map<number, Branch<T>>;
  name?: Name<T>;
}

const NONE: readonly never[] = [];

export function createNameIndex<T>(entries: Iterable<readonly [string, T]>): NameIndex<T> {
  const names = new Map<string, Name<T>>();
  for (const [text, item] of entries) {
    const key = fold(text);
    if (key === '') continue;
    const known = names.get(key);
    if (known) known.items.add(item);
    else names.set(key, { text, items: new Set([item]) });
  }
  let trie: Branch<T> | undefined;
  let nearest: ((text: string) => readonly T[]) | undefined;
  const exact = (text: string): readonly T[] => {
    const name = names.get(fold(text));
    return name ? itemsOf(name) : NONE;
  };
  return {
    size: names.size,
    exact,
    close(text) {
      const same = exact(text);
      return same.length > 0 ? same : (nearest ??= nearestAmong(names.values()))(text);
    },
    scan: (text) => scan((trie ??= trieOf(names)), text),
  };
}

function itemsOf<T>(name: Name<T>): readonly T[] {
  return (name.list ??= [...name.items]);
}

function nearestAmong<T>(names: Iterable<Name<T>>): (text: string) => readonly T[] {
  const byLabels = new Map<string, { spelling: Spelling; name: Name<T> }[]>();
  const byLetters = new Map<string, T[]>();
  for (const name of names) {
    const spelling = spellingOf(name.text);
    append(byLabels, spelling.labels, { spelling, name });
    for (const item of name.items) append(byLetters, spelling.letters, item);
  }
  const answers = new Map<string, readonly T[]>();
  const search = (wanted: Spelling): T[] => {
    let best: T[] = [];
    let fewest = Infinity;
    for (const { spelling, name } of byLabels.get(wanted.labels) ?? NONE) {
      const slips = slipsBetween(wanted, spelling);
      if (slips === undefined || slips > fewest) continue;
      best = slips < fewest ? [...name.items] : best.concat(itemsOf(name));
      fewest = slips;
    }
    return best;
  };
  return (text) => {
    let answer = answers.get(text);
    if (!answer) {
      const wanted = spellingOf(text);
      answer = [...new Set(byLetters.get(wanted.letters) ?? search(wanted))];
      answers.set(text, answer);
    }
    return answer;
  };
}

export function append<V>(groups: Map<string, V[]>, key: string, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

function trieOf<T>(names: ReadonlyMap<string, Name<T>>): Branch<T> {
  const root: Branch<T> = {};
  for (const [key, name] of names) {
    // In a sentence, "2.3" or "A" is far more often something else.
    if (key.length < 2 || !/\p{L}/u.test(key)) continue;
    let branch = root;
    for (let at = 0; at < key.length; at++) {
      const next = (branch.next ??= new Map<number, Branch<T>>());
      const child = next.get(key.charCodeAt(at)) ?? {};
      next.set(key.charCodeAt(at), child);
      branch = child;
    }
    branch.name = name;
  }
  return root;
}

/** One unit of the folded text, and the characters that it came from. */
interface Unit {
  readonly code: number;
  readonly start: number;
  readonly end: number;
}

const CHARACTER = /[^][\p{M}\u1160-\u11ff]*/gu;

function unitsOf(text: string): Unit[] {
  const units: Unit[] = [];
  let afterDigit = false;
  let joined = false;
  for (const { 0: character, index: start } of text.matchAll(CHARACTER)) {
    const lower = lowerForm(character);
    for (let at = 0; at < lower.length; at++) {
      const code = lower.charCodeAt(at);
      const role = roleOf(code);
      joined ||= role === 'joiner';
      if (role === 'spacing' || role === 'joiner') continue;
      if (joined && afterDigit && role === 'digit') units.push({ code: 45, start, end: start });
      units.push({ code, start, end: start + character.length });
      afterDigit = role === 'digit';
      joined = false;
    }
  }
  return units;
}

function scan<T>(trie: Branch<T>, text: string): NameMatch<T>[] {
  const units = unitsOf(text);
  const plain = narrow(text);
  const found: (NameMatch<T> & { length: number })[] = [];
  units.forEach(({ code, start }, first) => {
    if (!trie.next?.has(code) || !startsWord(plain, start)) return;
    let branch: Branch<T> | undefined = trie;
    for (let last = first; branch; last++) {
      const unit = units[last];
      branch = unit && branch.next?.get(unit.code);
      if (!unit || !branch?.name || !endsWord(plain, unit.end)) continue;
      // "a 1 week gap" does not name A-1.
      if (/^a \d/.test(plain.slice(start, start + 3)) && !/^a \d/i.test(branch.name.text)) continue;
      found.push({ start, end: unit.end, items: itemsOf(branch.name), length: last - first });
    }
  });
  const taken = new Uint8Array(found.length > 0 ? text.length : 0);
  const chosen: NameMatch<T>[] = [];
  for (const { start, end, items } of found.sort((a, b) => b.length - a.length || a.start - b.start)) {
    if (taken.subarray(start, end).includes(1)) continue;
    taken.fill(1, start, end);
    chosen.push({ ...withBrackets(plain, start, end), items });
  }
  return chosen.sort((a, b) => a.start - b.start);
}

const SPACED_SCRIPT = /[\d\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
const HANGUL = /\p{Script=Hangul}/u;

function startsWord(text: string, start: number): boolean {
  const [before, first] = [text.charAt(start - 1), text.charAt(start)];
  if (HANGUL.test(first)) return !HANGUL.test(before);
  if (SPACED_SCRIPT.test(first) && SPACED_SCRIPT.test(before)) return false;
  return start < 2 || !/^\d[.-]\d/.test(text.slice(start - 2, start + 1));
}

/** Anything may follow Hangul, since particles and endings are written without a space. */
function endsWord(text: string, end: number): boolean {
  if (SPACED_SCRIPT.test(text.charAt(end - 1)) && SPACED_SCRIPT.test(text.charAt(end))) return false;
  return !/^\d(?:[.-]\d|%)/.test(text.slice(end - 1, end + 2));
}

/** Folding drops brackets, so the span of "Survey (north)" would stop short of its last one. */
function withBrackets(text: string, start: number, end: number): { start: number; end: number } {
  const inside = text.slice(start, end).replace(/[^()[\]]/g, '');
  return {
    start: /^[)\]]/.test(inside) && /[([]/.test(text.charAt(start - 1)) ? start - 1 : start,
    end: /[([]$/.test(inside) && /[)\]]/.test(text.charAt(end)) ? end + 1 : end,
  };
}
