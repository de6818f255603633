import { basename, dirname, join, relative, sep } from 'node:path';
import { packageVersion } from '../base/home.js';
import { realPath } from '../check/disk.js';
import { Refusal } from '../base/refusal.js';
import type { Result, Verdict } from '../base/result.js';
import { hashPack, tokenOf, type HashedFile, type Verification } from './token.js';

/** schemas/record.schema.json describes it. */
export interface VerificationRecord {
  readonly format: 'weekly-verify-record';
  readonly version: 1;
  readonly savedAt: string;
  readonly savedWith: { readonly version: string; readonly through: 'mcp' | 'cli' | 'page' };
  readonly verdict: Verdict;
  readonly note?: string;
  readonly confirmedByPerson: boolean;
  readonly token: string;
  readonly inputs: {
    readonly report: HashedFile;
    readonly previous?: HashedFile;
    readonly sources: readonly HashedFile[];
    readonly pack: readonly HashedFile[];
  };
  readonly result: Result;
}

export interface Approval {
  readonly token: string;
  readonly verdict: Verdict;
  readonly note?: string;
}

export interface Circumstances {
  /** The real path of the folder under which records are kept. */
  readonly root: string;
  readonly through: 'mcp' | 'cli' | 'page';
  readonly confirmedByPerson: boolean;
  readonly now: Date;
}

/** A record notes findings, so errors do not block it. These two things do. */
export function demandSound(verification: Verification, { token, verdict }: Approval): void {
  // The new token is not given away here: whoever wants it has to fetch the new findings with it.
  if (token.trim() !== tokenOf(verification)) {
    throw new Refusal(
      'stale-token',
      {
        en: `The token does not match ${verification.result.reportFile} as it verifies now: the report, a source, the rules or the options differ from those that were approved. Nothing was saved.`,
        ko: `토큰이 ${verification.result.reportFile}의 현재 검증 결과와 맞지 않습니다. 보고서, 원본, 규칙 또는 옵션이 승인할 때와 다릅니다. 아무것도 저장하지 않았습니다.`,
      },
      { do: 'approve-again' },
    );
  }
  const errors = verification.result.findings.filter(({ severity }) => severity === 'error').length;
  if (verdict === 'pass' && errors > 0) {
    throw new Refusal(
      'pass-over-error',
      {
        en: `${verification.result.reportFile} cannot be recorded as "pass" while ${errors === 1 ? 'an error stands' : `${errors} errors stand`}. Nothing was saved.`,
        ko: `${verification.result.reportFile}에 오류 ${errors}건이 남아 있어 "pass"(통과)로 기록할 수 없습니다. 아무것도 저장하지 않았습니다.`,
      },
      { do: 'other-verdict' },
    );
  }
}

export function recordOf(
  verification: Verification,
  approval: Approval,
  { root, through, confirmedByPerson, now }: Circumstances,
): VerificationRecord {
  demandSound(verification, approval);
  const { inputs, result } = verification;
  const hashed = ({ path, sha256 }: HashedFile): HashedFile => {
    const place = join(realPath(dirname(path)), basename(path));
    return { path: relative(root, place).normalize('NFC').split(sep).join('/'), sha256 };
  };
  return {
    format: 'weekly-verify-record',
    version: 1,
    savedAt: now.toISOString().replace(/\.\d+Z$/, 'Z'),
    savedWith: { version: packageVersion(), through },
    verdict: approval.verdict,
    ...(approval.note?.trim() && { note: approval.note }),
    confirmedByPerson,
    token: tokenOf(verification),
    inputs: {
      report: hashed(inputs.report),
      ...(inputs.previous && { previous: hashed(inputs.previous) }),
      sources: inputs.sources.map(hashed),
      pack: hashPack(inputs.pack),
    },
    result,
  };
}
