import { say } from '../../base/say.js';
import { parseDate } from '../../values/dates.js';
import { parsePeriod } from '../../values/periods.js';
import { compileClaimables } from './claimables.js';
import { ENGINE_TABLES } from '../engine-tables.js';
import { declareFacts } from './facts.js';
import { grammarProblems, phraseProblem } from '../patterns/grammar.js';
import { suggest, type Complain } from '../problems.js';
import type { Pack, Table, Waiver } from '../program.js';
import { FIGURE_TABLE } from '../readings.js';
import { compileFigureReadings } from './figure-readings.js';
import { compileReadings } from './readings.js';
import { createRegistry } from './registry.js';
import { compileRule } from './rules.js';
import { compileSource } from './sources.js';
import type { PackSpec, SpecPath } from '../spec.js';
import { compileSuppression } from './suppressions.js';
import { isLanguage, textOf, wordsOf } from '../words.js';

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** Resolves and checks a merged pack. What it gives is sound only if it did not complain. */
export function compilePack(spec: PackSpec, complain: Complain): Omit<Pack, 'name' | 'files'> {
  const registry = createRegistry(spec, complain);
  for (const table of Object.keys(ENGINE_TABLES)) registry.addTable(table);
  if (!spec.sources) complain([], say`A pack needs "sources", or "extends" to take them from a built-in pack.`);
  const sources = Object.entries(spec.sources ?? {}).flatMap(([name, source]) => {
    if (name in ENGINE_TABLES || name === 'shown') {
      complain(['sources', name], say`"${name}" is one of the engine's tables. Choose another name.`, { key: true });
      return [];
    }
    registry.addTable(name);
    return [compileSource(name, source, registry)];
  });
  const facts = declareFacts(spec, sources, registry);
  const claimables = new Map(
    facts.map((table) => [table.name, compileClaimables(table, { spec, sources, tables: facts, registry })]),
  );

  const readings = compileReadings(spec, complain);
  const byName = compileFigureReadings(readings.figures, spec, registry);
  if (byName) claimables.set(FIGURE_TABLE, { byName, figures: [] });

  const tables = registry.tables().map((name): Table => {
    const declared = facts.find((table) => table.name === name);
    const columns = registry.names(name).flatMap((field) => registry.column(name, field) ?? []);
    return {
      name,
      role: declared?.role ?? (spec.sources?.[name] ? 'source' : name === FIGURE_TABLE ? 'single' : 'engine'),
      columns: new Map(columns.map((column) => [column.name, column])),
      claimables: claimables.get(name)?.byName ?? new Map(),
      item: declared?.spec.item,
      owner: declared?.spec.owner,
    };
  });
  const ruleIds = Object.keys(spec.rules ?? {});
  checkPhrases(spec, [], spec, complain);
  for (const [language, grammar] of Object.entries(spec.grammar ?? {})) {
    for (const { path, pattern, problem } of grammarProblems(grammar)) {
      const list = path.slice(0, typeof path.at(-1) === 'number' ? -1 : undefined);
      complain(['grammar', language, ...list], say`This pattern cannot be used: ${say([problem])}.`, {
        entry: pattern,
      });
    }
  }
  checkSample(spec, complain);
  return {
    spec,
    extends: spec.extends,
    weekly: registry.weekly,
    asOfDay: DAYS.indexOf(spec.period?.asOfDay ?? 'friday'),
    settings: registry.settings,
    sources,
    kinds: [...claimables.values()].flatMap(({ kind }) => kind ?? []),
    figures: [...claimables.values()].flatMap(({ figures }) => figures),
    skipped: (spec.unchecked ?? []).map((entry) => ({
      what: entry.what ?? 'column',
      words: wordsOf(entry),
      reason: textOf(entry.reason),
    })),
    readings,
    words: spec.words ?? {},
    grammar: spec.grammar ?? {},
    tables: new Map(tables.map((table) => [table.name, table])),
    rules: Object.entries(spec.rules ?? {}).flatMap(([id, rule]) => compileRule(id, rule, spec, registry) ?? []),
    suppressions: Object.entries(spec.suppressions ?? {}).map(([id, entry]) =>
      compileSuppression(id, entry, ruleIds, registry),
    ),
    waivers: compileWaivers(spec, ruleIds, complain),
  };
}

function checkPhrases(value: unknown, path: SpecPath, spec: PackSpec, complain: Complain): void {
  if (
    typeof value !== 'object' ||
    value === null ||
    (path.length === 1 && !['sources', 'facts', 'states'].includes(String(path[0])))
  )
    return;
  for (const [key, child] of Object.entries(value)) {
    if (!isLanguage(key)) checkPhrases(child, [...path, key], spec, complain);
    else {
      for (const entry of (child as { says?: readonly string[] }).says ?? []) {
        const problem = phraseProblem(entry, spec.grammar?.[key]);
        if (problem) complain([...path, key, 'says'], say`This phrase cannot be used: ${say([problem])}.`, { entry });
      }
    }
  }
}

function checkSample({ sample }: PackSpec, complain: Complain): void {
  if (sample?.period !== undefined && parsePeriod(sample.period) === undefined)
    complain(['sample', 'period'], say`Write a week like 2026-W35.`);
  if (sample?.asOf !== undefined && isoDay(sample.asOf) === undefined)
    complain(['sample', 'asOf'], say`Write a date like 2026-08-28.`);
}

function isoDay(text: string): number | undefined {
  return /^\d{4}\D/.test(text) ? parseDate(text)?.day : undefined;
}

function compileWaivers({ waivers = [] }: PackSpec, rules: readonly string[], complain: Complain): readonly Waiver[] {
  return waivers.map((waiver, index) => {
    const lastDay = isoDay(waiver.until);
    if (!rules.includes(waiver.rule))
      complain(['waivers', index, 'rule'], say`There is no rule "${waiver.rule}". ${suggest(waiver.rule, rules)}`);
    if (lastDay === undefined)
      complain(['waivers', index, 'until'], say`A waiver needs an end date, written like 2026-09-30.`);
    return { ...waiver, key: waiver.key?.toString(), lastDay: lastDay ?? 0 };
  });
}
