import { expect, test } from 'vitest';
import { runExamples } from '../../src/workbench/examples/run.js';
import { loadPack } from '../../src/pack/load/load.js';

test("the weekly pack's examples all hold", async () => {
  const outcomes = await runExamples(loadPack('weekly'));
  expect(outcomes.length).toBeGreaterThan(80);
  expect(outcomes.filter(({ passed }) => !passed)).toEqual([]);
});

test('every message is there in Korean and in English', () => {
  const messages = loadPack('weekly').rules.flatMap(({ message, hints }) => [
    message,
    ...hints.map((hint) => hint.message),
  ]);
  expect(messages.filter(({ en, ko }) => !ko || en === ko)).toEqual([]);
});
