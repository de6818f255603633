import { fold } from '../values/fold.js';
import { bundledFilters } from './bundles.js';
import type { DataColumn, DataSource, Filter } from './data.js';
import type { Cue, Hints } from './hints.js';
import type { Label, LabelReader } from './labels.js';
import { isSameChoice, quantitiesOf } from './measures.js';
import type { Phrasing } from './phrasing.js';
import { bandsIn, datesOf, inYear } from './ranges.js';

/** Which of a source's rows the words around a number may pick. */

/** A number's words, in the terms of one source. */
export interface Said {
  readonly own: Label;
  readonly near: readonly Label[];
  readonly headings: readonly Label[];
}

export interface Pick {
  readonly filter: Filter;
  /** `own`: the number's own words name it. `around`: other words do, or the report's date. */
  readonly by: 'own' | 'around' | 'guess';
  /** How much that speaks for it, in digits of evidence. */
  readonly support: number;
  /** The word of its label that it accounts for, besides the value's. */
  readonly cue?: Cue;
}

export type Choice = readonly Pick[];

const SUPPORT = {
  own: 1.5,
  earlier: 0.9,
  near: 0.5,
  heading: 0.3,
  remote: -0.2,
  period: 0,
  namedColumn: 0.7,
  otherColumn: -1.8,
  unnamedColumn: -1.4,
  otherEnd: -0.3,
};
const MOST_OWN = 24;
const MOST_AROUND = 5;
const YEAR = /(?<![\d.,/-])(?:19|20)\d\d(?![\d,/-]|\.\d)/u;

export function saidOf({ own, near, headings }: Phrasing, source: DataSource, read: LabelReader): Said {
  const labelOf = (text: string): Label => read(source, text);
  return { own: labelOf(own.join(' ')), near: near.map(labelOf), headings: headings.map(labelOf) };
}

/** `whole`: its words name the column. `partly`: they share a word with its header. */
export function naming({ phrases }: Label, column: DataColumn): 'whole' | 'partly' | undefined {
  const tags = phrases.flat();
  if (tags.some((tag) => tag.column === column)) return 'whole';
  const shared = phrases.filter((phrase) => phrase.some((tag) => tag.partly === column));
  // The "rate" of "attrition rate" says nothing of a column of hourly rates.
  const telling = shared.filter((phrase) => phrase.every((tag) => tag.partly ?? tag.source ?? tag.isRare));
  return shared.length > 1 && shared.some((phrase) => !phrase.some(({ cue }) => cue))
    ? 'whole'
    : telling.length > 0
      ? 'partly'
      : undefined;
}

export function choicesOf(
  phrasing: Phrasing,
  said: Said,
  source: DataSource,
  periods: readonly Filter[],
  hints: Hints,
): Choice[] {
  const named = phrasing.isWhole
    ? []
    : said.own.phrases.map((tags) =>
        ownPicks(
          tags.flatMap(({ filter }) => filter ?? []),
          said,
        ),
      );
  const tried = [said.own, ...said.near].some(({ has }) => has('tried')) ? triedPicks(source, said.own) : [];
  const groups = [...named, tried, rangePicks(phrasing, said, source, hints)].filter(({ length }) => length > 0);
  const owns = groups
    .slice(0, 4)
    .reduce<Choice[]>(
      (all, picks) => [...picks.flatMap((pick) => all.flatMap((choice) => withPick(choice, pick))), ...all],
      [[]],
    )
    .sort((a, b) => b.length - a.length);
  const around = aroundPicks(said, phrasing.earlier, periods.length > 0, hints);
  const arounds: Choice[] = [[], ...around.map((pick) => [pick]), ...(around.length > 1 ? [around.slice(0, 2)] : [])];
  const times: Choice[] = [
    [],
    ...periods.map((filter) => [{ filter, by: 'around', support: SUPPORT.period } as const]),
  ];
  const isFree = (choice: Choice, more: Choice): boolean =>
    !more.some(({ filter }) => choice.some((pick) => pick.filter.column === filter.column));
  return [...owns.slice(0, MOST_OWN), ...(owns.length > MOST_OWN ? [[]] : [])].flatMap((own) =>
    arounds.filter((more) => isFree(own, more)).flatMap((more) => times.map((time) => [...own, ...more, ...time])),
  );
}

