import type { Analysis, Inputs } from '../../check/analyse.js';
import type { Result, SourcePlace } from '../../base/result.js';
import type { Facts } from '../../engine/facts.js';
import { originAt, placeOf } from '../../engine/origin.js';
import type { Row } from '../../engine/rows.js';
import type { Hit } from '../../engine/rules.js';
import type { Catalogue } from '../../items/catalogue.js';
import { reaches } from '../../pack/compile/registry.js';
import type { Column, Read } from '../../pack/program.js';
import type { CellMark, Listing } from '../../reading/evidence.js';
import type { ReportReading } from '../../reading/report.js';

/** What the page needs of a check. The rest of an analysis is large, and can be let go. */
export interface Checked {
  readonly ok: true;
  readonly result: Result;
  readonly inputs: Inputs;
  readonly marks: readonly CellMark[];
  readonly listings: readonly Listing[];
  readonly reading: ReportReading;
  readonly catalogue: Catalogue;
  /** By a finding's id. */
  readonly proofs: ReadonlyMap<string, Proof>;
}

export interface Proof {
  /** Its rule looked for the item in the report, and did not find it there. */
  readonly isOmission: boolean;
  /** Its expected value stands in no cell. */
  readonly isCalculated: boolean;
  /** A source's own words for an item, which were linked to it by a guess. */
  readonly guessedFrom?: string;
  /** The sources' cells that its rule read. */
  readonly cells: readonly SourcePlace[];
}

export function checkedOf<Read extends Inputs>(analysis: Analysis<Read>): Checked & { readonly inputs: Read } {
  const { result, inputs, marks, evidence, reading, hits, facts } = analysis;
  const { listings } = evidence.claims;
  const listed = new Set(listings.map(({ key }) => key));
  const proofOf = (hit: Hit): Proof => ({
    isOmission: isOmission(hit, listed),
    isCalculated: hit.rule.expected !== undefined && !originAt(hit.row, hit.rule.expected, facts.get, facts.pack),
    guessedFrom: hit.row.doubt?.kind === 'linkedRow' ? hit.row.doubt.text : undefined,
    cells: cellsReadBy(hit, facts),
  });
  const proofs = new Map([...hits].map(([hit, { id }]) => [id, proofOf(hit)]));
  return { ok: true, result, inputs, marks, listings, reading, catalogue: evidence.catalogue, proofs };
}

function isOmission({ rule, row }: Hit, listed: ReadonlySet<string | undefined>): boolean {
  if (rule.grade.layer !== 'L3' || row.key === undefined || row.place) return false;
  const looksInReport = reaches(rule.require, ({ target }) => target === 'listings') !== undefined;
  // An item may be missing from one state's section although another table has it.
  return looksInReport && (row.table === 'states' || !listed.has(row.key));
}

/** Follows the rule's expressions down to single cells. A list of rows, as in a sum, proves nothing cell by cell. */
function cellsReadBy({ rule, row: start }: Hit, { get }: Facts): SourcePlace[] {
  const places: SourcePlace[] = [];
  const seen = new Map<Row, Set<Column>>();
  const follow = (row: Row, { column, through }: Read): void => {
    if (column.target === undefined) return visit(row, column);
    const linked = column.many ? undefined : (get(row, column) as Row | undefined);
    if (linked) for (const read of through) follow(linked, read);
  };
  const visit = (row: Row, column: Column): void => {
    if (seen.get(row)?.has(column)) return;
    seen.set(row, (seen.get(row) ?? new Set<Column>()).add(column));
    const { definition, name } = column;
    if (definition.kind === 'formula') for (const read of definition.is.reads) follow(row, read);
    else if (definition.kind === 'given') {
      const place = row.source && placeOf({ row: row.source, field: name });
      if (place?.cell !== undefined) places.push(place);
    } else if (row.subject && row.claimable) visit(row.subject, row.claimable.fact);
  };
  // Of a claim, the fact that it is about; the rule's other conditions only choose which rule speaks.
  if (start.subject && start.claimable) visit(start.subject, start.claimable.fact);
  else for (const column of [rule.when, rule.require]) if (column) visit(start, column);
  return places;
}
