import { relative } from 'node:path';
import { packagePath } from '../base/home.js';
import type { Pack } from '../pack/program.js';
import type { SpecPath } from '../pack/spec.js';
import { filesWith, locate, type PackFile } from '../pack/yaml-file.js';

/** Where things are written in a pack's files. */

function isBuiltIn(pack: Pack, { path, inheritedFrom }: PackFile): boolean {
  return inheritedFrom !== undefined || (pack.folder === undefined && path.startsWith(packagePath('rules')));
}

/** A built-in file is named from the package's root, so that the name is the same on every machine. */
export function fileName(pack: Pack, file: PackFile): string {
  return (isBuiltIn(pack, file) ? relative(packagePath(), file.path) : file.path).replaceAll('\\', '/');
}

/** `file:line` of the text that is in force. */
export function writtenAt(pack: Pack, path: SpecPath, files = pack.files): string {
  const { file: found, line } = locate(files, path, { key: true });
  const file = files.find((one) => one.path === found);
  return `${file ? fileName(pack, file) : found}:${line}`;
}

export interface Provenance {
  /** The pack that first gives it. */
  readonly from: string;
  readonly at: string;
  /** Where a pack that extends that one changes it. */
  readonly changedAt?: string;
}

/** `defining` is the key that marks the entry's definition, where several files add words to it. */
export function provenanceOf(pack: Pack, path: SpecPath, defining?: string): Provenance {
  const files = filesWith(pack.files, path);
  const first = filesWith(files, defining === undefined ? path : [...path, defining])[0] ?? files[0];
  if (!first) return { from: pack.name, at: writtenAt(pack, path) };
  const changes = first.inheritedFrom === undefined ? [] : files.filter((file) => file.inheritedFrom === undefined);
  return {
    from: first.inheritedFrom ?? pack.name,
    at: writtenAt(pack, path, [first]),
    ...(changes.length > 0 && { changedAt: writtenAt(pack, path, changes) }),
  };
}
