import { expect, it } from 'vitest';
import { loadPack } from '../../src/pack/load/load.js';
import { folderWith } from '../check.js';

const PACK = 'version: 1\nextends: weekly\nsettings:\n  graceDays: 2\n';

it.each([
  ['a version in quotes', 'pack.yaml', PACK.replace('1', '"1"')],
  ['no-break spaces', 'pack.yaml', PACK.replaceAll(' ', '\u00a0')],
  ['one no-break space after a colon', 'pack.yaml', PACK.replace(' 2', '\u00a02')],
  ['wide spaces', 'pack.yaml', PACK.replace('  ', '\u3000')],
  ['CR line ends', 'pack.yaml', PACK.replaceAll('\n', '\r')],
  ['an upper-case extension', 'pack.YAML', PACK],
  ['.yml', 'pack.yml', PACK],
])('a pack with %s loads', (_, name, text) => {
  const files = { [name]: text, 'A.YAML': 'name: ours\n', 'Suite.YAML': 'scenarios: {}\n' };
  expect(loadPack(folderWith(files))).toMatchObject({ name: 'ours', settings: { graceDays: 2 } });
});

it('a no-break space within an expression is named', () => {
  const folder = folderWith({ 'pack.yaml': `${PACK}states:\n  high: { is: progress\u00a0> 50 }\n` });
  expect(() => loadPack(folder)).toThrow(/:6:\d+: This is a no-break/);
});
