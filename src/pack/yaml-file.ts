import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Node,
  type YAMLError,
} from 'yaml';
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
  /** What follows the key on its line. */
  readonly value?: { readonly text: string; readonly column: number };
}

interface Parsed {
  /** The file's text, with faulty values blanked out. */
  readonly text: string;
  readonly document: Document;
  readonly lines: LineCounter;
  readonly faults: readonly SyntaxFault[];
  /** The document is sound, once the faulty values are blanked out. */
  readonly usable: boolean;
}

/** By path, so that a server or a watch parses an unchanged file once. */
const kept = new Map<string, { readonly source: string; readonly parsed: Parsed }>();
const MOST_KEPT = 500;
const MOST_FAULTS = 20;

function parse(file: PackFile): Parsed {
  const known = kept.get(file.path);
  if (known?.source === file.text) return known.parsed;
  if (kept.size >= MOST_KEPT) kept.clear();
  const parsed = parseAround(file);
  kept.set(file.path, { source: file.text, parsed });
  return parsed;
}

/**
 * One slip derails the parser, and what it says after that misleads. So a value that wanted quotes is overwritten with
 * as many letters, which keeps every position, and the file is parsed again.
 */
function parseAround(file: PackFile): Parsed {
  const faults: SyntaxFault[] = [];
  for (let { text } = file; ;) {
    const lines = new LineCounter();
    const document = parseDocument(text, { lineCounter: lines, prettyErrors: false });
    takeReadingsAsMeant(document);
    const version = document.get('version', true);
    if (isScalar(version) && /^\d+(\.0)?$/.test(String(version.value))) version.value = Number(version.value);
    const all = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    const first = all.find(({ code }) => code !== 'DUPLICATE_KEY');
    const faultOf = ({ code, message, pos }: YAMLError): SyntaxFault => {
      const position = positionIn(file, lines, pos[0]);
      const [, head, value] = /^( *(?:- +)?[^\s:#'"{[]+: +)(\S.*?)\s*$/.exec(position.excerpt) ?? [];
      return { code, message, position, ...(head && value && { value: { text: value, column: head.length + 1 } }) };
    };
    if (!first) return { text, document, lines, faults: [...faults, ...all.map(faultOf)], usable: all.length === 0 };
    const fault = faultOf(first);
    const { value, position } = fault;
    const isNew = faults.every((other) => other.position.line < position.line);
    // After a value that went on over further lines, the next fault would be the blanking's own.
    if (isNew && position.line !== (faults.at(-1)?.position.line ?? -1) + 1) faults.push(fault);
    else if (isNew && value && /^["'{[]|: /.test(value.text)) faults.push(fault);
    if (faults.at(-1) !== fault || !value || !/^["'{[%@`!*>]|:(\s|$)/.test(value.text) || faults.length >= MOST_FAULTS)
      return { text, document, lines, faults, usable: false };
    const start = (lines.lineStarts[position.line - 1] ?? 0) + value.column - 1;
    text = text.slice(0, start) + 'x'.repeat(value.text.length) + text.slice(start + value.text.length);
  }
}

const WORDS_OF_READINGS = new Set<unknown>(['says', 'is', 'item', 'sheet', 'row', 'column']);

/** YAML takes the task 1.10 for the number 1.1, which is another task, and a list whose last line was deleted for null. */
export function takeReadingsAsMeant(document: Document): void {
  const readings = document.get('readings');
  if (readings == null && document.has('readings')) document.set('readings', document.createNode({}));
  if (!isMap(readings)) return;
  for (const pair of readings.items)
    if (isScalar(pair.value) && pair.value.value === null) pair.value = document.createNode([]);
  visit(readings, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || !WORDS_OF_READINGS.has(key.value)) return;
      if (typeof value.value === 'number') value.value = value.source;
    },
  });
}

export const parsedYaml = (file: PackFile): Document => parse(file).document;

/** There may be data in spite of faults: the values on their lines are then meaningless. */
export function readYaml(file: PackFile): { data: unknown; faults: readonly SyntaxFault[] } {
  const { document, faults, usable } = parse(file);
  if (!usable) return { data: undefined, faults };
  try {
    const data: unknown = document.toJS() ?? {};
    // An alias within its own anchor makes a circle, which this refuses.
    JSON.stringify(data);
    return { data, faults };
  } catch (error) {
    const position = positionAt(file, Math.max(0, file.text.search(/(?<=[:-] +)\*\S/)));
    const [message = ''] = (error as Error).message.split('\n');
    return {
      data: undefined,
      faults: [{ code: 'ALIAS', message, position, value: { text: '*', column: position.column } }],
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

/** `locate` for a path into a list of entries that is joined across files, each of which numbers its own from 0. */
export function locateEntry(files: readonly PackFile[], path: SpecPath, aim?: Aim): Position {
  const at = path.findIndex((step) => typeof step === 'number');
  let index = Number(path[at]);
  for (const file of at < 0 ? [] : files.filter(({ text }) => text.includes(String(path[0])))) {
    const list = parsedYaml(file).getIn(path.slice(0, at));
    const count = isSeq(list) ? list.items.length : 0;
    if (index < count) return locate([file], path.with(at, index), aim);
    index -= count;
  }
  return locate(files, path, aim);
}

/** The files that say something at or under a path. */
export function filesWith(files: readonly PackFile[], path: SpecPath): readonly PackFile[] {
  return files.filter((file) => descend(file, path, {}).depth === path.length);
}

function descend(file: PackFile, path: SpecPath, aim: Aim): { depth: number; offset: number } {
  const { document, text } = parse(file);
  let node: unknown = document.contents;
  let keyOffset = 0;
  for (const [depth, step] of path.entries()) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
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
  const offset = aim.offset === undefined ? start : offsetInScalar(text, start, String(node.value), aim.offset);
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

export function positionAt(file: PackFile, offset: number): Position {
  return positionIn(file, parse(file).lines, offset);
}

function positionIn(file: PackFile, lines: LineCounter, offset: number): Position {
  const { line, col } = lines.linePos(offset);
  const excerpt = file.text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]).replace(/\r?\n$/, '');
  return { file: file.path, line, column: col, excerpt };
}
