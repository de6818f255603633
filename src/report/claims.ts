import type { Claim, Doubt, Listing, Mention, Passage, Skip, TableClaims } from '../reading/evidence.js';
import { figuresIn, type FigureValue, type ReportReading, type RowReading, type TablePart } from '../reading/report.js';
import { REASONS } from './reasons.js';

/** What a report claims, and what is left unchecked. It follows from the reading, and nothing is guessed here. */
export function claimsOf(reading: ReportReading): TableClaims {
  const { entries, breakdowns } = reading;
  const parts = entries.filter((entry) => entry.is === 'part');
  const given = entries.flatMap(figuresIn);
  const partial = given.filter(({ series }) => breakdowns.has(series));
  const rows = parts.flatMap((part) => part.rows);
  const skipped = [...rows.flatMap((row) => row.cells).filter((cell) => cell.skipped), ...partial];
  return {
    sections: reading.sections,
    listings: parts.flatMap((part) => part.rows.flatMap((row) => listingsOf(part, row, reading))),
    cells: parts.flatMap(valuesIn),
    labels: parts.flatMap(labelsIn),
    figures: distinct(given.filter(({ series }) => !breakdowns.has(series)).map(figureClaim)),
    mentions: parts.flatMap(mentionsIn),
    doubts: [
      ...parts.flatMap(doubtsIn),
      ...unknownTables(parts),
      ...openDate(parts),
      ...openColumns(parts),
      ...rewordedRows(rows),
    ],
    questions: [...entries, ...parts.flatMap((part) => [...part.columns, ...part.rows])].flatMap(({ question }) =>
      question?.quote ? [question] : [],
    ),
    used: rows.flatMap((row) =>
      [row, ...(row.items ?? [])].flatMap(({ basis }) => (basis && 'stored' in basis ? [basis.stored] : [])),
    ),
    unchecked: distinct([
      ...parts.flatMap(uncheckedIn),
      ...entries.flatMap((entry) => {
        if (entry.is !== 'line' || !entry.reason) return [];
        return [{ paragraph: entry.place.paragraph, text: entry.text, reason: entry.reason }];
      }),
      ...reading.hiddenSheets.map((text) => ({ text, reason: REASONS.hiddenSheet })),
      ...partial.map(({ place: { table, row, paragraph }, text, field }) => {
        return { table, row, paragraph, text, field: field.name, reason: REASONS.breakdown };
      }),
    ]),
    skippedCells: skipped.flatMap(({ place: { table, row, column } }) =>
      table && row && column ? [{ table, row, column }] : [],
    ),
    passages: passagesOf(reading),
  };
}

export function passagesOf({ entries, asides }: ReportReading): Passage[] {
  return entries
    .flatMap((entry) => (entry.is === 'line' ? (entry.passages ?? []) : []))
    .map((passage) => ({ ...passage, sections: passage.sections.filter((section) => !asides.has(section)) }));
}

const stateOf = ({ list }: TablePart): string | undefined => list?.sections.find(({ mixed }) => !mixed)?.field;

function listingsOf({ list }: TablePart, row: RowReading, { asides }: ReportReading): Listing[] {
  if (!list) return [];
  const { block, selection } = list;
  const { items = [], text, place, shown, wording } = row;
  const sections = list.sections.filter((section) => !asides.has(section));
  return items.flatMap(({ of, key }) =>
    (sections.length > 0 ? sections : [undefined]).map((section) => {
      const [field, mixed, value] = [section?.field, section?.mixed, section && true];
      return { of, key, field, value, text, place, under: field, block, mixed, selection, shown, wording };
    }),
  );
}

/** Each cell of an item's row, with what all its claims share. */
function itemCells(part: TablePart): { cell: RowReading['cells'][number]; claim: Omit<Claim, 'text'> }[] {
  const under = stateOf(part);
  return part.rows.flatMap(({ items = [], cells }) =>
    items.flatMap(({ of, key }) =>
      cells.map((cell) => {
        const { place, header, guessedColumn } = cell;
        return { cell, claim: { of, key, place, header, under, ...(guessedColumn && { guessedColumn }) } };
      }),
    ),
  );
}

function valuesIn(part: TablePart): Claim[] {
  return itemCells(part).flatMap(({ cell: { values = [] }, claim }) =>
    values.map(({ field, text, reading: { value, digits, other, range } }) => {
      return Object.assign({}, claim, { field: field.name, text, value, digits, other, range });
    }),
  );
}

function labelsIn(part: TablePart): Claim[] {
  return itemCells(part).flatMap(({ cell: { states = [], place, shownAs }, claim }) =>
    states.map((field) => ({ ...claim, field, value: true, text: shownAs ?? place.quote ?? '' })),
  );
}

