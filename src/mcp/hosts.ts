import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { parse as parseToml, stringify as writeToml } from 'smol-toml';
import stripJsonComments from 'strip-json-comments';
import { globSync } from 'tinyglobby';
import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';

/** How the hosts' configuration files name a server, and what each host will not take. */

export const SERVER_NAME = 'weekly-verify';

export interface Entry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

type Flaw = 'encoding' | 'mark' | 'comments' | 'disabled';

interface HostForm {
  /** Where a person finds the file. */
  readonly file: string;
  /** The paths that are this host's. */
  readonly owns: RegExp;
  /** The key under which it looks for servers. */
  readonly list: string;
  readonly rejects: readonly Flaw[];
  readonly write: (entry: Entry) => string;
}

const asJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
const underMcpServers = {
  list: 'mcpServers',
  write: (entry: Entry): string => asJson({ mcpServers: { [SERVER_NAME]: entry } }),
};

export const HOSTS = {
  'claude-desktop': {
    ...underMcpServers,
    file: 'claude_desktop_config.json (Settings > Developer > Edit Config)',
    owns: /claude_desktop_config\.json$/i,
    rejects: ['encoding', 'mark', 'comments'],
  },
  'claude-code': {
    ...underMcpServers,
    file: ".mcp.json in your project's folder",
    owns: /(^|[\\/])\.(mcp|claude)\.json$/i,
    rejects: ['encoding', 'comments'],
  },
  codex: {
    file: '~/.codex/config.toml',
    owns: /\.toml$/i,
    list: 'mcp_servers',
    rejects: ['encoding', 'disabled'],
    write: (entry) => `${writeToml({ mcp_servers: { [SERVER_NAME]: entry } }).trim()}\n`,
  },
  vscode: {
    file: '.vscode/mcp.json',
    owns: /(\.vscode|Code[\\/]User)[\\/]\w+\.json$/i,
    list: 'servers',
    rejects: ['encoding'],
    write: (entry) => asJson({ servers: { [SERVER_NAME]: { type: 'stdio', ...entry } } }),
  },
  cursor: { ...underMcpServers, file: '~/.cursor/mcp.json', owns: /\.cursor[\\/]mcp\.json$/i, rejects: ['encoding'] },
} as const satisfies Record<string, HostForm>;

export type Host = keyof typeof HOSTS;

const FORMS = Object.entries(HOSTS) as readonly (readonly [Host, HostForm])[];

/** The file that Claude Desktop's Store (MSIX) build reads, where that is installed. Its own Edit Config may open another. */
export function storeBuildFile(): string | undefined {
  const cwd = process.env.LOCALAPPDATA;
  const options = { cwd, onlyDirectories: true, expandDirectories: false, absolute: true };
  const [folder] = cwd ? globSync('Packages/Claude_*/LocalCache/Roaming/Claude', options) : [];
  return folder && join(folder, 'claude_desktop_config.json');
}

/** An entry as it stands in a file. */
export interface Listed {
  readonly entry: Entry;
  readonly list: string;
  readonly enabled: boolean;
}

type Written = Partial<Entry> & { readonly enabled?: unknown };

/** This server's entry in any host's file: the one of its name, else one that starts it. It reads more than any host does. */
export function entryIn(file: string, text: string): Listed {
  const servers = serversIn(parsed(file, text));
  const [, written, list = ''] =
    servers.find(([name]) => name === SERVER_NAME) ??
    servers.find(([, other]) => JSON.stringify([other.command, other.args]).includes(SERVER_NAME)) ??
    [];
  const args: unknown = written?.args ?? [];
  if (typeof written?.command === 'string' && Array.isArray(args)) {
    const entry = { command: written.command, args: args.map(String), env: written.env };
    return { entry, list, enabled: written.enabled !== false };
  }
  throw new Refusal(
    'no-entry',
    {
      en: `${file} has no entry with a command for ${SERVER_NAME}.`,
      ko: `${file}에 ${SERVER_NAME}를 실행하는 항목이 없습니다.`,
    },
    PRINT_ONE,
  );
}

