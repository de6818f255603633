import { listed, say } from '../../base/say.js';
import { groundOf, judge, type Analysis } from '../../check/analyse.js';
import { misspeltInPack } from '../../engine/near-misses.js';
import { readSpreadsheet } from '../../formats/read-spreadsheet.js';
import { COMMON, DEFAULT_PACK } from '../../pack/load/folder.js';
import type { Row } from '../../engine/rows.js';
import type { Column, Pack } from '../../pack/program.js';
import type { Example, SpecPath } from '../../pack/spec.js';
import { compilePack } from '../../pack/compile/compile.js';
import { filesWith } from '../../pack/yaml-file.js';
import { refusedBy } from '../../base/refusal.js';
import type { Finding } from '../../base/result.js';
import { createNameIndex } from '../../values/names.js';
import { inLanguage, type Text } from '../../base/text.js';
import { filesOf } from './given.js';
import { documentOf, partsOf } from './report.js';
import { absentFields, GIVE_ROWS, GIVE_SOURCES, noColumn, workingOn } from './sample.js';

export interface ExampleOutcome {
  /** The rule, suppression or state that it belongs to. */
  readonly owner: string;
  readonly side: 'fires' | 'quiet' | 'hides' | 'keeps' | 'trueOf' | 'falseOf';
  readonly path: SpecPath;
  readonly passed: boolean;
  /** What happened instead. */
  readonly problem?: string;
}

/** Runs a pack's examples, or those that are wanted, through the whole pipeline. */
export async function runExamples(
  pack: Pack,
  wanted: (path: SpecPath) => boolean = () => true,
  lang = 'en',
): Promise<readonly ExampleOutcome[]> {
  const outcomes: ExampleOutcome[] = [];
  const run = (example: Example): Promise<Analysis> => runExample(example, pack, pack.spec.sample, lang);
  const attempt = async (
    owner: string,
    side: ExampleOutcome['side'],
    path: SpecPath,
    test: () => Promise<Text | undefined>,
  ): Promise<void> => {
    if (!wanted(path) || isOnAnotherSample(pack, path)) return;
    const problem = await test().then(
      (text) => text && inLanguage(text, lang),
      (error: unknown) => refusedBy(error, lang).reason,
    );
    outcomes.push({ owner, side, path, passed: problem === undefined, problem });
  };

  for (const [id, { examples, off }] of Object.entries(pack.spec.rules ?? {})) {
    for (const side of off === undefined ? (['fires', 'quiet'] as const) : []) {
      for (const [index, example] of (examples?.[side] ?? []).entries()) {
        await attempt(id, side, ['rules', id, 'examples', side, index], async () =>
          ruleProblem(id, side, example, await run(example)),
        );
      }
    }
  }
  for (const [id, { examples, off }] of Object.entries(pack.spec.suppressions ?? {})) {
    for (const side of off === undefined ? (['hides', 'keeps'] as const) : []) {
      for (const [index, example] of (examples?.[side] ?? []).entries()) {
        await attempt(id, side, ['suppressions', id, 'examples', side, index], async () =>
          suppressionProblem(id, side, example, await run(example)),
        );
      }
    }
  }
  for (const [name, { trueOf = [], falseOf = [] }] of Object.entries(pack.spec.states ?? {})) {
    const keys = trueOf.flatMap((entry) => (typeof entry === 'object' ? [] : String(entry)));
    if (keys.length > 0)
      await attempt(name, 'trueOf', ['states', name, 'trueOf'], async () => stateProblem(name, keys, await run({})));
    for (const [side, rows] of [
      ['trueOf', trueOf],
      ['falseOf', falseOf],
    ] as const) {
      for (const [index, given] of rows.entries()) {
        if (typeof given !== 'object') continue;
        await attempt(name, side, ['states', name, side, index], async () =>
          rowProblem(name, side === 'trueOf', await run({ given })),
        );
      }
    }
  }
  return outcomes;
}

