import { squeeze } from '../values/squeeze.js';
import { groupBy } from '../sources/identity.js';
import { weightOf } from '../formulas/evidence.js';
import { isPercent, labelKey, measureFigures, type Guess } from './figures.js';
import type { Attempt, Context } from './items.js';
import { FIT } from '../formulas/labels.js';
import { conditionOf, isQuantity, isSameChoice } from '../formulas/measures.js';
import type { Measure } from '../formulas/data.js';
import type { FactTable, Field } from './matches.js';
import { createNamer, type Namer } from './names.js';
import { sourcesUnder } from './heading-scope.js';
import { deriveFigure } from './rates.js';
import { lastingPart, sectionAmong, type Labelled } from './report.js';
import { roundedTotals } from './totals.js';

/** Makes the pack's entry for the labelled numbers under each heading. */

export const idOf = ({ table, heading, label, within }: Labelled): string =>
  `${table ?? heading}:${within?.pattern ?? label}`;

/** A target or an earlier result, unless its heading sets such numbers against the actual ones. */
export function isAim({ heading, label, header = '', within }: Labelled, { hints, sources }: Context): boolean {
  const actual = Object.values(hints.words).flatMap(({ thisTime = [] }) => thisTime);
  const isActual = (text: string): boolean => actual.some((word) => squeeze(text).includes(squeeze(word)));
  if (
    sources.some(({ columns }) => columns.some(({ headers, type }) => isQuantity({ type }) && headers.includes(label)))
  )
    return false;
  if ([label, header, within?.sentence ?? ''].some((text) => hints.mentions('aims', text))) return true;
  return hints.mentions('aims', heading) && !isActual(heading) && !isActual(header);
}

export function matchFigures(
  places: readonly (readonly Labelled[])[],
  kinds: readonly (readonly [Attempt, FactTable])[],
  context: Context,
): { figures: FactTable[]; guessed: Set<Labelled> } {
  const nameField = createNamer(context.sources.map(({ name }) => name));
  const guessed = new Set<Labelled>();
  const figures: FactTable[] = [];
  const all = places.flat();
  // Over the rows of a history, a count or an average mixes all times, so a label alone proves nothing.
  const histories = new Set(kinds.flatMap(([{ isHistory, binding }]) => (isHistory ? binding.source : [])));
  for (const [heading, here] of groupBy(
    places.filter(({ length }) => length > 0),
    ([first]) => first?.heading ?? '',
  )) {
    const guesses = new Map<string, Guess>();
    const opens = here.map((entries) =>
      entries.filter((one) => !context.barred.has(idOf(one)) && !isAim(one, context)),
    );
    const sources = sourcesUnder(
      heading,
      opens.flat().filter(({ within }) => !within),
      context,
    );
    for (const open of opens) {
      for (const [name, guess] of guessesIn(open, guesses, nameField, { ...context, sources }))
        if (guess.agrees || ![guess.measure, ...(guess.steps ?? [])].some((used) => used && histories.has(used.source)))
          guesses.set(name, guess);
      for (const entry of open)
        if ([...guesses.values()].some((guess) => labelKey(guess.entry) === labelKey(entry))) guessed.add(entry);
    }
    const left = [...new Map(worthListing(here.flat(), guessed).map((entry) => [labelKey(entry), entry])).values()];
    if (guesses.size + left.length === 0) continue;
    const labels = new Set([...[...guesses.values()].map(({ entry }) => entry), ...left].map(labelKey));
    const rivals = all
      .filter((entry) => entry.heading !== heading && labels.has(labelKey(entry)))
      .map((entry) => entry.heading);
    const links = [
      ...sources.map(
        ({ name, part }) => [name, { all: name, ...(part && { where: conditionOf(part.filter) }) }] as const,
      ),
      ...kinds.map(([, { name }]) => [name, { all: name }] as const),
    ];
    const parts = sources.flatMap(({ part }) => (part ? [[part.of, part.filter] as const] : []));
    figures.push({
      name: context.nameTable(
        `${lastingPart(heading, context.hints) ?? ''} ${/\p{sc=Hangul}/u.test(heading) ? '수치' : 'figures'}`,
      ),
      tables: [...new Set(here.flatMap(([first]) => first?.table ?? []))],
      heading,
      section: rivals.length + parts.length > 0 ? sectionAmong(heading, rivals, context.hints) : undefined,
      links: Object.fromEntries(links),
      fields: [
        ...[...guesses].map(([name, guess]) => fieldOf(name, guess, guesses, kinds)),
        ...left.map((entry): Field => ({
          name: nameField(entry.label),
          type: isPercent(entry) ? 'percent' : 'number',
          is: '',
          also: [],
          ...wordingOf(entry),
        })),
      ],
      filters: [
        ...parts,
        ...[...guesses.values()].flatMap(({ steps = [] }) =>
          steps.flatMap(({ source, filter }) => (filter ? [[source, filter] as const] : [])),
        ),
      ],
    });
  }
  return { figures, guessed };
}

