import { groupBy } from '../base/groups.js';
import type { Field } from '../pack/vocabulary.js';
import { withoutBrackets } from '../values/squeeze.js';
import { textOf } from '../layout/grid.js';
import { isBlank } from '../values/fold.js';
import { stemOf, type Hints } from '../formulas/hints.js';
import type { SheetColumn } from './column-types.js';

/** A column's texts under the outcome that each means, by its place in the hints. Other texts are under -1. */
function sorted({ cells }: Pick<SheetColumn, 'cells'>, { outcomes, initials }: Hints): Map<number, string[]> {
  const texts = cells.map(textOf).filter((text) => !isBlank(text));
  // A doubled letter is the commonest slip.
  const formOf = (text: string): string => stemOf(withoutBrackets(text)).replace(/(.)\1+/gu, '$1');
  const places = new Map(outcomes.flatMap((words, at) => words.map((word) => [formOf(word), at] as const)));
  const byText = [...groupBy(texts, (text) => text)].sort(([, a], [, b]) => b.length - a.length);
  if (initials.every((letter) => byText.some(([text]) => formOf(text) === letter)))
    for (const [at, letter] of initials.entries()) places.set(letter, at);
  const groups = groupBy(byText, ([text]) => places.get(formOf(text)) ?? -1);
  return new Map([...groups].map(([at, same]) => [at, same.flatMap(([, all]) => all)]));
}

/** Most of its cells say how a trial came out. */
export function holdsOutcomes(column: Pick<SheetColumn, 'cells'>, hints: Hints): boolean {
  const groups = sorted(column, hints);
  return (groups.has(0) || groups.has(1)) && (groups.get(-1)?.length ?? 0) * 2 < [...groups.values()].flat().length;
}

/** Each outcome, under the column's commonest word for it, with all the words that may mean it another time. */
export function outcomeValues(column: Pick<SheetColumn, 'cells'>, hints: Hints): NonNullable<Field['values']> {
  const groups = sorted(column, hints);
  return Object.fromEntries(
    hints.outcomes.map((words, at) => {
      const heading = [...new Set([...(groups.get(at) ?? []), ...words])];
      return [heading[0] ?? '', { any: { heading, label: [], says: [] } }];
    }),
  );
}
