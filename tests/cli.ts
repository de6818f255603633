import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { vi } from 'vitest';
import { runCommand } from '../src/cli/program.js';

export const CLI = resolve('dist/cli.cjs');

/** Runs the built command line to its end. */
export function cli(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { ...options, env, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** The same in this process, which spares the start of another. Not for what depends on the environment or the bundle. */
export async function typed(args: string[], { cwd = '.' } = {}) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => ((printed[stream] += text), true)),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
