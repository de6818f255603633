import type { Block } from '../formats/content.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { squeeze } from '../values/squeeze.js';

/** A page number after a tab or a row of dots. */
const PAGE_NUMBER = /(?:\t|[.·…]{2})\s*\d+$/u;
const LONGEST_TITLE = 30;

/**
 * The lines of a table of contents, which would open each section before its time and give it a page number for a
 * count. They follow its heading, and each has a page number or is said again further on.
 */
export function contentsIn(blocks: readonly Block[], lexicon: Lexicon): Block[] {
  const texts = blocks.map((block) => (block.kind === 'paragraph' ? block.text.trim() : undefined));
  const title = texts.findIndex((text = '') => text.length < LONGEST_TITLE && lexicon.is('contents', text));
  if (title < 0) return [];
  const wordsOf = (text = ''): string => squeeze(text.replace(/\d/gu, ''));
  const lastAt = new Map(texts.map((text, at) => [wordsOf(text), at]));
  const said = new Set<string>();
  const isEntry = (text: string, at: number): boolean => {
    const words = wordsOf(text);
    const isAhead = !said.has(words) && (lastAt.get(words) ?? at) > at;
    said.add(words);
    return text === '' || PAGE_NUMBER.test(text) || isAhead;
  };
  const end = texts.findIndex((text, at) => at > title && (text === undefined || !isEntry(text, at)));
  return blocks.slice(title + 1, end < 0 ? undefined : end);
}
