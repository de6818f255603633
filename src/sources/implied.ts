import type { Field } from '../pack/vocabulary.js';
import { formatDate } from '../values/dates.js';
import { joinedName } from '../values/joined.js';
import type { Scalar } from '../values/types.js';
import { columnReader } from '../values/column-reader.js';
import { spanOf } from './find.js';
import { isFigure, textOf } from '../layout/grid.js';
import { spellingsOf } from '../lexicon/sheets.js';
import type { SourceTable } from '../reading/sources.js';

/** The values that a row has although its own cell does not hold them. */

type Values = Record<string, Scalar>;
type Implier = (row: number, values: Values) => Scalar | undefined;

/** Gives a function that completes the values of the table's rows, which must come to it in order. */
export function completerOf(table: SourceTable): (row: number, values: Values) => void {
  const fields = table.source.fields.toSorted((a, b) => Number(Boolean(a.joins)) - Number(Boolean(b.joins)));
  const impliers = fields.flatMap((field) => {
    const implier = implierOf(field, table);
    return implier ? [[field.name, implier] as const] : [];
  });
  return (row, values) => {
    for (const [name, implier] of impliers) {
      const value = implier(row, values);
      if (value !== undefined) values[name] = value;
    }
  };
}

function implierOf(field: Field, table: SourceTable): Implier | undefined {
  const { name, standsIn, monthOf, joins, fillDown, ifBlank, worst } = field;
  if (joins) return (_, values) => joinedName(joins.map((part) => values[part]));
  if (!(standsIn ?? monthOf ?? ifBlank ?? worst ?? fillDown)) return undefined;
  const reader = columnReader({ type: field.type, values: spellingsOf(field) }, [], {});
  const read = (text = ''): Scalar | undefined => reader({ kind: 'text', value: text }).value;
  if (standsIn === 'sheet') return () => read(table.grid.sheet.name);
  if (standsIn === 'banner') {
    const banners = bannersOf(table);
    return (row) => read(banners.get(row));
  }
  if (monthOf !== undefined)
    return (_, { [monthOf]: day }) => (typeof day === 'number' ? formatDate(day).slice(0, 7) : undefined);

  const column = table.fields.get(name) ?? -1;
  const further = worst && furtherRowsOf(table);
  let above: Scalar | undefined;
  return (row, { [name]: own }) => {
    const all = [own, ...(further?.get(row) ?? []).map((other) => read(textOf(table.grid.own(other, column))))];
    const value = worst?.find((bad) => all.includes(bad)) ?? all.find((one) => one !== undefined);
    above = value ?? (fillDown ? above : undefined);
    return above ?? read(ifBlank);
  };
}

/** For each row, the text of the nearest row above that has a single cell, at the table's left edge. */
function bannersOf(table: SourceTable): Map<number, string> {
  const { grid, bottom, rows } = table;
  const { left } = spanOf(table);
  const last = rows.at(-1)?.row ?? bottom;
  const banners = new Map<number, string>();
  let banner: string | undefined;
  for (const row of grid.used.filter((used) => used >= bottom - 1 && used <= last)) {
    const [column = Infinity, other] = grid.filled(row);
    const isAlone = other === undefined && column <= left + 1 && !grid.shown(row, column - 1);
    if (isAlone && !isFigure(grid.own(row, column))) banner = textOf(grid.own(row, column));
    else if (banner !== undefined) banners.set(row, banner);
  }
  return banners;
}

/** For each item, the rows directly under it that have no key of their own. */
function furtherRowsOf({ rows, passed }: SourceTable): Map<number, number[]> {
  const loose = new Set(passed.filter(({ why }) => why !== 'total' && why !== 'header').map(({ row }) => row));
  return new Map(
    rows.map(({ row }) => {
      const further: number[] = [];
      for (let next = row + 1; loose.has(next); next++) further.push(next);
      return [row, further];
    }),
  );
}
