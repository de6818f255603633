import type { Finding, ReportPlace, SourcePlace } from '../src/base/result.js';
import { parseAddress } from './files/address.js';
import type { ReportRow, SourceSite } from './manifest.js';
import type { Expected } from './suite.js';

/**
 * What is wrong with a finding's coordinates, if anything. It must have those that its layer calls for, and where the
 * right ones are known it must have those.
 */
export function evidenceFault(finding: Finding, expected?: Expected): string | undefined {
  const layer = expected?.layer ?? finding.layer;
  const { report = {}, source } = finding;
  if (layer === 'L1' || layer === 'L2') {
    if (!namesRow(report) && report.paragraph === undefined) return 'it names no place in the report';
    if (expected?.report && !sameCell(report, expected.report)) {
      return `it points at ${placeText(report)}, not at ${placeText(expected.report)}`;
    }
  }
  if (layer === 'L4' && !report.quote) return 'it quotes no sentence';
  // An omission may name the heading of the section where the item belongs, but no row other than its own.
  if (layer === 'L3' && expected?.ownRows && namesRow(report) && !expected.ownRows.some((row) => inRow(report, row))) {
    return `it points at ${placeText(report)}, which is not a row of ${finding.key}`;
  }

  const right = expected?.source;
  if (right === 'none') return source && `it names ${sourceText(source)}, but the sources have no such cell`;
  // Only L1 can be about something that has no cell: a calculated value, or an item that does not exist.
  if (!source?.cell) return right || layer !== 'L1' ? 'it names no source cell' : undefined;
  return right && !isAt(source, right) ? `it names ${sourceText(source)}, not ${sourceText(right)}` : undefined;
}

function namesRow({ table, row, cell }: ReportPlace): boolean {
  return cell !== undefined || (table !== undefined && row !== undefined);
}

function sameCell(place: ReportPlace, right: ReportPlace): boolean {
  const parts = ['table', 'row', 'column', 'sheet', 'cell'] as const;
  return parts.every((part) => right[part] === undefined || place[part] === right[part]);
}

function inRow(place: ReportPlace, { table, sheet, row }: ReportRow): boolean {
  if (sheet === undefined) return place.table === table && place.row === row;
  return place.sheet === sheet && parseAddress(place.cell ?? '').row === row;
}

function isAt({ file, sheet, cell = '' }: SourcePlace, right: SourceSite): boolean {
  const { row } = parseAddress(cell);
  return (
    file === right.file &&
    sheet === (right.sheet ?? sheet) &&
    cell === (right.cell ?? cell) &&
    row === (right.row ?? row)
  );
}

export function placeText({ table, row, column, sheet, cell, paragraph, quote }: ReportPlace): string {
  if (cell !== undefined) return `${sheet}!${cell}`;
  if (table !== undefined) return `table ${table}, row ${row ?? '?'}, column ${column ?? '?'}`;
  return quote === undefined ? `paragraph ${paragraph ?? '?'}` : `"${quote}"`;
}

function sourceText({ file, sheet, cell, row }: SourceSite): string {
  return [file, sheet, cell ?? (row && `row ${row}`)].filter(Boolean).join(' › ');
}
