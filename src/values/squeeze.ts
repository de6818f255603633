/**
 * The ways of comparing text that are looser than `fold`, which keeps punctuation and so tells 2.3 from 23:
 * `squeeze` for a pack's words and for names, `squash` for headers, `looseId` for ids.
 */

const WORD = /[\p{L}\p{N}]+/gu;
const PLUS_OR_MINUS = /\+ ?\/? ?[-−–]/u;
const BRACKETED = /[(（[{【〔<]([^()（）[\]{}【】〔〕<>]*)[)）\]}】〕>]/gu;

const lowered = (text: string): string => text.normalize('NFKC').toLowerCase();

/** The runs of letters and digits, in lower case. */
export function wordsIn(text: string): string[] {
  return lowered(text).match(WORD) ?? [];
}

/** Only the letters and digits, in lower case. */
export function squeeze(text: string): string {
  return wordsIn(text).join('');
}

/** As `squeeze`, but `%`, `#` and `+/-` change a header's meaning wherever they stand, and it may be symbols only. */
export function squash(text: string): string {
  const plain = lowered(text).replace(PLUS_OR_MINUS, '±');
  const letters = plain.replace(/[^\p{L}\p{N}]/gu, '');
  if (letters === '') return plain.replace(/[\s\p{Cf}.*()[\]]/gu, '');
  return letters + ['%', '#', '±'].filter((sign) => plain.includes(sign)).join('');
}

/** Runs of letters and of digits, without leading zeros: L-07 is "l 7". */
export function looseId(id: string): string {
  const runs = lowered(id).match(/\p{L}+|\d+/gu) ?? [];
  return runs.map((run) => run.replace(/^0+(?=\d)/u, '')).join(' ');
}

export function withoutBrackets(text: string): string {
  return text.replace(BRACKETED, ' ').trim();
}

export function inBrackets(text: string): string[] {
  return [...text.matchAll(BRACKETED)].map((match) => match[1] ?? '');
}
