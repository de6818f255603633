import type { Vocabulary } from '../pack/vocabulary.js';
import type { Mention, Passage } from '../reading/evidence.js';
import { createNameIndex } from '../values/names.js';
import type { Clause } from './clauses.js';
import type { Mark, Parsed } from './parse.js';
import { originOf } from '../lexicon/plain.js';
import { overlap } from '../values/spans.js';
import { holds, type Hint } from './statements.js';

/** Some states are disclosed by naming a person. That is said of whichever of their items it is true of, and claims nothing. */

export interface ByPerson {
  /** The kinds of item that have such a state. */
  readonly kinds: readonly string[];
  /** What a sentence discloses. If it names items too, it speaks only of those. */
  said(parsed: Parsed): Hint[];
  /** What a line that names no item discloses, by standing under the state's heading. */
  listed(passage: Passage, marks: readonly Mark[], hints: readonly Hint[]): Mention[];
}

/** The words before a colon or a dash, or a single word before a count or a bracket. */
const LABEL = /^[^:：]{1,40}(?=[:：]|\s[-–—]\s)|^\P{L}*\p{L}+(?=\s*[\d(])/u;

export function byPersonReader(vocabulary: Vocabulary): ByPerson {
  const states = vocabulary.kinds.flatMap(({ name: of, states }) =>
    states
      .filter(({ byPerson }) => byPerson)
      .map(({ name: field, words }) => ({
        of,
        field,
        headings: createNameIndex(
          Object.values(words)
            .flatMap(({ heading }) => heading.flatMap((text) => [text, `${text}s`]))
            .map((text) => [text, true] as const),
        ),
      })),
  );
  const itemsOf = (marks: readonly Mark[], of: string): string[] =>
    marks.flatMap(({ person }) => person?.items ?? []).flatMap((item) => (item.of === of ? item.key : []));

  return {
    kinds: states.map(({ of }) => of),
    said: (parsed) =>
      (parsed.marks.some(({ person }) => person) ? states : []).flatMap(({ of, field, headings }) => {
        const saying = (value: boolean): Clause[] =>
          parsed.clauses.filter(({ heard }) =>
            heard.some((each) => each.topic.field === field && holds(each) === value),
          );
        const isLabelled = headings.scan(LABEL.exec(parsed.text)?.[0] ?? '').length > 0;
        if (!isLabelled && saying(true).every(({ guarded }) => guarded)) return [];
        const denials = saying(false).filter((clause) => !isLabelled || clause.start > 0);
        const marks = parsed.marks.filter(
          (mark) => !denials.some((each) => overlap(originOf(parsed.plain, each), mark)),
        );
        const named = marks.flatMap(({ naming }) => naming?.items ?? []).map(({ key }) => key);
        const theirs = itemsOf(marks, of);
        const both = theirs.filter((key) => named.includes(key));
        return (both.length > 0 ? both : theirs).map((key) => ({ of, key, field }));
      }),
    listed: ({ text, listLevel, sections, place }, marks, hints) => {
      // A paragraph may be a signature that merely follows the section, so it must open with the person or say so.
      const isEntry =
        listLevel !== undefined || !/\p{L}/u.test(text.slice(0, marks.find(({ person }) => person)?.start));
      return states
        .filter(({ of, field }) => sections.some((section) => section.of === of && section.field === field))
        .flatMap(({ of, field }) =>
          isEntry
            ? itemsOf(marks, of).map((key) => ({ of, key, field }))
            : hints.filter((hint) => hint.field === field),
        )
        .map((hint) => ({ ...hint, as: 'listed', place }));
    },
  };
}
