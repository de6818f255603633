import type { Vocabulary } from '../pack/vocabulary.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Claim, Passage, Time } from '../reading/evidence.js';
import { findNumbers } from '../values/numbers.js';
import type { ByPerson } from './by-person.js';
import { figureReader } from './figures.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import type { ReadSentence } from './listings.js';
import { namesIn } from '../items/mentions.js';
import { createParser, marksIn, type Mark } from './parse.js';
import { sentencesOf } from './sentences.js';
import { contains, covers, overlap, shifted, type Span } from '../values/spans.js';
import { statementsOf, type Context, type Hint, type Subject } from './statements.js';

/** What one passage gives. */
export interface Read {
  readonly sentences: readonly (ReadSentence & { readonly obscure: readonly Subject[] })[];
  readonly figures: readonly Claim[];
  readonly marks: readonly Mark[];
  readonly hints: readonly Hint[];
  /** Its item is known only by a shortened name. */
  readonly shortened: boolean;
  /** The items that a line which names none may mean. */
  readonly resembled: readonly Subject[];
  /** The items whose shortened names stand among other words in such a line. */
  readonly alludedTo: readonly Subject[];
  /** The sentences with numbers that nothing accounts for. */
  readonly unaccounted: readonly { readonly text: string; readonly numbers: readonly string[] }[];
}

export function passageReader(
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
  byPerson: ByPerson,
): (passage: Passage, parents: readonly Subject[]) => Read {
  const names = namesIn(catalogue, vocabulary);
  const readFigures = figureReader(vocabulary, time);
  const parse = createParser(lexiconFor(vocabulary).languages());
  const abbreviations = new Set(
    Object.values(vocabulary.grammar).flatMap(({ abbreviations = [] }) =>
      abbreviations.map((word) => word.toLowerCase().replace(/\.$/, '')),
    ),
  );

  /** A shortened name in running text is too unsure to accuse, so what is said of it only discloses. */
  const saidOfShortNames = (sentence: string): Hint[] => {
    const namings = names.shortenedWithin(sentence);
    const kinds = new Set(namings.flatMap(({ items }) => items.map(({ of }) => of)));
    const parsed = kinds.size > 0 ? parse(sentence, marksIn(sentence, namings, names, time), kinds) : undefined;
    const claims = parsed ? statementsOf(parsed, { subjects: [], lapsed: false }, false).claims : [];
    return claims.flatMap(({ of, key, field, value }) => (value === true && key && field ? { of, key, field } : []));
  };

  /** A sub-bullet that opens with someone who has no part in the item above is about that person. */
  const opensWithAStranger = (text: string, parents: readonly Subject[]): boolean => {
    const { person } = (parents.length > 0 && marksIn(text, [], names, time).find(({ start }) => start === 0)) || {};
    return person !== undefined && !person.items.some(({ key }) => parents.some((parent) => parent.key === key));
  };

  return (passage, parents) => {
    const { text, about, otherTime, listLevel } = passage;
    const whole = names.items(text, listLevel !== undefined || passage.sections.length > 0);
    const given = about ? [about] : opensWithAStranger(text, parents) ? [] : parents;
    const general = given.length === 0;
    const isNameless = general && whole.length === 0 && !otherTime;
    const short = isNameless && passage.sections.length > 0 ? names.shortened(text) : undefined;
    const namings = short?.sure ? [short] : whole;
    const marks = marksIn(text, namings, names, time);
    const figures = general && !otherTime ? readFigures(passage) : [];
    const figureLines = figures.filter(({ span }) => !namings.some(({ start }) => start < span.start));
    const accounted: Span[] = [...marks, ...figureLines.map(({ span }) => span)];

    const sentences: Read['sentences'][number][] = [];
    const hints: Hint[] = [];
    const spans = sentencesOf(text, abbreviations, marks);
    let context: Context = { subjects: given, lapsed: false };
    for (const span of otherTime ? [] : spans) {
      const sentence = text.slice(span.start, span.end);
      const own = shifted(
        marks.filter((mark) => contains(span, mark)),
        -span.start,
      );
      const subjects = [...context.subjects, ...own.flatMap(({ naming }) => naming?.items ?? [])];
      if (general && own.every(({ naming }) => !naming)) hints.push(...saidOfShortNames(sentence));
      const kinds = new Set([
        ...subjects.map(({ of }) => of),
        ...(own.some(({ person }) => person) ? byPerson.kinds : []),
      ]);
      const parsed = kinds.size > 0 || /\d/.test(sentence) ? parse(sentence, own, kinds) : undefined;
      if (!parsed) continue;

      const { claims, hints: loose, obscure, after } = statementsOf(parsed, context, general);
      hints.push(...loose, ...(general ? byPerson.said(parsed) : []));
      const placed = claims.map((claim) => ({ ...claim, span: shifted([claim.span], span.start)[0] ?? span }));
      const fresh = placed.filter((claim) => !figureLines.some((line) => overlap(line.span, claim.span)));
      accounted.push(...fresh.map((claim) => claim.span));
      sentences.push({ parsed, claims: fresh, obscure });
      // In running text the next sentence has a subject of its own; in a list's line or a row it has the same.
      const understood = parsed.clauses.at(-1)?.understood ?? false;
      if (about && own.every(({ naming }) => !naming)) context = { subjects: given, lapsed: false };
      else if (after.lapsed) context = { subjects: [], lapsed: true };
      else context = { subjects: after.subjects, lapsed: listLevel === undefined || !understood };
    }

    return {
      sentences,
      figures: figureLines.map(withoutSpan),
      marks,
      hints,
      shortened: short?.sure ?? false,
      resembled: short?.sure === false ? short.items : [],
      alludedTo: short?.sure === false ? names.shortenedWithin(text).flatMap(({ items }) => items) : [],
      unaccounted: unaccountedIn(text, spans, accounted),
    };
  };
}

/** Digits that follow a letter are part of a code, and no number. */
function unaccountedIn(text: string, sentences: readonly Span[], accounted: readonly Span[]): Read['unaccounted'] {
  const written = ({ start, end }: Span): string => text.slice(start, end).trim();
  const loose = findNumbers(text)
    .filter((number) => !accounted.some((span) => overlap(span, number)))
    .filter(({ start }) => !/[a-z]-?$/i.test(text.slice(Math.max(0, start - 2), start)));
  return sentences.flatMap((sentence) => {
    const numbers = loose.filter(({ start }) => covers(sentence, start)).map(written);
    return numbers.length > 0 ? { text: written(sentence), numbers } : [];
  });
}

function withoutSpan(line: Claim & { readonly span: Span }): Claim {
  const { of, field, text, header, place, value, digits, other } = line;
  return { of, field, text, header, place, value, digits, other, line: true };
}
