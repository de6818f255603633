import type { Source, Vocabulary } from '../pack/model.js';
import type { SourceFile, SourceRow } from '../tables/model.js';
import { squeeze, withoutBrackets } from '../tables/report/phrases.js';
import { entriesOf } from '../tables/sources/extract.js';
import { textOf } from '../tables/sources/grid.js';
import { groupBy } from '../tables/sources/identity.js';
import { lexiconOf } from '../tables/sources/lexicon.js';
import { locateSources } from '../tables/sources/locate.js';
import { reconcile } from '../tables/sources/reconcile.js';
import { fold } from '../values/fold.js';
import type { Scalar, ValueType } from '../values/model.js';
import { keyAmong, typeOf } from './column-types.js';
import { stemOf, type Hints } from './hints.js';
import type { DataColumn, DataSource } from './model.js';
import { createNamer, type Namer } from './names.js';
import { tablesIn, type SheetColumn } from './sheets.js';

/** Gathers like tables into sources, and reads them just as `check` will. */

interface Member {
  readonly file: string;
  readonly sheet?: string;
  readonly columns: readonly SheetColumn[];
  readonly isSummary: boolean;
}

/** The members' columns that hold the same thing. */
type Family = { readonly members: Member[]; readonly columns: SheetColumn[][] };

const MOST_COLUMNS = 40;
const TALLY_ROWS = 6;
const ALIKE = 0.6;

export function surveySources(files: readonly SourceFile[], hints: Hints, nameTable: Namer): DataSource[] {
  const families: Family[] = [];
  for (const { file, workbook } of files) {
    for (const sheet of workbook.sheets) {
      const tables = tablesIn(sheet);
      const heightOf = ([first]: readonly SheetColumn[]): number => first?.cells.length ?? 0;
      for (const columns of tables) {
        // A few rows beside a long table are its tally.
        const isTally =
          heightOf(columns) <= TALLY_ROWS && tables.some((other) => heightOf(other) > 2 * heightOf(columns));
        const isSummary = isTally || hints.mentions('summaries', sheet.name ?? '');
        join(families, { file, sheet: sheet.name, columns: columns.slice(0, MOST_COLUMNS), isSummary }, hints);
      }
    }
  }
  families.sort((a, b) => Number(a.members[0]?.isSummary) - Number(b.members[0]?.isSummary));
  const declared = families.map((family) => declare(family, families, hints, nameTable));
  const vocabulary: Vocabulary = { ...bareVocabulary(hints), sources: declared.map(({ source }) => source) };
  const { tables, anchor } = locateSources(files, vocabulary);
  const lexicon = lexiconOf(vocabulary);
  return declared.flatMap(({ source, isSummary }) => {
    const own = tables.filter((table) => table.source === source);
    const entries = own.flatMap((table) => entriesOf(table, tables, lexicon, { near: anchor }));
    const { rows } = reconcile(entries, source, undefined);
    return rows.length === 0 ? [] : [dataOf(source, rows, isSummary, hints)];
  });
}

export function bareVocabulary({ words }: Hints): Vocabulary {
  return { weekly: false, sources: [], kinds: [], figures: [], skipped: [], words, grammar: {}, settings: {} };
}

function join(families: Family[], member: Member, hints: Hints): void {
  const sameIn = ({ columns }: Family, { header }: SheetColumn): SheetColumn[] | undefined =>
    columns.find((same) => same.some((other) => stemOf(other.header) === stemOf(header)));
  const family = families.find((other) => {
    const [first] = other.members;
    const shared = member.columns.filter((column) => sameIn(other, column)).length;
    const keys = [first?.columns ?? [], member.columns].map((columns) => keyAmong(columns, hints));
    // Codes of another form under another header number other things, however alike the remaining columns are.
    const isOtherThing =
      new Set(keys.map((key) => stemOf(key?.header ?? ''))).size > 1 &&
      new Set(keys.map((key) => /^\p{L}*/u.exec(textOf(key?.cells[0]))?.[0])).size > 1 &&
      shared <
        member.columns.length - 1 + Number(keys.some((key) => !hints.mentions('identifiers', key?.header ?? 'id')));
    const widest = Math.max(member.columns.length, first?.columns.length ?? 0);
    return shared >= Math.max(2, widest * ALIKE) && !isOtherThing && first?.isSummary === member.isSummary;
  });
  if (!family) return void families.push({ members: [member], columns: member.columns.map((column) => [column]) });

  const free = new Set(family.columns.filter((same) => !member.columns.some((own) => sameIn(family, own) === same)));
  const stems = ({ cells }: SheetColumn): string[] => cells.flatMap((cell) => (cell ? stemOf(textOf(cell)) : []));
  member.columns.forEach((column, at) => {
    const own = stems(column);
    const sharesValues = (same: SheetColumn[]): boolean => {
      const theirs = new Set(same.flatMap(stems));
      return typeOf(column, hints) === 'category' && own.filter((stem) => theirs.has(stem)).length * 2 > own.length;
    };
    const standsThere = (same: SheetColumn[]): boolean =>
      same === family.columns[at] && same.every((other) => typeOf(other, hints) === typeOf(column, hints));
    const home = sameIn(family, column) ?? [...free].find(sharesValues) ?? [...free].find(standsThere);
    if (home) free.delete(home);
    if (home) home.push(column);
    else family.columns.push([column]);
  });
  family.members.push(member);
}

