import type { Block, Table } from '../formats/content.js';
import { filledCells, textOf } from '../layout/rows.js';
import type { Knowledge } from './reader.js';

/** The lines in which a report may say what time it is about. */

export const TIME_LABELS = ['asOf', 'periodEnd', 'period', 'written'] as const;
const OPENING_LINES = 12;

export type TimeWords = Pick<Knowledge, 'lexicon' | 'meaningOf'>;

export interface TimeLine {
  readonly text: string;
  /** It stands where a report says what it is: in its first lines, or in a page's header or footer. */
  readonly opening: boolean;
  readonly isFirst?: boolean;
  /** Which of the body's blocks holds it. */
  readonly block?: number;
}

/** The body's lines. A label's cell and its value's make one line. */
export function timeLinesIn(blocks: readonly Block[], { lexicon, meaningOf }: TimeWords): TimeLine[] {
  const lines: Omit<TimeLine, 'block'>[] = [];
  let [count, isOpen] = [0, true];
  const add = (text: string): void => {
    if (text.trim() === '') return;
    if (text.length < 60 && isOpen && count > 0) {
      const { pure, states, otherTime } = meaningOf(text.replace(/^\W*\w?[.)]/u, ''));
      if (pure && (states.length > 0 || otherTime)) isOpen = false;
    }
    lines.push({
      text,
      isFirst: count === 0,
      opening: isOpen && count++ < OPENING_LINES && !/^\s*[-•·○ㅇ*]/u.test(text),
    });
  };
  const isLabel = (text: string): boolean =>
    text.length < 30 && [...TIME_LABELS, 'thisTime' as const].some((label) => lexicon.is(label, text));
  const addTable = ({ rows }: Table): void => {
    rows.slice(0, 200).forEach((row, at) => {
      const cells = filledCells(row);
      const below = rows[at + 1] ?? [];
      cells.forEach((cell, index) => {
        const text = textOf(cell);
        if (at < OPENING_LINES && isLabel(text)) {
          const beside = textOf(cells[index + 1]);
          const value = /\d/u.test(beside)
            ? beside
            : rows.length <= 3 || at + 2 >= rows.length
              ? textOf(below[row.indexOf(cell)])
              : '';
          if (isOpen || cells.length <= 4) lines.push({ text: `${text}: ${value}`, opening: isOpen });
        } else if (at < OPENING_LINES && text.includes('\n') && isLabel(text.split('\n')[0] ?? '')) {
          lines.push({ text: text.replace(/[:：]?\s*\n/u, ': '), opening: isOpen && count < OPENING_LINES });
        } else if (cells.length === 1 || cell.blocks.some(({ kind }) => kind === 'table')) addBlocks(cell.blocks);
        else if (
          at < 3 &&
          text.length < 80 &&
          /\p{L}.*\d|\d.*\p{L}{2}/su.test(text) &&
          !isLabel(textOf(cells[index - 1]))
        ) {
          lines.push({ text: text.replaceAll('\n', ' '), opening: isOpen && at === 0 && count < OPENING_LINES });
        }
      });
    });
    if (rows.length > OPENING_LINES) isOpen = false;
  };
  const addBlocks = (inner: readonly Block[]): void => {
    for (const block of inner) {
      if (block.kind === 'table') addTable(block);
      else if (block.listLevel === undefined || block.text.length < 60) block.text.split('\n').forEach(add);
    }
  };
  return blocks.flatMap((one, block) => {
    addBlocks([one]);
    return lines.splice(0).map((line) => ({ ...line, block }));
  });
}
