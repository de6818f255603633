import type { Text } from '../base/text.js';

/** Why something in a report's table was not compared, where the pack gives no reason of its own. */
export const REASONS = {
  unknownColumn: {
    en: 'This header is not known. To compare the column, add the header to its field in the pack.',
    ko: '알 수 없는 머리글입니다. 이 열을 대조하려면 규칙 팩의 해당 필드에 머리글을 추가하세요.',
  },
  rowNumbers: { en: 'Row numbers.', ko: '행 번호입니다.' },
  groups: { en: 'It only groups the rows.', ko: '행을 묶는 구분입니다.' },
  freeText: { en: 'Free text, read as sentences.', ko: '자유 서술이므로 문장으로 읽습니다.' },
  reportOnly: { en: 'Only the report has this value.', ko: '보고서에만 있는 값입니다.' },
  repeatedField: { en: 'Another column gives the same field.', ko: '같은 항목을 나타내는 열이 따로 있습니다.' },
  otherValues: {
    en: 'Its cells do not hold the kind of value that its header suggests.',
    ko: '머리글이 뜻하는 종류의 값이 들어 있지 않습니다.',
  },
  noIds: {
    en: 'The sources do not have these ids, so rows are matched by name.',
    ko: '원본에 이 ID가 없어 이름으로 행을 찾습니다.',
  },
  otherIds: {
    en: 'It holds no id that the sources have, so rows are matched by their values.',
    ko: '원본에 있는 번호가 없어 값으로 행을 찾습니다.',
  },
  otherTime: {
    en: 'It is about plans or another period.',
    ko: '계획이나 다른 기간에 대한 내용입니다.',
  },
  otherEdition: {
    en: 'This section is the report of another week.',
    ko: '다른 주차의 보고 내용입니다.',
  },
  maybePlans: {
    en: 'Its heading may mean plans, and its figures are not those of the sources.',
    ko: '제목이 계획을 뜻할 수 있고, 수치가 원본과 다릅니다.',
  },
  gap: {
    en: 'It is the difference from a column that is not compared, such as a plan.',
    ko: '계획처럼 대조하지 않는 열과의 차이입니다.',
  },
  halfOfPair: {
    en: 'Of the two values in each cell, one has no source.',
    ko: '한 칸에 든 두 값 가운데 하나는 원본이 없습니다.',
  },
  rateInRemark: { en: 'The percentage in brackets is not compared.', ko: '괄호 안의 백분율은 대조하지 않습니다.' },
  unreadable: { en: 'This cell could not be read as a value.', ko: '이 칸을 값으로 읽을 수 없습니다.' },
  unknownLabel: { en: 'This label is not known.', ko: '알 수 없는 표기입니다.' },
  unnamedRow: { en: 'This row does not say which item it is about.', ko: '어느 항목의 행인지 알 수 없습니다.' },
  noItem: {
    en: 'The team has said that this is no item of the sources.',
    ko: '원본의 항목이 아니라고 팀에서 확인했습니다.',
  },
  severalValues: {
    en: 'There are several values here, and none is plainly the one to compare.',
    ko: '값이 여러 개여서 어느 것을 대조할지 알 수 없습니다.',
  },
  breakdown: { en: 'It sums up only a part of the items.', ko: '일부 항목만 집계한 값입니다.' },
  unknownTotal: { en: 'The pack does not calculate this total.', ko: '규칙 팩이 계산하지 않는 집계입니다.' },
  hiddenSheet: {
    en: 'This sheet is hidden. Unhide it to have it checked.',
    ko: '숨겨진 시트입니다. 검증하려면 숨기기를 취소하세요.',
  },
  unknownTable: { en: 'This table was not recognised.', ko: '인식하지 못한 표입니다.' },
  unknownRow: { en: 'This row was not recognised.', ko: '인식하지 못한 행입니다.' },
} as const satisfies Record<string, Text>;