function declare(
  family: Family,
  families: readonly Family[],
  hints: Hints,
  nameTable: Namer,
): { source: Source; isSummary: boolean } {
  const { members, columns } = family;
  const [first] = members;
  const key = keyAmong(first?.columns ?? [], hints);
  const nameField = createNamer();
  const fields = columns.map((same) => {
    const heading = [...new Set(same.map(({ header }) => header))];
    const isKey = key !== undefined && same.includes(key) && same.length === members.length;
    const type: ValueType = isKey
      ? 'key'
      : typeOf({ header: heading.join(' '), cells: same.flatMap(({ cells }) => cells) }, hints);
    const isOwn = !families.some(
      (other) => other !== family && other.columns.flat().some(({ header }) => heading.includes(header)),
    );
    const words = { any: { heading, label: [], says: [] } };
    return { name: nameField(heading[0] ?? ''), type, words, isOwn, everywhere: same.length === members.length };
  });
  const common = fields.filter(({ everywhere }) => everywhere).sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  const sheet =
    members.length === 1 && !/^(?:sheet|시트)\s*\d*$/iu.test(first?.sheet ?? 'sheet') ? first?.sheet : undefined;
  const [words = [], ...others] = members.map(({ file }): string[] => stemOfFile(file).match(/\p{L}+/gu) ?? []);
  const label =
    sheet?.replace(/\d+/gu, ' ') ?? words.filter((word) => others.every((other) => other.includes(word))).join(' ');
  const source = {
    name: nameTable(/\p{L}{2}/u.test(label) ? label : 'Rows'),
    keyField: fields.find(({ type }) => type === 'key')?.name,
    needs: common.slice(0, 2).map(({ name }) => [name]),
    fields,
  };
  return { source, isSummary: first?.isSummary ?? false };
}

export function stemOfFile(file: string): string {
  return file.replace(/^.*\/|\.[^.]*$/gu, '');
}

function dataOf(source: Source, read: readonly SourceRow[], isSummary: boolean, hints: Hints): DataSource {
  const blocks = [...new Set(read.map(({ block }) => block))];
  const rows = read.map(({ values, block: { sheet, file } }): Record<string, Scalar | undefined> => ({
    ...values,
    sheet,
    file,
  }));
  const columns = source.fields.map(({ name, type, words }): DataColumn => {
    const isLabel = type === 'category' || type === 'key';
    const texts = isLabel ? rows.flatMap((row) => row[name]?.toString() ?? []) : [];
    const values = spellingsAmong(texts, type === 'key' ? fold : stemOf);
    const usual = new Map([...values].flatMap(([value, spellings]) => spellings.map((text) => [text, value] as const)));
    if (isLabel) for (const row of rows) row[name] = usual.get(String(row[name] ?? ''));
    const verdicts = new Set(hints.outcomes.slice(0, 2).flat().map(stemOf));
    const decided = new Set(values.size > 12 ? [] : [...values.keys()].filter((value) => verdicts.has(stemOf(value))));
    const everywhere = blocks.every((block) => Object.hasOwn(block.columns, name));
    return {
      name,
      type,
      headers: words.any?.heading ?? [],
      everywhere,
      values,
      decided,
      absent: absentFrom(values, hints),
    };
  });
  const origins = (['sheet', 'file'] as const).flatMap((name): DataColumn[] => {
    const values = new Map(blocks.flatMap((block) => (block[name] ? [[block[name], [block[name]]] as const] : [])));
    return values.size > 1 ? [{ name, type: 'key', headers: [], everywhere: true, values, absent: new Map() }] : [];
  });
  const places = blocks.map(({ file, sheet }) => ({ file, sheet }));
  const { name, keyField: key, needs } = source;
  return { name, key, needs: needs.flat(), columns: [...columns, ...origins], rows, places, isSummary };
}

/** The commonest spelling names a value. "Fail (see the log)" is a spelling of Fail, where Fail is the commoner. */
function spellingsAmong(texts: readonly string[], formOf: (text: string) => string): Map<string, string[]> {
  const counts = new Map([...groupBy(texts, (text) => text)].map(([text, same]) => [text, same.length]));
  const forms = new Map<string, number>();
  for (const [text, count] of counts) forms.set(formOf(text), (forms.get(formOf(text)) ?? 0) + count);
  const homeOf = (text: string): string => {
    const bare = squeeze(withoutBrackets(text)) === '' ? text : withoutBrackets(text);
    return (forms.get(formOf(bare)) ?? 0) > 2 * (counts.get(text) ?? 0) ? formOf(bare) : formOf(text);
  };
  const groups = [...groupBy([...counts.keys()], homeOf).values()];
  return new Map(
    groups.map((same) => {
      const ranked = same.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
      return [ranked[0] ?? '', ranked];
    }),
  );
}

function absentFrom(values: ReadonlyMap<string, unknown>, { outcomes }: Hints): Map<string, readonly string[]> {
  const stems = new Set(values.size > 12 ? [] : [...values.keys()].map(stemOf));
  const absent = outcomes.filter((words) => !words.some((word) => stems.has(stemOf(word))));
  const holdsOutcomes = outcomes[0] !== undefined && !absent.includes(outcomes[0]);
  return new Map(holdsOutcomes ? absent.map((words) => [words[0] ?? '', words]) : []);
}
