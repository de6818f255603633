import type { Claimable, Column, Pack } from '../pack/program.js';
import { PREVIOUS_CLAIMS } from '../pack/engine-tables.js';
import type { ReportPlace } from '../base/result.js';
import { valueIn, type Catalogue, type Item } from '../items/catalogue.js';
import type { Claim, Claims, Conflict, Doubt, SourceBlock, SourceRow, Sources, Time } from '../reading/evidence.js';
import { fold } from '../values/fold.js';

/** All that the interpreter is given. */
export interface Evidence {
  readonly time: Time;
  readonly sources: Sources;
  readonly catalogue: Catalogue;
  readonly claims: Claims;
  /** Where the interpreter leaves what follows from the sources alone, for the next report held against them. */
  readonly worked?: { facts?: GroundFacts };
}

export interface GroundFacts {
  /** They hold only for as long as each of these is the same. */
  readonly madeOf: readonly unknown[];
  readonly rows: Rows;
  readonly values: Map<Column, readonly unknown[]>;
}

/** A row of any table, with what the readers gave for it. */
export interface Row {
  readonly table: string;
  readonly index: number;
  /** The row of facts that it is about: an item's, or a single-row table's. */
  readonly subject?: Row;
  /** The fact of that row that it claims. */
  readonly claimable?: Claimable;
  readonly claim?: Omit<Claim, 'place' | 'text'> & Partial<Claim>;
  readonly key?: string;
  readonly place?: ReportPlace;
  readonly source?: SourceRow;
  readonly item?: Item;
  readonly conflict?: Conflict;
  readonly doubt?: Doubt;
  /** Any other given fields. */
  readonly data?: object;
}

export type Rows = ReadonlyMap<string, readonly Row[]>;

export const CLAIM_TABLES = ['cells', 'figures', 'numbers', 'listings', 'labels', 'sentences'] as const;

/** A parent is there to be looked up when the report names it. No count and no rule for each row sees it. */
export function isParent({ source, item }: Row): boolean {
  return (source ?? item?.row)?.heads === true;
}

export function fieldOf({ claim, conflict, doubt }: Row): string | undefined {
  return claim?.field ?? conflict?.field ?? doubt?.field;
}

/** All rows have every key, in one order: the interpreter reads them millions of times, and is slow with many shapes. */
function rowAt(table: string, index: number, parts: Omit<Row, 'table' | 'index'>): Row {
  const { subject, claimable, claim, key, place, source, item, conflict, doubt, data } = parts;
  return { table, index, subject, claimable, claim, key, place, source, item, conflict, doubt, data };
}

/** The tables whose rows the sources alone give. */
export function groundRowsOf(pack: Pack, { sources, catalogue }: Omit<Evidence, 'claims'>): Rows {
  const tables = new Map<string, Row[]>();
  for (const [table, rows] of Object.entries(sources.rows)) {
    tables.set(
      table,
      [...rows, ...(sources.parents?.[table] ?? [])].map((source, index) =>
        rowAt(table, index, { source, key: source.key }),
      ),
    );
  }
  for (const [table, { items }] of catalogue) {
    tables.set(
      table,
      items.map((item, index) => rowAt(table, index, { item, key: item.key })),
    );
  }
  for (const { name, role } of pack.tables.values()) if (role === 'single') tables.set(name, [rowAt(name, 0, {})]);
  return tables;
}

