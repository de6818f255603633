import exifr from 'exifr';
import jpeg from 'jpeg-js';
import { allocate, drawn, memoryOf, startPdfium, type Page, type Picture } from '../formats/pdf/pdfium.js';

/** Pictures of scans, as an assistant's host takes them. PDFium draws photographs too, since it scales as it decodes. */

/** A model sees no more than this, and hosts refuse a longer side, or a reply of over a megabyte in base64. */
const MOST = { pixels: 1_150_000, side: 2000, bytes: 600_000 };
const QUALITIES = [85, 60, 35, 10];
/** The quarter turns that set a photograph upright, by its Exif orientation. No camera mirrors a document. */
const TURNS: Readonly<Record<number, number>> = { 3: 2, 6: 1, 8: 3 };

export function pictureOf(page: Page, mostSide = MOST.side): Picture {
  const sides = [page.pdfium.FPDF_GetPageWidthF(page.handle), page.pdfium.FPDF_GetPageHeightF(page.handle)];
  const slenderness = Math.max(...sides) / Math.min(...sides);
  return drawn(page, Math.floor(Math.min(Math.sqrt(MOST.pixels * slenderness), mostSide)));
}

/** Upright, and never enlarged. Throws if it is damaged. */
export async function photograph(bytes: Uint8Array, type: 'png' | 'jpeg'): Promise<Picture> {
  const pdfium = await startPdfium();
  const [data, size] = [allocate(pdfium, bytes.length), allocate(pdfium, 8)];
  memoryOf(pdfium).set(bytes, data);
  const document = pdfium.FPDF_CreateNewDocument();
  const image = pdfium.FPDFPageObj_NewImageObj(document);
  const load = type === 'png' ? pdfium.EPDFImageObj_SetPng : pdfium.EPDFImageObj_SetJpeg;
  const isLoaded =
    load(0, 0, image, data, bytes.length) && pdfium.FPDFImageObj_GetImagePixelSize(image, size, size + 4);
  const [width = 0, height = 0] = new Uint32Array(memoryOf(pdfium).buffer, size, 2);
  if (!isLoaded || width * height === 0) throw new Error(`it is no whole ${type.toUpperCase()} picture`);

  const handle = pdfium.FPDFPage_New(document, 0, width, height);
  pdfium.FPDFImageObj_SetMatrix(image, width, 0, 0, height, 0, 0);
  pdfium.FPDFPage_InsertObject(handle, image);
  const orientation = await exifr.orientation(bytes).catch(() => undefined);
  pdfium.FPDFPage_SetRotation(handle, TURNS[orientation ?? 1] ?? 0);
  return pictureOf({ pdfium, handle, text: 0 }, Math.min(Math.max(width, height), MOST.side));
}

export function jpegOf({ width, height, rgba }: Picture): Uint8Array {
  let bytes: Uint8Array = new Uint8Array();
  for (const quality of QUALITIES) {
    bytes = jpeg.encode({ width, height, data: rgba }, quality).data;
    if (bytes.length <= MOST.bytes) break;
  }
  return bytes;
}
