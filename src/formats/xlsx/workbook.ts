/** Has exceljs read a workbook. As saved, one in six makes it throw, hang or misread, so it gets a plain rebuilt one. */
import ExcelJS from 'exceljs';
import type { Sheet, Workbook } from '../content.js';
import { normalText } from '../encoding.js';
import { enforce } from '../limits.js';
import type { Package, Relationship } from '../package.js';
import { gridWriter } from '../sheet-writer.js';
import { childrenNamed, isOn, type XmlElement } from '../xml.js';
import { writeZip } from '../zip.js';
import { numberReader } from './number-formats.js';
import { paletteOf } from './palette.js';
import { preparedSheet, type Preparation } from './prepare-sheet.js';
import { preparedStrings, preparedStyles } from './prepare-styles.js';
import { sheetOf, type SheetContext } from './sheet.js';

interface ListedSheet {
  readonly part: string;
  readonly label: Pick<Sheet, 'name' | 'hidden'>;
}

/** Workbooks that have been copied from each other for years gather tens of thousands of these. */
const UNUSED = new Set('definedNames borders cellStyleXfs cellStyles dxfs extLst fontScheme fmtScheme rPh'.split(' '));

export async function readWorkbook(parts: Package, main: string): Promise<Workbook> {
  const root = parts.xml(main, UNUSED);
  const links = parts.relationships(main);
  const listed = listedSheets(root, links);
  const shared = preparation(parts, links);
  const prepared = listed.map(({ part }) => preparedSheet(parts, part, shared));
  const workbook = await new ExcelJS.Workbook().xlsx.load(plainPackage(prepared, shared));

  const says = (name: string, flag: string): boolean => isOn(childrenNamed(root, name)[0]?.attributes[flag] ?? '0');
  const date1904 = says('workbookPr', 'date1904');
  const context: SheetContext = {
    grid: gridWriter(),
    formats: shared.styles.formats,
    readNumber: numberReader(date1904),
    texts: new Map(),
    // Scripts that cannot calculate store 0 for every formula, and ask Excel to calculate when it opens the file.
    hasPlaceholders: says('calcPr', 'fullCalcOnLoad') && !shared.isCalculated,
  };
  const sheets = prepared.map((aside, index): Sheet => {
    const worksheet = workbook.getWorksheet(index + 1);
    if (!worksheet) throw new Error('a sheet is missing');
    return { ...listed[index]?.label, ...sheetOf(worksheet, aside, context) };
  });
  return { sheets, ...(date1904 && { date1904 }) };
}

function listedSheets(root: XmlElement, links: readonly Relationship[]): ListedSheet[] {
  const listed = childrenNamed(childrenNamed(root, 'sheets')[0], 'sheet');
  if (listed.length === 0) throw new Error('it has no sheets');
  enforce('sheets', listed.length);
  const linksById = new Map(links.map((link) => [link.id, link]));
  return listed.flatMap(({ attributes: { id, name = '', state = 'visible' } }) => {
    const link = linksById.get(id ?? '');
    // Chart sheets hold no cells, and the macro modules of converted workbooks are listed with no part.
    const isModule = id === '' || (!id && state !== 'visible');
    if (link ? /chartsheet|dialogsheet|macrosheet/i.test(link.type) : isModule) return [];
    if (!link) throw new Error(`the sheet ${name} is missing`);
    const title = name.replace(/_x([\da-f]{4})_/gi, (_escape, code: string) => String.fromCharCode(parseInt(code, 16)));
    return [{ part: link.part, label: { name: normalText(title), ...(state !== 'visible' && { hidden: true }) } }];
  });
}

function preparation(parts: Package, links: readonly Relationship[]): Preparation {
  const read = (type: string, take?: (element: XmlElement) => boolean): XmlElement | undefined => {
    const names = [links.find((link) => link.type === type)?.part, `xl/${type}.xml`];
    const part = names.find((name) => name && parts.find(name)?.size);
    return part ? parts.xml(part, UNUSED, take) : undefined;
  };
  const styles = read('styles');
  const palette = paletteOf(styles, read('theme'));
  const strings = preparedStrings(palette);
  let sharedStrings = 0;
  read('sharedStrings', (element) => {
    if (element.name === 'si') sharedStrings = strings.add(element) + 1;
    return element.name === 'si';
  });
  return { styles: preparedStyles(styles, palette), strings, sharedStrings, cells: 0, blanks: 0, isCalculated: false };
}

/** exceljs finds parts only under these names, and throws on some names of sheets, such as History. */
function plainPackage(sheets: readonly { readonly xml: string }[], { styles, strings }: Preparation): ArrayBuffer {
  const each = (xml: (id: number) => string): string => sheets.map((_sheet, index) => xml(index + 1)).join('');
  const listed = each((id) => `<sheet name="${id}" sheetId="${id}" r:id="${id}"/>`);
  const links = each((id) => `<Relationship Id="${id}" Target="worksheets/sheet${id}.xml"/>`);
  const parts: [string, string][] = [
    ['xl/workbook.xml', `<workbook><sheets>${listed}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links}</Relationships>`],
    ['xl/styles.xml', styles.xml()],
    ['xl/sharedStrings.xml', strings.xml()],
    ...sheets.map(({ xml }, index): [string, string] => [`xl/worksheets/sheet${index + 1}.xml`, xml]),
  ];
  // exceljs declares its own kind of Buffer, and takes Node's.
  return writeZip(parts, 0) as unknown as ArrayBuffer;
}
