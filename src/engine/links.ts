import type { Link } from '../pack/program.js';
import { fold } from '../values/fold.js';
import type { Get } from './evaluate.js';
import { pair } from './pair.js';
import type { Row } from './rows.js';

const NO_GROUP = -1;

/** For each row here: the linked row, the linked rows, or nothing. Matching goes through a hash index. */
export function follow(
  link: Link,
  here: readonly Row[],
  there: readonly Row[],
  get: Get,
  codeOf = createCoder(),
): (Row | readonly Row[] | undefined)[] {
  const { where, order } = link;
  const beats = (row: Row, best: Row): boolean => {
    if (!order) return false;
    const [a, b] = [get(row, order.by), get(best, order.by)] as (number | undefined)[];
    return a !== undefined && (b === undefined || (order.sign > 0 ? a > b : a < b));
  };

  const admitted = where ? there.filter((row) => get(row, where) === true) : there;
  const { theirs, ours } = groupsOf(link, here, admitted, get, codeOf);
  const buckets = new Array<Row[] | undefined>(admitted.length);
  admitted.forEach((row, index) => {
    const group = theirs[index] ?? NO_GROUP;
    if (group === NO_GROUP) return;
    const bucket = buckets[group];
    if (!bucket) buckets[group] = [row];
    else if (link.kind !== 'one') bucket.push(row);
    else if (beats(row, bucket[0] as Row)) bucket[0] = row;
  });
  const candidates = ours.map((group) => (group === NO_GROUP ? undefined : buckets[group]));
  if (link.kind === 'pair') return pair(link, here, candidates, get);
  return link.kind === 'all' ? candidates : candidates.map((rows) => rows?.[0]);
}

/** Numbers the rows so that those which match have the same number. Each matched column splits the groups further. */
function groupsOf(
  { match }: Link,
  here: readonly Row[],
  there: readonly Row[],
  get: Get,
  codeOf: (value: unknown) => number,
): { theirs: number[]; ours: number[] } {
  let theirs = there.map(() => 0);
  let ours = here.map(() => 0);
  for (const [theirColumn, ourColumn] of match) {
    const groups = new Map<number, number>();
    const split = (group: number, value: unknown, mayAdd: boolean): number => {
      if (group === NO_GROUP || value === undefined) return NO_GROUP;
      const name = codeOf(value) * there.length + group;
      const known = groups.get(name);
      if (known !== undefined || !mayAdd) return known ?? NO_GROUP;
      return groups.set(name, groups.size).size - 1;
    };
    theirs = theirs.map((group, index) => split(group, get(there[index] as Row, theirColumn), true));
    ours = ours.map((group, index) => split(group, get(here[index] as Row, ourColumn), false));
  }
  return { theirs, ours };
}

/** Gives each value a number. Texts that fold alike share one. One serves all links, so that a key is folded once. */
export function createCoder(): (value: unknown) => number {
  const codes = new Map<unknown, number>();
  const folded = new Map<string, number>();
  return (value) => {
    let code = codes.get(value);
    if (code !== undefined) return code;
    code = codes.size;
    if (typeof value === 'string') {
      const text = fold(value);
      folded.set(text, (code = folded.get(text) ?? code));
    }
    codes.set(value, code);
    return code;
  };
}
