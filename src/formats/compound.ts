import CFB from 'cfb';

/** The streams of a compound file, the container of .xls and .hwp, by their paths in lower case. */
export function openCompound(bytes: Buffer): ReadonlyMap<string, Buffer> {
  try {
    checkSectors(bytes);
    const { FullPaths: paths, FileIndex: entries } = CFB.parse(bytes);
    const rootLength = paths[0]?.length;
    return new Map(
      entries.map(({ content }, at) => [paths[at]?.slice(rootLength).toLowerCase() ?? '', Buffer.from(content ?? [])]),
    );
  } catch (cause) {
    throw new Error('its container is broken', { cause });
  }
}

/** cfb follows a chain of sectors that leads back into itself until memory runs out. */
function checkSectors(bytes: Buffer): void {
  const size = 2 ** bytes.readUInt16LE(30);
  if (size !== 512 && size !== 4096) throw new RangeError();
  const numbersIn = (start: number, length: number): number[] => {
    const whole = Math.floor(Math.min(length, bytes.length - start) / 4);
    return Array.from({ length: whole }, (_, at) => bytes.readInt32LE(start + at * 4));
  };
  const sector = (index: number): number[] => numbersIn((index + 1) * size, size);
  const tables = numbersIn(76, 436);
  const count = Math.ceil(bytes.length / size) - 1;
  for (let more = bytes.readInt32LE(68); more >= 0 && bytes.readInt32LE(72) > 0; more = tables.pop() ?? -1) {
    if (tables.push(...sector(more), ...(more < count ? [] : [-1])) > count + size) throw new RangeError();
  }
  const used = tables.filter((index) => index >= 0).slice(0, Math.ceil((count * 4) / size));
  const next = used.flatMap(sector).slice(0, count);
  // Which walk first reached each sector.
  const reached = new Int32Array(count).fill(-1);
  for (let start = 0; start < count; start++) {
    let at = start;
    for (; reached[at] === -1; at = next[at] ?? -1) reached[at] = start;
    if (reached[at] === start) throw new RangeError();
  }
}
