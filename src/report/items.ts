import { remembered } from '../base/remembered.js';
import { candidatesOf } from '../items/match.js';
import { splitId } from '../items/naming.js';
import { nameQuestion } from '../items/question.js';
import { textOf, type Row } from '../layout/rows.js';
import { labelsOf } from '../lexicon/lexicon.js';
import type { Link, ReportEntry, RowReading, Sense, TablePart } from '../reading/report.js';
import { squeeze } from '../values/squeeze.js';
import { withValueNames } from './by-values.js';
import { valuesReader } from './cells.js';
import { columnReadings } from './column-readings.js';
import { fieldsOf, isCompared, type Column, type Layout } from './columns.js';
import { partOf, placeOf, rowOf, SKIPPED } from './entries.js';
import { readItemRow } from './item-row.js';
import { itemsOf, linksOf, namesOf, type ColumnReaders, type Named } from './named.js';
import { figuresOnly, tenseOf, type Tense } from './other-time.js';
import type { Context } from './outline.js';
import { plansQuestion } from './questions.js';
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
  decided?: Tense,
): ReportEntry[] | undefined {
  const { entries, totals, strays, elsewhen } = entriesOf(reader, suggested, rows);
  const { layout: headed, read } = withReaders(reader, suggested, entries);
  const { layout: whole, named } = withValueNames(reader, headed, read, namesOf(reader, headed, read, entries));
  const keys = new Set(named.flatMap(itemsOf).map(({ key }) => key));
  const { context, block } = placed(reader, whole, keys);
  const tense = (context.otherTime ? decided : undefined) ?? tenseOf(reader, context, whole, read, named);
  // Plans may well hold items that the sources do not have yet.
  const isTrusted = !context.otherTime && trusts(reader, whole, context, named);
  if (!context.otherTime && !isTrusted && !isAboutItems(whole, named)) return undefined;

  const isSkipped = tense === 'other' || tense === 'doubted';
  reader.outline.hold(isSkipped ? 'other' : 'items');
  reader.previous = { layout: whole, context, block, keys };
  const { headerRows, kind } = whole;
  const frame: TablePart = { ...partOf(reader, table, 'items'), heading: context.title, headerRows };
  if (isSkipped)
    return [
      skippedPart(
        frame,
        rows,
        new Map(named.filter(({ match }) => match.is === 'linked').map((one) => [one.anchor, linksOf(whole, one)])),
        tense === 'doubted' ? context.path.findLast((text) => reader.meaningOf(text).otherTime) : undefined,
      ),
    ];

  const layout = tense === 'figures' ? figuresOnly(whole) : whole;
  const isClaimed = (entry: Named): boolean =>
    entry.match.is === 'linked' || (isTrusted && isInvented(reader, layout, entry));
  const items = named.map((entry) => {
    if (isClaimed(entry)) return readItemRow({ reader, part: frame, layout, read }, entry);
    const other = rowOf(frame, entry.written, { takenFor: 'skipped', reason: REASONS.otherTime }, SKIPPED);
    return { row: context.otherTime ? other : unlinkedRow(frame, layout, entry), lines: [] };
  });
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
  const open = named.filter((_, at) => items[at]?.row.question);
  const part: TablePart = {
    ...frame,
    list: {
      kind: kind.name,
      sections,
      block,
      selection: context.selection || undefined,
      otherTime: tense === 'figures',
      mayHold: open.length > 0 ? mayHold(reader, layout, context, open, keys) : undefined,
    },
    columns: columnReadings(reader, frame, layout, named),
    rows: [
      ...items.map(({ row }) => row),
      ...passedOver(strays, { takenFor: 'unread', reason: REASONS.unnamedRow }),
      ...passedOver(elsewhen, { takenFor: 'skipped', reason: REASONS.otherTime }),
      ...readTotals(reader, frame, layout, context, totals, entries.at(-1)?.anchor.row),
    ],
  };
  return [part, ...items.flatMap(({ lines }) => lines)];
}

/** The tense of all the rows of a table together, under the open heading. */
export function tenseOfAll(reader: Reader, suggested: Layout, rows: readonly Row[]): Tense {
  const { entries } = entriesOf(reader, suggested, rows);
  const { layout, read } = withReaders(reader, suggested, entries);
  return tenseOf(reader, reader.outline.context, layout, read, namesOf(reader, layout, read, entries));
}

/** `doubtedHeading` may or may not mean plans. */
function skippedPart(
  frame: TablePart,
  rows: readonly Row[],
  links: ReadonlyMap<Row[number], readonly Link[]>,
  doubtedHeading?: string,
): TablePart {
  const skipped = rows.map((row) => ({
    ...rowOf(frame, row, { takenFor: 'skipped' }, SKIPPED),
    concerns: row.map((cell) => links.get(cell)).find(Boolean),
  }));
  const part = { ...frame, takenFor: 'skipped', reason: REASONS.otherTime, rows: skipped } as const;
  if (doubtedHeading === undefined) return part;
  const report = { table: frame.table, section: frame.heading };
  return {
    ...part,
    reason: REASONS.maybePlans,
    question: plansQuestion({ quote: doubtedHeading, report, weight: rows.length }),
  };
}

