import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { rawWorkbook } from '../../src/formats/raw.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { links, workbookParts, xlsx, zip } from './build.js';

const sheetOf = async (bytes) => (await readSpreadsheet('a.xlsx', bytes)).sheets[0];
const cellsOf = async (bytes, name = 'a.csv') =>
  rawWorkbook(await readSpreadsheet(name, Buffer.from(bytes))).sheets[0].cells;

describe('a workbook', () => {
  test('gives its sheets in order, and says which are hidden', async () => {
    const book = new ExcelJS.Workbook();
    book.addWorksheet('하나').addRow(['가'.normalize('NFD'), 1.5, true, new Date(Date.UTC(2026, 7, 28))]);
    book.addWorksheet('Two', { state: 'hidden' });
    expect(rawWorkbook(await readSpreadsheet('a.csv', await book.xlsx.writeBuffer())).sheets).toEqual([
      { name: '하나', cells: { A1: '가', B1: 1.5, C1: true, D1: '2026-08-28' } },
      { name: 'Two', hidden: true, cells: {} },
    ]);
  });

  test.each([
    [31, 46262, { kind: 'date', value: '2026-08-28' }],
    ['yyyy"년" m"월"', 46262.395833333, { kind: 'date', value: '2026-08-28T09:30:00' }],
    [14, 59, { kind: 'date', value: '1900-02-28' }],
    [14, 0, { kind: 'number', value: 0 }],
    ['mm:ss.0', 0.5, { kind: 'text', value: '12:00:00' }],
    ['0.0,,\\M', 5, { kind: 'number', value: 5 }],
    ['[Red]0.0%', 0.5, { kind: 'number', value: 0.5, percent: true, digits: 1 }],
    ['0"%"', 50, { kind: 'number', value: 50, digits: 0 }],
  ])('reads format %s on %d', async (format, value, expected) => {
    expect((await sheetOf(xlsx(`<row><c s="1"><v>${value}</v></c></row>`, { formats: [format] }))).rows[0][0]).toEqual(
      expected,
    );
  });

  test('counts dates from 1904 when it says so', async () => {
    const bytes = xlsx('<row><c s="1"><v>1</v></c></row>', { formats: [14], properties: 'date1904="true"' });
    expect(await cellsOf(bytes)).toEqual({ A1: '1904-01-02' });
  });

  test('joins rich runs, decodes escapes once and drops phonetic guides', async () => {
    const strings = '<si><t>a_x000d_</t><r><t>_x005F_x0041_</t></r><rPh><t>no</t></rPh></si><si/>';
    const data = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="str"><v>&amp;lt;</v></c></row>';
    expect(await cellsOf(xlsx(data, { strings }))).toEqual({ A1: 'a\n_x0041_', C1: '&lt;' });
  });

  test('tells the results of formulas from formulas without one', async () => {
    const data = `<row><c><f>1-1</f><v>0</v></c><c t="e"><f>X</f><v>#REF!</v></c><c t="str"><f>""</f><v/></c>
      <c><f t="shared" si="0">A1*2</f><v/></c><c><f t="shared" si="0"/></c></row>`;
    expect((await sheetOf(xlsx(data))).rows[0]).toEqual([
      { kind: 'number', value: 0 },
      { kind: 'error', value: '#REF!' },
      undefined,
      { kind: 'uncalculated', value: '=A1*2' },
      { kind: 'uncalculated', value: '=B1*2' },
    ]);
  });

  test('keeps a merged value in the first cell, and cuts the merge to the cells in use', async () => {
    const sheet = await sheetOf(
      xlsx('<row><c><v>1</v></c><c><v>2</v></c></row>', { after: '<mergeCell ref="A1:XFD1048576"/>' }),
    );
    expect(sheet.rows).toEqual([[{ kind: 'number', value: 1 }, undefined]]);
    expect(sheet.merges).toEqual([{ top: 0, left: 0, bottom: 0, right: 1 }]);
  });

  test('is read with prefixes, UTF-16, backslashes, other letter case and a cell in the last corner', async () => {
    const sheet =
      '\uFEFF<x:worksheet><x:sheetData><x:row><x:c r="XFD1048576" t="d"><x:v>2026-08-28T00:00:00Z</x:v></x:c></x:row></x:sheetData></x:worksheet>';
    const parts = {
      ...workbookParts(''),
      'xl/_rels/workbook.xml.rels': links(['a', 'worksheet', '/xl/other.xml']),
      'XL\\Other.xml': Buffer.from(sheet, 'utf16le'),
    };
    expect(await cellsOf(zip(parts))).toEqual({ XFD1048576: '2026-08-28' });
  });
});

describe('delimited text', () => {
  test('is read in the code page of Chinese Windows, and Korean with a few Hanja is not taken for it', async () => {
    expect(await cellsOf(iconv.encode('交易日期,支出金额,余额', 'gbk'))).toMatchObject({ B1: '支出金额' });
    expect(await cellsOf(iconv.encode('이름,담당 부서,진행 상황과 비고,金民洙', 'cp949'))).toMatchObject({
      D1: '金民洙',
    });
  });

  test.each(['utf8', 'utf16le', 'utf16be', 'cp949'])(
    'is read in %s, with or without a byte order mark',
    async (encoding) => {
      for (const addBOM of [true, false]) {
        expect(await cellsOf(iconv.encode('이름,값\r\n똠방,1\r\n', encoding, { addBOM }))).toEqual({
          A1: '이름',
          B1: '값',
          A2: '똠방',
          B2: '1',
        });
      }
    },
  );

  test('falls back on Windows-1252', async () => {
    expect(await cellsOf(iconv.encode('Müller;Größe;5 €', 'windows-1252'))).toEqual({
      A1: 'Müller',
      B1: 'Größe',
      C1: '5 €',
    });
  });

  test.each([
    [
      'a title line and decimal commas',
      'Sums, by item\n\na;b\nx;1,5\n',
      { A1: 'Sums, by item', A3: 'a', B3: 'b', A4: 'x', B4: '1,5' },
    ],
    ['a declared separator', 'sep=|\ra,b|c', { A1: 'a,b', B1: 'c' }],
    ['quotes', '"a\r\n""b""",="001"\n5" pipe,x', { A1: 'a\n"b"', B1: '001', A2: '5" pipe', B2: 'x' }],
    ['tabs beside thousands', 'a\t1,234,567\nb\t2,000', { A1: 'a', B1: '1,234,567', A2: 'b', B2: '2,000' }],
  ])('is read with %s', async (_name, text, cells) => {
    expect(await cellsOf(text)).toEqual(cells);
  });

  test('marks error values', async () => {
    expect((await readSpreadsheet('a.csv', Buffer.from('#REF!'))).sheets[0].rows[0][0].kind).toBe('error');
  });
});
