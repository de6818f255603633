import { accessSync, constants, existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { packageVersion } from '../base/home.js';
import { Session } from '../check/session.js';
import { findTemplate, TEMPLATE_VARIABLE } from '../records/template.js';
import { refusedBy } from '../base/refusal.js';
import type { Entry } from './hosts.js';
import { openRoot, type Root } from '../check/root.js';
import { Client, StdioClientTransport } from './sdk.js';

export interface Examination {
  readonly subject: string;
  readonly status: 'ok' | 'warning' | 'failed';
  readonly detail: string;
}

type Outcome = Omit<Examination, 'subject'>;

const LEAST_NODE = 20;
const START_MILLISECONDS = 30_000;
const PRINT_ONE = '`weekly-verify config HOST --root FOLDER` prints an entry with absolute paths.';

const ok = (detail: string): Outcome => ({ status: 'ok', detail });
const warning = (detail: string): Outcome => ({ status: 'warning', detail });
const failed = (detail: string): Outcome => ({ status: 'failed', detail });

/** Looks at all that an entry needs, then starts it as a desktop app would. It writes nothing. */
export async function examineEntry(entry: Entry): Promise<readonly Examination[]> {
  const found: Examination[] = [];
  const examine = async (subject: string, work: () => Promise<Outcome> | Outcome): Promise<void> => {
    try {
      found.push({ subject, ...(await work()) });
    } catch (error) {
      const { code, reason, next_action: nextAction } = refusedBy(error);
      // A root may well hold several packs; each call then names one.
      found.push({ subject, ...(code === 'several-packs' ? warning(reason) : failed(`${reason} ${nextAction}`)) });
    }
  };
  const { node } = process.versions;
  await examine('node', () =>
    parseInt(node) >= LEAST_NODE ? ok(node) : failed(`This is Node ${node}. Install ${LEAST_NODE} or later.`),
  );
  await examine('command', () => examineCommand(entry));
  let root: Root | undefined;
  await examine('root', () => examineRoot((root = openRoot(rootOf(entry))), rootOf(entry)));
  const served = root as Root | undefined;
  if (served) {
    await examine('pack', () => {
      const { name, folder, rules } = new Session(served).pack({});
      return ok(`${name} (${folder ?? 'built in'}), ${rules.length} rules`);
    });
    await examine('template', async () => {
      const search = { root: served.folder, guard: served.guard, named: entry.env?.[TEMPLATE_VARIABLE] };
      const { from, warnings } = await findTemplate(search, 'en');
      return warnings.length > 0 ? warning(warnings.join(' ')) : ok(from);
    });
  }
  return [...found, ...(await examineServer(entry))];
}

function rootOf({ args, env }: Entry): string | undefined {
  const given = args.includes('--root') ? args[args.indexOf('--root') + 1] : undefined;
  return (
    given ?? args.find((arg) => arg.startsWith('--root='))?.slice('--root='.length) ?? (env?.DATA_ROOT || undefined)
  );
}

function examineCommand({ command, args }: Entry): Outcome {
  if (!isAbsolute(command))
    return failed(`"${command}" is not an absolute path, and a desktop app does not have your PATH. ${PRINT_ONE}`);
  const script = args.find((arg) => /\.[cm]?js$/.test(arg));
  if (script !== undefined && !isAbsolute(script))
    return failed(`${script} is not an absolute path, and an app starts in a folder of its own. ${PRINT_ONE}`);
  const missing = [command, script].find((path) => path !== undefined && !existsSync(path));
  return missing === undefined ? ok([command, ...args].join(' ')) : failed(`${missing} does not exist. ${PRINT_ONE}`);
}

function examineRoot({ folder, sample }: Root, given = ''): Outcome {
  if (sample) return warning('None is given, so the bundled sample data is served, read-only. Add --root FOLDER.');
  if (!isAbsolute(given))
    return failed(`${given} is not an absolute path, and an app starts in a folder of its own. ${PRINT_ONE}`);
  try {
    accessSync(folder, constants.W_OK);
    return ok(folder);
  } catch {
    return warning(`${folder} cannot be written in, so checks work and records cannot be saved.`);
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
    const { tools } = await client.listTools();
    found.push({ subject: 'server', ...ok(`starts without your PATH, and offers ${tools.length} tools`) });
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
  if (!paging) return failed(reason ?? 'The reply is not a listing.');
  const { reports, sources } = paging.totals;
  const counts = `reports: ${reports}, sources: ${sources}`;
  const problem = listed.find((source) => source.problem !== undefined)?.problem;
  if (problem !== undefined) return warning(`${counts}. ${problem}`);
  return reports > 0 && sources > 0 ? ok(counts) : warning(`${counts}. Is this the right folder?`);
}
