import { createHash } from 'node:crypto';
import { relative, resolve, sep } from 'node:path';
import { isInside } from '../check/disk.js';
import type { Analysis } from '../check/analyse.js';
import { packagePath } from '../base/home.js';
import type { Pack } from '../pack/program.js';
import type { Finding } from '../base/result.js';
import type { StampedInputs } from '../check/session.js';

export type Verification = Pick<Analysis<StampedInputs>, 'inputs' | 'result'>;

export interface HashedFile {
  readonly path: string;
  readonly sha256: string;
}

/** 128 bits: short enough to be copied, by a model too. */
const TOKEN_LENGTH = 32;

const sha256Of = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The pack's files, named and hashed alike wherever the pack lies and whichever line ends git gave them. */
export function hashPack({ name, folder, files }: Pack): readonly HashedFile[] {
  return files.map(({ path, text, inheritedFrom }) => {
    const owner = inheritedFrom ?? name;
    const home = inheritedFrom === undefined && folder !== undefined ? folder : packagePath('rules', owner);
    // Readings that came with one call lie in no folder.
    const steps = isInside(home, resolve(path)) ? relative(home, path).normalize('NFC').split(sep) : [path];
    return {
      path: [owner, ...steps].join('/'),
      sha256: sha256Of(text.replaceAll('\r\n', '\n')),
    };
  });
}

/** Changes with the findings, the week, or any byte of the inputs or the pack; not with the language or the front. */
export function tokenOf({ inputs, result }: Verification): string {
  const covered = [
    inputs.report.sha256,
    inputs.sources.map(({ file, sha256 }) => [file, sha256]),
    hashPack(inputs.pack),
    result.period,
    result.asOf,
    [result.findings, result.suppressed, result.waived].map((findings) => findings.map(withoutWords).sort()),
    ...(inputs.previous ? [inputs.previous.sha256] : []),
  ];
  return sha256Of(JSON.stringify(covered)).slice(0, TOKEN_LENGTH);
}

/** The message and the two values are put into words by language, from files whose hashes are covered. */
function withoutWords({ id, rule, layer, severity, key, field, report, source }: Finding): string {
  return JSON.stringify([id, rule, layer, severity, key, field, report, source]);
}
