import { resolve } from 'node:path';
import { inLanguage } from '../base/text.js';
import { packagePath } from '../base/home.js';
import { onDisk } from '../check/disk.js';
import { detailOf, examineConfig, examineEntry } from '../mcp/doctor.js';
import { HOSTS, storeBuildFile, type Entry, type Host } from '../mcp/hosts.js';
import { openRoot } from '../check/root.js';
import { lineUp } from '../output/columns.js';
import { jsonLine } from '../output/terminal.js';
import { TEMPLATE_VARIABLE } from '../records/template.js';
import { EXIT, type OutputFlags } from './options.js';

export type HostName = Host;

export interface DoctorFlags extends OutputFlags {
  readonly config?: string;
  readonly host?: Host;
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

const SAMPLE_ONLY = {
  en: 'With no --root, this entry serves the bundled sample data, read-only.',
  ko: '--root가 없으므로 이 항목은 내장 예제 자료를 읽기 전용으로 제공합니다.',
};

/** Only the entry goes to standard output, so that it can be piped. */
export function runConfig(host: Host, { root, lang = 'en' }: DoctorFlags): number {
  const { sample } = openRoot(root || undefined);
  process.stdout.write(HOSTS[host].write(entryFor(root)));
  const file = (host === 'claude-desktop' ? storeBuildFile() : undefined) ?? HOSTS[host].file;
  const addIt = {
    en: `Add it to ${file}, then try it with: weekly-verify doctor --config FILE`,
    ko: `이 항목을 ${file}에 추가한 뒤 다음 명령으로 확인하세요: weekly-verify doctor --config 파일`,
  };
  for (const note of sample ? [SAMPLE_ONLY, addIt] : [addIt]) process.stderr.write(`${inLanguage(note, lang)}\n`);
  return EXIT.clean;
}

export async function runDoctor({ config, host, root, format, lang = 'en' }: DoctorFlags): Promise<number> {
  const file = config === undefined ? undefined : examineConfig(config, host);
  const examined = [...(file ? [file.config] : []), ...(await examineEntry(file?.entry ?? entryFor(root), lang))];
  const checks = examined.map((one) => ({ ...one, detail: detailOf(one, lang) }));
  const healthy = checks.every(({ status }) => status !== 'failed');
  const lines = lineUp(checks.map(({ status, subject, detail }) => [status, subject, detail]));
  process.stdout.write(`${format === 'json' ? jsonLine({ ok: true, healthy, checks }) : lines.join('\n')}\n`);
  return healthy ? EXIT.clean : EXIT.errors;
}
