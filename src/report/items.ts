import { remembered } from '../base/remembered.js';
import { candidatesOf } from '../items/match.js';
import { textOf, type Row } from '../layout/rows.js';
import type { ColumnReading, ReportEntry, RowReading, Sense, TablePart } from '../reading/report.js';
import { rateInRemark } from '../values/patterns.js';
import { withValueNames } from './by-values.js';
import { valuesReader } from './cells.js';
import { fieldsOf, isCompared, reasonOf, type Column, type Layout } from './columns.js';
import { partOf, placeOf, rowOf, SKIPPED } from './entries.js';
import { readItemRow } from './item-row.js';
import { itemsOf, namesOf, type ColumnReaders, type Named } from './named.js';
import type { Context } from './outline.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { entriesOf, type Entry } from './rows.js';
import { readTotals } from './totals.js';

/** Reads the rows under one header and one heading, unless they are about other things than the sources' items. */
export function readItems(
  reader: Reader,
  table: number,
  suggested: Layout,
  rows: readonly Row[],
): ReportEntry[] | undefined {
  const { entries, totals, strays, elsewhen } = entriesOf(reader, suggested, rows);
  const { layout: headed, read } = withReaders(reader, suggested, entries);
  const { layout, named } = withValueNames(reader, headed, read, namesOf(reader, headed, read, entries));
  const keys = new Set(named.flatMap(itemsOf).map(({ key }) => key));
  const { context, block } = placed(reader, layout, keys);
  const isKnown = named.length === 0 || named.some(({ match }) => match.is !== 'none');
  const isTrusted = trusts(reader, layout, context, named);
  if (!context.otherTime && !isTrusted && !isKnown) return undefined;

  reader.outline.hold(context.otherTime ? 'other' : 'items');
  reader.previous = { layout, context, block, keys };
  const { headerRows, kind } = layout;
  const frame: TablePart = { ...partOf(reader, table, 'items'), heading: context.title, headerRows };
  if (context.otherTime) {
    const skipped = rows.map((row) => rowOf(frame, row, { takenFor: 'skipped' }, SKIPPED));
    return [{ ...frame, takenFor: 'skipped', reason: REASONS.otherTime, rows: skipped }];
  }

  const items = named.map((entry) =>
    entry.match.is === 'linked' || (isTrusted && entry.match.is === 'none' && !entry.isParent)
      ? readItemRow({ reader, part: frame, layout, read }, entry)
      : { row: unnamedRow(frame, entry), lines: [] },
  );
  const passedOver = (some: readonly Row[], sense: Sense): RowReading[] =>
    some
      .map((row) =>
        rowOf(
          frame,
          row.filter((cell) => cell?.rowSpan === 1),
          sense,
          SKIPPED,
        ),
      )
      .filter(({ text }) => text !== '');
  const sections = context.sections.filter(({ of }) => of === kind.name);
  const part: TablePart = {
    ...frame,
    list: { kind: kind.name, sections, block, selection: context.selection || undefined },
    columns: layout.columns.map((column) => columnReading(layout, column, rows)),
    rows: [
      ...items.map(({ row }) => row),
      ...passedOver(strays, { takenFor: 'unread', reason: REASONS.unnamedRow }),
      ...passedOver(elsewhen, { takenFor: 'skipped', reason: REASONS.otherTime }),
      ...readTotals(reader, frame, layout, context, totals, entries.at(-1)?.anchor.row),
    ],
  };
  return [part, ...items.flatMap(({ lines }) => lines)];
}

/** Whether the table is so plainly one of items that a row which names none of the sources' is a mistake. */
function trusts(reader: Reader, { kind, columns }: Layout, { sections }: Context, named: readonly Named[]): boolean {
  if (!reader.catalogue.get(kind.name)?.items.length) return true;
  const known = named.filter(({ match }) => match.is !== 'none').length;
  const hasIds = named.some(({ match }) => match.id !== '');
  if (known * 2 > named.length || (hasIds && known > 0)) return true;
  if (kind.knownBy && (known > 0 || hasIds || columns.filter(({ score }) => score > 0).length > 2)) return true;
  return sections.some(({ mixed }) => !mixed) && (hasIds || known > 0 || columns.filter(isCompared).length > 2);
}

