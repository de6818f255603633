import type { Scalar } from '../values/types.js';
import { roundHalfAway } from '../values/numbers.js';
import { apply, DIFFERENCE, OPERATIONS, RATE, typeOfResult, type Operation } from '../formulas/arithmetic.js';
import type { Candidate } from './columns.js';
import { FIT, fitOf, type Label } from '../formulas/labels.js';
import { isQuantity, sumOf } from '../formulas/measures.js';
import type { DataSource } from '../formulas/data.js';

/** Columns that follow from other columns: ratios, differences, row totals and shares of the total. */

/** A field that others may be worked out from. */
export interface Operand extends Candidate {
  readonly name: string;
  /** What the report shows for it, item by item, where it has a column. */
  readonly claimed?: readonly (Scalar | undefined)[];
  /** The decimals that its column shows, and whether its values have more. */
  readonly digits?: number;
  readonly isRounded?: boolean;
}

export interface Reach {
  readonly labelIn: (source: DataSource) => Label;
  /** The source that the table's rows are named from. */
  readonly source: DataSource;
  /** An expression for all the items, and how many of them are listed. */
  readonly everything: string;
  readonly listed: number;
}

const shownOf = ({ claimed, values }: Operand): readonly (Scalar | undefined)[] =>
  claimed ? values.map((value, row) => claimed[row] ?? value) : values;

export const roundedName = ({ name, digits, isRounded }: Operand): string =>
  isRounded ? `$round(${name}, ${digits})` : name;

export const roundedAt = ({ values, digits, isRounded }: Operand, row: number): Scalar | undefined => {
  const value = values[row];
  return isRounded && typeof value === 'number' ? roundHalfAway(value, digits ?? 0) : value;
};

export function derivedFrom(all: readonly Operand[], { labelIn, source, everything, listed }: Reach): Candidate[] {
  const operands = all.filter(isQuantity);
  const label = labelIn(source);
  const isNamed = ({ measure }: Operand): boolean =>
    measure !== undefined &&
    (measure.filter ?? measure.column) !== undefined &&
    fitOf(labelIn(measure.source), measure, ['rate', 'share', 'average']) >= FIT.named;
  const fitFor = (operation: Operation, a: Operand): number => {
    if (operation === RATE && label.has('rate')) return isNamed(a) ? FIT.named : FIT.hinted;
    return operation === DIFFERENCE && label.has('difference') ? FIT.hinted : FIT.none;
  };
  const stepsAmong = (...used: Operand[]): Operand[] => used.filter(({ claimed }) => !claimed);

  const pairs = operands.flatMap((a, first) =>
    operands.flatMap((b, second) =>
      OPERATIONS.filter(({ commutes }) => (commutes ? first < second : first !== second)).map(
        (operation): Candidate => {
          const [left, right] = [shownOf(a), shownOf(b)];
          return {
            is: operation.formula(a.name, b.name),
            type: typeOfResult(operation, a.type, b.type),
            values: a.values.map((value, row) => apply(operation, value, b.values[row])),
            following: left.slice(0, listed).map((value, row) => apply(operation, value, right[row])),
            asShown: [a, b].some(({ isRounded }) => isRounded)
              ? {
                  is: operation.formula(roundedName(a), roundedName(b)),
                  values: a.values.map((_, row) => apply(operation, roundedAt(a, row), roundedAt(b, row))),
                }
              : undefined,
            fit: fitFor(operation, a),
            adds: operation.adds ?? false,
            parts: { operation, a: a.name, b: b.name },
            steps: stepsAmong(a, b),
            twins: [
              ...(a.twins ?? []).map((is) => operation.formula(is, b.name)),
              ...(b.twins ?? []).map((is) => operation.formula(a.name, is)),
            ].map((is) => `(${is})`),
          };
        },
      ),
    ),
  );
  const shares = operands
    .filter(({ adds }) => adds)
    .map((a): Candidate => {
      const shown = shownOf(a).slice(0, listed);
      const [whole, shownWhole] = [sumOf(a.values), sumOf(shown)];
      return {
        is: RATE.formula(a.name, `$sum(${everything}.${a.name})`),
        type: 'percent',
        values: a.values.map((value) => apply(RATE, value, whole)),
        following: shown.map((value) => apply(RATE, value, shownWhole)),
        fit:
          label.has('share') ||
          (label.has('rate') && label.phrases.length <= 2 && !label.hasRest && !operands.some(isNamed))
            ? FIT.named
            : FIT.none,
        adds: true,
        isShare: true,
        steps: stepsAmong(a),
      };
    });
  const bySteps = (a: Candidate, b: Candidate): number => (a.steps?.length ?? 0) - (b.steps?.length ?? 0);
  return [...rowTotals(operands), ...shares, ...pairs].sort(bySteps);
}

/** The sum of three or more neighbouring columns. */
function rowTotals(operands: readonly Operand[]): Candidate[] {
  const parts = operands.filter(({ adds, claimed, type }) => adds && claimed && type !== 'percent');
  return parts.flatMap((first, from) =>
    parts.slice(from + 2).map((_, more): Candidate => {
      const run = parts.slice(from, from + 3 + more);
      const shown = run.map(shownOf);
      return {
        is: run.map(({ name }) => name).join(' + '),
        type: first.type,
        values: first.values.map((_, row) => sumOf(run.map(({ values }) => values[row]))),
        following: first.values.map((_, row) => sumOf(shown.map((values) => values[row]))),
        asShown: run.some(({ isRounded }) => isRounded)
          ? {
              is: run.map(roundedName).join(' + '),
              values: first.values.map((_, row) => sumOf(run.map((part) => roundedAt(part, row)))),
            }
          : undefined,
        fit: FIT.none,
        adds: true,
      };
    }),
  );
}
