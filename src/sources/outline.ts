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

/** Where two rows have such numbers, those say which heads which, however the rows are set in. */
const DOTTED = /^\d+\.\d/u;
const LEADING_NUMBER = /^\d+(?:\.\d+)*(?=\.?\s)/u;

/** For each row that another heads, that row: by outline number, by column, by grouping or by indentation. */
export function parentsOf(lines: readonly Line[]): Map<Line, Line> {
  const isSetIn = setInTest(lines);
  const isNamed = ({ id, name }: Line): boolean => id !== '' || name !== '';
  const byLooks = lines.filter((line, at) => {
    const next = lines[at + 1];
    return next && isNamed(line) && isNamed(next) && isSetIn(line, next) && !isNumberedOver(line, next);
  });
  // Where the rows that head others have nobody's name, one that has is an item whose neighbour was set in by a slip.
  const assigned = byLooks.filter((line) => line.assigned);
  const slips = new Set(assigned.length * 2 <= byLooks.length ? assigned : []);
  const heads = (line: Line, below: Line): boolean =>
    isNumberedOver(line, below) || isNamedOver(line, below) || (!slips.has(line) && isSetIn(line, below));

  const parents = new Map<Line, Line>();
  const open: Line[] = [];
  for (const [at, line] of lines.entries()) {
    if (!isNamed(line)) continue;
    const parent = open.findLast((above) => heads(above, line));
    open.length = parent ? open.lastIndexOf(parent) + 1 : 0;
    if (parent) parents.set(line, parent);
    const next = lines[at + 1];
    if (next && isNamed(next) && heads(line, next)) open.push(line);
  }
  return parents;
}

function setInTest(lines: readonly Line[]): (line: Line, below: Line) => boolean {
  // A stray space or two is no outline: in one, most rows are indented.
  const isSpaced = lines.filter(({ indent }) => indent > 0).length >= lines.length / 2;
  // Rows are also grouped only to fold them away. In an outline, the outermost rows are there to head the others.
  const top = lines.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  const leading = lines.flatMap(({ depth }, at) => (depth === top ? [(lines[at + 1]?.depth ?? top) > top] : []));
  const isOutline = leading.length > 1 && leading.length <= lines.length / 2 && leading.every(Boolean);
  return (line, below) => {
    const saysLess = (line.id === '' && (isOutline || below.id !== '')) || (!line.assigned && below.assigned);
    const hasMoreSpaces = isSpaced && below.indent >= line.indent + 2 && line.nameColumn === below.nameColumn;
    const isNumbered = ({ id, number }: Line): boolean => DOTTED.test(id) || DOTTED.test(number);
    return (hasMoreSpaces || (below.depth > line.depth && saysLess)) && !(isNumbered(line) && isNumbered(below));
  };
}

function isNumberedOver(line: Line, below: Line): boolean {
  const leading = ({ name }: Line): string => LEADING_NUMBER.exec(name)?.[0] ?? '';
  return isUnder(line.id, below.id) || isUnder(line.number, below.number) || isUnder(leading(line), leading(below));
}

function isNamedOver(line: Line, below: Line): boolean {
  const isCaption = line.id === '' && line.name !== '' && below.id !== '' && !line.described;
  return isCaption || ((line.nameColumn ?? Infinity) < (below.nameColumn ?? 0) && !startsOwnBranch(line, below));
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
