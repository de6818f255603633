import { groupsBy } from '../base/groups.js';
import type { Item } from '../items/catalogue.js';
import { isShortName, matchLabel } from '../items/label.js';
import type { Basis } from '../reading/entry.js';
import type { Passage } from '../reading/evidence.js';
import type { ProseReader } from './reader.js';

/** Many reports go item by item: a short name as a heading or a bullet, and the item's lines beneath it. */

export interface Title {
  readonly text: string;
  /** Titles that look alike are of one level. */
  readonly look: string;
  readonly item?: Item;
  /** With no item: somebody has said that it is none. */
  readonly basis?: Basis;
}

export function isUnder(line: Passage, parent: Passage): boolean {
  return line.block === parent.block && (line.listLevel ?? -1) > (parent.listLevel ?? Infinity);
}

/** The title over each passage, where most titles of its level name items. Otherwise they are groups or topics. */
export function titlesOf(reader: ProseReader, passages: readonly Passage[]): Map<Passage, Title> {
  const titles = new Map<string, Title>();
  let outline: Passage[] = [];
  const pairs = passages.flatMap((passage) => {
    outline = outline.filter((line) => isUnder(passage, line));
    const parent = outline.at(-1);
    outline.push(passage);
    const above = parent ? { text: parent.text, look: `list ${parent.listLevel}` } : passage.title;
    if (!above || !isShortName(above.text)) return [];
    const id = `${above.look}\0${above.text}`;
    const title = titles.get(id) ?? { ...above, ...meaningOf(reader, above.text) };
    titles.set(id, title);
    return [[passage, title] as const];
  });
  const levels = groupsBy([...titles.values()], ({ look }) => look).filter((level) => {
    const named = new Set(level.flatMap(({ item }) => item ?? [])).size;
    return named * 2 > level.length && (named > 1 || level[0]?.look.startsWith('list'));
  });
  const ofItems = new Set(levels.flat());
  return new Map(pairs.filter(([, title]) => ofItems.has(title)));
}

function meaningOf({ names, kinds, lexicon }: ProseReader, text: string): Pick<Title, 'item' | 'basis'> {
  const [naming, other] = names.items(text, true);
  if (naming) return other || naming.items.length > 1 ? {} : { item: naming.items[0], basis: naming.basis };
  const tie = matchLabel(kinds, lexicon, text, { start: 0, end: text.length });
  return { item: tie?.item, basis: tie?.basis };
}
