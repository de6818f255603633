import type { IdleReading, Question, UsedReading } from '../base/result.js';
import { NONE } from '../pack/readings.js';
import { harmless, type Paint } from './terminal.js';
import { describeReportPlace, describeSourcePlace, wordingFor } from './wording.js';

/** Questions and stored readings, in words. */

const EN = {
  questions: (count: number) => (count === 1 ? 'One question' : `${count} questions`),
  likeliest: (label: string) => `Likeliest: ${label}.`,
  howToAnswer: 'Answer once, and it is kept: run the same command with `answer` in place of `check`.',
  howToSet: 'Answer with --set ID=VALUE, or take each first choice with --accept.',
  howToType:
    "Type a choice's number, or any task's id or name. Enter skips a question, and Ctrl+C stops; each answer is saved at once.",
  left: (count: number) => `(${count} left)`,
  noneOpen: 'No question is open.',
  confirmed: 'Confirmed',
  nothingToConfirm: 'The pack holds no reading by an assistant.',
  savedIn: (folder: string, isNew: boolean) =>
    isNew
      ? `Saved in a new pack, ${folder}. A check of these sources finds it, unless --rules names another.`
      : `Saved in ${folder}.`,
  unconfirmed: "An assistant's readings, to be confirmed with `answer --confirm` or deleted",
  idle: 'Readings that matched nothing',
  unknownItem: 'the sources have no such item',
  overruled: "a person's reading of the same words overrules it",
};

const KO: typeof EN = {
  questions: (count) => `질문 ${count}개`,
  likeliest: (label) => `유력한 답: ${label}.`,
  howToAnswer: '한 번 답하면 계속 적용됩니다. 같은 명령에서 `check`를 `answer`로 바꿔 실행하세요.',
  howToSet: '--set ID=값으로 답하거나, --accept로 첫 번째 선택지를 모두 받아들일 수 있습니다.',
  howToType:
    '선택지 번호나 과제의 ID 또는 이름을 입력하세요. Enter는 건너뛰기, Ctrl+C는 끝내기이며 답은 바로 저장됩니다.',
  left: (count) => `(${count}개 남음)`,
  noneOpen: '남은 질문이 없습니다.',
  confirmed: '확인함',
  nothingToConfirm: '팩에 AI 도우미의 해석이 없습니다.',
  savedIn: (folder, isNew) =>
    isNew
      ? `새 팩 ${folder}에 저장했습니다. --rules를 지정하지 않으면 이 원본을 검증할 때 자동으로 쓰입니다.`
      : `${folder}에 저장했습니다.`,
  unconfirmed: 'AI 도우미의 해석(`answer --confirm`으로 확인하거나 지우세요)',
  idle: '쓰이지 않은 해석',
  unknownItem: '원본에 없는 항목',
  overruled: '같은 표현에 대한 사람의 해석이 우선함',
};

export function questionWordsFor(language: string): typeof EN {
  return language === 'ko' ? KO : EN;
}

/** A question with its choices, each under its number or under the value that `--set` takes. */
export function questionLines(question: Question, language: string, paint: Paint, by: 'number' | 'is'): string[] {
  const { id, text, report, source, choices } = question;
  const place = source
    ? describeSourcePlace(source)
    : report && describeReportPlace({ ...report, quote: undefined }, wordingFor(language));
  return [
    `${paint('bold', harmless(text))} ${paint('dim', `[${id}]`)}`,
    ...(place ? [paint('dim', `  ${harmless(place)}`)] : []),
    ...choices.map(({ is, label, why }, at) => {
      const lead = by === 'number' ? `${at + 1})` : `${harmless(is)}:`;
      return `  ${lead} ${harmless(label)} ${paint('dim', `(${harmless(why)})`)}`;
    }),
  ];
}

/** On one line, with the likeliest answer. */
export function describeQuestion({ text, choices: [first] }: Question, language: string): string {
  return first && first.is !== NONE ? `${text} ${questionWordsFor(language).likeliest(first.label)}` : text;
}

export function describeReading({ says, is, at }: UsedReading): string {
  return `“${says}” = ${is} (${at})`;
}

/** Those that name an unknown item come first, since they may be slips. */
export function describeIdleReadings(idle: readonly IdleReading[], language: string): string[] {
  const unknown = idle.filter(({ status }) => status === 'unknown-item');
  return [
    ...unknown.map((reading) => `${describeReading(reading)}: ${questionWordsFor(language).unknownItem}`),
    ...idle
      .filter(({ status }) => status === 'overruled')
      .map((reading) => `${describeReading(reading)}: ${questionWordsFor(language).overruled}`),
    ...idle.filter(({ status }) => status === 'unmatched').map(describeReading),
  ];
}
