import { inLanguage, type Text } from '../base/text.js';
import type { Field } from '../pack/vocabulary.js';
import { titleOf } from '../pack/words.js';
import { squeeze } from '../values/squeeze.js';

const LONGEST_LINE = 60;

/** Why a text is taken for an item, or may be. */
export const WHY = {
  sameName: { en: 'the same name', ko: '이름이 같음' },
  likeName: { en: 'a like name', ko: '이름이 비슷함' },
  sameValues: { en: 'the same values', ko: '값이 같음' },
  nameAndValues: { en: 'a like name and the same values', ko: '이름이 비슷하고 값이 같음' },
} as const satisfies Record<string, Text>;

interface Grounds {
  readonly shared: readonly string[];
  readonly fields: readonly Field[];
  readonly isTheirs: boolean;
  readonly isInGroup: boolean;
}

export function whyOf({ shared, fields, isTheirs, isInGroup }: Grounds): Text {
  const words = shared.map((word) => `“${word}”`).join(', ');
  const titles = (language: string): string =>
    fields.map(({ name, words: own }) => inLanguage(titleOf(name, own), language).toLowerCase()).join(', ');
  const grounds = [
    words !== '' && { en: `it has ${words} too`, ko: `같은 낱말 ${words}` },
    fields.length > 0 && { en: `same ${titles('en')}`, ko: `${titles('ko')} 일치` },
    isTheirs && { en: 'its owner is named', ko: '담당자가 언급됨' },
    isInGroup && { en: 'same group', ko: '같은 묶음' },
  ].filter((ground) => ground !== false);
  if (grounds.length === 0) return { en: 'nothing else names it', ko: '다른 곳에 나오지 않음' };
  return { en: grounds.map(({ en }) => en).join('; '), ko: grounds.map(({ ko }) => ko).join(', ') };
}

export const NOT_AN_ITEM = {
  label: { en: 'None of them', ko: '해당 없음' },
  why: { en: 'it is nothing that the sources have', ko: '원본에 없는 내용임' },
} as const satisfies Record<string, Text>;

/** A few words of a `line` are asked about, and only the line can say what they mean. */
export function whichItem(quote: string, line = quote): Text {
  const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  const within = squeeze(line) === squeeze(quote) ? '' : ` ("${shown}")`;
  return {
    en: `Which item of the sources does "${quote}"${within} mean?`,
    ko: `원본의 어느 항목을 가리키는 말인가요: "${quote}"${within}`,
  };
}
