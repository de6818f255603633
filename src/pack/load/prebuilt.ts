import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { packagePath } from '../../base/home.js';
import type { Pack } from '../program.js';
import type { PackFile } from '../yaml-file.js';

/** Set by the bundler. Run from source, the compiler may have changed since the last build, so nothing is reused. */
declare const BUNDLED: true | undefined;

/**
 * A built-in pack as the build compiled it, if its files still say the same. Loading one afresh takes longer than all
 * the rest of a small check.
 */
export function prebuiltPack(name: string, files: readonly PackFile[]): Pack | undefined {
  if (typeof BUNDLED === 'undefined') return undefined;
  try {
    const pack = deserialize(readFileSync(packagePath('dist', 'packs', `${name}.bin`))) as Pack;
    const same = pack.files.length === files.length && pack.files.every(({ text }, at) => text === files[at]?.text);
    return same ? { ...pack, files } : undefined;
  } catch {
    // It did not load at the build, or a later Node wrote it.
    return undefined;
  }
}