export function rowsOf(pack: Pack, { sources, catalogue, claims }: Evidence, ground: Rows): Rows {
  const tables = new Map<string, Row[]>([...pack.tables.keys()].map((name) => [name, []]));
  for (const [table, rows] of ground) tables.set(table, [...rows]);
  const add = (table: string, row: Omit<Row, 'table' | 'index'>): Row => {
    const rows = tables.get(table) ?? [];
    const made = rowAt(table, rows.length, row);
    rows.push(made);
    return made;
  };

  const items = new Map([...catalogue.keys()].map((of) => [of, new Map(ground.get(of)?.map((row) => [row.key, row]))]));

  // An item that only the report has gets a row too, with nothing behind it.
  const strangers = new Map<string, Row>();
  const subjectOf = (of: string, key?: string): Row | undefined => {
    if (key === undefined) return items.has(of) ? undefined : tables.get(of)?.[0];
    const known = items.get(of)?.get(key);
    if (known || !items.has(of)) return known;
    const name = `${of}:${fold(key)}`;
    if (!strangers.has(name)) strangers.set(name, add(of, { key }));
    return strangers.get(name);
  };
  const anyItem = (key?: string): Row | undefined =>
    [...items.values()].map((rows) => rows.get(key ?? '')).find(Boolean);

  const shownRows = new Map<string, { shown: Row }>();
  const rowName = ({ of, key, place }: Claim): string => `${of}:${key}:${place.table}:${place.row}`;
  for (const listing of claims.listings) {
    if (listing.shown)
      shownRows.set(rowName(listing), { shown: add('shown', { data: listing.shown, place: listing.place }) });
  }
  for (const table of CLAIM_TABLES) {
    for (const claim of claims[table] ?? []) {
      const subject = subjectOf(claim.of, claim.key);
      const claimable = pack.tables.get(claim.of)?.claimables.get(claim.field ?? '');
      add(table, {
        claim,
        subject,
        claimable,
        key: subject?.key,
        place: claim.place,
        data: shownRows.size > 0 ? shownRows.get(rowName(claim)) : undefined,
      });
    }
  }
  for (const [table, rows] of [
    ['passages', claims.tied ?? []],
    ['quantities', claims.quantities ?? []],
  ] as const) {
    for (const data of rows)
      add(table, { data, key: data.key, subject: items.get(data.of ?? '')?.get(data.key), place: data.place });
  }
  // What last week's report named and the sources do not have is no item of this week's.
  for (const [table, like] of Object.entries(PREVIOUS_CLAIMS)) {
    for (const { place, ...claim } of claims.previous?.[like] ?? []) {
      const subject = claim.key === undefined ? subjectOf(claim.of) : items.get(claim.of)?.get(claim.key);
      const claimable = pack.tables.get(claim.of)?.claimables.get(claim.field ?? '');
      add(table, { claim, subject, claimable, key: claim.key, data: { heading: place.section } });
    }
  }
  for (const { place, ...passage } of claims.previous?.tied ?? []) {
    const { of = '', key } = passage;
    add('previousPassages', { key, subject: items.get(of)?.get(key), data: { ...passage, heading: place.section } });
  }
  for (const section of claims.sections) add('sections', { data: section, place: section.place });

  const doubts = [...claims.doubts, ...sources.doubts];
  for (const doubt of doubts) {
    const data = doubt.values ? { ...doubt, shown: add('shown', { data: doubt.values }) } : doubt;
    add('doubts', { doubt, data, key: doubt.key, subject: anyItem(doubt.key), place: doubt.report });
  }
  for (const conflict of sources.conflicts) {
    const { source, field, kept, overruled } = conflict;
    const period = kept.values[pack.sources.find(({ name }) => name === source)?.periodField ?? ''];
    const data = {
      of: source,
      field,
      period,
      value: overruled.values[field],
      expected: kept.values[field],
      agrees: false,
    };
    add('conflicts', { conflict, data, key: kept.key, subject: anyItem(kept.key) });
  }

  const said = new Set(
    claims.sentences.filter(({ value }) => value === true).map(({ of, key, field }) => `${of}:${key}:${field}`),
  );
  const mentioned = new Set(claims.mentions.filter(({ as }) => !as).map(({ key }) => key));
  const hinted = { said, listed: new Set<string>(), doubted: new Set<string>() };
  for (const { of, key, field, as } of claims.mentions) if (as) hinted[as].add(`${of}:${key}:${field}`);
  const doubted = new Set(doubts.flatMap(({ keys }) => keys ?? []));
  const told = new Set(claims.tied?.filter(({ plan, past }) => !plan && !past).map(({ key }) => key));
  const raised = new Set(claims.tied?.filter(({ issue }) => issue).map(({ key }) => key));
  for (const { name: of, states } of pack.kinds) {
    for (const { name: field, words } of states) {
      const claimable = pack.tables.get(of)?.claimables.get(field);
      if (!claimable || !(claimable.leftOut ?? Object.values(words).some(({ heading }) => heading.length > 0)))
        continue;
      const { leftOut, saidAs, toldBy = [] } = claimable;
      const names = [field, ...(saidAs === undefined ? [] : [saidAs]), ...toldBy];
      const claim = { of, field, value: false };
      for (const subject of (tables.get(of) ?? []).filter((row) => !isParent(row))) {
        const key = subject.key ?? '';
        const isIn = (set: ReadonlySet<string>): boolean =>
          set.size > 0 && names.some((name) => set.has(`${of}:${key}:${name}`));
        add('states', {
          claim,
          subject,
          claimable,
          key,
          data: {
            leftOut,
            saidAs,
            said: isIn(said),
            implied: isIn(hinted.listed),
            mentioned: mentioned.has(key),
            raised: raised.has(key),
            told: told.has(key),
            doubted: doubted.has(key) || isIn(hinted.doubted),
          },
        });
      }
    }
  }
  return tables;
}

const NO_NAMES: readonly string[] = [];
const FLAGS = new Set(['line', 'mixed', 'selection', 'partial', 'loose']);

/** How to read one given field from the rows of a table. */
export function givenBy(table: string, name: string, target: string | undefined, pack: Pack): (row: Row) => unknown {
  const own = (from: object | undefined): unknown =>
    from && Object.hasOwn(from, name) ? (from as Record<string, unknown>)[name] : undefined;
  if (table === 'shown' || target === 'shown') return ({ data }) => own(data);
  if (target !== undefined) return ({ subject }) => (subject?.table === target ? subject : undefined);
  if (name === 'key') return ({ key }) => key;
  if (pack.tables.get(table)?.role === 'source')
    return name === 'columns' ? columnNames() : ({ source }) => source && sourceValue(source, name);
  if (name === 'position') return ({ index }) => index;
  if (name === 'heading') return ({ place, data }) => place?.section ?? own(data);
  if (['table', 'row', 'column', 'paragraph'].includes(name)) return ({ place }) => own(place);
  const absent = FLAGS.has(name) ? false : undefined;
  return ({ claim, data }) => own(claim) ?? own(data) ?? absent;
}

function sourceValue(source: SourceRow, name: string): unknown {
  if (name === 'row') return source.row;
  if (name === 'partOf') return source.values[name] ?? source.partOf;
  if (name === 'unreadable') return source.unreadable ? Object.keys(source.unreadable) : NO_NAMES;
  return valueIn(source, name);
}

/** The rows of one table in a sheet share one list. */
function columnNames(): (row: Row) => unknown {
  const names = new Map<SourceBlock, readonly string[]>();
  return ({ source }) => {
    if (source && !names.has(source.block)) names.set(source.block, Object.keys(source.block.columns));
    return source && names.get(source.block);
  };
}
