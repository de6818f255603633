import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packagePath } from '../src/base/home.js';
import { generators } from './generators.js';
import { readBack } from './read-back.js';

/** `npm run fixtures`: writes each pack's sample files and its manifest. */

for (const [pack, generate] of Object.entries(generators)) {
  const fixtures = await generate();
  const problems = await readBack(fixtures);
  if (problems.length > 0) {
    console.error(`${pack}: nothing was written, because the files and the manifest disagree.\n${problems.join('\n')}`);
    process.exitCode = 1;
    continue;
  }
  for (const [path, bytes] of fixtures.files) {
    mkdirSync(dirname(packagePath(path)), { recursive: true });
    writeFileSync(packagePath(path), bytes);
  }
  writeFileSync(packagePath('evals', pack, 'manifest.json'), `${JSON.stringify(fixtures.manifest, null, 2)}\n`);
  console.log(`${pack}: wrote ${fixtures.files.size} files and the manifest`);
}
