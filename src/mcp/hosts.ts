import { parse as parseToml, stringify as writeToml } from 'smol-toml';
import stripJsonComments from 'strip-json-comments';
import { Refusal } from '../base/refusal.js';

/** How the hosts' configuration files name a server. */

export const SERVER_NAME = 'weekly-verify';

export interface Entry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

const asJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
const underMcpServers = (entry: Entry): string => asJson({ mcpServers: { [SERVER_NAME]: entry } });

export const HOSTS = {
  'claude-desktop': {
    file: 'claude_desktop_config.json (Settings > Developer > Edit Config)',
    write: underMcpServers,
  },
  'claude-code': { file: ".mcp.json in your project's folder", write: underMcpServers },
  codex: {
    file: '~/.codex/config.toml',
    write: (entry: Entry): string => `${writeToml({ mcp_servers: { [SERVER_NAME]: entry } }).trim()}\n`,
  },
  vscode: {
    file: '.vscode/mcp.json',
    write: (entry: Entry): string => asJson({ servers: { [SERVER_NAME]: { type: 'stdio', ...entry } } }),
  },
  cursor: { file: '~/.cursor/mcp.json', write: underMcpServers },
} as const;

export type Host = keyof typeof HOSTS;

const SERVER_LISTS = ['mcpServers', 'servers', 'mcp_servers'];

/** This server's entry in any host's file: the one of its name, else one that starts it. */
export function entryIn(file: string, text: string): Entry {
  const entries = serversIn(parsed(file, text));
  const [, entry] =
    entries.find(([name]) => name === SERVER_NAME) ??
    entries.find(([, other]) => JSON.stringify([other.command, other.args]).includes(SERVER_NAME)) ??
    [];
  const args: unknown = entry?.args ?? [];
  if (typeof entry?.command === 'string' && Array.isArray(args))
    return { command: entry.command, args: args.map(String), env: entry.env };
  throw new Refusal(
    'no-entry',
    {
      en: `${file} has no entry with a command for ${SERVER_NAME}.`,
      ko: `${file}에 ${SERVER_NAME}를 실행하는 항목이 없습니다.`,
    },
    PRINT_ONE,
  );
}

/** Claude Code keeps a list for each project, and VS Code's settings keep theirs under `mcp`. */
function serversIn(value: unknown): readonly (readonly [string, Partial<Entry>])[] {
  const isObject = (one: unknown): one is object => typeof one === 'object' && one !== null;
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) =>
    SERVER_LISTS.includes(key) && isObject(inner)
      ? (Object.entries(inner).filter(([, entry]) => isObject(entry)) as [string, Partial<Entry>][])
      : serversIn(inner),
  );
}

function parsed(file: string, text: string): unknown {
  try {
    return /\.toml$/i.test(file) ? parseToml(text) : JSON.parse(stripJsonComments(text, { trailingCommas: true }));
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    throw new Refusal(
      'config-invalid',
      { en: `${file} cannot be read: ${cause}`, ko: `${file}을(를) 읽을 수 없습니다: ${cause}` },
      {
        en: `Between double quotes, each \\ of a Windows path is written twice. ${PRINT_ONE.en}`,
        ko: `큰따옴표 안에서는 Windows 경로의 \\를 두 번 적어야 합니다. ${PRINT_ONE.ko}`,
      },
    );
  }
}

const PRINT_ONE = {
  en: '`weekly-verify config HOST --root FOLDER` prints an entry to paste.',
  ko: '`weekly-verify config 호스트 --root 폴더` 명령이 붙여 넣을 항목을 출력합니다.',
};
