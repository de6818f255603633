import * as docx from 'docx';
import { reproducible } from './reproducible.js';

export interface TableColumn {
  readonly header: string;
  /** In twentieths of a point. A page has room for 14,800. */
  readonly width: number;
  readonly align?: 'left' | 'center' | 'right';
}

export interface TableDraft {
  readonly columns: readonly TableColumn[];
  readonly rows: readonly (readonly string[])[];
}

export interface SectionDraft {
  readonly heading: string;
  readonly paragraphs?: readonly string[];
  readonly table?: TableDraft;
  readonly bullets?: readonly string[];
}

export interface ReportDraft {
  readonly language: 'ko' | 'en' | 'zh';
  readonly pageHeader: string;
  readonly title: string;
  readonly subtitles: readonly string[];
  readonly sections: readonly SectionDraft[];
}

const NAVY = '1F3A5F';
const LINE = { style: docx.BorderStyle.SINGLE, size: 4, color: 'B7C0CC' };

export async function writeDocx(report: ReportDraft): Promise<Uint8Array> {
  const { language, pageHeader, title, subtitles, sections } = report;
  const margin = (children: docx.IRunOptions['children'], alignment: 'right' | 'center'): docx.Paragraph[] => [
    new docx.Paragraph({ alignment, children: [new docx.TextRun({ children, size: 16, color: '6B7280' })] }),
  ];
  const document = new docx.Document({
    title,
    creator: 'weekly-verify sample',
    lastModifiedBy: 'weekly-verify sample',
    styles: styles(language),
    sections: [
      {
        properties: {
          page: {
            size: { orientation: docx.PageOrientation.LANDSCAPE },
            margin: { top: 1100, bottom: 1000, left: 1000, right: 1000, header: 550, footer: 450 },
          },
        },
        headers: { default: new docx.Header({ children: margin([pageHeader], 'right') }) },
        footers: { default: new docx.Footer({ children: margin([docx.PageNumber.CURRENT], 'center') }) },
        children: [
          new docx.Paragraph({ text: title, heading: docx.HeadingLevel.TITLE }),
          ...subtitles.map((text) => new docx.Paragraph({ text, style: 'Subtitle' })),
          ...sections.flatMap(section),
        ],
      },
    ],
  });
  return reproducible(await docx.Packer.toBuffer(document));
}

function styles(language: ReportDraft['language']): docx.IStylesOptions {
  const font = { ko: 'Malgun Gothic', en: 'Calibri', zh: 'Microsoft YaHei' }[language];
  const tag = { ko: 'ko-KR', en: 'en-GB', zh: 'zh-CN' }[language];
  return {
    default: {
      document: { run: { font, size: 20, language: { value: tag, eastAsia: language === 'zh' ? tag : 'ko-KR' } } },
      title: { run: { size: 40, bold: true, color: NAVY }, paragraph: { spacing: { after: 100 } } },
      heading1: {
        run: { size: 24, bold: true, color: NAVY },
        paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 280, after: 100 } },
      },
    },
    paragraphStyles: [
      { id: 'Subtitle', name: 'Subtitle', run: { color: '4B5563' }, paragraph: { spacing: { after: 40 } } },
      { id: 'BodyText', name: 'Body Text', paragraph: { spacing: { after: 100 } } },
      { id: 'TableText', name: 'Table Text', run: { size: 18 } },
      { id: 'TableHead', name: 'Table Head', run: { size: 18, bold: true }, paragraph: { keepNext: true } },
    ],
  };
}

function section({ heading, paragraphs = [], table, bullets = [] }: SectionDraft): docx.FileChild[] {
  return [
    new docx.Paragraph({ text: heading, heading: docx.HeadingLevel.HEADING_1 }),
    ...paragraphs.map((text) => new docx.Paragraph({ text, style: 'BodyText' })),
    ...(table ? [grid(table)] : []),
    ...bullets.map((text) => new docx.Paragraph({ text, bullet: { level: 0 } })),
  ];
}

function grid({ columns, rows }: TableDraft): docx.Table {
  const row = (texts: readonly string[], head: boolean): docx.TableRow =>
    new docx.TableRow({
      tableHeader: head || undefined,
      cantSplit: true,
      children: columns.map(
        ({ width, align = 'center' }, index) =>
          new docx.TableCell({
            width: { size: width, type: docx.WidthType.DXA },
            verticalAlign: 'center',
            shading: head ? { type: docx.ShadingType.CLEAR, fill: 'DCE6F2' } : undefined,
            children: [
              new docx.Paragraph({
                text: texts[index] ?? '',
                style: head ? 'TableHead' : 'TableText',
                alignment: head ? 'center' : align,
              }),
            ],
          }),
      ),
    });
  const widths = columns.map(({ width }) => width);
  const headers = columns.map(({ header }) => header);
  return new docx.Table({
    layout: docx.TableLayoutType.FIXED,
    width: { size: widths.reduce((sum, width) => sum + width, 0), type: docx.WidthType.DXA },
    columnWidths: widths,
    margins: { top: 35, bottom: 35, left: 90, right: 90 },
    borders: { top: LINE, bottom: LINE, left: LINE, right: LINE, insideHorizontal: LINE, insideVertical: LINE },
    rows: [row(headers, true), ...rows.map((texts) => row(texts, false))],
  });
}
