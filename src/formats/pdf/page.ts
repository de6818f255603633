/** One page's tables and paragraphs. */
import { around, inReadingOrder, type Box } from '../reading-order.js';
import { joinedRules } from './grid.js';
import { gridsWithShades } from './shades.js';
import { linesOf, piecesOf, wrapped, type PlacedLine } from './lines.js';
import type { Glyph, Marks, Rule } from './marks.js';
import { area, holds, tableOf, type Table } from './table.js';
import { unruledTables } from './unruled.js';

export interface Passage extends Box {
  readonly lines: readonly PlacedLine[];
}

export type Part = Passage | Table;

/** A page with more is a drawing. */
const MOST_SHAPES = 3000;

export function partsOf(marks: Marks, page: number): Part[] {
  const rules = joinedRules(marks);
  const shades = marks.shades.length > MOST_SHAPES ? [] : marks.shades;
  const grids = gridsWithShades(rules, shades);
  const borders = new Set(grids.flatMap((grid) => grid.rules.across));
  let glyphs = withoutStruck(
    marks.glyphs,
    rules.across.filter((rule) => !borders.has(rule)),
  );
  let tables: Table[] = [];
  // The smallest first, so that a table inside a cell keeps its own text.
  for (const grid of grids.sort((a, b) => area(a) - area(b))) {
    const [inside, outside] = divided(glyphs, grid);
    const inner = tables.filter((table) => holds(grid, table));
    const table = tableOf(grid, { page, glyphs: inside, tables: inner, shades });
    if (!isTable(table)) continue;
    glyphs = outside;
    tables = [...tables.filter((other) => !inner.includes(other)), table];
  }

  const unruled = unruledTables(piecesOf(glyphs), page);
  const lines = linesOf(unruled.rest);
  const used = around(lines);
  // Where no line comes near the right edge, that margin is taken to be as wide as the left one.
  const margin = used.right > marks.width * 0.8 ? used.right : marks.width - used.left;
  const passages = wrapped(lines.map((line) => ({ ...line, page, room: margin - line.right })));
  return inReadingOrder([...passages.map((own) => ({ ...around(own), lines: own })), ...tables, ...unruled.tables]);
}

/** A space goes with the glyph before it. */
function divided(glyphs: readonly Glyph[], box: Box): [inside: Glyph[], outside: Glyph[]] {
  const sides: [Glyph[], Glyph[]] = [[], []];
  let isInside = false;
  for (const glyph of glyphs) {
    if (glyph.text !== ' ') isInside = holds(box, glyph);
    sides[isInside ? 0 : 1].push(glyph);
  }
  return sides;
}

/** Not a chart's grid, nor a frame around rows whose columns have no rules. */
function isTable({ cells, xs }: Table): boolean {
  const hasColumnsInside = (lines: readonly PlacedLine[]): boolean =>
    lines.some(({ glyphs }) => piecesOf(glyphs).length > 2);
  const isFrame = xs.length === 2 && cells.filter(({ lines }) => hasColumnsInside(lines)).length > 1;
  return !isFrame && cells.some(({ lines, tables }) => lines.length + tables.length > 0);
}

/** A stroke through text is drawn apart from it, and ends where the text does. */
function withoutStruck(glyphs: readonly Glyph[], rules: readonly Rule[]): readonly Glyph[] {
  if (rules.length > MOST_SHAPES) return glyphs;
  const struck = new Set(
    rules.flatMap(({ at, from, to }) => {
      const crossed = glyphs.filter(
        ({ left, top, right, size }) =>
          at > top + size * 0.3 && at < top + size * 0.68 && (left + right) / 2 > from && (left + right) / 2 < to,
      );
      const [{ left, right }, size] = [around(crossed), crossed[0]?.size ?? 0];
      return Math.abs(left - from) < size && Math.abs(right - to) < size ? crossed : [];
    }),
  );
  return glyphs.filter((glyph) => !struck.has(glyph));
}
