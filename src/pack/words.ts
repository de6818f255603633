import type { Text } from '../base/text.js';
import type { Words } from './vocabulary.js';
import type { TextSpec, Worded } from './spec.js';

/** Two letters, unless they are a word of the pack format. */
export function isLanguage(key: string): boolean {
  return /^(?!is$|of$|at$|in$|on$|id$|no$|if$)[a-z]{2}$/.test(key);
}

/** The words of one or more entries of a pack, joined. */
export function wordsOf(...owners: readonly (Worded | undefined)[]): Words {
  const words: Record<string, Words[string]> = {};
  for (const [language, value] of owners.flatMap((owner) => Object.entries(owner ?? {}))) {
    if (!isLanguage(language)) continue;
    const { heading = [], label = [], says = [] } = value as Partial<Words[string]>;
    const before = words[language];
    words[language] = {
      heading: [...(before?.heading ?? []), ...heading],
      label: [...(before?.label ?? []), ...label],
      says: [...(before?.says ?? []), ...says],
    };
  }
  return words;
}

export function hasWords(words: Words): boolean {
  return Object.values(words).some(({ heading, label, says }) => heading.length + label.length + says.length > 0);
}

/** A text given in one language only is used for all. */
export function textOf(spec: TextSpec): Text {
  if (typeof spec === 'string') return { en: spec };
  return { en: Object.values(spec)[0] ?? '', ...spec };
}

/** What messages call a thing: its title, else its first heading or label, else its name. */
export function titleOf(name: string, words: Words, title?: TextSpec): Text {
  if (title !== undefined) return textOf(title);
  const firsts = Object.entries(words).flatMap(([language, { heading, label }]) => {
    const first = heading[0] ?? label[0];
    return first === undefined ? [] : [[language, first] as const];
  });
  return firsts.length > 0 ? textOf(Object.fromEntries(firsts)) : { en: name };
}
