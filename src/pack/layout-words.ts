/** Two values that share a cell, such as an earlier and a later one. */
export interface Pair {
  /** The fields of the first and the second value. A name that is no field marks a value that is not compared. */
  readonly fields: readonly string[];
  /** What may stand between the two, the likeliest first. `(` means that the second is in brackets. */
  readonly between: readonly string[];
  /** Headers of a column of such pairs. */
  readonly heading?: readonly string[];
  /** The field whose own column may hold such a pair, and which a lone value under `heading` belongs to. */
  readonly within?: string;
}

/** One language's words for the parts of any table or report: the `words` section of a pack. */
export interface LayoutWords {
  /** What stands before or after the report's as-of date. */
  readonly asOf?: readonly string[];
  /** What stands beside the last day of the report's period. */
  readonly periodEnd?: readonly string[];
  /** What stands beside the report's period, or beside its first day. */
  readonly period?: readonly string[];
  /** What stands beside the day on which the report was written, which may be after its period. */
  readonly written?: readonly string[];
  /** Cell texts that mean "nothing", besides a dash and n/a. */
  readonly blank?: readonly string[];
  /** Words by which a line or a row says that its section is empty. */
  readonly none?: readonly string[];
  /** Cell texts that mean a change of zero. */
  readonly unchanged?: readonly string[];
  /** Cell texts that stand in for an earlier figure, or a change, where an item appears for the first time. */
  readonly firstTime?: readonly string[];
  /** Cell texts that mean "the same as above". */
  readonly ditto?: readonly string[];
  /** Job titles and honorifics, which are no part of a person's name. */
  readonly titles?: readonly string[];
  /** The label of a row that sums up the whole table. */
  readonly totals?: readonly string[];
  /** The label of a row that sums up a part of it. */
  readonly subtotals?: readonly string[];
  /** Headers of a column that may only number the rows. */
  readonly rowNumbers?: readonly string[];
  /** Headers of a column that sorts the rows into groups, which may be states or times. */
  readonly groupColumns?: readonly string[];
  /** Words that mark a number as a count, which a unit such as "in thousands" does not scale. */
  readonly counts?: readonly string[];
  /** Words by which a header says that its numbers compare figures: a difference, a share, a running total. */
  readonly comparisons?: readonly string[];
  /** Words for the report's own period. */
  readonly thisTime?: readonly string[];
  /** Headings under which a line is about another time: plans, or an earlier period. */
  readonly otherTime?: readonly string[];
  /** Those of `otherTime` that name no time, so that a table under them may still tell how things stand. */
  readonly plans?: readonly string[];
  /** Those of `otherTime` that mean the report's own period, in a report that tells of no other. */
  readonly lastTime?: readonly string[];
  /** Those of `thisTime` that name the period itself, and so set it against `lastTime`. */
  readonly ownTime?: readonly string[];
  /** Words between a count and the whole that it is a part of. */
  readonly outOf?: readonly string[];
  /** Words by which a heading says that its table is a selection. */
  readonly selection?: readonly string[];
  /** Headings of sections that are about no state. */
  readonly topics?: readonly string[];
  /** Words by which a heading comments on a state (its causes, say) and does not list what is in it. */
  readonly details?: readonly string[];
  /** Words beside which a state's heading does not mean that state. */
  readonly notStates?: readonly string[];
  /** Words that add nothing to a heading or a label. */
  readonly fillers?: readonly string[];
  /** Words that join two headings into one, besides commas, slashes and `&`. */
  readonly joiners?: readonly string[];
  /** The last word of the name of a group of people. */
  readonly groups?: readonly string[];
  /** A line that says that the table above goes on. */
  readonly continued?: readonly string[];
  /** The heading of a table of contents. */
  readonly contents?: readonly string[];
  /** Words by which a sentence introduces the table or the list after it. */
  readonly leadIns?: readonly string[];
  /** Words that a tracker's export puts before a header, which it gives in brackets. */
  readonly headerWrappers?: readonly string[];
  /** Symbols that open a heading. */
  readonly headingMarks?: readonly string[];
  /** Symbols that open a point of a list, besides dashes and asterisks. */
  readonly bullets?: readonly string[];
  /** Letters that number a list, in order, besides the Latin ones. */
  readonly listLetters?: readonly string[];
  /** How a sentence ends where it has no full stop. */
  readonly sentenceEndings?: readonly string[];
  /** The small numbers spelled out, in order from zero. */
  readonly numberWords?: readonly string[];
  /** Phrases by which a number is a limit that its fact must exceed. {X} stands for the number. */
  readonly moreThan?: readonly string[];
  /** The same, where the fact may equal it. */
  readonly atLeast?: readonly string[];
  /** Phrases by which a number is a limit that its fact must stay under. */
  readonly lessThan?: readonly string[];
  /** The same, where the fact may equal it. */
  readonly atMost?: readonly string[];
  /** Longer phrases that hold one of those, and make no limit. */
  readonly notBounds?: readonly string[];
  /** Endings and particles that leave a word the same word, where a text is tied to an item by its words. */
  readonly suffixes?: readonly string[];
  /** Words that say nothing of which item is meant. */
  readonly commonWords?: readonly string[];
  /** Words for work of any kind, which say little of which item is meant. */
  readonly workWords?: readonly string[];
  /** Words by which a heading says that it is over issues or risks. */
  readonly issueHeadings?: readonly string[];
  /** Of the headings about another time, those that look back. */
  readonly earlierTime?: readonly string[];
  /** What stands before the name of whoever filled in a sheet. */
  readonly authors?: readonly string[];
  /** Family names of one syllable, by which a word in a file's name is known to be a person. */
  readonly familyNames?: readonly string[];
  /** What a spreadsheet program calls a new sheet, without its number. */
  readonly newSheets?: readonly string[];
  /** The months' names, each run of twelve in order. A title that names one gives a report without weeks its as-of date. */
  readonly months?: readonly string[];
  readonly pairs?: readonly Pair[];
}
