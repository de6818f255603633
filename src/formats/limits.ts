const MEGABYTE = 1024 * 1024;

/** Each lies far above real use, and low enough that a file within all of them is read in about 1 GB of memory. */
export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  csvBytes: 50 * MEGABYTE,
  /** Only the parts that are read count: pictures are never unzipped. */
  workbookXmlBytes: 100 * MEGABYTE,
  documentXmlBytes: 64 * MEGABYTE,
  /** Markdown and HTML, whose parsers keep an object for each tag. */
  markupBytes: 20 * MEGABYTE,
  /** The unzipped body of a .hwp file, which grows several times over as XML. */
  hwpBodyBytes: 16 * MEGABYTE,
  sheets: 2_000,
  /** Of a PDF, or slides. */
  pages: 500,
  /** The characters and the pieces of lines that a PDF draws. */
  marks: 2_000_000,
  cells: 2_000_000,
  /** Positions of a grid that take memory or time without holding a value: gaps in rows, and merged areas. */
  gridPositions: 10_000_000,
  merges: 200_000,
  /** Paragraphs and table cells of a document. */
  blocks: 250_000,
  /** Characters in one cell or paragraph. Excel stops at 32,767. */
  textLength: 1_000_000,
  xmlElements: 1_000_000,
  xmlDepth: 200,
} as const;

export type Limit = keyof typeof LIMITS;

/** Thrown where the file's name is not known; `refusalFor` turns it into a refusal. */
export class LimitExceeded extends Error {
  constructor(readonly limit: Limit) {
    super(`over the limit on ${limit}`);
  }
}

export function enforce(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitExceeded(limit);
}

/** A running total that throws once it passes the limit. */
export function meter(limit: Limit): (amount?: number) => void {
  const most = LIMITS[limit];
  let total = 0;
  return (amount = 1) => {
    total += amount;
    if (total > most) throw new LimitExceeded(limit);
  };
}

export function formatLimit(limit: Limit): string {
  if (limit.endsWith('Bytes')) return `${LIMITS[limit] / MEGABYTE} MB`;
  return String(LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ',');
}
