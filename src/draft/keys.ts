import { groupBy } from '../base/groups.js';
import { alikeAmong } from '../items/naming.js';
import { squeeze, withoutBrackets } from '../values/squeeze.js';
import { fold, isBlank, tidy } from '../values/fold.js';
import { joinedName } from '../values/joined.js';
import { monthAmong } from '../values/months.js';
import { holds, readAs, weightOf } from '../formulas/evidence.js';
import { stemOf, type Hints } from '../formulas/hints.js';
import { tellingPart } from '../formulas/labels.js';
import { valueOf } from '../formulas/measures.js';
import type { DataColumn, DataRow, DataSource, Measure } from '../formulas/data.js';
import { isValue } from '../layout/cells.js';
import type { Shape } from './shape.js';
import { joinedColumns } from './two-keys.js';

/** A column of a report's table whose labels are the values of a source's column. */
export interface Binding {
  readonly at: number;
  readonly source: DataSource;
  readonly column: DataColumn;
  readonly groups: ReadonlyMap<string, readonly DataRow[]>;
  /** The value that each row of the table names. */
  readonly keys: readonly (string | undefined)[];
  readonly renamed: ReadonlyMap<string, string>;
  /** Rows that name nothing in the source, and show something other than zeros. */
  readonly strangers: number;
}

const NAMING_COLUMNS = 4;
const KNOWN_SHARE = 0.7;
const MOST_GROUPS = 30;
const PROOF = 5;

const grouped = new WeakMap<DataColumn, Map<string, DataRow[]>>();

export function groupsOf({ rows }: DataSource, column: DataColumn): ReadonlyMap<string, readonly DataRow[]> {
  const parts = column.implied?.joins ?? [column.name];
  const known = grouped.get(column) ?? groupBy(rows, (row) => joinedName(parts.map((part) => row[part])) ?? '');
  known.delete('');
  grouped.set(column, known);
  return known;
}

export function bindingsOf(shape: Shape, sources: readonly DataSource[], hints: Hints): Binding[] {
  return shape.headers.slice(0, NAMING_COLUMNS).flatMap((header, at) => {
    if ((shape.joinedAt ?? at) !== at) return [];
    const labels = shape.body.map((row) => row[at] ?? '');
    const said = labels.filter((label) => !isBlank(label));
    if (new Set(said.map(fold)).size < said.length - Math.max(1, said.length / 10) || said.length === 0) return [];
    const areNumbers = said.every((label) => /^[\d.,]+$/u.test(label));
    const fits = ({ type, headers, implied, via }: DataColumn): boolean => {
      if (via) return false;
      if (implied?.monthOf !== undefined) return true;
      if (!areNumbers) return type === 'key' || type === 'category';
      const isCounting = said.every((label, row) => Number(label) === row + 1);
      const isSame = headers.some((other) => stemOf(other) === stemOf(header));
      return (type === 'key' && (isSame || !isCounting)) || (type === 'number' && isSame && at === 0);
    };
    return sources.flatMap((source) =>
      (shape.joinedAt === undefined ? source.columns.filter(fits) : joinedColumns(source, labels)).flatMap(
        (column) => bind(shape, { at, source, column }, labels, hints) ?? [],
      ),
    );
  });
}

