import { textOf, filledCells } from '../tables/report/grid.js';
import { squeeze } from '../tables/report/phrases.js';
import { groupBy } from '../tables/sources/identity.js';
import { fold } from '../values/fold.js';
import { eitherSideOf } from './arithmetic.js';
import { labelKey, measureFigures, type Guess } from './figures.js';
import { factTableOf } from './item-table.js';
import { attempt, scopesOf, type Attempt, type Context } from './items.js';
import { bindingsOf } from './keys.js';
import { createLabelReader, FIT } from './labels.js';
import type { FactTable, Field, Measure, Unmatched } from './model.js';
import { createNamer, type Namer } from './names.js';
import { deriveFigure } from './rates.js';
import { isValue, labelledIn, lastingPart, sectionAmong, type Grid, type Labelled, type Survey } from './report.js';
import { joined, shapeOf, type Shape } from './shape.js';
import { totalsOf } from './totals.js';
import { REASONS } from './wording.js';

/** Goes through a report's tables and lines, and says what each is or why it stays unchecked. */

export interface Matched {
  readonly kinds: readonly FactTable[];
  readonly totals: readonly FactTable[];
  readonly figures: readonly FactTable[];
  readonly unmatched: readonly Unmatched[];
}

export function matchReport({ grids, lines, lexicon }: Survey, context: Context): Matched {
  const shapes = grids.flatMap((grid) => shapeOf(grid, lexicon) ?? []);
  const attempts: Attempt[] = [];
  for (const alike of groupBy(shapes, ({ headers }) => headers.map(fold).join('|')).values()) {
    const whole = joined(alike);
    const asOne = whole && bestAttempt(whole, context);
    const isOne = asOne && asOne.binding.strangers <= asOne.listed / 10;
    attempts.push(...(isOne ? [asOne] : alike.flatMap((shape) => bestAttempt(shape, context) ?? [])));
  }
  const isTaken = (grid: Grid): boolean => attempts.some(({ shape }) => shape.grids.includes(grid));
  for (const grid of grids.filter((other) => !isTaken(other) && other.rows.length > 2)) {
    const turned = shapeOf(grid, lexicon, true);
    const found = turned && bestAttempt(turned, context);
    if (found) attempts.push(found);
  }

  const kinds = attempts.map((one) => ({
    ...factTableOf(one, context.nameTable),
    section: sectionOf(one, grids, context),
  }));
  const totals = attempts.flatMap((one, at) => totalsOf(one, kinds[at] as FactTable, context) ?? []);
  const proven = kinds.flatMap(({ fields }) =>
    fields.flatMap(({ words, measure }) => (words && measure ? [[words, measure] as const] : [])),
  );
  const rest = grids.filter((grid) => !isTaken(grid));
  const places = [
    ...rest.map((grid) => labelledIn(grid, lexicon)),
    ...groupBy(lines, ({ heading }) => heading).values(),
  ];
  const { figures, guessed } = matchFigures(
    places,
    attempts.map((one, at) => [one, kinds[at] as FactTable]),
    { ...context, readLabel: createLabelReader(context.hints, proven) },
  );

  const unmatched: Unmatched[] = attempts.flatMap(({ shape, binding, columns }) =>
    shape.headers.flatMap((text, at): Unmatched[] => {
      if (at === binding.at || text === '' || columns.some((column) => column.at === at)) return [];
      const cells = shape.body.map((row) => row[at] ?? '');
      const reason = context.barred.has(`${shape.id}:${at}`)
        ? REASONS.readOtherwise
        : cells.every((cell, row) => Number(cell) === row + 1)
          ? REASONS.rowNumbers
          : cells.some(isValue)
            ? REASONS.noFormula
            : REASONS.noColumn;
      return [{ what: 'column', table: shape.grids[0]?.table, text, reason }];
    }),
  );
  for (const [at, entries] of places.entries()) {
    const grid = rest[at];
    if (grid && !entries.some((entry) => guessed.has(entry))) {
      const text =
        grid.heading ||
        filledCells(grid.rows[0] ?? [])
          .map(textOf)
          .join(' | ');
      unmatched.push({ what: 'table', table: grid.table, text, reason: REASONS.noSource });
      continue;
    }
    for (const entry of entries.filter((other) => !guessed.has(other)))
      unmatched.push({
        what: 'figure',
        table: entry.table,
        text: entry.label,
        reason: context.barred.has(idOf(entry)) ? REASONS.readOtherwise : REASONS.noFormula,
      });
  }
  return { kinds, totals, figures, unmatched };
}

