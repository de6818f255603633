import type { Text } from '../base/text.js';
import { squeeze } from '../values/squeeze.js';
import type { DataSource } from './data.js';
import { isIdentifier, type Hints } from './hints.js';
import type { Stated } from './weigh.js';

/** Numbers that are plainly not from the data, and so are neither compared nor asked about. */

const REASONS = {
  year: { en: 'It is a year.', ko: '연도입니다.' },
  name: { en: 'It is part of a name, or numbers something.', ko: '이름의 일부이거나 순번입니다.' },
  bound: { en: 'It is a limit, a range or a rough figure.', ko: '한도, 범위 또는 어림수입니다.' },
  wording: { en: 'It is part of a row’s description.', ko: '행의 설명에 포함된 숫자입니다.' },
  aim: { en: 'It is a target, or is about another time.', ko: '목표치이거나 다른 시점의 수치입니다.' },
} as const satisfies Readonly<Record<string, Text>>;

/** "From 48% to 47%" gives two values, and no range. */
const CHANGE = /\bfrom\b[^,;]*$/iu;
const RANGE = { before: /\d%?\s*(?:[-–~]|to)\s*$/u, after: /^\s*(?:(?:[-–~]|to)\s*[$€£₩]?\d|\+)/u };

/** No agreement makes such a number a figure. */
export const isName = (aside: Text | undefined): boolean => aside === REASONS.year || aside === REASONS.name;

export function asideOf(stated: Stated, sources: readonly DataSource[], hints: Hints): Text | undefined {
  const {
    number,
    phrasing: { before, after },
    form,
  } = stated;
  const isBare = form.unit === 'none' && /^[\d.]+$/u.test(number.text);
  const isInText = number.stands === 'sentence' || number.isRemark === true;
  if (isBare && /^(?:19|20)\d\d$/u.test(number.text) && (isInText || !/\p{L}/u.test(number.label ?? number.row ?? '')))
    return REASONS.year;
  const isUnworded =
    number.place.table !== undefined &&
    [number.row, number.column, number.label].every((text) => !text) &&
    !/\p{L}/u.test(number.line);
  // Beside labels, a column headed "No." counts them.
  const header = number.column?.toLowerCase().replace(/\.$/u, '') ?? '';
  const isCode =
    number.stands === 'cell' && isIdentifier(header, hints) && !(number.row && hints.cues.count.includes(header));
  if (isBare && (isUnworded || isCode)) return REASONS.name;
  const [last = ''] = /(?:\p{L}+ )?[\p{L}~<>≤≥]+(?=[\]>]?\s*$)/u.exec(before.toLowerCase()) ?? [];
  const follows = (words: readonly string[]): boolean =>
    words.some((word) => last === word || last.endsWith(` ${word}`) || (!/\p{L}/u.test(word) && last.endsWith(word)));
  if (isInText && (follows(hints.ranks) || (isBare && /^-\p{L}/u.test(after)))) return REASONS.name;
  const isBounded =
    follows(hints.bounds) ||
    hints.bounds.some((word) => /\p{sc=Hangul}/u.test(word) && after.trimStart().startsWith(word));
  const isRange = (RANGE.before.test(before) || RANGE.after.test(after)) && !CHANGE.test(before);
  if (isBounded || isRange) return REASONS.bound;
  if (isAim(stated, sources, hints)) return isPartOfName(stated) ?? REASONS.aim;
  const describesRow = number.stands === 'sentence' && number.row !== undefined && number.line.split(' ').length > 5;
  return describesRow && number.column !== undefined ? REASONS.wording : undefined;
}

/** As in "Chrome 124". "High 4" is the same, so this holds only of a number for which no formula was found. */
export function isPartOfName({ number, phrasing: { before }, form }: Stated): Text | undefined {
  const isBare = form.unit === 'none' && /^[\d.]+$/u.test(number.text) && number.stands !== 'cell';
  return isBare && /(?:\S+ |^)\p{Lu}[\p{L}/]* $/u.test(before) && number.label === undefined ? REASONS.name : undefined;
}

/** A target or an earlier result, unless the sources hold such numbers or its heading sets them against the actual ones. */
function isAim(
  { number, phrasing: { own, sentence, headings } }: Stated,
  sources: readonly DataSource[],
  hints: Hints,
): boolean {
  const actual = Object.values(hints.words).flatMap(({ thisTime = [] }) => thisTime);
  const isActual = (text = ''): boolean => actual.some((word) => squeeze(text).includes(squeeze(word)));
  const isHeld = (text: string): boolean =>
    sources.some(({ columns }) =>
      columns.some(
        ({ headers, type }) =>
          type !== 'category' && type !== 'text' && headers.some((header) => squeeze(header) === squeeze(text)),
      ),
    );
  if (own.some(isHeld)) return false;
  if (hints.mentions('aims', sentence)) return true;
  const [heading = ''] = headings;
  return hints.mentions('aims', heading) && !isActual(heading) && !isActual(number.column);
}
