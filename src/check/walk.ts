import { readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { isDocumentName, isSpreadsheetName } from '../formats/format.js';
import { isJsonName } from '../formats/json.js';
import { isPackFolder } from '../pack/load/folder.js';
import type { PassedKind } from '../reading/evidence.js';
import { isRequisition } from './case-folders.js';
import { realPath, unreadable } from './disk.js';
import { isEvals, type Root } from './root.js';

/** The one walk through folders. It goes by names alone, and opens no file. */

export type Kind = PassedKind | 'spreadsheet' | 'json' | 'record' | 'requisition' | 'pack' | 'folder';

export interface Entry {
  readonly path: string;
  readonly kind: Kind;
  /** Why it cannot be opened. Whoever needs it throws this, so that it cannot turn into "not submitted". */
  readonly fault?: Refusal;
}

export interface WalkOptions {
  readonly root?: Root;
  /** Real paths to leave out. The walk adds each that it gives, so that no link gives a file twice. */
  readonly seen?: Set<string>;
  readonly shallow?: boolean;
}

/** Lock files, hidden files, and what systems and tools leave in any folder. */
export const LITTER = /^(~\$|\.|(node_modules|thumbs\.db|desktop\.ini)$)/i;

const KINDS: readonly (readonly [Kind, (name: string) => boolean])[] = [
  ['record', (name) => /\.record\.(json|md)$/i.test(name)],
  ['spreadsheet', isSpreadsheetName],
  ['json', isJsonName],
  // Markdown can be a report, but these never are.
  ['note', (name) => /^(readme|verification-template)\b.*\.md$/i.test(name)],
  ['document', isDocumentName],
  ['archive', (name) => /\.(zip|7z|rar|alz|egg|tar|t?gz)$/i.test(name)],
  ['picture', (name) => /\.(png|jpe?g|gif|bmp|tiff?|webp|hei[cf])$/i.test(name)],
];

export function kindOf(path: string): Kind {
  if (isRequisition(path)) return 'requisition';
  return KINDS.find(([, fits]) => fits(basename(path)))?.[0] ?? 'note';
}

/** All that lies under a folder, in a fixed order. A pack is one entry, and is not entered. */
export function* walk(folder: string, { root, seen = new Set(), shallow }: WalkOptions = {}): Generator<Entry> {
  let children: readonly Dirent[];
  try {
    children = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    return yield { path: folder, kind: 'folder', fault: unreadable(folder, error) };
  }
  const realFolder = realPath(folder);
  seen.add(realFolder);
  for (const child of children) {
    if (LITTER.test(child.name) || (root && isEvals(child.name))) continue;
    const path = join(folder, child.name);
    const real = child.isSymbolicLink() ? realPath(path) : join(realFolder, child.name);
    const entry = seen.has(real) ? undefined : entryAt(path, child, root);
    if (!entry) continue;
    // A link with another kind of name must not use up the spreadsheet that it leads to.
    if (entry.kind === 'folder' || entry.kind === kindOf(real)) seen.add(real);
    yield entry;
    if (entry.kind === 'folder' && !entry.fault && !shallow) yield* walk(path, { root, seen });
  }
}

/** Nothing for a device or a pipe. */
function entryAt(path: string, child: Dirent, root: Root | undefined): Entry | undefined {
  let kind = kindOf(path);
  try {
    const target = child.isSymbolicLink() ? statSync(path) : child;
    if (target.isDirectory()) kind = isPackFolder(path) ? 'pack' : 'folder';
    else if (!target.isFile()) return undefined;
    if (child.isSymbolicLink()) root?.guard(path);
    return { path, kind };
  } catch (error) {
    return { path, kind, fault: error instanceof Refusal ? error : unreadable(path, error) };
  }
}
