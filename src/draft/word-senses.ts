import { groupBy } from '../base/groups.js';
import type { Source } from '../pack/vocabulary.js';
import type { SourceFile } from '../reading/evidence.js';
import { fold } from '../values/fold.js';
import type { Declared } from './families.js';
import type { Hints } from '../formulas/hints.js';
import type { Matched } from './match.js';
import type { DataRow, DataSource } from '../formulas/data.js';
import { readDeclared } from './sources.js';

/** The same sheets can be counted in several ways. This finds the one with which most of the report agrees. */

/** Another way to read a source, if it applies to what was read so far. */
type Way = (source: Source, data: DataSource) => Partial<Declared> | undefined;

export interface Reading {
  readonly sources: readonly DataSource[];
  readonly matched: Matched;
}

export function bestReading(
  plain: readonly Declared[],
  files: readonly SourceFile[],
  hints: Hints,
  match: (sources: readonly DataSource[]) => Matched,
): Reading {
  const read = readDeclared(plain, files, hints);
  let best = { declared: plain, sources: read, matched: match(read) };
  for (const { way, isLikelier, isFresh } of WAYS) {
    const base = isFresh ? { declared: plain, sources: read } : best;
    const declared = base.declared.map((one) => {
      const data = base.sources.find(({ name }) => name === one.source.name);
      const change = data && !data.isSummary ? way(one.source, data) : undefined;
      return change ? { ...one, ...change } : one;
    });
    if (declared.every((one, at) => one === base.declared[at])) continue;
    const sources = readDeclared(declared, files, hints);
    if (contentOf(sources) === contentOf(base.sources)) continue;
    const matched = match(sources);
    if (agreeingIn(matched) + Number(isLikelier ?? 0) > agreeingIn(best.matched)) best = { declared, sources, matched };
  }
  return best;
}

const contentOf = (sources: readonly DataSource[]): string => JSON.stringify(sources.map(({ rows }) => rows));

function agreeingIn({ kinds, totals, figures }: Matched): number {
  return [...kinds, ...totals]
    .flatMap(({ fields }) => fields)
    .reduce((sum, { match }) => sum + (match?.agreeing ?? 0), figures.filter(({ proposal }) => proposal.agrees).length);
}

/** Some count the steps of a trial, not the trials. */
const byEveryRow: Way = (source) => {
  if (!source.fields.some(({ worst }) => worst)) return undefined;
  const fields = source.fields.map((field) => ({
    ...field,
    worst: undefined,
    type: field.type === 'key' ? 'category' : field.type,
  }));
  return { source: { ...source, keyField: undefined, fields } };
};

/** The last of the outcomes is that nothing was tried. */
const withBlanksUntried: Way = (source) => {
  if (!source.fields.some(({ values }) => values)) return undefined;
  const fields = source.fields.map((field) => ({ ...field, ifBlank: Object.keys(field.values ?? {}).at(-1) }));
  return { source: { ...source, fields } };
};

/** Leaves out each sheet whose items stand in the sheets that were kept before it: the longest first, or the shortest. */
function withoutCopies(order: 1 | -1): Way {
  return (_, { key, columns, rows, places }) => {
    const [title] = columns
      .filter(({ name, headers }) => name !== key && headers.length > 0)
      .sort((a, b) => b.values.size - a.values.size);
    if (key === undefined || !title || places.length < 2) return undefined;
    const identityOf = (row: DataRow): string => fold(`${row[key]} ${row[title.name]}`);
    const sheets = [...groupBy(rows, ({ file, sheet }) => `${file}/${sheet}`).values()];
    const seen = new Set<string>();
    const kept = (order > 0 ? sheets : sheets.toReversed())
      .toSorted((a, b) => order * (a.length - b.length))
      .filter((own) => {
        const isCopy = own.filter((row) => seen.has(identityOf(row))).length * 2 > own.length;
        if (!isCopy) for (const row of own) seen.add(identityOf(row));
        return !isCopy;
      });
    const copies = sheets.filter((own) => !kept.includes(own)).map(([row]) => row);
    const isCopy = ({ file, sheet }: DataSource['places'][number]): boolean =>
      copies.some((row) => row?.file === file && row.sheet === sheet);
    return copies.length === 0 ? undefined : { copies: places.filter(isCopy) };
  };
}

/** `isLikelier`: it is taken unless the report speaks against it. `isFresh`: it is a rival of the ways before it. */
const WAYS: readonly { way: Way; isLikelier?: boolean; isFresh?: boolean }[] = [
  { way: withoutCopies(-1), isLikelier: true },
  { way: withoutCopies(1), isFresh: true },
  { way: byEveryRow },
  { way: withBlanksUntried },
];
