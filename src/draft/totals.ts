import type { ReadValue, Scalar } from '../values/types.js';
import { apply } from '../formulas/arithmetic.js';
import { roundedAt, roundedName } from './derived.js';
import { holds, readAs } from '../formulas/evidence.js';
import type { Attempt, Context, MatchedColumn } from './items.js';
import { conditionOf, formulaOf, isQuantity, passes, sumOf, valueOf } from '../formulas/measures.js';
import type { FactTable, Field } from './matches.js';
import { createNamer } from './names.js';

/** Works out what each cell of a table's total rows is. */

interface Option {
  readonly is: string;
  readonly value?: Scalar;
  /** What it would be if the table's own rows were right. */
  readonly following?: Scalar;
  readonly also?: readonly string[];
}

/** The other totals of a column of rounded amounts. `all` leads to every item, and `counted` to those in the table. */
export function roundedTotals(
  column: MatchedColumn,
  all: string,
  counted: string,
  { isWhole, stated }: { readonly isWhole: boolean; readonly stated: ReadValue },
): string[] {
  const { is, type, values, digits, isRounded, asShown, measure } = column;
  if (!isRounded) return [];
  const shown = `$sum(${counted}.${roundedName(column)})`;
  const others = [shown, ...(asShown ? [`$sum(${counted}.(${asShown.is}))`] : [])];
  if (!measure || !isWhole) return others;
  // This is the true total, until a wrong or a missing row is supposed: then it moves by just what that row shows.
  const moved = `$round($sum(${all}.(${is})), ${digits}) + ${shown} - $sum(${all}.$round(${is}, ${digits}))`;
  // A writer who has rounded the true total does not add up the rounded rows next time.
  const roundsLast =
    holds(type, stated, sumOf(values)) && !holds(type, stated, sumOf(values.map((_, row) => roundedAt(column, row))));
  return roundsLast ? [moved] : [...others, moved];
}

export function totalsOf(attempt: Attempt, kind: FactTable, context: Context): FactTable | undefined {
  const { shape, binding, scope, columns, listed, duty } = attempt;
  const state = kind.items?.state;
  const counted = state ? `items[${state.name}]` : 'items[$exists(listing)]';
  const inside = attempt.items.flatMap((key, at) =>
    at < listed || (duty && passes(binding.groups.get(key)?.[0] ?? {}, duty.filter)) ? [at] : [],
  );
  const trueOf = ({ values }: MatchedColumn): (Scalar | undefined)[] => inside.map((at) => values[at]);
  const shownOf = ({ values, claimed }: MatchedColumn): (Scalar | undefined)[] =>
    values.slice(0, listed).map((value, at) => claimed?.[at] ?? value);
  const meanOf = (values: readonly (Scalar | undefined)[]): number =>
    sumOf(values) / values.filter((value) => value !== undefined).length;
  const allRows = binding.source.rows.filter((row) => passes(row, scope));

  const nameField = createNamer(['Items', 'Rows']);
  const fields: Field[] = [];
  for (const [row, { label, cells }] of shape.totals.entries()) {
    const isAverage = context.readLabel(binding.source, label).has('average');
    const sums = new Map<string, string>();
    const sumFor = (column: MatchedColumn): Option => ({
      is: sums.get(column.name) ?? `$sum(${counted}.${column.name})`,
      value: sumOf(trueOf(column)),
      following: sumOf(shownOf(column)),
    });
    const optionsFor = (column: MatchedColumn, stated: ReadValue): Option[] => {
      const { name, measure, parts, adds } = column;
      const isOwn =
        measure?.source === binding.source && measure.take !== 'copy' && column.is === formulaOf(measure, 'rows');
      const overall = isOwn ? [{ is: formulaOf(measure, 'rows'), value: valueOf(measure, allRows) }] : [];
      const mean = {
        is: `$average(${counted}.${name})`,
        value: meanOf(trueOf(column)),
        following: meanOf(shownOf(column)),
      };
      const operands = [parts?.a, parts?.b].map((part) => columns.find((other) => other.name === part));
      const [a, b] = operands.map((one) => one && sumFor(one));
      const ofTotals = parts &&
        a &&
        b && {
          is: parts.operation.formula(a.is, b.is),
          value: apply(parts.operation, a.value, b.value),
          following: apply(parts.operation, a.following, b.following),
        };
      const [x, y] = operands.map((one) => one && roundedName({ ...one, name: sumFor(one).is }));
      const ofRounded =
        parts && x && y && column.asShown && parts.operation.formula('a', 'b') !== 'a * b'
          ? [parts.operation.formula(x, y)]
          : [];
      const twinsOf = (one?: MatchedColumn): string[] => (one?.twins ?? []).map((is) => `$sum(${counted}.(${is}))`);
      const ofTwins =
        parts && a && b
          ? [
              ...twinsOf(operands[0]).map((is) => parts.operation.formula(is, b.is)),
              ...twinsOf(operands[1]).map((is) => parts.operation.formula(a.is, is)),
            ]
          : [];
      if (!adds) return [...(ofTotals ? [{ ...ofTotals, also: [...ofRounded, ...ofTwins] }] : []), ...overall, mean];
      const also = [
        ...roundedTotals(column, 'items', counted, { isWhole: duty !== undefined && !duty.filter && !scope, stated }),
        ...twinsOf(column),
        ...ofRounded,
        ...(column.isShare && duty ? ['100'] : []),
        ...(ofTotals && parts.operation.formula('a', 'b') !== 'a * b' ? [ofTotals.is] : []),
        ...(sumOf(trueOf(column)) === overall[0]?.value || !duty || duty.filter ? [] : overall.map(({ is }) => is)),
      ];
      const sum = { ...sumFor(column), also };
      const every = { is: `$sum(items.${name})`, value: sumOf(column.values) };
      return isAverage ? [mean, sum] : [sum, ...overall, every, mean];
    };

    for (const column of columns) {
      const [header = '', text = ''] = [shape.headers[column.at ?? -1], cells[column.at ?? -1]];
      const id = `${shape.id}:${column.at}:${row}`;
      const [reading] = readAs(column.type, [text], header, shape.scale);
      if (!isQuantity(column) || reading?.value === undefined || context.barred.has(id)) continue;
      const options = optionsFor(column, reading);
      const agreeing = options.find(({ value }) => holds(column.type, reading, value));
      const chosen = agreeing ?? options.find(({ following }) => holds(column.type, reading, following)) ?? options[0];
      if (!chosen) continue;
      const name = nameField(`${label} ${column.name}`);
      if (column.adds && chosen.also) sums.set(column.name, name);
      fields.push({
        name,
        type: column.type,
        is: chosen.is,
        also: chosen.also ?? [],
        measure: column.measure,
        under: `${kind.name}.${column.name}`,
        title: `${header} (${label})`,
        words: shape.totals.length > 1 || label.includes(' ') ? label : undefined,
        match: { id, grounds: agreeing ? 'both' : 'name', agreeing: Number(agreeing !== undefined), compared: 1 },
      });
    }
  }
  if (fields.length === 0) return undefined;
  const links = {
    items: { all: kind.name },
    rows: { all: binding.source.name, ...(scope && { where: conditionOf(scope) }) },
  };
  return {
    name: context.nameTable(`${shape.totals[0]?.label} ${kind.name}`),
    tables: kind.tables,
    totalWord: shape.totals.find(({ isSoleSubtotal }) => isSoleSubtotal)?.label,
    links,
    fields,
    filters: [],
  };
}
