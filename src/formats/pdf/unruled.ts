/** Tables without rules between their columns, known only by how their text lines up. Every cell of one is doubtful. */
import { around, type Box } from '../reading-order.js';
import { isBeside, isMarker, linesOf, type Line } from './lines.js';
import type { Cell, Table } from './table.js';

interface Stack extends Box {
  readonly pieces: readonly Line[];
}

/** In ems: the widest gap between the lines of a cell, and between two rows. */
const GAP = { lines: 0.7, rows: 3 };

/** Takes the pieces in the order in which they are drawn, which in a table is cell by cell. */
export function unruledTables(pieces: readonly Line[], page: number): { tables: Table[]; rest: Line[] } {
  const runs: Stack[][][] = [];
  let above: Stack[] | undefined;
  for (const row of rowsOf(pieces)) {
    const size = row[0]?.pieces[0]?.size ?? 0;
    const gap = above ? around(row).top - around(above).bottom : Infinity;
    const run = runs.at(-1);
    if (run && gap > -size && gap < size * GAP.rows && linesUp(run, row)) run.push(row);
    else runs.push([row]);
    above = row;
  }
  const found = runs.filter((rows) => rows.length >= (columnsOf(rows.flat()).length > 2 ? 2 : 3) && !isForm(rows));
  const taken = new Set(found.flat(2).flatMap((stack) => stack.pieces));
  return { tables: found.map((rows) => tableOf(rows, page)), rest: pieces.filter((piece) => !taken.has(piece)) };
}

/** Each piece that has another beside it, drawn next or after the lines beneath it, starts a row. */
function rowsOf(pieces: readonly Line[]): Stack[][] {
  const stacks: Line[][] = [];
  pieces.forEach((piece, at) => {
    const [last, next] = [pieces[at - 1], pieces[at + 1]];
    const startsLine = last && isBullet(last, pieces[at - 2]) && isBeside(last, piece);
    const leadsRow = next && isBeside(piece, next) && next.left > piece.right;
    if (last && (startsLine || (isBeneath(last, piece) && !leadsRow))) stacks.at(-1)?.push(piece);
    else stacks.push([piece]);
  });
  const rows: Stack[][] = [];
  for (const own of stacks) {
    const stack = { ...around(own), pieces: own };
    const last = rows.at(-1)?.at(-1);
    if (last && stack.left > last.right && isBeside(last, stack)) rows.at(-1)?.push(stack);
    else rows.push([stack]);
  }
  return rows.filter((row) => row.length > 1);
}

/** A lone dash after another piece is an empty cell. */
function isBullet(piece: Line, before: Line | undefined): boolean {
  return isMarker(piece) && !/[\d#]/.test(piece.text) && !(before && isBeside(before, piece));
}

function isBeneath(last: Line, piece: Line): boolean {
  const gap = (piece.top - last.bottom) / piece.size;
  return (
    gap > -0.5 && gap < GAP.lines && piece.left < last.right && piece.right > last.left && piece.bold === last.bold
  );
}

/** The row joins no two columns of those above into one. */
function linesUp(rows: readonly Stack[][], row: readonly Stack[]): boolean {
  const above = [...(rows[0] ?? []), ...(rows.at(-1) ?? [])];
  const together = columnsOf([...above, ...row]).length;
  const known = columnsOf(above).length;
  return together >= Math.max(known, row.length) && known + row.length - together >= 2;
}

/** Numbered lines, a table of contents, and labels with their colons, read better as lines. */
function isForm(rows: readonly Stack[][]): boolean {
  const firsts = rows.flatMap((row) => row[0]?.pieces.slice(0, 1) ?? []);
  const isList = firsts.every(isMarker) && rows.every((row) => row.length === 2);
  const isContents = rows.flat().some(({ pieces }) => pieces.some(({ text }) => /[.·]{8}/.test(text)));
  return (
    isList ||
    isContents ||
    rows.every((row) => row.slice(0, 2).some(({ pieces }) => /[:：]/.test(pieces[0]?.text ?? '')))
  );
}

function columnsOf(stacks: readonly Box[]): Box[] {
  const columns: Box[] = [];
  for (const stack of [...stacks].sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && stack.left < last.right) columns[columns.length - 1] = around([last, stack]);
    else columns.push(stack);
  }
  return columns;
}

function tableOf(rows: readonly Stack[][], page: number): Table {
  const columns = columnsOf(rows.flat());
  const box = around(columns);
  const cells = rows.flatMap((stacks, row) =>
    columns.map(({ left, right }, column): Cell => {
      const pieces = stacks
        .filter((stack) => stack.left >= left && stack.left < right)
        .flatMap((stack) => stack.pieces);
      const lines = linesOf(pieces).map((line) => ({ ...line, page, room: right - left - (line.right - line.left) }));
      return { row, column, rowSpan: 1, columnSpan: 1, page, lines, tables: [], doubtful: true };
    }),
  );
  return { ...box, xs: [...columns.map(({ left }) => left), box.right], cells };
}
