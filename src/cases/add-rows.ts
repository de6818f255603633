import type { Cell, CellFormulaValue, ConditionalFormattingOptions, Worksheet } from 'exceljs';
import { cellsOf, type Form } from './form.js';

/** Gives a form more lines. exceljs moves cells alone, so what refers to rows is moved here. */

/** A quoted text, or a cell or range with the sheet that it may name. */
const REFERENCE =
  /"[^"]*"|(?<![\p{L}\d_.])((?:'[^']+'|[\p{L}\d_.]+)!)?(\$?[A-Z]{1,3}\$?)(\d+)(?:(:\$?[A-Z]{1,3}\$?)(\d+))?(?![\p{L}\d_(])/gu;

export function withRoomFor(lines: number, form: Form): Form {
  const { sheet, first, last } = form;
  const added = lines - (last - first + 1);
  if (added <= 0) return form;
  // The last line may have a heavier rule beneath it, so the one before is copied.
  const model = last > first ? last - 1 : last;
  const moved = (text: string, isOwnSheet = true): string =>
    text.replace(REFERENCE, (whole, name?: string, from?: string, top?: string, to?: string, bottom?: string) => {
      const isHere = name ? name.replace(/^'|'?!$/g, '') === sheet.name : isOwnSheet;
      if (from === undefined || !isHere) return whole;
      const start = Number(top) + (Number(top) > model ? added : 0);
      const end = Number(bottom) + (Number(bottom) > model || Number(bottom) === last ? added : 0);
      return `${name ?? ''}${from}${start}${to ? `${to}${end}` : ''}`;
    });

  for (const other of sheet.workbook.worksheets) {
    for (const { cell, formula, result } of formulasIn(other)) {
      cell.value = { formula: moved(formula, other === sheet), result };
    }
  }
  const merges = [...sheet.model.merges];
  for (const range of merges) unmergeKeepingStyles(sheet, range);
  const hasLine = last >= first;
  if (hasLine) sheet.duplicateRow(model, added, true);
  else sheet.spliceRows(first, 0, ...Array.from({ length: added }, () => []));

  const ownMerges = hasLine ? merges.filter((range) => rowsOf(range).every((row) => row === model)) : [];
  const formulas = hasLine ? cellsOf(sheet, model).filter(({ formula }) => formula) : [];
  for (let step = 1; step <= added; step++) {
    for (const range of ownMerges) sheet.mergeCellsWithoutStyle(slid(range, step));
    for (const { formula, fullAddress } of formulas) {
      sheet.getCell(model + step, fullAddress.col).value = { formula: slid(formula, step) };
    }
  }
  for (const range of merges) {
    const isWithinLines = rowsOf(range).every((row) => row <= model);
    sheet.mergeCellsWithoutStyle(isWithinLines ? range : moved(range));
  }
  moveFittings(sheet, model, added, moved);
  return { ...form, last: last + added };
}

/** All are read before any is changed, since a shared formula is read from its first cell. */
export function formulasIn(sheet: Worksheet): (CellFormulaValue & { readonly cell: Cell })[] {
  const cells: Cell[] = [];
  sheet.eachRow((row) => row.eachCell((cell) => cell.master === cell && cell.formula && cells.push(cell)));
  return cells.map((cell) => ({ cell, formula: cell.formula, result: cell.result }));
}

const rowsOf = (range: string): number[] => (range.match(/\d+/g) ?? []).map(Number);

/** As when a cell is copied down: a row that `$` pins stays. */
function slid(text: string, rows: number): string {
  return text.replace(REFERENCE, (whole, name = '', from?: string, top?: string, to = '', bottom = '') => {
    const down = (column: string, row: string): string => column + (Number(row) + (column.endsWith('$') ? 0 : rows));
    return from && top ? `${name}${down(from, top)}${to && down(to, bottom)}` : whole;
  });
}

function unmergeKeepingStyles(sheet: Worksheet, range: string): void {
  const [top = 0, bottom = top] = rowsOf(range);
  const cells = Array.from({ length: bottom - top + 1 }, (_, at) => cellsOf(sheet, top + at)).flat();
  const styles = cells.map(({ style }) => style);
  sheet.unMergeCells(range);
  cells.forEach((cell, at) => (cell.style = styles[at] ?? {}));
}

/** The parts of a sheet that exceljs reads and writes, and does not declare. */
interface Fittings {
  readonly conditionalFormattings: ConditionalFormattingOptions[];
  readonly dataValidations: { model: Record<string, unknown> };
}

function moveFittings(sheet: Worksheet, model: number, added: number, moved: (text: string) => string): void {
  const { pageSetup, conditionalFormattings, dataValidations } = sheet as Worksheet & Fittings;
  if (pageSetup.printArea) pageSetup.printArea = moved(pageSetup.printArea);
  for (const formatting of conditionalFormattings) {
    formatting.ref = moved(formatting.ref);
    for (const rule of formatting.rules) {
      if ('formulae' in rule) rule.formulae = rule.formulae?.map((formula) => moved(String(formula)));
    }
  }
  dataValidations.model = Object.fromEntries(
    Object.entries(dataValidations.model).flatMap(([address, validation]) => {
      const copies = rowsOf(address)[0] === model ? added : 0;
      return Array.from({ length: copies + 1 }, (_, step) => [slid(moved(address), step), validation]);
    }),
  );
  for (const { range } of sheet.getImages().filter(({ range: { tl } }) => tl.nativeRow >= model)) {
    for (const corner of [range.tl, range.br]) if (corner) corner.nativeRow += added;
  }
}
