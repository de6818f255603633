/** exceljs gives a theme's colour or an indexed one as its number. */
import { colourOf } from '../colours.js';
import { child, childrenNamed, type XmlElement } from '../xml.js';

export type Palette = (colour: XmlElement | undefined) => string | undefined;

const THEME_ORDER = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');
const PRIMARY = '000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF';
/** The colours of Excel 97, by index. */
export const INDEXED_COLOURS: readonly string[] = `${PRIMARY} ${PRIMARY}
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99
  3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`.split(
  /\s+/,
);

export function paletteOf(styles: XmlElement | undefined, theme: XmlElement | undefined): Palette {
  const own = childrenNamed(child(child(styles, 'colors'), 'indexedColors'), 'rgbColor');
  const scheme = child(child(theme, 'themeElements'), 'clrScheme');
  const themed = THEME_ORDER.map((name) => child(scheme, name)?.children[0]?.attributes);
  return (colour) => {
    if (!colour) return undefined;
    const { rgb, theme: slot, indexed, tint } = colour.attributes;
    const fromTheme = themed[Number(slot)]?.lastClr ?? themed[Number(slot)]?.val;
    const hex = fromTheme ?? rgb ?? own[Number(indexed)]?.attributes.rgb ?? INDEXED_COLOURS[Number(indexed)];
    return colourOf(hex && Number(tint) ? tinted(hex.slice(-6), Number(tint)) : hex);
  };
}

/** A tint moves a colour towards white, or towards black if it is negative. */
function tinted(hex: string, tint: number): string {
  const channels = Buffer.from(hex, 'hex').map((level) => Math.round(level + tint * (tint > 0 ? 255 - level : level)));
  return Buffer.from(channels).toString('hex');
}
