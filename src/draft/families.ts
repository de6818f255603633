import type { Field, Source } from '../pack/vocabulary.js';
import type { SourceFile } from '../reading/evidence.js';
import { gridOf, isFigure, textOf } from '../layout/grid.js';
import type { ValueType } from '../values/types.js';
import { isWrittenOnce, keyAmong, typeOf, type SheetColumn } from './column-types.js';
import { stemOf, subjectNamed, type Hints } from '../formulas/hints.js';
import { stemOfFile } from '../formulas/labels.js';
import { createPhrases, tagged } from '../lexicon/phrases.js';
import type { DataSource } from '../formulas/data.js';
import { createNamer, type Namer } from './names.js';
import { holdsOutcomes, outcomeValues } from './outcomes.js';
import { tablesIn } from '../layout/tables.js';

/** Gathers like tables, in any sheets and files, into the sources that a pack would declare. */

export interface Declared {
  readonly source: Source;
  readonly copies?: DataSource['places'];
  readonly isSummary: boolean;
}

interface Member {
  readonly file: string;
  readonly sheet?: string;
  readonly columns: readonly SheetColumn[];
  readonly isSummary: boolean;
}

/** The members' columns that hold the same thing. */
type Family = { readonly members: Member[]; readonly columns: SheetColumn[][] };

const MOST_COLUMNS = 40;
const SAMPLED_ROWS = 400;
const TALLY_ROWS = 6;
const FIGURE_ROWS = 40;
const ALIKE = 0.6;

export function declareSources(files: readonly SourceFile[], hints: Hints, nameTable: Namer): Declared[] {
  const families: Family[] = [];
  for (const { file, workbook } of files) {
    for (const sheet of workbook.sheets) {
      const grid = gridOf(sheet);
      const tables = tablesIn(grid).map(({ headers, rows }) =>
        [...headers].map(([column, header]) => ({
          header,
          cells: rows.slice(0, SAMPLED_ROWS).map((row) => grid.own(row, column)),
        })),
      );
      const heightOf = ([first]: readonly SheetColumn[]): number => first?.cells.length ?? 0;
      for (const columns of tables) {
        // A few rows beside a long table are its tally.
        const isTally =
          heightOf(columns) <= TALLY_ROWS && tables.some((other) => heightOf(other) > 2 * heightOf(columns));
        const isSummary = isTally || hints.mentions('summaries', sheet.name ?? '') || holdsFigures(columns, hints);
        join(
          families,
          { file, sheet: sheet.name, columns: columns.filter(isReadable).slice(0, MOST_COLUMNS), isSummary },
          hints,
        );
      }
    }
  }
  families.sort((a, b) => Number(a.members[0]?.isSummary) - Number(b.members[0]?.isSummary));
  return families.map((family) => declare(family, families, hints, nameTable));
}

/** A column of pictures has only error values. */
const isReadable = ({ cells }: SheetColumn): boolean => !cells.every((cell) => cell?.kind === 'error');

/** A pivot table, or a list of labelled figures that somebody typed. */
function holdsFigures(columns: readonly SheetColumn[], hints: Hints): boolean {
  const [first, ...others] = columns;
  const labels = first?.cells.map(textOf) ?? [];
  if (labels.length > FIGURE_ROWS || new Set(labels).size < labels.length) return false;
  const words = [...hints.cues.total, ...hints.cues.rate, ...hints.cues.average, ...hints.outcomes.flat()];
  const find = createPhrases(tagged(words, true));
  const areFigures =
    others.length <= 2 && labels.filter((label) => find(label).opens).length > Math.max(1, labels.length / 4);
  return areFigures || columns.some(({ header }) => hints.mentions('pivots', header));
}

function sameIn({ columns }: Family, { header }: SheetColumn): SheetColumn[] | undefined {
  return columns.find((same) => same.some((other) => stemOf(other.header) === stemOf(header)));
}

function belongs(member: Member, family: Family, hints: Hints): boolean {
  const [first = member] = family.members;
  const pair = [first, member];
  const differ = (of: (one: Member) => unknown): boolean => of(first) !== of(member);
  const shared = member.columns.filter((column) => sameIn(family, column)).length;
  const widest = Math.max(member.columns.length, first.columns.length);
  if (first.isSummary !== member.isSummary) return false;
  if (shared === widest) return true;
  if (differ((one) => subjectNamed([one.sheet ?? '', one.columns[0]?.header ?? ''], hints)?.exclusive)) return false;

  // Lists of trials are one list, however their writers headed them, and so is one that nobody has filled in yet.
  const trials = pair.filter(({ columns }) => outcomeAmong(columns, hints)).length;
  const isAsWide = pair.every(({ columns }) => columns.length >= widest * ALIKE);
  const isBeside = first.file === member.file && first.sheet === member.sheet;
  // A matrix has the same trials in several columns, one for each browser or device.
  const isMatrix = (one: Member): boolean => one.columns.filter((column) => holdsOutcomes(column, hints)).length > 2;
  if (differ(isMatrix)) return false;
  if (isAsWide && !isBeside && (trials === 2 || (trials === 1 && shared * 2 >= widest && first.file === member.file)))
    return true;

  // Codes of another form under another header number other things, however alike the remaining columns are.
  const keys = pair.map(({ columns }) => keyAmong(columns, hints));
  const isOtherThing =
    new Set(keys.map((key) => stemOf(key?.header ?? ''))).size > 1 &&
    new Set(keys.map((key) => /^\p{L}*/u.exec(textOf(key?.cells[0]))?.[0])).size > 1 &&
    shared <
      member.columns.length - 1 + Number(keys.some((key) => !hints.mentions('identifiers', key?.header ?? 'id')));
  return shared >= Math.max(2, widest * ALIKE) && !isOtherThing;
}

