/** What a page draws, in points from its top left corner as it is shown. */
import { around, type Box } from '../reading-order.js';
import { wingding } from '../wingdings.js';
import { allocate, memoryOf, type Page } from './pdfium.js';

/** Its box is one em high, about the baseline. */
export interface Glyph extends Box {
  readonly text: string;
  readonly size: number;
  readonly bold: boolean;
  readonly ink: string;
}

/** A straight line across the page or down it, at one coordinate and between two others. */
export interface Rule {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

export interface Rules {
  readonly across: readonly Rule[];
  readonly down: readonly Rule[];
}

export interface Shade extends Box {
  readonly colour: string;
}

export interface Marks extends Rules {
  readonly width: number;
  readonly height: number;
  /** In the order in which they are drawn. */
  readonly glyphs: readonly Glyph[];
  readonly shades: readonly Shade[];
  /** The share of the page that pictures cover. */
  readonly pictured: number;
  /** Its text is invisible: what a scanner made of the picture. */
  readonly recognised: boolean;
}

type Point = readonly [x: number, y: number];
type Transform = (point: Point) => Point;
/** Calls a function that writes its results to memory, and gives them. */
type Read = (
  kind: 'float' | 'double' | 'integer',
  count: number,
  call: (...addresses: number[]) => unknown,
) => number[];

interface Surface extends Page {
  readonly read: Read;
  readonly shown: Transform;
  readonly count: (marks: number) => void;
}

/** What the glyphs of one text object share. */
interface Look extends Pick<Glyph, 'size' | 'bold' | 'ink'> {
  readonly askew: boolean;
  readonly invisible: boolean;
  readonly symbolic: boolean;
}

const OBJECT = { path: 2, image: 3, form: 5 };
const SEGMENT = { line: 0, move: 2 };
const RENDERING = { outlined: 2, invisible: 3 };
/** Word draws a border as a filled box no thicker than this. */
const THICKEST_RULE = 3.2;
const SLANT = 0.6;
const ASCENT = 0.8;

export function marksOf(page: Page, count: Surface['count']): Marks {
  const { pdfium, handle } = page;
  const scratch = allocate(pdfium, 256);
  let view = new DataView(memoryOf(pdfium).buffer);
  const read: Read = (kind, length, call) => {
    const addresses: number[] = [];
    for (let at = 0; at < length; at++) addresses.push(scratch + at * (kind === 'double' ? 8 : 4));
    if (!call(...addresses)) return [];
    if (view.buffer !== memoryOf(pdfium).buffer) view = new DataView(memoryOf(pdfium).buffer);
    if (kind === 'integer') return addresses.map((at) => view.getInt32(at, true));
    return addresses.map((at) => (kind === 'float' ? view.getFloat32(at, true) : view.getFloat64(at, true)));
  };
  const [width, height] = [pdfium.FPDF_GetPageWidthF(handle), pdfium.FPDF_GetPageHeightF(handle)];
  const [left = 0, top = height, right = width, bottom = 0] = read('float', 4, (box) =>
    pdfium.FPDF_GetPageBoundingBox(handle, box),
  );
  const turns: Transform[] = [
    ([x, y]) => [x - left, top - y],
    ([x, y]) => [y - bottom, x - left],
    ([x, y]) => [right - x, y - bottom],
    ([x, y]) => [top - y, right - x],
  ];
  const surface = {
    ...page,
    read,
    count,
    shown: turns[pdfium.FPDFPage_GetRotation(handle)] ?? ((point: Point) => point),
  };
  const { glyphs, recognised } = glyphsOf(surface, scratch);
  const { pictureArea, ...drawing } = drawingOf(surface);
  const isOnPage = (glyph: Glyph): boolean =>
    glyph.right > 0 && glyph.left < width && glyph.bottom > 0 && glyph.top < height;
  return {
    width,
    height,
    glyphs: glyphs.filter(isOnPage),
    recognised,
    ...drawing,
    pictured: pictureArea / (width * height),
  };
}

function glyphsOf(
  { pdfium, text, read, shown, count }: Surface,
  scratch: number,
): Pick<Marks, 'glyphs' | 'recognised'> {
  const length = pdfium.FPDFText_CountChars(text);
  count(length);
  const lookOf = (index: number, object: number): Look => {
    const [a = 1, b = 0, c = 0, d = 1] = read('float', 6, (matrix) => pdfium.FPDFText_GetMatrix(text, index, matrix));
    const size = Math.abs((pdfium.FPDFText_GetFontSize(text, index) * (a * d - b * c)) / (Math.hypot(a, b) || 1));
    const nameLength = pdfium.FPDFText_GetFontInfo(text, index, scratch, 200, scratch + 200);
    const font = Buffer.from(memoryOf(pdfium).subarray(scratch, scratch + Math.min(nameLength, 200))).toString(
      'latin1',
    );
    const rendering = pdfium.FPDFTextObj_GetTextRenderMode(object);
    return {
      size,
      bold: /bold|black|heavy/i.test(font) || rendering === RENDERING.outlined,
      ink: hex(read('integer', 4, (...rgba) => pdfium.FPDFText_GetFillColor(text, index, ...four(rgba)))),
      symbolic: /wingdings/i.test(font),
      askew: Math.min(Math.abs(a), Math.abs(b)) > 0.2 * Math.hypot(a, b),
      invisible: rendering === RENDERING.invisible,
    };
  };

  const glyphs: Glyph[] = [];
  const looks = new Map<number, Look>();
  let invisibles = 0;
  for (let index = 0; index < length; index++) {
    // PDFium's own spaces and line ends are guesses: it makes `16 일` of `16일`.
    if (pdfium.FPDFText_IsGenerated(text, index) === 1) continue;
    const object = pdfium.FPDFText_GetTextObject(text, index);
    const look = looks.get(object) ?? lookOf(index, object);
    looks.set(object, look);
    const { size, bold, ink, askew, invisible, symbolic } = look;
    // Text that runs diagonally is a watermark.
    if (askew || !(size > 0)) continue;
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = read('float', 4, (box) =>
      pdfium.FPDFText_GetLooseCharBox(text, index, box),
    );
    const [x = 0, y = 0] = read('double', 2, (atX, atY) => pdfium.FPDFText_GetCharOrigin(text, index, atX, atY));
    const { left, right } = boxOf([shown([x0, y0]), shown([x1, y1])]);
    const top = shown([x, y])[1] - size * ASCENT;
    const code = pdfium.FPDFText_IsHyphen(text, index) === 1 ? 0x2d : pdfium.FPDFText_GetUnicode(text, index);
    const isUnknown = pdfium.FPDFText_HasUnicodeMapError(text, index) === 1 || code > 0x10ffff;
    const isSign = symbolic && (code < 0x200 || code >> 8 === 0xf0);
    const character = isSign ? wingding(code) : characterOf(code, isUnknown);
    glyphs.push({ text: character, left, right, top, bottom: top + size, size, bold, ink });
    if (invisible) invisibles++;
  }
  return { glyphs, recognised: invisibles * 2 > glyphs.length };
}

function characterOf(code: number, isUnknown: boolean): string {
  if (isUnknown) return '\uFFFD';
  return code <= 0x20 || code === 0xa0 ? ' ' : String.fromCodePoint(code);
}

function drawingOf(surface: Surface): Pick<Marks, 'across' | 'down' | 'shades'> & { pictureArea: number } {
  const { pdfium, handle, read, count } = surface;
  const found = { across: [] as Rule[], down: [] as Rule[], shades: [] as Shade[], pictureArea: 0 };
  const addRule = ({ left, top, right, bottom }: Box): void => {
    if (right - left >= bottom - top) found.across.push({ at: (top + bottom) / 2, from: left, to: right });
    else found.down.push({ at: (left + right) / 2, from: top, to: bottom });
  };
  const thickness = ({ left, top, right, bottom }: Box): number => Math.min(right - left, bottom - top);

  const addPath = (path: number, transform: Transform): void => {
    const [isFilled, isStroked] = read('integer', 2, (fill, stroke) => pdfium.FPDFPath_GetDrawMode(path, fill, stroke));
    const fill = read('integer', 4, (...rgba) => pdfium.FPDFPageObj_GetFillColor(path, ...four(rgba)));
    const stroke = read('integer', 4, (...rgba) => pdfium.FPDFPageObj_GetStrokeColor(path, ...four(rgba)));
    for (const points of outlinesOf(surface, path, transform)) {
      const sides = points.slice(1).map((point, at) => boxOf([points[at] ?? point, point]));
      const straight = sides.filter((side) => thickness(side) < SLANT);
      if (isStroked && stroke[3] !== 0) straight.forEach(addRule);
      if (!isFilled || fill[3] === 0) continue;
      const box = boxOf(points);
      if (thickness(box) <= THICKEST_RULE) addRule(box);
      else if (straight.length === sides.length && sides.length <= 5) found.shades.push({ ...box, colour: hex(fill) });
    }
  };

  const visit = (object: number, outer: Transform): void => {
    count(1);
    const type = pdfium.FPDFPageObj_GetType(object);
    if (!Object.values(OBJECT).includes(type)) return;
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = read('float', 6, (matrix) =>
      pdfium.FPDFPageObj_GetMatrix(object, matrix),
    );
    const transform: Transform = ([x, y]) => outer([a * x + c * y + e, b * x + d * y + f]);
    if (type === OBJECT.path) return addPath(object, transform);
    if (type === OBJECT.image) {
      const box = boxOf([transform([0, 0]), transform([1, 1])]);
      // Word's dotted borders are pictures.
      if (thickness(box) <= THICKEST_RULE) addRule(box);
      found.pictureArea += (box.right - box.left) * (box.bottom - box.top);
      return;
    }
    for (let at = 0; at < pdfium.FPDFFormObj_CountObjects(object); at++)
      visit(pdfium.FPDFFormObj_GetObject(object, at), transform);
  };
  for (let at = 0; at < pdfium.FPDFPage_CountObjects(handle); at++)
    visit(pdfium.FPDFPage_GetObject(handle, at), surface.shown);
  return found;
}

/** The corners of each of a path's figures that has no curve. */
function outlinesOf({ pdfium, read, count }: Surface, path: number, transform: Transform): Point[][] {
  const figures: { points: Point[]; curved: boolean }[] = [];
  const segments = pdfium.FPDFPath_CountSegments(path);
  count(segments);
  for (let at = 0; at < segments; at++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, at);
    const type = pdfium.FPDFPathSegment_GetType(segment);
    const [x = 0, y = 0] = read('float', 2, (atX, atY) => pdfium.FPDFPathSegment_GetPoint(segment, atX, atY));
    if (type === SEGMENT.move) figures.push({ points: [], curved: false });
    const figure = figures.at(-1);
    figure?.points.push(transform([x, y]));
    if (figure && type !== SEGMENT.move && type !== SEGMENT.line) figure.curved = true;
  }
  return figures.filter(({ points, curved }) => !curved && points.length > 1).map(({ points }) => points);
}

function boxOf(points: readonly Point[]): Box {
  return around(points.map(([x, y]) => ({ left: x, top: y, right: x, bottom: y })));
}

function four([a = 0, b = 0, c = 0, d = 0]: readonly number[]): [number, number, number, number] {
  return [a, b, c, d];
}

function hex(rgba: readonly number[]): string {
  return Buffer.from(rgba.slice(0, 3)).toString('hex');
}
