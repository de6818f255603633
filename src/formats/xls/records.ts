/** The records of an Excel 97-2003 workbook, as [MS-XLS] describes them. */

export const RECORD = {
  formula: 0x06,
  end: 0x0a,
  date1904: 0x22,
  password: 0x2f,
  font: 0x31,
  continuation: 0x3c,
  columns: 0x7d,
  sheet: 0x85,
  palette: 0x92,
  shortNumbers: 0xbd,
  blanks: 0xbe,
  richLabel: 0xd6,
  style: 0xe0,
  merges: 0xe5,
  sharedStrings: 0xfc,
  sharedLabel: 0xfd,
  blank: 0x201,
  number: 0x203,
  label: 0x204,
  booleanOrError: 0x205,
  formulaText: 0x207,
  row: 0x208,
  shortNumber: 0x27e,
  /** Some writers still use the number that it had in Excel 4. */
  oldFormula: 0x406,
  format: 0x41e,
  start: 0x809,
} as const;

export interface XlsRecord {
  readonly type: number;
  readonly data: Buffer;
  /** What did not fit into one record. */
  readonly continuations: readonly Buffer[];
}

/** The records of the part that starts at an offset. A chart inside a sheet has numbers of its own, which are left out. */
export function* recordsFrom(stream: Buffer, start: number): Generator<XlsRecord> {
  let at = start;
  const nextType = (): number | undefined => (at + 4 <= stream.length ? stream.readUInt16LE(at) : undefined);
  const take = (): Buffer => stream.subarray(at + 4, (at += 4 + stream.readUInt16LE(at + 2)));
  if (nextType() !== RECORD.start) throw new Error('a sheet is missing');
  let depth = 0;
  for (let type = nextType(); type !== undefined; type = nextType()) {
    const data = take();
    const continuations: Buffer[] = [];
    while (nextType() === RECORD.continuation) continuations.push(take());
    if (type === RECORD.start) depth++;
    if (type === RECORD.end && --depth === 0) return;
    if (depth === 1) yield { type, data, continuations };
  }
  throw new Error('its end is missing');
}

export interface RichText {
  readonly text: string;
  /** Where each change of font takes effect. */
  readonly runs: readonly { readonly from: number; readonly font: number }[];
}

/** Gives a record's strings in turn, from an offset, and nothing once they run out. */
export function stringsIn(
  { data, continuations }: XlsRecord,
  offset: number,
): (lengthBytes?: 1 | 2) => RichText | undefined {
  let [part, next, at] = [data, 0, offset];
  const advance = (): void => {
    const following = continuations[next++];
    if (!following) throw new Error('a text is cut short');
    [part, at] = [following, 0];
  };
  const integer = (bytes: number): number => {
    let value = 0;
    for (let index = 0; index < bytes; index++) {
      if (at >= part.length) advance();
      value += part.readUInt8(at++) * 256 ** index;
    }
    return value;
  };

  return (lengthBytes = 2) => {
    if (at >= part.length && next >= continuations.length) return undefined;
    const length = integer(lengthBytes);
    if (length === 0 && at >= part.length && next >= continuations.length) return { text: '', runs: [] };
    let flags = integer(1);
    const runCount = flags & 8 ? integer(2) : 0;
    const phoneticBytes = flags & 4 ? integer(4) : 0;
    let text = '';
    while (text.length < length) {
      // Each continuation says anew whether its characters take one byte or two.
      if (at >= part.length) flags = integer(1);
      const end = Math.min(at + (length - text.length) * (flags & 1 ? 2 : 1), part.length);
      text += part.toString(flags & 1 ? 'utf16le' : 'latin1', at, (at = end));
    }
    const runs = Array.from({ length: runCount }, () => ({ from: integer(2), font: integer(2) }));
    for (let skipped = 0; skipped < phoneticBytes; skipped++) integer(1);
    return { text, runs };
  };
}
