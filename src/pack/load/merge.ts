import { fold } from '../../values/fold.js';
import type { PackSpec, SpecPath } from '../spec.js';
import { isLanguage } from '../words.js';

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value);
const TEXT_KEYS = new Set(['about', 'title', 'why', 'message', 'reason']);
const JOINED_KEYS = new Set(['unchecked', 'waivers', 'hide', 'causes', 'heading', 'label', 'says']);

/** Texts given with no language. One replaces a text in every language, not just in English. */
const shortTexts = new WeakSet<object>();

function forAllLanguages(text: string): Tree {
  const tree = { en: text };
  shortTexts.add(tree);
  return tree;
}

/** Writes the short forms out, so that two files can each give a part of one thing. */
export function expand(spec: PackSpec): PackSpec {
  const visit = (value: unknown, path: SpecPath): unknown => {
    const key = String(path.at(-1));
    const free =
      ['settings', 'sample', 'words', 'grammar', 'waivers', 'readings'].includes(String(path[0])) ||
      ['examples', 'trueOf', 'falseOf'].some((name) => path.includes(name));
    if (free || path.includes('links')) return value;
    if (path[0] === 'facts' && path[2] === 'fields' && path.length === 4)
      return isTree(value) ? inside(value) : { is: value };
    if (typeof value === 'string') return TEXT_KEYS.has(key) ? forAllLanguages(value) : value;
    if (Array.isArray(value))
      return isLanguage(key) ? { heading: value } : value.map((item, index) => visit(item, [...path, index]));
    return isTree(value) ? inside(value) : value;

    function inside(tree: Tree): Tree {
      return Object.fromEntries(Object.entries(tree).map(([name, child]) => [name, visit(child, [...path, name])]));
    }
  };
  return visit(spec, []) as PackSpec;
}

/** Lists of words are joined. Any other value that both give is `over`'s, and `onClash` hears of it. */
export function merge(base: PackSpec, over: PackSpec, onClash?: (path: SpecPath) => void): PackSpec {
  const visit = (under: unknown, above: unknown, path: SpecPath): unknown => {
    if (under === undefined) return above;
    if (isTree(under) && isTree(above) && (onClash || !shortTexts.has(above))) {
      const merged = new Map(Object.entries(under));
      for (const [key, value] of Object.entries(above)) merged.set(key, visit(merged.get(key), value, [...path, key]));
      return Object.fromEntries(merged);
    }
    const joined =
      ['words', 'grammar', 'readings'].includes(String(path[0])) ||
      (path[0] !== 'settings' && JOINED_KEYS.has(String(path.at(-1))));
    if (joined && Array.isArray(under) && Array.isArray(above)) {
      // Of two columns in a sheet the earlier header wins, so a team's go right after the first, which is the title.
      const first = !onClash && path[0] === 'sources' && path.length === 6 ? under.slice(0, 1) : under;
      return [...new Set([...first, ...above, ...under])];
    }
    if (under !== above) onClash?.(path);
    return above;
  };
  return visit(base, over, []) as PackSpec;
}

/** Lays the common files under a pack. Its own words come first, and a rule that it defines anew is its own alone. */
export function underlay(pack: PackSpec, common: PackSpec): PackSpec {
  const rules = Object.entries(common.rules ?? {}).filter(([id]) => pack.rules?.[id]?.each === undefined);
  return merge(merge(pack, { ...common, rules: Object.fromEntries(rules) }), pack);
}

/** A word that a team gives to one thing no longer means what it meant in the pack that they extend. */
export function yieldWords(base: PackSpec, team: PackSpec): PackSpec {
  const result = structuredClone(base);
  const columnsOf = (spec: PackSpec): [string, object][] => [
    ...[spec.sources, spec.facts].flatMap((tables) =>
      Object.values(tables ?? {}).flatMap(({ fields }) => Object.entries<object>(fields ?? {})),
    ),
    ...(spec.unchecked ?? []).map((entry): [string, object] => ['', entry]),
  ];
  const statesOf = (spec: PackSpec): [string, object][] => Object.entries(spec.states ?? {});
  const listsOf = (owner: object, use: string): string[][] =>
    Object.entries(owner).flatMap(([key, words]) =>
      isLanguage(key) && isTree(words) && words[use] ? [words[use] as string[]] : [],
    );

  for (const [ownersOf, use] of [
    [columnsOf, 'heading'],
    [statesOf, 'heading'],
    [statesOf, 'label'],
  ] as const) {
    const taken = new Map(
      ownersOf(team).flatMap(([name, owner]) =>
        listsOf(owner, use)
          .flat()
          .map((word) => [fold(word), name] as const),
      ),
    );
    for (const [name, owner] of ownersOf(result)) {
      for (const list of listsOf(owner, use))
        list.splice(0, list.length, ...list.filter((word) => (taken.get(fold(word)) ?? name) === name));
    }
  }
  return result;
}
