import type { Figure } from '../pack/vocabulary.js';
import { rateInRemark, remarkPattern } from '../values/patterns.js';
import type { Claim } from '../reading/evidence.js';
import { textReader } from './cells.js';
import type { Layout } from './columns.js';
import { textOf, type Row } from '../layout/rows.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** The rate in a cell such as "92 (76%)" is a claim too. In a report of weeks, `pairs` say what it is. */

export function readRateBeside(
  reader: Reader,
  { text, place, header = '' }: Pick<Claim, 'text' | 'place' | 'header'>,
  figureFor: (label: string) => Figure | undefined,
): void {
  const rate = rateInRemark(text);
  if (rate === undefined || reader.lexicon.vocabulary.weekly) return;
  const { table, row } = place;
  const figure = figureFor(remarkPattern(header));
  if (!figure || figure === figureFor(header))
    return void reader.found.unchecked.push({ table, row, text: `${header}: ${text}`, reason: REASONS.rateInRemark });
  const reading = textReader(reader, figure, [rate], '', false)(rate);
  const claim = { of: figure.table, field: figure.name, text: rate, place, header, ...reading };
  reader.found.summaries.push({ claim, series: `remark ${figure.table} ${figure.name}` });
}

export function noteRatesIn(reader: Reader, table: number, { columns }: Layout, rows: readonly Row[]): void {
  if (reader.lexicon.vocabulary.weekly) return;
  const section = reader.outline.context.title;
  for (const { role, at, header } of columns)
    if (
      role.is === 'value' &&
      ['number', 'money'].includes(role.field.type) &&
      rows.some((row) => rateInRemark(textOf(row[at])))
    )
      reader.found.unchecked.push({ table, column: header, section, reason: REASONS.rateInRemark });
}
