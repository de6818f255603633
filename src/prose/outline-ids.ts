import { groupsBy } from '../base/groups.js';
import { itemsIn, itemsWithId } from '../items/naming.js';
import type { Passage } from '../reading/evidence.js';
import type { ProseReader } from './reader.js';

/** Where the sources' ids are outline numbers, tells the "2.7" that opens a line from a list's numbering and from an amount. */

const OPENING = /^(\d+(?:[.-]\d+)+)[.):]?\s+(.*)/su;
/** A name, and no unit: not "2.5 days", "1.5 FTE" or "1.2 억". */
const NAME = /^(?:[-–—]\s*)?(?:\p{Lu}\p{Ll}|\p{Lo}{2})/u;

const parentOf = (id: string): string => id.replace(/\d+$/u, '');

/** The lines that open with such an id which no item has. */
export function strangeNumbers({ kinds, catalogue }: ProseReader, passages: readonly Passage[]): Map<Passage, string> {
  const numbered = passages.flatMap((passage) => {
    const [, id, rest = ''] = OPENING.exec(`${passage.number ?? ''}${passage.text}`) ?? [];
    if (id === undefined || passage.listLevel === undefined) return [];
    return {
      passage,
      id,
      rest,
      items: kinds.flatMap((known) => itemsWithId(known, id)),
      named: itemsIn(catalogue, rest),
    };
  });
  if (numbered.length === 0) return new Map();
  const parents = new Set(kinds.flatMap(({ items }) => items.map(({ id = '' }) => parentOf(id))));
  const strange = groupsBy(numbered, ({ passage }) => String(passage.block)).flatMap((list) => {
    const fits = list.flatMap(({ items, named }) => (named[0] ? [named.some((item) => items.includes(item))] : []));
    const countsUp = list.every(({ id }, at) => id === `${parentOf(list[0]?.id ?? '')}${at + 1}`);
    if (fits.includes(false) || (countsUp && fits.length === 0)) return [];
    return list.filter(
      ({ passage, id, rest, items }) =>
        items.length === 0 &&
        NAME.test(rest) &&
        (parents.has(parentOf(id)) ? fits.length + passage.sections.length : fits.length * passage.sections.length) > 0,
    );
  });
  return new Map(strange.map(({ passage, id }) => [passage, id]));
}
