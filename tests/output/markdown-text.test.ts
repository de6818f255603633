import { expect, test } from 'vitest';
import { escapeMarkdown } from '../../src/output/markdown-text.js';

test.each(['L-05', '2026-08-28', '8/28 (금)', '-10%p', '62.5%', 'R&D', '제출_2026-W35/가람.xlsx'])(
  '%s is left as it is',
  (text) => expect(escapeMarkdown(text)).toBe(text),
);

test.each([
  ['<script>x</script>', '\\<script\\>x\\</script\\>'],
  ['![a](b) *c* _d_ `e`', '!\\[a\\](b) \\*c\\* \\_d\\_ \\`e\\`'],
  ['a|b\n# c', 'a\\|b # c'],
  ['# a', '\\# a'],
  ['- a', '\\- a'],
  ['1. a', '1\\. a'],
  ['&lt; \\', '\\&lt; \\\\'],
  ['@all #1 https://www.example.com', '@\u2060all #\u20601 https:\u2060//www\u2060.example.com'],
  ['\u001b[31m', '\ufffd\\[31m'],
])('%j is no markup', (text, escaped) => expect(escapeMarkdown(text)).toBe(escaped));
