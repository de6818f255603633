import type { Lexicon } from '../lexicon/lexicon.js';
import { dayOf, nearestDay } from '../values/calendar.js';
import { findDates } from '../values/dates.js';
import { isSentence } from '../layout/lines.js';
import type { TimeLine } from './time-lines.js';

const TITLE_LINES = 4;

/** The last day of the month that a title such as "Sales, March 2026" names. Only a pack with `months` has such titles. */
export function monthEndIn(lines: readonly TimeLine[], lexicon: Lexicon, near?: number): number | undefined {
  const names = lexicon.list('months');
  const titles = lines.slice(0, TITLE_LINES).filter(({ opening, text }) => opening && !isSentence(text, lexicon));
  for (const { text: title } of titles.filter(({ text }) => findDates(text, { near }).length === 0)) {
    const words: readonly string[] = title.toLowerCase().match(/\d*\p{L}+/gu) ?? [];
    const months = new Set(words.flatMap((word) => (names.includes(word) ? names.indexOf(word) % 12 : [])));
    const [month] = months;
    if (month === undefined || months.size > 1) continue;
    const year = /(?<!\d)20\d\d(?!\d)/u.exec(title)?.[0];
    const endIn = (inYear: number): number => dayOf(inYear, month + 2, 1) - 1;
    return year ? endIn(Number(year)) : near === undefined ? undefined : nearestDay(endIn, near);
  }
  return undefined;
}
