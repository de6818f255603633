import type { Item } from '../items/catalogue.js';
import type { Tie } from '../items/lines.js';
import { itemsIn } from '../items/naming.js';
import { plainOf } from '../lexicon/plain.js';
import type { Mention, Passage } from '../reading/evidence.js';
import { isBlank } from '../values/fold.js';
import { strangeNumbers } from './outline-ids.js';
import { readPassage, type Read } from './passage.js';
import type { ProseReader } from './reader.js';
import { subjectsOf, tiesOf, type Subjects } from './subjects.js';
import { isUnder, titlesOf, type Title } from './titles.js';
import { toldIn, type Told } from './told.js';

/** A passage with all that was made of it. Claims, doubts and questions are read off these. */
export interface Line extends Read, Subjects {
  readonly passage: Passage;
  readonly ties: readonly Tie[];
  /** What stored readings say that it claims. */
  readonly told: readonly Told[];
  /** What it discloses by naming a person under a state's heading. */
  readonly byPerson: readonly Mention[];
  /** It stands under an item's line. */
  readonly isStep: boolean;
  /** What stands over it, among titles that name items. */
  readonly title?: Title;
  /** Nothing says what it is about. */
  readonly isOpen: boolean;
}

export function linesOf(reader: ProseReader, passages: readonly Passage[]): Line[] {
  let outline: { readonly passage: Passage; readonly item?: Item }[] = [];
  const [titles, strangers] = [titlesOf(reader, passages), strangeNumbers(reader, passages)];
  return passages.map((passage, index) => {
    outline = outline.filter((line) => isUnder(passage, line.passage));
    const title = titles.get(passage);
    const parent = outline.findLast(({ item }) => item)?.item ?? (passage.about ? undefined : title?.item);
    const told = toldIn(reader, passage);
    const own = unlessATally(
      reader,
      passage,
      subjectsOf(reader, passage, parent ? [parent] : [], strangers.get(passage)),
    );
    const isOfNone = title?.basis && !title.item && own.namings.length + own.given.length === 0;
    const found = isOfNone ? { ...own, candidates: [], dismissed: title.basis } : own;
    const subjects = told.length > 0 && found.namings.length === 0 ? { ...found, given: told, candidates: [] } : found;
    const read = readPassage(reader, passage, subjects);
    const ties = [...told, ...tiesOf(subjects).filter(({ item }) => !told.some((one) => one.item === item))];
    const item = ties.length === 1 && !subjects.isInherited ? ties[0]?.item : undefined;
    if (passage.listLevel !== undefined && !passage.peopleOnly) outline.push({ passage, item });

    const next = passages[index + 1];
    const below = next && passage.listLevel !== undefined && isUnder(next, passage) ? next : undefined;
    const isNameless = ties.length + subjects.namings.length === 0 && !passage.about;
    // A person's name over a list of items only sorts the list.
    const isAlone = isNameless && (!below || itemsIn(reader.catalogue, below.text).length === 0);
    const byPerson = isAlone || passage.peopleOnly ? reader.byPerson.listed(passage, read.marks, read.hints) : [];
    const saysSomething =
      read.figures.length + byPerson.length > 0 || read.sentences.some(({ claims }) => claims[0]) || isTally(read);
    const isExplained = saysSomething || below !== undefined || passage.peopleOnly || subjects.dismissed;
    const isOpen = ties.length + subjects.namings.length === 0 && !isExplained && !saysNothing(reader, passage.text);
    return {
      ...read,
      ...subjects,
      passage,
      ties,
      told,
      title,
      byPerson,
      isStep: parent?.row.heads !== true && !!parent,
      isOpen,
    };
  });
}

/** A whole and two parts. */
const LEAST_TALLIED = 3;

function isTally({ sentences }: Read): boolean {
  return sentences.some(({ claims, loose }) => [...claims, ...loose].filter(({ key }) => !key).length >= LEAST_TALLIED);
}

/** The words of "12 jobs on the board: 10 live, 2 done" are no item's, though one may have a "board". */
function unlessATally(reader: ProseReader, passage: Passage, found: Subjects): Subjects {
  const { namings, given, candidates, isInherited } = found;
  const isGuessed = namings.length === 0 && !isInherited && given.length + candidates.length > 0;
  if (!isGuessed || (passage.text.match(/\d+/gu)?.length ?? 0) < LEAST_TALLIED) return found;
  const general = { ...found, given: [], candidates: [] };
  return isTally(readPassage(reader, passage, general)) ? general : found;
}

function saysNothing({ lexicon }: ProseReader, text: string): boolean {
  const plain = plainOf(text, []).text;
  return isBlank(text) || lexicon.languages().some(({ nothing }) => nothing(plain).length > 0);
}
