import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import { REQUISITION } from '../check/case-folders.js';
import type { Check, Request, Session } from '../check/session.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { languageAmong, writing, type Case } from './case.js';
import { fill } from './fill.js';
import { AMOUNT, cellsOf } from './form.js';
import { linesOf } from './lines.js';
import { sumOf } from './receipts.js';
import { statusOf } from './status.js';
import { findTemplate, type Template } from './template.js';
import { REFUSALS, WARNINGS } from './wording.js';

export interface Requisition {
  /** Relative to the root. */
  readonly requisition: string;
  readonly template: Template['from'];
  readonly lines: number;
  /** There is none of amounts in several currencies. */
  readonly total?: number;
  readonly warnings: readonly Text[];
  readonly check: Check;
}

/** Fills a blank form from a case's receipts, saves it under a new name, and checks it as any other. */
export async function writeRequisition(
  own: Case,
  session: Session,
  { named, ...request }: Pick<Request, 'rules' | 'lang' | 'onStage'> & { readonly named?: string },
): Promise<Requisition> {
  const { read, receipts, warnings } = await statusOf(own, session, request.rules);
  if (read instanceof Refusal) {
    const isEmpty = receipts.length === 0 && ['no-sources', 'source-missing'].includes(read.code);
    throw isEmpty ? REFUSALS.noReceipts(own.name) : read;
  }
  if (read.rows.length === 0) throw REFUSALS.noReceipts(own.name);
  const vendors = read.rows.map(({ values }) => String(values.vendor ?? ''));
  const language = request.lang ?? languageAmong([basename(own.folder), ...vendors]);
  const { form, from, warnings: ofTemplate } = await findTemplate(own.root, read, language, named);

  const headers = cellsOf(form.sheet, form.first - 1).map(({ master }) => (master.value === null ? '' : master.text));
  const lines = linesOf(read, receipts, form, languageAmong(headers));
  const currencies = [...new Set(read.rows.flatMap(({ values }) => values.currency ?? []))];
  const total = currencies.length > 1 ? undefined : sumOf(lines.map((line) => Number(line[AMOUNT] ?? 0)));
  const ofFilling = fill(form, lines, total, lexiconFor(read.pack));
  const bytes = new Uint8Array(await form.sheet.workbook.xlsx.writeBuffer());

  const requisition = own.root.name(saveNew(own, bytes));
  const mixed = total === undefined ? [WARNINGS.severalCurrencies(currencies.join(', '))] : [];
  return {
    requisition,
    template: from,
    lines: lines.length,
    total,
    warnings: [...ofTemplate, ...ofFilling, ...mixed, ...warnings],
    check: await session.check({ ...request, report: requisition }),
  };
}

function saveNew({ root, receiptsFile }: Case, bytes: Uint8Array): string {
  for (let number = 1; ; number++) {
    const path = join(dirname(receiptsFile), `${REQUISITION}${number > 1 ? `-${number}` : ''}.xlsx`);
    if (existsSync(path)) continue;
    writing(path, root, () => writeFileSync(path, bytes, { flag: 'wx' }));
    return path;
  }
}
