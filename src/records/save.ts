import { join } from 'node:path';
import { harmless } from '../output/terminal.js';
import { countsLine, wordingFor } from '../output/wording.js';
import { Refusal } from '../base/refusal.js';
import type { Result, Verdict } from '../base/result.js';
import { documentOf } from './document.js';
import { demandSound, recordOf, type Approval, type Circumstances } from './record.js';
import { RECORDS_FOLDER } from '../check/root.js';
import { storeRecord, type RecordPaths } from './store.js';
import { findTemplate, type Template, type TemplateSearch } from './template.js';
import type { Verification } from './token.js';
import { recordWordingFor } from './wording.js';

export interface Question {
  readonly message: string;
  /** What the person ticks to say yes. */
  readonly label: string;
}

/** `unasked`: there is no person to ask here. */
export type Answer = 'yes' | 'no' | 'unasked';

/** What a front brings to a save. */
export interface Saving extends TemplateSearch, Pick<Circumstances, 'through'> {
  readonly verify: () => Promise<Verification>;
  readonly ask: (question: Question) => Promise<Answer>;
}

export interface Saved {
  readonly record: RecordPaths;
  readonly verdict: Verdict;
  readonly confirmedByPerson: boolean;
  readonly template: Template['from'];
  readonly warnings: readonly string[];
}

/** Verifies again, asks the person if there is one, and writes the record. */
export async function save(approval: Approval, saving: Saving): Promise<Saved> {
  const { root, through, verify, ask, guard } = saving;
  let verification = await verify();
  demandSound(verification, approval);
  const answer = await ask(questionOf(verification.result, approval));
  if (answer === 'no') throw notConfirmed();
  // A person may take minutes to answer, and the files may have changed meanwhile.
  if (answer === 'yes') verification = await verify();

  const confirmedByPerson = answer === 'yes';
  const record = recordOf(verification, approval, { root, through, confirmedByPerson, now: new Date() });
  const template = await findTemplate(saving, record.result.language);
  guard?.(join(root, RECORDS_FOLDER));
  const paths = await storeRecord(root, record, documentOf(record, template.text));
  const { from, warnings } = template;
  return { record: paths, verdict: record.verdict, confirmedByPerson, template: from, warnings };
}

function questionOf(result: Result, { verdict, note }: Approval): Question {
  const words = wordingFor(result.language);
  const own = recordWordingFor(result.language);
  const lines = [
    own.question(words.verdict[verdict], `“${result.reportFile}”`),
    own.checkGave(words.verdict[result.verdict], countsLine(result, words)),
    ...(note ? [`${own.note}: “${note}”`] : []),
  ];
  return { message: lines.map(harmless).join('\n'), label: own.confirm };
}

function notConfirmed(): Refusal {
  return new Refusal(
    'not-confirmed',
    {
      en: 'The verdict was not confirmed. Nothing was saved.',
      ko: '판정을 확인받지 못했습니다. 아무것도 저장하지 않았습니다.',
    },
    { do: 'confirm' },
  );
}
