import type { Text } from '../base/text.js';
import type { Grounds } from './matches.js';

export const REASONS = {
  noFormula: {
    en: 'No count, sum or ratio of the sources gives these numbers.',
    ko: '원본의 건수, 합계, 비율로 이 수치가 나오지 않습니다.',
  },
  noColumn: { en: 'No column of the sources has these texts.', ko: '이 내용이 들어 있는 원본 열이 없습니다.' },
  open: { en: 'No formula is plain, so it is a question.', ko: '계산식이 분명하지 않아 질문으로 남깁니다.' },
  copy: { en: 'It repeats the rows of another sheet.', ko: '다른 시트의 행을 되풀이합니다.' },
  noTable: { en: 'No table was found in it.', ko: '표를 찾지 못한 시트입니다.' },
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
    en: 'A draft by `weekly-verify init`. Read each formula, and change what is not as you count it.\nThe rules are those of the built-in pack that it extends.',
    ko: '`weekly-verify init`이 만든 초안입니다. 식을 하나씩 읽어 보고 실제 집계 방식과 다르면 고치세요.\n규칙은 extends에 적힌 내장 팩의 것을 씁니다.',
  },
  settings: {
    en: 'The fields that are a share of their column’s total, and those that are unsure, which give only warnings.',
    ko: '열 합계에 대한 비중을 나타내는 필드와, 확실하지 않아 경고만 내는 필드입니다.',
  },
  sources: {
    en: 'The sheets. A table in any file is a source if it has the columns under `needs`. Add other spellings of a header to its list.',
    ko: '원본입니다. 어느 파일에 있든 `needs`의 열을 갖춘 표를 읽습니다. 머리글의 다른 표기는 목록에 추가하세요.',
  },
  unused: {
    en: 'Nothing uses it yet.',
    ko: '아직 쓰이지 않습니다.',
  },
  facts: {
    en: 'What the report shows. `is` is the formula, and `also` gives other results that are accepted.',
    ko: '보고서에 실리는 값입니다. `is`는 계산식이고, `also`는 함께 인정하는 다른 계산식입니다.',
  },
  items: { en: 'A table with a row for each “{0}”.', ko: '‘{0}’마다 한 행이 있는 표입니다.' },
  totals: { en: 'The total row of that table.', ko: '위 표의 합계 행입니다.' },
  readings: {
    en: 'What each single number of the report is. {X} stands for it, and {N} for any other number.\nA number in a sentence, or one marked `unsure`, gives only a warning.\nAn assistant can replace one marked `drafted`. Delete the mark to make it yours.',
    ko: '보고서의 수치 하나하나가 무엇인지 적은 것입니다. {X}는 그 수치, {N}은 다른 숫자입니다.\n문장 속의 수치와 `unsure`로 표시한 수치는 경고만 냅니다.\n`drafted`로 표시한 것은 AI 도우미가 바꿀 수 있습니다. 직접 확인했다면 표시를 지우세요.',
  },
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
} as const satisfies Readonly<Record<string, Text>>;
