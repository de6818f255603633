import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from './home.js';
import { once } from './once.js';
import { settleParticles } from './particles.js';
import { inLanguage, type Text } from './text.js';

/** The words of the loader and the workbench. They are written in English, and one table gives them in Korean. */

type Part = Text | string | number | undefined;
export type Say = (pieces: readonly string[], ...parts: readonly Part[]) => string;

const korean = once(
  () => new Map(Object.entries(parse(readFileSync(packagePath('rules', 'workbench.ko.yaml'), 'utf8')) as object)),
);

/** say`There is no rule "${id}".` is looked up as `There is no rule "{0}".` */
export function say(pieces: readonly string[], ...parts: readonly Part[]): Text {
  const key = pieces.reduce((text, piece, at) => `${text}{${at - 1}}${piece}`);
  const filled = (template: string, language: string): string =>
    template.replace(/\{(\d+)\}/g, (_, at: string) => {
      const part = parts[Number(at)];
      return typeof part === 'object' ? inLanguage(part, language) : String(part ?? '');
    });
  return {
    en: filled(key, 'en'),
    get ko() {
      return settleParticles(filled(String(korean().get(key) ?? key), 'ko'));
    },
  };
}

/** `say`, for text whose language is known. */
export function sayIn(language: string): Say {
  return (pieces, ...parts) => inLanguage(say(pieces, ...parts), language);
}

export function listed(parts: readonly Part[], between: Part): Text {
  const all = parts.flatMap((part, at) => (at === 0 ? [part] : [between, part]));
  return say(Array<string>(all.length + 1).fill(''), ...all);
}

export function counted(count: number, noun: Text): Text {
  return say`${count} ${noun}${count === 1 ? '' : 's'}`;
}