/** Some row names an item, or the table says how far things are that may be items in other words. */
function isAboutItems({ columns }: Layout, named: readonly Named[]): boolean {
  const showsProgress = columns.some(
    ({ role, score }) => score > 0 && role.is === 'value' && role.field.type === 'percent',
  );
  const open = named.filter(({ match }) => candidatesOf(match)?.length).length;
  const isLikely = open * 2 > named.length || (showsProgress && named.every(({ match }) => match.id === ''));
  return (
    named.length === 0 ||
    isLikely ||
    named.some(({ match }) => match.is === 'linked' || (match.is === 'none' && match.basis))
  );
}

/** Whether the table is so plainly one of items that an id which none of the sources' has is a mistake. */
function trusts(reader: Reader, { kind, columns }: Layout, { sections }: Context, named: readonly Named[]): boolean {
  const catalogued = reader.catalogue.get(kind.name);
  if (!catalogued?.items.length) return true;
  const known = named.filter(({ match }) => match.is === 'linked' || candidatesOf(match)?.length).length;
  const ids = named.map(({ match }) => match.id).filter((id) => id !== '');
  const hasShapedId = ids.some((id) => splitId(catalogued, id).id !== '');
  if (known * 2 > named.length || (ids.length > 0 && known > 0) || hasShapedId) return true;
  if (kind.knownBy && (known > 0 || ids.length > 0 || columns.filter(({ score }) => score > 0).length > 2)) return true;
  return sections.some(({ mixed }) => !mixed) && (ids.length > 0 || known > 0 || columns.filter(isCompared).length > 2);
}

/** A row that has only a name may be an item in other words, so it is asked about and never called invented. */
function isInvented({ catalogue }: Reader, { kind }: Layout, { match, isParent }: Named): boolean {
  if (isParent || (match.is === 'none' && match.basis)) return false;
  const isBlind = !catalogue.get(kind.name)?.items.length;
  return match.is === 'none' && (match.id !== '' || kind.knownBy !== undefined || isBlind);
}

function unlinkedRow(part: TablePart, { kind }: Layout, { written, anchor, match, isParent }: Named): RowReading {
  const place = placeOf(part.table, anchor, part.heading);
  const rowAs = (sense: Sense): RowReading => ({
    ...rowOf(part, written, sense, SKIPPED),
    text: textOf(anchor),
    place,
  });
  if (match.is === 'none' && match.basis)
    return rowAs({ takenFor: 'skipped', basis: match.basis, reason: REASONS.noItem });
  const row = rowAs({ takenFor: 'unread', reason: REASONS.unnamedRow });
  const candidates = candidatesOf(match) ?? [];
  // No answer about its words could tell namesakes apart, nor rows that are known by their values.
  const namesakes = candidates.filter(({ name = '' }) => squeeze(name) === squeeze(match.name));
  if (namesakes.length > 1 || (kind.knownBy && candidates.length > 0))
    return { ...row, keys: candidates.map(({ key }) => key) };
  if (isParent) return row;
  const question = nameQuestion(match, { quote: match.name || match.id, report: place, weight: row.cells.length });
  return { ...row, question, candidates: question?.candidates };
}

/** Rows that are not linked may be any item that the table lacks, in the states that it or their labels give them. */
function mayHold(
  reader: Reader,
  { kind, columns }: Layout,
  { sections }: Context,
  open: readonly Named[],
  listed: ReadonlySet<string>,
): NonNullable<TablePart['list']>['mayHold'] {
  const labelled = columns.filter(({ role }) => role.is === 'label');
  const labels = open.flatMap(({ cells }) =>
    labelled.flatMap(({ at }) => reader.lexicon.labels(kind, textOf(cells[at]))),
  );
  const unlabelled = sections.length > 0 ? [] : kind.states.filter(({ words }) => labelsOf(words).length === 0);
  const states = new Set([...sections.map(({ field }) => field), ...labels, ...unlabelled.map(({ name }) => name)]);
  const keys = reader.catalogue.get(kind.name)?.items.map(({ key }) => key) ?? [];
  return { states: [...states], keys: keys.filter((key) => !listed.has(key)) };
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
      // Figures that cannot be read as the field's may still be wrong ones.
      const areFigures = column.role.is === 'value' && unread.every((text) => /^\W*\d/u.test(text)) && !otherTime;
      const resembles = areFigures ? fieldsOf(column)[0] : undefined;
      return { ...column, role: { is: 'prose', reason: REASONS.otherValues, otherTime, resembles } };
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
