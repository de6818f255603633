/** How one language's sentences are split and guarded: the `grammar` section of a pack. */
export interface Grammar {
  readonly clauseBreaks?: readonly string[];
}
