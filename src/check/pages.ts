/** For a report that has slides or pages: the one on which each place lies, and those that were not read. */
import type { ReportPlace, Result, Unchecked } from '../base/result.js';
import { inLanguage, type Text } from '../base/text.js';
import { allBlocksIn, mayHoldText } from '../formats/blocks.js';
import type { Document, UnreadPage } from '../formats/content.js';
import type { Doubt } from '../reading/evidence.js';

const REASONS: Readonly<Record<UnreadPage['cause'], Text>> = {
  hidden: { en: 'The slide is hidden.', ko: '숨긴 슬라이드입니다.' },
  picture: { en: 'Pictures, charts and diagrams are not read.', ko: '그림, 차트, 다이어그램은 읽지 않습니다.' },
  scan: {
    en: 'The page is a scan or a picture, or its letters cannot be read.',
    ko: '스캔본이나 그림이거나, 글자를 읽을 수 없는 쪽입니다.',
  },
  workbook: {
    en: 'An embedded workbook is not read. Paste its cells as a table to have them checked.',
    ko: '개체로 삽입된 통합 문서는 읽지 않습니다. 표로 붙여 넣으면 검증합니다.',
  },
};

/** One for all the pages on which text may stand unread. */
export function pageDoubts({ pages = 'page', unreadPages = [] }: Document): Doubt[] {
  const numbers = unreadPages.filter(mayHoldText).map(({ page }) => page);
  return numbers.length > 0
    ? [{ kind: 'unreadPage', detail: numbers.join(', '), report: { [pages]: numbers[0] } }]
    : [];
}

export function withPages(result: Result, { blocks, pages, unreadPages = [] }: Document): Result {
  if (!pages) return result;
  const all = allBlocksIn(blocks);
  const paragraphs = new Map(all.flatMap((block) => (block.kind === 'paragraph' ? [[block.number, block]] : [])));
  const tables = new Map(all.flatMap((block) => (block.kind === 'table' ? [[block.number, block]] : [])));
  const pageOf = ({ paragraph = 0, table = 0, row = 1 }: ReportPlace): number | undefined =>
    paragraphs.get(paragraph)?.page ?? tables.get(table)?.rows[row - 1]?.find((cell) => cell?.row === row)?.page;
  const paged = <T extends { readonly report?: ReportPlace }>(entry: T): T => {
    const page = entry.report && pageOf(entry.report);
    return page ? { ...entry, report: { [pages]: page, ...entry.report } } : entry;
  };
  const unread = unreadPages.map(({ page, cause }): Unchecked => ({
    report: { [pages]: page },
    reason: inLanguage(REASONS[cause], result.language),
  }));
  return {
    ...result,
    findings: result.findings.map(paged),
    suppressed: result.suppressed.map(paged),
    waived: result.waived.map(paged),
    questions: result.questions.map(paged),
    unchecked: [...result.unchecked.map(paged), ...unread],
  };
}
