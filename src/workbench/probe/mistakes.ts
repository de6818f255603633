import type { Analysis } from '../../check/analyse.js';
import type { Facts } from '../../engine/facts.js';
import type { Row } from '../../engine/rows.js';
import type { Document } from '../../formats/content.js';
import type { Column, ColumnType } from '../../pack/program.js';
import type { ReportReading } from '../../reading/report.js';
import type { ReportPlace, Unchecked } from '../../base/result.js';
import type { Claim } from '../../reading/evidence.js';
import { dropRow, replaceText } from './edit.js';

/** The single mistakes that could be made in a report. They follow from its claims and the facts, never from the rules. */

export type MistakeKind = 'value' | 'figure' | 'label' | 'key' | 'moved' | 'dropped' | 'unread';

export interface Mistake {
  readonly kind: MistakeKind;
  /** The claim that it spoils. What was not read has none. */
  readonly row?: Row;
  readonly place: ReportPlace;
  readonly from: string;
  /** Ways to make it, of which the first that really is a mistake is used. Dropping has one, with no text. */
  readonly ways: readonly { readonly to?: string; readonly apply: (document: Document) => Document | undefined }[];
}

type Placed = Row & { readonly claim: Claim; readonly place: ReportPlace };

const VALUE_TABLES = ['cells', 'figures', 'numbers', 'sentences'];
const MOST_WAYS = 4;

/** A column's value on a row, for tables that may not have the column. */
export async function readerOf(facts: Facts, table: string, name: string): Promise<(row: Row) => unknown> {
  const column = facts.pack.tables.get(table)?.columns.get(name);
  if (column) await facts.ensure([column]);
  return (row) => column && facts.get(row, column);
}

export async function mistakesIn({ facts, result, reading }: Analysis): Promise<readonly Mistake[]> {
  const placed = (table: string): Placed[] =>
    facts.rows(table).filter((row): row is Placed => row.place !== undefined && row.claim?.text !== undefined);
  const mistakes: Mistake[] = [];
  const add = (kind: MistakeKind, row: Placed, texts: readonly string[]): void => {
    const { place, claim } = row;
    const ways = texts.slice(0, MOST_WAYS).map((to) => ({
      to,
      apply: (document: Document) => replaceText(document, place, claim.text, to),
    }));
    if (ways.length > 0) mistakes.push({ kind, row, place, from: claim.text, ways });
  };

  // What is wrong already, or cannot be told, is no place for a new mistake.
  const right = new Map<string, Placed[]>();
  for (const table of [...VALUE_TABLES, 'labels']) {
    const [agrees, fine] = [await readerOf(facts, table, 'agrees'), await readerOf(facts, table, 'fine')];
    const holds = (row: Placed): boolean =>
      row.claim.value !== undefined && !row.claim.loose && (agrees(row) === true || fine(row) === true);
    right.set(table, placed(table).filter(holds));
  }
  for (const row of VALUE_TABLES.flatMap((table) => right.get(table) ?? [])) {
    const { claim, claimable, key } = row;
    if (typeof claim.value === 'boolean' || claim.range || !claimable) continue;
    if (isProse(row) && typeof claim.value !== 'number') continue;
    const step = claim.value === 0 ? 1 + (await leewayOf(row, facts)) : 1;
    add(key === undefined ? 'figure' : 'value', row, otherValues(claim.text, claimable.fact.type, step));
  }
  const labels = new Map(placed('labels').map(({ claim }) => [claim.field, claim.text]));
  for (const row of once(right.get('labels') ?? []))
    add('label', row, await falseLabels(row, labels, facts, result.language));

  const above = new Map<string, Placed>();
  for (const row of (right.get('cells') ?? []).filter((one) => !isProse(one))) {
    const column = `${row.place.table}:${row.place.column}:${row.claim.field}`;
    const before = above.get(column)?.claim;
    if (before && before.value !== row.claim.value) add('moved', row, [before.text]);
    above.set(column, row);
  }

  const listings = placed('listings').filter(({ subject }) => subject?.item);
  const compared = new Set(placed('cells').map(({ place }) => spot(place)));
  for (const row of once(listings.filter((one) => !isProse(one) && !compared.has(spot(one.place)))))
    add('key', row, [madeUp(row.claim.text)]);
  const neighbours = new Map<string, Set<string | undefined>>();
  for (const { place, key } of listings)
    neighbours.set(spot(place), (neighbours.get(spot(place)) ?? new Set<string | undefined>()).add(key));
  for (const row of once(listings)) {
    const { place, claim, subject } = row;
    const isShared = (neighbours.get(spot(place))?.size ?? 0) > 1;
    const line = place.quote ?? claim.text;
    const own = [subject?.item?.id, subject?.item?.name].filter((text) => text !== undefined);
    const rest = isShared ? own.reduce((text, name) => text.replace(name, ''), line) : '';
    const apply = (document: Document): Document | undefined =>
      isProse(row) || isShared ? replaceText(document, place, line, rest) : dropRow(document, place);
    mistakes.push({ kind: 'dropped', row, place, from: claim.text, ways: [{ apply }] });
  }
  return [...mistakes, ...unreadIn(reading, result.unchecked)];
}

