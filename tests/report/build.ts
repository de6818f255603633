import { loadPack } from '../../src/pack/load/load.js';
import { catalogueOf } from '../../src/items/catalogue.js';
import { readTables } from '../../src/report/report.js';
import { dayOf } from '../../src/values/dates.js';
import { weekOf } from '../../src/values/periods.js';

export const weekly = loadPack('weekly');
export const friday = dayOf(2026, 8, 28);

/**
 * A document from lines: `# ` is a heading style, `**` is bold, and `|` begins a table's row. In a cell, `<` merges
 * it with the one to its left, `^` with the one above, and `¶` begins a paragraph.
 */
export function documentOf(source, margins = []) {
  let [paragraphs, tables] = [0, 0];
  const paragraph = (line) => {
    const [, hashes, bold, text] = /^(?:(#+) |(\*\*))?(.*)$/.exec(line);
    return { kind: 'paragraph', number: ++paragraphs, text, heading: hashes?.length, bold: bold !== undefined };
  };
  const blocks = [];
  let rows;
  for (const line of source.split('\n').map((text) => text.trim())) {
    if (!line.startsWith('|')) {
      rows = undefined;
      blocks.push(paragraph(line));
      continue;
    }
    if (!rows) blocks.push({ kind: 'table', number: ++tables, rows: (rows = []) });
    const row = [];
    for (const [at, text] of line.slice(1).split('|').entries()) {
      const place = { row: rows.length + 1, column: at + 1, rowSpan: 1, columnSpan: 1 };
      const own = () => ({ ...place, text: text.replaceAll('¶', '\n'), blocks: text.split('¶').map(paragraph) });
      const cell = text === '<' ? row[at - 1] : text === '^' ? rows.at(-1)[at] : own();
      if (text === '<') cell.columnSpan++;
      if (text === '^') cell.rowSpan++;
      row.push(cell);
    }
    rows.push(row);
  }
  return { blocks, margins };
}

const TASKS = [
  ['T-01', 'Gate sensors', 'Ann Lee', 90],
  ['T-02', 'Dock lighting', 'Ann Lee', 40],
  ['T-03', 'Yard survey', 'Bob Ray', 70],
  ['T-04', '창고 도색', 'Bob Ray', 100],
  ['T-05', 'Audit', 'Ann Lee', 10],
  ['T-06', 'Audit', 'Bob Ray', 20],
];

export function sourceRows(rows) {
  return rows.map((values, row) => ({ block: { file: 'a.csv', columns: {} }, row, key: values.id, values }));
}

export function read(source, margins = []) {
  const week = weekOf(friday);
  const entries = sourceRows(TASKS.map(([id, name, owner, progress]) => ({ id, name, owner, progress, week })));
  const catalogue = catalogueOf({ rows: { entries } }, weekly);
  return readTables(documentOf(source, margins), weekly, catalogue, { period: week, asOf: friday });
}

export const listed = ({ listings }) => listings.map(({ key, field, mixed }) => `${key} ${field}${mixed ? '?' : ''}`);
export const valuesOf = (claims) => claims.map(({ field, value }) => `${field}=${value}`);
