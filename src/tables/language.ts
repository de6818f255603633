import type { Block, Document } from '../files/model.js';

const ENOUGH_TEXT = 4000;

/** Korean or English, by the report's script. A Hangul syllable says about as much as three Latin letters. */
export function languageOf(document: Document): string {
  let text = '';
  const gather = (blocks: readonly Block[]): void => {
    for (const block of blocks) {
      if (text.length > ENOUGH_TEXT) return;
      if (block.kind === 'paragraph') text += block.text;
      else for (const cell of block.rows.slice(0, 3).flat()) gather(cell?.blocks ?? []);
    }
  };
  gather(document.blocks);
  return languageOfText(text);
}

export function languageOfText(text: string): string {
  const count = (pattern: RegExp): number => text.normalize('NFC').match(pattern)?.length ?? 0;
  return count(/[가-힣]/g) * 3 > count(/[a-z]/gi) ? 'ko' : 'en';
}
