import { accessSync, constants, existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { packageVersion } from '../base/home.js';
import { refusedBy } from '../base/refusal.js';
import { inLanguage, type Text } from '../base/text.js';
import { asMeant, onDisk, readBytes, realPath } from '../check/disk.js';
import { openRoot, type Root } from '../check/root.js';
import { Session } from '../check/session.js';
import { decodeText } from '../formats/encoding.js';
import { findTemplate, TEMPLATE_VARIABLE } from '../records/template.js';
import { entryIn, HOSTS, objectionsTo, PRINT_ONE, storeBuildFile, type Entry, type Host } from './hosts.js';
import { Client, StdioClientTransport } from './sdk.js';

export interface Examination {
  readonly subject: string;
  readonly status: 'ok' | 'warning' | 'failed';
  /** Sentences, or names that need no language. */
  readonly detail: readonly (Text | string)[];
}

type Outcome = Omit<Examination, 'subject'>;

const LEAST_NODE = 20;
const START_MILLISECONDS = 30_000;

const ok = (...detail: Outcome['detail']): Outcome => ({ status: 'ok', detail });
const warning = (...detail: Outcome['detail']): Outcome => ({ status: 'warning', detail });
const failed = (...detail: Outcome['detail']): Outcome => ({ status: 'failed', detail });

export function detailOf({ detail }: Examination, language: string): string {
  return detail.map((part) => (typeof part === 'string' ? part : inLanguage(part, language))).join(' ');
}

/** The entry in a host's file, and whether that host would take the file. */
export function examineConfig(file: string, named?: Host): { entry: Entry; config: Examination } {
  const path = resolve(onDisk(file));
  const bytes = readBytes(path);
  const text = decodeText(bytes);
  const { entry } = entryIn(file, text);
  const objections = objectionsTo(path, bytes, text, named);
  const detail = objections.flatMap(({ hosts, text: why }) => [`${hosts.join(', ')}:`, why]);
  const storeFile = HOSTS['claude-desktop'].owns.test(path) ? storeBuildFile() : undefined;
  if (storeFile !== undefined && realPath(storeFile) !== realPath(path)) {
    detail.push({
      en: `Claude Desktop's Store (MSIX) build is installed, and keeps its own file: ${storeFile}`,
      ko: `Claude Desktop의 스토어(MSIX) 버전이 설치되어 있으며, 이 버전은 별도의 파일을 씁니다: ${storeFile}`,
    });
  }
  const doubtful = objections.some(({ certain }) => certain) ? failed : warning;
  return { entry, config: { subject: 'config', ...(detail.length > 0 ? doubtful(...detail) : ok(file)) } };
}

/** Looks at all that an entry needs, then starts it as a desktop app would. It writes nothing. */
export async function examineEntry(entry: Entry, language: string): Promise<readonly Examination[]> {
  const found: Examination[] = [];
  const examine = async (subject: string, work: () => Promise<Outcome> | Outcome): Promise<void> => {
    try {
      found.push({ subject, ...(await work()) });
    } catch (error) {
      const { code, reason, next_action: nextAction } = refusedBy(error, language);
      // A root may well hold several packs; each call then names one.
      found.push({ subject, ...(code === 'several-packs' ? warning(reason) : failed(reason, nextAction)) });
    }
  };
  await examine('node', examineNode);
  await examine('command', () => examineCommand(entry));
  let opened: Root | undefined;
  await examine('root', () => examineRoot((opened = openRoot(rootOf(entry))), rootOf(entry)));
  const root = opened;
  if (root) {
    await examine('pack', () => {
      const { name, folder, rules } = new Session(root).pack({});
      return ok({
        en: `${name} (${folder ?? 'built in'}), ${rules.length} rules`,
        ko: `${name} (${folder ?? '내장'}), 규칙 ${rules.length}개`,
      });
    });
    await examine('template', async () => {
      const search = { root: root.folder, guard: root.guard, named: entry.env?.[TEMPLATE_VARIABLE] };
      const { from, warnings } = await findTemplate(search, language);
      return warnings.length > 0 ? warning(...warnings) : ok(from);
    });
  }
  return [...found, ...(await examineServer(entry))];
}

function rootOf({ args, env }: Entry): string | undefined {
  const after = args.includes('--root') ? args[args.indexOf('--root') + 1] : undefined;
  const given = after ?? args.find((arg) => arg.startsWith('--root='))?.slice('--root='.length) ?? env?.DATA_ROOT;
  return given ? asMeant(given) : undefined;
}

function examineNode(): Outcome {
  const { node } = process.versions;
  if (parseInt(node) >= LEAST_NODE) return ok(node);
  return failed({
    en: `This is Node ${node}. Install ${LEAST_NODE} or later.`,
    ko: `Node ${node}입니다. ${LEAST_NODE} 이상을 설치하세요.`,
  });
}

function notAbsolute(path: string): Outcome {
  const why = {
    en: `"${path}" is not an absolute path, and a desktop app has neither your PATH nor your folder.`,
    ko: `"${path}" 경로는 절대 경로가 아닙니다. 데스크톱 앱에는 터미널의 PATH도 현재 폴더도 없습니다.`,
  };
  return failed(why, PRINT_ONE);
}

function examineCommand({ command, args }: Entry): Outcome {
  const paths = [command, ...args.filter((arg) => /\.[cm]?js$/.test(arg)).slice(0, 1)];
  const relative = paths.find((path) => !isAbsolute(path));
  if (relative !== undefined) return notAbsolute(relative);
  const missing = paths.find((path) => !existsSync(path));
  if (missing === undefined) return ok(command, ...args);
  return failed({ en: `${missing} does not exist.`, ko: `${missing} 경로가 없습니다.` }, PRINT_ONE);
}

function examineRoot({ folder, sample }: Root, given = ''): Outcome {
  if (sample) {
    return warning({
      en: 'None is given, so the bundled sample data is served, read-only. Add --root FOLDER.',
      ko: '지정되지 않아 내장 예제 자료를 읽기 전용으로 제공합니다. --root 폴더를 추가하세요.',
    });
  }
  if (!isAbsolute(given)) return notAbsolute(given);
  try {
    accessSync(folder, constants.W_OK);
    return ok(folder);
  } catch {
    return warning({
      en: `${folder} cannot be written in, so checks work and records cannot be saved.`,
      ko: `${folder} 폴더에 쓸 수 없어, 검증은 되지만 기록은 저장할 수 없습니다.`,
    });
  }
}

async function examineServer({ command, args, env }: Entry): Promise<readonly Examination[]> {
  const transport = new StdioClientTransport({ command, args: [...args], env: { PATH: '', ...env }, stderr: 'pipe' });
  let complaints = '';
  transport.stderr?.on('data', (chunk: Buffer) => (complaints += chunk.toString()));
  const client = new Client({ name: 'weekly-verify doctor', version: packageVersion() });
  const found: Examination[] = [];
  try {
    await client.connect(transport, { timeout: START_MILLISECONDS });
    const { length } = (await client.listTools()).tools;
    const started = {
      en: `starts without your PATH, and offers ${length} tools`,
      ko: `PATH 없이 시작되며 도구 ${length}개를 제공합니다`,
    };
    found.push({ subject: 'server', ...ok(started) });
    const { structuredContent } = await client.callTool({ name: 'list_materials', arguments: {} });
    found.push({ subject: 'list_materials', ...examineListing(structuredContent as Listing) });
  } catch (error) {
    const detail = `${(error as Error).message}. ${complaints.trim().slice(0, 600)}`.trim();
    found.push({ subject: found.length > 0 ? 'list_materials' : 'server', ...failed(detail) });
  } finally {
    await client.close();
  }
  return found;
}

interface Listing {
  readonly reason?: string;
  readonly paging?: { readonly totals: { readonly reports: number; readonly sources: number } };
  readonly sources?: readonly { readonly problem?: string }[];
}

function examineListing({ reason, paging, sources: listed = [] }: Listing): Outcome {
  if (!paging) return failed(reason ?? { en: 'The reply is not a listing.', ko: '응답이 목록이 아닙니다.' });
  const { reports, sources } = paging.totals;
  const counts = { en: `reports: ${reports}, sources: ${sources}`, ko: `보고서 ${reports}개, 원본 ${sources}개` };
  const problem = listed.find((source) => source.problem !== undefined)?.problem;
  if (problem !== undefined) return warning(counts, '-', problem);
  if (reports > 0 && sources > 0) return ok(counts);
  return warning(counts, '-', { en: 'Is this the right folder?', ko: '이 폴더가 맞습니까?' });
}
