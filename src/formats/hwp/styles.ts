/** What the shapes and styles in a .hwpx file's header say about text and cells. */
import { colourOf } from '../colours.js';
import type { FoundParagraph } from '../document-writer.js';
import { child, childrenNamed, type Attributes, type XmlElement } from '../xml.js';

export interface Look {
  readonly bold: boolean;
  readonly struck: boolean;
  readonly raised: boolean;
  readonly ink?: string;
}

type Role = Pick<FoundParagraph, 'heading' | 'listLevel'>;

export interface Styles {
  lookOf(run: Attributes): Look | undefined;
  roleOf(paragraph: Attributes): Role | undefined;
  fillOf(cell: Attributes): string | undefined;
}

/** Hangul writes other shapes, such as `3D`, for text that is not struck at all. */
const STRIKES = /^(SOLID|DASH|DOT|LONG_DASH|CIRCLE|DOUBLE_SLIM|SLIM_THICK|THICK_SLIM|WAVE|DOUBLEWAVE)/;

export function readStyles(header: XmlElement | undefined): Styles {
  const byId = <T>(list: string, item: string, read: (element: XmlElement) => T): Map<string | undefined, T> =>
    new Map(childrenNamed(child(child(header, 'refList'), list), item).map((one) => [one.attributes.id, read(one)]));
  const looks = byId('charProperties', 'charPr', (shape) => ({
    bold: child(shape, 'bold') !== undefined,
    struck: STRIKES.test(child(shape, 'strikeout')?.attributes.shape ?? ''),
    raised: child(shape, 'supscript') !== undefined,
    ink: colourOf(shape.attributes.textColor),
  }));
  const roles = byId('paraProperties', 'paraPr', (shape): Role => {
    const { type = 'NONE', level } = child(shape, 'heading')?.attributes ?? {};
    const depth = Number(level) || 0;
    if (type === 'NONE') return {};
    return type === 'OUTLINE' ? { heading: depth + 1 } : { listLevel: depth };
  });
  const fills = byId('borderFills', 'borderFill', (fill) =>
    colourOf(child(child(fill, 'fillBrush'), 'winBrush')?.attributes.faceColor),
  );
  return {
    lookOf: ({ charPrIDRef }) => looks.get(charPrIDRef),
    roleOf: ({ paraPrIDRef }) => roles.get(paraPrIDRef),
    fillOf: ({ borderFillIDRef }) => fills.get(borderFillIDRef),
  };
}
