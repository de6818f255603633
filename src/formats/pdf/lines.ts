/** Glyphs into lines, and lines into paragraphs. A page stores neither, nor whether a line broke at a space. */
import { withoutNoteMarks } from '../marks.js';
import { around, type Box } from '../reading-order.js';
import type { Glyph } from './marks.js';

export interface Line extends Box {
  readonly text: string;
  /** Without the spaces. */
  readonly glyphs: readonly Glyph[];
  readonly size: number;
  readonly bold: boolean;
  /** The width that its first word would have needed on the line before. */
  readonly firstWord: number;
  /** A space was drawn at its end. */
  readonly spaced: boolean;
}

export interface PlacedLine extends Line {
  readonly page: number;
  /** The width that is left on it. */
  readonly room: number;
}

/** Gaps, in ems. Word processors put a quarter of one between Hangul and digits, which is no space. */
const GAP = { space: 0.17, betweenScripts: 0.3, column: 1.2 };
const WIDEST_LEADING = 1.1;
/** In ems: a space, and what the guess at a cell's padding may be off by. */
const SLACK = 0.6;
const WIDE = /[\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af]/u;
const BULLET =
  /^(?:[•◦▪■□●○◎◇◆▶▷►➢✓✔※ㅇ①-⑳❍❏☐☑☒]|[-–*+·∙>]\s|[-–·∙](?=\p{L})|\(?(?:\d{1,2}|[a-z가나다라마바사])[.)]\s)/u;
/** Lines that are alike in one of these ways are a list, however full: labels with their values, and Korean names. */
const ENTRIES = [/^[\p{L} /]{1,24}[:：]/u, /^[가-힣]{3}$/u];
/** A bullet from a symbol font that is not named, and the `o` of Word's second level. */
const SYMBOL = /^(?:[\ufffdŸlo](?=\s)|[\ue000-\uf8ff])\s*/u;

/** Runs of text that no wide gap breaks, in the order in which they are drawn. */
export function piecesOf(glyphs: readonly Glyph[]): Line[] {
  const runs: Glyph[][] = [];
  let last: Glyph | undefined;
  for (const glyph of glyphs) {
    const size = Math.max(glyph.size, last?.size ?? 0);
    if (glyph.text === ' ') {
      if (last && isBeside(last, glyph)) runs.at(-1)?.push(glyph);
      continue;
    }
    // Some programs make text bold by drawing it twice.
    const shift = last?.text === glyph.text && isBeside(last, glyph) ? Math.abs(glyph.left - last.left) : 0;
    if (shift > 0 && shift < size * 0.08) continue;
    const goesOn =
      last && isBeside(last, glyph) && glyph.left > last.left - size && glyph.left - last.right < size * GAP.column;
    if (goesOn) runs.at(-1)?.push(glyph);
    else runs.push([glyph]);
    last = glyph;
  }
  return runs.map(lineOf);
}

export function isBeside(a: Box, b: Box): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.bottom - a.top, b.bottom - b.top) * 0.4;
}

function lineOf(run: readonly Glyph[]): Line {
  const glyphs = run.filter(({ text }) => text !== ' ');
  const { size, bottom } = glyphs.reduce((largest, glyph) => (glyph.size > largest.size ? glyph : largest));
  const box = around(glyphs);
  const runs: { text: string; readonly raised: boolean }[] = [];
  const add = (text: string, raised: boolean): void => {
    const open = runs.at(-1);
    if (open?.raised === raised) open.text += text;
    else runs.push({ text, raised });
  };
  let firstWord: number | undefined;
  let last: Glyph | undefined;
  for (const glyph of run) {
    const isSpace = glyph.text === ' ' || (last !== undefined && isApart(last, glyph, size));
    if (last && (isSpace || last.text === '-')) firstWord ??= last.right - box.left;
    if (isSpace) add(' ', false);
    if (glyph.text === ' ') continue;
    add(glyph.text, glyph.size < size * 0.8 && glyph.bottom < bottom - size * 0.3);
    last = glyph;
  }
  const text = withoutNoteMarks(runs)
    .map((piece) => piece.text)
    .join('')
    .replace(/ +/g, ' ');
  const [bold, spaced] = [glyphs.every((glyph) => glyph.bold), text.endsWith(' ')];
  return { ...box, text: text.trim(), glyphs, size, bold, firstWord: firstWord ?? box.right - box.left, spaced };
}

function isApart(last: Glyph, next: Glyph, size: number): boolean {
  const least = WIDE.test(next.text) === WIDE.test(last.text) ? GAP.space : GAP.betweenScripts;
  return next.left - last.right > least * size && !'.,:%)'.includes(next.text);
}

/** Joins each piece to the one before it, if that stands to its left. */
export function linesOf(pieces: readonly Line[]): Line[] {
  const rows: Line[][] = [];
  for (const piece of pieces) {
    const last = rows.at(-1)?.at(-1);
    if (last && isBeside(last, piece) && piece.left > last.left) rows.at(-1)?.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) => {
    const first = row.reduce((a, b) => ({
      ...a,
      bold: a.bold && b.bold,
      size: Math.max(a.size, b.size),
      spaced: b.spaced,
    }));
    const text = row.map((piece) => piece.text).join(' ');
    return { ...first, ...around(row), glyphs: row.flatMap(({ glyphs }) => glyphs), text: text.replace(SYMBOL, '• ') };
  });
}

export function isMarker({ text }: Line): boolean {
  return /^([^\p{L}\p{N}]|[oㅇ①-⑳]|\(?(\d{1,2}|\p{L})[.)])$/u.test(text);
}

/** The lines of each paragraph. */
export function wrapped(lines: readonly PlacedLine[]): PlacedLine[][] {
  const paragraphs: PlacedLine[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1) ?? [];
    const [first, last] = [open[0], open.at(-1)];
    if (first && last && runsOn(first, last, line)) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

export function runsOn(first: PlacedLine, last: PlacedLine, next: PlacedLine): boolean {
  const leading = (next.top - last.bottom) / last.size;
  const isBeneath = leading > -0.5 && leading < WIDEST_LEADING && next.left < last.right && next.right > first.left;
  const looksAlike = Math.abs(next.size - last.size) < 0.6 && next.glyphs[0]?.bold === last.glyphs.at(-1)?.bold;
  if (!(isBeneath || next.page > last.page) || !looksAlike || BULLET.test(next.text)) return false;
  if (ENTRIES.some((entry) => entry.test(first.text) && entry.test(next.text))) return false;
  const hangs = BULLET.test(first.text) && Math.abs(next.left - (first.glyphs[1]?.left ?? 0)) < 1;
  return hangs || last.room < next.firstWord + last.size * SLACK;
}

export function textOf(paragraph: readonly PlacedLine[]): string {
  return paragraph.map((line, at) => line.text + jointOf(line, paragraph[at + 1])).join('');
}

function jointOf(line: PlacedLine, next: PlacedLine | undefined): string {
  const [letter] = next?.glyphs ?? [];
  if (!letter) return '';
  if (line.spaced) return ' ';
  if (/\S[-–/~(]$/u.test(line.text) || /^[),.%]/.test(letter.text)) return '';
  if (/^\p{Ll}\p{Lu}$/u.test(line.text.slice(-1) + letter.text)) return ' ';
  // Hangul may break between any two syllables, and any word breaks that is longer than its line.
  const mayBreakAnywhere = WIDE.test(letter.text + line.text.slice(-1)) || !line.text.includes(' ');
  return mayBreakAnywhere && line.room < letter.right - letter.left + line.size * 0.3 ? '' : ' ';
}
