import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.cjs');

/** Runs the built command line to its end. */
export function cli(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { ...options, env, encoding: 'utf8' });
  return { status, stdout, stderr };
}
