/** From the top left of a page or slide. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function around(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
    [right, bottom] = [Math.max(right, box.right), Math.max(bottom, box.bottom)];
  }
  return { left, top, right, bottom };
}

/**
 * From the top, but column by column where things stand side by side, so that what is under "This week" on the left
 * does not follow "Next week" on the right.
 */
export function inReadingOrder<T extends Box>(items: readonly T[]): T[] {
  const groups: { items: T[]; columns: Box[] }[] = [];
  for (const band of split(items, 'top', 'bottom')) {
    const last = groups.at(-1);
    const columns = last && last.columns.length > 1 ? columnsOf([...last.columns, ...band]) : [];
    if (last && columns.length > 1) {
      last.columns = columns;
      for (const item of band) last.items.push(item);
    } else groups.push({ items: band, columns: columnsOf(band) });
  }
  return groups.flatMap((group) => {
    if (group.columns.length > 1) return split(group.items, 'left', 'right').flatMap(inReadingOrder);
    return group.items.sort((a, b) => a.top - b.top || a.left - b.left);
  });
}

function columnsOf(boxes: readonly Box[]): Box[] {
  return split(boxes, 'left', 'right').map(around);
}

/** Cuts wherever nothing reaches across. Frames that only just overlap count as apart. */
function split<T extends Box>(items: readonly T[], from: 'left' | 'top', to: 'right' | 'bottom'): T[][] {
  const parts: T[][] = [];
  let end = -Infinity;
  for (const item of [...items].sort((a, b) => a[from] - b[from])) {
    const slack = (item[to] - item[from]) * 0.03;
    if (item[from] + slack >= end) parts.push([]);
    parts.at(-1)?.push(item);
    end = Math.max(end, item[to] - slack);
  }
  return parts;
}
