import { colourOf, coloursOf } from '../colours.js';
import type { Colours } from '../../base/cell.js';
import { paragraphOf, type FoundParagraph, type Run } from '../document-writer.js';
import { child, childrenNamed, valueOf, type XmlElement } from '../xml.js';

export interface Slide {
  readonly page: number;
  /** The theme's, by name. */
  readonly colours: ReadonlyMap<string | undefined, string | undefined>;
}

export function themeColours(theme: XmlElement | undefined): Slide['colours'] {
  const scheme = child(child(theme, 'themeElements'), 'clrScheme');
  return new Map(scheme?.children.map((colour) => [colour.name, valueOf(colour, 'srgbClr')]));
}

/** The text of a shape, or of a cell with those properties. */
export function readText(
  body: XmlElement | undefined,
  slide: Slide,
  isList: boolean,
  cellProperties?: XmlElement,
): { readonly paragraphs: FoundParagraph[]; readonly colours: Colours } {
  const read = childrenNamed(body, 'p').map((paragraph) => {
    const properties = child(paragraph, 'pPr');
    const hasBullet = ['buChar', 'buAutoNum', 'buBlip'].some((name) => child(properties, name));
    const isItem = hasBullet || (isList && !child(properties, 'buNone'));
    const runs = runsOf(paragraph, slide);
    const listLevel = Number(properties?.attributes.lvl) || 0;
    return { runs, paragraph: paragraphOf(runs, { page: slide.page, ...(isItem && { listLevel }) }) };
  });
  return {
    paragraphs: read.map(({ paragraph }) => paragraph),
    colours: coloursOf(
      fillOf(cellProperties, slide),
      read.flatMap(({ runs }) => runs),
    ),
  };
}

function runsOf(paragraph: XmlElement, slide: Slide): Run[] {
  const runs: Run[] = [];
  for (const run of paragraph.children) {
    const properties = child(run, 'rPr');
    const { b, strike = 'noStrike', baseline } = properties?.attributes ?? {};
    const text = run.name === 'br' ? '\n' : (child(run, 't')?.text ?? '');
    const raised = Number.parseInt(baseline ?? '', 10) > 0;
    if (!text || strike !== 'noStrike') continue;
    runs.push({ text, raised, bold: b === '1' || b === 'true', ink: fillOf(properties, slide) });
  }
  return runs;
}

/** A lighter or darker shade of a theme's colour is given as the colour itself, whose hue it has. */
function fillOf(properties: XmlElement | undefined, { colours }: Slide): string | undefined {
  const fill = child(properties, 'solidFill');
  return colourOf(valueOf(fill, 'srgbClr') ?? colours.get(valueOf(fill, 'schemeClr')));
}
