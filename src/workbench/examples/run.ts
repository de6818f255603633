import { groundOf, judge, type Analysis } from '../../check/analyse.js';
import { misspeltInPack } from '../../engine/near-misses.js';
import { readSpreadsheet } from '../../formats/read-spreadsheet.js';
import { COMMON, DEFAULT_PACK } from '../../pack/load/folder.js';
import type { Pack } from '../../pack/program.js';
import type { Example, SpecPath } from '../../pack/spec.js';
import { compilePack } from '../../pack/compile/compile.js';
import { filesWith } from '../../pack/yaml-file.js';
import { refusedBy } from '../../base/refusal.js';
import type { Finding } from '../../base/result.js';
import { createNameIndex } from '../../values/names.js';
import { documentOf, partsOf } from './report.js';
import { absentFields, GIVE_SAMPLE, GIVE_SOURCES, noColumn } from './sample.js';

export interface ExampleOutcome {
  /** The rule, suppression or state that it belongs to. */
  readonly owner: string;
  readonly side: 'fires' | 'quiet' | 'hides' | 'keeps' | 'trueOf';
  readonly path: SpecPath;
  readonly passed: boolean;
  /** What happened instead. */
  readonly problem?: string;
}

/** Runs a pack's examples, or those that are wanted, through the whole pipeline. */
export async function runExamples(
  pack: Pack,
  wanted: (path: SpecPath) => boolean = () => true,
): Promise<readonly ExampleOutcome[]> {
  const outcomes: ExampleOutcome[] = [];
  const attempt = async (
    owner: string,
    side: ExampleOutcome['side'],
    path: SpecPath,
    test: (on: Pack) => Promise<string | undefined>,
  ): Promise<void> => {
    if (!wanted(path) || isOnAnotherSample(pack, path)) return;
    const problem = await test(pack).catch((error: unknown) => refusedBy(error).reason);
    outcomes.push({ owner, side, path, passed: problem === undefined, problem });
  };

  for (const [id, { examples, off }] of Object.entries(pack.spec.rules ?? {})) {
    for (const side of off === undefined ? (['fires', 'quiet'] as const) : []) {
      for (const [index, example] of (examples?.[side] ?? []).entries()) {
        await attempt(id, side, ['rules', id, 'examples', side, index], async (on) =>
          ruleProblem(id, side, example, await runExample(example, on)),
        );
      }
    }
  }
  for (const [id, { examples, off }] of Object.entries(pack.spec.suppressions ?? {})) {
    for (const side of off === undefined ? (['hides', 'keeps'] as const) : []) {
      for (const [index, example] of (examples?.[side] ?? []).entries()) {
        await attempt(id, side, ['suppressions', id, 'examples', side, index], async (on) =>
          suppressionProblem(id, side, example, await runExample(example, on)),
        );
      }
    }
  }
  for (const [name, { trueOf }] of Object.entries(pack.spec.states ?? {})) {
    if (trueOf)
      await attempt(name, 'trueOf', ['states', name, 'trueOf'], async (on) =>
        stateProblem(name, trueOf.map(String), await runExample({}, on)),
      );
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

export async function runExample(example: Example, given: Pack, on = given.spec.sample): Promise<Analysis> {
  const own = withFigures(given, example);
  const pack = example.settings ? { ...own, settings: { ...own.settings, ...example.settings } } : own;
  const { period, asOf, sources: sample = {} } = on ?? {};
  const sources = [];
  for (const [file, text] of Object.entries(example.sources ?? sample)) {
    sources.push({ file, folders: [], workbook: await readSpreadsheet(`${file}.csv`, new TextEncoder().encode(text)) });
  }
  const previous = example.previous && { file: 'the previous', document: documentOf({ and: example.previous }) };
  const inputs = { pack, sources, previous, report: { file: 'the example', document: documentOf(example) } };
  return judge(
    inputs,
    groundOf({ ...inputs, pack: example.sources ? withOptionalSources(pack) : pack }, { period, asOf }),
    { lang: 'en' },
  );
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
function counts(example: Example, { key, name }: Finding): boolean {
  if (example.about !== undefined) return key === String(example.about);
  if (key === undefined) return true;
  const names = createNameIndex([key, name ?? key].map((text) => [text, text] as const));
  const texts = partsOf(example).flatMap(({ row, sentence, line }) => [
    ...Object.values(row ?? {}),
    sentence ?? '',
    line ?? '',
  ]);
  return texts.map(String).some((text) => names.exact(text).length + names.scan(text).length > 0);
}

function ruleProblem(id: string, side: 'fires' | 'quiet', example: Example, analysis: Analysis): string | undefined {
  const { hits, result, facts } = analysis;
  const [finding] = [...hits.values()].filter((one) => one.rule === id && counts(example, one));
  if ((finding === undefined) === (side === 'quiet')) return undefined;
  const rule = facts.pack.rules.find((one) => one.id === id);
  const absent = absentFields([rule?.when, rule?.require], analysis);
  const lack = example.sources ? noColumn(absent, 'its sources') : `${noColumn(absent, 'the sample')} ${GIVE_SOURCES}`;
  const advice = [...(absent.length > 0 ? [lack] : []), ...misspelt(id, analysis)].join(' ');
  if (finding) return `It should give no finding, and gave: ${finding.message} ${advice}`.trimEnd();
  if (advice) return `It should give a finding, and gave none. ${advice}`;
  const { examined = 0, undecided = 0 } = result.rules.find(({ rule }) => rule === id) ?? {};
  const unread = result.unchecked.flatMap(({ column }) => column ?? []);
  const cause =
    examined === 0
      ? 'It examined no row: check "each" and "when".'
      : `It examined ${examined} row(s)${undecided > 0 ? `, and "require" was blank for ${undecided}` : ''}; only findings about an item that the example names count.`;
  return `It should give a finding, and gave none. ${cause}${unread.length > 0 ? ` Columns not compared: ${unread.join(', ')}.` : ''}`;
}

function misspelt(owner: string, { facts }: Analysis): readonly string[] {
  return misspeltInPack(facts).flatMap(({ text, reason }) => (text === owner ? [reason.en] : []));
}

function suppressionProblem(
  id: string,
  side: 'hides' | 'keeps',
  example: Example,
  { hits, suppressions, facts }: Analysis,
): string | undefined {
  const hide = facts.pack.suppressions.find((entry) => entry.id === id)?.hide;
  const open = [...hits].filter(([, finding]) => hide?.has(finding.rule) && counts(example, finding));
  const hidden = open.find(([hit]) => suppressions.get(hit)?.by.id === id);
  if (open.length === 0) return 'The example gives no finding of a rule under "hide", so it shows nothing.';
  if (side === 'keeps') return hidden && `It should suppress nothing, and suppressed: ${hidden[1].message}`;
  return hidden ? undefined : `It should suppress a finding, and left: ${open[0]?.[1].message}`;
}

async function stateProblem(name: string, wanted: readonly string[], analysis: Analysis): Promise<string | undefined> {
  const { facts } = analysis;
  const kind = facts.pack.kinds.find(({ states }) => states.some((state) => state.name === name));
  const column = facts.pack.tables.get(kind?.name ?? '')?.columns.get(name);
  if (column) await facts.ensure([column]);
  const found = facts
    .rows(kind?.name ?? '')
    .flatMap((row) => (column && facts.get(row, column) === true ? [row.key] : []));
  const same = found.length === wanted.length && wanted.every((key) => found.includes(key));
  if (same) return undefined;
  const keys = new Set(facts.rows(kind?.name ?? '').map(({ key }) => key));
  const strangers = wanted.filter((key) => !keys.has(key));
  const absent = absentFields([column], analysis);
  return [
    `In the sample it holds for [${found.join(', ')}], not for [${wanted.join(', ')}].`,
    ...(strangers.length > 0
      ? [`"trueOf" names items of the pack's sample, not of your files, and the sample has no ${strangers.join(', ')}.`]
      : []),
    ...(absent.length > 0 ? [noColumn(absent, 'the sample')] : []),
    ...(strangers.length + absent.length > 0 ? [GIVE_SAMPLE] : []),
    ...misspelt(name, analysis),
  ].join(' ');
}
