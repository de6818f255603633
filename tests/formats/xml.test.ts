import { expect, test } from 'vitest';
import { parseXml } from '../../src/formats/xml.js';

const namesIn = (xml) => parseXml(`<w:r>${xml}<w:t/></w:r>`, new Set(['pr'])).children.map(({ name }) => name);

test.each([
  ['<w:pr/>'],
  ['<w:pr><w:b/>text</w:pr >'],
  ['<w:pr><w:prChange><w:pr><w:b/></w:pr></w:prChange></w:pr>'],
  ['<w:pr><!-- </w:pr> --><![CDATA[</w:pr>]]></w:pr>'],
])('an ignored element is passed over whole: %s', (xml) => {
  expect(namesIn(xml)).toEqual(['t']);
});

test('an ignored element that never closes is a fault', () => {
  expect(() => namesIn('<w:pr><w:b/>')).toThrow('its XML is broken');
});
