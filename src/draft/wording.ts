import type { Text } from '../base/text.js';
import type { Grounds } from './matches.js';

export const REASONS = {
  noSource: { en: 'No sheet has these rows and numbers.', ko: '이 표의 행과 수치에 맞는 시트가 없습니다.' },
  noFormula: {
    en: 'No count, sum or ratio of the sources gives these numbers.',
    ko: '원본의 건수, 합계, 비율로 이 수치가 나오지 않습니다.',
  },
  noColumn: { en: 'No column of the sources has these texts.', ko: '이 내용이 들어 있는 원본 열이 없습니다.' },
  aim: { en: 'It is a target, or is about another time.', ko: '목표치이거나 다른 시점의 수치입니다.' },
  rowNumbers: { en: 'It only numbers the rows.', ko: '행 번호일 뿐입니다.' },
  readOtherwise: {
    en: 'It seemed to match, but a trial check read it otherwise.',
    ko: '맞는 것으로 보였으나 시험 검증에서 다르게 읽혔습니다.',
  },
} as const satisfies Readonly<Record<string, Text>>;

export const GROUNDS: Readonly<Record<Grounds, Text>> = {
  both: { en: 'sure: name and values', ko: '확실: 이름과 값' },
  values: { en: 'likely: values only', ko: '유력: 값만 일치' },
  name: { en: 'look at it: name only', ko: '확인 필요: 이름만 일치' },
};

export const COMMENTS = {
  top: {
    en: 'A draft by `weekly-verify init`. Read each formula, and change what is not as you count it.\nThe rules that use these facts are in rules.yaml.',
    ko: '`weekly-verify init`이 만든 초안입니다. 식을 하나씩 읽어 보고 실제 집계 방식과 다르면 고치세요.\n이 내용을 쓰는 규칙은 rules.yaml에 있습니다.',
  },
  settings: {
    en: 'The fields that are a share of their column’s total, and those in sentences, which give only warnings.',
    ko: '열 합계에 대한 비중을 나타내는 필드와, 문장 속에 있어 경고만 내는 필드입니다.',
  },
  sources: {
    en: 'The sheets. A table in any file is a source if it has the columns under `needs`. Add other spellings of a header to its list.',
    ko: '원본입니다. 어느 파일에 있든 `needs`의 열을 갖춘 표를 읽습니다. 머리글의 다른 표기는 목록에 추가하세요.',
  },
  unused: {
    en: 'Nothing uses it. It is named so that its rows are not taken for another source’s.',
    ko: '쓰이지 않습니다. 다른 원본의 행으로 읽히지 않도록 적어 둡니다.',
  },
  facts: {
    en: 'What the report shows. `is` is the formula, and `also` gives other results that are accepted.',
    ko: '보고서에 실리는 값입니다. `is`는 계산식이고, `also`는 함께 인정하는 다른 계산식입니다.',
  },
  items: { en: 'A table with a row for each “{0}”.', ko: '‘{0}’마다 한 행이 있는 표입니다.' },
  totals: { en: 'The total row of that table.', ko: '위 표의 합계 행입니다.' },
  figures: {
    en: 'Numbers that stand beside a label, in a table or a line. In a sentence, {X} is the number and {N} any other.',
    ko: '표나 문장에서 항목 이름 옆에 적힌 수치입니다. 문장에서 {X}는 그 수치, {N}은 다른 숫자입니다.',
  },
  noFormula: { en: 'Unchecked until you give it an `is`.', ko: '`is`에 계산식을 적기 전에는 검증하지 않습니다.' },
  byValues: { en: 'Matched by its values alone.', ko: '값만으로 맞춘 항목입니다.' },
  byName: {
    en: 'Matched by its name: the report’s number was another.',
    ko: '이름으로 맞춘 항목입니다. 보고서의 수치는 달랐습니다.',
  },
  states: {
    en: 'The rows that each table must hold. A table under a heading such as “Top …” is exempt.',
    ko: '각 표에 빠짐없이 있어야 하는 행입니다. 제목에 ‘주요’, ‘상위’ 등이 있는 표는 예외입니다.',
  },
  unchecked: {
    en: 'Not compared. Every result lists these, with the reason.',
    ko: '비교하지 않는 항목입니다. 검증 결과에 이유와 함께 표시됩니다.',
  },
  words: { en: 'What this report calls a total row.', ko: '이 보고서에서 합계 행을 부르는 말입니다.' },
  left: { en: 'Also not matched:', ko: '그 밖에 맞추지 못한 것:' },
} as const satisfies Readonly<Record<string, Text>>;
