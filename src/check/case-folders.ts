import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** What a check needs to know of an expense case's folder. The names are part of its format. */

export const [INBOX, ARTIFACTS, RECEIPTS, REQUISITION] = ['inbox', 'artifacts', 'receipts.json', 'requisition'];
export const CASE_PACK = 'expense';

/** One that was written from the receipts is a report, and must never bear out itself or a later one. */
export function isRequisition(path: string): boolean {
  return basename(dirname(path)) === ARTIFACTS && /^requisition.*\.xlsx$/i.test(basename(path));
}

/** Any team may have a folder called inbox, so it takes something that was written here too. */
export function isWorkedCase(folder: string): boolean {
  const artifacts = join(folder, ARTIFACTS);
  if (!existsSync(join(folder, INBOX)) || !statSync(artifacts, { throwIfNoEntry: false })?.isDirectory()) return false;
  return readdirSync(artifacts).some((name) => name === RECEIPTS || isRequisition(join(artifacts, name)));
}
