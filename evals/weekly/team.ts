/** A fictional library's digital services team, as of Friday 2026-08-28. */

export type Language = 'ko' | 'en';
export const LANGUAGES: readonly Language[] = ['ko', 'en'];
export const WEEK = 35;
export const AS_OF = '2026-08-28';

export interface Task {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly start: string;
  readonly due: string;
  /** In percent, this week first and then backwards. `null`: it has no row in that week. */
  readonly progress: readonly (number | null)[];
  /** Shown in the weeks in which it is at 100%. */
  readonly doneOn?: string;
  readonly work: string;
  readonly issue?: string;
  readonly remark?: string;
}

type Pair = readonly [ko: string, en: string];

const OWNERS = {
  a: ['강다온', 'Ada Brook'],
  b: ['문서율', 'Ben Okoro'],
  c: ['배이든', 'Cleo Marsh'],
  d: ['오하람', 'Dev Rao'],
  e: ['유채온', 'Elin Voss'],
  f: ['차로운', 'Finn Hale'],
  g: ['표시우', 'Gus Moreno'],
} as const;

type Row = readonly [keyof typeof OWNERS, Pair, start: string, due: string, Task['progress'], doneOn?: string];

// prettier-ignore
const ROWS: readonly Row[] = [
  ['a', ['통합 검색 화면 개편', 'Catalogue search redesign'], '07-06', '09-25', [70, 60, 45, 35, 20]],
  ['b', ['회원증 모바일 발급', 'Mobile library card'], '06-22', '08-28', [100, 90, 80, 65, 50], '08-26'],
  ['c', ['무인 반납기 교체', 'Book drop replacement'], '06-15', '08-21', [85, 75, 70, 55, 45]],
  ['d', ['전자책 뷰어 업그레이드', 'E-book reader upgrade'], '06-29', '08-19', [65, 55, 50, 40, 30]],
  ['e', ['향토 사진 디지털화', 'Local photo digitisation'], '07-13', '10-16', [62.5, 50, 37.5, 25, 12.5]],
  ['f', ['열람실 좌석 예약', 'Reading room seat booking'], '07-06', '09-11', [45, 45, 45, 30, 15]],
  ['a', ['상호대차 신청 간소화', 'Interlibrary loan form'], '06-22', '08-14', [80, 70, 60, 50, 40]],
  ['b', ['누리집 접근성 개선', 'Website accessibility fixes'], '07-13', '08-28', [90, 75, 55, 35, 20]],
  ['c', ['분관 무선망 증설', 'Branch Wi-Fi expansion'], '07-20', '10-02', [66.7, 33.3, 20, 10, 5]],
  ['d', ['서지 데이터 이관', 'Bibliographic data migration'], '06-08', '09-04', [85, 100, 90, 75, 60], '08-19'],
  ['e', ['구술 기록 자막 제작', 'Oral history subtitles'], '06-29', '09-15', [75, 60, 50, 35, 25]],
  ['f', ['문화 강좌 온라인 접수', 'Online course registration'], '06-15', '08-31', [100, 85, 70, 60, 45], '08-27'],
  ['a', ['추천 도서 소식지', 'Reading tips newsletter'], '07-27', '09-30', [40, 30, 20, 10, 5]],
  ['b', ['개인정보 보관 기간 정비', 'Data retention review'], '06-08', '08-21', [100, 100, 95, 80, 70], '08-20'],
  ['c', ['장서 전자태그 부착', 'Collection RFID tagging'], '06-01', '08-07', [95, 90, 85, 80, 75]],
  ['d', ['백업 서버 이중화', 'Backup server mirroring'], '07-13', '09-18', [30, 30, 30, 20, 10]],
  ['e', ['어린이 독서 앱', 'Junior reading app'], '06-22', '08-27', [100, 95, 80, 65, 55], '08-25'],
  ['f', ['이용 통계 대시보드', 'Visitor statistics dashboard'], '07-06', '09-22', [70, 55, 40, 30, 20]],
  ['a', ['대출 만기 문자 안내', 'Loan reminder texts'], '07-13', '08-26', [55, 45, 35, 25, 10]],
  ['b', ['안내 키오스크 다국어 지원', 'Multilingual help kiosk'], '07-06', '08-24', [60, 50, 40, 25, 15]],
  ['c', ['이동 도서관 노선 지도', 'Bookmobile route map'], '08-24', '10-30', [10]],
  ['g', ['희망 도서 신청 연동', 'Purchase request integration'], '07-06', '09-18', [null, 60, 50, 35, 25]],
  ['g', ['고문서 열람 시스템', 'Rare manuscripts viewer'], '07-20', '10-23', [null, 35, 25, 15, 5]],
  ['g', ['직원 업무 매뉴얼 위키', 'Staff handbook wiki'], '07-13', '09-30', [null, 50, 40, 30, 15]],
];

/** Three of the six late tasks have no issue written down: those are the ones that a lead overlooks. */
const ISSUES: Readonly<Record<string, Pair>> = {
  'L-04': ['출판사 저작권 보호 모듈 수령 대기', 'Publisher has yet to send the rights module'],
  'L-06': ['좌석 배치도 확정 필요', 'Floor plan needs a decision'],
  'L-10': ['중복 레코드가 발견되어 재작업', 'Duplicate records found; rework needed'],
  'L-15': ['태그 추가 구매 승인 대기', 'Order for more tags awaits approval'],
  'L-16': ['전산실 전원 공사 일정 미정', 'No date for the server room wiring'],
  'L-20': ['번역 감수자 섭외 중', 'Looking for a translation reviewer'],
};

const REMARKS: Readonly<Record<string, Pair>> = {
  'L-01': ['이용자 의견 반영', 'Reader survey input'],
  'L-05': ['시 기록관 협업', 'With the city archive'],
  'L-09': ['분관 세 곳 대상', 'Three branches'],
  'L-12': ['가을 학기부터 적용', 'For the autumn term'],
  'L-15': ['휴관일에 작업', 'Mondays only'],
  'L-21': ['신규', 'New'],
};

const WORK: readonly Pair[] = [
  ['화면 시안 검토', 'Reviewed the mock-ups'],
  ['사서 대상 시연', 'Demo for the librarians'],
  ['업체 실무 회의', 'Met the vendor'],
  ['시험 환경 점검', 'Checked the test set-up'],
  ['자료 목록 정리', 'Sorted the item list'],
];

export function teamIn(language: Language): Task[] {
  const side = language === 'ko' ? 0 : 1;
  return ROWS.map(([owner, name, start, due, progress, doneOn], index) => {
    const id = `L-${String(index + 1).padStart(2, '0')}`;
    return {
      id,
      name: name[side],
      owner: OWNERS[owner][side],
      start: `2026-${start}`,
      due: `2026-${due}`,
      progress,
      doneOn: doneOn && `2026-${doneOn}`,
      work: WORK[index % WORK.length]?.[side] ?? '',
      issue: ISSUES[id]?.[side],
      remark: REMARKS[id]?.[side],
    };
  });
}

export function progressOf(task: Task, weeksAgo = 0): number | undefined {
  return task.progress[weeksAgo] ?? undefined;
}
