import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read-document.js';
import { annotateDocument } from '../../src/output/annotate.js';
import { cell, documentParts, docx, paragraph, row, run, table, textBox, zip } from '../formats/build.js';

const original = docx(
  paragraph('Title') +
    paragraph(run('One &amp; two. Th', '<w:b/>') + run('ree. Four.')) +
    table(row(cell('a', '<w:vMerge w:val="restart"/>') + cell('b')), row(cell('', '<w:vMerge/>') + cell('<w:p/>'))) +
    paragraph(run('Host') + textBox('Boxed')),
  { comments: '<w:comment w:id="4" w:author="Kim"><w:p/></w:comment>', styles: '' },
);
const part = (bytes, name) => strFromU8(unzipSync(bytes)[name]);
const annotate = (...places) =>
  annotateDocument(
    'r.docx',
    original,
    places.map((place) => ({ place, text: 'note' })),
  );
const covered = (bytes, id) =>
  new RegExp(`RangeStart w:id="${id}"/>(.*)<w:commentRangeEnd w:id="${id}"`)
    .exec(part(bytes, 'word/document.xml'))[1]
    .replace(/<[^>]*>/g, '');

const PLACES = [
  ['the first paragraph when there is no place', {}, 'Title'],
  ['a quoted sentence across runs', { paragraph: 2, quote: 'Three.' }, 'Three.'],
  ['a sentence at the start of a run', { paragraph: 2, quote: 'One & two.' }, 'One &amp; two.'],
  ['the whole paragraph when the quote is not in it', { paragraph: 1, quote: 'Other' }, 'Title'],
  ['a cell', { table: 1, row: 1, column: 2 }, 'b'],
  ['an empty cell', { table: 1, row: 2, column: 2 }, ''],
  ['the merged cell that covers a position', { table: 1, row: 2, column: 1 }, 'a'],
  ['the first cell when only the table is known', { table: 1 }, 'a'],
  ['the heading when only the section is known', { section: 'Host' }, 'HostBoxedBoxed'],
  ['the paragraph that anchors a text box', { paragraph: 8, quote: 'Boxed' }, 'HostBoxedBoxed'],
];

test.each(PLACES)('a comment covers %s', async (_name, place, text) => {
  expect(covered(await annotate(place), 0)).toBe(text);
});

test('a copy with many comments reads as the original does, and keeps its formatting and other parts', async () => {
  const copy = await annotate(...PLACES.map(([, place]) => place));
  expect(await readDocument('r.docx', copy)).toEqual(await readDocument('r.docx', original));
  expect(PLACES.map((_, index) => covered(copy, index < 4 ? index : index + 1))).toEqual(
    PLACES.map(([, , text]) => text),
  );
  expect(part(copy, 'word/document.xml')).toContain('<w:b/></w:rPr><w:t xml:space="preserve">Th</w:t>');
  expect(part(copy, 'word/comments.xml')).toContain('<w:comment w:id="4" w:author="Kim"><w:p/></w:comment>');
  expect(part(copy, 'word/styles.xml')).toBe(part(original, 'word/styles.xml'));
});

test('a first comment brings its part, and its text stays text', async () => {
  const copy = await annotateDocument('r.docx', docx(paragraph('a')), [
    { place: {}, text: '</w:t>$&\u001b\ud800\n둘' },
  ]);
  expect(part(copy, 'word/comments.xml')).toMatch(/>&lt;\/w:t&gt;\$&amp;<\/w:t>.*>둘</);
  expect(part(copy, '[Content_Types].xml')).toContain('PartName="/word/comments.xml"');
  expect(part(copy, 'word/_rels/document.xml.rels')).toContain('Target="comments.xml"');
});

const commented = async (bytes, place) => annotateDocument('r.docx', bytes, [{ place, text: 'note' }]);

test('a comment and the halves of a cut run get ids that nothing else has', async () => {
  const changed = run('One. Two.', '<w:rPrChange w:id="1"><w:rPr/></w:rPrChange>');
  const bytes = docx(paragraph(`<w:bookmarkStart w:id="0"/>${changed}`), { header: '<w:p><w:ins w:id="2"/></w:p>' });
  const xml = part(await commented(bytes, { paragraph: 1, quote: 'Two.' }), 'word/document.xml');
  expect([...xml.matchAll(/w:(\w+) w:id="(\d+)"/g)].map(([, name, id]) => `${name} ${id}`)).toEqual([
    'bookmarkStart 0',
    'rPrChange 1',
    'commentRangeStart 3',
    'rPrChange 4',
    'commentRangeEnd 3',
    'commentReference 3',
  ]);
});

const plainControl = (content) => `<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;

test.each([
  ['a run', paragraph(plainControl(run('One. Two.'))), { paragraph: 1, quote: 'Two' }],
  ['a paragraph', plainControl(paragraph('One. Two.')), { paragraph: 1, quote: 'Two' }],
  ['a cell', table(row(plainControl(cell('One. Two.')))), { table: 1, row: 1, column: 1 }],
])('a comment stays outside a plain-text control around %s', async (_name, body, place) => {
  const copy = await commented(docx(body), place);
  expect(covered(copy, 0)).toBe('One. Two.');
  expect(/<w:sdt>.*<\/w:sdt>/.exec(part(copy, 'word/document.xml'))[0]).not.toContain('comment');
  expect(await readDocument('r.docx', copy)).toEqual(await readDocument('r.docx', docx(body)));
});

test('a stale content type is replaced', async () => {
  const stale = '<Types><Override PartName="/word/comments.xml" ContentType="application/xml"/></Types>';
  const copy = await commented(zip({ ...documentParts(paragraph('a')), '[Content_Types].xml': stale }), {});
  expect(part(copy, '[Content_Types].xml').match(/ContentType="[^"]*"/g)).toEqual([
    expect.stringContaining('comments+xml'),
  ]);
});
