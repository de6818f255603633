/** The paragraphs and tables that a browser would show of some HTML. Nothing is fetched and no script runs. */
import { colourOf, coloursOf } from './colours.js';
import { Parser } from 'htmlparser2';
import { paragraphOf, type Found, type FoundCell, type Run } from './document-writer.js';
import { enforce, meter } from './limits.js';

type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element hands down to its content. */
interface Context {
  readonly blocks: Found[];
  /** All the text of the cell that it is in. */
  readonly cellRuns?: Run[];
  readonly table?: OpenTable;
  readonly look: { readonly bold?: boolean; readonly ink?: string };
  readonly role: { readonly heading?: number; readonly listLevel?: number };
  readonly lists: number;
  readonly fill?: string;
  readonly hidden?: boolean;
  readonly raised?: boolean;
  readonly preformatted?: boolean;
  readonly close?: () => void;
}

interface OpenTable {
  readonly cells: FoundCell[];
  /** By column: the first row that no cell from above covers. */
  readonly freeFrom: number[];
  row: number;
  column: number;
}

const BLOCKS = /^(p|div|h[1-6]|[uod]l|li|d[td]|table|caption|t[rdh]|pre|blockquote|hr|section|details|summary|center)$/;
const UNSEEN = /^(script|style|title|xml|template|noscript|select|s|del|strike)$/;
const WIDEST_SPAN = 1000;
const NAMED_COLOURS: Attributes = {
  red: 'FF0000',
  orange: 'FFA500',
  yellow: 'FFFF00',
  green: '008000',
  blue: '0000FF',
};

export function blocksOfHtml(html: string): Found[] {
  const root: Context = { blocks: [], look: {}, role: {}, lists: 0 };
  const path: Context[] = [];
  const countCell = meter('cells');
  const countPositions = meter('gridPositions');
  let context = root;
  let runs: Run[] = [];

  const endParagraph = (): void => {
    if (runs.length === 0) return;
    const paragraph = paragraphOf(runs, context.role);
    const lines = paragraph.text.split('\n').map((line) => line.replace(/ +/g, ' ').trim());
    const text = lines.join('\n').trim();
    if (text) context.blocks.push({ ...paragraph, text });
    runs = [];
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      if (BLOCKS.test(name)) endParagraph();
      enforce('xmlDepth', path.push(context));
      context = styled(context, name, attributes);
      if (context.hidden) return;
      if (name === 'br') runs.push({ text: '\n' });
      else if (name === 'table') context = openTable(context);
      else if (name === 'tr' && context.table) Object.assign(context.table, { row: context.table.row + 1, column: 0 });
      else if ((name === 'td' || name === 'th') && context.table) {
        countCell();
        context = openCell(context, context.table, attributes, countPositions);
      }
    },
    ontext(written) {
      const text = context.preformatted ? written : written.replace(/[ \t\r\n\f\u00a0]+/g, ' ');
      if (context.hidden) return;
      const run = { text, raised: context.raised, ...context.look };
      runs.push(run);
      context.cellRuns?.push(run);
    },
    onclosetag(name) {
      if (BLOCKS.test(name)) endParagraph();
      context.close?.();
      context = path.pop() ?? root;
    },
  });
  parser.end(html);
  endParagraph();
  return root.blocks;
}

function styled(parent: Context, name: string, { style = '', color, bgcolor }: Attributes): Context {
  const heading = /^h([1-6])$/.exec(name)?.[1];
  const isBold = name === 'b' || name === 'strong' || /font-weight:\s*(bold|[6-9]00)/i.test(style);
  const ink = cssColour(/(?:^|[;\s])color:\s*([#\w]+)/i.exec(style)?.[1] ?? color);
  // Hidden rows and cells of a sheet count, so only what is inside a cell can be hidden.
  const isHidden = !/^t[rdh]$/.test(name) && /display:\s*none|line-through/i.test(style);
  return {
    ...parent,
    look: isBold || ink ? { ...parent.look, ...(isBold && { bold: true }), ...(ink && { ink }) } : parent.look,
    role: heading
      ? { heading: Number(heading) }
      : name === 'li'
        ? { listLevel: Math.max(parent.lists - 1, 0) }
        : parent.role,
    lists: parent.lists + (name === 'ul' || name === 'ol' ? 1 : 0),
    fill: cssColour(/background(?:-color)?:\s*([#\w]+)/i.exec(style)?.[1] ?? bgcolor) ?? parent.fill,
    hidden: parent.hidden || isHidden || UNSEEN.test(name),
    raised: parent.raised || name === 'sup',
    preformatted: parent.preformatted || name === 'pre',
    close: undefined,
  };
}

function cssColour(written = ''): string | undefined {
  const name = written.toLowerCase();
  if (Object.hasOwn(NAMED_COLOURS, name)) return NAMED_COLOURS[name];
  return colourOf(/^#\w{3}$/.test(name) ? name.replace(/\w/g, '$&$&') : name);
}

function openTable(context: Context): Context {
  const table: OpenTable = { cells: [], freeFrom: [], row: -1, column: 0 };
  // Pushed last, so that a caption stands before it.
  const close = (): void => void (table.cells.length > 0 && context.blocks.push({ kind: 'table', cells: table.cells }));
  return { ...context, table, role: {}, lists: 0, close };
}

function openCell(
  context: Context,
  table: OpenTable,
  attributes: Attributes,
  count: (positions: number) => void,
): Context {
  const spanOf = (written = ''): number => Math.min(Math.max(Number.parseInt(written, 10) || 1, 1), WIDEST_SPAN);
  const [rowSpan, columnSpan] = [spanOf(attributes.rowspan), spanOf(attributes.colspan)];
  const row = (table.row = Math.max(table.row, 0));
  while ((table.freeFrom[table.column] ?? 0) > row) table.column++;
  const { column } = table;
  count(rowSpan * columnSpan - 1);
  for (; table.column < column + columnSpan; table.column++) table.freeFrom[table.column] = row + rowSpan;
  const [blocks, cellRuns]: [Found[], Run[]] = [[], []];
  const close = (): void =>
    void table.cells.push({ row, column, rowSpan, columnSpan, blocks, ...coloursOf(context.fill, cellRuns) });
  return { ...context, blocks, cellRuns, close };
}