/** A column in which most cells are no values of its field is something else under a misleading header. */
function withReaders(
  reader: Reader,
  layout: Layout,
  entries: readonly Entry[],
): { layout: Layout; read: ColumnReaders } {
  const read = new Map<Column, ReturnType<typeof valuesReader>>();
  const columns = layout.columns.map((column): Column => {
    if (column.role.is !== 'value' && column.role.is !== 'pair') return column;
    const texts = entries.map(({ cells }) => textOf(cells[column.at]));
    const values = valuesReader(reader, layout.kind, column, texts);
    const isFilled = remembered(
      (text) => !reader.lexicon.isNothing(text) && reader.lexicon.labels(layout.kind, text).length === 0,
    );
    const filled = texts.filter(isFilled);
    const unread = filled.filter((text) => values(text).some(({ reading }) => reading.unreadable));
    if (unread.length > 1 && unread.length * 4 > filled.length * 3) {
      const otherTime = reader.meaningOf(column.header).otherTime;
      return { ...column, role: { is: 'prose', reason: REASONS.otherValues, otherTime } };
    }
    read.set(column, values);
    return column;
  });
  return { layout: { ...layout, columns }, read };
}

/** Where the rows belong: with the table before, if they continue it; else under the open heading, if they are its own. */
function placed(reader: Reader, layout: Layout, keys: ReadonlySet<string>): { context: Context; block: number } {
  const { previous, outline } = reader;
  const { context } = outline;
  const isRepeat = [...keys].some((key) => reader.lastKeys?.has(key));
  reader.lastKeys = keys;
  if (isRepeat && context.heading?.meaning.states.length === 0 && context.sections.some(({ mixed }) => mixed)) {
    const sections = context.sections.filter((section) => !outline.isDoubtful(section));
    if (sections.length < context.sections.length)
      return { context: { ...context, sections }, block: outline.newBlock() };
  }
  if (!previous) return { context, block: outline.newBlock() };
  const [before, now] = [previous.layout, layout].map(({ columns }) => new Set(columns.flatMap(fieldsOf)));
  const shared = [...(now ?? [])].filter((field) => before?.has(field)).length;
  const likeness = previous.layout.kind === layout.kind ? shared / Math.max(before?.size ?? 1, now?.size ?? 1) : 0;
  const repeats = [...keys].filter((key) => previous.keys.has(key)).length;
  const isSameHeading = previous.context.block === context.block;
  const hasOwnHeading = context.block > previous.context.block;
  if (likeness === 1 && !hasOwnHeading) return previous;
  const block = outline.newBlock();
  if (!isSameHeading || (likeness >= 0.75 && repeats === 0)) return { context, block };
  const sections =
    repeats === 0 ? outline.doubtful(context.sections) : context.sections.filter((section) => outline.isBroad(section));
  return { context: { ...context, sections }, block };
}

function columnReading({ kind }: Layout, column: Column, rows: readonly Row[]): ColumnReading {
  const { role, header, at, score } = column;
  const own = { column: at + 1, header };
  const reason = role.is === 'value' && role.field.reportOnly ? REASONS.reportOnly : reasonOf(role);
  if (reason) return { ...own, reason, resembles: role.is === 'unknown' ? role.resembles : undefined };
  const fields = fieldsOf(column).filter(
    (field) => role.is !== 'pair' || kind.fields.some(({ name }) => name === field),
  );
  const isAmount = role.is === 'value' && ['number', 'money'].includes(role.field.type);
  const hasRates = isAmount && rows.some((row) => rateInRemark(textOf(row[at])));
  const caveat =
    role.is === 'pair' && fields.length < 2 ? REASONS.halfOfPair : hasRates ? REASONS.rateInRemark : undefined;
  return { ...own, fields, caveat, basis: { by: score > 0 ? 'pack' : 'guess' } };
}

function unnamedRow(part: TablePart, { written, anchor, match }: Named): RowReading {
  const row = rowOf(part, written, { takenFor: 'unread', reason: REASONS.unnamedRow }, SKIPPED);
  const keys = candidatesOf(match)?.map(({ key }) => key);
  return { ...row, text: textOf(anchor), place: placeOf(part.table, anchor, part.heading), keys };
}
