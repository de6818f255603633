/** What is uncertain never blocks: an error that may come from a misreading of the report's file is a warning. */
import type { Finding } from '../base/result.js';
import { inLanguage, type Text } from '../base/text.js';
import { allTablesIn, mayHoldText } from '../formats/blocks.js';
import type { Document, Table, TableCell } from '../formats/content.js';
import { fold } from '../values/fold.js';

const IN_DOUBTFUL_ROW: Text = {
  en: 'The file does not show clearly where the cells of this table begin and end, so they may have been misread.',
  ko: '파일에 이 표의 칸 경계가 분명하지 않아 잘못 읽었을 수 있습니다.',
};
const MAY_BE_MISSED: Text = {
  en: 'It may stand in a part of the file that could not be read with certainty.',
  ko: '파일에서 확실하게 읽지 못한 부분에 적혀 있을 수 있습니다.',
};

/** The errors that are left come first. */
export function withDoubts<Key>(
  findings: ReadonlyMap<Key, Finding>,
  report: Document | undefined,
  language: string,
): ReadonlyMap<Key, Finding> {
  if (!report?.pages) return findings;
  const doubtAbout = doubtsIn(report);
  const graded = [...findings].map(([key, finding]): [Key, Finding] => {
    const doubt = finding.severity === 'error' && doubtAbout(finding);
    if (!doubt) return [key, finding];
    return [key, { ...finding, severity: 'warning', message: `${finding.message} ${inLanguage(doubt, language)}` }];
  });
  const rank = ({ severity }: Finding): number => (severity === 'error' ? 0 : 1);
  return new Map(graded.sort(([, a], [, b]) => rank(a) - rank(b)));
}

function doubtsIn({ blocks, unreadPages = [] }: Document): (finding: Finding) => Text | undefined {
  const tables = new Map(allTablesIn(blocks).map((table) => [table.number, table]));
  const unsure = [...tables.values()].flatMap((table) => table.rows.filter((_cells, row) => isUnsure(table, row)));
  const unsureText = fold(unsure.flatMap((cells) => cells.map((cell) => cell?.text ?? '')).join(' '));
  const hidesText = unreadPages.some(mayHoldText);
  // A name may have been torn apart, so its first word is enough.
  const mayBeThere = ({ key, name }: Finding): boolean =>
    [key, name].some((text) => text && unsureText.includes(fold(text.split(' ')[0] ?? text)));

  return (finding) => {
    const { table: number = 0, row } = finding.report ?? {};
    const table = tables.get(number);
    if (table && row !== undefined && isUnsure(table, row - 1)) return IN_DOUBTFUL_ROW;
    return finding.layer === 'L3' && (hidesText || (unsureText && mayBeThere(finding))) ? MAY_BE_MISSED : undefined;
  };
}

/** A doubtful cell beside others in the first row may be the header of any cell beneath. */
function isUnsure({ rows }: Table, row: number): boolean {
  const hasDoubt = (cells: readonly (TableCell | undefined)[] = []): boolean => cells.some((cell) => cell?.doubtful);
  return hasDoubt(rows[row]) || (hasDoubt(rows[0]) && new Set(rows[0]).size > 1);
}
