import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { fileKind, isSpreadsheetName } from '../../src/formats/format.js';
import { rawDocument, rawWorkbook } from '../../src/formats/raw.js';
import { readDocument } from '../../src/formats/read-document.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';

const markdown = (text) => readDocument('week.md', Buffer.from(text));

test('Markdown gives headings, lists and front matter', async () => {
  const { blocks, margins } = await markdown(
    '---\nweek: 2026-W35\n---\n## Done\n- [x] 8/24~8/28, 9/1~9/4\n  - ~~70%~~ 40%\n\n**Risks**',
  );
  expect(blocks).toEqual([
    { kind: 'paragraph', number: 1, text: 'Done', heading: 2 },
    { kind: 'paragraph', number: 2, text: '☒ 8/24~8/28, 9/1~9/4', listLevel: 0 },
    { kind: 'paragraph', number: 3, text: '40%', listLevel: 1 },
    { kind: 'paragraph', number: 4, text: 'Risks', bold: true },
  ]);
  expect(margins).toEqual([{ kind: 'header', text: 'week: 2026-W35' }]);
});

test('tables are read in Markdown and in the HTML inside it', async () => {
  const html = '<table><tr><td rowspan=2>a<td>b<tr><td>c</table>';
  expect(rawDocument(await markdown(`| x | y |\n|-|-|\n| 1<br>2 | &lt;3 |\n\n${html}`)).tables).toEqual([
    {
      rows: [
        ['x', 'y'],
        ['1\n2', '<3'],
      ],
    },
    {
      rows: [
        ['a', 'b'],
        ['a', 'c'],
      ],
    },
  ]);
});

test('Markdown and PDF are never sources, even with commas in them', async () => {
  const text = Buffer.from('a,b\n1,2\n3,4');
  expect([isSpreadsheetName('a.md'), isSpreadsheetName('a.pdf'), fileKind('a.md', text)]).toEqual([
    false,
    false,
    'document',
  ]);
  await expect(readSpreadsheet('a.md', text)).rejects.toMatchObject({ code: 'file-format' });
});

const STATEMENT = `<html><head><title>조회</title><script>var a = '<td>';</script></head><body><p>거래 내역 조회 결과입니다</p>
<table><tr><th colspan="2">계좌번호</th></tr>
<tr><td>0012345678901234567</td><td bgcolor="#ffcc00">&nbsp;1,200 </td></tr></table></body></html>`;

test("a bank's HTML under the name .xls is one sheet of text", async () => {
  const workbook = await readSpreadsheet('내역.xls', iconv.encode(STATEMENT, 'euc-kr'));
  expect(rawWorkbook(workbook).sheets).toEqual([
    { cells: { A1: '거래 내역 조회 결과입니다', A2: '계좌번호', A3: '0012345678901234567', B3: '1,200' } },
  ]);
  expect(workbook.sheets[0]).toMatchObject({
    merges: [{ top: 1, left: 0, bottom: 1, right: 1 }],
    colours: new Map([['2:1', { fill: 'FFCC00' }]]),
  });
});

test('a download that broke off, or that is a sign-in page, is refused', async () => {
  const cut = Buffer.from(STATEMENT.slice(0, STATEMENT.indexOf('</table>')));
  await expect(readSpreadsheet('내역.xls', cut)).rejects.toMatchObject({ code: 'file-damaged' });
  await expect(readSpreadsheet('내역.xls', Buffer.from('<html><p>Sign in</p></html>'))).rejects.toMatchObject({
    code: 'file-format',
  });
});
