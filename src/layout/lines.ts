import type { Block, Paragraph, Table } from '../formats/content.js';
import type { ReportPlace } from '../base/result.js';

/** One line of a paragraph, with its typed bullet or number taken off. */
export interface Line {
  readonly kind: 'line';
  readonly text: string;
  /** The style of its bullet or number: the same for `1.` and `2.`. */
  readonly marker?: string;
  /** `heading` is a mark that writers keep for headings, `number` serves headings and lists alike. */
  readonly marks?: 'heading' | 'number' | 'bullet';
  readonly paragraph: Paragraph;
  readonly place: ReportPlace;
}

const MARKERS: readonly (readonly [RegExp, NonNullable<Line['marks']>, string?])[] = [
  [/^[□■◆◇▣◈❑❏◼◻]\uFE0F?\s*/u, 'heading'],
  [/^#{1,4}\s+/u, 'heading'],
  [/^(?:[Ⅰ-Ⅻ]\.?|[IVX]{1,4}\.(?=\s))\s*/u, 'heading', 'I.'],
  [/^\d{1,2}[.-]\d{1,2}[.-]\d{1,2}[.)]?\s+(?=\D)/u, 'number', '1.1.1'],
  [/^\d{1,2}[.-]\d{1,2}[.)]?\s+(?=\D)/u, 'number', '1.1'],
  [/^\d{1,3}\.(?:\s+(?!\d{1,2}\.)|(?=[^\d\s]))/u, 'number', '1.'],
  [/^\d{1,3}\)\s*/u, 'number', '1)'],
  [/^\(\d{1,2}\)\s*/u, 'number', '(1)'],
  [/^[①-⑳❶-❿➀-➉]\s*/u, 'number', '①'],
  [/^[가나다라마바사아자차카타파하]\.\s*/u, 'number', '가.'],
  [/^\(?[가나다라마바사아자차카타파하]\)\s*/u, 'number', '가)'],
  [/^[A-H][.)]\s+/u, 'number', 'A.'],
  [/^\(?[a-h][.)]\s+/u, 'number', 'a.'],
  [/^(?:[○●◦•∙·ㆍ▪▫▶▷►▸➢➤❍◎⦁※ㅇ→⇒└\uE000-\uF8FF]\uFE0F?\s*|[-–—*>](?:\s+|(?=\p{L}))|o\s+)/u, 'bullet'],
];
const ENCLOSED = /^(?:\[([^[\]]+)\]|【([^【】]+)】|<([^<>]+)>|〈([^〈〉]+)〉|《([^《》]+)》)$/u;

/** The blocks as lines and tables, without the empty ones. `within` is the cell that holds them. */
export function linesOf(blocks: readonly Block[], within: ReportPlace = {}): (Line | Table)[] {
  return blocks.flatMap((block): (Line | Table)[] => {
    if (block.kind === 'table') return [block];
    const texts = block.heading === undefined ? block.text.split('\n') : [block.text.replaceAll('\n', ' ')];
    const place = Object.assign({ paragraph: block.number }, within, block.address);
    return texts
      .map((text) => ({ kind: 'line' as const, paragraph: block, place, ...unmarked(text.trim(), block.listLevel) }))
      .filter(({ text }) => text !== '');
  });
}

function unmarked(text: string, listLevel?: number): Pick<Line, 'text' | 'marker' | 'marks'> {
  for (const [pattern, marks, style] of MARKERS) {
    const found = pattern.exec(text)?.[0];
    if (found && found.length < text.length)
      return { text: text.slice(found.length), marker: style ?? found.trim(), marks };
  }
  if (listLevel !== undefined) return { text, marker: `list ${listLevel}`, marks: 'bullet' };
  const inner = ENCLOSED.exec(text)?.slice(1).join('');
  return inner ? { text: inner.trim(), marker: text.charAt(0), marks: 'heading' } : { text };
}

/** It ends as a sentence does, in English or in Korean, or is too long for a heading. */
export function isSentence(text: string): boolean {
  const bare = text.replace(/\([^()]*\)/gu, '').trim();
  return (
    bare.length > 70 ||
    /(?:[^\d\s][.!?。]|[^.\d\s]\s?\d+\.|니다|[했였었았된한이없있]다|[어아해세]요|[했였었았됐없있]음|[함됨])$/u.test(
      bare,
    )
  );
}
