import { groupBy } from '../base/groups.js';
import { textOf } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { SourceRow } from '../reading/evidence.js';
import type { SourceTable } from '../reading/sources.js';
import { createNameIndex } from '../values/names.js';
import { titleRemover } from '../values/people.js';
import { isWords } from './profile.js';

/** Whose sheet a table is, where it has no column of people. */
export interface Author {
  readonly field: string;
  readonly name: string;
  /** The cell that says so, as a row from which the name can be borrowed. A file's name has none. */
  readonly from?: SourceRow;
}

const LABELLED = /^([^:：]+)[:：]\s*(.*)$/su;
/** The value stands within so many columns of its label, which may be merged over some. */
const BESIDE = 3;

/**
 * Whoever wrote a shared tracker does not own all its tasks. So a name counts only where other sheets of the same
 * week have other authors, or other tables know the person. `people` are those whom the tables' columns name.
 */
export function authorsOf(
  tables: readonly SourceTable[],
  people: () => ReadonlySet<string>,
  periodOf: (table: SourceTable) => number | undefined,
  lexicon: Lexicon,
): Map<SourceTable, Author> {
  const field = tables[0]?.source.fields.find(({ type }) => type === 'person')?.name ?? '';
  const unowned = tables.filter(({ fields, source }) => source.periodField !== undefined && !fields.has(field));
  if (field === '' || unowned.length === 0) return new Map();
  const known = createNameIndex([...people()].map((name) => [name, name] as const));
  const signed = new Map(unowned.map((table) => [table, signatureOf(table, field, lexicon)]));
  const weeks = [...groupBy(unowned, periodOf).values()];
  const authorsIn = (week: readonly SourceTable[]): Set<string> =>
    new Set(week.flatMap((table) => signed.get(table)?.name ?? []));
  const areSeveral = weeks.some((week) => authorsIn(week).size > 1);
  const inNames = new Map(weeks.flatMap((week) => [...namedInFiles(week, lexicon)]));
  return new Map(
    unowned.flatMap((table) => {
      const author = signed.get(table);
      if (author && (areSeveral || known.exact(author.name).length > 0)) return [[table, author]];
      const texts = [table.grid.sheet.name ?? '', stemOf(table)].map((text) => text.replaceAll('_', ' '));
      const [only, rival] = new Set(texts.flatMap((text) => known.scan(text).flatMap(({ items }) => items)));
      const name = rival === undefined ? (only ?? inNames.get(table)) : undefined;
      return name === undefined ? [] : [[table, { field, name }]];
    }),
  );
}

/** "Written by: Ann" above the header, in one cell or two. */
function signatureOf({ grid, bottom, source, file }: SourceTable, field: string, lexicon: Lexicon): Author | undefined {
  const isLabel = (text: string): boolean => lexicon.is('authors', text);
  for (const row of grid.used.filter((used) => used < bottom).slice(0, 20)) {
    const columns = grid.filled(row);
    for (const [at, first] of columns.entries()) {
      const text = textOf(grid.own(row, first));
      const [, label = text, rest = ''] = LABELLED.exec(text) ?? [];
      const column = rest === '' ? (columns[at + 1] ?? Infinity) : first;
      if (column > first + BESIDE || !isWords(grid.own(row, column)) || !isLabel(label.trim())) continue;
      const written = rest || textOf(grid.own(row, column));
      if (lexicon.fieldsOf(source)([written]).length > 0) continue;
      const name = titleRemover(lexicon.list('titles'), lexicon.list('groups'))(written);
      const block = { file: file.file, sheet: grid.sheet.name, columns: { [field]: column } };
      return { field, name, from: { block, row: row + 1, values: { [field]: name } } };
    }
  }
  return undefined;
}

const stemOf = ({ file }: SourceTable): string => file.file.replace(/^.*\/|\.\w+$/gu, '');

/** Files named alike but for one word, which in each is a family name and a given name. */
function namedInFiles(tables: readonly SourceTable[], lexicon: Lexicon): Map<SourceTable, string> {
  const isName = (word: string): boolean =>
    /^\p{sc=Hangul}{3}$/u.test(word) &&
    lexicon.is('familyNames', word.charAt(0)) &&
    !lexicon.list('groups').some((group) => word.endsWith(group));
  const words = tables.map((table): string[] => stemOf(table).match(/\p{L}+/gu) ?? []);
  const shared = new Set(words[0]?.filter((word) => words.every((own) => own.includes(word))));
  const names = words.map((own) => own.filter((word) => !shared.has(word) && isName(word)));
  const areAllNamed = names.every(({ length }) => length === 1);
  return new Map(areAllNamed ? tables.map((table, at) => [table, names[at]?.[0] ?? '']) : []);
}