function ownPicks(filters: readonly Filter[], { own: label, near, headings }: Said): Pick[] {
  const isNamed = (column: DataColumn): boolean =>
    !column.isFlag && [label, ...near, ...headings.slice(0, 1)].some((one) => naming(one, column) === 'whole');
  const distinct = filters.filter((filter, at) => filters.findIndex((other) => isSameChoice(other, filter)) === at);
  return distinct.flatMap((filter): Pick[] => {
    // A word that is one of the column's values means that value first.
    const isStretched =
      filter.bundle && distinct.some(({ column, value }) => column === filter.column && value !== undefined);
    const doubt = isStretched ? 0.4 : filter.column.absent.has(filter.value ?? '') ? 0.3 : filter.bundle ? 0.05 : 0;
    // Under the header Priority, "High" is no severity.
    const isDisplaced = !isNamed(filter.column) && distinct.some(({ column }) => isNamed(column));
    const pick = {
      filter,
      by: 'own',
      support:
        SUPPORT.own + (isNamed(filter.column) ? SUPPORT.namedColumn : isDisplaced ? SUPPORT.otherColumn : 0) - doubt,
    } as const;
    const isDenied = label.has('not') && filter.value !== undefined;
    return isDenied ? [pick, { ...pick, filter: { ...filter, negated: true }, cue: 'not' }] : [pick];
  });
}

function triedPicks(source: DataSource, own: Label): Pick[] {
  const filters = bundledFilters(source).filter(({ bundle }) => bundle?.means === 'tried');
  const answered = filters.slice(0, 1).map(({ column }) => ({ column, negated: true }));
  const pick = own.has('tried')
    ? ({ by: 'own', support: own.namesSource ? 0.9 : 1.2, cue: 'tried' } as const)
    : undefined;
  return pick ? [...filters, ...answered].map((filter) => ({ filter, ...pick })) : [];
}

/** Two values of one column mean either of them. */
function withPick(choice: Choice, pick: Pick): Choice[] {
  const rival = choice.find(({ filter }) => filter.column === pick.filter.column);
  if (!rival) return [[...choice, pick]];
  const { column, value, negated } = pick.filter;
  const values: readonly (string | undefined)[] =
    rival.filter.bundle?.means === 'named' ? rival.filter.bundle.values : [rival.filter.value];
  if (value === undefined || negated || rival.filter.negated || values.includes(undefined) || values.includes(value))
    return [];
  const filter = { column, bundle: { means: 'named', values: [...(values as string[]), value] } } as const;
  return [choice.map((other) => (other === rival ? { ...pick, filter } : other))];
}

/** Of each column, the value that is named nearest to the number. */
function aroundPicks({ near, headings }: Said, earlier: number, hasPeriod: boolean, { restLabels }: Hints): Pick[] {
  const picks = new Map<DataColumn, Pick>();
  for (const [at, { phrases, namesSource }] of [...near, ...headings].entries()) {
    const support =
      at < earlier
        ? SUPPORT.earlier
        : at < near.length
          ? SUPPORT.near
          : at === near.length && !namesSource
            ? SUPPORT.heading
            : SUPPORT.remote;
    for (const { filter, isRare } of phrases.flat()) {
      if (!filter || filter.value === undefined || picks.has(filter.column) || !filter.column.values.has(filter.value))
        continue;
      if (restLabels.includes(fold(filter.value))) continue;
      // The report's own month will be another next time.
      if (hasPeriod && filter.column.implied?.monthOf !== undefined) continue;
      // One outcome does not narrow the count of another.
      const isDoubtful = Boolean(filter.column.decided?.size) || (isRare && at >= near.length);
      picks.set(filter.column, { filter, by: 'around', support: isDoubtful ? SUPPORT.remote : support });
    }
  }
  return [...picks.values()].slice(0, MOST_AROUND);
}

function rangePicks({ own }: Phrasing, said: Said, source: DataSource, hints: Hints): Pick[] {
  const text = own.find((part) => /\d/u.test(part));
  const band = text === undefined ? undefined : bandsIn(text, hints);
  if (!band) return [];
  const year = YEAR.exec(text ?? '')?.[0];
  const years = (year ? datesOf(source).slice(0, 1) : []).map((column): Pick => ({
    filter: { column, test: inYear(Number(year)) },
    by: 'own',
    support: 1,
  }));
  const labels = [said.own, ...said.near, ...said.headings];
  const bands = quantitiesOf(source).flatMap((column) => {
    const support =
      SUPPORT.own +
      (naming(said.own, column) === 'whole'
        ? 0.4
        : labels.some((label) => naming(label, column) === 'whole')
          ? 0
          : labels.some((label) => naming(label, column))
            ? SUPPORT.otherEnd
            : SUPPORT.unnamedColumn);
    return band.tests
      .filter(({ passes }) => source.rows.some((row) => passes(Number(row[column.name]))))
      .map((test, at): Pick => ({
        filter: { column, test },
        by: 'own',
        support: support + (at > 0 ? SUPPORT.otherEnd : 0),
      }));
  });
  return [...years, ...bands.sort((a, b) => b.support - a.support).slice(0, 9)];
}

/** All of a choice as one filter. */
export function filterOf(choice: Choice): Filter | undefined {
  return choice.reduceRight<Filter | undefined>((and, { filter }) => ({ ...filter, and }), undefined);
}
