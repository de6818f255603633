import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inspectWorkbook } from '../../src/output/inspect-workbook.js';
import { workbookLines } from '../../src/output/inspect.js';
import { loadPack } from '../../src/pack/load/load.js';
import { file, read, sheet, weekly } from '../sources/sheets.js';

describe('inspecting a spreadsheet', () => {
  it('shows the header row, the columns, the rows passed over and the week', () => {
    const given = file(
      '2026-W35/a.xlsx',
      sheet(['Tracker', 'No.|Task|Progress|Mood', '1|Survey|10%|ok', '|Total|10%']),
    );
    const text = workbookLines(inspectWorkbook(given, weekly, 'weekly', 'en'), 'en').join('\n');
    expect(text).toContain("2026-W35, from a folder's name");
    expect(text).toContain('Header in row 2');
    expect(text).toMatch(/C +Progress +→ progress/);
    expect(text).toMatch(/D +Mood +\(header not recognised\)/);
    expect(text).toContain('4 (total)');
  });

  it('gives a pack with which an unrecognised header is read', () => {
    const given = file('a.xlsx', sheet(['Task|How far: "now"', 'Survey|10%']));
    const folder = mkdtempSync(join(tmpdir(), 'inspect-'));
    try {
      writeFileSync(join(folder, 'pack.yaml'), inspectWorkbook(given, weekly, 'weekly', 'en').yaml ?? '');
      expect(read([given], loadPack(folder)).all[0]?.values.progress).toBe(10);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
