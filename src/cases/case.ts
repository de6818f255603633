import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../base/refusal.js';
import { ARTIFACTS, INBOX, RECEIPTS } from '../check/case-folders.js';
import type { Root } from '../check/root.js';
import { kindOf } from '../check/walk.js';
import { Workspace, type Listing } from '../check/workspace.js';
import { languageOfText } from '../formats/language.js';
import { REFUSALS } from './wording.js';

/** A case is a folder with an inbox, for whatever the person drops in, and artifacts, for what is written here. */

export const REQUISITION_VARIABLE = 'WEEKLY_VERIFY_REQUISITION_TEMPLATE';

export interface Case {
  readonly root: Root;
  readonly folder: string;
  /** Relative to the root. */
  readonly name: string;
  readonly receiptsFile: string;
}

/** What Windows allows in no name, and a dot that would hide the folder. */
const UNFIT_NAME = /[<>:"|?*\p{Cc}]|[. ](\/|$)|(^|\/)(\.|(con|prn|aux|nul|com\d|lpt\d)(\/|$))/iu;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/** Its inbox or its artifacts name it too. */
export function findCase(given: string, root: Root): Case {
  const path = root.locate(given);
  const folder = [INBOX, ARTIFACTS].includes(basename(path)) ? dirname(path) : path;
  if (!isFolder(join(folder, INBOX))) throw REFUSALS.noCase(root.name(folder));
  const receiptsFile = join(folder, ARTIFACTS, RECEIPTS);
  for (const part of [join(folder, INBOX), receiptsFile]) root.guard(part);
  return { root, folder, name: root.name(folder), receiptsFile };
}

/** Finds a case, or makes it. Files that lie in its folder already stay where they are, and count as the inbox's do. */
export function openCase(given: string, root: Root): Case & { readonly created: boolean } {
  try {
    return { ...findCase(given, root), created: false };
  } catch (error) {
    const isMissing = error instanceof Refusal && ['file-not-found', 'no-case'].includes(error.code);
    if (!isMissing) throw error;
    if (root.sample) throw REFUSALS.readOnly();
    const wanted = resolve(root.folder, given.normalize('NFC').replaceAll('\\', '/'));
    const path = error.code === 'no-case' ? root.locate(given) : wanted;
    const folder = [INBOX, ARTIFACTS].includes(basename(path)) ? dirname(path) : path;
    const isUnfit = existsSync(folder)
      ? !isFolder(folder) || folder === root.folder
      : UNFIT_NAME.test(root.name(folder));
    if (isUnfit) throw REFUSALS.unfitName(given);
    for (const part of [INBOX, ARTIFACTS])
      writing(join(folder, part), root, (made) => mkdirSync(made, { recursive: true }));
    return { ...findCase(root.name(folder), root), created: true };
  }
}

/** The one way to the disk for whatever a case writes. */
export function writing<T>(path: string, root: Root, write: (path: string) => T): T {
  if (root.sample) throw REFUSALS.readOnly();
  root.guard(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    return write(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw REFUSALS.notWritten(root.name(path), code ?? message);
  }
}

export const filesOf = ({ root, folder }: Case): Listing => new Workspace(root).list(folder);

export function casesIn({ of }: Listing): string[] {
  return of('folder').flatMap((path) => (basename(path) === INBOX ? [dirname(path)] : []));
}

export const isScan = (path: string): boolean => kindOf(path) === 'picture' || /\.pdf$/i.test(path);

export function scansIn({ of }: Listing): string[] {
  return [...of('document'), ...of('picture')].filter(isScan).sort();
}

/** Korean if any of these names or texts is. */
export function languageAmong(texts: readonly string[]): string {
  return texts.some((text) => languageOfText(text) === 'ko') ? 'ko' : 'en';
}
