import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { rawDocument, rawWorkbook } from '../../src/formats/raw.js';
import { readDocument } from '../../src/formats/read-document.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { documentOf } from '../../src/formats/sheet-report.js';
import { cell, docx, paragraph, row, run, table, workbookParts, xlsx, zip } from './build.js';

const cellsOf = async (bytes, name = 'a.xlsx') => rawWorkbook(await readSpreadsheet(name, bytes)).sheets[0].cells;
async function workbookWith(fill) {
  const book = new ExcelJS.Workbook();
  fill(book.addWorksheet('Data'));
  return readSpreadsheet('a.xlsx', await book.xlsx.writeBuffer());
}
const solid = (fgColor) => ({ type: 'pattern', pattern: 'solid', fgColor });

describe('a workbook', () => {
  test('leaves out struck runs and note marks', async () => {
    const raised = { vertAlign: 'superscript' };
    const workbook = await workbookWith((sheet) => {
      const cells = [
        [{ text: '70%', font: { strike: true } }, { text: ' 40%' }],
        [{ text: '70%' }, { text: ' 40%', font: { bold: true } }],
        [{ text: '3,400' }, { text: '(2)', font: raised }],
        [{ text: '12 m' }, { text: '2', font: raised }],
      ];
      // Excel gives the first run's font to the cell.
      sheet.addRow(cells.map((richText) => ({ richText }))).getCell(2).font = { strike: true };
    });
    expect(rawWorkbook(workbook).sheets[0].cells).toEqual({ A1: '40%', B1: '40%', C1: '3,400', D1: '12 m2' });
  });

  test('leaves out a struck cell, but reads a row that is crossed off', async () => {
    const workbook = await workbookWith((sheet) => {
      sheet.addRows([['Gate', 70, 'late'], ['Roof', 100, 'done'], ['dropped'], ['Fence', 100, 'done']]);
      for (const address of ['B1', 'A2', 'B2', 'A3', 'A4']) sheet.getCell(address).font = { strike: true };
    });
    expect(rawWorkbook(workbook).sheets[0].cells).toEqual({
      A1: 'Gate',
      C1: 'late',
      A2: 'Roof',
      B2: 100,
      C2: 'done',
      A4: 'Fence',
      B4: 100,
      C4: 'done',
    });
  });

  test('gives hidden columns and colours, and a report keeps them and its thousands separators', async () => {
    const workbook = await workbookWith((sheet) => {
      const light = { richText: [{ text: '●', font: { color: { argb: 'FF00B050' } } }, { text: ' On track' }] };
      const cells = sheet.addRow([light, 1234567, null, 'late', 'plain']);
      Object.assign(cells.getCell(2), { numFmt: '#,##0', fill: solid({ theme: 5 }) });
      cells.getCell(3).fill = solid({ indexed: 13 });
      cells.getCell(4).font = { color: { argb: 'FFFF0000' } };
      Object.assign(cells.getCell(5), { font: { color: { theme: 1 } }, fill: solid({ theme: 0 }) });
      sheet.getColumn(4).hidden = true;
    });
    const colours = [{ ink: '00B050' }, { fill: 'C0504D' }, { fill: 'FFFF00' }, { ink: 'FF0000' }];
    expect([...workbook.sheets[0].colours]).toEqual(colours.map((one, column) => [`0:${column}`, one]));
    expect([...workbook.sheets[0].hiddenColumns]).toEqual([3]);
    expect(documentOf(workbook).blocks[0].rows[0]).toMatchObject([...colours, {}]);
    expect(documentOf(workbook).blocks[0].rows[0][1].text).toBe('1,234,567');
  });

  test.each([
    ['every result is 0 and it asks to be calculated', '1', 0, '=B1-1'],
    ['another formula has a result', '1', 4, 0],
    ['it does not ask to be calculated', '0', 0, 0],
  ])("judges a formula's 0 when %s", async (_name, asks, other, expected) => {
    const parts = workbookParts(`<row><c><f>B1-1</f><v>0</v></c><c><f>C1</f><v>${other}</v></c></row>`);
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace('</sheets>', `$&<calcPr fullCalcOnLoad="${asks}"/>`);
    expect((await cellsOf(zip(parts))).A1).toBe(expected);
  });

  test('shows durations, dates after a condition, and a text formula without its result', async () => {
    const data = '<row><c s="1"><v>2.25</v></c><c s="2"><v>46266</v></c><c r="D1" t="str"><f>A1</f></c></row>';
    const formats = ['[h]:mm', '[=0]"";d/m/yyyy'];
    expect(await cellsOf(xlsx(data, { formats }))).toEqual({ A1: '54:00:00', B1: '2026-09-01', D1: '=A1' });
  });

  test('is read in the encoding that its XML declares', async () => {
    const parts = workbookParts('<row><c t="s"><v>0</v></c></row>');
    const strings = iconv.encode('<?xml version="1.0" encoding="EUC-KR"?><sst><si><t>점검</t></si></sst>', 'cp949');
    expect(await cellsOf(zip({ ...parts, 'xl/strings.xml': strings }))).toEqual({ A1: '점검' });
  });
});

