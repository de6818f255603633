import type { Block, Paragraph, Table } from '../formats/content.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { ReportPlace } from '../base/result.js';

/** One line of a paragraph, with its typed bullet or number taken off. */
export interface Line {
  readonly kind: 'line';
  readonly text: string;
  /** The style of its bullet or number: the same for `1.` and `2.`. */
  readonly marker?: string;
  /** `heading` is a mark that writers keep for headings, `number` serves headings and lists alike. */
  readonly marks?: 'heading' | 'number' | 'bullet';
  /** As typed, where it has several levels. */
  readonly number?: string;
  readonly paragraph: Paragraph;
  readonly place: ReportPlace;
}

type Marked = Pick<Line, 'text' | 'marker' | 'marks' | 'number'>;

const NUMBERINGS: readonly (readonly [RegExp, NonNullable<Line['marks']>, string?])[] = [
  [/^#{1,4}\s+/u, 'heading'],
  [/^(?:[Ⅰ-Ⅻ]\.?|[IVX]{1,4}\.(?=\s))\s*/u, 'heading', 'I.'],
  [/^\d{1,2}[.-]\d{1,2}[.-]\d{1,2}[.)]?\s+(?=\D)/u, 'number', '1.1.1'],
  [/^\d{1,2}[.-]\d{1,2}[.)]?\s+(?=\D)/u, 'number', '1.1'],
  [/^\d{1,3}\.(?:\s+(?!\d{1,2}\.)|(?=[^\d\s]))/u, 'number', '1.'],
  [/^\d{1,3}\)\s*/u, 'number', '1)'],
  [/^\(\d{1,2}\)\s*/u, 'number', '(1)'],
  [/^[①-⑳❶-❿➀-➉]\s*/u, 'number', '①'],
  [/^[A-H][.)]\s+/u, 'number', 'A.'],
  [/^\(?[a-h][.)]\s+/u, 'number', 'a.'],
  // Symbol fonts put their bullets in the private use area. The rest can also be a sign or a letter.
  [/^(?:[\uE000-\uF8FF]\uFE0F?\s*|[-–—*>](?:\s+|(?=\p{L}))|o\s+)/u, 'bullet'],
];
const SYMBOL = /^(.)\uFE0F?\s*/u;
const LETTER = /^(?:(\p{L})\.|\(?(\p{L})\))\s*/u;
const LONGEST_HEADING = 70;
const ENCLOSED = /^(?:\[([^[\]]+)\]|【([^【】]+)】|<([^<>]+)>|〈([^〈〉]+)〉|《([^《》]+)》)$/u;

/** The blocks as lines and tables, without the empty ones. `within` is the cell that holds them. */
export function linesOf(blocks: readonly Block[], lexicon: Lexicon, within: ReportPlace = {}): (Line | Table)[] {
  return blocks.flatMap((block): (Line | Table)[] => {
    if (block.kind === 'table') return [block];
    const texts = block.heading === undefined ? block.text.split('\n') : [block.text.replaceAll('\n', ' ')];
    const place = Object.assign({ paragraph: block.number }, within, block.address);
    return texts
      .map((text) => ({
        kind: 'line' as const,
        paragraph: block,
        place,
        ...unmarked(text.trim(), lexicon, block.listLevel),
      }))
      .filter(({ text }) => text !== '');
  });
}

function markerOf(text: string, lexicon: Lexicon): Marked | undefined {
  const [mark = '', symbol = ''] = SYMBOL.exec(text) ?? [];
  const symbolic = { text: text.slice(mark.length), marker: mark.trim() };
  if (lexicon.list('headingMarks').includes(symbol)) return { ...symbolic, marks: 'heading' };
  if (lexicon.list('bullets').includes(symbol)) return { ...symbolic, marks: 'bullet' };
  const [lettered = '', dotted, bracketed] = LETTER.exec(text) ?? [];
  const letters = lexicon.list('listLetters');
  if (letters.includes(dotted ?? bracketed ?? ''))
    return { text: text.slice(lettered.length), marker: letters[0] + (dotted ? '.' : ')'), marks: 'number' };
  for (const [pattern, marks, style] of NUMBERINGS) {
    const found = pattern.exec(text)?.[0];
    if (!found || found === text) continue;
    const number = style?.startsWith('1.1') && { number: found };
    return { text: text.slice(found.length), marker: style ?? found.trim(), marks, ...number };
  }
  return undefined;
}

function unmarked(text: string, lexicon: Lexicon, listLevel?: number): Marked {
  const marked = markerOf(text, lexicon);
  if (marked?.text) return marked;
  if (listLevel !== undefined) return { text, marker: `list ${listLevel}`, marks: 'bullet' };
  const inner = ENCLOSED.exec(text)?.slice(1).join('');
  return inner ? { text: inner.trim(), marker: text.charAt(0), marks: 'heading' } : { text };
}

/** It ends as a sentence does, or is too long for a heading. */
export function isSentence(text: string, lexicon: Lexicon): boolean {
  const bare = text.replace(/\([^()]*\)/gu, '').trim();
  const hasStop = /(?:[^\d\s?][.!?。]|[^.\d\s]\s?\d+\.)$/u.test(bare);
  return bare.length > LONGEST_HEADING || hasStop || lexicon.list('sentenceEndings').some((end) => bare.endsWith(end));
}
