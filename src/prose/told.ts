import type { Tie } from '../items/lines.js';
import type { Claim, Passage } from '../reading/evidence.js';
import { columnReader } from '../values/column-reader.js';
import { squeeze } from '../values/squeeze.js';
import type { ReadValue, Scalar, ValueType } from '../values/types.js';
import type { ProseReader } from './reader.js';

/** A stored statement whose quote a passage has. */
export interface Told extends Tie {
  readonly quote: string;
  readonly claims: readonly Claim[];
}

/** A statement about an item that the sources lack matches nothing, and so is listed as idle. */
export function toldIn({ lexicon: { vocabulary }, catalogue, time }: ProseReader, passage: Passage): Told[] {
  const { statements } = vocabulary.readings;
  const letters = statements.length > 0 ? squeeze(passage.text) : '';
  return statements.flatMap((stored) => {
    const quote = squeeze(stored.quote);
    if (quote === '' || !letters.includes(quote)) return [];
    const [item] = [...catalogue.values()].flatMap(({ find }) => find(stored.item) ?? []);
    if (!item) return [];
    const { of, key } = item;
    const fields = vocabulary.kinds.find(({ name }) => name === of)?.fields;
    const claims = Object.entries(stored.claims).map(([field, value]) => ({
      ...{ of, key, field, text: stored.quote, under: passage.sections[0]?.field },
      ...valueOf(value, fields?.find(({ name }) => name === field)?.type, time.asOf),
      place: { ...passage.place, quote: passage.text },
    }));
    return { item, basis: { by: stored.by ?? 'person', stored }, quote: stored.quote, claims };
  });
}

/** As it would be read in a report's cell: 60 is 60%, and a date may be written in any way. */
function valueOf(value: Scalar, type: ValueType | undefined, near?: number): ReadValue {
  if (type === undefined || typeof value === 'boolean') return { value };
  const cell = {
    kind: 'text',
    value: type === 'percent' && typeof value === 'number' ? `${value}%` : String(value),
  } as const;
  return columnReader({ type }, [cell], { near })(cell);
}
