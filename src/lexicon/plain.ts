import type { Span } from '../values/spans.js';

/** Private-use characters, each of which stands for a whole name or date while patterns are matched. */
export const MARK = {
  item: '\uE000',
  person: '\uE001',
  date: '\uE002',
  laterDate: '\uE003',
  period: '\uE004',
  otherPeriod: '\uE005',
} as const;

/** A sentence in the one spelling that patterns are matched against, with each character's place in the original. */
export interface Plain {
  readonly text: string;
  readonly origins: readonly Span[];
}

export interface Replacement extends Span {
  readonly text: string;
}

const CHARACTER = /[\u1100-\u11ff]+|\P{M}\p{M}*|\p{M}+/gu;
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/[\u200b-\u200d\u2060\ufeff\u00ad"“”「」『』\uE000-\uF8FF]|\ufe0f/g, ''],
  [/\s/g, ' '],
  [/[[{【〔〈《]/g, '('],
  [/[\]}】〕〉》]/g, ')'],
  [/[‘’`]/g, "'"],
  [/[‐‑‒–−]/g, '-'],
  [/[⇒➔➜➡⟶]/g, '→'],
  [/[\u119e•∙・]/g, '·'],
  [/、/g, ','],
  [/。/g, '.'],
];
const RUNS: readonly (readonly [RegExp, string])[] = [
  [/[-=]+>/g, '→'],
  // People type a dash with a space on one side only, too.
  [/(?<=[ \p{L}])-+(?= )|-{2,}|(?<=\uE000)-(?!\d)/gu, '—'],
  [/(?<=[\p{L}\d])-(?=\p{L})|(?<![\p{L}\uE000-\uE005])'|'(?![a-z])/gu, ' '],
  [/ {2,}/g, ' '],
];

function plainCharacter(character: string): string {
  if (/^[a-z0-9 가-힣]$/.test(character)) return character;
  return SIGNS.reduce((text, [sign, plain]) => text.replace(sign, plain), character.normalize('NFKC').toLowerCase());
}

/** A pattern's own words, spelled as a sentence's will be. */
export function plainWords(text: string): string {
  if (/^[a-z0-9가-힣]*$/.test(text)) return text;
  return text.replace(CHARACTER, plainCharacter).replace(/(?<=[\p{L}\d])-(?=\p{L})/gu, ' ');
}

/** `marks` are in text order and do not overlap. */
export function plainOf(sentence: string, marks: readonly Replacement[]): Plain {
  let text = '';
  const origins: Span[] = [];
  const add = (plain: string, origin: Span): void => {
    text += plain;
    while (origins.length < text.length) origins.push(origin);
  };
  let at = 0;
  for (const mark of [...marks, { start: sentence.length, end: sentence.length, text: '' }]) {
    for (const { 0: character, index } of sentence.slice(at, mark.start).matchAll(CHARACTER)) {
      add(plainCharacter(character), { start: at + index, end: at + index + character.length });
    }
    add(mark.text, mark);
    at = mark.end;
  }
  return RUNS.reduce<Plain>(
    (plain, [run, text]) =>
      replaced(
        plain,
        [...plain.text.matchAll(run)].map(({ 0: found, index }) => ({ start: index, end: index + found.length, text })),
      ),
    { text, origins },
  );
}

/** `replacements` are in text order and do not overlap. */
export function replaced(plain: Plain, replacements: readonly Replacement[]): Plain {
  if (replacements.length === 0) return plain;
  let text = '';
  const origins: Span[] = [];
  let at = 0;
  for (const replacement of [...replacements, { start: plain.text.length, end: plain.text.length, text: '' }]) {
    text += plain.text.slice(at, replacement.start) + replacement.text;
    origins.push(...plain.origins.slice(at, replacement.start));
    while (origins.length < text.length) origins.push(originOf(plain, replacement));
    at = replacement.end;
  }
  return { text, origins };
}

export function originOf({ origins }: Plain, span: Span): Span {
  return { start: origins[span.start]?.start ?? 0, end: origins[span.end - 1]?.end ?? 0 };
}
