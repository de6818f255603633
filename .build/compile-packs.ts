// Writes each built-in pack, compiled, to dist/packs/ (see src/pack/load/prebuilt.ts).
import { mkdirSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { packagePath } from '../src/base/home.js';
import { builtInPacks } from '../src/pack/load/folder.js';
import { loadPack } from '../src/pack/load/load.js';
import { Refusal } from '../src/base/refusal.js';

mkdirSync(packagePath('dist', 'packs'), { recursive: true });
for (const name of builtInPacks()) {
  try {
    const pack = loadPack(name);
    const files = pack.files.map(({ text }) => ({ text }));
    writeFileSync(packagePath('dist', 'packs', `${name}.bin`), serialize({ ...pack, files }));
  } catch (error) {
    // An analyst with a half-edited pack still needs `rules check` built.
    if (!(error instanceof Refusal)) throw error;
    console.warn(error.message);
  }
}
