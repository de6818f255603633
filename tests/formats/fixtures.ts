/** Small fictional files in the formats other than .docx and .xlsx. */
import CFB from 'cfb';
import { links, zip } from './build.js';

export function compound(streams) {
  const container = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(container, name, content);
  return Buffer.from(CFB.write(container, { type: 'buffer' }));
}

/** Character shapes 1 to 4 are bold, struck, raised and red; paragraph shapes 1 and 2 an outline and a bullet. */
export const hwpxParts = (body) => ({
  mimetype: 'application/hwp+zip',
  'Contents/header.xml': `<hh:head xmlns:hh="h" xmlns:hc="c" secCnt="1"><hh:refList>
    <hh:borderFills><hh:borderFill id="2"><hc:fillBrush><hc:winBrush faceColor="#FFC000"/></hc:fillBrush></hh:borderFill></hh:borderFills>
    <hh:charProperties><hh:charPr id="0" textColor="#000000"><hh:strikeout shape="3D"/></hh:charPr><hh:charPr id="1"><hh:bold/></hh:charPr>
    <hh:charPr id="2"><hh:strikeout shape="SOLID"/></hh:charPr><hh:charPr id="3"><hh:supscript/></hh:charPr><hh:charPr id="4" textColor="#FF0000"/></hh:charProperties>
    <hh:paraProperties><hh:paraPr id="1"><hh:heading type="OUTLINE" level="0"/></hh:paraPr><hh:paraPr id="2"><hh:heading type="BULLET" level="1"/></hh:paraPr></hh:paraProperties>
    </hh:refList></hh:head>`,
  'Contents/section0.xml': `<hs:sec xmlns:hs="s" xmlns:hp="p">${body}</hs:sec>`,
});
export const hangul = {
  run: (text, look = 0) => `<hp:run charPrIDRef="${look}"><hp:t>${text}</hp:t></hp:run>`,
  paragraph: (runs, shape = 0) => `<hp:p paraPrIDRef="${shape}">${runs}</hp:p>`,
  object: (xml) => `<hp:p><hp:run>${xml}</hp:run></hp:p>`,
  cell: (runs, row, column, { down = 1, across = 1, fill = 1 } = {}) =>
    `<hp:tc borderFillIDRef="${fill}"><hp:subList><hp:p>${runs}</hp:p></hp:subList><hp:cellAddr colAddr="${column}" rowAddr="${row}"/><hp:cellSpan colSpan="${across}" rowSpan="${down}"/></hp:tc>`,
  table: (...rows) => `<hp:tbl>${rows.map((cells) => `<hp:tr>${cells}</hp:tr>`).join('')}</hp:tbl>`,
};

/** The slides' parts are named in the reverse of their order. One that starts with `!` is hidden. */
export function pptxParts(...slides) {
  const part = (at) => `slides/slide${slides.length - at}.xml`;
  const xml = (shapes) =>
    `<p:sld xmlns:p="p" xmlns:a="a" show="${shapes.startsWith('!') ? 0 : 1}"><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  return {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': links(['a', 'officeDocument', 'ppt/presentation.xml']),
    'ppt/presentation.xml': `<p:presentation xmlns:p="p" xmlns:r="r"><p:sldIdLst>${slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="s${at}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': links(...slides.map((_, at) => [`s${at}`, 'slide', part(at)])),
    ...Object.fromEntries(slides.map((shapes, at) => [`ppt/${part(at)}`, xml(shapes)])),
  };
}
const runs = (text) => (text.startsWith('<') ? text : `<a:r><a:t>${text}</a:t></a:r>`);
const frame = ([x, y, width, height]) => `<a:off x="${x}" y="${y}"/><a:ext cx="${width}" cy="${height}"/>`;
export const slide = {
  text: (text, box, role = '') =>
    `<p:sp><p:nvSpPr><p:nvPr>${role && `<p:ph type="${role}"/>`}</p:nvPr></p:nvSpPr><p:spPr><a:xfrm>${frame(box)}</a:xfrm></p:spPr><p:txBody><a:p>${runs(text)}</a:p></p:txBody></p:sp>`,
  object: (xml) =>
    `<p:graphicFrame><p:xfrm>${frame([0, 50, 100, 50])}</p:xfrm><a:graphic><a:graphicData>${xml}</a:graphicData></a:graphic></p:graphicFrame>`,
  table: (...rows) => slide.object(`<a:tbl>${rows.map((cells) => `<a:tr>${cells}</a:tr>`).join('')}</a:tbl>`),
  cell: (text, attributes = '', fill = '') =>
    `<a:tc ${attributes}><a:txBody><a:p>${runs(text)}</a:p></a:txBody><a:tcPr>${fill && `<a:solidFill><a:srgbClr val="${fill}"/></a:solidFill>`}</a:tcPr></a:tc>`,
};
export const pptx = (...slides) => zip(pptxParts(...slides));

