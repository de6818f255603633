/** By their code in Wingdings, which PowerPoint uses for a typed `-->` and all programs for bullets. */
const SIGNS: Readonly<Record<number, string>> = {
  0x20: ' ',
  0x6f: '☐',
  0xa8: '☐',
  0xdf: '←',
  0xe0: '→',
  0xe7: '←',
  0xe8: '→',
  0xfe: '☒',
};

export function wingding(code: number): string {
  return SIGNS[code & 0xff] ?? '•';
}

/** Office and Hangul store a symbol font's signs as private characters. */
export function withoutWingdings(text: string): string {
  return text.replace(/[\uf020-\uf0ff]/g, (sign) => wingding(sign.charCodeAt(0)));
}
