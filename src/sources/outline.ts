/** What a row under a header holds, before it is known to be an item. */
export interface Line {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** What its row-number column says. */
  readonly number: string;
  /** Its first filled cell. */
  readonly first: string;
  /** Spaces before its name. */
  readonly indent: number;
  /** How deep the sheet's grouping of rows and the format of its name's cell set it. */
  readonly depth: number;
  /** It names a person. */
  readonly assigned: boolean;
  readonly nameColumn?: number;
  /** The outermost level of the outline that it fills in itself. */
  readonly outerColumn?: number;
  /** How many cells say something about the item, and how many of those are numbers or dates. */
  readonly details: number;
  readonly figures: number;
  /** It has a person or a date. */
  readonly described: boolean;
  /** An empty row or a total stands between it and the last full row. */
  readonly detached: boolean;
}

const LEADING_NUMBER = /^\d+(?:\.\d+)*(?=\.?\s)/u;

/** The rows that only head the rows below them, by outline number, by column, by grouping or by indentation. */
export function parentsAmong(lines: readonly Line[]): Set<Line> {
  // A stray space or two is no outline: in one, most rows are indented.
  const indented = lines.filter(({ indent }) => indent > 0).length >= lines.length / 2;
  // Rows are also grouped only to fold them away. In an outline, the outermost rows are there to head the others.
  const top = lines.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  const leading = lines.flatMap(({ depth }, at) => (depth === top ? [(lines[at + 1]?.depth ?? top) > top] : []));
  const isOutline = leading.length > 1 && leading.length <= lines.length / 2 && leading.every(Boolean);
  const heads = (line: Line, next: Line): boolean =>
    next.depth > line.depth && ((line.id === '' && (isOutline || next.id !== '')) || (!line.assigned && next.assigned));
  return new Set(
    lines.filter((line, at) => {
      const next = lines[at + 1];
      if (!next || (line.id === '' && line.name === '') || (next.id === '' && next.name === '')) return false;
      return (
        heads(line, next) ||
        isUnder(line.id, next.id) ||
        isUnder(line.number, next.number) ||
        isUnder(LEADING_NUMBER.exec(line.name)?.[0] ?? '', LEADING_NUMBER.exec(next.name)?.[0] ?? '') ||
        (!line.id && line.name !== '' && next.id !== '' && !line.described) ||
        ((line.nameColumn ?? Infinity) < (next.nameColumn ?? 0) && !startsOwnBranch(line, next)) ||
        (indented && next.indent >= line.indent + 2 && line.nameColumn === next.nameColumn)
      );
    }),
  );
}

/** The next row fills in this row's level too, so it opens another branch. */
function startsOwnBranch(line: Line, next: Line): boolean {
  return (next.outerColumn ?? Infinity) <= (line.nameColumn ?? 0);
}

/** 1.1 is under 1 and under 1.0; A-2-1 is under A-2. */
function isUnder(parent: string, child: string): boolean {
  if (parent === '' || child === parent) return false;
  const stem = parent.replace(/(?:\.0+)*\.?$/u, '');
  return (
    child.startsWith(stem) &&
    /^[.-]\d/u.test(child.slice(stem.length)) &&
    !/^(?:\.0+)+$/u.test(child.slice(stem.length))
  );
}
