import type { Piece, Sequence } from '../pack/patterns/pattern.js';
import { MARK, plainWords } from './plain.js';

/** Whether a text holds the words that a pattern needs, in any order: far cheaper than compiling the pattern. */

/** What a pattern's classes and slots stand for. */
export interface Context {
  readonly classNamed: (name: string) => Piece;
  readonly state: Piece;
  readonly value?: 'date' | 'person';
}

const DIGIT = /\d/;

export function mayMatch(sequence: Sequence, text: string, context: Context): boolean {
  // Indexed loops: this runs before the optimiser has started, where an iterator costs several times as much.
  for (let index = 0; index < sequence.length; index++) {
    const piece = sequence[index] as Piece;
    if (piece.is === 'text' ? !text.includes(spelled(piece)) : !mayHold(piece, text, context)) return false;
  }
  return true;
}

export function spelled(piece: Piece & { is: 'text' }): string {
  return (piece.plain ??= plainWords(piece.text));
}

export function mayHold(piece: Piece, text: string, context: Context): boolean {
  switch (piece.is) {
    case 'choice':
      if (piece.optional) return true;
      for (let index = 0; index < piece.options.length; index++) {
        if (mayMatch(piece.options[index] as Sequence, text, context)) return true;
      }
      return false;
    case 'class':
      return mayHold(context.classNamed(piece.name), text, context);
    case 'ahead':
      return !piece.wanted || mayHold(piece.piece, text, context);
    case 'value':
      return mayHold({ is: 'slot', slot: context.value ?? 'any' }, text, context);
    case 'slot': {
      const { slot } = piece;
      if (slot === 'state') return mayHold(context.state, text, context);
      if (slot === 'any') return DIGIT.test(text);
      return text.includes(MARK[slot]) || (slot === 'date' && text.includes(MARK.laterDate));
    }
    default:
      return true;
  }
}
