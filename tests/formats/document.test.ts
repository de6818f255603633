import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read-document.js';
import { rawDocument } from '../../src/formats/raw.js';
import { cell, docx, paragraph, row, run, table, textBox } from './build.js';

const read = (body, others = {}) => readDocument('r.docx', docx(body, others));
const RAISED = '<w:vertAlign w:val="superscript"/>';
const field = (type, form = '') => `<w:r><w:fldChar w:fldCharType="${type}">${form}</w:fldChar></w:r>`;
const control = (text) =>
  `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
const dropDown = (text) =>
  `<w:sdt><w:sdtPr><w:dropDownList><w:listItem w:displayText="Selected" w:value="1"/><w:listItem w:displayText="Late" w:value="2"/></w:dropDownList></w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
const styles = `<w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>
  <w:style w:styleId="1"><w:name w:val="제목 2"/><w:rPr><w:b/></w:rPr></w:style>
  <w:style w:styleId="Mine"><w:basedOn w:val="1"/></w:style>
  <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr></w:style>`;

test.each([
  ['a simple field', `<w:fldSimple w:instr="=SUM(ABOVE)">${run('35')}</w:fldSimple>`, '35'],
  [
    'nested fields',
    field('begin') +
      field('begin') +
      field('separate') +
      run('x') +
      field('end') +
      field('separate') +
      run('y') +
      field('end'),
    'y',
  ],
  [
    'hidden and struck text',
    run('1', '<w:rStyle w:val="Gone"/>') + run('2', '<w:strike/>') + run('3', '<w:vanish w:val="0"/>'),
    '3',
  ],
  ['note marks', run('1,200') + run('1)', RAISED) + run(' on 28') + run('th', RAISED), '1,200 on 28th'],
  ['breaks and tabs', '<w:r><w:t>1</w:t><w:cr/><w:t>2</w:t><w:ptab/><w:t>3</w:t></w:r>', '1\n2\t3'],
  ['tracked changes', `<w:moveFrom>${run('a')}</w:moveFrom><w:del>${run('b')}</w:del><w:ins>${run('c')}</w:ins>`, 'c'],
  ['content controls', control('Click or tap here to enter text.') + control('70%'), '70%'],
  ['a drop-down list', dropDown('Selected'), 'Selected'],
  ['a check box', field('begin', '<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>') + field('end'), '☒'],
  ['symbols', `${run('1')}<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>${run('2')}`, '1→2'],
  ['ruby', `<w:r><w:ruby><w:rt>${run('한')}</w:rt><w:rubyBase>${run('韓')}</w:rubyBase></w:ruby></w:r>`, '韓'],
])('a paragraph with %s reads as a person sees it', async (_name, content, text) => {
  expect((await read(paragraph(content), { styles })).blocks).toEqual([{ kind: 'paragraph', number: 1, text }]);
});

test('headings and lists come from styles, their bases and direct formatting', async () => {
  const properties = [
    '<w:pStyle w:val="Mine"/>',
    '<w:outlineLvl w:val="0"/>',
    '<w:pStyle w:val="Loop"/>',
    '<w:pStyle w:val="Loop"/><w:numPr><w:numId w:val="0"/></w:numPr>',
  ];
  const { blocks } = await read(properties.map((one) => paragraph('a', one)).join(''), { styles });
  expect(blocks).toMatchObject([{ heading: 2, bold: true }, { heading: 1 }, { listLevel: 0 }, {}]);
  expect(blocks[3]).not.toHaveProperty('listLevel');
});

test('a deleted paragraph mark joins two paragraphs, and a text box follows its paragraph once', async () => {
  const { blocks } = await read(paragraph('a', '<w:rPr><w:del/></w:rPr>') + paragraph(textBox('box') + run('b')));
  expect(blocks).toMatchObject([
    { number: 1, text: 'ab' },
    { number: 2, text: 'box' },
  ]);
});

test('cells keep their grid columns through merges, skipped columns, bookmarks and deleted rows', async () => {
  const document = await read(
    table(
      row(
        cell('a', '<w:hMerge w:val="restart"/>') + cell('', '<w:hMerge/>') + cell('b', '<w:vMerge w:val="restart"/>'),
      ),
      '<w:bookmarkStart/>',
      row(cell('gone'), '<w:del/>'),
      row(cell(table(row(cell('inner'))) + paragraph('c')) + cell('', '<w:vMerge/>'), '<w:gridBefore w:val="1"/>'),
    ),
  );
  expect(rawDocument(document).tables).toEqual([
    {
      rows: [
        ['a', 'a', 'b'],
        ['', 'c', 'b'],
      ],
    },
    { rows: [['inner']] },
  ]);
  const { rows } = structuredClone(document).blocks[0];
  expect(rows[1][2]).toBe(rows[0][2]);
  expect(rows[1][2]).toMatchObject({ row: 1, column: 3, rowSpan: 2, columnSpan: 1 });
});

test('margins hold the headers that are shown and the notes that are referred to', async () => {
  const section =
    '<w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="first" r:id="footer"/></w:sectPr>';
  const { margins } = await read(paragraph('<w:r><w:footnoteReference w:id="2"/></w:r>') + section, {
    header: table(row(cell('Date') + cell('2026-08-28'))),
    footer: paragraph('switched off'),
    footnotes: [1, 2].map((id) => `<w:footnote w:id="${id}">${paragraph(`note ${id}`)}</w:footnote>`).join(''),
  });
  expect(margins).toEqual([
    { kind: 'header', text: 'Date\t2026-08-28' },
    { kind: 'footnote', text: 'note 2' },
  ]);
});
