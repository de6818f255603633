import type { Block, Paragraph, Table, TableCell } from '../../formats/content.js';
import { itemOf } from '../naming.js';
import type { Checked } from './checked.js';
import { pin, SIGNS, type Entry } from './entries.js';
import type { Links } from './links.js';
import { swatch } from './swatch.js';
import { markup, type Content, type Markup } from './markup.js';
import type { Placement } from './placement.js';
import type { PageWording } from './wording.js';

/** The report as it reads, with a mark on each cell and each faulty sentence. */

/** In a longer table, the rows far from any finding are folded away, so that a browser has little to lay out. */
const LONG_TABLE = 60;
const ROWS_AT_TOP = 5;
const ROWS_AROUND = 2;
const SHORTEST_FOLD = 6;
const FEW_COLUMNS = 3;
/** Dates, numbers and ids stay on one line. */
const UNBROKEN = /^(\S{0,12}|[\d ./-]{0,14})$/;

interface View extends Placement {
  readonly words: PageWording;
  readonly checked: ReadonlyMap<string, boolean>;
  readonly links: Links;
  /** The header of each column that has one, by table and column. */
  readonly headers: ReadonlyMap<string, string>;
}

/** Rows from 0, `to` not included. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly folded: boolean;
}

export function reportMarkup(
  { inputs, marks, reading }: Checked,
  placement: Placement,
  links: Links,
  words: PageWording,
): Markup {
  const checked = new Map(marks.map(({ table, row, column, checked }) => [`${table}:${row}:${column}`, checked]));
  const parts = reading.entries.filter((entry) => entry.is === 'part');
  const headers = new Map(
    parts.flatMap(({ table, columns }) => columns.map(({ column, header }) => [`${table}:${column}`, header] as const)),
  );
  const view = { ...placement, words, checked, links, headers };
  const { blocks, margins, pages } = inputs.report.document;
  const margin = (onTop: boolean): Content =>
    margins
      .filter(({ kind, text }) => (kind === 'header') === onTop && text.trim())
      .map(({ text }) => markup`<p class="margin">${text}</p>`);
  const unplaced =
    placement.unplaced.length > 0 &&
    markup`<div class="unplaced"><p><b>${words.unplaced}</b></p>${omissions(placement.unplaced, words)}</div>`;
  return markup`${unplaced}${margin(true)}${pages ? pagedMarkup(blocks, view, words[pages]) : blocksMarkup(blocks, view)}${margin(false)}`;
}

export function legend(entries: readonly Entry[], words: PageWording): Markup {
  const kinds = [...new Set(entries.map(({ kind }) => kind))];
  return markup`<ul class="legend"><li class="ok">${words.marks.checked}</li><li class="skip">${words.marks.unchecked}</li>${kinds.map(
    (kind) => markup`<li><span class="badge ${kind}">${SIGNS[kind]}</span> ${words.marks[kind]}</li>`,
  )}</ul>`;
}

/** With the slide's or page's number above the first block that starts on it. */
function pagedMarkup(blocks: readonly Block[], view: View, label: (page: number) => string): Content {
  const pages = blocks.map((block) => (block.kind === 'table' ? block.rows[0]?.[0] : block)?.page);
  return blocks.map((block, at) => {
    const page = pages[at];
    const isFirst = page !== undefined && page !== pages[at - 1];
    return [isFirst && markup`<p class="margin">${label(page)}</p>`, blocksMarkup([block], view)];
  });
}

function blocksMarkup(blocks: readonly Block[], view: View): Content {
  return blocks.map((block) => (block.kind === 'table' ? tableMarkup(block, view) : paragraphMarkup(block, view)));
}