function figureClaim({ of, field, text, place, header, line, reading }: FigureValue): Claim {
  return { of, field: field.name, text, place, header, line, ...reading };
}

function uncheckedIn({ table, heading: section, takenFor, reason, columns, rows }: TablePart): Skip[] {
  if (reason) return [{ table, section, text: takenFor === 'unrecognised' ? rows[0]?.text : undefined, reason }];
  const ofColumns = (hasData(rows) ? columns : []).flatMap((column) => {
    const why = column.caveat ?? column.reason;
    return why ? [{ table, column: column.header, section, reason: why }] : [];
  });
  const ofRows = rows.flatMap((row): Skip[] => {
    if (row.reason) return [{ table, row: row.place.row, text: row.text, reason: row.reason }];
    return (row.items ?? [undefined]).flatMap((item) =>
      row.cells.flatMap(({ place, notes = [] }) =>
        notes.map(({ column, text, field, reason: why }) => {
          return { table, row: place.row, column, text, key: item?.key, field, reason: why };
        }),
      ),
    );
  });
  return [...ofColumns, ...ofRows];
}

const hasData = (rows: readonly RowReading[]): boolean =>
  rows.some(({ takenFor }) => takenFor === 'item' || takenFor === 'unread' || takenFor === 'figures');

function mentionsIn({ list, table, heading: section }: TablePart): Mention[] {
  const { keys = [], states = [] } = list?.mayHold ?? {};
  const place = { table, section };
  return keys.flatMap((key) =>
    states.map((field) => ({ of: list?.kind ?? '', key, field, as: 'doubted', place }) as const),
  );
}

/** One header is one cause, in however many tables. */
function openColumns(parts: readonly TablePart[]): Doubt[] {
  const open = parts.flatMap(({ columns }) => columns.filter(({ resembles }) => resembles !== undefined));
  return open
    .filter(({ header }, at) => open.findIndex((other) => other.header === header) === at)
    .map(({ resembles, header: text, question }) => {
      const field = resembles === 'label' ? undefined : resembles;
      return { kind: 'unrecognisedColumn', field, text, report: question?.report };
    });
}

const MOST_QUOTED = 3;

/** All the rows that word their items otherwise are one cause. */
function rewordedRows(rows: readonly RowReading[]): Doubt[] {
  const open = rows.filter(({ question }) => question);
  const names = [...new Set(open.map(({ text }) => text.replaceAll('\n', ' ')))];
  const detail = names.slice(0, MOST_QUOTED).join(', ') + (names.length > MOST_QUOTED ? ', …' : '');
  return open[0]
    ? [{ kind: 'rewordedRows', text: open[0].text, detail, count: names.length, report: open[0].place }]
    : [];
}

function doubtsIn({ question, rows, list }: TablePart): Doubt[] {
  const doubts: Doubt[] = question ? [{ kind: 'tableUnderPlans', text: question.quote, report: question.report }] : [];
  for (const { keys, text, place, items, cells } of rows) {
    if (list && keys) doubts.push({ kind: 'ambiguousName', text, detail: keys.join(', '), keys, report: place });
    for (const { notes = [], place: report } of cells)
      for (const { unreadable: field, text: written } of notes)
        if (field !== undefined)
          doubts.push({ kind: 'unreadableCell', key: items?.[0]?.key, field, text: written, report });
  }
  return doubts;
}

/** One table is one cause, in however many parts. */
function unknownTables(parts: readonly TablePart[]): Doubt[] {
  const tables = new Map<number, RowReading[]>();
  for (const { table, list, rows } of parts)
    if (!list && rows.some(({ keys, strangeId }) => strangeId ?? keys?.length))
      tables.set(table, [...(tables.get(table) ?? []), ...rows]);
  return [...tables.values()].map((rows) => {
    const keys = [...new Set(rows.flatMap((row) => row.keys ?? []))];
    const stranger = keys.length === 0 ? rows.find(({ strangeId }) => strangeId) : undefined;
    if (stranger) return { kind: 'unknownId', text: stranger.text, detail: stranger.strangeId, report: stranger.place };
    return { kind: 'unrecognisedTable', keys, text: rows[0]?.text, report: { ...rows[0]?.place, row: undefined } };
  });
}

/** The first date that can be read in two ways stands for all. */
function openDate(parts: readonly TablePart[]): Doubt[] {
  for (const { place, values = [], figures = [] } of parts.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells))) {
    const open = [...values, ...figures].find(
      ({ field, reading }) => field.type === 'date' && reading.other !== undefined,
    );
    if (open) return [{ kind: 'ambiguousDate', field: open.field.name, text: open.text, report: place }];
  }
  return [];
}

export function distinct<T>(entries: readonly T[]): T[] {
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}
