import { ENGINE_TABLES, SOURCE_FIELDS } from '../engine-tables.js';
import type { PackSpec } from '../spec.js';
import { isLanguage } from '../words.js';
import firstNames from './first-names.json' with { type: 'json' };

/**
 * A team may have given a name to something of its own before a release gave it to something else. Both then stand, and
 * one of them gets a `_` after its name: the built-in pack's, or the team's where the engine needs the name. A name that
 * the first release had (first-names.json) is no such clash: a team that defines it means to replace it.
 */

/** `home` tells apart the names that cannot meet: those on each engine table, of settings, of rules, and all others. */
export interface Named {
  readonly home: string;
  readonly name: string;
}

const NAMING = new Set([
  'sources',
  'facts',
  'states',
  'rules',
  'suppressions',
  'settings',
  'fields',
  'links',
  'match',
  'near',
  'values',
]);
const NOT_NAMES = new Set([
  'why',
  'title',
  'about',
  'reason',
  'off',
  'type',
  'sample',
  'grammar',
  'examples',
  'trueOf',
  'files',
  'sheets',
  'called',
]);

/** `base`, with its newer names out of the team's way. `from` is its name. */
export function steppedAside(base: PackSpec, from: string, team: PackSpec): PackSpec {
  const first = new Map(Object.entries(firstNames)).get(from)?.split(' ');
  if (!first) return base;
  const newer = definedIn(base, base).filter(({ name }) => !first.includes(name));
  return renamed(base, shared(newer, definedIn(team, base)));
}

/** The team's pack, with its own names out of the engine's way. */
export function clearOfTheEngine(team: PackSpec): PackSpec {
  const engine = [
    ...Object.keys(ENGINE_TABLES).map((name) => ({ home: 'tables', name })),
    ...Object.keys(SOURCE_FIELDS).map((name) => ({ home: 'facts', name })),
    ...Object.entries(ENGINE_TABLES).flatMap(([home, { fields }]) =>
      Object.keys(fields).map((name) => ({ home, name })),
    ),
  ];
  const first = firstNames.engine.split(' ');
  const newer = engine.filter(({ home, name }) => !first.includes(`${home}.${name}`));
  return renamed(team, shared(newer, definedIn(team, team)));
}

/** What a pack defines, and does not merely add words to. Fields count only on the tables that `base` has too. */
export function definedIn(spec: PackSpec, base: PackSpec): Named[] {
  const those = <T>(
    home: string,
    entries: Readonly<Record<string, T>> = {},
    test: (entry: T, name: string) => unknown,
  ): Named[] => Object.entries(entries).flatMap(([name, entry]) => (test(entry, name) ? [{ home, name }] : []));
  const tables = Object.entries({ ...spec.sources, ...spec.facts }).map(([name]) => name);
  const inTable = (table: string): Named[] => {
    const home = table in ENGINE_TABLES ? table : 'facts';
    if (home === 'facts' && !base.sources?.[table] && !base.facts?.[table]) return [];
    return [
      ...those(home, spec.sources?.[table]?.fields, ({ type }) => type),
      ...those(home, spec.facts?.[table]?.fields, ({ is, type }) => is !== undefined || type),
      ...those(home, spec.facts?.[table]?.links, ({ one, all, pair }) => one ?? all ?? pair),
    ];
  };
  const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);
  const isOwnSetting = (value: unknown, name: string): boolean =>
    spec === base ||
    (kindOf(value) !== kindOf(base.settings?.[name]) && JSON.stringify(spec).includes(`$settings.${name}`));
  return [
    ...those('tables', spec.sources, ({ fields = {} }) => Object.values(fields).some(({ type }) => type)),
    ...those('tables', spec.facts, ({ onePer }) => onePer),
    ...tables.flatMap(inTable),
    ...those('facts', spec.states, ({ is }) => is !== undefined),
    ...those('rules', spec.rules, ({ each }) => each),
    ...those('rules', spec.suppressions, ({ hide, causes }) => hide && causes),
    ...those('settings', spec.settings, isOwnSetting),
  ];
}

function shared(some: readonly Named[], others: readonly Named[]): string[] {
  return some
    .filter(({ home, name }) => others.some((other) => other.home === home && other.name === name))
    .map(({ name }) => name);
}

function renamed(spec: PackSpec, names: readonly string[]): PackSpec {
  if (names.length === 0) return spec;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}_$-])(?:${names.join('|')})(?![\\p{L}\\p{N}_-])`, 'gu');
  const inText = (text: string): string => text.replace(pattern, '$&_');
  const visit = (value: unknown, key: string, isName: boolean): unknown => {
    if (!isName && key === 'message') return inMessages(value);
    if (!isName && (NOT_NAMES.has(key) || isLanguage(key))) return value;
    if (typeof value === 'string') return inText(value);
    if (Array.isArray(value)) return value.map((entry) => visit(entry, '', false));
    if (typeof value !== 'object' || value === null) return value;
    const holdsNames = !isName && NAMING.has(key);
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [holdsNames ? inText(name) : name, visit(inner, name, holdsNames)]),
    );
  };
  const inMessages = (texts: unknown): unknown =>
    JSON.parse(JSON.stringify(texts).replace(/\{@?[\p{L}\p{N}_. ]+\}/gu, inText));
  const words = Object.entries(spec.words ?? {}).map(([language, lists]) => {
    const pairs = lists.pairs?.map((pair) => ({
      ...pair,
      fields: pair.fields.map(inText),
      within: pair.within && inText(pair.within),
    }));
    return [language, { ...lists, ...(pairs && { pairs }) }];
  });
  return {
    ...(visit(spec, '', false) as PackSpec),
    ...(spec.words && { words: Object.fromEntries(words) }),
  } as PackSpec;
}
