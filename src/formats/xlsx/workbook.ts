import { gridWriter } from '../sheet-writer.js';
import { enforce } from '../limits.js';
import type { Sheet, Workbook } from '../content.js';
import type { Package } from '../package.js';
import { childrenNamed } from '../xml.js';
import { numberReader, readNumberFormats } from './number-formats.js';
import { readSheet, type SheetContext } from './sheet.js';
import { readSharedStrings, stringReader } from './strings.js';

/** Workbooks that have been copied from each other for years gather tens of thousands of these. */
const UNUSED = new Set(['definedNames', 'fonts', 'fills', 'borders', 'cellStyleXfs', 'cellStyles', 'dxfs', 'extLst']);

export function readWorkbook(parts: Package, main: string): Workbook {
  const workbook = parts.xml(main, UNUSED);
  const links = parts.relationships(main);
  const partOf = (type: string): string | undefined =>
    [links.find((link) => link.type === type)?.part, `xl/${type}.xml`].find((part) => part && parts.find(part));
  const [strings, styles] = [partOf('sharedStrings'), partOf('styles')];
  const date1904 = ['1', 'true'].includes(childrenNamed(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '');
  const styleSheet = styles ? parts.xml(styles, UNUSED) : undefined;
  const context: SheetContext = {
    grid: gridWriter(),
    strings: strings && parts.find(strings)?.size !== 0 ? readSharedStrings(parts.text(strings)) : [],
    formats: styleSheet ? readNumberFormats(styleSheet) : [],
    indents: childrenNamed(childrenNamed(styleSheet, 'cellXfs')[0], 'xf').map(
      (style) => Number(childrenNamed(style, 'alignment')[0]?.attributes.indent) || 0,
    ),
    readString: stringReader(),
    readNumber: numberReader(date1904),
  };

  const listed = childrenNamed(childrenNamed(workbook, 'sheets')[0], 'sheet');
  if (listed.length === 0) throw new Error('it has no sheets');
  enforce('sheets', listed.length);
  const linksById = new Map(links.map((link) => [link.id, link]));
  const sheets = listed.flatMap(({ attributes: { id, name = '', state = 'visible' } }): Sheet[] => {
    const link = linksById.get(id ?? '');
    // Chart sheets hold no cells, and the macro modules of converted workbooks are listed with no part.
    if (link ? /chartsheet|dialogsheet|macrosheet/i.test(link.type) : !id && state !== 'visible') return [];
    if (!link) throw new Error(`the sheet ${name} is missing`);
    const sheet = readSheet(parts.text(link.part), context);
    const title = String(context.readString(name)?.value ?? '');
    return [{ name: title, ...(state !== 'visible' && { hidden: true }), ...sheet }];
  });
  return { sheets, ...(date1904 && { date1904 }) };
}
