/** One language's words for the parts of any table or report: the `words` section of a pack. */
export interface LayoutWords {
  /** What stands before or after the report's as-of date. */
  readonly asOf?: readonly string[];
  /** Cell texts that mean "nothing", besides a dash and n/a. */
  readonly blank?: readonly string[];
  /** Job titles and honorifics, which are no part of a person's name. */
  readonly titles?: readonly string[];
  /** The label of a row that sums up the whole table. */
  readonly totals?: readonly string[];
  /** The label of a row that sums up a part of it. */
  readonly subtotals?: readonly string[];
  /** Headers of a column that may only number the rows. */
  readonly rowNumbers?: readonly string[];
  /** Headings under which a line is about another time: plans, or an earlier period. */
  readonly otherTime?: readonly string[];
  /** Words by which a heading says that its table is a selection. */
  readonly selection?: readonly string[];
}
