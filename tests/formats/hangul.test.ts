import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { HwpDocument, initSync } from '@rhwp/core';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/formats/limits.js';
import { rawDocument } from '../../src/formats/raw.js';
import { readDocument } from '../../src/formats/read-document.js';
import { zip } from './build.js';
import { compound, hangul, hwpxParts } from './fixtures.js';

const { run, paragraph, object, cell, table } = hangul;
const read = (body, others = {}) => readDocument('보고.hwpx', zip({ ...hwpxParts(body), ...others }));

test('outlines are headings, bullets are list items, and a page header stands apart', async () => {
  const header = object(
    `<hp:ctrl><hp:header><hp:subList>${paragraph(run('35주차'))}</hp:subList></hp:header></hp:ctrl>`,
  );
  const { blocks, margins } = await read(
    paragraph(run('지연', 1), 1) + paragraph(run('가<hp:tab/>나<hp:lineBreak/>다'), 2) + header,
  );
  expect(blocks.slice(0, 2)).toEqual([
    { kind: 'paragraph', number: 1, text: '지연', heading: 1, bold: true },
    { kind: 'paragraph', number: 2, text: '가\t나\n다', listLevel: 1 },
  ]);
  expect(margins).toEqual([{ kind: 'header', text: '35주차' }]);
});

test('struck text, note marks and tracked deletions are not there', async () => {
  const deleted = paragraph(run('가<hp:deleteBegin/>나')) + paragraph(run('다<hp:deleteEnd/>라'));
  const document = await read(paragraph(run('70%', 2) + run('40') + run('1)', 3)) + deleted);
  expect(rawDocument(document).paragraphs).toEqual(['40', '가', '라']);
});

test('a table keeps its merges and colours', async () => {
  const first = cell(run('물류'), 0, 0, { down: 2 }) + cell(run('●', 4), 0, 1, { fill: 2 });
  const document = await read(object(table(first, cell(run('나'), 1, 1))));
  expect(rawDocument(document).tables).toEqual([
    {
      rows: [
        ['물류', '●'],
        ['물류', '나'],
      ],
    },
  ]);
  expect(document.blocks[0]).toMatchObject({
    rows: [
      [{ rowSpan: 2 }, { fill: 'FFC000', ink: 'FF0000' }],
      [{}, {}],
    ],
  });
});

test('a .hwp file is read like a .hwpx file', async () => {
  initSync({ module: readFileSync('node_modules/@rhwp/core/rhwp_bg.wasm') });
  const written = HwpDocument.createEmpty();
  written.createBlankDocument();
  written.insertText(0, 0, 0, '출입문 교체 40%');
  written.createTable(0, 0, 10, 2, 3);
  expect(rawDocument(await readDocument('보고.hwp', written.exportHwp()))).toEqual({
    paragraphs: ['출입문 교체 40%'],
    tables: [
      {
        rows: [
          ['', '', ''],
          ['', '', ''],
        ],
      },
    ],
  });
});

const hwp = (properties, body) => {
  const header = Buffer.alloc(256);
  header.write('HWP Document File');
  header.writeUInt32LE(properties, 36);
  return compound({ FileHeader: header, 'BodyText/Section0': body });
};

test.each([
  ['file-protected', 'password', () => hwp(3, Buffer.from('x'))],
  ['file-protected', 'distribution', () => hwp(5, Buffer.from('x'))],
  ['file-protected', 'DRM', () => hwp(17, Buffer.from('x'))],
  ['file-protected', 'password', () => zip({ ...hwpxParts(''), 'META-INF/manifest.xml': '<m><encryption-data/></m>' })],
  ['file-damaged', 'body', () => hwp(1, deflateRawSync('some text of some length').subarray(0, 9))],
  ['file-too-large', '16 MB', () => hwp(1, deflateRawSync(Buffer.alloc(LIMITS.hwpBodyBytes + 9)))],
])('%s: "%s" is named', async (code, words, bytes) => {
  await expect(readDocument('보고.hwp', bytes())).rejects.toMatchObject({
    code,
    reason: { en: expect.stringContaining(words) },
  });
});
