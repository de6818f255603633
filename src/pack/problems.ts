import { distance } from 'fastest-levenshtein';
import { listed, say } from '../base/say.js';
import { Refusal } from '../base/refusal.js';
import { inLanguage, type Text } from '../base/text.js';
import type { SpecPath } from './spec.js';
import type { Aim, Position } from './yaml-file.js';

export interface Problem<Message = Text> extends Position {
  readonly message: Message;
}

/** Notes a problem and goes on, so that an analyst sees them all at once. */
export type Complain = (path: SpecPath, message: Text, aim?: Aim) => void;

const SHOWN_IN_A_REASON = 5;

/** A pack that does not load. */
export class PackRefusal extends Refusal {
  readonly #found: readonly Problem[];

  constructor(pack: string, found: readonly Problem[]) {
    const lines = found
      .slice(0, SHOWN_IN_A_REASON)
      .map(({ file, line, column, message }) => say`\n${file}:${line}:${column}: ${message}`);
    const more = found.length - SHOWN_IN_A_REASON;
    const reason = say`The pack ${pack} does not load.${listed(lines, '')}${more > 0 ? say`\n… and ${more} more.` : ''}`;
    super('pack-invalid', reason, say`Mend the YAML.`, { do: 'check-pack', pack });
    this.#found = found;
  }

  /** All of them, in the refusal's language. */
  get problems(): readonly Problem<string>[] {
    return this.#found.map((problem) => ({ ...problem, message: inLanguage(problem.message, this.language) }));
  }
}

const LISTED = 25;

/** The end of a message about an unknown name: the nearest valid one, else what there is to choose from. */
export function suggest(name: string, valid: Iterable<string>): Text {
  const names = [...valid];
  const near = nearest(name, names);
  if (near !== undefined) return say`Did you mean "${near}"?`;
  if (names.length === 0) return say`There is none to choose from.`;
  return say`Choose from: ${names.slice(0, LISTED).join(', ')}${names.length > LISTED ? ', …' : '.'}`;
}

export function nearest(name: string, valid: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const ranked = valid.map((other) => ({ other, distance: edits(plain(name), plain(other)) }));
  const [best] = ranked.sort((a, b) => a.distance - b.distance);
  return best && best.distance <= Math.max(1, Math.floor(name.length / 3)) ? best.other : undefined;
}

/** Swapping two letters counts as one edit, where Levenshtein counts two. */
function edits(a: string, b: string): number {
  const letters = (text: string): string => [...text].sort().join('');
  const count = distance(a, b);
  return count === 2 && letters(a) === letters(b) ? 1 : count;
}