function bestAttempt(shape: Shape, context: Context): Attempt | undefined {
  const [best] = bindingsOf(shape, context.sources, context.hints)
    .flatMap((binding) => {
      const [whole, ...parts] = scopesOf(shape, binding, context);
      const first = attempt(shape, binding, whole, context);
      const isSettled =
        first.columns.filter(({ score }) => score && score.explained === score.compared).length >=
        shape.headers.length - 1;
      return isSettled ? [first] : [first, ...parts.map((scope) => attempt(shape, binding, scope, context))];
    })
    .filter((one) => isProven(one, context))
    .sort((a, b) => Number(a.binding.source.isSummary) - Number(b.binding.source.isSummary) || b.merit - a.merit);
  if (!best) return undefined;
  // Among counts, a label that is no category is more likely a figure of another kind than an invented category.
  const counts = best.columns.filter(({ isShare, at }) => !isShare && at !== undefined);
  const isSummary = counts.length === 1 && (counts[0]?.measure?.take === 'count' || best.binding.source.isSummary);
  return isSummary && (best.binding.strangers > 0 || best.binding.source.isSummary) ? undefined : best;
}

/** Names alone may place a column, but not a whole table. */
function isProven({ shape, binding, columns }: Attempt, { readLabel }: Context): boolean {
  const scores = columns.flatMap(({ score }) => score ?? []);
  const { isForeign, namesSource } = readLabel(binding.source, shape.heading);
  if (isForeign && !namesSource)
    return scores.some(({ explained, compared, weight }) => explained === compared && weight > 3);
  return scores.some(({ explained, compared, weight }) => explained * 2 >= compared && weight > 0.7);
}

/** A table needs its heading only where another names the same things. */
function sectionOf({ shape, binding }: Attempt, grids: readonly Grid[], { hints }: Context): string | undefined {
  const labels = new Set(shape.body.map((row) => fold(row[binding.at] ?? '')));
  const headers = new Set(shape.headers.map(fold));
  const isRival = (grid: Grid): boolean =>
    grid.rows.some((row) => row.some((cell) => textOf(cell) !== '' && labels.has(fold(textOf(cell))))) ||
    filledCells(grid.rows[0] ?? []).filter((cell) => headers.has(fold(textOf(cell)))).length > 1;
  const isOwn = shape.grids.every(({ heading }) => heading === shape.heading);
  const rivals = grids.filter((grid) => grid.heading !== shape.heading && isRival(grid)).map(({ heading }) => heading);
  return isOwn && rivals.length > 0 ? sectionAmong(shape.heading, rivals, hints) : undefined;
}

const idOf = ({ table, heading, label }: Labelled): string => `${table ?? heading}:${label}`;

