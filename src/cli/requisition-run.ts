import { join, resolve } from 'node:path';
import { inLanguage } from '../base/text.js';
import { findCase, REQUISITION_VARIABLE } from '../cases/case.js';
import { writeRequisition } from '../cases/requisition.js';
import { isInside, realPath } from '../check/disk.js';
import { openRoot } from '../check/root.js';
import { Session } from '../check/session.js';
import { harmless, jsonLine, paintFor } from '../output/terminal.js';
import { formatText } from '../output/text.js';
import { recordWordingFor } from '../records/wording.js';
import { EXIT, type OutputFlags } from './options.js';

export interface RequisitionFlags extends OutputFlags {
  readonly root?: string;
  readonly rules?: string;
}

export async function runRequisition(given: string, flags: RequisitionFlags): Promise<number> {
  const typed = realPath(resolve(given));
  const root = openRoot(
    flags.root || (isInside(realPath('.'), typed) && typed !== realPath('.') ? '.' : join(typed, '..')),
  );
  const own = findCase(isInside(root.folder, typed) ? typed : given, root);
  const request = { rules: flags.rules, lang: flags.lang, named: process.env[REQUISITION_VARIABLE] };
  const { check, ...written } = await writeRequisition(own, new Session(root), request);
  const { result } = check;
  const warnings = written.warnings.map((warning) => inLanguage(warning, result.language));
  if (flags.format === 'json') process.stdout.write(`${jsonLine({ ok: true, ...written, warnings, result })}\n`);
  else {
    const words = recordWordingFor(result.language);
    for (const warning of warnings) process.stderr.write(`${words.warning}: ${harmless(warning)}\n`);
    process.stdout.write(`${formatText(result, paintFor(process.stdout))}\n`);
    process.stdout.write(`${words.saved}: ${harmless(join(root.folder, written.requisition))}\n`);
  }
  return result.verdict === 'return' ? EXIT.errors : EXIT.clean;
}
