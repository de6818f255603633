const NAMES = 'january february march april may june july august september october november december'.split(' ');
const IN_FIGURES = /^(?:'?(\d{4}|\d{2}(?=\s*[년年]))\s*[년年./-]\s*)?(\d{1,2})\s*([월月])?\.?$/u;
const YEAR_LAST = /^(\d{1,2})[./-](\d{4})$/u;
const IN_WORDS = /^(?:(\d{4})\s+)?([a-z]{3,9})\.?(?:[\s,'’-]+(\d{4}|\d{2}))?$/u;

/** Of months written as 2026-01, the only one that a label such as "Jan", "January 2026" or "1월" can mean. */
export function monthAmong(months: readonly string[], label: string): string | undefined {
  const { year = '', month } = partsOf(label.normalize('NFKC').trim().toLowerCase());
  const [only, rival] = months.filter((one) => one.endsWith(`${year}-${String(month).padStart(2, '0')}`));
  return rival === undefined ? only : undefined;
}

function partsOf(text: string): { year?: string; month?: number } {
  const [, year, number, sign] = IN_FIGURES.exec(text) ?? [];
  if (year ?? sign) return { year, month: Number(number) };
  const [, first, last] = YEAR_LAST.exec(text) ?? [];
  if (last) return { year: last, month: Number(first) };
  const [, before, word, after] = IN_WORDS.exec(text) ?? [];
  return word ? { year: before ?? after, month: NAMES.findIndex((name) => name.startsWith(word)) + 1 } : {};
}
