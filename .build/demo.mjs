// Installs and builds if need be, then checks the sample C05. Its three errors are the point, so they exit 0.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const node = (...args) => spawnSync(process.execPath, args, { stdio: 'inherit' }).status;

if (!existsSync('node_modules')) {
  console.error('Installing…');
  // Through a shell, because npm is a .cmd file on Windows.
  const { status } = spawnSync('npm ci --loglevel=error', { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) process.exit(2);
}
if (!existsSync('dist/cli.cjs') && node('.build/build.mjs') !== 0) process.exit(2);

const language = process.argv[2] === 'ko' ? 'ko' : 'en';
const args = ['check', `data/weekly/${language}/reports/C05.docx`, '--sources', `data/weekly/${language}/sources`];
console.log(`weekly-verify ${args.join(' ')}\n`);
process.exit(node('dist/cli.cjs', ...args) === 1 ? 0 : 2);