function paragraphMarkup(paragraph: Paragraph, view: View): Content {
  const { text, heading, listLevel, bold } = paragraph;
  const entries = view.on.get(paragraph) ?? [];
  const missing = omissions(view.after.get(paragraph) ?? [], view.words);
  if (!text.trim() && entries.length === 0) return missing;
  const content = [sentences(text, entries, view.words), view.links.ofLine(paragraph)];
  if (heading !== undefined) {
    const level = Math.min(6, heading + 3);
    return markup`<h${level}>${content}</h${level}>${missing}`;
  }
  const depth = listLevel !== undefined && markup` class="item depth${Math.min(listLevel, 3)}"`;
  return markup`<p${depth}>${bold ? markup`<b>${content}</b>` : content}</p>${missing}`;
}

/** Quotes that overlap share one mark. A quote that is not in the text marks all of it. */
function sentences(text: string, entries: readonly Entry[], words: PageWording): Content {
  const spans = entries
    .map((entry) => {
      const quote = entry.finding.report?.quote?.trim();
      const start = quote ? text.indexOf(quote) : -1;
      return {
        ...(quote && start >= 0 ? { start, end: start + quote.length } : { start: 0, end: text.length }),
        entry,
      };
    })
    .sort((one, other) => one.start - other.start);
  const joined: { start: number; end: number; within: Set<Entry> }[] = [];
  for (const { start, end, entry } of spans) {
    const last = joined.at(-1);
    if (last && start < last.end) Object.assign(last, { end: Math.max(end, last.end) }).within.add(entry);
    else joined.push({ start, end, within: new Set([entry]) });
  }
  const marked = joined.map(({ start, end, within }, index) => {
    const own = entries.filter((entry) => within.has(entry));
    const before = text.slice(joined[index - 1]?.end ?? 0, start);
    return markup`${before}<mark class="spot ${own[0]?.kind}">${text.slice(start, end)} ${own.map((entry) => pin(entry, words))}</mark>`;
  });
  return [marked, text.slice(joined.at(-1)?.end ?? 0)];
}

function omissions(entries: readonly Entry[], words: PageWording): Content {
  return entries.map((entry) => {
    const item = [itemOf(entry.finding), entry.finding.owner].filter(Boolean).join(' · ');
    return markup`<p class="spot missing ${entry.kind}">${pin(entry, words)} <b>${words.missing}</b> ${item}</p>`;
  });
}

function tableMarkup(table: Table, view: View): Markup {
  const { rows, number } = table;
  const { words } = view;
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 1);
  const isData = (cell: TableCell | undefined): boolean => view.checked.has(`${number}:${cell?.row}:${cell?.column}`);
  const firstData = rows.findIndex((cells) => cells.some(isData));
  const across = (content: Content): Markup => markup`<tr><td class="across" colspan="${width}">${content}</td></tr>`;

  const bodies = stretchesOf(table, view).map((stretch) => {
    const lines = rows.slice(stretch.from, stretch.to).map((cells, offset) => {
      const row = stretch.from + offset;
      const isHeader = row < firstData && row < ROWS_AT_TOP && cells.every((cell) => !cell || isPlain(cell));
      return markup`<tr>${Array.from(cells, (cell, column) => {
        if (!cell) return markup`<td></td>`;
        const repeated = cell === cells[column - 1] || (offset > 0 && cell === rows[row - 1]?.[column]);
        return !repeated && cellMarkup(cell, number, { row, to: stretch.to, isHeader }, view);
      })}</tr>\n`;
    });
    const missing = view.after.get(rows[stretch.to - 1] ?? []);
    const toggle = across(markup`<label><input type="checkbox"> ${words.folded(lines.length)}</label>`);
    return markup`${stretch.folded && markup`<tbody class="fold">${toggle}</tbody>`}<tbody>${lines}${missing && across(omissions(missing, words))}</tbody>`;
  });
  const own = view.on.get(table) ?? [];
  return markup`<div class="table spot ${width <= FEW_COLUMNS && 'few '}${own[0]?.kind}"><p class="caption">${words.table(number)} ${own.map((entry) => pin(entry, words))}</p><div class="scroll" tabindex="0" role="group" aria-label="${words.table(number)}"><table>${bodies}</table></div></div>`;
}

