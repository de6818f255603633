/** Opens a PDF with PDFium. No script in it runs, and nothing is fetched. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { enforce } from '../limits.js';
import { Unreadable } from '../unreadable.js';

export type Pdfium = WrappedPdfiumModule;

export interface Pdf {
  readonly pdfium: Pdfium;
  readonly pageCount: number;
  /** Counted from 1. The page is closed when `work` returns. */
  withPage<T>(number: number, work: (page: Page) => T): T;
}

/** PDFium's handles of a page and of its text. */
export interface Page {
  readonly pdfium: Pdfium;
  readonly handle: number;
  readonly text: number;
}

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

const ERROR = { password: 4, securityHandler: 5 };
const DRAW = { annotations: 0x01, rgba: 0x10 };

/** An instance of its own for each file: its memory never shrinks, and a damaged file may leave it unusable. */
export async function startPdfium(): Promise<Pdfium> {
  const wasmBinary = readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  const pdfium = await init({ wasmBinary });
  pdfium.PDFiumExt_Init();
  return pdfium;
}

/** It changes when memory grows, so it is not to be kept. */
export function memoryOf({ pdfium }: Pdfium): Uint8Array {
  return (pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;
}

export function allocate({ pdfium }: Pdfium, size: number): number {
  return pdfium.wasmExports.malloc(size);
}

export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  const pdfium = await startPdfium();
  const address = allocate(pdfium, bytes.length);
  memoryOf(pdfium).set(bytes, address);
  const document = pdfium.FPDF_LoadMemDocument(address, bytes.length, '');
  if (!document) {
    const error = pdfium.FPDF_GetLastError();
    if (error === ERROR.password) throw new Unreadable('password');
    throw error === ERROR.securityHandler ? new Unreadable('drm') : new Error();
  }
  const pageCount = pdfium.FPDF_GetPageCount(document);
  enforce('pages', pageCount);
  return {
    pdfium,
    pageCount,
    withPage(number, work) {
      const handle = pdfium.FPDF_LoadPage(document, number - 1);
      if (!handle) throw new Error(`page ${number} is missing`);
      const text = pdfium.FPDFText_LoadPage(handle);
      try {
        return work({ pdfium, handle, text });
      } finally {
        pdfium.FPDFText_ClosePage(text);
        pdfium.FPDF_ClosePage(handle);
      }
    },
  };
}

/** Line by line, in the order in which it is drawn. */
export function plainTextOf({ pdfium, text }: Page): string {
  const count = Math.max(pdfium.FPDFText_CountChars(text), 0);
  enforce('textLength', count);
  const codes = Array.from({ length: count }, (_, at) => String.fromCodePoint(pdfium.FPDFText_GetUnicode(text, at)));
  return codes.join('').replaceAll('\r\n', '\n').normalize('NFC');
}

/** On white, with its longer side that many pixels long. A Korean font that is not embedded is not drawn. */
export function drawn({ pdfium, handle }: Page, longestSide: number): Picture {
  const sides = [pdfium.FPDF_GetPageWidthF(handle), pdfium.FPDF_GetPageHeightF(handle)];
  const [width = 1, height = 1] = sides.map((side) =>
    Math.max(Math.round((side * longestSide) / Math.max(...sides)), 1),
  );
  const bitmap = pdfium.FPDFBitmap_Create(width, height, 1);
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  pdfium.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, 0, DRAW.annotations | DRAW.rgba);
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap);
  const rgba = memoryOf(pdfium).slice(start, start + width * height * 4);
  pdfium.FPDFBitmap_Destroy(bitmap);
  return { width, height, rgba };
}
