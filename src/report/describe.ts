import type { Text } from '../base/text.js';
import { figuresIn, type ReportReading, type TablePart } from '../reading/report.js';
import { distinct } from './claims.js';

/** How one table, or one part of it, was understood, without its rows. */
export interface TableDescription extends Pick<TablePart, 'table' | 'heading' | 'scale' | 'takenFor' | 'headerRows'> {
  /** For `items`: their kind, and the states under which its heading lists them. */
  readonly kind?: string;
  readonly states?: readonly string[];
  /** For `figures`: those that it gives. */
  readonly figures?: readonly string[];
  readonly columns: TablePart['columns'];
  readonly reason?: Text;
}

/** A table in several parts has an entry for each. It is called layout only if it is nothing else. */
export function describeTables({ entries }: ReportReading): TableDescription[] {
  const parts = entries.filter((entry) => entry.is === 'part');
  const described = new Set(parts.filter(({ takenFor }) => takenFor !== 'layout').map(({ table }) => table));
  const shown = parts.filter(
    ({ table, takenFor }) => takenFor !== 'layout' || (!described.has(table) && described.add(table)),
  );
  const descriptions = shown.map((part) => {
    const { table, heading, takenFor, list, headerRows, columns, reason, scale } = part;
    const states = list?.sections.map(({ field }) => field);
    const figures = takenFor === 'figures' ? figuresIn(part).map(({ field }) => field.name) : undefined;
    return { table, heading, takenFor, kind: list?.kind, states, figures, headerRows, columns, reason, scale };
  });
  return distinct(descriptions).sort((a, b) => a.table - b.table);
}