const isPlain = ({ blocks }: TableCell): boolean => blocks.length <= 2 && blocks.every(({ kind }) => kind !== 'table');

/** A merged cell cannot span two stretches, so it is cut at the end of one and shown again in the next. */
function cellMarkup(
  cell: TableCell,
  table: number,
  { row, to, isHeader }: { readonly row: number; readonly to: number; readonly isHeader: boolean },
  view: View,
): Markup {
  const isRest = row >= cell.row;
  const entries = (!isRest && view.on.get(cell)) || [];
  const checked = view.checked.get(`${table}:${cell.row}:${cell.column}`);
  const state = entries[0] ? `spot ${entries[0].kind}` : checked === undefined ? '' : checked ? 'ok' : 'skip';
  const classes = `${state}${UNBROKEN.test(cell.text) && isPlain(cell) ? ' short' : ''}`.trim();
  const rowSpan = Math.min(cell.row - 1 + cell.rowSpan, to) - row;
  const spans = markup`${rowSpan > 1 && markup` rowspan="${rowSpan}"`}${cell.columnSpan > 1 && markup` colspan="${cell.columnSpan}"`}`;
  const isBare =
    isRest ||
    (cell.blocks.length <= 1 && !cell.blocks.some((block) => block.kind === 'table' || hasEntry(block, view)));
  const right = entries.find(({ finding }) => finding.expected !== undefined)?.finding.expected;
  const notes = entries.length > 0 && [
    right !== undefined && markup` <span class="right" title="${view.words.rightValue}">→ ${right}</span>`,
    entries.map((entry) => markup` ${pin(entry, view.words)}`),
  ];
  const own = swatch(cell.text, isBare && checked !== undefined ? cell : {});
  const lines = isBare && !isRest && cell.blocks.map((block) => block.kind === 'paragraph' && view.links.ofLine(block));
  const text = [notes ? markup`<span class="value">${own}</span> ` : own, lines];
  // On a phone, the row's name and the column's header are out of sight after a jump.
  const { name, key } = entries[0]?.finding ?? {};
  const where = [name ?? key, view.headers.get(`${table}:${cell.column}`)].filter(Boolean).join(' · ');
  const tag = isHeader ? 'th' : 'td';
  return markup`<${tag}${classes && markup` class="${classes}"`}${spans}>${notes && markup`<small class="where">${where}</small>`}${isBare ? text : blocksMarkup(cell.blocks, view)}${!isRest && view.links.ofCell(table, cell)}${notes && markup`<span class="notice">${notes}</span>`}</${tag}>`;
}

function hasEntry(block: Block, view: View): boolean {
  if (view.on.has(block)) return true;
  return block.kind === 'paragraph' ? view.after.has(block) : block.rows.some((cells) => rowHasEntry(cells, view));
}

function rowHasEntry(cells: Table['rows'][number], view: View, row?: number): boolean {
  const begins = (cell: TableCell): boolean => row === undefined || cell.row === row + 1;
  return (
    view.after.has(cells) ||
    cells.some((cell) => cell && begins(cell) && (view.on.has(cell) || cell.blocks.some((one) => hasEntry(one, view))))
  );
}

/** A stretch ends where folding begins or ends, and after a row that omissions follow. */
function stretchesOf({ rows }: Table, view: View): readonly Stretch[] {
  const open = rows.map((_, row) => rows.length <= LONG_TABLE || row < ROWS_AT_TOP || row === rows.length - 1);
  rows.forEach((cells, row) => {
    if (rowHasEntry(cells, view, row)) open.fill(true, Math.max(0, row - ROWS_AROUND), row + ROWS_AROUND + 1);
  });
  const stretches: Stretch[] = [];
  let from = 0;
  rows.forEach((cells, row) => {
    if (open[row + 1] === open[row] && !view.after.has(cells)) return;
    stretches.push({ from, to: row + 1, folded: !open[row] && row + 1 - from >= SHORTEST_FOLD });
    from = row + 1;
  });
  return stretches;
}
