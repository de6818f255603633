import type { SheetCell } from '../formats/content.js';
import type { Field, Source } from '../pack/vocabulary.js';
import { fold, isBlank } from '../values/fold.js';
import { findPeriods, parsePeriod } from '../values/periods.js';
import { columnReader } from '../values/column-reader.js';
import { isFigure, textOf } from '../layout/grid.js';
import { BY_PACK, GUESSED } from './basis.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { isMeasured, planField, spellingsOf } from '../lexicon/sheets.js';
import type { Column, ColumnUse, HeadedColumn } from '../reading/sources.js';

/** The first cells under a header. */
export type Sampler = (column: number) => readonly SheetCell[];

interface Bid extends HeadedColumn {
  readonly field: Field;
  readonly score: number;
  /** Its values speak for the field, and its header does not. */
  readonly guessed?: boolean;
}

/** A leap year's midsummer, for telling whether text is a date or a week before the report's year is known. */
export const ANY_DAY = 19_905;
const COST = { empty: 30, byValuesAlone: 25 };

/** Gives each field the column whose header and values fit it best, and says of each other column why not. */
export function chooseColumns(
  headed: readonly HeadedColumn[],
  source: Source,
  sample: Sampler,
  lexicon: Lexicon,
): Column[] {
  const uses = new Map<number, ColumnUse>();
  const bids = headed.flatMap((column) => {
    const { bids, otherwise } = bidsOf(column, source, sample, lexicon);
    uses.set(column.column, otherwise);
    return bids;
  });
  // A header that could be either of two fields goes to the one that the source needs.
  const needed = ({ field }: Bid): number => Number(source.needs.some((group) => group.includes(field.name)));
  bids.sort((one, other) => needed(other) - needed(one) || other.score - one.score || one.column - other.column);

  const winners = new Map<Field, Bid>();
  const taken = new Set<number>();
  for (const bid of bids) {
    if (taken.has(bid.column) || winners.has(bid.field)) continue;
    winners.set(bid.field, bid);
    taken.add(bid.column);
    uses.set(bid.column, { use: 'field', field: bid.field.name, basis: bid.guessed ? GUESSED : BY_PACK });
  }
  for (const [field, winner] of winners) {
    const rivals = bids.filter((bid) => bid.field === field && !taken.has(bid.column));
    if (field.name === source.nameField) {
      for (const { column } of rivals.filter((rival) => isLevel(rival, winner)))
        uses.set(column, { use: 'level', field: field.name, basis: BY_PACK });
    } else if (isMeasured(field) && source.periodField && rivals.length > 0 && [winner, ...rivals].every(isDated)) {
      for (const { column } of [winner, ...rivals])
        uses.set(column, { use: 'period', field: field.name, basis: GUESSED });
    }
  }
  return headed.map((column) => ({ ...column, ...(uses.get(column.column) ?? { use: 'unknown' }) }));
}

const isLevel = (rival: Bid, name: Bid): boolean =>
  rival.column < name.column || rival.parts.join() === name.parts.join();

const isDated = ({ parts }: HeadedColumn): boolean => findPeriods(parts.join(' '), { near: ANY_DAY }).length === 1;

function bidsOf(
  column: HeadedColumn,
  source: Source,
  sample: Sampler,
  lexicon: Lexicon,
): { bids: Bid[]; otherwise: ColumnUse } {
  const matches = matchesOf(column.parts, source, lexicon);
  // What stands above the names' header is often the sheet's title, which takes nothing from it.
  const alone = matchesOf(column.parts.slice(-1), source, lexicon).find(({ name }) => name === source.nameField);
  const named = matches.flatMap(({ name, score }) =>
    source.fields
      .filter((field) => field.name === name)
      .map((field) => ({ ...column, field, score: name === alone?.name ? Math.max(score, alone.score) : score })),
  );
  if (lexicon.isRowNumber(column.parts) && (named.length === 0 || source.nameField !== undefined)) {
    const key = source.fields.find(({ name }) => name === source.keyField);
    const cells = sample(column.column);
    const coded = key && cells.filter((cell) => /^\p{L}+[-_ ]?\d/u.test(textOf(cell))).length > cells.length / 2;
    return {
      bids: coded ? [{ ...column, field: key, score: 100 - 2 * COST.byValuesAlone, guessed: true }] : [],
      otherwise: { use: 'rowNumber' },
    };
  }
  const [first] = named;
  if (!first) {
    const isKnown = matches.length > 0;
    const field = isKnown ? undefined : shownByValues(column, source, sample(column.column), lexicon);
    const bids = field ? [{ ...column, field, score: 100 - 2 * COST.byValuesAlone, guessed: true }] : [];
    return { bids, otherwise: { use: isKnown ? 'other' : 'unknown' } };
  }

  const cells = sample(column.column).filter((cell) => !isBlank(textOf(cell)));
  const cost = cells.length === 0 ? COST.empty : 0;
  const fitting = named.filter(({ field }) => fits(field, cells)).map((bid) => ({ ...bid, score: bid.score - cost }));
  const isWordy = isMeasured(first.field) && cells.length > 0 && shareRead(first.field, cells) < 1 / 3;
  const category = isWordy && source.fields.find((field) => field.values && shareRead(field, cells) > 0.5);
  if (category) {
    const bids = [{ ...first, field: category, score: first.score - COST.byValuesAlone, guessed: true }];
    // A lone word among measures is an entry that cannot be read, not another kind of column.
    if (first.field.type === 'percent' || fitting.length === 0)
      return { bids, otherwise: { use: 'misfit', field: first.field.name } };
  }
  return { bids: fitting, otherwise: { use: fitting.length > 0 ? 'second' : 'misfit', field: first.field.name } };
}

