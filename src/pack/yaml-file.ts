import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type Document, type Node } from 'yaml';
import type { SpecPath } from './spec.js';

/** One YAML file of a pack. */
export interface PackFile {
  /** As messages name it. */
  readonly path: string;
  readonly text: string;
  /** The built-in pack that it belongs to, when another extends that. */
  readonly inheritedFrom?: string;
}

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The whole line. */
  readonly excerpt: string;
}

/** What to point at: by default the value's start. */
export interface Aim {
  readonly key?: boolean;
  /** A place within a text value. */
  readonly offset?: number;
  /** This entry of a list. Lists are joined across files, so an index would not do. */
  readonly entry?: string;
}

export interface SyntaxFault {
  readonly code: string;
  readonly message: string;
  readonly position: Position;
}

const parsed = new WeakMap<PackFile, { document: Document; lines: LineCounter }>();

function parse(file: PackFile): { document: Document; lines: LineCounter } {
  let entry = parsed.get(file);
  if (!entry) {
    const lines = new LineCounter();
    entry = { lines, document: parseDocument(file.text, { lineCounter: lines, prettyErrors: false }) };
    parsed.set(file, entry);
  }
  return entry;
}

export function readYaml(file: PackFile): { data: unknown; faults: readonly SyntaxFault[] } {
  const { document } = parse(file);
  const faults = [...document.errors, ...document.warnings].map(({ code, message, pos }) => ({
    code,
    message,
    position: positionAt(file, pos[0]),
  }));
  if (faults.length > 0) return { data: undefined, faults };
  try {
    return { data: document.toJS() ?? {}, faults };
  } catch (error) {
    return {
      data: undefined,
      faults: [{ code: 'ALIAS', message: (error as Error).message, position: positionAt(file, 0) }],
    };
  }
}

/** Where a value is written: in the last file that has it, else at the nearest enclosing key. */
export function locate(files: readonly PackFile[], path: SpecPath, aim: Aim = {}): Position {
  let best: { file: PackFile; depth: number; offset: number } | undefined;
  for (const file of files) {
    const found = descend(file, path, aim);
    if (!best || found.depth >= best.depth) best = { file, ...found };
  }
  return best ? positionAt(best.file, best.offset) : { file: '', line: 1, column: 1, excerpt: '' };
}

/** The files that say something at or under a path. */
export function filesWith(files: readonly PackFile[], path: SpecPath): readonly PackFile[] {
  return files.filter((file) => descend(file, path, {}).depth === path.length);
}

function descend(file: PackFile, path: SpecPath, aim: Aim): { depth: number; offset: number } {
  const { document } = parse(file);
  let node: unknown = document.contents;
  let keyOffset = 0;
  for (const [depth, step] of path.entries()) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    // The short forms: `name: expression` for `name: { is: expression }`, and one text for all languages.
    if (isScalar(node) && depth === path.length - 1 && (step === 'is' || step === 'en')) break;
    const next: unknown = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.value;
    if (!pair && !next) return { depth, offset: keyOffset };
    keyOffset = startOf(pair?.key ?? next) ?? keyOffset;
    node = next;
  }
  if (aim.entry !== undefined && isSeq(node)) {
    const entry = node.items.find((item) => isScalar(item) && String(item.value) === aim.entry);
    return entry ? { depth: path.length + 1, offset: startOf(entry) ?? 0 } : { depth: path.length, offset: keyOffset };
  }
  if (aim.key || !isScalar(node) || node.value === null) return { depth: path.length, offset: keyOffset };
  const start = startOf(node) ?? keyOffset;
  const offset = aim.offset === undefined ? start : offsetInScalar(file.text, start, String(node.value), aim.offset);
  return { depth: path.length, offset };
}

function startOf(node: unknown): number | undefined {
  return (node as Node | null | undefined)?.range?.[0];
}

/** Quotes, escapes and indentation stand between a scalar's characters, so walk the two texts side by side. */
function offsetInScalar(source: string, start: number, value: string, offset: number): number {
  let at = /[|>]/.test(source.charAt(start))
    ? source.indexOf('\n', start)
    : start + Number(/['"]/.test(source.charAt(start)));
  let last = at;
  for (const character of value.slice(0, offset + 1).replace(/\s/g, '')) {
    const found = source.indexOf(character, at);
    if (found < 0) return start;
    last = found;
    at = found + character.length;
  }
  return last;
}

function positionAt(file: PackFile, offset: number): Position {
  const { line, col } = parse(file).lines.linePos(offset);
  return { file: file.path, line, column: col, excerpt: file.text.split(/\r?\n/)[line - 1] ?? '' };
}
