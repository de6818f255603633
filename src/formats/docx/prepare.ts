/**
 * The XML that mammoth is given: a story (the body, a header, a note) with its known faults mended, and without the
 * formatting that would take most of its time and memory. Each paragraph gets a bookmark that names its origin.
 */
import { colourOf } from '../colours.js';
import { meter } from '../limits.js';
import { child, valueOf, type XmlElement } from '../xml.js';
import { inlineXml, shownChildren, showsPrompt, wrapped, type Piece } from './prepare-runs.js';
import { withProperties, type Style, type Styles } from './styles.js';

/** What mammoth's tree does not tell of a paragraph. */
export interface Origin {
  readonly style: Style;
  readonly pieces: readonly Piece[];
  /** Of its `w:p`; in a text box, of the body's paragraph that anchors the box. */
  readonly ordinal: number;
  readonly inBox: boolean;
  /** That of the table cell that it is in. */
  readonly fill: string | undefined;
  /** How many paragraphs just before it lie in covered cells. Word does not show them, but they are counted. */
  readonly covered: number;
}

/** What the stories of one document share. */
export interface Preparation {
  readonly styles: Styles;
  readonly origins: Origin[];
  readonly countBlock: () => void;
  /** The elements inside an unfilled content control. */
  readonly prompts: Set<XmlElement>;
  covered: number;
}

interface Within {
  readonly host?: XmlElement;
  readonly fill?: string;
}

interface GridCell {
  readonly element: XmlElement;
  readonly column: number;
  span: number;
}

/** Formatting that nothing here reads. */
export const FORMATTING: ReadonlySet<string> = new Set(
  `tblPr tblPrEx tblGrid tcW tcBorders tcMar vAlign noWrap hideMark cnfStyle trHeight spacing ind jc tabs pBdr
   sz szCs bCs i iCs u lang kern noProof proofErr wordWrap autoSpaceDE autoSpaceDN widowControl snapToGrid
   latentStyles tblStylePr rPrChange pPrChange tcPrChange trPrChange sectPrChange`.split(/\s+/),
);
const WRAPPERS = new Set(['sdt', 'sdtContent', 'customXml', 'smartTag', 'ins', 'moveTo']);
const BLOCKS = new Set(['p', 'tbl', 'altChunk']);
const WIDEST_SPAN = 1000;

export function preparation(styles: Styles): Preparation {
  return { styles, origins: [], countBlock: meter('blocks'), prompts: new Set(), covered: 0 };
}

export function bookmark(name: string | number): string {
  return `<w:bookmarkStart w:name="${name}"/>`;
}

export function blocksXml(parent: XmlElement, shared: Preparation, within: Within = {}): string {
  const elements = unwrapped(parent, shared).filter(({ name }) => BLOCKS.has(name));
  const blocks = elements.map((element, index) => {
    shared.countBlock();
    if (element.name === 'altChunk') throw new Error('it has imported content that only Word can lay out');
    if (element.name === 'tbl') return tableXml(element, shared, within);
    // mammoth joins a paragraph whose mark is deleted to the next, even if that is in another cell.
    const joinsNext = isRemoved(child(child(element, 'pPr'), 'rPr')) && elements[index + 1]?.name === 'p';
    return paragraphXml(element, joinsNext, shared, within);
  });
  return blocks.join('');
}

function paragraphXml(paragraph: XmlElement, joinsNext: boolean, shared: Preparation, { host, fill }: Within): string {
  const { styles, origins, covered } = shared;
  const properties = child(paragraph, 'pPr');
  const style = withProperties(styles(valueOf(properties, 'pStyle')), properties);
  const pieces: Piece[] = [];
  const anchor = host ?? paragraph;
  const mark = bookmark(origins.length);
  origins.push({ style, pieces, ordinal: anchor.ordinal, inBox: host !== undefined, fill, covered });
  shared.covered = 0;
  const boxXml = (content: XmlElement): string => blocksXml(content, shared, { host: anchor });
  const walk = { styles, look: style.look, pieces, boxXml, fields: [] };
  const content = shared.prompts.has(paragraph) ? '' : inlineXml(paragraph, walk);
  return wrapped('p', (joinsNext ? '<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>' : '') + mark + content);
}

