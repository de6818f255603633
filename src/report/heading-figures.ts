import { inBrackets, withoutBrackets } from '../lexicon/phrases.js';
import type { FigureValue } from '../reading/report.js';
import { findNumbers, parseNumber } from '../values/numbers.js';
import type { Heading } from './outline.js';
import type { Reader } from './reader.js';

/** The numbers in a line that looks like a heading: how long its list is, or figures of their own. */

/** A share, or several counts: more than a heading needs. Beside a state's name, a bare number is a count. */
export function givesFigures({ text, meaning }: Pick<Heading, 'text' | 'meaning'>): boolean {
  const numbers = findNumbers(withoutBrackets(text));
  const counts = numbers.filter(({ unit, value }) => unit === 'count' || (!unit && value < 1000 && meaning.states[0]));
  return numbers.some(({ unit }) => unit === 'percent') || counts.length > 1;
}

/** The states and plans in a line of figures say what it counts, and need not say what follows it. */
export function inPassing({ meaning, ...heading }: Heading): Heading {
  const [aside, otherTime] = [meaning.states.length > 0, meaning.otherTime && !meaning.timeless];
  return { ...heading, meaning: { ...meaning, mixed: aside, aside, otherTime } };
}

/** The count in the heading that has just been opened, if that sets out to list all that is in one state. */
export function countOf({ outline, lexicon }: Reader, { text, meaning, place }: Heading): FigureValue[] {
  const { sections, selection, part } = outline.context;
  const isWhole = meaning.states.length > 0 && meaning.pure && !meaning.mixed && !meaning.group && !selection && !part;
  const figure = isWhole && sections[0] ? lexicon.countOf(sections[0].field) : undefined;
  const count = figure && countIn(text);
  if (!figure || !count) return [];
  const value = { field: figure, text: count.text, reading: { value: count.value, digits: 0 } };
  const series = `heading ${figure.name}`;
  return [{ ...value, of: figure.table, place: { ...place, section: text, quote: text }, line: true, series }];
}

function countIn(heading: string): { value: number; text: string } | undefined {
  const last = /\s(\d+\s*\p{L}*)$/u.exec(heading)?.slice(1) ?? [];
  for (const remark of [...inBrackets(heading), ...last]) {
    const text = remark.replace(/^\p{L}+\s*:?\s*(?=\d+\s*\p{sc=Hangul})|^total:?\s*/iu, '').trim();
    const number = parseNumber(text);
    if (
      number &&
      Number.isInteger(number.value) &&
      !number.signed &&
      (number.unit === 'count' || (/^\d{1,3}$/u.test(text) && !last.includes(remark)))
    )
      return { value: number.value, text };
  }
  return undefined;
}
