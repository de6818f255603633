import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ErrorObject } from 'ajv';
import { isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { packagePath } from '../src/base/home.js';
import type { Layer, Severity } from '../src/base/result.js';
import { validatorFor } from '../src/base/schemas.js';
import { yamlText } from '../src/pack/load/folder.js';
import type { CellChoice, Edit } from './edits.js';
import type { Manifest, Mistake, PlantedScenario, Site, SourceSite } from './manifest.js';

/** The policy: what the gates demand. schemas/suite.schema.json describes each key. */

export interface Gates {
  readonly seconds: number;
  /** The least severity at which an unexpected finding is a false alarm. */
  readonly falseAlarm: 'error' | 'warning';
}

interface Demand {
  readonly layer: Layer;
  readonly severity: Severity;
}

/** A finding that a scenario must give. Those with the same `mistake` show one mistake in several places. */
export interface Expected extends Site, Demand {
  readonly mistake: string;
  readonly rule?: string;
}

export interface Selector {
  readonly key?: string;
  readonly layer?: Layer;
}

interface Expectation extends Demand {
  readonly key?: string;
  readonly rule?: string;
  readonly field?: string;
  readonly cell?: CellChoice;
  readonly source?: SourceSite;
}

/** One change to a scenario's files, and to what is expected of them. */
export interface Step {
  readonly edit?: readonly Edit[];
  readonly editSources?: readonly Edit[];
  readonly editPrevious?: readonly Edit[];
  readonly noLonger?: readonly Selector[];
  readonly regrade?: readonly (Selector & { readonly severity: Severity })[];
  readonly expect?: readonly Expectation[];
}

export interface Scenario extends Omit<PlantedScenario, 'mistakes' | 'sources'> {
  /** Without them, the report is checked against itself. */
  readonly sources?: string;
  /** Last week's report. */
  readonly previous?: string;
  readonly expected: readonly Expected[];
  readonly steps: readonly Step[];
  /** As in a pack. The scenario is checked as if a person had stored them. */
  readonly readings?: object;
  /** In place of the pack's own values. */
  readonly settings?: object;
}

export interface Suite {
  readonly file: string;
  /** The built-in pack that it is for, if any. */
  readonly pack?: string;
  readonly gates: Gates;
  /** By kind of mistake. */
  readonly demands: ReadonlyMap<string, Demand>;
  /** With absolute paths. */
  readonly scenarios: readonly Scenario[];
}

interface ScenarioEntry extends Step {
  readonly title?: string;
  readonly base?: string;
  readonly set?: string;
  readonly report?: string;
  readonly sources?: string | false;
  readonly previous?: string;
  readonly period?: string;
  readonly asOf?: string;
  readonly readings?: object;
  readonly settings?: object;
  /** By set: what has to be said in each language. */
  readonly sets?: Readonly<
    Record<string, Pick<ScenarioEntry, 'previous' | 'edit' | 'editSources' | 'editPrevious' | 'expect'>>
  >;
}

interface SuiteFile {
  readonly extends?: string;
  readonly pack?: string;
  readonly manifest?: string;
  readonly gates?: Partial<Gates>;
  readonly mistakes?: Readonly<Record<string, Demand>>;
  readonly changes?: readonly (Step & { readonly in?: readonly string[]; readonly set?: string })[];
  readonly scenarios?: Readonly<Record<string, ScenarioEntry>>;
}

/** A suite that cannot be run as it is written. */
export class SuiteError extends Error {}

const DEFAULT_GATES: Gates = { seconds: 60, falseAlarm: 'error' };
const OWN_SET = 'own';

export function builtInSuite(pack: string): string | undefined {
  const file = packagePath('evals', pack, 'suite.yaml');
  return /^[\w-]+$/.test(pack) && existsSync(file) ? file : undefined;
}

export function builtInSuites(): string[] {
  return readdirSync(packagePath('evals')).flatMap((name) => builtInSuite(name) ?? []);
}

export function loadSuite(file: string): Suite {
  const chain = chainOf(file);
  const demands = new Map(chain.flatMap(({ written }) => Object.entries(written.mistakes ?? {})));
  let scenarios: Scenario[] = [];
  for (const { path, written } of chain) {
    if (written.manifest) scenarios.push(...planted(resolve(dirname(path), written.manifest), demands));
    for (const change of written.changes ?? []) {
      const chosen = change.in?.flatMap((id) => choose(scenarios, path, id, change.set));
      const changed = chosen ?? choose(scenarios, path, undefined, change.set);
      scenarios = scenarios.map((each) =>
        changed.includes(each) ? { ...each, steps: [...each.steps, change] } : each,
      );
    }
    for (const [id, entry] of Object.entries(written.scenarios ?? {}))
      scenarios.push(...added(id, entry, scenarios, path));
  }
  if (scenarios.length === 0) throw new SuiteError(`${file} has no scenarios. Give it "extends" or "scenarios".`);
  const gates = chain.reduce((sofar, { written }) => ({ ...sofar, ...written.gates }), DEFAULT_GATES);
  return { file, pack: chain[0]?.written.pack, gates, demands, scenarios };
}

/** The suite that it extends, then itself. */
function chainOf(path: string): { readonly path: string; readonly written: SuiteFile }[] {
  const written = readSuiteFile(path);
  if (written.extends === undefined) return [{ path, written }];
  const base = builtInSuite(written.extends);
  if (!base) throw new SuiteError(`${path} extends "${written.extends}", which is not a built-in pack with a suite.`);
  return [...chainOf(base), { path, written }];
}

function planted(manifestFile: string, demands: ReadonlyMap<string, Demand>): Scenario[] {
  const manifest = JSON.parse(readText(manifestFile)) as Manifest;
  return manifest.scenarios.map(({ mistakes, ...scenario }) => ({
    ...scenario,
    report: packagePath(scenario.report),
    sources: packagePath(scenario.sources),
    steps: [],
    expected: expectedOf(mistakes, demands),
  }));
}

/** Joins the facts to the policy. */
export function expectedOf(mistakes: readonly Mistake[], demands: Suite['demands']): Expected[] {
  return mistakes.flatMap(({ kind, sites }, index) => {
    const demand = demands.get(kind);
    if (!demand)
      throw new SuiteError(`The manifest plants "${kind}". Give it a layer and a severity under "mistakes".`);
    return sites.map((site) => ({ ...site, ...demand, mistake: `planted ${index}` }));
  });
}

function choose(scenarios: readonly Scenario[], path: string, id?: string, set?: string): Scenario[] {
  const chosen = scenarios.filter((each) => each.id === (id ?? each.id) && each.set === (set ?? each.set));
  if (chosen.length > 0) return chosen;
  const known = (part: 'id' | 'set'): string => [...new Set(scenarios.map((each) => each[part]))].join(', ') || 'none';
  const wanted = [id && ` "${id}"`, set && ` in the set "${set}"`].join('');
  throw new SuiteError(`${path}: there is no scenario${wanted}. Scenarios: ${known('id')}. Sets: ${known('set')}.`);
}

function added(id: string, entry: ScenarioEntry, earlier: readonly Scenario[], path: string): Scenario[] {
  const { title = '', base, set, report, sources, period, asOf, readings, settings, sets = {} } = entry;
  const beside = (file?: string | false): string | undefined =>
    typeof file === 'string' ? resolve(dirname(path), file) : undefined;
  if (earlier.some((each) => each.id === id)) {
    throw new SuiteError(
      `${path}: there is a scenario "${id}" already. Alter it under "changes", or pick another name.`,
    );
  }
  let starts: Omit<Scenario, 'id' | 'title'>[];
  if (base !== undefined && report === undefined && typeof sources !== 'string') {
    starts = choose(earlier, path, base, set).map((start) => (sources === false ? withoutSources(start) : start));
  } else if (base === undefined && report !== undefined && sources !== undefined) {
    const files = { report: resolve(dirname(path), report), sources: beside(sources) };
    starts = [{ ...files, set: set ?? OWN_SET, expected: [], steps: [] }];
  } else {
    throw new SuiteError(`${path}: the scenario "${id}" needs either "base", or both "report" and "sources".`);
  }
  const stray = Object.keys(sets).find((name) => !starts.some((start) => start.set === name));
  if (stray)
    throw new SuiteError(`${path}: the scenario "${id}" has edits for the set "${stray}", in which it does not run.`);
  return starts.map((start) => ({
    ...start,
    id,
    title,
    options: { period: period ?? start.options?.period, asOf: asOf ?? start.options?.asOf },
    previous: beside(sets[start.set]?.previous ?? entry.previous) ?? start.previous,
    readings: (readings ?? start.readings) && { ...start.readings, ...readings },
    settings: (settings ?? start.settings) && { ...start.settings, ...settings },
    steps: [...start.steps, ...[sets[start.set] ?? []].flat(), entry],
  }));
}

function withoutSources(scenario: Scenario): Scenario {
  return {
    ...scenario,
    sources: undefined,
    steps: scenario.steps.map((step) => ({ ...step, editSources: undefined })),
  };
}

function readSuiteFile(path: string): SuiteFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${path}:${lineCounter.linePos(offset).line}`;
  if (document.errors.length > 0) {
    throw new SuiteError(document.errors.map(({ pos, message }) => `${at(pos[0])}: ${message}`).join('\n'));
  }
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value)) return;
      // YAML takes the task 1.10 for the number 1.1, which is another task.
      if (key.value === 'key' && typeof value.value === 'number') value.value = value.source;
      if (key.value === 'version' && value.value === '1') value.value = 1;
    },
  });
  const validate = validatorFor('suite.schema.json');
  const written: unknown = document.toJS();
  if (validate(written)) return written as SuiteFile;
  const problems = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  const lines = problems.map((problem) => {
    const keys = problem.instancePath.split('/').slice(1);
    const unknown = problem.keyword === 'additionalProperties' ? [String(problem.params.additionalProperty)] : [];
    const node = document.getIn([...keys, ...unknown], true);
    return `${at(isNode(node) ? (node.range?.[0] ?? 0) : 0)}: ${keys.join('.') || 'the suite'} ${explain(problem)}`;
  });
  throw new SuiteError(lines.join('\n'));
}

function explain({ keyword, params, parentSchema, message }: ErrorObject): string {
  if (keyword === 'enum') return `must be one of: ${params.allowedValues.join(', ')}`;
  if (keyword !== 'additionalProperties') return message ?? 'is not valid';
  const allowed = Object.keys(parentSchema?.properties ?? {}).join(', ');
  return `has the unknown key "${params.additionalProperty}". It may have: ${allowed}`;
}

function readText(path: string): string {
  try {
    return yamlText(readFileSync(path));
  } catch {
    throw new SuiteError(`${path} cannot be read. Check the path.`);
  }
}