function join(families: Family[], member: Member, hints: Hints): void {
  const family = families.find((other) => belongs(member, other, hints));
  if (!family) return void families.push({ members: [member], columns: member.columns.map((column) => [column]) });

  const free = new Set(family.columns.filter((same) => !member.columns.some((own) => sameIn(family, own) === same)));
  const stems = ({ cells }: SheetColumn): string[] => cells.flatMap((cell) => (cell ? stemOf(textOf(cell)) : []));
  const model = family.members[0]?.columns ?? [];
  const [ownKey, familyKey] = [keyAmong(member.columns, hints), keyAmong(model, hints)];
  const familyOutcome = outcomeAmong(model, hints);
  member.columns.forEach((column, at) => {
    const own = stems(column);
    const sharesValues = (same: SheetColumn[]): boolean => {
      const theirs = new Set(same.flatMap(stems));
      return typeOf(column, hints) === 'category' && own.filter((stem) => theirs.has(stem)).length * 2 > own.length;
    };
    const standsThere = (same: SheetColumn[]): boolean =>
      same === family.columns[at] &&
      !same.some((other) => other === familyKey || other === familyOutcome) &&
      same.every((other) => typeOf(other, hints) === typeOf(column, hints));
    const hasSameRole = (same: SheetColumn[]): boolean =>
      column === ownKey
        ? familyKey !== undefined && same.includes(familyKey)
        : column === outcomeAmong(member.columns, hints) && same.some((other) => other === familyOutcome);
    const home =
      sameIn(family, column) ??
      [hasSameRole, sharesValues, standsThere].map((fits) => [...free].find(fits)).find(Boolean);
    if (home) free.delete(home);
    if (home) home.push(column);
    else family.columns.push([column]);
  });
  family.members.push(member);
}

function outcomeAmong(columns: readonly SheetColumn[], hints: Hints): SheetColumn | undefined {
  return columns.findLast((column) => holdsOutcomes(column, hints));
}

function declare(family: Family, families: readonly Family[], hints: Hints, nameTable: Namer): Declared {
  const { members, columns } = family;
  const [first] = members;
  const key = keyAmong(first?.columns ?? [], hints);
  const nameField = createNamer();
  const fields = columns.map((same) => {
    const heading = [...new Set(same.map(({ header }) => header))];
    const cells = same.flatMap((column) => column.cells);
    const isKey = key !== undefined && same.includes(key) && same.length === members.length;
    const type: ValueType = isKey ? 'key' : typeOf({ header: heading.join(' '), cells }, hints);
    const isOwn = !families.some(
      (other) => other !== family && other.columns.flat().some(({ header }) => heading.includes(header)),
    );
    const words = { any: { heading, label: [], says: [] } };
    const values = type === 'category' && holdsOutcomes({ cells }, hints) ? outcomeValues({ cells }, hints) : undefined;
    const hasSteps = members.some(({ columns: table }) => {
      const [own, codes] = [table.find((column) => same.includes(column)), values && keyAmong(table, hints)];
      return codes && own?.cells.some((cell, row) => cell && !codes.cells[row] && !isFigure(cell));
    });
    const worst = values && hasSteps ? Object.keys(values).slice(1, 3) : undefined;
    const fillDown =
      type === 'category' &&
      !values &&
      members.every(({ columns: table }) =>
        table.every((column) => !same.includes(column) || isWrittenOnce(column, table, hints)),
      );
    const everywhere = same.length === members.length;
    return {
      name: nameField(heading[0] ?? ''),
      type,
      words,
      isOwn,
      everywhere,
      values,
      worst,
      ...(fillDown && { fillDown }),
    };
  });
  const common = fields.filter(({ everywhere }) => everywhere).sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  const isNamed = !['', ...hints.unnamedSheets].includes((first?.sheet ?? '').replace(/[\d\s]+$/u, '').toLowerCase());
  const sheet = members.length === 1 && isNamed ? first?.sheet : undefined;
  const [words = [], ...others] = members.map(({ file }): string[] => stemOfFile(file).match(/\p{L}+/gu) ?? []);
  const shared = words.filter((word) => others.every((other) => other.includes(word)));
  const label =
    sheet?.replace(/\d+/gu, ' ') ?? (shared.length > 0 ? shared.slice(0, 3).join(' ') : (first?.sheet ?? ''));
  const implied = (name: string, how: Partial<Field>): Field => ({
    name: nameField(name),
    type: 'category',
    words: {},
    ...how,
  });
  const dates = fields.filter(({ type }) => type === 'date').slice(0, 2);
  const source = {
    name: nameTable(/\p{L}{2}/u.test(label) ? label : 'Rows'),
    keyField: fields.find(({ type }) => type === 'key')?.name,
    needs: common.slice(0, 2).map(({ name }) => [name]),
    fields: [
      ...fields,
      implied('Section', { standsIn: 'banner' }),
      implied('Sheet name', { standsIn: 'sheet' }),
      ...dates.map(({ name }) => implied(`Month of ${name}`, { monthOf: name })),
    ],
  };
  return { source, isSummary: first?.isSummary ?? false };
}
