/** How a cell's format shows its number. */
export interface NumberLook {
  /** It shows 0.85 as 85%. */
  readonly percent?: boolean;
  /** The decimals that it shows, unless General. */
  readonly digits?: number;
  /** It shows thousands separators. */
  readonly grouped?: boolean;
}

/** A spreadsheet's cell, as it was saved. */
export type SheetCell =
  /** `indent`: the steps by which its format indents it. */
  | { readonly kind: 'text'; readonly value: string; readonly indent?: number }
  | ({ readonly kind: 'number'; readonly value: number } & NumberLook)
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
  /** Of its text, where all of it has one, or of a ● that alone has one. */
  readonly ink?: string;
}
