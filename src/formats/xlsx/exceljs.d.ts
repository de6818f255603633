// exceljs publishes types for its index only. Its readers of rows and strings load in a fraction of the index's time.

declare module 'exceljs/lib/xlsx/xform/sheet/row-xform.js' {
  export interface CellModel {
    readonly address: string;
    readonly type: number;
    readonly styleId?: number;
    readonly value?: string | number | boolean | { readonly error: string };
  }
  export default class RowXform {
    readonly model: { readonly number: number; readonly outlineLevel?: number; readonly cells: readonly CellModel[] };
    parseOpen(node: { name: string; attributes: Readonly<Record<string, string | undefined>> }): boolean;
    parseText(text: string): void;
    parseClose(name: string): boolean;
  }
}

declare module 'exceljs/lib/xlsx/xform/strings/shared-string-xform.js' {
  export default class SharedStringXform {
    readonly model: string;
    parseOpen(node: { name: string }): boolean;
    parseText(text: string): void;
    parseClose(name: string): boolean;
  }
}

declare module 'exceljs/lib/utils/shared-formula.js' {
  const sharedFormula: { slideFormula(formula: string, fromCell: string, toCell: string): string };
  export default sharedFormula;
}
