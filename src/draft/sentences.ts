import { labelledNumbers } from '../layout/pairs.js';
import { tidy } from '../values/fold.js';
import { numbersInPatterns } from '../values/patterns.js';
import type { Hints } from '../formulas/hints.js';
import type { Labelled } from './report.js';

/** Gives each number in a sentence, or in a remark after a labelled number, the words beside it as its label. */

const PARTICLE = /(?<=\p{sc=Hangul}{2})(?:은|는|이|가|을|를|으로|되었\p{L}*|하였\p{L}*|했\p{L}*)$/u;
const LONE_PARTICLE = /^(?:은|는|이|가|을|를|으?로|의|이었\p{L}*|였\p{L}*)$/u;

export function numbersInText(
  text: string,
  { linking, conjunctions, asides }: Hints,
): Pick<Labelled, 'label' | 'text' | 'within'>[] {
  const breaks = new RegExp(`[,;:：.()[\\]|]|\\s(?:/|${conjunctions.join('|')})\\s`, 'u');
  const aside = new RegExp(asides.join('|'), 'giu');
  const wordsOf = (part = ''): string =>
    (part.replace(aside, ' ').match(/\p{L}[\p{L}\d/'-]*/gu) ?? [])
      .filter((word) => !linking.includes(word.toLowerCase()) && !LONE_PARTICLE.test(word))
      .map((word) => word.replace(PARTICLE, ''))
      .join(' ');
  const spans = labelledNumbers(text);
  let last = { label: '', end: -1 };
  return numbersInPatterns(text, spans).map(({ pattern, sentence, text: value, before, after, isRemark, span }) => {
    const [left, right] = [wordsOf(before.split(breaks).at(-1)), wordsOf(after.split(breaks)[0])];
    const labelled = spans.findLast(({ start }) => start < span.end);
    const previous = labelled && labelled.start > last.end ? labelled.label : last.label;
    const isPercent = value.includes('%');
    // English puts a count before its noun. Rates and amounts follow their name, as does any number in Korean.
    const leads = isPercent ? /^\s*of\b/u.test(after) : /^[\d,]+(?: [a-z]+)?$/iu.test(value);
    const noun = leads && !isPercent ? wordsOf(value) : '';
    // One word before a count, as in "executed 40 tests", belongs to it unless it is the noun of the number before.
    const isFree = last.end <= span.start || breaks.test(before);
    const verb = isFree && !isPercent && !left.includes(' ') ? left : '';
    const words = leads ? tidy(`${verb} ${noun} ${right}`) || left : left || right;
    const label = isPercent && words === '' ? `${previous} %` : isPercent && leads ? `${words} %` : words;
    last = { label, end: span.end };
    const isAlone = wordsOf(pattern.replace('{X}', ` ${noun} `)) === words;
    return { label, text: value, within: { pattern, sentence, isRemark, isAlone } };
  });
}
