import { say } from '../../base/say.js';
import { tidy } from '../../values/fold.js';
import { familyOf } from '../expressions/comparisons.js';
import { compileExpression } from '../expressions/expression.js';
import type { Claimable } from '../program.js';
import { FIGURE_TABLE, fieldOfReading, NONE, type FigureReading } from '../readings.js';
import type { PackSpec, SpecPath } from '../spec.js';
import { checkIndependent } from './claimables.js';
import { compileLink } from './links.js';
import { formulaColumn, type Registry } from './registry.js';

/**
 * Makes each figure reading a field of one table with one row, which has a link to every source and fact table. A number
 * is then a claim like any other, and one reading's formula can use another's `name`.
 */
export function compileFigureReadings(
  standing: readonly FigureReading[],
  spec: PackSpec,
  registry: Registry,
): Map<string, Claimable> | undefined {
  const pathOf = (reading: FigureReading): SpecPath => [
    'readings',
    'figures',
    spec.readings?.figures?.indexOf(reading) ?? 0,
  ];
  for (const reading of standing) checkWords(reading, pathOf(reading), registry);
  const byField = new Map(
    standing
      .filter(({ is }) => is !== NONE)
      .toReversed()
      .map((one) => [fieldOfReading(one), one]),
  );
  if (byField.size === 0 && registry.settings.asksAboutNumbers !== true) return undefined;

  const tables = registry.tables().filter((name) => spec.sources?.[name] ?? spec.facts?.[name]);
  registry.addTable(FIGURE_TABLE);
  for (const name of tables) {
    const link = spec.sources?.[name] || spec.facts?.[name]?.onePer ? { all: name } : { one: name };
    registry.declare(FIGURE_TABLE, name, [], () => compileLink(FIGURE_TABLE, name, link, [], registry));
  }
  for (const [name, reading] of byField) {
    const path = [...pathOf(reading), 'is'];
    registry.declare(FIGURE_TABLE, name, pathOf(reading), () => {
      const is = compileExpression(reading.is, FIGURE_TABLE, path, registry);
      if (is.type !== 'any' && is.reads.length === 0)
        registry.complain(
          path,
          say`A reading holds a formula on the sources, never a value. If the number is not from them, write none.`,
        );
      else if (['text', 'true or false'].includes(familyOf(is) ?? ''))
        registry.complain(path, say`This must give a number. Use $count, $sum or the like.`);
      return {
        ...formulaColumn(FIGURE_TABLE, name, is),
        type: reading.type ?? (is.type === 'any' ? 'number' : is.type),
      };
    });
  }
  return new Map(
    [...byField].flatMap(([name, reading]) => {
      const path = pathOf(reading);
      const fact = registry.column(FIGURE_TABLE, name);
      const also = (reading.also ?? []).map((formula, at) =>
        registry.formula(FIGURE_TABLE, formula, [...path, 'also', at]),
      );
      checkIndependent([fact, ...also], path, registry);
      return fact ? [[name, { fact, also, title: { en: titleOf(reading) } }] as const] : [];
    }),
  );
}

function checkWords({ says, row, column }: FigureReading, path: SpecPath, { complain }: Registry): void {
  if (says === undefined && row === undefined && column === undefined)
    complain(path, say`A figure needs "says" (a few words around {X}), or the "row" and "column" of its cell.`);
  if (says !== undefined && says.split('{X}').length !== 2)
    complain([...path, 'says'], say`Write {X} once, where the number stands, and {N} for any other number.`);
}

/** Its label, without the numbers and what only parts them. A remark such as the 76% of "92 (76%)" has a label in common with another. */
function titleOf({ says = '', row, column, section, type }: FigureReading): string {
  const words = tidy(says.replace(/[:：]?\s*\(?\{[XN]\}\)?/gu, ' ')).replace(/[\s,;=–-]+$/u, '');
  const label =
    [row, column, /\p{L}/u.test(words) ? words : undefined].filter(Boolean).join(' › ') || (section ?? says);
  return type === 'percent' && says.includes('{N}') ? `${label} (%)` : label;
}
