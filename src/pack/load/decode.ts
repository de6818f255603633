/** Notepad saves as UTF-8 with or without a mark, as UTF-16, or as "ANSI": CP949 on a Korean machine, else Western. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = Buffer.from(bytes).toString('latin1');
    return /[\xb0-\xc8][\xa1-\xfe]/.test(text) ? fromCp949(text) : new TextDecoder('windows-1252').decode(bytes);
  }
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/**
 * Node decodes only EUC-KR, and garbles the syllables that CP949 adds to it, such as 똠. Those stand in Unicode's order
 * in the codes that EUC-KR leaves free. Loading a pack is synchronous, so iconv-lite would cost every start.
 */
function fromCp949(latin1: string): string {
  const decoder = new TextDecoder('euc-kr');
  const eucKr = (pairs: string): string => decoder.decode(Buffer.from(pairs, 'latin1'));
  const codes = (leads: number[], trails: number[]): string[] =>
    leads.flatMap((lead) => trails.map((trail) => String.fromCharCode(lead, trail)));
  const common = new Set(eucKr(codes(range(0xb0, 0xc8), range(0xa1, 0xfe)).join('')));
  const rare = range(0xac00, 0xd7a3)
    .map((code) => String.fromCharCode(code))
    .filter((syllable) => !common.has(syllable));
  const letters = [...range(0x41, 0x5a), ...range(0x61, 0x7a)];
  const free = [
    ...codes(range(0x81, 0xa0), [...letters, ...range(0x81, 0xfe)]),
    ...codes(range(0xa1, 0xc6), [...letters, ...range(0x81, 0xa0)]),
  ];
  const added = new Map(free.map((code, index) => [code, rare[index]]));
  return latin1.replace(/[\x81-\xfe]./g, (pair) => added.get(pair) ?? eucKr(pair));
}
