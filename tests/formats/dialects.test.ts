import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read-document.js';
import { rawWorkbook } from '../../src/formats/raw.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { cell, documentParts, links, paragraph, row, run, table, workbookParts, zip } from './build.js';

const strict = (parts) =>
  zip(
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [
        name,
        xml
          .replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument')
          .replaceAll('schemas.openxmlformats.org/wordprocessingml/2006', 'purl.oclc.org/ooxml/wordprocessingml'),
      ]),
    ),
  );
const sheetsOf = async (bytes) => rawWorkbook(await readSpreadsheet('a.xlsx', bytes)).sheets;

test('a strict workbook gives its texts and its ISO dates', async () => {
  const data = '<row><c t="s"><v>0</v></c><c t="d" s="1"><v>2026-08-28T00:00:00</v></c></row>';
  const parts = workbookParts(data, { strings: '<si><t>Survey</t></si>', formats: [14] });
  expect(await sheetsOf(strict(parts))).toEqual([{ name: 'Data', cells: { A1: 'Survey', B1: '2026-08-28' } }]);
});

test('a strict document gives its paragraphs and tables', async () => {
  const parts = documentParts(paragraph(run('Hello')) + table(row(cell('T-1'))));
  expect((await readDocument('a.docx', strict(parts))).blocks).toMatchObject([
    { text: 'Hello' },
    { rows: [[{ text: 'T-1' }]] },
  ]);
});

test('a chart sheet is passed over, and the sheet after it keeps its name', async () => {
  const parts = {
    ...workbookParts('<row><c><v>7</v></c></row>'),
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="Chart" r:id="b"/><sheet name="Data" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': links(['a', 'worksheet', 'sheet.xml'], ['b', 'chartsheet', 'chart.xml']),
    'xl/chart.xml': '<chartsheet/>',
  };
  expect(await sheetsOf(zip(parts))).toEqual([{ name: 'Data', cells: { A1: 7 } }]);
});