/** The examples of the common rules are written for the default pack's sample. */
function isOnAnotherSample(pack: Pack, path: SpecPath): boolean {
  return (pack.extends ?? pack.name) !== DEFAULT_PACK && filesWith(pack.files, path).at(-1)?.inheritedFrom === COMMON;
}

/** An inherited example is no test of a team's pack, whose settings and words may rightly change its outcome. */
export function isOwnExample(pack: Pack, path: SpecPath): boolean {
  return filesWith(pack.files, path).some(({ inheritedFrom }) => inheritedFrom === undefined) || isOwnLogic(pack, path);
}

/** Whether the pack itself writes, or rewrites, a rule's or a state's logic. It is then held to the examples. */
export function isOwnLogic(pack: Pack, [section = '', id = '']: SpecPath): boolean {
  return ['each', 'when', 'require', 'is'].some((key) =>
    filesWith(pack.files, [section, id, key]).some(({ inheritedFrom }) => inheritedFrom === undefined),
  );
}

export async function runExample(
  example: Example,
  given: Pack,
  on = given.spec.sample,
  lang = 'en',
): Promise<Analysis> {
  const own = withFigures(given, example);
  const pack = example.settings ? { ...own, settings: { ...own.settings, ...example.settings } } : own;
  const { period, asOf, sources: sample = {} } = on ?? {};
  const rows = example.given && [example.given].flat();
  const files = rows ? { ...example.sources, ...filesOf(rows, pack) } : example.sources;
  const sources = [];
  for (const [file, text] of Object.entries(files ?? sample)) {
    sources.push({ file, folders: [], workbook: await readSpreadsheet(`${file}.csv`, new TextEncoder().encode(text)) });
  }
  const previous = example.previous && { file: 'the previous', document: documentOf({ and: example.previous }) };
  const inputs = { pack, sources, previous, report: { file: 'the example', document: documentOf(example) } };
  return judge(inputs, groundOf({ ...inputs, pack: files ? withOptionalSources(pack) : pack }, { period, asOf }), {
    lang,
  });
}

/** A pack's own readings are about its real reports. A formula that does not compile compares nothing, so its example fails. */
function withFigures(pack: Pack, { figures }: Example): Pack {
  if (!figures) return { ...pack, readings: { ...pack.readings, figures: [] } };
  return { ...pack, ...compilePack({ ...pack.spec, readings: { ...pack.spec.readings, figures } }, () => undefined) };
}

/** An example that brings its own files brings only the sources that it needs. */
function withOptionalSources(pack: Pack): Pack {
  return pack.sources.length < 2
    ? pack
    : { ...pack, sources: pack.sources.map((source) => ({ ...source, optional: true })) };
}

/** Findings about other items of the sample do not count: a one-row report leaves out nearly everything. */
function counts(example: Example, { key, name }: Pick<Finding, 'key' | 'name'>): boolean {
  if (example.about !== undefined) return key === String(example.about);
  if (key === undefined || example.given) return true;
  const names = createNameIndex([key, name ?? key].map((text) => [text, text] as const));
  const texts = partsOf(example).flatMap(({ row, sentence, line }) => [
    ...Object.values(row ?? {}),
    sentence ?? '',
    line ?? '',
  ]);
  return texts.map(String).some((text) => names.exact(text).length + names.scan(text).length > 0);
}

