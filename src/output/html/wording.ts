import { wordingFor, type Wording } from '../wording.js';

/** The words that only the page needs. */

const EN = {
  findings: 'Findings',
  none: 'No errors or warnings.',
  matching: (all: number): string => `{n} of ${all} findings match these filters.`,
  further: 'More:',
  calculated: 'Calculated',
  questions: 'Questions',
  unconfirmed: "An assistant's readings, not yet confirmed",
  answers: 'Your answers',
  notRead: 'not read',
  noItem: 'no task',
  theReport: 'The report',
  reports: 'Reports',
  skip: 'Skip to the report',
  layerFilter: 'Kind',
  ownerFilter: 'Owner',
  all: 'All',
  inReport: 'In the report',
  showInReport: 'Show in the report',
  rule: 'Rule',
  followsFrom: 'Follows from',
  following: 'Following from other findings (not counted)',
  missing: 'Missing',
  unplaced: 'Missing, with no section for it in the report',
  marks: {
    checked: 'checked',
    unchecked: 'not checked',
    error: 'wrong',
    warning: 'warning',
    follows: 'follows from another',
    waived: 'waived',
    info: 'remark',
  },
  folded: (count: number): string => `${count} rows without findings`,
  sourceList: 'Source files',
};

const KO: typeof EN = {
  findings: '지적 사항',
  none: '오류와 경고가 없습니다.',
  matching: (all) => `지적 ${all}건 중 {n}건이 조건에 맞습니다.`,
  further: '더 보기:',
  calculated: '계산한 값',
  questions: '질문',
  unconfirmed: '아직 확인하지 않은 AI 도우미의 해석',
  answers: '내가 답한 것',
  notRead: '읽지 못함',
  noItem: '과제 아님',
  theReport: '보고서',
  reports: '보고서 목록',
  skip: '보고서로 건너뛰기',
  layerFilter: '종류',
  ownerFilter: '담당자',
  all: '전체',
  inReport: '보고서의 값',
  showInReport: '보고서에서 보기',
  rule: '규칙',
  followsFrom: '원인',
  following: '다른 지적에서 파생된 것 (집계 제외)',
  missing: '누락',
  unplaced: '누락되었으며 보고서에 해당 항목이 없음',
  marks: {
    checked: '검증함',
    unchecked: '검증 안 함',
    error: '오류',
    warning: '경고',
    follows: '파생',
    waived: '면제',
    info: '참고',
  },
  folded: (count) => `지적 없는 ${count}개 행`,
  sourceList: '원본 파일',
};

export type PageWording = Wording & typeof EN;

export function pageWordingFor(language: string): PageWording {
  return { ...wordingFor(language), ...(language === 'ko' ? KO : EN) };
}
