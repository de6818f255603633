/** What an .xls workbook's cell styles and fonts say about a cell. */
import { colourOf } from '../colours.js';
import { withoutNoteMarks } from '../marks.js';
import { formatOf, type NumberFormat } from '../xlsx/number-formats.js';
import { INDEXED_COLOURS } from '../xlsx/palette.js';
import { RECORD, stringsIn, type RichText, type XlsRecord } from './records.js';

export interface Font {
  readonly struck: boolean;
  readonly raised: boolean;
  readonly ink?: string;
}

export interface Style {
  readonly format?: NumberFormat;
  readonly font?: Font;
  readonly indent: number;
  readonly fill?: string;
}

export interface Styles {
  readonly fonts: readonly (Font | undefined)[];
  readonly styles: readonly Style[];
}

/** Colours 8 to 63, unless the workbook has its own. Colours 0 to 7 are the first eight of them. */
const PALETTE = INDEXED_COLOURS.slice(8);

export function readStyles(records: readonly XlsRecord[]): Styles {
  const all = (type: number): XlsRecord[] => records.filter((record) => record.type === type);
  const own = all(RECORD.palette)[0]?.data;
  const palette = PALETTE.map((usual, at) => own?.toString('hex', 2 + at * 4, 5 + at * 4) || usual);
  const colour = (index: number): string | undefined => colourOf(index < 8 ? PALETTE[index] : palette[index - 8]);
  const fonts: (Font | undefined)[] = all(RECORD.font).map(({ data }) => ({
    struck: (data.readUInt8(2) & 8) !== 0,
    raised: data.readUInt16LE(8) === 1,
    ink: colour(data.readUInt16LE(4)),
  }));
  // There is no font number 4.
  fonts.splice(4, 0, undefined);
  const codes = new Map(
    all(RECORD.format).map((record) => [record.data.readUInt16LE(0), stringsIn(record, 2)()?.text]),
  );
  const styles = all(RECORD.style).map(({ data }): Style => {
    const [font, id] = [fonts[data.readUInt16LE(0)], data.readUInt16LE(2)];
    const isFilled = data.readUInt8(17) >> 2 !== 0;
    return {
      format: formatOf(id, codes),
      font,
      indent: data.readUInt8(8) & 15,
      fill: isFilled ? colour(data.readUInt8(18) & 127) : undefined,
    };
  });
  return { fonts, styles };
}

/** Without the parts that are struck out, and without note marks. */
export function shownText({ text, runs }: RichText, first: Font | undefined, { fonts }: Styles): string {
  if (runs.length === 0) return text;
  const pieces = [{ from: 0, font: first }, ...runs.map(({ from, font }) => ({ from, font: fonts[font] }))];
  const shown = pieces.flatMap(({ from, font }, at) =>
    font?.struck ? [] : [{ text: text.slice(from, pieces[at + 1]?.from), raised: font?.raised }],
  );
  return withoutNoteMarks(shown.filter((piece) => piece.text))
    .map((piece) => piece.text)
    .join('');
}
