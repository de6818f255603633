import { expect, test } from 'vitest';
import { rawDocument } from '../../src/formats/raw.js';
import { readDocument } from '../../src/formats/read-document.js';
import { pptx, slide } from './fixtures.js';

const { text, table, cell, object } = slide;
const read = (...slides) => readDocument('deck.pptx', pptx(...slides));
const BOX = [0, 0, 100, 10];

test('slides come in their order, each with its title first', async () => {
  const { blocks, margins } = await read(
    text('Gate', BOX, 'body') + text('Delayed', [0, 90, 100, 10], 'title'),
    text('Ramp', BOX) + text('W35', BOX, 'ftr') + text('2', BOX, 'sldNum'),
  );
  expect(blocks).toEqual([
    { kind: 'paragraph', number: 1, text: 'Delayed', heading: 1, page: 1 },
    { kind: 'paragraph', number: 2, text: 'Gate', listLevel: 0, page: 1 },
    { kind: 'paragraph', number: 3, text: 'Ramp', page: 2 },
  ]);
  expect(margins).toEqual([{ kind: 'footer', text: 'W35' }]);
});

test('boxes that stand side by side are read column by column', async () => {
  const boxes = [
    text('Risks', [0, 70, 100, 10]),
    text('Next week', [55, 10, 45, 10]),
    text('This week', [0, 10, 45, 10]),
    text('Ramp', [55, 25, 45, 30]),
    text('Gate', [0, 25, 45, 30]),
  ];
  expect(rawDocument(await read(boxes.join(''))).paragraphs).toEqual([
    'This week',
    'Gate',
    'Next week',
    'Ramp',
    'Risks',
  ]);
});

test('a table keeps its merges and fills, and loses struck text', async () => {
  const corrected = '<a:r><a:rPr strike="sngStrike"/><a:t>70%</a:t></a:r><a:r><a:t>40%</a:t></a:r>';
  const document = await read(
    table(cell('Gate', 'gridSpan="2"') + cell('old', 'hMerge="1"'), cell(corrected) + cell('', '', 'ff0000')),
  );
  expect(rawDocument(document).tables).toEqual([
    {
      rows: [
        ['Gate', 'Gate'],
        ['40%', ''],
      ],
    },
  ]);
  expect(document.blocks[0]).toMatchObject({
    rows: [
      [{}, {}],
      [{ page: 1 }, { fill: 'FF0000' }],
    ],
  });
});

test('hidden slides, pictures and embedded workbooks are named as not read', async () => {
  const document = await read(
    text('Gate', BOX),
    `!${text('Old', BOX)}`,
    '<p:pic/>',
    object('<p:oleObj progId="Excel.Sheet.12"/>'),
  );
  expect(rawDocument(document).paragraphs).toEqual(['Gate']);
  expect(document.unreadPages).toEqual([
    { page: 2, cause: 'hidden' },
    { page: 3, cause: 'picture' },
    { page: 4, cause: 'workbook' },
  ]);
  await expect(read('<p:pic/>')).rejects.toMatchObject({ code: 'file-scanned' });
});

test('the arrow that PowerPoint makes of a typed one is an arrow', async () => {
  expect(rawDocument(await read(text('40% \uf0e0 60%', BOX))).paragraphs).toEqual(['40% → 60%']);
});
