import type { Words } from '../pack/vocabulary.js';
import type { Listing, Passage, Section } from '../reading/evidence.js';
import { isSentence } from '../layout/lines.js';
import { fold } from '../values/fold.js';
import type { Clause } from './clauses.js';
import type { Parsed } from './parse.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { MARK } from '../lexicon/plain.js';
import { itemsNamedIn, type Statement, type Subject } from './statements.js';

/** A line under a state's heading says of its items what the heading says. */

export interface ReadSentence {
  readonly parsed: Parsed;
  readonly claims: readonly Statement[];
}

export interface Listed {
  readonly listings: readonly Listing[];
  /** What the line would list, but that it speaks of another time or denies something. It discloses, and claims nothing. */
  readonly hedged: readonly Listing[];
  /** Items that a line about others names on the way. */
  readonly inPassing: readonly Subject[];
}

/** `unsure`: the line stands under another item's line, or shortens its item's name. */
export function listingReader(
  lexicon: Lexicon,
): (passage: Passage, sentences: readonly ReadSentence[], unsure: boolean) => Listed {
  const states = lexicon.vocabulary.kinds.flatMap(({ name: of, states }) =>
    states.map(({ name, words }) => ({ of, name, names: namesOf(words) })),
  );
  const named = (of: string, field?: string): string[] =>
    states.find((state) => state.of === of && state.name === field)?.names ?? [];
  /** A heading may be narrower than the state that a phrase denies, and then contains that state's name. */
  const denies = (claim: Statement, { of, field }: Section): boolean =>
    claim.value === false &&
    (claim.field === field ||
      named(of, claim.field).some((name) => named(of, field).some((heading) => ` ${heading} `.includes(` ${name} `))));

  return (passage, sentences, unsure) => {
    const clauses = sentences.flatMap(({ parsed }) =>
      parsed.clauses.map((clause, index) => ({
        clause,
        subjects: itemsNamedIn(clause, parsed),
        leads: leads(clause, parsed.clauses[index - 1], parsed),
      })),
    );
    const all = [...new Set(clauses.flatMap(({ subjects }) => subjects))];
    const leading = new Set(
      clauses
        .filter(({ leads }) => leads)
        .flatMap(({ clause, subjects }) => subjects.slice(0, clause.crowded ? 1 : undefined)),
    );
    const listed = leading.size > 0 ? [...leading] : all;
    const partial = unsure || clauses.some(({ clause }) => !clause.bare || clause.guarded);
    const claims = sentences.flatMap(({ claims }) => claims);

    const listings = passage.sections.flatMap((section) =>
      listed
        .filter(
          ({ of, key }) => of === section.of && !claims.some((claim) => claim.key === key && denies(claim, section)),
        )
        .map(({ of, key }) => ({
          of,
          key,
          field: section.field,
          value: true,
          text: passage.text,
          place: { ...passage.place, quote: passage.text },
          under: section.field,
          line: true,
          block: passage.block,
          mixed: section.mixed,
          partial,
        })),
    );
    const isHedged = ({ key }: Listing): boolean =>
      clauses
        .filter(({ subjects }) => subjects.some((subject) => subject.key === key))
        .every(
          ({ clause }) =>
            (clause.negative && !clause.understood) || (clause.guarded && isSentence(passage.text, lexicon)),
        );
    return {
      listings: listings.filter((each) => !isHedged(each)),
      hedged: listings.filter(isHedged),
      inPassing: all.filter((subject) => !listed.includes(subject)),
    };
  };
}

function namesOf(words: Words): string[] {
  return Object.values(words)
    .flatMap(({ heading, label }) => [...heading, ...label])
    .map((name) => name.split(/\s+/).map(fold).join(' '));
}

/** Whether a clause has its item as its subject: at the start of a sentence, or as the next of an enumeration. */
function leads(clause: Clause, previous: Clause | undefined, { plain: { text } }: Parsed): boolean {
  const [first] = clause.items;
  if (first === undefined) return false;
  const opens = !/\p{L}/u.test(text.slice(clause.start, first));
  if (!text.slice(0, clause.start).includes(MARK.item)) return opens || clause.bare;
  const enumerated = /[,;/|)]\s*$/.test(text.slice(previous?.start, clause.start));
  return opens && (enumerated ? text[clause.end - 1] !== ')' : clause.bare && clause.said.length === 0 && !clause.tied);
}
