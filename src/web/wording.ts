import type { RemedyWording } from '../base/remedies.js';
import { COMMANDS } from '../base/remedies.js';
import { pageWordingFor } from '../output/html/wording.js';

/** The words that only the live page needs. */

const EN = {
  allReports: 'All reports',
  noReports: 'There is no report in this folder yet. Save one here, with its spreadsheets, and it will appear.',
  sample: 'This is the fictional sample, and it is read-only. Open your own folder to answer and to save.',
  checking: 'Checking…',
  stopped: 'weekly-verify has stopped, so this page no longer follows your files. Start it again.',
  copy: 'Copy with comments',
  note: 'Note for the team',
  options: 'Date and rules',
  day: 'As-of date',
  previous: "Last week's report",
  pack: 'Rules',
  automatic: 'Automatic',
  apply: 'Check again',
  record: 'Save the record',
  yourVerdict: 'Your verdict',
  remark: 'Remark (optional)',
  save: 'Save',
  cancel: 'Cancel',
  undo: 'Undo',
  another: 'Another task…',
  formula: 'Or a formula of your own',
  correct: 'Which task is this?',
  theWords: 'The words that name the task',
  wordsHint: 'Shorten them to the part that will stand in later reports too.',
  theItem: 'Task',
  itsRight: 'It is right',
  remove: 'Remove',
  waive: 'Accept this for a time…',
  reason: 'Reason',
  lastDay: 'Until',
  waiveIt: 'Accept',
  unwaive: 'End the waiver',
  answered: (quote: string, label: string) => `Saved: “${quote}” → ${label}.`,
  confirmed: (quote: string) => `Confirmed: “${quote}”.`,
  removed: (quote: string) => `Removed: “${quote}”.`,
  waivedIt: 'The finding is accepted for now.',
  undone: 'Undone.',
  recorded: (file: string) => `The record is saved as ${file}.`,
  running: (address: string) => `weekly-verify is at ${address}\nKeep this window open while you work. Ctrl+C ends it.`,
  shortcut: (file: string) => `Wrote ${file}. Double-click it to open this folder.`,
};

const KO: typeof EN = {
  allReports: '보고서 목록',
  noReports: '이 폴더에는 아직 보고서가 없습니다. 보고서와 스프레드시트를 여기에 저장하면 나타납니다.',
  sample: '가상의 예제 자료이며 읽기 전용입니다. 답하거나 저장하려면 자신의 폴더를 여세요.',
  checking: '검증 중…',
  stopped: 'weekly-verify가 종료되어 파일의 변경을 반영하지 못합니다. 다시 시작하세요.',
  copy: '메모 사본 받기',
  note: '팀에 보낼 글 받기',
  options: '기준일·규칙',
  day: '기준일',
  previous: '지난주 보고서',
  pack: '규칙',
  automatic: '자동',
  apply: '다시 검증',
  record: '기록 저장',
  yourVerdict: '나의 판정',
  remark: '비고(선택)',
  save: '저장',
  cancel: '취소',
  undo: '되돌리기',
  another: '다른 과제…',
  formula: '또는 직접 쓴 식',
  correct: '어느 과제입니까?',
  theWords: '과제를 가리키는 말',
  wordsHint: '다음 보고서에도 나올 부분만 남기세요.',
  theItem: '과제',
  itsRight: '맞습니다',
  remove: '지우기',
  waive: '기한을 정해 면제…',
  reason: '사유',
  lastDay: '종료일',
  waiveIt: '면제',
  unwaive: '면제 끝내기',
  answered: (quote, label) => `저장했습니다: ‘${quote}’ → ${label}.`,
  confirmed: (quote) => `확인했습니다: ‘${quote}’.`,
  removed: (quote) => `지웠습니다: ‘${quote}’.`,
  waivedIt: '지적을 면제했습니다.',
  undone: '되돌렸습니다.',
  recorded: (file) => `기록을 저장했습니다: ${file}`,
  running: (address) =>
    `weekly-verify 주소: ${address}\n작업하는 동안 이 창을 열어 두세요. 끝내려면 Ctrl+C를 누르세요.`,
  shortcut: (file) => `${file} 파일을 만들었습니다. 두 번 클릭하면 이 폴더가 열립니다.`,
};

export type LiveWording = ReturnType<typeof pageWordingFor> & typeof EN;

export function liveWordingFor(language: string): LiveWording {
  return { ...pageWordingFor(language), ...(language === 'ko' ? KO : EN) };
}

const CHOOSE_RULES = { en: `Choose the rules under “${EN.options}”.`, ko: `‘${KO.options}’에서 규칙을 고르세요.` };
const LOOK_AGAIN = {
  en: 'Look at the findings as they are now, and try again.',
  ko: '지금의 지적 사항을 확인한 뒤 다시 시도하세요.',
};

/** What only an analyst can do is still said as a command. */
export const BUTTONS: RemedyWording = {
  ...COMMANDS,
  'give-period': {
    en: `Give the report's day under “${EN.options}”.`,
    ko: `‘${KO.options}’에서 보고서의 기준일을 지정하세요.`,
  },
  'give-sources': {
    en: 'Put the spreadsheets that the report was compiled from into this folder, beside the report.',
    ko: '보고서의 근거가 된 스프레드시트를 이 폴더의 보고서 옆에 넣으세요.',
  },
  'give-served-path': {
    en: `Choose a report under “${EN.allReports}”.`,
    ko: `‘${KO.allReports}’에서 보고서를 고르세요.`,
  },
  'choose-pack': CHOOSE_RULES,
  'use-pack': CHOOSE_RULES,
  'other-pack': {
    en: `For another kind of report, such as an expense claim, choose its rules under “${EN.options}”.`,
    ko: `경비 청구처럼 다른 종류의 보고서라면 ‘${KO.options}’에서 그에 맞는 규칙을 고르세요.`,
  },
  'give-finding': LOOK_AGAIN,
  'approve-again': LOOK_AGAIN,
  'other-verdict': {
    en: 'Choose another verdict, or correct the report first.',
    ko: '다른 판정을 고르거나 보고서를 먼저 고치세요.',
  },
};
