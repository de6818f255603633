/** The styles and strings that exceljs is given: only what the cells use, and only the formatting that says something. */
import { meter } from '../limits.js';
import { child, childrenNamed, escapeXml, isSet, valueOf, type XmlElement } from '../xml.js';
import { formatOf, type NumberFormat } from './number-formats.js';
import type { Palette } from './palette.js';

export interface PreparedStyle {
  /** The attribute that gives a cell this style; empty for one that says nothing. */
  readonly attribute: string;
  readonly isFilled: boolean;
}

export interface Styles {
  use(id: string | undefined): PreparedStyle;
  /** exceljs misjudges which formats are dates, so the code that it gets for a format is an index of this list. */
  readonly formats: readonly NumberFormat[];
  xml(): string;
}

export interface Strings {
  /** Adds an `si` or an `is`, or a plain text, and gives its index. */
  add(item: XmlElement | string): number;
  xml(): string;
}

const FIRST_CUSTOM_FORMAT = 164;

export function preparedStyles(root: XmlElement | undefined, palette: Palette): Styles {
  const listed = (list: string, item: string): XmlElement[] => childrenNamed(childrenNamed(root, list)[0], item);
  const [styles, fonts, fills] = [listed('cellXfs', 'xf'), listed('fonts', 'font'), listed('fills', 'fill')];
  const codes = new Map(listed('numFmts', 'numFmt').map(({ attributes: a }) => [Number(a.numFmtId), a.formatCode]));
  const formats: NumberFormat[] = [{ kind: 'number' }];
  const lists = { numFmts: '', fonts: '<font/>', fills: '<fill><patternFill/></fill>', cellXfs: '<xf/>' };
  const known = new Map<string, PreparedStyle>();

  const prepare = (style: XmlElement | undefined): PreparedStyle => {
    const { numFmtId = 0, fontId, fillId } = style?.attributes ?? {};
    const font = fontXml(fonts[Number(fontId)], palette);
    const pattern = child(fills[Number(fillId)], 'patternFill');
    const fill = pattern?.attributes.patternType === 'solid' ? palette(child(pattern, 'fgColor')) : undefined;
    const indent = Number(childrenNamed(style, 'alignment')[0]?.attributes.indent) || 0;
    if (!Number(numFmtId) && !codes.has(0) && !font && !fill && !indent) return { attribute: '', isFilled: false };
    const index = formats.push(formatOf(Number(numFmtId), codes)) - 1;
    const formatId = `numFmtId="${FIRST_CUSTOM_FORMAT + index}"`;
    lists.numFmts += `<numFmt ${formatId} formatCode="${index}"/>`;
    lists.fonts += `<font>${font}</font>`;
    lists.fills += `<fill><patternFill patternType="solid">${fill ? `<fgColor rgb="${fill}"/>` : ''}</patternFill></fill>`;
    lists.cellXfs += `<xf ${formatId} fontId="${index}" fillId="${index}"><alignment indent="${indent}"/></xf>`;
    return { attribute: ` s="${index}"`, isFilled: fill !== undefined };
  };
  return {
    formats,
    use(id = '0') {
      let style = known.get(id);
      if (!style) known.set(id, (style = prepare(styles[Number(id)])));
      return style;
    },
    xml() {
      const content = Object.entries(lists).map(([name, items]) => `<${name}>${items}</${name}>`);
      return `<styleSheet>${content.join('')}<borders/></styleSheet>`;
    },
  };
}

/** exceljs takes `<strike val="0"/>` for struck. */
function fontXml(font: XmlElement | undefined, palette: Palette): string {
  const ink = palette(child(font, 'color'));
  const raised = valueOf(font, 'vertAlign') === 'superscript' ? '<vertAlign val="superscript"/>' : '';
  return (isSet(font, 'strike') ? '<strike/>' : '') + raised + (ink ? `<color rgb="${ink}"/>` : '');
}

export function preparedStrings(palette: Palette): Strings {
  const items: string[] = [];
  const count = meter('cells');
  const runXml = (run: XmlElement): string => {
    const font = child(run, 'rPr');
    // exceljs throws on plain text that runs follow, so that text becomes a run too.
    const text = run.name === 't' ? run.text : (child(run, 't')?.text ?? '');
    return `<r>${font ? `<rPr>${fontXml(font, palette)}</rPr>` : ''}${textXml(text)}</r>`;
  };
  const itemXml = (item: XmlElement): string => {
    const runs = item.children.filter(({ name }) => name === 't' || name === 'r');
    return runs.length > 1 || runs[0]?.name === 'r' ? runs.map(runXml).join('') : textXml(runs[0]?.text ?? '');
  };
  return {
    add(item) {
      count();
      return items.push(`<si>${typeof item === 'string' ? textXml(item) : itemXml(item)}</si>`) - 1;
    },
    xml: () => `<sst>${items.join('')}</sst>`,
  };
}

/** exceljs knows escapes such as `_x000D_` only in capitals, which Access does not use. */
function textXml(text: string): string {
  return `<t>${escapeXml(text).replace(/(?<=_x)[\da-fA-F]{4}(?=_)/g, (code) => code.toUpperCase())}</t>`;
}
