import type { ItemKind } from '../pack/vocabulary.js';
import { headingsOf } from '../lexicon/headers.js';
import { isKnownByValues } from './by-values.js';
import { isNumber } from '../layout/cells.js';
import { isCompared, isNaming, type Column, type Layout } from './columns.js';
import { filledCells, holdsTable, textOf, widthOf, type Row } from '../layout/rows.js';
import { gridOfRows } from '../layout/grid.js';
import { bandStartingAt, headedColumns, TALLEST_HEADER } from '../layout/headers.js';
import { linesOf } from '../layout/lines.js';
import { itemsIn, itemsNamed } from '../items/naming.js';
import type { Reader } from './reader.js';
import { parsePeriod } from '../values/periods.js';
import { TIME_LABELS } from './time-lines.js';

import { settled } from './settle-columns.js';

/** Finds the header of a table of items. */

const SAMPLED_ROWS = 40;

/** The layout whose header begins at `rows[start]`. */
export function layoutAt(reader: Reader, rows: readonly Row[], start: number): Layout | undefined {
  const first = rows[start];
  if (!first || !mayBeHeader(reader, first) || statesTime(reader, first)) return undefined;
  const height = headerHeight(reader, rows, start);
  const header = rows.slice(start, start + height);
  const sample = rows.slice(start + height, start + height + SAMPLED_ROWS).filter((row) => filledCells(row).length > 0);
  const candidates = kindsHere(reader).flatMap((kind) => {
    const { columns, known } = settled(reader, kind, columnsOf(reader, kind, header, sample), sample);
    const compared = columns.filter(isCompared).length;
    const understood = columns.filter(({ role }) => role.is !== 'unknown' && role.is !== 'group').length;
    const isHeaded = columns.some((column) => isNaming(column) && column.score > 0);
    const isListed = reader.outline.context.sections.some(({ of }) => of === kind.name);
    const isEnough = known > 0 ? compared > 1 || isListed || (isHeaded && understood > 1) : compared > 1;
    const isValued = isKnownByValues(kind, columns, sample);
    if (!isValued && (!columns.some(isNaming) || !isEnough)) return [];
    if (isTableOfLists(reader, columns, [...header.slice(1), ...sample])) return [];
    const labelsFigures = ({ at }: Column): boolean =>
      sample.filter((row) => reader.lexicon.figures(textOf(row[at])).length > 0).length * 2 > sample.length;
    const hasCount = (row: Row): boolean => row.some((cell) => /^\d+\s*\p{L}*$/u.test(textOf(cell)));
    const isCounting = known === 0 || (kind.onePer.field === 'key' && !kind.knownBy && sample.every(hasCount));
    if (isCounting && columns.filter(isNaming).some(labelsFigures)) return [];
    const headerRows = [...new Set(header.flatMap((row) => filledCells(row).map((cell) => cell.row)))];
    return [{ layout: { kind, columns, width: widthOf(header), headerRows }, fit: known * 100 + compared }];
  });
  const layout = candidates.sort((a, b) => b.fit - a.fit)[0]?.layout;
  return layout && { ...layout, height };
}

/** A cell that lists several items under bullets is text, unless columns of their values stand beside it. */
function isTableOfLists(reader: Reader, columns: readonly Column[], sample: readonly Row[]): boolean {
  if (columns.some(({ role }) => role.is === 'value' && !['person', 'text'].includes(role.field.type))) return false;
  const listsItems = (cell: Row[number]): boolean =>
    linesOf(cell?.blocks ?? [], reader.lexicon).filter(
      (line) => line.kind === 'line' && line.marker !== undefined && itemsIn(reader.catalogue, line.text).length > 0,
    ).length > 1;
  return columns.filter(({ role }) => role.is !== 'prose').some(({ at }) => sample.some((row) => listsItems(row[at])));
}

/** The layout of rows that have no header, where a heading says what they list, or a column repeats the sources' values. */
export function headerlessLayout(reader: Reader, rows: readonly Row[], byValues = false): Layout | undefined {
  const width = widthOf(rows);
  for (const kind of kindsHere(reader)) {
    if (!byValues && !reader.outline.context.sections.some(({ of }) => of === kind.name)) continue;
    const sample = rows.slice(0, SAMPLED_ROWS);
    const { columns, known } = settled(reader, kind, columnsOf(reader, kind, [], sample), sample);
    const isShown = !byValues || (known > 0.5 && columns.some(({ role }) => role.is === 'value'));
    if (isShown && columns.some(isNaming)) return { kind, columns, width, headerRows: [], height: 0 };
  }
  return undefined;
}

/** A row of a form's head, such as "Week | 35 | Team | Yard". */
export function statesTime({ lexicon, values }: Reader, row: Row): boolean {
  const texts = filledCells(row).flatMap((cell) => textOf(cell).split('\n', 2));
  return texts.some(
    (text, at) =>
      TIME_LABELS.some((list) => lexicon.is(list, text)) && parsePeriod(texts[at + 1] ?? '', values.near) !== undefined,
  );
}

/** The kinds that a table may be about here: those that ask for this heading, else those that ask for none. */
function kindsHere({ lexicon, outline }: Reader): ItemKind[] {
  const { kinds } = lexicon.vocabulary;
  for (const text of outline.context.path.toReversed()) {
    const asking = kinds.filter(({ section }) => lexicon.contains(section, text));
    if (asking.length > 0) return [...asking, ...kinds.filter(({ section }) => headingsOf(section).length === 0)];
  }
  return kinds.filter(({ section }) => headingsOf(section).length === 0);
}

function mayBeHeader({ catalogue, roles }: Reader, row: Row): boolean {
  const cells = filledCells(row);
  const isValue = (text: string): boolean =>
    isNumber(text) ||
    text.startsWith('=') ||
    text.length > 80 ||
    (itemsNamed(catalogue, text).length > 0 && ![...roles.values()].some((read) => read([text]).score > 0));
  return cells.length > 0 && !cells.some((cell) => holdsTable(cell) || isValue(textOf(cell)));
}

function headerHeight(reader: Reader, rows: readonly Row[], start: number): number {
  const opening = rows.slice(start, start + TALLEST_HEADER);
  const { bottom } = bandStartingAt(gridOfRows(opening), 0, {
    mayBeHeader: (row) => mayBeHeader(reader, opening[row] ?? []),
    isKnown: (parts) => [...reader.roles.values()].some((read) => read(parts).score > 0),
  });
  return bottom + 1;
}

function columnsOf(reader: Reader, kind: ItemKind, header: readonly Row[], sample: readonly Row[]): Column[] {
  const read = reader.roles.get(kind);
  const columns: Column[] = [];
  const rows = [...header, ...sample];
  const headed = headedColumns(gridOfRows(header), { top: 0, bottom: header.length - 1 });
  for (let at = 0; read && at < widthOf(rows); at++) {
    if (rows.every((row) => textOf(row[at]) === '' || row[at] === row[at - 1])) continue;
    const distinct = [...new Set(headed.find(({ column }) => column === at)?.parts)];
    columns.push({ at, header: distinct.join(' '), ...read(distinct) });
  }
  return columns;
}
