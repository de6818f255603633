import { existsSync, rmSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../base/refusal.js';
import { INBOX } from '../check/case-folders.js';
import { readBytes } from '../check/disk.js';
import { decodeText } from '../formats/encoding.js';
import { readJson } from '../formats/json.js';
import { denoise } from '../values/decimals.js';
import { fold } from '../values/fold.js';
import { parseNumber } from '../values/numbers.js';
import { filesOf, scansIn, writing, type Case } from './case.js';
import { REFUSALS } from './wording.js';

/** What an assistant has read from a case's scans. */

export const RECEIPTS_SCHEMA = 'receipts.schema.json';

export interface Item {
  readonly description: string;
  readonly quantity?: number;
  readonly unitPrice?: number;
  readonly amount: number;
}

export interface Receipt {
  readonly id?: string;
  readonly amount: number | string;
  readonly vendor?: string;
  readonly items?: readonly Item[];
  readonly scan?: string;
}

interface Stored {
  readonly version: 1;
  readonly receipts: readonly Receipt[];
}

export interface Changes {
  /** Of an entry whose id is known, only the keys that are given change, and a null takes one away. */
  readonly receipts?: readonly Readonly<Record<string, unknown>>[];
  readonly remove?: readonly string[];
}

export type Changed = Readonly<Record<'added' | 'mended' | 'removed', string[]>>;

export async function loadReceipts({ root, receiptsFile }: Case): Promise<Stored> {
  if (!existsSync(receiptsFile)) return { version: 1, receipts: [] };
  const [name, bytes] = [root.name(receiptsFile), readBytes(receiptsFile)];
  if (!(await validated(name, bytes))) throw REFUSALS.otherJson(name);
  return JSON.parse((await decodeText(bytes)).replace(/^\uFEFF/u, '')) as Stored;
}

/** By the reader that a check uses, which throws with each fault. */
const validated = (name: string, bytes: Uint8Array): Promise<unknown> =>
  readJson(name, bytes, [{ source: '', schema: RECEIPTS_SCHEMA, headers: new Map() }]);

/** All the changes are made, or none. The caller lets one save finish before it starts the next. */
export async function saveReceipts(own: Case, { receipts = [], remove = [] }: Changes): Promise<Changed> {
  const stored = await loadReceipts(own);
  const changed: Changed = { added: [], mended: [], removed: [] };
  const entries = [...stored.receipts] as (Receipt | undefined)[];
  const places = new Map(stored.receipts.flatMap(({ id }, at) => (id === undefined ? [] : [[fold(id), at] as const])));
  for (const id of new Set(remove)) {
    const at = places.get(fold(id));
    if (at === undefined) throw REFUSALS.unknownId(id, own.name);
    entries[at] = undefined;
    changed.removed.push(id);
  }

  const scanOf = scanFinder(own);
  const earlier = receipts.map(({ id }) => entries[places.get(fold(String(id))) ?? -1]);
  const merged = receipts.map((given, at) =>
    Object.fromEntries(
      Object.entries({ ...earlier[at], ...given }).filter(([, value]) => value !== null && value !== ''),
    ),
  );
  if (merged.length > 0) {
    await validated('`receipts`', Buffer.from(JSON.stringify({ version: 1, receipts: merged }))).catch(
      (error: unknown) => Promise.reject(REFUSALS.badEntries(Refusal.of(error).reason)),
    );
  }
  const seen = new Set<string>();
  (merged as unknown as Receipt[]).forEach((entry, at) => {
    const { id, vendor, amount } = entry;
    if (id === undefined || entry.scan === undefined) throw REFUSALS.unnamed(at + 1);
    if (amountOf(entry) === undefined) throw REFUSALS.badAmount(id, String(amount));
    const [before, scan] = [earlier[at], scanOf(entry.scan)];
    if (!scan) throw REFUSALS.unknownScan(id, entry.scan, own.name);
    const isAnother = before?.scan && scanOf(before.scan)?.path !== scan.path && before.vendor !== vendor;
    if (isAnother || seen.has(fold(id))) throw REFUSALS.idTaken(id);
    seen.add(fold(id));
    const file = relative(own.folder, scan.path).normalize('NFC').split(sep).join('/');
    const place = before ? (places.get(fold(id)) ?? 0) : entries.length;
    entries[place] = { ...entry, scan: scan.page === undefined ? file : `${file}, page ${scan.page}` };
    changed[before ? 'mended' : 'added'].push(id);
  });

  const left = entries.filter((entry) => entry !== undefined);
  const text = `${JSON.stringify({ ...stored, receipts: left }, undefined, 2)}\n`;
  // The format has no empty list.
  writing(own.receiptsFile, own.root, (path) =>
    left.length > 0 ? writeFileAtomic.sync(path, text) : rmSync(path, { force: true }),
  );
  return changed;
}

/** Finds the scan that an entry names, from the root, the case or its inbox, with or without a page. */
export function scanFinder(own: Case): (written: string) => { path: string; page?: number } | undefined {
  const scans = new Map(scansIn(filesOf(own)).map((path) => [own.root.name(path), path]));
  return (written) => {
    const [, file = '', page] = /^(.*?)(?:[,#\s]+(?:page|p\.?)[\s=]*(\d+))?$/is.exec(written.trim()) ?? [];
    const bases = [own.folder, join(own.folder, INBOX), own.root.folder];
    const path = bases.map((base) => scans.get(own.root.name(join(base, file.replaceAll('\\', '/'))))).find(Boolean);
    return path === undefined ? undefined : { path, page: page === undefined ? undefined : Number(page) };
  };
}

export function amountOf({ amount }: Receipt): number | undefined {
  return typeof amount === 'number' ? amount : parseNumber(amount)?.value;
}

export const sumOf = (amounts: readonly number[]): number => Number(amounts.reduce((a, b) => a + b, 0).toFixed(6));

export function isProduct({ quantity, unitPrice, amount }: Item): boolean {
  return quantity === undefined || unitPrice === undefined || Math.abs(denoise(quantity * unitPrice) - amount) <= 0.005;
}

export const labelOf = ({ id, scan, amount }: Receipt): string => id ?? basename(scan ?? String(amount));
