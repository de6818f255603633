import { remembered, rememberedFor } from '../base/remembered.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Language } from '../lexicon/grammar.js';
import { originOf } from '../lexicon/plain.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { contains, longest, overlap, spansOf, type Span } from '../values/spans.js';
import { readingOf, wordsOf, type Parsed } from './parse.js';
import { stated, type Statement } from './statements.js';

/**
 * Reads a sentence that counts things by their state, whatever it calls them: "12 jobs on the board: 10 live, 2 done".
 * Only the sources can tell whether it counts their items, so what the grammar did not make sure of is loose.
 */

const NUMBER = /(?<![\p{L}\d.,])\d+(?![.,]\d| ?%|\d)/gu;
/** A column with more words than this holds no statuses. */
const MOST_WORDS = 30;

export function tallyReader(
  { figures }: Vocabulary,
  catalogue: Catalogue,
): (parsed: Parsed, sure: readonly Statement[]) => Statement[] {
  const whole = figures.find(({ tallies }) => tallies && !tallies.field);
  const byWord = figures.find(({ tallies }) => tallies?.field);
  const { kind = '', field = '' } = byWord?.tallies ?? {};
  const written = new Set(catalogue.get(kind)?.items.flatMap(({ row }) => row.values[field]?.toString() ?? []));
  const words = written.size > MOST_WORDS ? [] : [...written].filter((word) => /\p{L}{2}/u.test(word));
  const finderFor = rememberedFor((language: Language) => remembered(language.countOf));

  const ownCounts = (parsed: Parsed): Statement[] => {
    const { language, plain, clauses } = parsed;
    const finder = finderFor(language);
    return longest(words.flatMap((word) => finder(word)(plain.text).map((match) => ({ ...match, word })))).flatMap(
      ({ word, value, ...match }) => {
        // A status such as "Planned" is a guard's word itself.
        const isGuarded =
          clauses.some((clause) => clause.guarded && overlap(clause, match)) &&
          !language.guards(plain.text).some((guard) => overlap(guard, match));
        if (!byWord || !value || isGuarded) return [];
        const count = Number(plain.text.slice(value.start, value.end).replaceAll(',', ''));
        const [text, span] = [wordsOf(parsed, match), originOf(plain, match)];
        return { of: byWord.table, field: byWord.name, text, span, value: count, word, loose: true };
      },
    );
  };

  return (parsed, sure) => {
    const { clauses, plain } = parsed;
    if (!/\d/u.test(plain.text) || (clauses[0]?.guarded ?? true)) return [...sure];
    const loose = clauses
      .flatMap(({ items, numbers }) => (items.length > 0 ? [] : numbers))
      .filter(({ topic }) => topic.figure && topic.type === 'number')
      .map((said): Statement => ({ ...stated(said, parsed), ...readingOf(said, parsed), loose: true }))
      .filter(({ span }) => !sure.some((claim) => overlap(claim.span, span)));
    const own = ownCounts(parsed);
    const known = [...sure, ...loose].map((claim) => {
      const word = own.find(({ span }) => claim.key === undefined && contains(span, claim.span))?.word;
      return word === undefined ? claim : { ...claim, word };
    });
    const claims = [...known, ...own.filter(({ span }) => !known.some((claim) => overlap(claim.span, span)))];

    const counts = claims.filter(({ key }) => key === undefined);
    if (!whole || counts.length === 0 || counts.some((count) => count.field === whole.name)) return claims;
    const unclaimed = spansOf(plain.text, NUMBER).filter(
      (one) => !claims.some(({ span }) => overlap(span, originOf(plain, one))),
    );
    // In "3 sites, 12 jobs: 10 live", the whole is the number that can hold its parts.
    const holdsParts = ({ start, end }: Span): boolean =>
      counts.every(({ value }) => !(Number(value) > Number(plain.text.slice(start, end))));
    const free = unclaimed.find(holdsParts) ?? unclaimed[0];
    if (!free) return claims;
    const [text, span] = [plain.text.slice(free.start, free.end), originOf(plain, free)];
    return [{ of: whole.table, field: whole.name, text, value: Number(text), span, loose: true }, ...claims];
  };
}
