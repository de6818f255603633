import type { Analysis } from '../../check/analyse.js';
import type { Column } from '../../pack/program.js';
import { reaches } from '../../pack/compile/registry.js';
import { filesWith } from '../../pack/yaml-file.js';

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

export function noColumn(headers: readonly string[], where: string): string {
  return `There is no column ${headers.map((header) => `"${header}"`).join(' or ')} in ${where}.`;
}

export const GIVE_SAMPLE =
  'Add a file of rows to the pack\'s sample: under "sample", then "sources", write "ours.csv: |" and below it CSV lines, the headers first.';

export const GIVE_SOURCES =
  'An example\'s "row" is a row of the report, not of the sources. Give the example "sources" of its own: under it write "ours.csv: |" and below that CSV lines, the headers first. The pack\'s "sample" takes "sources" in the same way.';
