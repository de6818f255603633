import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read-document.js';
import { annotateDocument } from '../../src/output/annotate.js';
import { cell, docx, paragraph, row, run, table, textBox } from '../formats/build.js';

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
