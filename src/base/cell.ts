/** A spreadsheet's cell, as it was saved. */
export type SheetCell =
  /** `indent`: the steps by which its format indents it. */
  | { readonly kind: 'text'; readonly value: string; readonly indent?: number }
  /** `percent`: the cell's format shows 0.85 as 85%. `digits`: the decimals that its format shows, unless General. */
  | { readonly kind: 'number'; readonly value: number; readonly percent?: boolean; readonly digits?: number }
  /** `2026-08-28`, with `T09:30:00` unless midnight. */
  | { readonly kind: 'date'; readonly value: string }
  | { readonly kind: 'boolean'; readonly value: boolean }
  /** `#REF!` and its kin. */
  | { readonly kind: 'error'; readonly value: string }
  /** A formula that was saved without its result; the value is the formula, with its `=`. */
  | { readonly kind: 'uncalculated'; readonly value: string };

/** What a cell says by its colours, each as `RRGGBB`. Black, white and automatic are left out. */
export interface Colours {
  readonly fill?: string;
  /** Of its text, where all of it has one, as a lone ● does. */
  readonly ink?: string;
}
