import MarkdownIt from 'markdown-it';
import type { Document } from './content.js';
import { marginsOf, numbered, paragraphOf } from './document-writer.js';
import { decodeText, normalText } from './encoding.js';
import { blocksOfHtml } from './html.js';
import { enforce } from './limits.js';

/** By way of HTML, since people write `<br>` in cells, and whole tables in HTML where they need a merge. */
export async function readMarkdown(bytes: Uint8Array): Promise<Document> {
  enforce('markupBytes', bytes.length);
  const text = normalText(decodeText(bytes));
  const [frontMatter = ''] = /^---\n(?=[^\s:]+:)[^]*?\n---\n/.exec(text.slice(0, 10_000)) ?? [];
  // Lines that are typed beneath each other are meant to stay apart, and a report's indented lines are no code.
  const html = new MarkdownIt({ html: true, breaks: true }).disable('code').render(text.slice(frontMatter.length));
  const properties = frontMatter.split('\n').slice(1, -2);
  return {
    blocks: numbered(
      blocksOfHtml(html.replace(/(?<=<li>\s?(?:<p>)?)\[([ x])\]/gi, (_box, mark) => (mark === ' ' ? '☐' : '☒'))),
    ),
    margins: marginsOf(
      'header',
      properties.map((line) => paragraphOf([{ text: line }])),
    ),
  };
}
