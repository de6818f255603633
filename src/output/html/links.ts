import type { Paragraph, TableCell } from '../../formats/content.js';
import type { Catalogue } from '../../items/catalogue.js';
import { takenIn, type Link, type Taken } from '../../reading/report.js';
import { addTo } from '../wording.js';
import type { Checked } from './checked.js';
import type { Controls } from './controls.js';
import { markup, type Content } from './markup.js';
import type { PageWording } from './wording.js';

/** The labels in the report that say which item a line or a row was taken for, or that it was not read. */
export interface Links {
  readonly ofLine: (paragraph: Paragraph) => Content;
  readonly ofCell: (table: number, cell: TableCell) => Content;
}

export function itemNamer(catalogue: Catalogue): (key: string) => string {
  const items = [...catalogue.values()].flatMap((known) => known.items);
  const names = new Map(items.map(({ key, name }) => [key, name]));
  return (key) => names.get(key) ?? key;
}

export function linksOf({ reading, catalogue, inputs }: Checked, words: PageWording, controls?: Controls): Links {
  const nameOf = itemNamer(catalogue);
  const byPlace = new Map<string, Taken[]>();
  const all = takenIn(reading);
  const inRow = ({ place, items = [] }: Taken): string[] =>
    items.map(({ key }) => `${place.table}-${place.row}-${key}`);
  const rowsOwn = new Set(all.filter((taken) => 'cells' in taken).flatMap(inRow));
  for (const taken of all) {
    const { paragraph, table, row, column } = taken.place;
    // A row that gives its item's own id or name needs no label, nor does a line that is only about its row's item.
    const isPlain =
      'cells' in taken
        ? taken.items?.every(({ basis }) => basis.by === 'pack')
        : taken.items?.length === 1 && inRow(taken).every((name) => rowsOwn.has(name));
    if (!isPlain) addTo(byPlace, 'cells' in taken ? `${table}-${row}-${column}` : `${paragraph}`, taken);
  }
  const hasNames = inputs.pack.kinds.length > 0;

  const labelsAt = (place: string): Content =>
    byPlace.get(place)?.flatMap(({ takenFor, items = [], text, basis }, line) => {
      const isDismissed = basis !== undefined && 'stored' in basis;
      const isOpen = takenFor === 'unread' && hasNames;
      const links: readonly (Link | undefined)[] = items.length > 0 ? items : isOpen || isDismissed ? [undefined] : [];
      return links.map((link, at) => {
        const label = link ? `→ ${nameOf(link.key)}` : isDismissed ? words.noItem : words.notRead;
        const why = link?.basis ?? basis;
        const says = why && 'stored' in why && 'says' in why.stored ? (why.stored.says ?? text) : text;
        const shown = controls?.forLink(label, says, link?.key, `link-${place}-${line}-${at}`) ?? label;
        return markup` <span class="link${!link && ' unread'}">${shown}</span>`;
      });
    });
  return {
    ofLine: ({ number }) => labelsAt(`${number}`),
    ofCell: (table, { row, column }) => labelsAt(`${table}-${row}-${column}`),
  };
}