/** Anything but rows in a table, such as a bookmark, makes mammoth lose the vertical merges. */
function tableXml(table: XmlElement, shared: Preparation, within: Within): string {
  const kept = unwrapped(table, shared).filter((row) => row.name === 'tr' && !isRemoved(child(row, 'trPr')));
  let above = new Map<number, number>();
  const rows = kept.map((row) => {
    shared.countBlock();
    const cells = cellsOf(row, shared);
    // mammoth does not know `w:gridBefore`: a cell with no paragraph stands in for the skipped columns.
    const skipped = cells[0]?.column ? wrapped('tc', wrapped('tcPr', spanXml(cells[0].column))) : '';
    const xml = cells.map((cell) => cellXml(cell, above.get(cell.column) === cell.span, shared, within));
    above = new Map(cells.map(({ column, span }) => [column, span]));
    return wrapped('tr', skipped + xml.join(''));
  });
  return rows.length > 0 ? wrapped('tbl', rows.join('')) : '';
}

/** Older writers merge across with `w:hMerge`, leaving the covered cells in the row. */
function cellsOf(row: XmlElement, shared: Preparation): GridCell[] {
  const cells: GridCell[] = [];
  let column = countOf(valueOf(child(row, 'trPr'), 'gridBefore'), 0);
  for (const element of unwrapped(row, shared)) {
    const properties = child(element, 'tcPr');
    if (element.name !== 'tc' || child(properties, 'cellDel')) continue;
    const span = countOf(valueOf(properties, 'gridSpan'), 1);
    const previous = cells.at(-1);
    if (previous && isContinuation(element, 'hMerge')) previous.span += span;
    else cells.push({ element, column, span });
    column += span;
  }
  return cells;
}

function cellXml({ element, span }: GridCell, fitsAbove: boolean, shared: Preparation, { host }: Within): string {
  shared.countBlock();
  if (fitsAbove && isContinuation(element, 'vMerge')) {
    shared.covered += element.children.filter(({ name }) => name === 'p').length;
    return wrapped('tc', wrapped('tcPr', `${spanXml(span)}<w:vMerge/>`));
  }
  const shading = child(child(element, 'tcPr'), 'shd')?.attributes;
  const fill = colourOf(shading?.val === 'solid' ? shading.color : shading?.fill);
  return wrapped('tc', (span > 1 ? wrapped('tcPr', spanXml(span)) : '') + blocksXml(element, shared, { host, fill }));
}

function spanXml(span: number): string {
  return `<w:gridSpan w:val="${span}"/>`;
}

function isContinuation(cell: XmlElement, direction: 'vMerge' | 'hMerge'): boolean {
  const merge = child(child(cell, 'tcPr'), direction);
  return merge !== undefined && merge.attributes.val !== 'restart';
}

function isRemoved(properties: XmlElement | undefined): boolean {
  return child(properties, 'del') !== undefined || child(properties, 'moveFrom') !== undefined;
}

function countOf(value: string | undefined, least: number): number {
  return value === undefined ? least : Math.min(Math.max(Number.parseInt(value, 10) || 0, least), WIDEST_SPAN);
}

/** The children, looking through the content controls and the like that may wrap blocks, rows or cells. */
function unwrapped(parent: XmlElement, shared: Preparation): readonly XmlElement[] {
  const children = shownChildren(parent);
  if (shared.prompts.has(parent) || showsPrompt(parent)) for (const element of children) shared.prompts.add(element);
  if (!children.some(({ name }) => WRAPPERS.has(name))) return children;
  return children.flatMap((element) => (WRAPPERS.has(element.name) ? unwrapped(element, shared) : [element]));
}
