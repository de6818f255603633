/// <reference lib="dom" />
import { DOMParser, XMLSerializer } from '@xmldom/xmldom';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Editable, Grid } from './editable.js';

const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const MAIN = 'word/document.xml';

/** Edits the document's own XML, so that everything else in it stays as its author left it. */
export function openDocx(bytes: Uint8Array): Editable {
  const parts = unzipSync(bytes);
  const xml = new DOMParser().parseFromString(strFromU8(parts[MAIN] ?? new Uint8Array()), 'text/xml');
  const [body] = within(xml, 'body');
  if (!body) throw new Error('it has no document body');

  const create = (name: string, ...content: Node[]): Element => {
    const element = xml.createElementNS(W, `w:${name}`);
    for (const node of content) element.appendChild(node);
    return element;
  };
  /** Gives a paragraph new text in the format of its first run. */
  const write = (paragraph: Element, text: string): Element => {
    const format = within(paragraph, 'r')
      .slice(0, 1)
      .flatMap((run) => children(run, 'rPr'));
    for (const child of children(paragraph)) if (child.localName !== 'pPr') paragraph.removeChild(child);
    const content = create('t', xml.createTextNode(text));
    content.setAttribute('xml:space', 'preserve');
    paragraph.appendChild(create('r', ...format, content));
    return paragraph;
  };
  const fill = (cell: Element, text: string): Element => {
    const [first = cell.appendChild(create('p')), ...rest] = children(cell, 'p');
    for (const paragraph of rest) cell.removeChild(paragraph);
    write(first, text);
    return cell;
  };
  const insert = (block: Element, before = children(body, 'sectPr')[0]): void =>
    void body.insertBefore(block, before ?? null);
  const tables = (): Element[] => within(body, 'tbl');
  const headings = (): Element[] => {
    const styled = children(body, 'p').filter(isStyledHeading);
    return styled.length > 0 ? styled : tables().flatMap((table) => paragraphsAbove(table).slice(0, 1));
  };

  const gridOf = (table: Element, index: number): Grid => {
    const rows = (): Element[] => children(table, 'tr');
    const above = paragraphsAbove(table);
    const heading = above.find(isStyledHeading) ?? above[0];
    return {
      name: heading ? textOf(heading) : '',
      place: { table: index + 1 },
      texts: () => rows().map((row) => cellsByColumn(row).map((cell) => (cell ? textOf(cell) : ''))),
      set: (row, column, value) => {
        const cell = rows().map(cellsByColumn)[row]?.[column];
        if (!cell) throw new Error(`table ${index + 1} has no cell of its own at row ${row + 1}, column ${column + 1}`);
        fill(cell, String(value ?? ''));
      },
      dropRow: (row) => {
        for (const dropped of rows().slice(row, row + 1)) table.removeChild(dropped);
      },
      addRow: () => {
        for (const copy of copyOfLast(rows())) {
          for (const cell of children(table.appendChild(copy), 'tc')) fill(cell, '');
          for (const mark of within(copy, 'tblHeader')) mark.parentNode?.removeChild(mark);
        }
      },
      addColumn: () => {
        for (const grid of children(table, 'tblGrid')) copyOfLast(children(grid)).forEach((it) => grid.appendChild(it));
        for (const row of rows()) copyOfLast(children(row, 'tc')).forEach((it) => row.appendChild(fill(it, '')));
      },
    };
  };

  return {
    grids: () => tables().map(gridOf),
    addSection: (heading, rows) => {
      insert(write(copyOfLast(headings())[0] ?? create('p'), heading));
      const [header] = rows;
      if (!header) return;
      const cells = (values: readonly unknown[]): Element[] =>
        header.map((_, column) => fill(create('tc'), String(values[column] ?? '')));
      const grid = create('tblGrid', ...header.map(() => create('gridCol')));
      insert(create('tbl', create('tblPr'), grid, ...rows.map((values) => create('tr', ...cells(values)))));
    },
    prose: {
      paragraphs: () => children(body, 'p').map(textOf),
      addSentence: (text, isHeading) => {
        const all = headings();
        const index = isHeading ? all.findIndex((heading) => isHeading(textOf(heading))) : all.length;
        if (index >= 0) insert(write(create('p'), text), all[index + 1]);
        return index >= 0;
      },
    },
    save: async () => zipSync({ ...parts, [MAIN]: strToU8(new XMLSerializer().serializeToString(xml)) }),
  };
}

function within(parent: Element | Document, name: string): Element[] {
  return Array.from(parent.getElementsByTagNameNS(W, name));
}

function children(parent: Element, name?: string): Element[] {
  const elements = Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === 1);
  return name ? elements.filter(({ localName }) => localName === name) : elements;
}

function copyOfLast(elements: readonly Element[]): Element[] {
  return elements.slice(-1).map((element) => element.cloneNode(true) as Element);
}

function textOf(element: Element): string {
  return within(element, 't')
    .map(({ textContent }) => textContent)
    .join('');
}

/** Korean Word gives its heading styles the ids 1, 2, 3. */
function isStyledHeading(paragraph: Element): boolean {
  return within(paragraph, 'pStyle').some((style) => /^(heading)?\d$/i.test(style.getAttributeNS(W, 'val') ?? ''));
}

/** The nearest first, back to the table before. */
function paragraphsAbove(table: Element): Element[] {
  const siblings = children(table.parentNode as Element);
  const before = siblings.slice(0, siblings.indexOf(table));
  const since = before.slice(before.findLastIndex(({ localName }) => localName === 'tbl') + 1);
  return since.filter((block) => block.localName === 'p' && textOf(block) !== '').reverse();
}

/** A cell that spans columns stands at the first of them. */
function cellsByColumn(row: Element): (Element | undefined)[] {
  return children(row, 'tc').flatMap((cell) => {
    const [span] = children(cell, 'tcPr').flatMap((format) => children(format, 'gridSpan'));
    return [cell, ...Array<undefined>(Number(span?.getAttributeNS(W, 'val') ?? 1) - 1).fill(undefined)];
  });
}
