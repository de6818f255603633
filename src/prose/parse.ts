import type { Time } from '../reading/evidence.js';
import { findDates } from '../values/dates.js';
import type { ReadValue } from '../values/types.js';
import { parseNumber } from '../values/numbers.js';
import { findPeriods } from '../values/periods.js';
import { clausesOf, type Clause, type Said } from './clauses.js';
import type { Language } from '../lexicon/grammar.js';
import type { Names, Naming } from '../items/mentions.js';
import type { Person } from '../items/people.js';
import { MARK, originOf, plainOf, replaced, type Plain, type Replacement } from '../lexicon/plain.js';
import { longest, overlap, type Span } from '../values/spans.js';

/** One sentence, read in the language that makes most sense of it. */
export interface Parsed {
  readonly text: string;
  readonly plain: Plain;
  readonly language: Language;
  readonly clauses: readonly Clause[];
  readonly marks: readonly Mark[];
}

/** A name, a date or a period in the sentence as written. */
export interface Mark extends Replacement {
  readonly naming?: Naming;
  readonly person?: Person;
  readonly reading?: ReadValue;
}

export function marksIn(text: string, namings: readonly Naming[], names: Names, time: Time): Mark[] {
  const options = { near: time.asOf };
  const dated = /\d/.test(text);
  const others = [
    ...names.people(text).map((person) => ({ start: person.start, end: person.end, text: MARK.person, person })),
    ...(dated ? findDates(text, options) : []).map(({ start, end, day, other }) => ({
      start,
      end,
      text: Math.max(day, other ?? day) > (time.asOf ?? Infinity) ? MARK.laterDate : MARK.date,
      reading: { value: day, other },
    })),
    ...(dated ? findPeriods(text, options) : []).map(({ start, end, period }) => ({
      start,
      end,
      text: period === time.period ? MARK.period : MARK.otherPeriod,
    })),
  ];
  return longest<Mark>([
    ...namings.map((naming) => ({ start: naming.start, end: naming.end, text: MARK.item, naming })),
    ...others.filter((other) => !namings.some((naming) => overlap(naming, other))),
  ]);
}

/** Lines of a list are much alike once their names are marks, so the parser remembers what it has read. */
export function createParser(
  languages: readonly Language[],
): (text: string, marks: readonly Mark[], kinds: ReadonlySet<string>, isGeneral?: boolean) => Parsed | undefined {
  const remembered = new Map<string, { spellings: Replacement[]; clauses: Clause[] }>();
  return (text, marks, kinds, isGeneral) => {
    const written = plainOf(text, marks);
    const fitting = languages.filter(({ script }) => script.test(written.text));
    let best: Parsed | undefined;
    for (const language of fitting.length > 0 ? fitting : languages) {
      const key = JSON.stringify([languages.indexOf(language), [...kinds], isGeneral, written.text]);
      const spellings = remembered.get(key)?.spellings ?? spellingsIn(written.text, language);
      const plain = replaced(written, spellings);
      const ofItems = language.itemTopics.filter(({ of }) => kinds.has(of));
      // Words that fit an item as well as the whole report are about the whole, where no item is in sight.
      const topics = isGeneral ? [...language.figureTopics, ...ofItems] : [...ofItems, ...language.figureTopics];
      const clauses = remembered.get(key)?.clauses ?? clausesOf(plain.text, language, topics);
      remembered.set(key, { spellings, clauses });
      if (!best || merit(clauses) > merit(best.clauses)) best = { text, plain, language, clauses, marks };
      if (clauses.every(({ bare }) => bare)) break;
    }
    return best;
  };
}

function spellingsIn(written: string, { spellings }: Language): Replacement[] {
  const found = spellings.flatMap(({ text, find }) =>
    // A word that is read as nothing takes its space with it, so that a phrase can close over it.
    find(written).map(({ start, end }) => ({ start, end: text === '' && written[end] === ' ' ? end + 1 : end, text })),
  );
  return longest(found);
}

/** The language that knows more of the words wins, even if it then claims less: it may have seen a negation. */
function merit(clauses: readonly Clause[]): number {
  return clauses.reduce((sum, { said, unknown }) => sum + said.length / 100 - unknown, 0);
}

export function markAt({ plain, marks }: Parsed, position: number): Mark | undefined {
  return marks.find(({ start }) => start === plain.origins[position]?.start);
}

/** The words as written, from the start of the first to the end of the last. */
export function wordsOf({ text, plain, marks }: Parsed, span: Span): string {
  const { start, end } = originOf(plain, span);
  const ending = /^[가-힣]*/.exec(text.slice(end, marks.find((mark) => mark.start >= end)?.start))?.[0] ?? '';
  return text.slice(start, end) + ending;
}

export function readingOf(said: Said, parsed: Parsed): ReadValue | undefined {
  const { topic, value, pattern, negated } = said;
  if (topic.type === 'boolean') return { value: pattern.denies === negated };
  if (!value) return undefined;
  if (topic.type === 'date') return markAt(parsed, value.start)?.reading;
  if (topic.type === 'person') return { value: markAt(parsed, value.start)?.person?.name };

  const digits = parsed.plain.text.slice(value.start, value.end);
  const number = parseNumber(digits) ?? parseNumber(digits, { decimalComma: true });
  if (!number) return undefined;
  const amount = number.value * value.times || 0;
  const reading = { value: amount, digits: number.digits };
  const is = (kind: keyof Language['amounts']): boolean =>
    parsed.language.amounts[kind](parsed.plain.text).some((match) => match.value?.start === value.start);
  // "Down by at least 5" bounds the size of the fall.
  const [upwards, downwards] = value.times < 0 ? (['atMost', 'atLeast'] as const) : (['atLeast', 'atMost'] as const);
  const unit = Math.abs(value.times) - 1;
  if (is(upwards) && !is(downwards)) return { ...reading, range: [amount - unit, Number.MAX_SAFE_INTEGER] };
  if (is(downwards) && !is(upwards)) return { ...reading, range: [Number.MIN_SAFE_INTEGER, amount + unit] };
  const margin = Math.max(unit, is('about') || is('atMost') ? leeway(amount, topic.type === 'percent') : 0);
  return margin > 0 ? { ...reading, range: [amount - margin, amount + margin] } : reading;
}

/** A fifth either way; for a share, a fifth of the way to the nearer end, and five points at least. */
function leeway(amount: number, share: boolean): number {
  return share ? Math.max(5, Math.min(amount, 100 - amount) / 5) : Math.max(2, Math.abs(amount) / 5);
}
