import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');
export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
export const jsonLines = (values: readonly unknown[]): string =>
  values.map((each) => `${JSON.stringify(each)}\n`).join('');

export interface Line {
  /** `file:line`, for messages. */
  readonly at: string;
  readonly value: Readonly<Record<string, unknown>>;
}

/** The objects of a file of JSON lines, each of which must have text under these keys. */
export function readLines(file: string, keys: readonly string[]): Line[] {
  if (!existsSync(file)) throw new Error(`${file} does not exist. Check the path.`);
  const lines = new TextDecoder().decode(readFileSync(file)).split('\n');
  return lines.flatMap((text, index) => {
    if (text.trim() === '') return [];
    const at = `${file}:${index + 1}`;
    const value = parsed(text, at);
    const lacking = keys.find((key) => typeof value[key] !== 'string' || value[key] === '');
    if (lacking) throw new Error(`${at}: "${lacking}" must be text. Mend or remove that line.`);
    return [{ at, value }];
  });
}

function parsed(text: string, at: string): Line['value'] {
  try {
    return (JSON.parse(text) as Line['value'] | null) ?? {};
  } catch {
    throw new Error(`${at}: this is not JSON in UTF-8. Mend or remove that line.`);
  }
}

export function refuseToOverwrite(paths: readonly string[]): void {
  const taken = paths.find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} exists already, and nothing was written. Choose another name.`);
}

/** Writes each path's text, or none if one of them exists. Gives the paths. */
export function writeNew(texts: Readonly<Record<string, string>>): string[] {
  refuseToOverwrite(Object.keys(texts));
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  }
  return Object.keys(texts);
}