function bind(
  shape: Shape,
  side: Pick<Binding, 'at' | 'source' | 'column'>,
  labels: readonly string[],
  hints: Hints,
): Binding | undefined {
  const { source, column, at } = side;
  const groups = groupsOf(source, column);
  const values = [...groups.keys()];
  const byFold = new Map(values.map((value) => [fold(value), value]));
  const isCategory = column.type === 'category';
  const byStem = new Map(
    isCategory
      ? values.flatMap((value) => (column.values.get(value) ?? [value]).map((text) => [stemOf(text), value] as const))
      : [],
  );
  const keys = labels.map((label) => {
    const forms = [label, withoutBrackets(label)];
    const same = forms.map((form) => byFold.get(fold(form))).find(Boolean);
    if (same !== undefined || isBlank(label)) return same;
    if (column.implied?.monthOf !== undefined) return monthAmong(values, label);
    if (!column.implied) return alikeAmong(values, (value) => value, label);
    return forms
      .flatMap(hints.variantsOf)
      .map((form) => byStem.get(stemOf(form)))
      .find(Boolean);
  });
  const isRenamable = isCategory && column.implied?.monthOf === undefined && !column.implied?.joins;
  if (isRenamable && values.length <= MOST_GROUPS) {
    for (const [row, label] of labels.entries()) {
      const free = values.filter((value) => !keys.includes(value));
      keys[row] ??= alikeAmong(free, (value) => tellingPart(value, hints), tellingPart(label, hints));
    }
    for (const [row, value] of provenByValues(shape, side, keys)) keys[row] = value;
  }

  const isIdle = (row: number): boolean =>
    hints.restLabels.includes(fold(labels[row] ?? '')) ||
    (isBlank(labels[row] ?? '') && row === labels.length - 1) ||
    (shape.body[row] ?? []).every(
      (text, other) => other === at || (!/[1-9]/u.test(text) && (isValue(text) || isBlank(text))),
    );
  const strangers = keys.filter((key, row) => key === undefined && !isIdle(row)).length;
  const known = new Set(keys.filter((key) => key !== undefined)).size;
  if (known < Math.min(2, labels.length) || known < (known + strangers) * KNOWN_SHARE) return undefined;

  const renamed = new Map<string, string>();
  keys.forEach((key, row) => {
    const label = tidy(withoutBrackets(labels[row] ?? '').replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''));
    const isOther = key !== undefined && ![label, labels[row] ?? ''].some((form) => squeeze(form) === squeeze(key));
    if (isOther && isRenamable && label !== '') renamed.set(key, label);
  });
  return { ...side, groups, keys, renamed, strangers };
}

/** Labels in another language than the data: each row's number is that of one group, and of no other. */
function provenByValues(
  { body, headers, scale }: Shape,
  { at, source, column }: Pick<Binding, 'at' | 'source' | 'column'>,
  keys: readonly (string | undefined)[],
): Map<number, string> {
  const groups = groupsOf(source, column);
  const taken = new Set(keys);
  const rows = keys.flatMap((key, row) => (key === undefined ? [row] : []));
  if (rows.length === 0 || rows.length > groups.size || at > 1) return new Map();
  const free = [...groups].filter(([value]) => !taken.has(value));
  const isHangul = (text = ''): boolean => /\p{sc=Hangul}/u.test(text);
  const measures: Measure[] = [
    { source, take: 'count' },
    ...source.columns
      .filter(({ type }) => type === 'money')
      .map((amount): Measure => ({ source, take: 'sum', column: amount })),
  ];
  for (const [other, header] of headers.entries()) {
    for (const measure of other === at ? [] : measures) {
      const readings = readAs(
        measure.column?.type ?? 'number',
        body.map((row) => row[other] ?? ''),
        header,
        scale,
      );
      const fits = (row: number, members: readonly DataRow[] = []): boolean =>
        holds('number', readings[row], valueOf(measure, members));
      // Sheets tend to stand in the table's order, which tells apart two with the same number.
      const isInOrder =
        rows.length === free.length && rows.filter((row, nth) => !fits(row, free[nth]?.[1])).length <= rows.length / 4;
      const pairs = rows.flatMap((row, nth) => {
        const [only, rival] = (isInOrder ? free.slice(nth, nth + 1) : free).filter(([, members]) => fits(row, members));
        // One stray label in the data's own language is a wrong name, not a translation.
        const isTranslation =
          rows.length > 1 || column.headers.length === 0 || isHangul(only?.[0]) !== isHangul(body[row]?.[at]);
        return only && !rival && isTranslation ? [[row, only[0]] as const] : [];
      });
      const agreeing = [...keys.keys()].filter((row) => keys[row] !== undefined && fits(row, groups.get(keys[row])));
      const weight = [...agreeing, ...pairs.map(([row]) => row)].reduce(
        (sum, row) => sum + weightOf(readings[row] ?? {}),
        0,
      );
      const left = rows.filter((row) => !pairs.some(([paired]) => paired === row));
      const [last, spare] = free.filter(([value]) => !pairs.some(([, paired]) => paired === value));
      if (
        weight < PROOF ||
        pairs.length === 0 ||
        left.length > 1 ||
        new Set(pairs.map(([, value]) => value)).size < pairs.length
      )
        continue;
      // Where all the others pair off, the last row is the last group's, whatever its number.
      const rest = left[0] !== undefined && last && !spare && pairs.length > 2 ? [[left[0], last[0]] as const] : [];
      return new Map([...pairs, ...rest]);
    }
  }
  return new Map();
}
