import { harmless } from './terminal.js';

/** Mentions and addresses are found after backslashes are resolved, so only an invisible character breaks them. */
const JOINER = '\u2060';

/** Users' text as one line of Markdown that renders as that text, and that needs few backslashes to do so. */
export function escapeMarkdown(text: string): string {
  return harmless(text)
    .trim()
    .replace(/[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#$/gu, '\\$&')
    .replace(/^(?:[#=]|[-+](?![\p{L}\p{N}]))/u, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/@(?=\S)|#(?=\d)|:(?=\/\/)|www(?=\.)/gi, `$&${JOINER}`);
}
