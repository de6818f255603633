import type { Coverage, Unchecked } from '../base/result.js';
import type { CellMark, Counted, Skip } from '../reading/evidence.js';
import { inLanguage, type Text } from '../base/text.js';
import type { Facts } from './facts.js';
import { CLAIM_TABLES, fieldOf, type Evidence, type Row } from './rows.js';
import type { RuleOutcome } from './rules.js';
import { showField } from './show.js';
import { misspeltInPack } from './near-misses.js';

export interface Account {
  readonly coverage: Coverage;
  readonly unchecked: readonly Unchecked[];
  readonly marks: readonly CellMark[];
  /** How many of the report's claims some rule decided. */
  readonly decided: number;
}

const NOT_SETTLED: Text = {
  en: 'The sources give no value to hold it against.',
  ko: '원본에 대조할 값이 없습니다.',
};
const NO_RULE: Text = {
  en: 'No rule in force compares it.',
  ko: '이를 비교하는 규칙이 없거나 꺼져 있습니다.',
};
const undecidedBy = (rule: string): Text => ({
  en: `The rule ${rule} could not decide: a value that it needs is blank.`,
  ko: `필요한 값이 비어 있어 ${rule} 규칙이 판단하지 못했습니다.`,
});

const isOfText = ({ table, claim }: Row): boolean =>
  table === 'sentences' || table === 'passages' || claim?.line === true;

/** Nothing is skipped in silence: whatever no rule decided is listed, with the reason. */
export async function accountFor(
  outcomes: readonly RuleOutcome[],
  evidence: Evidence,
  facts: Facts,
  language: string,
): Promise<Account> {
  const { claims, sources } = evidence;
  const decided = new Set<Row>();
  for (const { hits, passed } of outcomes) {
    for (const row of passed) if (row.place) decided.add(row);
    for (const { row } of hits) decided.add(row);
  }
  const unsupported = await unsupportedStates(facts, language);
  // These are accounted for already: by the state's own entry, or by the finding on an item that does not exist.
  const excused = (row: Row): boolean =>
    unsupported.some(({ field }) => field === fieldOf(row)) || (row.subject?.key !== undefined && !row.subject.item);

  const undecided = new Map<Row, string>();
  for (const { account, undecided: rows } of outcomes) for (const row of rows) undecided.set(row, account.rule);
  const entryFor = (row: Row, reason: Text): Skip => ({
    key: row.key,
    field: fieldOf(row),
    text: row.claim?.text,
    report: row.place,
    reason,
  });
  const loose = facts.rows('sentences').filter(({ claim }) => claim?.loose);
  const compared = [...facts.rows('quantities'), ...loose].filter((row) => decided.has(row));
  const unchecked = claims.unchecked.flatMap((skip) => withoutCompared(skip, compared));
  const skips: Skip[] = [...unchecked, ...sources.unchecked, ...unsupported, ...misspeltInPack(facts)];
  for (const [row, rule] of undecided) if (!excused(row)) skips.push(entryFor(row, undecidedBy(rule)));

  const marks = new Map<string, CellMark>();
  const mark = ({ table, row, column }: Partial<CellMark>, checked: boolean): void => {
    if (table === undefined || row === undefined || column === undefined) return;
    const name = `${table}:${row}:${column}`;
    // A cell with two values is checked only if both are.
    if (marks.get(name)?.checked !== false) marks.set(name, { table, row, column, checked });
  };
  for (const cell of claims.skippedCells) mark(cell, false);
  const columns = new Map<string, { left: Row[]; all: number }>();
  for (const row of ['listings', 'cells', 'labels', 'figures', 'numbers'].flatMap(facts.rows)) {
    if (row.claim?.line || !row.place) continue;
    mark(row.place, decided.has(row));
    if (row.table === 'listings') continue;
    const name = `${row.place.table}:${row.place.column}:${row.table === 'cells' ? row.claim?.field : ''}`;
    const column = columns.get(name) ?? { left: [], all: 0 };
    columns.set(name, column);
    column.all += Number(row.claim?.value !== undefined);
    if (!decided.has(row) && !undecided.has(row) && !excused(row)) column.left.push(row);
  }
  const reasonFor = ({ subject, claimable }: Row): Text =>
    subject && claimable && facts.get(subject, claimable.fact) === undefined ? NOT_SETTLED : NO_RULE;
  for (const { left, all } of columns.values()) {
    const [first] = left;
    if (first?.claim?.header !== undefined && left.length >= all) {
      skips.push({
        table: first.place?.table,
        column: first.claim.header,
        section: first.place?.section,
        reason: reasonFor(first),
      });
    } else for (const row of left) skips.push(entryFor(row, reasonFor(row)));
  }

  const claimed = CLAIM_TABLES.flatMap(facts.rows).filter((row) => decided.has(row));
  // A line counts by itself where it gave no claim, and a rule held it against its item.
  const spoken = new Set(claimed.filter(isOfText).map(({ place, key }) => `${place?.paragraph}:${key}`));
  for (const row of facts.rows('passages'))
    if (decided.has(row) && !spoken.has(`${row.place?.paragraph}:${row.key}`)) claimed.push(row);
  const cells = [...marks.values()];
  const quotes = new Map<number | undefined, string[]>();
  for (const { place, claim } of claimed.filter(isOfText))
    quotes.set(place?.paragraph, [...(quotes.get(place?.paragraph) ?? []), place?.quote ?? claim?.text ?? '']);
  const { lines = [] } = claims;
  const checkedLines = lines.filter(({ paragraph, text }) =>
    quotes.get(paragraph)?.some((quote) => text.includes(quote)),
  );
  return {
    marks: cells,
    decided: claimed.length,
    unchecked: skips.map((skip) => ({ ...skip, reason: inLanguage(skip.reason, language) })),
    coverage: {
      cells: cells.length,
      checked: cells.filter(({ checked }) => checked).length,
      statements: claimed.filter(isOfText).length,
      uncheckedNumbers: claims.uncheckedNumbers - numbersAmong(claims.unchecked) + numbersAmong(unchecked),
      lines: lines.length,
      linkedLines: lines.filter(({ linked }) => linked).length,
      checkedLines: checkedLines.length,
    },
  };
}

const numbersAmong = (skips: readonly Skip[]): number => skips.flatMap(({ numbers = [] }) => numbers).length;

/** A number that no phrase accounts for is checked all the same once a rule has decided it. */
function withoutCompared(skip: Skip, compared: readonly Row[]): readonly Skip[] {
  const isOpen = (number: string): boolean =>
    !compared.some(
      ({ place, claim, data }) =>
        place?.paragraph === skip.paragraph &&
        (claim ? claim.text?.includes(number) : (data as Counted).text === number),
    );
  if (!skip.numbers) return [skip];
  const numbers = skip.numbers.filter(isOpen);
  return numbers.length > 0 ? [{ ...skip, numbers }] : [];
}

async function unsupportedStates(facts: Facts, language: string): Promise<readonly Skip[]> {
  const skips: Skip[] = [];
  for (const { claimables } of facts.pack.tables.values()) {
    for (const [field, { needs }] of claimables) {
      if (!needs) continue;
      await facts.ensure([needs.some]);
      if (!facts.holdsAnywhere(needs.some))
        skips.push({ field, text: showField(field, facts, language), reason: needs.reason });
    }
  }
  return skips;
}
