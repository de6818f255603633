import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import { findPack } from '../check/find-pack.js';
import type { Session } from '../check/session.js';
import { createFacts } from '../engine/facts.js';
import type { Pack } from '../pack/program.js';
import type { ItemKind } from '../pack/vocabulary.js';
import { NO_CLAIMS, type SourceRow } from '../reading/evidence.js';
import { formatValue } from '../values/format.js';
import { filesOf, scansIn, type Case } from './case.js';
import { amountOf, isProduct, labelOf, loadReceipts, RECEIPTS_SCHEMA, scanFinder, sumOf } from './receipts.js';
import type { Receipt } from './receipts.js';
import { lacksAmount, textsOf } from './scan.js';
import { REFUSALS, WARNINGS } from './wording.js';

/** How far a case has come. */

export type Step = 'addScans' | 'readScans' | 'mend' | 'writeRequisition' | 'done';

export interface Status {
  readonly files: Readonly<Record<'scans' | 'spreadsheets' | 'requisitions' | 'others', readonly string[]>>;
  readonly receipts: readonly Receipt[];
  readonly scansWithoutReceipt: readonly string[];
  /** Not known without a statement. */
  readonly receiptsWithoutPayment?: readonly string[];
  readonly warnings: readonly Text[];
  readonly next: Step;
  /** The receipts as the check reads them, those of spreadsheets included; or why it cannot. */
  readonly read: Read | Refusal;
}

export interface Read {
  readonly pack: Pack;
  readonly kind: ItemKind;
  readonly rows: readonly SourceRow[];
}

/** The pack's state that says whether a receipt has a payment. */
const PAID = 'paid';

export async function statusOf(own: Case, session: Session, rules?: string): Promise<Status> {
  const { name } = own.root;
  const listing = filesOf(own);
  const { receipts } = await loadReceipts(own);
  const scans = scansIn(listing);
  const scanOf = scanFinder(own);
  const entered = new Set(receipts.map(({ scan }) => scanOf(scan ?? '')?.path));
  const scansWithoutReceipt = scans.filter((path) => !entered.has(path)).map(name);
  const doubts = await doubtsAbout(receipts, own);

  const { read, unpaid } = await readByPack(own, session, rules).catch((error: unknown) => ({
    read: Refusal.of(error),
    unpaid: undefined,
  }));
  const rows = read instanceof Refusal ? [] : read.rows;
  const lists = new Set(rows.map(({ block }) => join(own.folder, block.file)).map(name));
  lists.delete(name(own.receiptsFile));
  const isUnreadable = read instanceof Refusal && receipts.length > 0;

  const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [own.receiptsFile, ...listing.of('spreadsheet')].map(changed);
  const isWritten = listing.of('requisition').some((path) => inputs.every((time) => time <= changed(path)));
  const due: readonly (readonly [Step, boolean])[] = [
    ['mend', (doubts.length > 0 && !isWritten) || isUnreadable],
    ['readScans', scansWithoutReceipt.length > 0],
    ['addScans', rows.length === 0],
    ['writeRequisition', !isWritten],
  ];
  const others = (['document', 'json', 'archive', 'note'] as const).flatMap(listing.of);
  return {
    files: {
      scans: scans.map(name),
      spreadsheets: listing.of('spreadsheet').map(name),
      requisitions: listing.of('requisition').map(name),
      others: others.filter((path) => !scans.includes(path) && path !== own.receiptsFile).map(name),
    },
    receipts,
    scansWithoutReceipt,
    receiptsWithoutPayment: unpaid,
    warnings: [
      ...(isUnreadable ? [read.reason] : []),
      ...doubts,
      ...[...lists].map(WARNINGS.otherList),
      ...scansWithoutReceipt.map(WARNINGS.noEntry),
      ...listing.faulty.flatMap(({ fault }) => fault?.reason ?? []),
    ],
    next: due.find(([, isDue]) => isDue)?.[0] ?? 'done',
    read,
  };
}

/** What suggests that an entry was misread. */
async function doubtsAbout(receipts: readonly Receipt[], own: Case): Promise<Text[]> {
  const scanOf = scanFinder(own);
  const texts = new Map<string, readonly string[]>();
  const doubts: Text[] = [];
  const money = (value: number): string => formatValue('money', value);
  for (const receipt of receipts) {
    const { items = [], scan: written } = receipt;
    const [id, amount = 0, scan] = [labelOf(receipt), amountOf(receipt), scanOf(written ?? '')];
    if (written !== undefined && !scan) doubts.push(WARNINGS.scanGone(id, written));
    if (scan) {
      const pages = texts.get(scan.path) ?? (await textsOf(scan.path));
      texts.set(scan.path, pages);
      const text = pages[(scan.page ?? 0) - 1] ?? pages.join('\n');
      if (lacksAmount(text, amount)) doubts.push(WARNINGS.notInScan(id, money(amount), written ?? ''));
    }
    const sum = sumOf(items.map((item) => item.amount));
    if (items.length > 0 && sum !== amount) doubts.push(WARNINGS.itemsDiffer(id, money(sum), money(amount)));
    for (const item of items.filter((one) => !isProduct(one))) doubts.push(WARNINGS.noProduct(id, item.description));
  }
  return doubts;
}

async function readByPack(own: Case, session: Session, named?: string): Promise<{ read: Read; unpaid?: string[] }> {
  const rules = named ?? findPack(undefined, [own.folder], own.root, true);
  const pack = session.pack({ rules });
  const source = pack.sources.find(({ json }) => json === RECEIPTS_SCHEMA)?.name;
  const kind = pack.kinds.find(({ onePer }) => onePer.source === source);
  if (source === undefined || !kind) throw REFUSALS.otherPack(pack.name);
  const ground = await session.ground({ sources: [own.name], rules });
  const read = { pack, kind, rows: ground.sources.rows[source] ?? [] };

  const paid = pack.tables.get(kind.name)?.claimables.get(PAID);
  if (!paid) return { read };
  const facts = createFacts(pack, { ...ground, claims: NO_CLAIMS });
  await facts.ensure(paid.needs ? [paid.fact, paid.needs.some] : [paid.fact]);
  if (paid.needs && !facts.holdsAnywhere(paid.needs.some)) return { read };
  const unpaid = facts.rows(kind.name).filter((row) => facts.get(row, paid.fact) === false);
  return { read, unpaid: unpaid.map(({ key = '' }) => key) };
}
