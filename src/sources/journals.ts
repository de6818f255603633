import { once } from '../base/once.js';
import { guessed } from '../items/match.js';
import { textOf } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Source } from '../pack/vocabulary.js';
import type { Column, Header, PassedSheet, SourceTable } from '../reading/sources.js';
import { fold } from '../values/fold.js';
import { GUESSED } from './basis.js';
import { shareRead } from './columns.js';
import { withHintedFields } from './hinted.js';
import { isAlike } from './leftovers.js';
import { cellsIn, isWords, sampleOf, shareOf, withColumns, type Sample } from './profile.js';
import { tablesUnder } from './sheet.js';
import { suggestionsFor } from './suggest.js';
import { WHY_GUESSED } from './wording.js';

/** Finds the journals: tables in which members only write, in words, about items that a tracker holds. */

const FEW = 4;

/** The folded texts that the trackers have for a field. */
type Known = (field?: string) => ReadonlySet<string>;

export function journalFinder(
  tables: readonly SourceTable[],
  lexicon: Lexicon,
): (sheet: PassedSheet) => SourceTable | undefined {
  const texts = once(() => textsByField(tables));
  return (sheet) => {
    const { file, grid, header, why } = sheet;
    if (!header || grid.sheet.hidden || !(why === 'unrecognised' || why === 'lesser')) return undefined;
    const { source } = header;
    const trackers = tables.filter((table) => table.source === source);
    if (source.periodField === undefined || !source.fields.some(({ tellsOfWork }) => tellsOfWork)) return undefined;
    if (trackers.length === 0 || trackers.some((tracker) => isAlike(header, tracker))) return undefined;
    // Percentages under an unknown header are likely progress, which is asked about.
    if (suggestionsFor(header).some(({ field }) => field.type === 'percent')) return undefined;
    const journal = journalHeader(header, sampleOf(grid, header), (field) => texts().get(field) ?? new Set());
    const [table] = journal ? tablesUnder([journal], grid, lexicon) : [];
    return table && { ...table, file, grid, basis: GUESSED };
  };
}

function textsByField(tables: readonly SourceTable[]): Map<string | undefined, Set<string>> {
  const texts = new Map<string | undefined, Set<string>>();
  for (const table of tables) {
    const sample = sampleOf(table.grid, table);
    for (const field of namingFields(table.source)) {
      const own = cellsIn(sample, table.fields.get(field ?? '') ?? -1).map((cell) => fold(textOf(cell)));
      texts.set(field, new Set([...(texts.get(field) ?? []), ...own]));
    }
  }
  return texts;
}

function namingFields({ keyField, nameField, fields }: Source): (string | undefined)[] {
  return [keyField, nameField, fields.find(({ type }) => type === 'person')?.name];
}

/** It must say what was done or is next: a list of issues or of contacts is no journal. */
function journalHeader(found: Header, sample: Sample, known: Known): Header | undefined {
  const { keyField = '', nameField = '', fields } = found.source;
  const byValues = namingFields(found.source).reduce((header, field) => {
    const isKnown = ({ column }: Column): boolean =>
      shareOf(cellsIn(sample, column), (cell) => known(field).has(fold(textOf(cell)))) > 0.5;
    return withField(header, field, header.columns.find(isKnown));
  }, found);
  const hinted = withHintedFields(byValues, sample);
  const isName = ({ use, column }: Column): boolean => {
    const cells = use === 'unknown' ? cellsIn(sample, column) : [];
    // A journal that grows repeats its names, but a rank or a department has only a few.
    return shareOf(cells, isWords) > 0.5 && new Set(cells.map(textOf)).size > Math.min(FEW, cells.length / 2);
  };
  const named = hinted.fields.has(nameField) ? hinted : withField(hinted, nameField, hinted.columns.find(isName));
  const tellsOfWork = fields.some(({ name, tellsOfWork }) => tellsOfWork && named.fields.has(name));
  if (!tellsOfWork || !(named.fields.has(keyField) || named.fields.has(nameField))) return undefined;
  return withHintedFields(withDay(named, sample), sample, true);
}

/** Dates that stand before the words say when they were written. */
function withDay(header: Header, sample: Sample): Header {
  const { source, fields, columns } = header;
  const day = source.fields.find(({ type }) => type === 'date');
  if (!day || fields.has(source.periodField ?? '')) return header;
  const texts = source.fields.flatMap(({ name, type }) => (type === 'text' ? (fields.get(name) ?? []) : []));
  const isDay = ({ use, column }: Column): boolean =>
    use === 'unknown' && column < Math.min(...texts) && shareRead(day, cellsIn(sample, column)) > 0.5;
  return withField(header, source.periodField, columns.find(isDay));
}

/** The field's former column, if it had another, is unknown again. */
function withField(header: Header, field: string | undefined, chosen: Column | undefined): Header {
  if (field === undefined || !chosen || header.fields.get(field) === chosen.column) return header;
  const former = header.columns.filter((column) => column !== chosen && 'basis' in column && column.field === field);
  return withColumns(header, [
    ...former.map(({ column, parts }): Column => ({ column, parts, use: 'unknown' })),
    { column: chosen.column, parts: chosen.parts, use: 'field', field, basis: guessed(WHY_GUESSED.values) },
  ]);
}
