import type { Text } from '../base/text.js';
import type { TableCell } from '../formats/content.js';
import { linesOf } from '../layout/lines.js';
import { filledCells, holdsTable, textOf } from '../layout/rows.js';
import type { Passage } from '../reading/evidence.js';
import type { CellReading, ReportEntry, RowReading, TablePart, Value } from '../reading/report.js';
import { currencyOf } from '../values/currency.js';
import { discOf } from '../values/discs.js';
import type { Scalar } from '../values/types.js';
import { fieldsOf, guessOf, type Column, type Layout } from './columns.js';
import { lineOf, partOf, placeOf, rowOf, within } from './entries.js';
import { itemsOf, linksOf, type ColumnReaders, type Named } from './named.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** What the rows of one part share. */
interface Run {
  readonly reader: Reader;
  readonly part: TablePart;
  readonly layout: Layout;
  readonly read: ColumnReaders;
}

type Said = Omit<CellReading, 'place'>;

/** What each cell of an item's row says, and the lines of those that are text. */
export function readItemRow(run: Run, entry: Named): { row: RowReading; lines: ReportEntry[] } {
  const { part, layout } = run;
  const said = new Map<TableCell, Said>();
  const shown: Record<string, Scalar> = {};
  const lines: ReportEntry[] = [];
  for (const column of layout.columns) {
    const { role, header, at } = column;
    const cell = entry.cells[at];
    if (!cell || said.has(cell)) continue;
    const several = entry.several.get(at);
    if ('reason' in role) {
      for (const own of several ?? [cell]) {
        said.set(own, { header, skipped: true });
        if (role.is === 'prose') lines.push(...proseIn(run, own, entry, { otherTime: role.otherTime || undefined }));
      }
      continue;
    }
    const own = several ? leftOut(column, cell, REASONS.severalValues) : readCell(run, entry, column, cell, shown);
    said.set(cell, { header, ...own, ...(guessOf(column) && { guessedColumn: true }) });
    if (own.notes?.[0]?.reason === REASONS.unknownLabel) lines.push(...proseIn(run, cell, entry, { status: true }));
    for (const { field, reading } of own.values ?? [])
      if (reading.value !== undefined) shown[field.name] = reading.value;
  }
  const sense = { takenFor: 'item', items: linksOf(layout, entry) } as const;
  const row = rowOf(part, [...said.keys(), ...entry.written], sense, (cell) => said.get(cell));
  const wording = layout.kind.knownBy && filledCells(entry.cells).map(textOf).join(' | ');
  const place = placeOf(part.table, entry.anchor, part.heading);
  return { row: { ...row, place, text: textOf(entry.anchor), shown, wording }, lines };
}

function leftOut({ header }: Column, cell: TableCell, reason: Text, unreadable?: string): Said {
  return { skipped: true, notes: [{ column: header, text: textOf(cell), reason, unreadable }] };
}

/** `shown` gains what only the report has. */
function readCell(run: Run, entry: Named, column: Column, cell: TableCell, shown: Record<string, Scalar>): Said {
  const { lexicon } = run.reader;
  const { kind } = run.layout;
  const { role, header } = column;
  const text = textOf(cell);
  if (role.is === 'key' || role.is === 'name') {
    const values = namesIn(run.layout, entry, role.is);
    return { values: values.length > 0 || kind.knownBy ? values : [{ field: role.field, text, reading: {} }] };
  }
  if (role.is === 'label') {
    const disc = discOf(text, cell, entry.anchor) ?? '';
    const states = [...new Set([...lexicon.labels(kind, text), ...lexicon.labels(kind, disc)])];
    const shownAs = disc !== '' && !text.includes(disc) ? `${disc} ${text.replace(/^\P{L}+/u, '')}`.trim() : undefined;
    if (states.length > 0 || lexicon.isNothing(text)) return { states, shownAs };
    return leftOut(column, cell, REASONS.unknownLabel);
  }

  const all = run.read.get(column)?.(text) ?? [];
  if (holdsTable(cell) && text === '') return leftOut(column, cell, REASONS.unreadable, fieldsOf(column)[0]);
  for (const { field, reading, text: written } of all) {
    const signed = field.type === 'money' ? kind.fields.find(({ signOf }) => signOf === field.name) : undefined;
    const currency = signed && (shown[signed.name] ?? currencyOf(written, header));
    if (signed && currency) shown[signed.name] = currency;
    if (field.reportOnly && reading.value !== undefined) shown[field.name] = reading.value;
  }
  const compared = all.filter(({ field }) => !field.reportOnly);
  const own = {
    values: compared.filter(({ reading }) => !reading.unreadable),
    skipped: compared.length < all.length && text !== '',
  };
  const field = compared.find(({ reading }) => reading.unreadable)?.field;
  if (!field) return own;
  // A label may stand in place of a figure. In place of a date it claims nothing, and is no cause for doubt.
  const states = lexicon.labels(kind, text);
  if (states.length > 0 && field.type !== 'date') return { ...own, states };
  return { ...own, ...leftOut(column, cell, REASONS.unreadable, states.length > 0 ? undefined : field.name) };
}

/** The id and the name in a cell, spelt as the sources spell them where they are the item's own. */
function namesIn({ kind }: Layout, entry: Named, role: 'key' | 'name'): Value[] {
  const { idCell, nameCell, match } = entry;
  const { id, name, idFits, nameFits } = match;
  const [item] = itemsOf(entry);
  const valueOf = (fieldName: string | undefined, text: string, own: string | undefined): Value[] => {
    const field = kind.fields.find((one) => one.name === fieldName);
    return field && text !== '' ? [{ field, text, reading: { value: own ?? text } }] : [];
  };
  return [
    ...(role === 'key' || !idCell ? valueOf(kind.keyField, id, idFits ? item?.id : undefined) : []),
    ...(role === 'name' || !nameCell ? valueOf(kind.nameField, name, nameFits ? item?.name : undefined) : []),
  ];
}

function proseIn(
  { reader, part: { table, heading } }: Run,
  cell: TableCell,
  entry: Named,
  marks: Pick<Passage, 'otherTime' | 'status'>,
): ReportEntry[] {
  if (entry.match.is !== 'linked' || reader.lexicon.isNothing(textOf(cell))) return [];
  const subjects = itemsOf(entry).map(({ of, key }) => ({ about: { of, key }, block: reader.outline.newBlock() }));
  return linesOf(cell.blocks, reader.lexicon, within(table, cell)).map((line) => {
    if (line.kind === 'table')
      return { ...partOf(reader, line.number, 'unrecognised'), heading, reason: REASONS.unknownTable };
    const place = { section: heading, quote: line.text, ...line.place };
    const passages = subjects.map((subject) => ({ text: line.text, place, sections: [], ...subject, ...marks }));
    return { ...lineOf(reader, line, { takenFor: 'unread' }), passages };
  });
}
