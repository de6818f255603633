/** .pptx: the slides that are shown, each with its title first. Speaker's notes are no part of the report. */
import type { Document, UnreadPage } from '../content.js';
import { marginsOf, numbered, type Found } from '../document-writer.js';
import { enforce } from '../limits.js';
import type { Package } from '../package.js';
import { inReadingOrder } from '../reading-order.js';
import { Unreadable } from '../unreadable.js';
import { child, childrenNamed, type XmlElement } from '../xml.js';
import { shapesOf, type Shape } from './shapes.js';
import { readText, themeColours, type Slide } from './text.js';

const UNREAD = new Set(
  'extLst timing transition custGeom lnL lnR lnT lnB effectLst txStyles fontScheme fmtScheme'.split(' '),
);
const TITLES = new Set<string | undefined>(['title', 'ctrTitle']);
const FOOTERS = new Set<string | undefined>(['ftr', 'dt', 'hdr']);

export function readPptx(parts: Package, main: string): Document {
  const links = new Map(parts.relationships(main).map(({ id, part }) => [id, part]));
  const listed = childrenNamed(child(parts.xml(main, UNREAD), 'sldIdLst'), 'sldId');
  enforce('pages', listed.length);
  const templateOf = templates(parts);
  const body: Found[][] = [];
  const footers: Found[] = [];
  const unreadPages: UnreadPage[] = [];
  listed.forEach(({ attributes }, index) => {
    const page = index + 1;
    const part = links.get(attributes['r:id'] ?? '');
    if (!part) throw new Error(`slide ${page} is missing`);
    const root = parts.xml(part, UNREAD);
    if (['0', 'false'].includes(root.attributes.show ?? '')) return void unreadPages.push({ page, cause: 'hidden' });
    const { colours, layouts } = templateOf(part);
    const slide: Slide = { page, colours };
    const shapes = shapesOf(root, layouts).map((shape) => ({ ...shape, blocks: blocksOf(shape, slide) }));
    const filled = shapes.filter(({ blocks, role }) => blocks.length > 0 && role !== 'sldNum');
    const own = filled.filter(({ role }) => !FOOTERS.has(role) && !TITLES.has(role));
    for (const { role, blocks } of filled) if (FOOTERS.has(role)) footers.push(...blocks.slice(0, 100));
    body.push(
      [...filled.filter(({ role }) => TITLES.has(role)), ...inReadingOrder(own)].flatMap(({ blocks }) => blocks),
    );
    const hasObject = shapes.some(({ element, blocks }) => element.name === 'graphicFrame' && blocks.length === 0);
    const hasPicture = shapes.some(({ element }) => element.name === 'pic');
    if (shapes.some(isWorkbook)) unreadPages.push({ page, cause: 'workbook' });
    else if (hasObject || (hasPicture && own.length === 0)) unreadPages.push({ page, cause: 'picture' });
  });
  const blocks = numbered(body.flat());
  if (blocks.length === 0 && unreadPages.some(({ cause }) => cause === 'picture')) throw new Unreadable('scan');
  return {
    blocks,
    margins: marginsOf('footer', footers),
    pages: 'slide',
    ...(unreadPages.length > 0 && { unreadPages }),
  };
}

function isWorkbook({ element }: Shape): boolean {
  const objects = childrenNamed(child(child(element, 'graphic'), 'graphicData'), 'oleObj');
  return objects.some(({ attributes }) => /^(Excel\.Sheet|HCell)/i.test(attributes.progId ?? ''));
}

function blocksOf({ element, role }: Shape, slide: Slide): Found[] {
  const table = child(child(child(element, 'graphic'), 'graphicData'), 'tbl');
  if (table) return tableOf(table, slide);
  // A body placeholder takes its bullets from the master.
  const isList = role === 'body' || role === 'obj';
  const paragraphs = readText(child(element, 'txBody'), slide, isList).paragraphs.filter(({ text }) => text.trim());
  if (!TITLES.has(role) || paragraphs.length === 0) return paragraphs;
  const text = paragraphs.map((paragraph) => paragraph.text).join('\n');
  return [{ kind: 'paragraph', text, heading: role === 'ctrTitle' ? 0 : 1, page: slide.page }];
}

/** The cells that a merge covers are in the file too. */
function tableOf(table: XmlElement, slide: Slide): Found[] {
  const spanOf = (written = ''): number => Math.max(Number.parseInt(written, 10) || 1, 1);
  const cells = childrenNamed(table, 'tr').flatMap((line, row) =>
    childrenNamed(line, 'tc').flatMap((cell, column) => {
      const { rowSpan, gridSpan, hMerge, vMerge } = cell.attributes;
      if ([hMerge, vMerge].some((flag) => flag === '1' || flag === 'true')) return [];
      const { paragraphs, colours } = readText(child(cell, 'txBody'), slide, false, child(cell, 'tcPr'));
      const spans = { rowSpan: spanOf(rowSpan), columnSpan: spanOf(gridSpan) };
      return [{ row, column, ...spans, blocks: paragraphs, page: slide.page, ...colours }];
    }),
  );
  return cells.length > 0 ? [{ kind: 'table', cells }] : [];
}

interface Template {
  /** The shapes of the slide's layout, then of its master. */
  readonly layouts: readonly Shape[];
  readonly colours: Slide['colours'];
}

function templates(parts: Package): (slide: string) => Template {
  const linked = (part: string | undefined, type: string): string | undefined =>
    part && parts.relationships(part).find((link) => link.type === type && parts.find(link.part))?.part;
  const xml = (part: string | undefined): XmlElement | undefined => (part ? parts.xml(part, UNREAD) : undefined);
  const known = new Map<string | undefined, Template>();
  return (slide) => {
    const layout = linked(slide, 'slideLayout');
    let template = known.get(layout);
    if (!template) {
      const master = linked(layout, 'slideMaster');
      const inherited = shapesOf(xml(master), []);
      template = {
        layouts: [...shapesOf(xml(layout), inherited), ...inherited],
        colours: themeColours(xml(linked(master, 'theme'))),
      };
      known.set(layout, template);
    }
    return template;
  };
}
