import { resolve } from 'node:path';
import { decodeText } from '../formats/encoding.js';
import { packagePath } from '../base/home.js';
import { onDisk, readBytes } from '../check/disk.js';
import { examineEntry } from '../mcp/doctor.js';
import { entryIn, HOSTS, type Entry, type Host } from '../mcp/hosts.js';
import { openRoot } from '../check/root.js';
import { jsonLine, lineUp } from '../output/terminal.js';
import { TEMPLATE_VARIABLE } from '../records/template.js';
import { EXIT, type OutputFlags } from './options.js';

export type HostName = Host;

export interface DoctorFlags extends OutputFlags {
  readonly config?: string;
  readonly root?: string;
}

/** Every path is absolute: a desktop app has neither the shell's PATH nor its folder. */
function entryFor(root: string | undefined): Entry {
  const template = process.env[TEMPLATE_VARIABLE];
  return {
    command: process.execPath,
    args: [packagePath('dist', 'cli.cjs'), 'mcp', ...(root ? ['--root', resolve(onDisk(root))] : [])],
    ...(template && { env: { [TEMPLATE_VARIABLE]: resolve(root ?? '.', template) } }),
  };
}

/** Only the entry goes to standard output, so that it can be piped. */
export function runConfig(host: Host, root: string | undefined): number {
  const { sample } = openRoot(root || undefined);
  process.stdout.write(HOSTS[host].write(entryFor(root)));
  if (sample) process.stderr.write('With no --root, this entry serves the bundled sample data, read-only.\n');
  process.stderr.write(`Add it to ${HOSTS[host].file}, then try it with: weekly-verify doctor --config FILE\n`);
  return EXIT.clean;
}

export async function runDoctor({ config, root, format }: DoctorFlags): Promise<number> {
  const entry = config === undefined ? entryFor(root) : entryIn(config, await decodeText(readBytes(onDisk(config))));
  const checks = await examineEntry(entry);
  const healthy = checks.every(({ status }) => status !== 'failed');
  const lines = lineUp(checks.map(({ status, subject, detail }) => [status, subject, detail]));
  process.stdout.write(`${format === 'json' ? jsonLine({ ok: true, healthy, checks }) : lines.join('\n')}\n`);
  return healthy ? EXIT.clean : EXIT.errors;
}
