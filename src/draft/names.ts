import { withoutBrackets } from '../values/squeeze.js';

/** Gives each text a name that a pack and JSONata accept, and no name twice. */
export type Namer = (text: string) => string;

const RESERVED = ['And', 'Or', 'In', 'Not', 'True', 'False', 'Null', 'If'];
const LONGEST_NAME = 32;

/** Latin names begin with a capital, which keeps them apart from the words of the pack format. */
export function createNamer(taken: Iterable<string> = []): Namer {
  const used = new Set([...RESERVED, ...taken].map((name) => name.toLowerCase()));
  return (text) => {
    const said = (withoutBrackets(text) || text).replaceAll('%', ' percent ');
    const words = said.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? [];
    const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
    const base = [...(/^\p{L}/u.test(joined) ? joined : `N${joined}`)].slice(0, LONGEST_NAME).join('');
    let name = base;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base}${number}`;
    used.add(name.toLowerCase());
    return name;
  };
}