export interface Objection {
  readonly hosts: readonly Host[];
  /** Every host whose file this may be has it. */
  readonly certain: boolean;
  readonly text: Text;
}

/** Why a host would not take a file. The host is the named one, else the path's, else any that looks under the entry's key. */
export function objectionsTo(file: string, bytes: Uint8Array, text: string, named?: Host): readonly Objection[] {
  const { list, enabled } = entryIn(file, text);
  const known = FORMS.find(([name, { owns }]) => (named ? name === named : owns.test(file)));
  const forms = known ? [known] : FORMS.filter(([, form]) => form.list === list);
  const flaws: Record<Flaw, boolean> = {
    // UTF-16 of plain letters is valid UTF-8, with zeros.
    encoding: !isUtf8(bytes) || bytes.includes(0),
    mark: bytes[0] === 0xef,
    comments: withoutComments(text) !== text,
    disabled: !enabled,
  };
  const objections = (Object.keys(flaws) as Flaw[]).flatMap((flaw) => {
    const hosts = forms.filter(([, { rejects }]) => flaws[flaw] && rejects.includes(flaw)).map(([name]) => name);
    return hosts.length > 0 ? [{ hosts, certain: hosts.length === forms.length, text: FLAWS[flaw] }] : [];
  });
  if (!known || known[1].list === list) return objections;
  const [host, { list: wanted }] = known;
  const misplaced = {
    en: `The entry is under "${list}". Move it under "${wanted}".`,
    ko: `항목이 "${list}" 아래에 있습니다. "${wanted}" 아래로 옮기세요.`,
  };
  return [...objections, { hosts: [host], certain: true, text: misplaced }];
}

const FLAWS: Readonly<Record<Flaw, Text>> = {
  encoding: {
    en: "The file is not UTF-8 (PowerShell's > writes UTF-16). Save it as UTF-8, without a BOM.",
    ko: '파일이 UTF-8이 아닙니다(PowerShell의 >는 UTF-16으로 저장합니다). BOM 없는 UTF-8로 저장하세요.',
  },
  mark: {
    en: 'The file begins with a byte order mark. Save it as UTF-8, without a BOM.',
    ko: '파일이 BOM으로 시작합니다. BOM 없는 UTF-8로 저장하세요.',
  },
  comments: {
    en: 'The file has a comment, or a trailing comma before a closing bracket. Remove it.',
    ko: '파일에 주석이 있거나 닫는 괄호 앞에 쉼표가 있습니다. 지우세요.',
  },
  disabled: {
    en: 'The entry is switched off by `enabled = false`. Remove that line.',
    ko: '항목이 `enabled = false`로 꺼져 있습니다. 그 줄을 지우세요.',
  },
};

/** Claude Code keeps a list for each project, and VS Code's settings keep theirs under `mcp`. */
function serversIn(value: unknown): readonly (readonly [name: string, Written, list: string])[] {
  const isObject = (one: unknown): one is object => typeof one === 'object' && one !== null;
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) =>
    FORMS.some(([, { list }]) => list === key) && isObject(inner)
      ? Object.entries(inner).flatMap(([name, one]) => (isObject(one) ? [[name, one, key] as const] : []))
      : serversIn(inner),
  );
}

const withoutComments = (text: string): string => stripJsonComments(text, { trailingCommas: true });

function parsed(file: string, text: string): unknown {
  try {
    return HOSTS.codex.owns.test(file) ? parseToml(text) : JSON.parse(withoutComments(text));
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    throw new Refusal(
      'config-invalid',
      { en: `${file} cannot be read: ${cause}`, ko: `${file}을(를) 읽을 수 없습니다: ${cause}` },
      {
        en: 'Between double quotes, each \\ of a Windows path is written twice.',
        ko: '큰따옴표 안에서는 Windows 경로의 \\를 두 번 적어야 합니다.',
      },
      PRINT_ONE,
    );
  }
}

export const PRINT_ONE = {
  en: '`weekly-verify config HOST --root FOLDER` prints an entry to paste.',
  ko: '`weekly-verify config 호스트 --root 폴더` 명령이 붙여 넣을 항목을 출력합니다.',
};
