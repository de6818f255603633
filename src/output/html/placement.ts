import type { Paragraph, Table, TableCell } from '../../formats/content.js';
import type { ReportPlace } from '../../base/result.js';
import { addTo } from '../wording.js';
import type { Checked } from './checked.js';
import type { Entry } from './entries.js';
import { allBlocksIn } from '../../formats/blocks.js';

/** Where in the report each finding is shown. */
export interface Placement {
  readonly on: ReadonlyMap<Paragraph | Table | TableCell, readonly Entry[]>;
  /** Omissions: after a paragraph, or after a table's row, which is named by its cells. */
  readonly after: ReadonlyMap<Paragraph | Table['rows'][number], readonly Entry[]>;
  /** Omissions for which the report has no section. */
  readonly unplaced: readonly Entry[];
  readonly shown: ReadonlySet<Entry>;
}

export function placeEntries(entries: readonly Entry[], { inputs, listings, proofs }: Checked): Placement {
  const blocks = allBlocksIn(inputs.report.document.blocks);
  const tables = new Map(blocks.filter((block) => block.kind === 'table').map((one) => [one.number, one]));
  const paragraphs = new Map(blocks.filter((block) => block.kind === 'paragraph').map((one) => [one.number, one]));
  const spoken = blocks.filter((block) => block.kind === 'table' || block.text.trim());
  const next = new Map(spoken.map((block, index) => [block, spoken[index + 1]]));
  const lastListed = new Map(listings.map(({ place }) => [place.section, place]));
  const lastInTable = new Map(listings.map(({ place }) => [place.table, place]));
  const rowOf = new Map(listings.toReversed().map(({ key, place }) => [key, place]));
  const onlyTable = lastInTable.size === 1 ? listings[0]?.place.table : undefined;

  const endOfSection = (place: ReportPlace): Paragraph | Table['rows'][number] | undefined => {
    const heading = paragraphs.get(place.paragraph ?? 0);
    const following = heading && next.get(heading);
    const table = tables.get(place.table ?? 0) ?? (following?.kind === 'table' ? following : undefined);
    const last =
      (place.section ? lastListed.get(place.section) : undefined) ?? (table && lastInTable.get(table.number));
    const listed =
      last && (paragraphs.get(last.paragraph ?? 0) ?? tables.get(last.table ?? 0)?.rows[(last.row ?? 0) - 1]);
    return listed ?? (place.row === undefined ? table?.rows.at(-1) : undefined) ?? heading;
  };
  const spotOf = ({
    paragraph = 0,
    table = 0,
    row = 0,
    column,
  }: ReportPlace): Paragraph | Table | TableCell | undefined => {
    const cells = tables.get(table)?.rows[row - 1];
    return (
      paragraphs.get(paragraph) ??
      (column ? cells?.[column - 1] : undefined) ??
      cells?.find(Boolean) ??
      tables.get(table)
    );
  };

  const on = new Map<Paragraph | Table | TableCell, Entry[]>();
  const after = new Map<Paragraph | Table['rows'][number], Entry[]>();
  const unplaced: Entry[] = [];
  const shown = new Set<Entry>();
  for (const entry of entries) {
    const { id, key, field, severity, report } = entry.finding;
    const omitted = severity !== 'info' && proofs.get(id)?.isOmission === true;
    // An item that is missing from no section in particular belongs in the report's table of items, if there is but one.
    const fallback = omitted ? !field && { table: onlyTable } : severity !== 'info' && rowOf.get(key);
    const place = report ?? (fallback || {});
    const end = omitted ? endOfSection(place) : undefined;
    const spot = omitted ? undefined : spotOf(place);
    if (end) addTo(after, end, entry);
    else if (spot) addTo(on, spot, entry);
    else if (omitted) unplaced.push(entry);
    else continue;
    shown.add(entry);
  }
  return { on, after, unplaced, shown };
}
