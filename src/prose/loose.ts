import type { Clause, Said } from './clauses.js';
import { readingOf, type Parsed } from './parse.js';
import { holds, stated, type Hint, type Statement, type Subject } from './statements.js';

/** What a line about one item says among words that were not understood. */

const LAST_REMARK = /(?:\([^()]*\)|—[^—()]*|[,;] [^,;—()]*)[. ]*$/;
/** All of something is more often said of a step than of the item. */
const WHOLE_SHARE = 100;

/** A state's words disclose that state, whatever else the line says. */
export function heardOf({ clauses }: Parsed, { of, key }: Subject): Hint[] {
  return clauses
    .flatMap(({ guarded, heard }) => (guarded ? [] : heard))
    .flatMap((said) => (said.topic.of === of && holds(said) ? { of, key, field: said.topic.field } : []));
}

/** The share that stands by itself in the brackets, or after the dash or comma, with which a sentence ends. */
export function trailingShare(parsed: Parsed): Statement | undefined {
  const from = LAST_REMARK.exec(parsed.plain.text)?.index ?? Infinity;
  const remark = parsed.clauses.filter(({ end }) => end > from + 1);
  if (parsed.clauses.findLast(({ end }) => end <= from + 1)?.guarded) return undefined;
  const [said, other] = remark.flatMap(({ bare, said: all }) => (bare ? all : [])).filter(isOwnShare(parsed));
  return said && !other ? shareOf(said, parsed) : undefined;
}

/** The states and the share that may be the item's, or a step's. The pack's rules decide, by what else is known. */
export function looseClaims(parsed: Parsed, { of, key }: Subject): Statement[] {
  const { clauses, plain } = parsed;
  const textOf = (start: number, end: number): string => plain.text.slice(start, end);
  // A remark is about the words before it, and shares their guard.
  const open = clauses.filter(({ guarded }, at) => !guarded && !clauses[at - 1]?.guarded);
  // A line that looks ahead, or hedges, does not close its item.
  const states = (open.length < clauses.length ? [] : open)
    // "6 fitted and done" counts parts.
    .flatMap(({ start, end, heard }) => (/\d/u.test(textOf(start, end)) ? [] : heard.filter(holds)))
    .map((said) => ({ ...stated(said, parsed), value: true }));
  // In "6% dearer" and "10% of the staff", the words after it say what it is a share of.
  const endsIn = (clause: Clause, said: Said): boolean =>
    clause.hasShare || !/\p{L}{4}|[가-힣]{2}/u.test(textOf(said.end, clause.end));
  const shares = open
    .flatMap((clause) => clause.numbers.filter((said) => !clause.negative && endsIn(clause, said)))
    .filter(isOwnShare(parsed))
    .flatMap((said) => shareOf(said, parsed) ?? [])
    .filter(({ value }) => Number.isInteger(value) && plain.text.split('%').length === 2);
  return [...states, ...shares].flatMap((claim) => (claim.of === of ? { ...claim, key, loose: true } : []));
}

/** The pack's first share is the item's own. Others, such as the planned one, may stand beside it. */
function isOwnShare({ language }: Parsed): (said: Said) => boolean {
  const own = language.itemTopics.find(({ type }) => type === 'percent');
  return ({ topic }) => !topic.figure && topic.field === own?.field;
}

function shareOf(said: Said, parsed: Parsed): Statement | undefined {
  const reading = readingOf(said, parsed);
  return reading && reading.value !== WHOLE_SHARE ? { ...stated(said, parsed), ...reading } : undefined;
}
