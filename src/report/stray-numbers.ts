import type { Block, TableCell } from '../formats/content.js';
import { denoise } from '../values/decimals.js';
import { parseNumber } from '../values/numbers.js';
import type { Doubt, TableClaims } from '../reading/evidence.js';
import { filledCells, textOf } from '../layout/rows.js';
import { withoutBrackets } from '../lexicon/phrases.js';
import type { ReportReading } from '../reading/report.js';
import { placeOf } from './entries.js';
import { allTablesIn } from '../formats/blocks.js';

/** The numbers in the rows after the first item that were read neither as an item's nor as a figure, for rules to weigh. */
export function looseNumbers(blocks: readonly Block[], { entries }: ReportReading, { figures }: TableClaims): Doubt[] {
  const parts = entries.filter((entry) => entry.is === 'part');
  const named = parts.flatMap(({ list, rows }) => (list ? rows.filter(({ items, keys }) => items ?? keys) : []));
  const itemRows = new Set(named.map(({ place: { table, row } }) => `${table}:${row}`));
  const claimed = new Set(figures.map(({ place }) => `${place.table}:${place.row}:${place.column}`));
  const skipped = new Set(parts.flatMap(({ table, takenFor }) => (takenFor === 'skipped' ? [table] : [])));
  const doubts: Doubt[] = [];
  let isBeneath = false;
  for (const { number: table, rows } of allTablesIn(blocks)) {
    const kind = skipped.has(table) ? 'skippedNumber' : 'looseNumber';
    const sums = new Map<number, number>();
    rows.forEach((row, at) => {
      const cells = filledCells(row);
      const numbers = cells.flatMap((cell) => {
        const number = cell.row === at + 1 ? numberIn(cell) : undefined;
        return number ? [{ cell, number }] : [];
      });
      if (itemRows.has(`${table}:${at + 1}`)) {
        isBeneath = true;
        for (const { cell, number } of numbers) sums.set(cell.column, denoise((sums.get(cell.column) ?? 0) + number));
        return;
      }
      if (!isBeneath && kind === 'looseNumber') return;
      for (const { cell, number } of numbers) {
        const { column } = cell;
        const label = cells.findLast((other) => other.column < column && isLabel(other));
        const [text, detail, report] = [textOf(cell), textOf(label), placeOf(table, cell)];
        if (!claimed.has(`${table}:${cell.row}:${column}`))
          doubts.push({ kind, text, detail, number, above: sums.get(column), report });
        sums.delete(column);
      }
    });
  }
  return doubts;
}

function numberIn(cell: TableCell): number | undefined {
  const read = parseNumber(textOf(cell)) ?? parseNumber(withoutBrackets(textOf(cell)));
  return read?.unit === undefined || read.unit === 'money' ? read?.value : undefined;
}

function isLabel(cell: TableCell): boolean {
  return /\p{L}/u.test(cell.text) && numberIn(cell) === undefined;
}
