import { headingsOf } from '../lexicon/headers.js';
import type { Field } from '../pack/vocabulary.js';
import type { SourceRow } from '../reading/evidence.js';
import { roundHalfAway } from '../values/decimals.js';
import type { Line } from './fill.js';
import { AMOUNT, DESCRIPTION, type Form } from './form.js';
import { isProduct, sumOf, type Item, type Receipt } from './receipts.js';
import type { Read } from './status.js';

/** A requisition's lines, by date: one for each item of a receipt that lists them, else one for the receipt. */

const DAY_MILLISECONDS = 86_400_000;

export function linesOf({ kind, rows }: Read, receipts: readonly Receipt[], form: Form, language: string): Line[] {
  const listed = new Map(receipts.map(({ id, items }) => [id?.normalize('NFC'), items]));
  const copied = kind.fields.filter(({ from, name }) => from && name !== AMOUNT);
  const byDate = rows.toSorted((a, b) => Number(a.values.date ?? 0) - Number(b.values.date ?? 0));
  const entries = byDate.map((row) => {
    const line: Line = Object.fromEntries(copied.map((field) => [field.name, shown(field, row, language)]));
    const items = (row.block.entries && listed.get(row.key)) ?? [];
    const look = JSON.stringify([...form.columns.keys()].map((field) => line[field]));
    return { row, line, items, look };
  });
  // Without their receipt's number, the lines of two receipts that look alike could not be told apart.
  const looks = new Map<string, number>();
  for (const { look } of entries) looks.set(look, (looks.get(look) ?? 0) + 1);

  return entries.flatMap(({ row: { values }, line, items, look }) => {
    const amount = values[AMOUNT];
    if (typeof amount !== 'number') return [line];
    const addsUp = items.length > 0 && sumOf(items.map((item) => item.amount)) === amount;
    const description = items.map((item) => item.description).join(', ') || String(values.note ?? line.kind ?? '');
    const whole = { description, quantity: values.nights as number | undefined, amount };
    const parts = addsUp && (items.length === 1 || looks.get(look) === 1) ? items : [whole];
    return parts.map((item) => ({ ...line, ...priced(item), [DESCRIPTION]: item.description, [AMOUNT]: item.amount }));
  });
}

/** A quantity and a price whose product is the amount. Where there are none, the whole is one unit. */
function priced(item: Item): Pick<Item, 'quantity' | 'unitPrice'> {
  const quantity = item.quantity ?? (item.unitPrice ? Math.round(item.amount / item.unitPrice) : 1);
  const prices = [item.unitPrice, roundHalfAway(item.amount / quantity, 2)];
  const unitPrice = prices.find((price) => price !== undefined && isProduct({ ...item, quantity, unitPrice: price }));
  return unitPrice === undefined ? { quantity: 1, unitPrice: item.amount } : { quantity, unitPrice };
}

function shown({ from, type, values: words }: Field, { values }: SourceRow, language: string): Line[string] {
  const value = values[from?.field ?? ''];
  if (typeof value === 'number') return type === 'date' ? new Date(value * DAY_MILLISECONDS) : value;
  const names = value === undefined ? undefined : words?.[String(value)];
  return names ? (names[language]?.heading[0] ?? headingsOf(names)[0]) : value?.toString();
}
