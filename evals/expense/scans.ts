import { jpegOf, pictureOf } from '../../src/cases/picture.js';
import { allocate, memoryOf, openPdf, startPdfium, type Picture } from '../../src/formats/pdf/pdfium.js';

/** The sample case: fictional receipts as a person would drop them in, and the card's statement. */

/** A line's cells: the first is set to the left, and the rest against the right edge. */
type Page = readonly (readonly string[])[];

const FICTIONAL = ['Fictional sample. Not a real document.'];

const INVOICE: readonly Page[] = [
  [
    ['BRIGHTBOLT SUPPLY'],
    ['Invoice no.', 'INV-7720'],
    ['Date', '15 Sep 2026'],
    [],
    ['Item', 'Qty', 'Price', 'Amount'],
    ['Barcode scanner', '3', '129.99', '389.97'],
    ['Charging cradle', '3', '41.10', '123.30'],
    ['Courier', '1', '12.00', '12.00'],
    [],
    ['TOTAL (USD)', '$525.27'],
    ['Paid by card'],
    [],
    FICTIONAL,
  ],
  [['BRIGHTBOLT SUPPLY'], ['Terms of sale'], [], ['Unused goods may be returned within 30 days.'], [], FICTIONAL],
];

const TICKET: Page = [
  ['LAKELINE RAIL'],
  ['Ticket no.', 'LR-50318'],
  ['Travel date', '17 Sep 2026'],
  ['Port Ansel to Wexmoor, single'],
  [],
  ['FARE (USD)', '$84.60'],
  ['Paid by card'],
  [],
  FICTIONAL,
];

const TILL_RECEIPT: Page = [
  ['QUILL AND REAM'],
  ['Receipt', '004417'],
  ['Date', '2026-09-14'],
  [],
  ['Thermal labels', '24', '6.85', '164.40'],
  [],
  ['TOTAL (USD)', '$164.40'],
  ['Card'],
  [],
  FICTIONAL,
];

/** It has no number, as many have not. */
const TAXI: Page = [['AMBER CABS'], ['16 Sep 2026', '14:05'], [], ['FARE (USD)', '$18.00'], ['Cash'], [], FICTIONAL];

const STATEMENT = `Transaction Date,Description,Amount
2026-09-14,QUILL AND REAM,-164.40
2026-09-16,BRIGHTBOLT SUPPLY,-525.27
2026-09-17,LAKELINE RAIL,-84.60
2026-09-21,FERNHILL GROCER,-12.35
`;

const [COLUMNS, CELL, SIZE, LEADING, MARGIN] = [46, 9, 10, 15, 20];
const PICTURE_SIDE = 560;

export async function sampleCase(): Promise<[string, Uint8Array][]> {
  const drawn = async (page: Page): Promise<Picture> =>
    (await openPdf(writePdf([page]))).withPage(1, (one) => pictureOf(one, PICTURE_SIDE));
  const files = {
    'invoice.pdf': writePdf(INVOICE),
    'train-ticket.pdf': writePdf([TICKET]),
    'stationery.png': await pngOf(await drawn(TILL_RECEIPT)),
    'taxi.jpg': jpegOf(await drawn(TAXI)),
    'card-statement.csv': new TextEncoder().encode(STATEMENT),
  };
  return Object.entries(files).map(([name, bytes]) => [`data/expense/case/inbox/${name}`, bytes]);
}

async function pngOf({ width, height, rgba }: Picture): Promise<Uint8Array> {
  const pdfium = await startPdfium();
  const [pixels, where] = [allocate(pdfium, rgba.length), allocate(pdfium, 4)];
  memoryOf(pdfium).set(rgba, pixels);
  const size = pdfium.EPDF_PNG_EncodeRGBA(pixels, width, height, width * 4, 9, where);
  const [start = 0] = new Uint32Array(memoryOf(pdfium).buffer, where, 1);
  return memoryOf(pdfium).slice(start, start + size);
}

/** ASCII text in Courier, which every reader of PDF has. A page without lines is one picture, as a scan is. */
export function writePdf(pages: readonly Page[]): Uint8Array {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + at * 2} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold >>',
    ...pages.flatMap((page, at) => {
      const [width, height] = [COLUMNS * SIZE * 0.6 + 2 * MARGIN, page.length * LEADING + 2 * MARGIN];
      const lines = page.map(([first = '', ...rest]) => {
        const figures = rest.map((cell) => cell.padStart(CELL)).join('');
        return `(${(first + figures.padStart(COLUMNS - first.length)).trimEnd().replace(/[()\\]/g, '\\$&')}) '`;
      });
      const picture = `${width} 0 0 ${height} 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID EE> EI`;
      const text =
        page.length === 0
          ? picture
          : `BT /F ${SIZE} Tf ${LEADING} TL ${MARGIN} ${height - MARGIN} Td\n${lines.join('\n')}\nET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + at * 2} 0 R >>`,
        `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
      ];
    }),
  ];
  // The comment's high bytes mark the file as binary, so that nothing changes its line ends.
  let file = '%PDF-1.4\n%\0\xe2\xe3\xcf\xd3\n';
  const places = objects.map((object, at) => {
    const place = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const size = objects.length + 1;
  file += `xref\n0 ${size}\n0000000000 65535 f \n${places.join('')}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file, 'latin1');
}