async function ruleProblem(
  id: string,
  side: 'fires' | 'quiet',
  example: Example,
  analysis: Analysis,
): Promise<Text | undefined> {
  const { hits, result, facts } = analysis;
  const [hit, finding] = [...hits].find(([, one]) => one.rule === id && counts(example, one)) ?? [];
  const rule = facts.pack.rules.find((one) => one.id === id);
  if (!rule || (finding === undefined) === (side === 'quiet')) return undefined;
  const absent = absentFields([rule.when, rule.require], analysis);
  const isOnSample = !example.sources && !example.given;
  const lack = isOnSample ? [noColumn(absent, say`the sample`), GIVE_SOURCES] : [noColumn(absent, say`its sources`)];
  const advice = [...(absent.length > 0 ? lack : []), ...misspelt(id, analysis)];
  const row = hit?.row ?? facts.rows(rule.each).find((one) => example.given || counts(example, one));
  const isSkipped = row && rule.when && facts.get(row, rule.when) !== true;
  if (row && (example.given || row.key !== undefined))
    advice.push(
      await workingOn(row, (isSkipped && rule.when) || rule.require, isSkipped ? 'when' : 'require', analysis),
    );
  if (finding) return listed([say`It should give no finding, and gave: ${finding.message}`, ...advice], ' ');
  const unread = result.unchecked.flatMap(({ column }) => column ?? []);
  if (advice.length === 0)
    advice.push(say`It examined no row about an item that the example names: check "each" and "when".`);
  if (unread.length > 0) advice.push(say`Columns not compared: ${unread.join(', ')}.`);
  return listed([say`It should give a finding, and gave none.`, ...advice], ' ');
}

function misspelt(owner: string, { facts }: Analysis): readonly Text[] {
  return misspeltInPack(facts).flatMap(({ text, reason }) => (text === owner ? [reason] : []));
}

function suppressionProblem(
  id: string,
  side: 'hides' | 'keeps',
  example: Example,
  { hits, suppressions, facts }: Analysis,
): Text | undefined {
  const hide = facts.pack.suppressions.find((entry) => entry.id === id)?.hide;
  const open = [...hits].filter(([, finding]) => hide?.has(finding.rule) && counts(example, finding));
  const hidden = open.find(([hit]) => suppressions.get(hit)?.by.id === id);
  if (open.length === 0) return say`The example gives no finding of a rule under "hide", so it shows nothing.`;
  if (side === 'keeps') return hidden && say`It should suppress nothing, and suppressed: ${hidden[1].message}`;
  return hidden ? undefined : say`It should suppress a finding, and left: ${open[0]?.[1].message}`;
}

/** A state's column, worked out, and the items that it is about. */
async function stateIn(name: string, { facts }: Analysis): Promise<{ column?: Column; rows: readonly Row[] }> {
  const table = facts.pack.kinds.find(({ states }) => states.some((state) => state.name === name))?.name ?? '';
  const column = facts.pack.tables.get(table)?.columns.get(name);
  if (column) await facts.ensure([column]);
  return { column, rows: facts.rows(table) };
}

async function rowProblem(name: string, wanted: boolean, analysis: Analysis): Promise<Text | undefined> {
  const { column, rows } = await stateIn(name, analysis);
  const [row] = rows;
  if (!row || !column) return say`This row gives no item that the state is about.`;
  if ((analysis.facts.get(row, column) === true) === wanted) return undefined;
  return listed([await workingOn(row, column, name, analysis), ...misspelt(name, analysis)], ' ');
}

async function stateProblem(name: string, wanted: readonly string[], analysis: Analysis): Promise<Text | undefined> {
  const { column, rows } = await stateIn(name, analysis);
  const found = rows.flatMap((row) => (column && analysis.facts.get(row, column) === true ? [row.key] : []));
  if (found.length === wanted.length && wanted.every((key) => found.includes(key))) return undefined;
  const strangers = wanted.filter((key) => !rows.some((row) => row.key === key));
  const absent = absentFields([column], analysis);
  const sentences = [
    say`In the sample it holds for [${found.join(', ')}], not for [${wanted.join(', ')}].`,
    ...(strangers.length > 0
      ? [
          say`"trueOf" names items of the pack's sample, not of your files, and the sample has no ${strangers.join(', ')}.`,
        ]
      : []),
    ...(absent.length > 0 ? [noColumn(absent, say`the sample`)] : []),
    ...(strangers.length + absent.length > 0 ? [GIVE_ROWS] : []),
    ...misspelt(name, analysis),
  ];
  return listed(sentences, ' ');
}
