import type { Text } from '../base/text.js';
import { headingsOf } from '../lexicon/headers.js';
import type { WordList } from '../lexicon/lexicon.js';
import { NONE } from '../pack/readings.js';
import type { ItemKind, Words } from '../pack/vocabulary.js';
import type { Candidate, OpenQuestion } from '../reading/entry.js';

/** Questions about a header or a heading. The answer is one more word in the team's pack. */

type About = Pick<OpenQuestion, 'quote' | 'report' | 'weight'>;

const WHY = {
  lacking: {
    en: 'The table has no such column, and these cells hold its kind of value.',
    ko: '표에 이 열이 없고, 칸의 값이 같은 종류입니다.',
  },
  agreeing: { en: 'Some of its cells agree with the sources.', ko: '일부 칸이 원본과 일치합니다.' },
  notCompared: { en: 'It will be listed as not checked.', ko: '검증하지 않은 것으로 표시됩니다.' },
  compared: { en: 'Its figures will be compared with the sources.', ko: '수치를 원본과 대조합니다.' },
  inState: {
    en: 'By the sources, that holds for what stands under it.',
    ko: '원본에 따르면 그 아래 항목이 여기에 해당합니다.',
  },
} as const satisfies Record<string, Text>;

const NO_SOURCE: Text = { en: 'The team has said that it has no source.', ko: '원본이 없다고 팀에서 확인했습니다.' };

const languageOf = (text: string): string =>
  /\p{sc=Hangul}/u.test(text) ? 'ko' : /\p{sc=Han}/u.test(text) ? 'zh' : 'en';

function titleOf(words: Words, name: string): Text {
  const en = words.en?.heading[0] ?? headingsOf(words)[0] ?? name;
  return { en, ko: words.ko?.heading[0] ?? en };
}

function teaching(is: string, label: Text, why: Text, path: readonly string[], word: string): Candidate {
  return { is, label, why, writes: [{ path, value: word }] };
}

function leavingOut(what: 'column' | 'table', word: string, label: Text): Candidate {
  const value = { what, [languageOf(word)]: [word], reason: NO_SOURCE };
  return { is: NONE, label, why: WHY.notCompared, writes: [{ path: ['unchecked'], value }] };
}

/** `fields` are the likeliest first; `label` stands for the column of status labels. */
export function columnQuestion(kind: ItemKind, fields: readonly string[], agrees: boolean, about: About): OpenQuestion {
  const { quote } = about;
  const candidates = fields.map((name, at) => {
    const field = kind.fields.find((one) => one.name === name);
    const path = ['facts', kind.name, ...(field ? ['fields', name] : ['labelColumn']), languageOf(quote)];
    const why = agrees && at === 0 ? WHY.agreeing : WHY.lacking;
    return teaching(name, titleOf(field?.words ?? kind.labelColumn, name), why, path, quote);
  });
  return {
    kind: 'column',
    ...about,
    text: { en: `What does the column “${quote}” hold?`, ko: `‘${quote}’ 열은 무엇을 나타냅니까?` },
    candidates: [...candidates, leavingOut('column', quote, { en: 'Something else', ko: '그 밖의 값' })],
  };
}

export function plansQuestion(about: About): OpenQuestion {
  const { quote } = about;
  const now = { en: 'How things stand', ko: '현재 현황' };
  return {
    kind: 'heading',
    ...about,
    text: {
      en: `Does the table under “${quote}” show how things stand, or what is planned?`,
      ko: `‘${quote}’ 아래의 표는 현재 현황입니까, 계획입니까?`,
    },
    candidates: [
      teaching('current', now, WHY.compared, ['words', languageOf(quote), 'thisTime'], quote),
      leavingOut('table', quote, { en: 'What is planned', ko: '계획' }),
    ],
  };
}

export type Holds = 'results' | 'plans' | 'issues';

const LISTS = {
  results: {
    list: 'thisTime',
    label: { en: 'What was done, or how things stand', ko: '한 일 또는 현재 현황' },
    why: { en: 'Its lines will be compared with the sources.', ko: '각 줄을 원본과 대조합니다.' },
  },
  plans: {
    list: 'otherTime',
    label: { en: 'What is planned', ko: '계획' },
    why: { en: 'The next report will have to follow them up.', ko: '다음 보고서에 결과가 있는지 확인합니다.' },
  },
  issues: {
    list: 'issueHeadings',
    label: { en: 'Issues and requests', ko: '이슈와 요청 사항' },
    why: { en: 'The members’ issues will be looked for there.', ko: '담당자가 적은 이슈가 실렸는지 확인합니다.' },
  },
} as const satisfies Record<Holds, { list: WordList; label: Text; why: Text }>;

/** `choices` are the likeliest first. */
export function listQuestion(choices: readonly Holds[], about: About): OpenQuestion {
  const { quote } = about;
  return {
    kind: 'heading',
    ...about,
    text: { en: `What do the lines under “${quote}” tell of?`, ko: `‘${quote}’ 아래에는 무엇을 적습니까?` },
    candidates: choices.map((is) => {
      const { list, label, why } = LISTS[is];
      return teaching(is, label, why, ['words', languageOf(quote), list], quote);
    }),
  };
}

export function sectionQuestion(states: ItemKind['states'], about: About): OpenQuestion {
  const { quote } = about;
  const other = { en: 'Another subject', ko: '다른 주제' };
  return {
    kind: 'heading',
    ...about,
    text: { en: `What does the section “${quote}” list?`, ko: `‘${quote}’ 아래에는 어떤 항목을 적습니까?` },
    candidates: [
      ...states.map(({ name, words }) => {
        return teaching(name, titleOf(words, name), WHY.inState, ['states', name, languageOf(quote), 'heading'], quote);
      }),
      teaching(
        NONE,
        other,
        { en: 'It discloses nothing.', ko: '어떤 판정도 뜻하지 않습니다.' },
        ['words', languageOf(quote), 'topics'],
        quote,
      ),
    ],
  };
}
