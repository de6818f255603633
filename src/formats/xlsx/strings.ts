import SharedStringXform from 'exceljs/lib/xlsx/xform/strings/shared-string-xform.js';
import { normalText } from '../encoding.js';
import { enforce, meter } from '../limits.js';
import type { SheetCell } from '../content.js';
import { scanXml } from '../xml.js';

const ITEM = { name: 'si' };
const TEXT = { name: 't' };

/**
 * Has exceljs read a string. It throws on plain text followed by rich runs, so it is given the runs' text as one
 * piece; and it knows escapes such as `_x000D_` only in capitals, which Access does not use.
 */
export function stringReader(): (text: string) => SheetCell | undefined {
  const xform = new SharedStringXform();
  return (text) => {
    enforce('textLength', text.length);
    xform.parseOpen(ITEM);
    xform.parseOpen(TEXT);
    xform.parseText(text.replace(/_x([\da-fA-F]{4})_/g, (_escape, code: string) => `_x${code.toUpperCase()}_`));
    xform.parseClose(TEXT.name);
    xform.parseClose(ITEM.name);
    const value = normalText(xform.model);
    return value ? { kind: 'text', value } : undefined;
  };
}

/** One cell for each string, shared by all the positions that hold it. Phonetic guides are not part of the text. */
export function readSharedStrings(xml: string): (SheetCell | undefined)[] {
  const readString = stringReader();
  const count = meter('cells');
  const strings: (SheetCell | undefined)[] = [];
  let item = '';
  let inText = false;
  let inPhonetic = false;
  scanXml(xml, {
    open(name) {
      if (name === 'si') item = '';
      else if (name === 'rPh') inPhonetic = true;
      inText = name === 't' && !inPhonetic;
    },
    text(text) {
      if (inText) enforce('textLength', (item += text).length);
    },
    close(name) {
      inText = false;
      if (name === 'rPh') inPhonetic = false;
      if (name !== 'si') return;
      count();
      strings.push(readString(item));
    },
  });
  return strings;
}