/** The unmatched numbers in lines that a reader would expect to be checked. Other numbers in sentences are only counted. */
export function worthListing(entries: readonly Labelled[], guessed: ReadonlySet<Labelled>): Labelled[] {
  const telling = new Set(
    entries.filter((entry) => guessed.has(entry) || isPercent(entry)).map(({ within }) => within?.sentence),
  );
  return entries.filter(
    (entry) =>
      entry.table === undefined &&
      !guessed.has(entry) &&
      (!entry.within || entry.within.isRemark || telling.has(entry.within.sentence)),
  );
}

function wordingOf({ label, within }: Labelled): Pick<Field, 'words' | 'title' | 'isInSentence'> {
  return within
    ? { words: within.pattern, title: label || within.pattern, isInSentence: !within.isRemark }
    : { words: label };
}

/** A sentence may be about any part of the data, so its number is held to be wrong only where little else can be meant. */
function isFair({ entry: { within }, agrees, fit, reading }: Guess, beside: readonly Guess[]): boolean {
  if (!within) return true;
  if (agrees) return fit >= FIT.named || weightOf(reading) > 3;
  return (
    within.isRemark ||
    (within.isAlone && fit >= FIT.named) ||
    beside.some((other) => other.agrees && other.fit >= FIT.named && other.entry.within?.sentence === within.sentence)
  );
}

function guessesIn(
  entries: readonly Labelled[],
  before: ReadonlyMap<string, Guess>,
  nameField: Namer,
  context: Context,
): Map<string, Guess> {
  const taken = new Set([...before.values()].map(({ entry }) => labelKey(entry)));
  const counts = groupBy(entries, labelKey);
  // A label that comes again with another number belongs to a breakdown.
  const isSingle = (entry: Labelled): boolean =>
    counts.get(labelKey(entry))?.every(({ text }) => text === entry.text) === true &&
    counts.get(labelKey(entry))?.[0] === entry;
  const fresh = entries.filter(
    (entry) => isSingle(entry) && !taken.has(labelKey(entry)) && squeeze(entry.label) !== '',
  );
  const found = measureFigures(fresh, context);
  const measured = new Map([...found].filter(([, guess]) => isFair(guess, [...found.values()])));
  const guesses = new Map([...measured].map(([entry, guess]) => [nameField(entry.label), guess]));
  for (const entry of fresh.filter((other) => !measured.has(other))) {
    const guess = deriveFigure(entry, new Map([...before, ...guesses]), context);
    if (guess && isFair(guess, [...guesses.values()])) guesses.set(nameField(entry.label), guess);
  }
  return guesses;
}

function fieldOf(
  name: string,
  guess: Guess,
  beside: ReadonlyMap<string, Guess>,
  kinds: readonly (readonly [Attempt, FactTable])[],
): Field {
  const { entry, is, type, measure, fit, agrees, value } = guess;
  const isSame = (other: Measure | undefined): boolean =>
    measure !== undefined &&
    other?.source === measure.source &&
    other.column === measure.column &&
    other.times === measure.times &&
    isSameChoice(other.filter, measure.filter) &&
    !measure.filter?.and &&
    other.filter?.negated === measure.filter?.negated &&
    (other.take === measure.take || (other.take === 'copy' && measure.take === 'sum'));
  // The same number by way of a table's rows, or of its parts, so that a mistake in those explains it.
  const byRows = kinds.flatMap(([{ columns, duty, scope, binding, items }, { name: kind, items: about }]) => {
    if (!duty || duty.filter || scope || binding.source !== measure?.source) return [];
    const rows = `${kind}[${about?.state?.name}]`;
    const column = columns.find((other) => other.adds && other.type === type && isSame(other.measure));
    if (column)
      return [
        `$sum(${rows}.${column.name})`,
        ...roundedTotals(column, kind, rows, { isWhole: true, stated: guess.reading }),
      ];
    return !measure.column && !measure.filter && items.length === value ? [`$count(${rows})`] : [];
  });
  const parts = [...beside].filter(
    ([, { measure: other, entry: part }]) =>
      part.within?.sentence === entry.within?.sentence &&
      other?.source === measure?.source &&
      other?.filter &&
      !other.filter.negated &&
      !other.filter.bundle &&
      !other.filter.and &&
      other.take === measure?.take &&
      other.column === measure.column,
  );
  const byParts = [
    ...groupBy(
      measure && (!measure.filter || measure.filter.negated) && !measure.filter?.bundle ? parts : [],
      ([, part]) => part.measure?.filter?.column,
    ).values(),
  ]
    .filter((same) => same.length > 1 && same.reduce((sum, [, part]) => sum + Number(part.value), 0) === value)
    .map((same) => same.map(([part]) => part).join(' + '));
  const grounds = !agrees ? 'name' : fit >= FIT.named ? 'both' : 'values';
  const match = { id: idOf(entry), grounds, agreeing: Number(agrees), compared: 1 } as const;
  return {
    name,
    type,
    is,
    also: [...(guess.also ?? []), ...byRows.slice(0, 4), ...byParts],
    measure,
    ...wordingOf(entry),
    match,
  };
}
