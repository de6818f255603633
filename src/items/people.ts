import type { Vocabulary } from '../pack/vocabulary.js';
import { spokenOf, type Catalogue, type Item } from './catalogue.js';
import { fold } from '../values/fold.js';
import { append, createNameIndex, type NameIndex } from '../values/names.js';
import type { Span } from '../values/spans.js';

/** Where a text names a person of the sources. The span includes a title that follows the name. */
export interface Person extends Span {
  readonly name: string;
  /** The items of everyone who goes by that name. */
  readonly items: readonly Item[];
}

const FIRST_NAME = /^\s*(\p{Lu}\p{Ll}+)\s+\p{Lu}/u;

/** `isWord`: the grammar gives this word a meaning, which goes before its being somebody's first name. */
export function peopleFinder(
  catalogue: Catalogue,
  vocabulary: Vocabulary,
  isWord: (text: string) => boolean,
): (text: string) => Person[] {
  const fields = vocabulary.sources.flatMap(({ fields }) => fields).filter(({ type }) => type === 'person');
  const titles = createNameIndex(
    Object.values(vocabulary.words).flatMap(({ titles = [] }) => titles.map((title) => [title, true] as const)),
  );
  const wholeNames = new Set<string>();
  let index: NameIndex<readonly Item[]> | undefined;

  const indexed = (): NameIndex<readonly Item[]> => {
    const byCell = new Map<string, Item[]>();
    for (const { items } of spokenOf(catalogue, vocabulary)) {
      for (const item of items)
        for (const { name } of fields) append(byCell, item.row.values[name]?.toString() ?? '', item);
    }
    const entries: [string, Item[]][] = [];
    for (const [cell, items] of byCell) {
      for (const name of cell.split(/[,/;·&]/)) {
        wholeNames.add(fold(name));
        const first = FIRST_NAME.exec(name)?.[1];
        entries.push([name, items]);
        if (first !== undefined) entries.push([first, items]);
      }
    }
    return createNameIndex(entries);
  };

  return (text) =>
    (index ??= indexed()).scan(text).flatMap(({ start, end, items }) => {
      const name = text.slice(start, end);
      if (!wholeNames.has(fold(name)) && (!/^\p{Lu}/u.test(name) || isWord(name))) return [];
      const [title] = titles.scan(text.slice(end, end + 20));
      return { start, end: title && title.start <= 1 ? end + title.end : end, name, items: items.flat() };
    });
}
