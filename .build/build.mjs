// Bundles the command line and the library into dist/. With --types, also writes the library's declarations.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';
import { root, script, shared } from './options.mjs';

const dist = join(root, 'dist');
// The declarations outlive a build without --types.
for (const name of existsSync(dist) ? readdirSync(dist) : []) {
  if (name !== 'types') rmSync(join(dist, name), { recursive: true });
}

const esm = {
  ...shared,
  format: 'esm',
  packages: 'external',
  // The compiled validators call require() for ajv's few run-time functions.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};
// In pieces, or every reader's library would be imported with the first line.
// The eval shares the pieces, none of which imports it.
await build({ ...esm, entryPoints: { index: 'src/index.ts', eval: 'evals/run.ts' }, outdir: 'dist', splitting: true });

// The pages' scripts and style sheets, which are put into each page.
await build({
  absWorkingDir: root,
  entryPoints: ['output/html/browser/page', 'web/browser/live'].flatMap((name) => [
    `src/${name}.ts`,
    `src/${name}.css`,
  ]),
  entryNames: '[name]',
  outdir: 'dist/browser',
  bundle: true,
  minify: true,
});

const compiler = join(dist, 'compile-packs.js');
await build({ ...esm, entryPoints: ['.build/compile-packs.ts'], outfile: compiler });
execFileSync(process.execPath, [compiler], { stdio: 'inherit' });
rmSync(compiler);

const { metafile } = await build({ ...script, entryPoints: ['src/cli/main.ts'], outfile: 'dist/main.cjs' });
await build({ ...script, entryPoints: ['src/check/report-worker.ts'], outfile: 'dist/report-worker.cjs' });
await build({ ...script, plugins: [], entryPoints: ['@rhwp/core'], outfile: 'dist/rhwp.cjs' });
// With templates turned into strings, esbuild has escaped all but regular expressions, where an escape means the same.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const bundle = join(dist, 'main.cjs');
writeFileSync(bundle, readFileSync(bundle, 'utf8').replace(/[\x80-\uffff]/g, escaped));
writeFileSync(join(dist, 'main.licences.txt'), licencesOf(metafile, root));
copyFileSync(join(root, '.build', 'launcher.cjs'), join(dist, 'cli.cjs'));
chmodSync(join(dist, 'cli.cjs'), 0o755);

const sample = ['C03', 'C05', 'C08'].map((name) => `data/weekly/ko/reports/${name}.docx`);
spawnSync(process.execPath, ['dist/cli.cjs', 'check', ...sample, '--sources', 'data/weekly/ko/sources'], {
  cwd: root,
  env: { ...process.env, WEEKLY_VERIFY_WRITE_CACHE: '1' },
});

if (process.argv.includes('--types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', '.build/tsconfig.types.json'], { cwd: root, stdio: 'inherit' });
}
