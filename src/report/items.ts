import type { TableCell } from '../formats/content.js';
import { agrees } from '../values/compare.js';
import { currencyOf } from '../values/currency.js';
import type { Scalar } from '../values/types.js';
import type { Item } from '../items/catalogue.js';
import type { Passage } from '../reading/evidence.js';
import { withValueNames } from './by-values.js';
import { claimed, valuesReader, type Value } from './cells.js';
import { fieldsOf, isCompared, reasonOf, type Column, type Layout } from './columns.js';
import { filledCells, textOf, type Row } from '../layout/rows.js';
import { linesOf } from '../layout/lines.js';
import { itemsCalled, nameRow, splitId, type Naming } from '../items/naming.js';
import type { Context } from './outline.js';
import { placeOf, skipCells, type Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { noteRatesIn } from './remarks.js';
import { entriesOf, type Entry } from './rows.js';
import { sharedRow } from './shared-row.js';
import { readTotals } from './totals.js';
import { remembered } from '../base/remembered.js';

/** Turns the rows under one header and one heading into listings and claims. */

export interface Named extends Entry, Naming {
  readonly id: string;
  readonly name: string;
  /** The key of a row that has neither, and fits no item. */
  readonly standIn?: string;
}

/** What the rows of one run share. */
interface Run {
  readonly reader: Reader;
  readonly table: number;
  readonly layout: Layout;
  readonly context: Context;
  readonly block: number;
  readonly read: ReadonlyMap<Column, (text: string) => readonly Value[]>;
}

/** Gives false, and claims nothing, if the rows turn out to be about other things than the sources' items. */
export function readItems(reader: Reader, table: number, suggested: Layout, rows: readonly Row[]): boolean {
  const { entries, totals, strays, elsewhen } = entriesOf(reader, suggested, rows);
  const { layout: headed, read } = withReaders(reader, suggested, entries);
  const { layout, named } = withValueNames(
    reader,
    headed,
    read,
    entries.flatMap<Named>((entry) => sharedRow(reader, headed, entry) ?? nameEntry(reader, headed, read, entry)),
  );
  const keys = new Set(named.flatMap(({ item }) => item?.key ?? []));
  const { context, block } = placed(reader, layout, keys);
  if (context.otherTime) {
    reader.outline.hold('other');
    reader.previous = { layout, context, block, keys };
    const reason = REASONS.otherTime;
    reader.found.unchecked.push({ table, section: context.title, reason });
    reader.found.tables.push({
      table,
      heading: context.title,
      takenFor: 'skipped',
      headerRows: layout.headerRows,
      columns: [],
      reason,
    });
    skipCells(reader, table, rows.flat());
    return true;
  }

  const known = named.filter(({ item, candidates }) => item ?? candidates).length;
  const hasItems = (reader.catalogue.get(layout.kind.name)?.items.length ?? 0) > 0;
  const isListed = context.sections.some(({ mixed }) => !mixed);
  const hasIds = named.some(({ id }) => id !== '');
  const compared = layout.columns.filter(isCompared).length;
  const isTrusted =
    !hasItems ||
    (layout.kind.knownBy !== undefined &&
      (known > 0 || hasIds || layout.columns.filter(({ score }) => score > 0).length > 2)) ||
    (hasIds && (known > 0 || isListed)) ||
    known * 2 > named.length ||
    (isListed && (known > 0 || compared > 2));
  if (!isTrusted && known === 0 && named.length > 0) return false;

  const run: Run = { reader, table, layout, context, block, read };
  reader.outline.hold('items');
  reader.previous = { layout, context, block, keys };
  describe(run, named.length > 0);
  noteRatesIn(reader, table, layout, rows);
  for (const entry of named) {
    if (entry.item || (isTrusted && !entry.candidates && !entry.isParent)) claimRow(run, entry);
    else skipRow(run, entry);
  }
  for (const [reason, skipped] of [
    [REASONS.unnamedRow, strays],
    [REASONS.otherTime, elsewhen],
  ] as const) {
    for (const row of skipped) {
      const cells = row.filter((cell) => textOf(cell) !== '' && cell?.rowSpan === 1);
      if (cells[0])
        reader.found.unchecked.push({
          table,
          row: cells[0].row,
          text: [...new Set(cells)].map(textOf).join(' | '),
          reason,
        });
      skipCells(reader, table, cells);
    }
  }
  readTotals(reader, table, layout, context, totals, entries.at(-1)?.anchor.row);
  return true;
}

/** A column in which most cells are no values of its field is something else under a misleading header. */
function withReaders(reader: Reader, layout: Layout, entries: readonly Entry[]): Pick<Run, 'layout' | 'read'> {
  const read = new Map<Column, (text: string) => readonly Value[]>();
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

function nameEntry(reader: Reader, layout: Layout, read: Run['read'], entry: Entry): Named {
  const known = reader.catalogue.get(layout.kind.name);
  const written = (cell?: TableCell): string => (reader.lexicon.isNothing(textOf(cell)) ? '' : textOf(cell));
  let [id, name] = [written(entry.idCell), written(entry.nameCell)];
  if (!known) return { ...entry, id, name };
  if (name !== '') {
    const parts = splitId(known, name);
    [id, name] = [id || parts.id, parts.name];
  } else if (known.byId.exact(id).length === 0) {
    const parts = splitId(known, id);
    if (parts.id !== '') ({ id, name } = parts);
  }
  const votes = ({ row }: Item): { agreeing: number; compared: number } => {
    const values = [...read].flatMap(([{ at }, valuesOf]) => valuesOf(textOf(entry.cells[at])));
    const verdicts = values.flatMap(({ field, reading }) => {
      const fact = field.from && row.values[field.from.field];
      return fact === undefined || reading.value === undefined ? [] : [agrees(field.type, reading, fact)];
    });
    return { agreeing: verdicts.filter(Boolean).length, compared: verdicts.length };
  };
  const naming = nameRow(known, id, name, votes);
  // A group has only its id, which is a name, and may be misspelt like one.
  const isOpen = !naming.item && layout.kind.onePer.field !== 'key';
  const slips = isOpen && !/\d/u.test(id) ? known.byId.close(id) : [];
  const close = isOpen && slips.length === 0 ? itemsCalled(layout.kind, known, id) : slips;
  const { item, candidates, idFits, nameFits }: Naming = close.length === 1 ? { item: close[0], idFits: true } : naming;
  const { cells, idCell, nameCell, anchor, several, isParent } = entry;
  return { cells, idCell, nameCell, anchor, several, isParent, id, name, item, candidates, idFits, nameFits };
}

/** Where the rows belong: with the table before, if they continue it; else under the open heading, if they are its own. */
function placed(reader: Reader, layout: Layout, keys: ReadonlySet<string>): Pick<Run, 'context' | 'block'> {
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

function describe({ reader, table, layout, context }: Run, hasRows: boolean): void {
  const known = new Set(layout.kind.fields.map(({ name }) => name));
  const columns = layout.columns.map((column) => {
    const { role, header, at } = column;
    const reason =
      reasonOf(role) ??
      ('field' in role && role.field.reportOnly && role.is === 'value' ? REASONS.reportOnly : undefined);
    const fields = fieldsOf(column).filter((field) => role.is !== 'pair' || known.has(field));
    const caveat = role.is === 'pair' && fields.length < 2 ? REASONS.halfOfPair : reason;
    if (caveat && hasRows)
      reader.found.unchecked.push({ table, column: header, section: context.title, reason: caveat });
    if (role.is === 'unknown' && role.resembles !== undefined && hasRows) {
      const report = { table, row: layout.headerRows.at(-1), column: at + 1, section: context.title, quote: header };
      reader.found.doubts.push({ kind: 'unrecognisedColumn', field: role.resembles, text: header, report });
    }
    return { column: at + 1, header, ...(reason ? { reason } : { fields }) };
  });
  const states = context.sections.map(({ field }) => field);
  const { headerRows, kind } = layout;
  reader.found.tables.push({
    table,
    heading: context.title,
    takenFor: 'items',
    kind: kind.name,
    states,
    headerRows,
    columns,
  });
}

function skipRow({ reader, table, context }: Run, { cells, anchor, candidates }: Named): void {
  const text = textOf(anchor);
  if (candidates) {
    const detail = candidates.map(({ key }) => key).join(', ');
    const keys = candidates.map(({ key }) => key);
    reader.found.doubts.push({
      kind: 'ambiguousName',
      text,
      detail,
      keys,
      report: placeOf(table, anchor, context.title),
    });
  }
  reader.found.unchecked.push({ table, row: anchor.row, text, reason: REASONS.unnamedRow });
  skipCells(reader, table, cells);
}

function claimRow(run: Run, entry: Named): void {
  const { reader, table, layout, context, block } = run;
  const { found, lexicon } = reader;
  const { item, anchor, id, name } = entry;
  const of = layout.kind.name;
  const key = item?.key ?? entry.standIn ?? (id || name);
  const sections = context.sections.filter((section) => section.of === of);
  const under = sections.find(({ mixed }) => !mixed)?.field;
  const shown: Record<string, Scalar> = {};

  for (const column of layout.columns) {
    const { role, header, at } = column;
    const cell = entry.cells[at];
    if (!cell || (cell === entry.cells[at - 1] && layout.columns.some((other) => other.at === at - 1))) continue;
    const text = textOf(cell);
    const place = placeOf(table, cell, context.title);
    const claim = (field: string, written: string, reading: Value['reading']): void => {
      if (reading.value !== undefined) shown[field] = reading.value;
      const { value, digits, other, range } = reading;
      found.cells.push({ of, key, field, text: written, place, header, under, value, digits, other, range });
    };
    const skip = (reason: (typeof REASONS)[keyof typeof REASONS]): void => {
      found.unchecked.push({ table, row: cell.row, column: header, text, key, reason });
      skipCells(reader, table, [cell]);
    };
    const label = (): boolean => {
      const states = lexicon.labels(layout.kind, text);
      for (const field of states) found.labels.push({ of, key, field, value: true, text, place, header, under });
      return states.length > 0;
    };

    const several = entry.several.get(at);
    if (role.is === 'prose')
      for (const own of several ?? [cell]) addProse(run, own, item, { otherTime: role.otherTime || undefined });
    if ('reason' in role) skipCells(reader, table, several ?? [cell]);
    else if (several) skip(REASONS.severalValues);
    else if (role.is === 'label') {
      if (label() || lexicon.isNothing(text)) continue;
      skip(REASONS.unknownLabel);
      addProse(run, cell, item, { status: true });
    } else if (role.is === 'key' || role.is === 'name') {
      const { keyField, nameField } = layout.kind;
      const holdsId = id !== '' && (role.is === 'key' || !entry.idCell);
      const holdsName = name !== '' && (role.is === 'name' || !entry.nameCell);
      if (holdsId && keyField) claim(keyField, id, { value: entry.idFits ? (item?.id ?? id) : id });
      if (holdsName && nameField) claim(nameField, name, { value: entry.nameFits ? (item?.name ?? name) : name });
      if (!holdsId && !holdsName && !layout.kind.knownBy) claim(role.field.name, text, {});
    } else {
      for (const value of run.read.get(column)?.(text) ?? []) {
        const { field, reading } = value;
        const signed =
          field.type === 'money' ? layout.kind.fields.find(({ signOf }) => signOf === field.name) : undefined;
        const currency = signed && (shown[signed.name] ?? currencyOf(value.text, header));
        if (signed && currency) shown[signed.name] = currency;
        if (field.reportOnly) {
          if (reading.value !== undefined) shown[field.name] = reading.value;
          skipCells(reader, table, [cell]);
        } else if (!reading.unreadable) claim(field.name, value.text, claimed(reader, value, place));
        else if (field.type === 'date' ? lexicon.labels(layout.kind, text).length === 0 : !label()) {
          found.doubts.push({ kind: 'unreadableCell', key, field: field.name, text, report: place });
          skip(REASONS.unreadable);
        } else if (field.type === 'date') skip(REASONS.unreadable);
      }
    }
  }

  const place = placeOf(table, anchor, context.title);
  const [text, selection] = [textOf(anchor), context.selection || undefined];
  const wording = layout.kind.knownBy && filledCells(entry.cells).map(textOf).join(' | ');
  for (const section of sections.length > 0 ? sections : [undefined]) {
    const [field, mixed, value] = [section?.field, section?.mixed, section && true];
    const listing = { of, key, field, value, text, place, under: field, block, mixed, selection, shown, wording };
    found.listings.push({ listing, section });
  }
}

function addProse(
  { reader, table, context }: Run,
  cell: TableCell,
  item: Item | undefined,
  marks: Pick<Passage, 'otherTime' | 'status'>,
): void {
  if (!item || reader.lexicon.isNothing(textOf(cell))) return;
  const block = reader.outline.newBlock();
  for (const line of linesOf(cell.blocks, { table, row: cell.row, column: cell.column, ...cell.address })) {
    if (line.kind === 'table') {
      reader.found.unchecked.push({ table: line.number, section: context.title, reason: REASONS.unknownTable });
      continue;
    }
    const place = Object.assign({ section: context.title, quote: line.text }, line.place);
    const about = { of: item.of, key: item.key };
    reader.found.passages.push({
      text: line.text,
      place,
      block,
      sections: [],
      about,
      ...marks,
    });
  }
}
