import type { Column, Message } from '../pack/program.js';
import { titleOf } from '../pack/words.js';
import { settleParticles } from '../base/particles.js';
import type { SourcePlace } from '../base/result.js';
import { inLanguage, type Text } from '../base/text.js';
import { formatValue } from '../values/format.js';
import type { Scalar } from '../values/types.js';
import { roundHalfAway } from '../values/numbers.js';
import { valueType } from './compare.js';
import { endOf } from './evaluate.js';
import type { Facts } from './facts.js';
import { originAt, originOf, placeOf } from './origin.js';
import { fieldOf, type Row } from './rows.js';

/** Values, cells and messages as people read them. */

const BLANK: Text = { en: '(blank)', ko: '(빈칸)' };
const YES: Text = { en: 'yes', ko: '예' };
const NO: Text = { en: 'no', ko: '아니요' };

export function showPlace({ file, sheet, cell }: SourcePlace): string {
  return [file, sheet && cell ? `${sheet}!${cell}` : (sheet ?? cell)].filter(Boolean).join(' ');
}

/** Makes a way's columns ready, and those that its cell is found through. */
export async function prepare(row: Row, way: readonly Column[], facts: Facts): Promise<void> {
  await facts.ensure(way);
  const source = endOf(row, way, facts.get)?.claimable?.source;
  if (source) await facts.ensure([source]);
}

export async function sourcePlaceAt(row: Row, way: readonly Column[], facts: Facts): Promise<SourcePlace | undefined> {
  await prepare(row, way, facts);
  const origin = originAt(row, way, facts.get, facts.pack);
  return origin && placeOf(origin);
}

export function showField(name: string, { pack }: Facts, language: string): string {
  const claimable = [...pack.tables.values()].map(({ claimables }) => claimables.get(name)).find(Boolean);
  const words = pack.sources.flatMap(({ fields }) => fields).find((field) => field.name === name)?.words ?? {};
  return inLanguage(claimable?.title ?? titleOf(name, words), language);
}

/** A ready value, by its type. An unreadable cell shows its text, and a blank one nothing. */
export function showValue(row: Row, column: Column, facts: Facts, language: string): string | undefined {
  const { get, pack } = facts;
  const value = get(row, column);
  const origin = originOf(row, column, get, pack);
  if (value === undefined) {
    const text = origin?.row.unreadable?.[origin.field];
    return text === undefined ? undefined : `“${text}”`;
  }
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value === 'boolean') return inLanguage(value ? YES : NO, language);
  // Two tables may each have a field of this name.
  if (column.type === 'field' && row.claimable && row.claim?.field === value)
    return inLanguage(row.claimable.title, language);
  if (column.type === 'field') return showField(String(value), facts, language);

  const claimed = row.claimable?.fact ?? pack.tables.get(row.conflict?.source ?? '')?.columns.get(fieldOf(row) ?? '');
  const { type, titles } = column.type === 'claimed' ? (claimed ?? column) : column;
  if (typeof value === 'string') return inLanguage(titles?.get(value) ?? { en: value }, language);
  if (column.name === 'value' && row.claim && 'bound' in row.claim) return row.claim.text;
  const shownAs = column.type === 'claimed' && type !== 'date' ? row.claim?.shownAs : undefined;
  if (shownAs && typeof value === 'number') {
    const { before, per, after } = shownAs;
    const figure = roundHalfAway(Math.abs(value) / per, Math.max(2, (row.claim?.digits ?? 0) + Math.log10(per)));
    return (value < 0 ? '-' : '') + before + formatValue('number', figure) + after;
  }
  // A calculated value is shown to the report's own precision, and to one decimal at least.
  const digits = Math.max(row.claim?.digits ?? 0, type === 'percent' || type === 'points' ? 1 : 2);
  const exact = column.definition.kind === 'given' || origin !== undefined;
  const shown = typeof value === 'number' && !exact ? roundHalfAway(value, digits) : (value as Scalar);
  return formatValue(valueType(type) === 'text' ? 'number' : valueType(type), shown, language);
}

export async function showAt(
  row: Row,
  way: readonly Column[],
  facts: Facts,
  language: string,
): Promise<string | undefined> {
  await prepare(row, way, facts);
  const end = endOf(row, way, facts.get);
  return end && showValue(end, way.at(-1) as Column, facts, language);
}

/** With `heading`, that is what the row's own `field` is called. */
export async function showMessage(
  message: Message,
  row: Row,
  facts: Facts,
  language: string,
  heading?: string,
): Promise<string> {
  let text = '';
  for (const part of message[language] ?? message.en ?? []) {
    if (typeof part === 'string') text += part;
    else if (part.cell) text += showPlace((await sourcePlaceAt(row, part.way, facts)) ?? { file: '?' });
    else if (heading && part.way[0]?.name === 'field') text += heading;
    else text += (await showAt(row, part.way, facts, language)) ?? inLanguage(BLANK, language);
  }
  return language === 'ko' ? settleParticles(text) : text;
}
