import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const WORDS = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${TYPES}"`;

export const zip = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
  );

export const links = (...entries) =>
  `<Relationships>${entries.map(([id, type, target]) => `<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** Cell style N has `formats[N - 1]`: a built-in id or a format code. */
export function workbookParts(data, { strings = '', formats = [], after = '', properties = '' } = {}) {
  const codes = formats.map((code, index) =>
    typeof code === 'string' ? `<numFmt numFmtId="${200 + index}" formatCode='${code}'/>` : '',
  );
  const styles = formats.map((code, index) => `<xf numFmtId="${typeof code === 'string' ? 200 + index : code}"/>`);
  return {
    '_rels/.rels': links(['a', 'officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets><sheet name="Data" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ['a', 'worksheet', 'sheet.xml'],
      ['b', 'sharedStrings', 'strings.xml'],
      ['c', 'styles', 'styles.xml'],
    ),
    'xl/sheet.xml': `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`,
  };
}

/** `others` maps a part's type, such as `styles`, to what its root holds. */
export function documentParts(body, others = {}) {
  return {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': links(['a', 'officeDocument', 'word/document.xml']),
    'word/document.xml': `<w:document ${WORDS}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': links(...Object.keys(others).map((type) => [type, type, `${type}.xml`])),
    ...Object.fromEntries(
      Object.entries(others).map(([type, xml]) => [`word/${type}.xml`, `<w:${type} ${WORDS}>${xml}</w:${type}>`]),
    ),
  };
}

export const xlsx = (data, options = {}) => zip(workbookParts(data, options));
export const docx = (body, others = {}) => zip(documentParts(body, others));
export const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const cell = (text, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${text.startsWith('<') ? text : paragraph(text)}</w:tc>`;
export const row = (cells, properties = '') => `<w:tr><w:trPr>${properties}</w:trPr>${cells}</w:tr>`;
export const table = (...rows) => `<w:tbl>${rows.join('')}</w:tbl>`;
export function textBox(text) {
  const content = `<w:txbxContent>${paragraph(text)}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${content}</w:drawing></mc:Choice><mc:Fallback><w:pict>${content}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
}
