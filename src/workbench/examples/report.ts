import type { Block, Document, Paragraph, TableCell } from '../../formats/content.js';
import type { Example, ExamplePart } from '../../pack/spec.js';

export function partsOf(example: Example): readonly ExamplePart[] {
  return [example, ...(example.and ?? [])];
}

/** The report that an example describes, as the reader of documents would give it. */
export function documentOf(example: Example): Document {
  const blocks: Block[] = [];
  const counts = { paragraphs: 0, tables: 0 };
  const paragraph = (text: string, style: Partial<Paragraph> = {}): Paragraph => ({
    kind: 'paragraph',
    number: ++counts.paragraphs,
    text,
    ...style,
  });
  const cellsOf = (texts: readonly (string | number)[], row: number): TableCell[] =>
    texts
      .map(String)
      .map((text, index) => ({ row, column: index + 1, rowSpan: 1, columnSpan: 1, text, blocks: [paragraph(text)] }));

  let section: string | undefined;
  let table: { headers: string; rows: TableCell[][] } | undefined;
  for (const part of partsOf(example)) {
    if (part.section !== section) {
      // A part with no section of its own must not fall under the heading before it.
      blocks.push(paragraph(part.section ?? 'Example', { heading: 1 }));
      [section, table] = [part.section, undefined];
    }
    if (part.row) {
      const headers = Object.keys(part.row);
      if (table?.headers !== headers.join('\n')) {
        table = { headers: headers.join('\n'), rows: [cellsOf(headers, 1)] };
        blocks.push({ kind: 'table', number: ++counts.tables, rows: table.rows });
      }
      table.rows.push(cellsOf(Object.values(part.row), table.rows.length + 1));
    }
    if (part.sentence !== undefined) blocks.push(paragraph(part.sentence));
    if (part.line !== undefined) blocks.push(paragraph(part.line, { listLevel: 0 }));
    if ((part.sentence ?? part.line) !== undefined) table = undefined;
  }
  const page = example.scannedPage;
  return { blocks, margins: [], ...(page && { pages: 'page', unreadPages: [{ page, cause: 'scan' }] }) };
}
