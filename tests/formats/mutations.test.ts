import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { readReportFile } from '../../src/formats/read-report.js';
import { zip } from './build.js';
import {
  compound,
  double,
  draw,
  hangul,
  hwpxParts,
  pdf,
  pptxParts,
  record,
  slide,
  wide,
  xls,
  xlsStream,
} from './fixtures.js';

const INSERTS = ['', '<', '>', '"', '/', '9999999', '-1', '0', '\0', '\xff\xff'];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...INSERTS)), { minLength: 1, maxLength: 3 });

/** A binary file keeps its length, or its reader would stop at the first record. */
const mutated = (content, changes) =>
  Buffer.from(
    changes.reduce((text, [seed, length, insert]) => {
      const at = seed % text.length;
      return text.slice(0, at) + insert + text.slice(at + (typeof content === 'string' ? length : insert.length));
    }, Buffer.from(content).toString('latin1')),
    'latin1',
  );

const inPart = (parts, name) => (changes) => zip({ ...parts, [name]: mutated(parts[name], changes) });
const HTML =
  '<table><tr><td rowspan="2" colspan="2">a<sup>1</sup></td><td style="color:#f00">b<tr><td><table><td>c</table></table>';
const CELLS = [record(0xfd, 0, 0, 0, 0, 0), record(0x203, 1, 1, 1, double(46262)), record(0xe5, 1, 0, 1, 0, 0)];
const STRINGS = [record(0xfc, 1, 0, 1, 0, wide('과제'))];
const DRAWING =
  draw.table([
    ['a', '<'],
    ['b', 'c\nd'],
    ['^', 'e'],
  ]) +
  draw.unruled(
    [
      ['f', 'g', 'h'],
      ['i', 'j', 'k'],
    ],
    300,
  );
const HWPX = hwpxParts(
  hangul.object(hangul.table(hangul.cell(hangul.run('a<hp:tab/>b'), 0, 0, { down: 2 }), hangul.cell('', 1, 1))),
);
const PPTX = pptxParts(
  slide.text('a', [0, 0, 9, 9], 'title') + slide.table(slide.cell('b', 'gridSpan="2" rowSpan="1"')),
);

test.each([
  ['a.hwpx', 200, inPart(HWPX, 'Contents/section0.xml')],
  ['a.pptx', 200, inPart(PPTX, 'ppt/slides/slide1.xml')],
  ['a.md', 100, (changes) => mutated(`# a\n- b\n\n|c|d|\n|-|-|\n|e|f|\n\n${HTML}`, changes)],
  ['page.xls', 200, (changes) => mutated(HTML, changes)],
  ['records.xls', 300, (changes) => compound({ Workbook: mutated(xlsStream(CELLS, STRINGS), changes) })],
  ['container.xls', 300, (changes) => mutated(xls(CELLS, STRINGS), changes)],
  ['a.pdf', 25, (changes) => pdf([DRAWING, mutated(DRAWING, changes).toString('latin1')])],
])('a mutated %s gives a document or a refusal that names it', async (name, numRuns, build) => {
  let read = 0;
  const property = fc.asyncProperty(edits, async (changes) => {
    const outcome = await readReportFile(name, build(changes)).catch((error) => error);
    if (outcome instanceof Refusal) expect(outcome.reason.en).toContain(name);
    else expect(++read && outcome.blocks).toBeInstanceOf(Array);
  });
  await fc.assert(property, { seed: 35, numRuns });
  expect(read).toBeGreaterThan(0);
});
