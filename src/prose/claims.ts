import { WHY } from '../items/wording.js';
import type { Claim, Doubt, Listing, Mention } from '../reading/evidence.js';
import { append } from '../values/names.js';
import { squeeze } from '../values/squeeze.js';
import type { Line } from './lines.js';
import type { ProseReader } from './reader.js';

/** What a line about this period claims, and what it only discloses. */
export interface LineClaims {
  readonly sentences: readonly Claim[];
  readonly listings: readonly Listing[];
  readonly mentions: readonly Mention[];
  readonly doubts: readonly Doubt[];
}

export function claimsOf(reader: ProseReader, line: Line): LineClaims {
  const { passage, namings, told } = line;
  const place = { ...passage.place, quote: passage.text };
  const under = passage.sections[0]?.field;
  const sentences = told.flatMap(({ claims }) => claims);
  const mentions = line.hints.map((hint): Mention => ({ ...hint, as: 'said', place }));
  // A remark in a row names nothing.
  const isRemark = line.isInherited && passage.about !== undefined && place.table !== undefined && !passage.status;
  for (const { parsed, claims, loose: more, obscure } of line.sentences) {
    // Whoever has said what a sentence means has replaced what the patterns make of it.
    if (told.some(({ quote }) => shareWords(quote, parsed.text))) continue;
    const at = { ...place, quote: parsed.text };
    const all = more.length > 0 ? [...claims, ...more].sort((a, b) => a.span.start - b.span.start) : claims;
    for (const { of, key, field, text, value, digits, other, range, loose, word } of all)
      sentences.push({ of, key, field, text, value, digits, other, range, loose, word, under, place: at });
    if (!isRemark) mentions.push(...[...new Set(obscure)].map(({ of, key }) => ({ of, key, place: at })));
  }
  const doubts = namings
    .filter(({ items }) => items.length > 1)
    .map(({ start, end, items }): Doubt => {
      const [text, keys] = [passage.text.slice(start, end), items.map(({ key }) => key)];
      return { kind: 'ambiguousName', field: under, text, keys, detail: keys.join(', '), report: place };
    });
  if (under === undefined) return { sentences, listings: [], mentions, doubts };

  const isUnsure = line.isStep || namings.some(({ basis }) => basis.by === 'guess' && basis.why !== WHY.likeName);
  const { listings, hedged, inPassing } = reader.readListings(passage, line.sentences, isUnsure);
  for (const { of, key = '', field } of hedged) mentions.push({ of, key, field, as: 'listed', place });
  // A line that tells of an item's step discloses the heading's state, should that hold of the item.
  for (const { item } of namings.length === 0 && !line.isInherited ? line.ties : [])
    mentions.push(
      ...passage.sections.map(({ field }): Mention => ({ of: item.of, key: item.key, field, as: 'listed', place })),
    );
  for (const item of inPassing.filter((one) => !line.sentences.some(({ obscure }) => obscure.includes(one))))
    mentions.push({ of: item.of, key: item.key, place });
  return { sentences, listings, mentions, doubts };
}

function shareWords(quote: string, sentence: string): boolean {
  const [one, other] = [squeeze(quote), squeeze(sentence)];
  return one.includes(other) || other.includes(one);
}

/** Where the lines of one item end in different shares, each is a step's. */
export function trailingClaims(lines: readonly Line[]): Claim[] {
  const byItem = new Map<string, Claim[]>();
  for (const { trailing, passage, told } of lines) {
    if (!trailing || told.length > 0) continue;
    const { of, key, field, text, value, digits, range } = trailing;
    const place = { ...passage.place, quote: passage.text };
    append(byItem, `${of}:${key}`, {
      of,
      key,
      field,
      text,
      value,
      digits,
      range,
      under: passage.sections[0]?.field,
      place,
    });
  }
  return [...byItem.values()].filter((claims) => new Set(claims.map(({ value }) => value)).size === 1).flat();
}
