import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import type { Analysis } from '../../check/analyse.js';
import type { Column } from '../../pack/program.js';
import { reaches } from '../../pack/compile/registry.js';
import { filesWith } from '../../pack/yaml-file.js';
import type { Row } from '../../engine/rows.js';
import { valueText } from '../shown.js';
import { createTracer } from '../trace.js';

/** Why an example cannot work on the rows that it runs against, and what to give it. */

/** The sources' fields that these columns need, and that no row has. Inherited formulas may do without theirs. */
export function absentFields(roots: readonly (Column | undefined)[], { facts, evidence }: Analysis): readonly string[] {
  const { sources, files } = facts.pack;
  return sources.flatMap(({ name: table, fields }) =>
    fields.flatMap(({ name, words }) => {
      if (evidence.sources.rows[table]?.some(({ block }) => Object.hasOwn(block.columns, name))) return [];
      const isOwn = filesWith(files, ['sources', table, 'fields', name, 'type']).some((file) => !file.inheritedFrom);
      const needs = (root: Column | undefined): boolean =>
        root?.definition.kind === 'formula' &&
        (isOwn || root.definition.is.reads.some(({ column }) => column.name === name)) &&
        reaches(root, (column) => column.table === table && column.name === name) !== undefined;
      return roots.some(needs) ? [Object.values(words).flatMap(({ heading }) => heading)[0] ?? name] : [];
    }),
  );
}

export function noColumn(headers: readonly string[], where: Text): Text {
  return say`There is no column ${headers.map((header) => `"${header}"`).join(', ')} in ${where}.`;
}

export const GIVE_ROWS = say`Give "trueOf" rows of its own, as in trueOf: [{ hours: 50, progress: 10 }].`;

export const GIVE_SOURCES = say`An example's "row" is a row of the report. Rows of the sources go under "given", as in { given: { hours: 50, progress: 10 } }.`;

/** What a condition came to on a row, and the values that it read. */
export async function workingOn(row: Row, column: Column, name: string, { facts, result }: Analysis): Promise<Text> {
  const { value, inputs = [] } = await createTracer(facts, result.language).column(row, column, name, 1);
  const read = inputs.map((input) => `${input.name} = ${valueText(input.value, result.language)}`);
  return say`For ${row.key ?? row.table}, "${name}" is ${valueText(value, result.language)} (${read.join(', ')}).`;
}
