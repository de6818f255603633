import type { Text } from '../base/text.js';

/** Why a text is taken for an item, or may be. */
export const WHY = {
  sameName: { en: 'the same name', ko: '이름이 같음' },
  likeName: { en: 'a like name', ko: '이름이 비슷함' },
  sameValues: { en: 'the same values', ko: '값이 같음' },
  nameAndValues: { en: 'a like name and the same values', ko: '이름이 비슷하고 값이 같음' },
} as const satisfies Record<string, Text>;

export const NOT_AN_ITEM = {
  label: { en: 'None of them', ko: '해당 없음' },
  why: { en: 'it is nothing that the sources have', ko: '원본에 없는 내용임' },
} as const satisfies Record<string, Text>;

export const whichItem = (quote: string): Text => ({
  en: `Which item of the sources does "${quote}" mean?`,
  ko: `원본의 어느 항목을 가리키는 말인가요: "${quote}"`,
});
