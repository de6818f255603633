import { fold, lowerForm } from './fold.js';

/** A name, prepared for comparing with its misspellings. */
export interface Spelling {
  /** Folded, with Hangul as jamo and numbers without leading zeros. */
  readonly letters: string;
  /** What tells siblings apart and is never a slip: the 2 of "Phase 2", the B of "Line B", the II of "Part II". */
  readonly labels: string;
}

const LETTERS_FOR_ONE_SLIP = 5;
const LETTERS_FOR_TWO_SLIPS = 20;
/** Two changes close together make another word: import and export, 내부 and 외부. */
const LETTERS_BETWEEN_SLIPS = 5;
const LONE_LETTER =
  /(?<![a-z'])(?:[a-z]|[ivx]{2,4})(?![a-z])|(?<![가-힣])[가-힣](?=[동조팀안형]?(?![가-힣]))(?<=[가나다라마])|[+#]/g;
/** The edits of one slip, as the letters that it takes from each side; the last is a swap. */
const EDITS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [2, 2],
] as const;

export function spellingOf(text: string): Spelling {
  const folded = fold(text).replace(/(?<!\d)0+(?=\d)/g, '');
  const numbers = folded.match(/\d+/g) ?? [];
  const lone = lowerForm(text).match(LONE_LETTER) ?? [];
  return { letters: folded.normalize('NFD'), labels: [...numbers, ...lone].join(' ') };
}

/** How many small slips lie between two names, or nothing if they are different names. */
export function slipsBetween(one: Spelling, another: Spelling): number | undefined {
  const [a, b] = [one.letters, another.letters];
  if (a === b) return 0;
  if (Math.abs(a.length - b.length) > 2 || one.labels !== another.labels) return undefined;
  const size = Math.max(a.length, b.length) - one.labels.length;
  if (size < LETTERS_FOR_ONE_SLIP) return undefined;
  const start = sharedRun(a, 0, b, 0);
  let slips: number | undefined;
  for (const [left, right] of EDITS) {
    if (left === 2 && !swapped(a, start, b, start)) continue;
    const run = sharedRun(a, start + left, b, start + right);
    const [atA, atB] = [start + left + run, start + right + run];
    if (atA === a.length && atB === b.length) return 1;
    if (size >= LETTERS_FOR_TWO_SLIPS && run >= LETTERS_BETWEEN_SLIPS && endsAfterOneSlip(a, atA, b, atB)) slips = 2;
  }
  return slips;
}

function endsAfterOneSlip(a: string, atA: number, b: string, atB: number): boolean {
  return EDITS.some(
    ([left, right]) =>
      a.length - atA - left === b.length - atB - right &&
      (left < 2 || swapped(a, atA, b, atB)) &&
      a.slice(atA + left) === b.slice(atB + right),
  );
}

function sharedRun(a: string, atA: number, b: string, atB: number): number {
  let run = 0;
  while (atA + run < a.length && a.charCodeAt(atA + run) === b.charCodeAt(atB + run)) run++;
  return run;
}

function swapped(a: string, atA: number, b: string, atB: number): boolean {
  return a.charCodeAt(atA) === b.charCodeAt(atB + 1) && a.charCodeAt(atA + 1) === b.charCodeAt(atB);
}