/** A number takes two bytes. */
export const bytesOf = (...fields) =>
  Buffer.concat(
    fields.map((field) => (typeof field === 'number' ? Buffer.from([field & 255, field >> 8]) : Buffer.from(field))),
  );
export const record = (type, ...fields) => bytesOf(type, bytesOf(...fields).length, ...fields);
export const wide = (text) => bytesOf(text.length, [1], Buffer.from(text, 'utf16le'));
export const double = (value) => Buffer.from(Float64Array.of(value).buffer);
export const part = (...records) => bytesOf(record(0x809, 0x600, 0), ...records, record(0x0a));

/** Styles 1 to 3 are a date, a percentage and a red fill. Font 1 is struck. */
export function xlsStream(cells, globals = []) {
  const style = (format, fill = 0) => record(0xe0, 0, format, Buffer.alloc(13), [fill ? 4 : 0], fill);
  const font = (flags) => record(0x31, 200, flags, 0x7fff, 400, 0);
  const head = (offset) =>
    part(
      font(0),
      font(8),
      style(0),
      style(31),
      style(9),
      style(0, 10),
      ...globals,
      record(0x85, offset, 0, 0, [2, 1], Buffer.from('현황', 'utf16le')),
    );
  return bytesOf(head(head(0).length), part(...cells));
}
export const xls = (cells, globals) => compound({ Workbook: xlsStream(cells, globals) });

/** Drawing on a page of 600 by 800 points, from its top left, in letters 6 points wide. */
export const draw = {
  text: (text, x, y, size = 10) => `BT /F ${size} Tf ${x} ${800 - y} Td (${text}) Tj ET\n`,
  line: (x0, y0, x1, y1) => `${x0} ${800 - y0} m ${x1} ${800 - y1} l S\n`,
  /** Rows 30 points high, of cells with at most two lines. `^` is merged with the cell above, `<` with that to its left. */
  table: (rows, { top = 100, width = 100, sides = true } = {}) =>
    rows
      .flatMap((cells, row) =>
        cells.map((text, column) => {
          const [x, y] = [50 + column * width, top + row * 30];
          return [
            text !== '^' && draw.line(x, y, x + width, y),
            text !== '<' && (sides || column > 0) && draw.line(x, y, x, y + 30),
            sides && column === cells.length - 1 && draw.line(x + width, y, x + width, y + 30),
            row === rows.length - 1 && draw.line(x, y + 30, x + width, y + 30),
            ...(/^[<^]?$/.test(text)
              ? []
              : text.split('\n').map((line, at) => draw.text(line, x + 5, y + 12 + at * 12))),
          ]
            .filter(Boolean)
            .join('');
        }),
      )
      .join(''),
  unruled: (rows, top = 100) =>
    rows
      .flatMap((cells, row) => cells.map((text, column) => draw.text(text, 55 + column * 120, top + row * 20)))
      .join(''),
  scan: 'q 600 0 0 800 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q\n',
};

export function pdf(pages, trailer = '') {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + at * 2} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>',
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + at * 2} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];
  let text = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => [text.length, (text += `${at + 1} 0 obj\n${object}\nendobj\n`)][0]);
  const index = offsets.map((offset) => `${String(offset).padStart(10, '0')} 00000 n \n`).join('');
  const size = objects.length + 1;
  return Buffer.from(
    `${text}xref\n0 ${size}\n0000000000 65535 f \n${index}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${text.length}\n%%EOF\n`,
    'latin1',
  );
}
