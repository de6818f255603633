import { settleParticles } from './particles.js';
import { questionsIn, type OpenQuestion } from './questions.js';
import type { Question } from './result.js';
import { COMMANDS, wordsFor, type Remedy, type RemedyWording } from './remedies.js';
import { inLanguage, type Text } from './text.js';

/** What every front gives when it could not check. */
export interface Refused {
  readonly ok: false;
  /** A stable name for the cause, such as `file-damaged`. */
  readonly code: string;
  readonly reason: string;
  readonly next_action: string;
  /** What a person could answer, so that the check can go on. */
  readonly questions?: readonly Question[];
}

/** One step of the way out: words that hold on every front, or a remedy, which each front words itself. */
export type Advice = Text | Remedy;

/** Input that cannot be checked. The reason names the file and the cause; the advice is the way out. */
export class Refusal extends Error {
  readonly ok = false;
  readonly advice: readonly Advice[];
  questions?: readonly OpenQuestion[];
  #language?: string;

  constructor(
    readonly code: string,
    readonly reason: Text,
    ...advice: readonly Advice[]
  ) {
    super(reason.en);
    this.name = 'Refusal';
    this.advice = advice;
  }

  /**
   * Anything thrown, as a refusal, so that no failure reads as a pass or shows a stack trace. The first language that
   * it is given stays: the nearer the catch is to the cause, the more it knows of the report.
   */
  static of(error: unknown, language?: string): Refusal {
    const refusal = error instanceof Refusal ? error : unexpected(error);
    refusal.#language ??= language;
    return refusal;
  }

  /** The language in which it is told. */
  get language(): string {
    return this.#language !== undefined && this.reason[this.#language] !== undefined ? this.#language : 'en';
  }
}

/** Puts anything thrown into words: by default, with the command line's remedies. */
export function refusedBy(error: unknown, likelyLanguage?: string, wording: RemedyWording = COMMANDS): Refused {
  const { code, reason, advice, questions, language } = Refusal.of(error, likelyLanguage);
  const steps = advice.map((step) => inLanguage('en' in step ? step : wordsFor(step, wording), language));
  return {
    ok: false,
    code,
    reason: settleParticles(inLanguage(reason, language)),
    next_action: steps.join(' '),
    ...(questions && { questions: questionsIn(language, questions) }),
  };
}

function unexpected(error: unknown): Refusal {
  const cause = error instanceof Error ? error.message : String(error);
  return new Refusal(
    'internal-error',
    { en: `weekly-verify failed unexpectedly: ${cause}`, ko: `weekly-verify가 예기치 않게 중단되었습니다: ${cause}` },
    {
      en: 'Nothing was checked. Report this message to the maintainers, with the files if you can share them.',
      ko: '아무것도 검증되지 않았습니다. 이 메시지를 (가능하면 파일과 함께) 관리자에게 알려 주세요.',
    },
  );
}
