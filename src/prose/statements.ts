import type { Also } from '../pack/patterns/pattern.js';
import type { Claim } from '../reading/evidence.js';
import type { Clause, Said } from './clauses.js';
import { markAt, readingOf, wordsOf, type Parsed } from './parse.js';
import { MARK, originOf } from '../lexicon/plain.js';
import type { Span } from '../values/spans.js';

/** Decides what each clause of a sentence is about, and turns its phrases into claims. */

export interface Subject {
  readonly of: string;
  readonly key: string;
}

/** What came before a sentence. */
export interface Context {
  readonly subjects: readonly Subject[];
  /** The sentence is about them only from a word that refers back. */
  readonly lapsed: boolean;
}

export type Statement = Omit<Claim, 'place'> & { readonly span: Span };

/** A state that is said too loosely to be a claim. If it holds, it has been disclosed. */
export type Hint = Subject & { readonly field: string };

/** What a phrase speaks of, and its words. */
export function stated(said: Said, parsed: Parsed): Statement {
  const { of, field } = said.topic;
  return { of, field, text: wordsOf(parsed, said.extent), span: originOf(parsed.plain, said) };
}

export const holds = ({ pattern, negated }: Said): boolean => pattern.denies === negated;

export interface Statements {
  readonly claims: readonly Statement[];
  readonly hints: readonly Hint[];
  /** Items of which something was said that was not understood. */
  readonly obscure: readonly Subject[];
  readonly after: Context;
}

export function itemsNamedIn(clause: Clause, parsed: Parsed): Subject[] {
  return clause.items.flatMap((position) => {
    const items = markAt(parsed, position)?.naming?.items ?? [];
    return items.length === 1 ? items : [];
  });
}

/** `general`: the sentence may speak of the whole report, since it stands under no item. */
export function statementsOf(parsed: Parsed, before: Context, general: boolean): Statements {
  const claims: Statement[] = [];
  const obscure: Subject[] = [];
  const hints: Hint[] = [];
  const hint = (clause: Clause, about: readonly Subject[]): void => {
    for (const { topic } of clause.heard.filter(holds))
      hints.push(...about.filter(({ of }) => of === topic.of).map(({ of, key }) => ({ of, key, field: topic.field })));
  };
  let { subjects, lapsed } = before;
  // A tag may come before its item: "(label) name".
  const [tag, tagged] = parsed.clauses;
  const opensWithTag = tag?.items.length === 0 && tagged?.tied === true;
  if (
    opensWithTag &&
    !tagged.crowded &&
    tagged.items.length > 0 &&
    (tagged.understood || isLabel(tag, tagged, parsed))
  ) {
    [subjects, lapsed] = [itemsNamedIn(tagged, parsed), false];
    if (tag.bare) hint(tag, subjects);
  }
  // Before other words, it is about those.
  const stray = opensWithTag && tagged.items.length === 0 && !tagged.bare && isBracketed(tag, parsed) ? tag : undefined;
  const comparisons: { readonly claim: Statement; readonly also: Also }[] = [];
  let previous: Clause | undefined;
  let doubtful = false;
  // A number beside a person's name, or after words that were not understood, may count only a part.
  let whole = general && !parsed.plain.text.includes(MARK.person);

  for (const clause of parsed.clauses) {
    const names = clause.items.length > 0;
    if (names) subjects = itemsNamedIn(clause, parsed);
    if (names || clause.refersBack) lapsed = false;
    // What is in brackets after unknown words may be about those words.
    doubtful = !names && !clause.refersBack && clause.tied && (doubtful || isUnsettled(previous, parsed));
    const about = lapsed || doubtful || clause.crowded || clause === stray ? [] : subjects;
    // A remark that is tied to the item gives its state together with a cause.
    if (clause.tied && !names && !clause.understood && !clause.guarded) hint(clause, about);

    for (const said of clause.said) {
      const reading = readingOf(said, parsed);
      if (!reading) continue;
      const { of, figure } = said.topic;
      const statement = { ...stated(said, parsed), ...reading };
      if (figure && whole && !names && about.length === 0) claims.push(statement);
      for (const { key } of figure ? [] : about.filter((subject) => subject.of === of)) {
        const claim = { ...statement, key };
        claims.push(claim);
        for (const also of said.negated ? [] : said.pattern.also) {
          if (also.ifAbove === undefined) claims.push(implied(claim, also));
          else comparisons.push({ claim, also });
        }
      }
    }
    if (!lapsed && !clause.guarded && (!clause.bare || clause.crowded)) obscure.push(...subjects);
    if (clause.otherSubject || clause.crowded) lapsed = true;
    if (!clause.understood || clause.guarded) whole = false;
    previous = clause;
  }
  const compared = comparisons.filter(({ claim, also }) => exceeds(claim, also.ifAbove, claims));
  claims.push(...compared.map(({ claim, also }) => implied(claim, also)));
  return { claims: settled(claims), hints, obscure, after: { subjects, lapsed } };
}

function implied({ of, key, text, span }: Statement, { field, value }: Also): Statement {
  return { of, key, text, span, field, value };
}

function exceeds(claim: Statement, field: string | undefined, claims: readonly Statement[]): boolean {
  const other = claims.findLast((each) => each.key === claim.key && each.field === field);
  return typeof claim.value === 'number' && typeof other?.value === 'number' && claim.value > other.value;
}

function isBracketed({ start, end }: Clause, { plain }: Parsed): boolean {
  return plain.text[start - 1] === '(' && plain.text[end - 1] === ')';
}

/** Whether a tag stands in brackets right before an item's name, whatever follows the name. */
function isLabel(tag: Clause, tagged: Clause, parsed: Parsed): boolean {
  return isBracketed(tag, parsed) && parsed.plain.text.slice(tagged.start, tagged.items[0]).trim() === '';
}

/** A sentence that gives one thing two values tells of a change. The last state stands, and either number may. */
function settled(claims: readonly Statement[]): Statement[] {
  const last = new Map<string, Statement>();
  for (const claim of claims) {
    const topic = JSON.stringify([claim.of, claim.key, claim.field]);
    const earlier = last.get(topic);
    const differs = typeof claim.value === 'number' && earlier !== undefined && earlier.value !== claim.value;
    last.set(topic, differs ? { ...claim, other: earlier.other ?? earlier.value } : claim);
  }
  return [...last.values()];
}

function isUnsettled(clause: Clause | undefined, { language }: Parsed): boolean {
  return clause !== undefined && (clause.guarded || (language.everyWord && !clause.understood));
}
