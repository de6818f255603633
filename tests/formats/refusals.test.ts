import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read-document.js';
import { fileKind, isSpreadsheetName } from '../../src/formats/format.js';
import { LIMITS } from '../../src/formats/limits.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { Refusal } from '../../src/base/refusal.js';
import { cell, documentParts, docx, paragraph, row, table, textBox, workbookParts, xlsx, zip } from './build.js';

const compound = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(`${stream}\0`, 'utf16le')]);
const refusal = (code, words) => ({
  code,
  reason: { en: expect.stringContaining(words), ko: expect.stringContaining('내 파일') },
});

test.each([
  ['file-empty', 'empty', Buffer.alloc(0)],
  ['file-damaged', 'damaged', xlsx('').subarray(0, 200)],
  ['file-protected', 'password', compound('EncryptedPackage')],
  ['file-protected', 'DRM', Buffer.from('SCDSA004\0\0')],
  ['file-format', '.doc', compound('WordDocument')],
  ['file-format', 'before Excel 97', compound('Book')],
  ['file-format', 'Hangul 97', Buffer.from('HWP Document File V3.00 \x1a\x01\x02\x03\x04\x05')],
  ['file-format', '.ods', zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
  ['file-format', 'HTML', Buffer.from('\n<html><table>')],
  ['file-format', 'plain text', Buffer.from('Access denied')],
])('%s: both readers name the file and say "%s", whatever the extension', async (code, words, bytes) => {
  await expect(readSpreadsheet('내 파일.xlsx', bytes)).rejects.toMatchObject(refusal(code, words));
  await expect(readDocument('내 파일.docx', bytes)).rejects.toMatchObject(refusal(code, words));
});

test('a workbook is told from a document by its content', async () => {
  expect([fileKind('a.docx', xlsx('')), fileKind('a.xlsx', docx(''))]).toEqual(['spreadsheet', 'document']);
  expect(['a.XLS', 'a.tsv', 'a.numbers', 'a.docx'].map(isSpreadsheetName)).toEqual([true, true, true, false]);
  await expect(readDocument('내 파일.docx', xlsx(''))).rejects.toMatchObject(refusal('file-format', 'Excel'));
  await expect(readSpreadsheet('내 파일.xlsx', docx(''))).rejects.toMatchObject(refusal('file-format', 'Word'));
});

test('a quotation mark that swallows the later rows is refused', async () => {
  await expect(readSpreadsheet('내 파일.csv', Buffer.from('a,b\n"c,d\ne,f'))).rejects.toMatchObject(
    refusal('file-damaged', 'quotation'),
  );
});

test('no more is unzipped than the limit allows, or than the archive declares', async () => {
  const large = Buffer.from(zip({ 'word/document.xml': Buffer.alloc(LIMITS.documentXmlBytes + 1, ' ') }));
  await expect(readDocument('내 파일.docx', large)).rejects.toMatchObject(refusal('file-too-large', '64 MB'));
  large.writeUInt32LE(10, large.lastIndexOf('PK\x01\x02') + 24);
  await expect(readDocument('내 파일.docx', large)).rejects.toMatchObject(refusal('file-damaged', 'checksum'));
});

test('deep nesting and vast merges are refused', async () => {
  const nested = Array.from({ length: 100 }).reduce((inner) => table(row(cell(inner))), 'a');
  await expect(readDocument('내 파일.docx', docx(nested))).rejects.toMatchObject(refusal('file-too-large', 'nesting'));
  const merged = xlsx('<row><c r="XFD1048576"><v>1</v></c></row>', { after: '<mergeCell ref="A1:XFD1048576"/>' });
  await expect(readSpreadsheet('내 파일.xlsx', merged)).rejects.toMatchObject(refusal('file-too-large', 'merged'));
});

const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', '<', '>', '"', '/', '&#', '9999999', '-1', '\0', '\xff')),
  { minLength: 1, maxLength: 3 },
);
const mutated = (bytes, changes) =>
  Buffer.from(
    changes.reduce(
      (text, [at, length, insert]) =>
        text.slice(0, at % (text.length + 1)) + insert + text.slice((at % (text.length + 1)) + length),
      Buffer.from(bytes).toString('latin1'),
    ),
    'latin1',
  );

test.each([
  [
    'workbook',
    readSpreadsheet,
    workbookParts('<row r="1"><c r="A1" t="s"><v>0</v></c><c s="1"><v>46262</v></c></row>', {
      strings: '<si><t>a</t></si>',
      formats: [14],
      after: '<mergeCell ref="A1:B2"/>',
    }),
  ],
  ['document', readDocument, documentParts(paragraph(textBox('a')) + table(row(cell('b', '<w:gridSpan w:val="2"/>'))))],
])('a mutated %s gives a result or a refusal', async (_kind, read, parts) => {
  const property = fc.asyncProperty(fc.constantFrom('', ...Object.keys(parts)), edits, async (part, changes) => {
    const bytes = part ? zip({ ...parts, [part]: mutated(parts[part], changes) }) : mutated(zip(parts), changes);
    const outcome = await read('a', bytes).catch((error) => error);
    expect(outcome instanceof Refusal || Array.isArray(outcome.sheets ?? outcome.blocks)).toBe(true);
  });
  await fc.assert(property, { seed: 35, numRuns: 300 });
});
