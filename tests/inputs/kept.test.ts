import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createReader } from '../../src/inputs/reader.js';
import { findSourcePaths } from '../../src/inputs/source-paths.js';

const folder = mkdtempSync(join(tmpdir(), 'kept-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a reader keeps a pack until one of its files is edited or added', () => {
  const team = join(folder, 'team');
  mkdirSync(team);
  writeFileSync(join(team, 'pack.yaml'), 'version: 1\nextends: weekly\n');
  const reader = createReader();
  const first = reader.pack(team);
  expect(reader.pack(team)).toBe(first);
  writeFileSync(join(team, 'more.yaml'), 'settings: { graceDays: 2 }\n');
  expect(reader.pack(team).settings.graceDays).toBe(2);
  writeFileSync(join(team, 'more.yaml'), 'settings: { graceDays: 3 }\n');
  expect(reader.pack(team).settings.graceDays).toBe(3);
});

test('a saved record is no source, even where JSON files are', () => {
  for (const name of ['rows.json', 'C05.record.json']) writeFileSync(join(folder, name), '{}');
  const found = findSourcePaths([folder], { accepts: (name) => name.endsWith('.json') });
  expect(found.map(({ file }) => file)).toEqual(['rows.json']);
});
