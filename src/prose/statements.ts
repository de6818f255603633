import type { Claim } from '../tables/model.js';
import type { Clause } from './clauses.js';
import { markAt, readingOf, wordsOf, type Parsed } from './parse.js';
import { MARK, originOf } from './plain.js';
import type { Span } from './spans.js';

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

export interface Statements {
  readonly claims: readonly Statement[];
  /** Items of which something was said that was not understood. */
  readonly obscure: readonly Subject[];
  readonly after: Context;
}

export function subjectsOf(clause: Clause, parsed: Parsed): Subject[] {
  return clause.items.flatMap((position) => {
    const items = markAt(parsed, position)?.naming?.items ?? [];
    return items.length === 1 ? items : [];
  });
}

/** `general`: the sentence may speak of the whole report, since it stands under no item. */
export function statementsOf(parsed: Parsed, before: Context, general: boolean): Statements {
  const claims: Statement[] = [];
  const obscure: Subject[] = [];
  let { subjects, lapsed } = before;
  // A tag may come before its item: "(label) name".
  const [tag, tagged] = parsed.clauses;
  if (tag?.items.length === 0 && tagged?.tied && tagged.understood && !tagged.crowded && tagged.items.length > 0) {
    [subjects, lapsed] = [subjectsOf(tagged, parsed), false];
  }
  let previous: Clause | undefined;
  let doubtful = false;
  // A number beside a person's name, or after words that were not understood, may count only a part.
  let whole = general && !parsed.plain.text.includes(MARK.person);

  for (const clause of parsed.clauses) {
    const names = clause.items.length > 0;
    if (names) subjects = subjectsOf(clause, parsed);
    if (names || clause.refersBack) lapsed = false;
    // What is in brackets after unknown words may be about those words.
    doubtful = !names && !clause.refersBack && clause.tied && (doubtful || isUnsettled(previous, parsed));
    const about = lapsed || doubtful || clause.crowded ? [] : subjects;

    for (const said of clause.said) {
      const reading = readingOf(said, parsed);
      if (!reading) continue;
      const { of, field, figure } = said.topic;
      const stated = { of, text: wordsOf(parsed, said.extent), span: originOf(parsed.plain, said) };
      if (figure && whole && !names && about.length === 0) claims.push({ ...stated, field, ...reading });
      for (const { key } of figure ? [] : about.filter((subject) => subject.of === of)) {
        claims.push({ ...stated, key, field, ...reading });
        if (!said.negated) claims.push(...said.pattern.also.map((also) => ({ ...stated, key, ...also })));
      }
    }
    if (!lapsed && !clause.guarded && (!clause.bare || clause.crowded)) obscure.push(...subjects);
    if (clause.otherSubject || clause.crowded) lapsed = true;
    if (!clause.understood || clause.guarded) whole = false;
    previous = clause;
  }
  return { claims: settled(claims), obscure, after: { subjects, lapsed } };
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
