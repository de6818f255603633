import type { FigureReading } from '../pack/readings.js';
import { tidy } from '../values/fold.js';
import type { ReportNumber } from './numbers.js';

/** The words by which a number is known from one report to the next. */

export type Address = Pick<FigureReading, 'says' | 'row' | 'column' | 'section'>;

const [OWN, OTHER] = ['{X}', '{N}'];
const TOKEN = /\{[XN]\}|\p{L}+|\d+|[%<>≤≥+]/gu;
/** How many words are kept before and after a number in a sentence: the first that tells it from the others. */
const REACHES = [4, 8, 16];

const tokensOf = (text = ''): string[] => text.normalize('NFKC').toUpperCase().match(TOKEN) ?? [];
const isSame = (one: readonly string[], other: readonly string[]): boolean => one.join(' ') === other.join(' ');

export function specificity({ says, row, column, section }: Address): number {
  return tokensOf([says, row, column, section].join(' ')).length;
}

/** A report's numbers, ready to be found by their words. */
export interface Addresses {
  readonly find: (address: Address) => ReportNumber[];
  /** The fewest words that find this number, and none but its repeats. `section` is to be used even if it is not needed. */
  readonly addressOf: (number: ReportNumber, section?: string) => Address | undefined;
}

/** `lasting` gives the part of a heading that will be the same next time. */
export function addressesOf(
  numbers: readonly ReportNumber[],
  lasting: (heading: string) => string | undefined = (heading) => heading,
): Addresses {
  const entries = numbers.map((number, at) => {
    const [before, after] = wordsAround(numbers, at);
    const { row, column, headings, label } = number;
    return {
      number,
      written: { before, after },
      ...{ before: tokensOf(before), after: tokensOf(after), label: tokensOf(label) },
      ...{ row: tokensOf(row).join(' '), column: tokensOf(column).join(' ') },
      side: tokensOf(`${number.corner ?? ''} ${column ?? ''}`).join(' '),
      headings: headings.map((heading) => ` ${tokensOf(heading).join(' ')} `),
    };
  });
  const byNumber = new Map(entries.map((entry) => [entry.number, entry]));

  const find = ({ says, row, column, section }: Address): ReportNumber[] => {
    const [left = [], right = []] = (says ?? OWN).split(OWN).map(tokensOf);
    const [rowWords, columnWords, sectionWords] = [row, column, section].map((text) =>
      text === undefined ? text : tokensOf(String(text)).join(' '),
    );
    const isLabel = /[:：]\s*\{X\}/u.test(says ?? '');
    const fits = ({ number, before, after, label, headings, ...cell }: (typeof entries)[number]): boolean => {
      if ((rowWords ?? cell.row) !== cell.row || ![cell.column, cell.side].includes(columnWords ?? cell.column))
        return false;
      if (sectionWords && !headings.some((heading) => heading.includes(` ${sectionWords} `))) return false;
      if (says === undefined) return number.stands === 'cell' && !number.isRemark;
      if (left.length + right.length === 0) return before.length + after.length === 0;
      // "Total: {X}" is not the end of "Grand total: 5".
      if (isLabel && label.length > left.length) return false;
      return isSame(before.slice(before.length - left.length), left) && isSame(after.slice(0, right.length), right);
    };
    return entries.filter(fits).map(({ number }) => number);
  };

  const addressOf = (number: ReportNumber, section?: string): Address | undefined => {
    const { before = '', after = '' } = byNumber.get(number)?.written ?? {};
    const { row, column, stands, isRemark, label, headings } = number;
    const cell = { ...(row !== undefined && { row }), ...(column !== undefined && { column }) };
    // Of two tables side by side, the header over the labels tells which.
    const cells = [cell, ...(number.corner && column ? [{ ...cell, column: `${number.corner} ${column}` }] : [])];
    const labelled =
      label !== undefined && before.includes(label) ? [before.slice(before.lastIndexOf(label)) + OWN] : [];
    const nearby = REACHES.map((reach) => lastWords(before, reach) + OWN + firstWords(after, reach - 1));
    const wordings = stands === 'cell' && !isRemark ? [undefined] : [...labelled, ...nearby].map(tidy);
    const sections = [section, ...headings.map(lasting), ...headings];
    const addresses = [...new Set(sections)].flatMap((heading) =>
      cells.flatMap((own) =>
        wordings.map((says): Address => ({ ...(heading && { section: heading }), ...own, ...(says && { says }) })),
      ),
    );
    return addresses.find((address) => {
      const found =
        address.section ?? address.row ?? address.column ?? /\p{L}/u.exec(address.says?.replace(/\{.\}/gu, '') ?? '');
      const all = found ? find(address) : [];
      return (
        all.includes(number) &&
        all.every(
          ({ line, corner, place }) =>
            line === number.line && corner === number.corner && place.section === number.place.section,
        )
      );
    });
  };
  return { find, addressOf };
}

/** Its line before and after it, with the other numbers as {N}. */
function wordsAround(numbers: readonly ReportNumber[], at: number): [string, string] {
  const { line, place, start, end } = numbers[at] as ReportNumber;
  let [first, last] = [at, at];
  while (numbers[first - 1]?.place === place) first--;
  while (numbers[last + 1]?.place === place) last++;
  const masked = (from: number, to: number, others: readonly ReportNumber[]): string =>
    [...others, undefined]
      .map((next, index) => line.slice(others[index - 1]?.end ?? from, next?.start ?? to))
      .join(OTHER);
  return [masked(0, start, numbers.slice(first, at)), masked(end, line.length, numbers.slice(at + 1, last + 1))];
}

/** As far as the start of the sentence, or a word with digits, which may be a date. */
function lastWords(text: string, count: number): string {
  const sentence = text.split(/(?<=[.!?。])\s/u).at(-1) ?? '';
  const words = sentence.match(/\S+\s*/gu) ?? [];
  const dated = count > (REACHES[0] ?? 0) ? -1 : words.slice(0, -1).findLastIndex((word) => /\d{4}/u.test(word));
  return words.slice(Math.max(dated + 1, words.length - count)).join('');
}

function firstWords(text: string, count: number): string {
  const [sentence = ''] = text.split(/[.!?。](?:\s|$)/u);
  const words = sentence.match(/\s*\S+/gu) ?? [];
  const dated = words.findIndex((word) => /\d{4}/u.test(word));
  return words.slice(0, dated < 0 ? count : Math.min(count, dated)).join('');
}
