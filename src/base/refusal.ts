import { settleParticles } from './particles.js';
import { inLanguage, type Text } from './text.js';

/** What every front gives when it could not check. */
export interface Refused {
  readonly ok: false;
  /** A stable name for the cause, such as `file-damaged`. */
  readonly code: string;
  readonly reason: string;
  readonly next_action: string;
}

/** Input that cannot be checked. The reason names the file and the cause; the next action is the way out. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly reason: Text,
    readonly nextAction: Text,
  ) {
    super(reason.en);
    this.name = 'Refusal';
  }
}

/** Turns anything thrown into a refusal, so that no failure reads as a pass or shows a stack trace. */
export function refusedBy(error: unknown, language = 'en'): Refused {
  const { code, reason, nextAction } = error instanceof Refusal ? error : unexpected(error);
  return {
    ok: false,
    code,
    reason: settleParticles(inLanguage(reason, language)),
    next_action: inLanguage(nextAction, language),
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
