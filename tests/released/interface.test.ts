import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { interfaceOf } from './interface.js';

const released = readFileSync('tests/released/interface.txt', 'utf8').trim().split('\n');
const isDemand = (line) => line.includes(' requires ');
let current;
beforeAll(async () => {
  current = await interfaceOf(process.cwd());
});

it.each(['library', 'command', 'json', 'schema', 'refusal', 'tool', 'prompt', 'resource'])(
  'every %s line of the release is still true',
  (kind) => {
    const promised = released.filter((line) => line.startsWith(`${kind} `) && !isDemand(line));
    expect(promised).not.toEqual([]);
    expect(promised.filter((line) => !current.includes(line))).toEqual([]);
  },
);

it('no tool of the release requires a further argument', () => {
  const toolOf = (line) => line.split(' ')[1];
  const tools = new Set(released.filter((line) => line.startsWith('tool ')).map(toolOf));
  expect(current.filter((line) => isDemand(line) && tools.has(toolOf(line)) && !released.includes(line))).toEqual([]);
});