test.each([
  ['names in Hanja', iconv.encode('id,owner\n1,朴文秀\n2,許생', 'cp949'), '朴文秀'],
  ['bars within a column', Buffer.from('id,tags\n1,a|b|c|d\n2,a|b|c|d\n3,a|b|c|d'), 'a|b|c|d'],
  ['a space before a quotation mark', Buffer.from('id, note\n1, "a, b"'), 'a, b'],
])('delimited text is read with %s', async (_name, bytes, expected) => {
  expect((await cellsOf(bytes, 'a.csv')).B2).toBe(expected);
});

describe('a document', () => {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = (code) => `${mark('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${mark('end')}`;
  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;

  test.each([
    ['a button', field(' MACROBUTTON Cycle At risk '), 'At risk'],
    ['a prompt', field('MACROBUTTON NoMacro [Type the owner]'), ''],
    ['a symbol field', field('SYMBOL 45 \\f "Symbol"') + run('7'), '−7'],
    ['a mark raised by position', run('85') + run('2', '<w:position w:val="6"/>'), '85'],
    ['digits that are only lined up', run('a ') + run('85', '<w:position w:val="2"/>'), 'a 85'],
    ['a mixed fraction', `${math(2)}<m:f><m:num>${math(3)}</m:num><m:den>${math(4)}</m:den></m:f>`, '2 3/4'],
  ])('reads %s', async (_name, content, text) => {
    expect((await readDocument('r.docx', docx(paragraph(content)))).blocks[0].text).toBe(text);
  });

  test('shows an automatic number where it is all that a cell holds', async () => {
    const numbering = `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="9"/>
      <w:numFmt w:val="decimalZero"/><w:lvlText w:val="K-%1"/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const rows = ['', 'Typed', ''].map((text) => row(cell(paragraph(text, '<w:numPr><w:numId w:val="1"/></w:numPr>'))));
    const document = await readDocument('r.docx', docx(table(...rows), { numbering }));
    expect(rawDocument(document).tables[0].rows).toEqual([['K-09'], ['Typed'], ['K-11']]);
  });

  test("gives a cell's fill, and the ink of all its text or of its one coloured sign", async () => {
    const red = '<w:color w:val="ff0000"/>';
    const cells = [
      cell('', '<w:shd w:val="clear" w:fill="FFC000"/>'),
      cell(paragraph(run('●', red) + run(' Late'))),
      cell(paragraph(run('Late', red))),
      cell(paragraph(run('Very', red) + run(' late')), '<w:shd w:fill="auto"/>'),
    ];
    const { blocks } = await readDocument('r.docx', docx(table(row(cells.join('')))));
    expect(blocks[0].rows[0].map(({ fill, ink }) => fill ?? ink)).toEqual(['FFC000', 'FF0000', 'FF0000', undefined]);
  });
});