/** A number changed in each cell and line that was not understood. A line of a state's list that has none is made up. */
function unreadIn(reading: ReportReading, unchecked: readonly Unchecked[]): Mistake[] {
  const spoil = (place: ReportPlace, from: string): Mistake => {
    const [to = madeUp(from)] = otherValues(from, 'number', 1);
    return { kind: 'unread', place, from, ways: [{ to, apply: (document) => replaceText(document, place, from, to) }] };
  };
  const inCells = reading.entries.flatMap((entry) => {
    if (entry.is === 'line') return [];
    const open = new Set(entry.columns.filter(({ question }) => question).map(({ column }) => column));
    return entry.rows.flatMap(({ takenFor, cells }) =>
      cells.filter(
        ({ skipped, place }) => skipped && (takenFor === 'unread' || entry.question || open.has(place.column ?? 0)),
      ),
    );
  });
  const loose = unchecked.flatMap(({ paragraph, section, text: quote, numbers = [] }) =>
    numbers.map((number) => spoil({ paragraph, section, quote }, number)),
  );
  const numbered = new Set(loose.map(({ place }) => place.paragraph));
  const lines = reading.entries
    .filter((entry) => entry.is === 'line')
    .filter(({ takenFor, place }) => takenFor === 'unread' && !numbered.has(place.paragraph));
  return [
    ...inCells.flatMap(({ place }) => (/\d/u.test(place.quote ?? '') ? [spoil(place, place.quote ?? '')] : [])),
    ...loose,
    ...lines.map(({ place, text }) => spoil({ ...place, quote: text }, text)),
  ];
}

const isProse = ({ table, claim, place }: Placed): boolean =>
  table === 'sentences' || claim.line === true || place.table === undefined;

const spot = ({ table, row, column, paragraph, quote }: ReportPlace): string =>
  JSON.stringify([table, row, column, paragraph, quote]);

/** A row under a heading that names two states claims twice, and is still one row. */
function once(rows: readonly Placed[]): readonly Placed[] {
  return [...new Map(rows.map((row) => [`${row.key}:${spot(row.place)}`, row])).values()];
}

/** Text that no source has, in the script of the text that it replaces. */
function madeUp(text: string): string {
  if (/\d/.test(text) && !/\s/.test(text)) return text.replace(/\d+(?=\D*$)/, '98765');
  return /[가-힣]/.test(text) ? '뷁쀍꿹' : 'Zyxw Qvutz';
}

/** The text with one of its numbers off by a step: downwards, which keeps a date valid and a percentage in range. */
function otherValues(text: string, type: ColumnType, step: number): readonly string[] {
  const isDate = type === 'date' || type === 'period';
  if (!isDate && !['number', 'percent', 'points', 'money'].includes(type)) return [madeUp(text)];
  const numbers = [...text.matchAll(isDate ? /(?<!\d)\d{1,2}(?!\d)/g : /(?<![\d.])(\d{1,3}(,\d{3})+|\d+)/g)];
  const shifted = (by: number): string[] =>
    (isDate ? numbers.toReversed() : numbers).map(({ 0: digits, index }) => {
      const value = Number(digits.replaceAll(',', ''));
      const other = value - by >= Number(isDate) ? value - by : value + by;
      const written = digits.includes(',') ? other.toLocaleString('en-US') : String(other);
      const padded = isDate || digits.startsWith('0') ? written.padStart(digits.length, '0') : written;
      return text.slice(0, index) + padded + text.slice(index + digits.length);
    });
  return [...shifted(step), ...shifted(step + 6)];
}

/** A count may honestly take in the items for which its state is unknown, or fine to claim. */
async function leewayOf({ claim }: Placed, facts: Facts): Promise<number> {
  const state = facts.pack.figures.find(({ name, table }) => name === claim.field && table === claim.of)?.counts;
  const [expected, fine] = [await readerOf(facts, 'states', 'expected'), await readerOf(facts, 'states', 'fine')];
  const rows = state === undefined ? [] : facts.rows('states').filter((row) => row.claim?.field === state);
  return rows.filter((row) => expected(row) === undefined || fine(row) === true).length;
}

/** Labels that are false of the item: first those that the report itself uses, then the pack's. */
async function falseLabels(
  { subject }: Placed,
  used: ReadonlyMap<string | undefined, string>,
  facts: Facts,
  language: string,
): Promise<readonly string[]> {
  const valueOf = async (column: Column | undefined): Promise<unknown> => {
    if (column) await facts.ensure([column]);
    return column && subject && facts.get(subject, column);
  };
  const [own, others]: [string[], string[]] = [[], []];
  for (const { name, words } of facts.pack.kinds.find((kind) => kind.name === subject?.table)?.states ?? []) {
    const claimable = facts.pack.tables.get(subject?.table ?? '')?.claimables.get(name);
    if ((await valueOf(claimable?.fact)) !== false || (await valueOf(claimable?.fine)) === true) continue;
    const label = used.get(name) ?? (words[language] ?? Object.values(words)[0])?.label[0];
    if (label !== undefined) (used.has(name) ? own : others).push(label);
  }
  return [...own, ...others];
}
