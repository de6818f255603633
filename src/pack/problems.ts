import { distance } from 'fastest-levenshtein';
import { Refusal } from '../base/refusal.js';
import type { SpecPath } from './spec.js';
import type { Aim, Position } from './yaml-file.js';

export interface Problem extends Position {
  readonly message: string;
}

/** Notes a problem and goes on, so that an analyst sees them all at once. */
export type Complain = (path: SpecPath, message: string, aim?: Aim) => void;

const SHOWN_IN_A_REASON = 5;

/** A pack that does not load. */
export class PackRefusal extends Refusal {
  constructor(
    pack: string,
    readonly problems: readonly Problem[],
  ) {
    const lines = problems
      .slice(0, SHOWN_IN_A_REASON)
      .map(({ file, line, column, message }) => `\n${file}:${line}:${column}: ${message}`)
      .join('');
    const more = problems.length - SHOWN_IN_A_REASON;
    super(
      'pack-invalid',
      {
        en: `The pack ${pack} does not load.${lines}${more > 0 ? `\n… and ${more} more.` : ''}`,
        ko: `규칙 팩 ${pack}을(를) 읽을 수 없습니다.${lines}${more > 0 ? `\n… 외 ${more}건` : ''}`,
      },
      { en: 'Mend the YAML.', ko: 'YAML을 고치세요.' },
      { do: 'check-pack', pack },
    );
  }
}

const LISTED = 25;

/** The end of a message about an unknown name: the nearest valid one, else what there is to choose from. */
export function suggest(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  const near = nearest(name, names);
  if (near !== undefined) return `Did you mean "${near}"?`;
  if (names.length === 0) return 'There is none to choose from.';
  return `Choose from: ${names.slice(0, LISTED).join(', ')}${names.length > LISTED ? ', …' : '.'}`;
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