function matchFigures(
  places: readonly (readonly Labelled[])[],
  kinds: readonly (readonly [Attempt, FactTable])[],
  context: Context,
): { figures: FactTable[]; guessed: Set<Labelled> } {
  const nameField = createNamer(context.sources.map(({ name }) => name));
  const guessed = new Set<Labelled>();
  const figures: FactTable[] = [];
  const all = places.flat();
  for (const [heading, here] of groupBy(
    places.filter(({ length }) => length > 0),
    ([first]) => first?.heading ?? '',
  )) {
    const guesses = new Map<string, Guess>();
    for (const entries of here) {
      const open = entries.filter((entry) => !context.barred.has(idOf(entry)));
      for (const [name, guess] of guessesIn(open, guesses, nameField, context)) guesses.set(name, guess);
      for (const entry of open)
        if ([...guesses.values()].some((guess) => labelKey(guess.entry) === labelKey(entry))) guessed.add(entry);
    }
    if (guesses.size === 0) continue;
    const labels = new Set([...guesses.values()].map(({ entry }) => labelKey(entry)));
    const rivals = all
      .filter((entry) => entry.heading !== heading && labels.has(labelKey(entry)))
      .map((entry) => entry.heading);
    const links = [...context.sources, ...kinds.map(([, kind]) => kind)].map(
      ({ name }) => [name, { all: name }] as const,
    );
    figures.push({
      name: context.nameTable(
        `${lastingPart(heading, context.hints) ?? ''} ${/\p{sc=Hangul}/u.test(heading) ? '수치' : 'figures'}`,
      ),
      tables: [...new Set(here.flatMap(([first]) => first?.table ?? []))],
      heading,
      section: rivals.length > 0 ? sectionAmong(heading, rivals, context.hints) : undefined,
      links: Object.fromEntries(links),
      fields: [...guesses].map(([name, guess]) => fieldOf(name, guess, guesses, kinds)),
      filters: [...guesses.values()].flatMap(({ steps = [] }) =>
        steps.flatMap(({ source, filter }) => (filter ? [[source, filter] as const] : [])),
      ),
    });
  }
  return { figures, guessed };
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
  const measured = measureFigures(fresh, context);
  const guesses = new Map([...measured].map(([entry, guess]) => [nameField(entry.label), guess]));
  for (const entry of fresh.filter((other) => !measured.has(other))) {
    const guess = deriveFigure(entry, new Map([...before, ...guesses]), context);
    if (guess) guesses.set(nameField(entry.label), guess);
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
    other.filter?.column === measure.filter?.column &&
    other.filter?.value === measure.filter?.value &&
    other.filter?.negated === measure.filter?.negated &&
    (other.take === measure.take || (other.take === 'copy' && measure.take === 'sum'));
  // The same number by way of a table's rows, or of its parts, so that a mistake in those explains it.
  const byRows = kinds.flatMap(([{ columns, duty, scope, binding, items }, { name: kind, items: about }]) => {
    if (!duty || duty.filter || scope || binding.source !== measure?.source) return [];
    const rows = `${kind}[${about?.state?.name}]`;
    const column = columns.find((other) => other.adds && other.type === type && isSame(other.measure));
    if (column) return [`$sum(${rows}.${column.name})`];
    return !measure.column && !measure.filter && items.length === value ? [`$count(${rows})`] : [];
  });
  const parts = [...beside].filter(
    ([, { measure: other }]) =>
      other?.source === measure?.source &&
      other?.filter &&
      !other.filter.negated &&
      other.take === measure?.take &&
      other.column === measure.column,
  );
  const byParts = [
    ...groupBy(
      measure && (!measure.filter || measure.filter.negated) ? parts : [],
      ([, part]) => part.measure?.filter?.column,
    ).values(),
  ]
    .filter((same) => same.length > 1 && same.reduce((sum, [, part]) => sum + Number(part.value), 0) === value)
    .map((same) => same.map(([part]) => part).join(' + '));
  const { digits = 0 } = guess.reading;
  const grounds = !agrees ? 'name' : fit >= FIT.named ? 'both' : 'values';
  const match = { id: idOf(entry), grounds, agreeing: Number(agrees), compared: 1 } as const;
  return {
    name,
    type,
    is,
    also: [
      ...(guess.also ?? []),
      ...byRows.slice(0, 2).flatMap((formula) => (digits < 0 ? eitherSideOf(formula, digits) : formula)),
      ...byParts,
    ],
    measure,
    words: entry.label,
    match,
  };
}
