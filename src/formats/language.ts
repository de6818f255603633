import type { Block, Document } from './content.js';

const ENOUGH_TEXT = 4000;

/** Korean, Chinese or English, by the report's script. A syllable says about as much as three Latin letters. */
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

/** Until a report has been read, only its file's name tells. */
export function languageOfName(path: string): string {
  return languageOfText(path.replace(/^.*[\\/]|\.\w+$/g, ''));
}

export function languageOfText(text: string): string {
  const count = (pattern: RegExp): number => text.normalize('NFC').match(pattern)?.length ?? 0;
  const [korean, chinese, latin] = [count(/[가-힣]/g), count(/[一-鿿]/g), count(/[a-z]/gi)];
  if (chinese * 3 > latin && korean * 5 < chinese && count(/[぀-ヿ]/g) === 0) return 'zh';
  return korean * 3 > latin ? 'ko' : 'en';
}
