import type { Piece } from '../pack/pattern.js';
import { MARK, plainWords } from './plain.js';

/** Whether a text holds the words that a pattern needs, in any order: far cheaper than compiling the pattern. */

/** What a pattern's classes and slots stand for. */
export interface Context {
  readonly classNamed: (name: string) => Piece;
  readonly state: Piece;
  readonly value?: 'date' | 'person';
}

type Test = (text: string) => boolean;

const always: Test = () => true;
const hasDigit: Test = (text) => /\d/.test(text);

export function cheapTest(piece: Piece, context: Context): Test {
  switch (piece.is) {
    case 'text': {
      const words = plainWords(piece.text);
      return (text) => text.includes(words);
    }
    case 'choice': {
      if (piece.optional) return always;
      let options: Test[][] | undefined;
      return (text) => {
        options ??= piece.options.map((option) =>
          option.map((part) => cheapTest(part, context)).filter((test) => test !== always),
        );
        return options.some((tests) => tests.every((test) => test(text)));
      };
    }
    case 'class':
      return cheapTest(context.classNamed(piece.name), context);
    case 'ahead':
      return piece.wanted ? cheapTest(piece.piece, context) : always;
    case 'value':
      return cheapTest({ is: 'slot', slot: context.value ?? 'any' }, context);
    case 'slot': {
      const { slot } = piece;
      if (slot === 'state') return cheapTest(context.state, context);
      if (slot === 'any') return hasDigit;
      return (text) => text.includes(MARK[slot]) || (slot === 'date' && text.includes(MARK.laterDate));
    }
    default:
      return always;
  }
}
