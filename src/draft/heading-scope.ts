import { measureFigures } from './figures.js';
import type { Context } from './items.js';
import { FIT, namesFilter } from '../formulas/labels.js';
import { filtersOf, passes } from '../formulas/measures.js';
import type { DataSource } from '../formulas/data.js';
import type { Labelled } from './report.js';

/** Finds the part of a source that the figures under one heading are about: a category, a sheet or a file. */

const known = new WeakMap<DataSource, readonly DataSource[]>();

function partsOf(source: DataSource): readonly DataSource[] {
  const parts =
    known.get(source) ??
    filtersOf(source)
      .filter(({ column, value }) => column.values.size > 1 && column.values.has(value ?? '') && !column.decided?.size)
      .map((filter) => ({
        ...source,
        rows: source.rows.filter((row) => passes(row, filter)),
        part: { of: source, filter },
      }));
  known.set(source, parts);
  return parts;
}

/** The sources, each replaced by a part of it where the numbers bear that out. */
export function sourcesUnder(heading: string, entries: readonly Labelled[], context: Context): DataSource[] {
  return context.sources.map((source) => {
    if (source.isSummary || entries.length === 0) return source;
    const agreeingIn = (one: DataSource): number =>
      [...measureFigures(entries, { ...context, sources: [one] }).values()].filter(
        ({ agrees, fit, reading }) => agrees && fit >= FIT.hinted && reading.value !== 0,
      ).length;
    const whole = agreeingIn(source);
    if (whole * 2 > entries.length) return source;
    const label = context.readLabel(source, heading);
    const [best, next] = partsOf(source)
      .flatMap((one) => {
        const filter = one.part?.filter;
        const isNamed = filter !== undefined && namesFilter(label, filter);
        if (!isNamed && filter?.column.headers.length !== 0) return [];
        const agreeing = agreeingIn(one);
        // Small counts coincide easily, so a part that the heading does not name must fit nearly all.
        const isBorneOut = isNamed ? agreeing > whole : agreeing > whole + 1 && agreeing * 3 >= entries.length * 2;
        return isBorneOut ? [{ one, merit: agreeing + Number(isNamed) * 1.5 }] : [];
      })
      .sort((a, b) => b.merit - a.merit);
    return best && (best.merit !== next?.merit || best.one.rows[0] === next.one.rows[0]) ? best.one : source;
  });
}