/** A column of weeks under any header, or of percentages under a header that only says when, or "Plan". */
function shownByValues(
  { parts }: HeadedColumn,
  { periodField, fields, needs }: Source,
  cells: readonly SheetCell[],
  lexicon: Lexicon,
): Field | undefined {
  if (periodField === undefined) return undefined;
  if (holdsOnlyWeeks(cells)) return fields.find(({ name }) => name === periodField);
  const isShare = (cell: SheetCell): boolean => (cell.kind === 'number' && cell.percent) || textOf(cell).endsWith('%');
  if (cells.filter(isShare).length * 2 <= cells.length) return undefined;
  const header = parts.join(' ');
  if (lexicon.is('plans', header)) return planField(fields, 'percent', lexicon);
  const isTime =
    lexicon.is('thisTime', header) || (/[w주]/iu.test(header) && parsePeriod(header, ANY_DAY) !== undefined);
  return isTime ? fields.find(({ name, type }) => type === 'percent' && needs.flat().includes(name)) : undefined;
}

/** The same week over and over, in the first rows, is when they were written. Weeks that scatter are a schedule. */
function holdsOnlyWeeks(cells: readonly SheetCell[]): boolean {
  const texts = cells.map(textOf);
  const runs = texts.filter((text, at) => text !== texts[at - 1]);
  const isWeek = (text: string): boolean => /[w주]/iu.test(text) && parsePeriod(text, ANY_DAY) !== undefined;
  return runs.length > 0 && runs.length * 4 <= texts.length && new Set(runs).size === runs.length && runs.every(isWeek);
}

/** A header may name a period beside its field, as "Amount W35" does. */
export function matchesOf(
  parts: readonly string[],
  source: Source,
  lexicon: Lexicon,
): readonly { name: string; score: number }[] {
  const match = lexicon.fieldsOf(source);
  const matches = match(parts);
  if (matches.length > 0 || !parts.some((part) => /\d/u.test(part) && /\p{L}/u.test(part))) return matches;
  const undated = parts.map((part) => {
    const [found] = findPeriods(part, { near: ANY_DAY });
    return found ? part.slice(0, found.start) + part.slice(found.end) : part;
  });
  return match(undated).filter(({ name }) => source.fields.some((field) => field.name === name && isMeasured(field)));
}

function fits(field: Field, cells: readonly SheetCell[]): boolean {
  const stored = cells.filter(({ kind }) => kind !== 'error' && kind !== 'uncalculated');
  if (stored.length === 0) return true;
  const share = (test: (cell: SheetCell) => boolean): number => stored.filter(test).length / stored.length;
  if (isMeasured(field) || field.type === 'period') {
    if (shareRead(field, stored) >= 1 / 3) return true;
    // A few placeholders are entries that cannot be read. Other numbers, or many different words, are something else.
    const unreadable = new Set(stored.filter((cell) => !isFigure(cell)).map((cell) => fold(textOf(cell))));
    return share((cell) => /\d/u.test(textOf(cell))) < 0.5 && unreadable.size < 3;
  }
  if (field.type === 'key') return share(({ kind }) => kind === 'date') < 0.5;
  if (field.type === 'name' || field.type === 'person') return share(isFigure) < 0.7;
  return !field.values || share(isFigure) < 0.7 || shareRead(field, stored) > 0.5;
}

/** How many of the cells are values of the field, from 0 to 1. */
export function shareRead(field: Field, cells: readonly SheetCell[]): number {
  const values = spellingsOf(field);
  const read = columnReader({ type: field.type, values }, cells, { near: ANY_DAY });
  const known = cells.map(read).filter(({ value, unreadable }) => {
    if (value === undefined || unreadable) return false;
    return !values || Object.hasOwn(values, String(value));
  });
  return known.length / Math.max(cells.length, 1);
}
