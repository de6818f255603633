import type { Block, Document, Sheet } from '../formats/content.js';
import { textOf } from '../layout/grid.js';
import type { SourceReading, SourceTable } from '../reading/sources.js';
import { squeeze } from '../values/squeeze.js';
import { namesIn } from './leftovers.js';
import type { NamedInReport } from './locate.js';
import { rivalNames } from './naming.js';
import { cellsIn, sampleOf } from './profile.js';

/** A report's rows name their items in their first cells. */
const NAMING_COLUMNS = 3;
const FEWEST_NAMES = 2;
/** Another column must have so many times as many of the report's names. */
const CLEAR_LEAD = 3;

/** Where the report shows that the reading is wrong: its rows are named as in another column, or in a sheet that was passed over. */
export function namedInReport({ tables, passed }: SourceReading, document: Document): NamedInReport {
  const written = new Set(rowNames(document.blocks).map(squeeze));
  const found = (texts: readonly string[]): Set<string> =>
    new Set(texts.map(squeeze).filter((text) => written.has(text)));
  const sampled = (table: SourceTable, column: number): string[] =>
    cellsIn(sampleOf(table.grid, table), column).map(textOf);
  const idsIn = (table: SourceTable): string[] => sampled(table, table.fields.get(table.source.keyField ?? '') ?? -1);
  const isGuessed = (table: SourceTable): boolean => !('stored' in table.basis) && nameColumnOf(table) !== undefined;
  const rivals = tables.filter(isGuessed).flatMap((table) =>
    rivalNames(table, sampleOf(table.grid, table)).map((column) => ({
      table,
      column,
      names: found(sampled(table, column)),
    })),
  );
  const dropped = passed.flatMap(({ table, why }) =>
    table && isGuessed(table) && why !== 'guide' && why !== 'plan'
      ? {
          table,
          column: nameColumnOf(table) ?? 0,
          names: found([...namesIn(table), ...(why === 'draft' ? idsIn(table) : [])]),
        }
      : [],
  );
  const [columns = [], sheets = []] = [rivals, dropped].map((all) =>
    all.filter(({ names }) => names.size >= FEWEST_NAMES),
  );
  const named = new Map<Sheet, number>();
  if (columns.length + sheets.length === 0) return named;

  const known = found(tables.flatMap(namesIn));
  const hasIds = tables.some((table) => found(idsIn(table)).size > 0);
  for (const { table, column, names } of columns.sort((one, other) => one.names.size - other.names.size))
    if (names.size > CLEAR_LEAD * known.size) named.set(table.grid.sheet, column);
  for (const { table, column, names } of sheets) {
    const isLeftOver = passed.some((one) => one.table === table && (one.why === 'leftover' || one.why === 'draft'));
    const onlyHere = [...names].filter((name) => !known.has(name)).length;
    if (onlyHere >= FEWEST_NAMES && (isLeftOver || (known.size === 0 && !hasIds))) named.set(table.grid.sheet, column);
  }
  return named;
}

function nameColumnOf({ fields, source }: SourceTable): number | undefined {
  return source.periodField === undefined ? undefined : fields.get(source.nameField ?? '');
}

function rowNames(blocks: readonly Block[]): string[] {
  return blocks
    .flatMap((block) => (block.kind === 'table' ? block.rows : []))
    .flatMap((row) => row.slice(0, NAMING_COLUMNS))
    .flatMap((cell) => (cell && /\p{L}/u.test(cell.text) ? [cell.text, ...rowNames(cell.blocks)] : []));
}
