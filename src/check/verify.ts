import { basename } from 'node:path';
import { analyse, locatedIn, type AnalyseOptions, type Analysis, type Inputs } from './analyse.js';
import { onDisk } from './disk.js';
import { packBeside } from './find-pack.js';
import { acceptedBy, createReader, type Reader, type Stamp } from './reader.js';
import { documentsAmong, findSourcePaths, type Search, type SourcePath } from './source-paths.js';
import { Refusal, refusedBy, type Refused } from '../base/refusal.js';
import type { Result, VerifyOptions } from '../base/result.js';
import { languageOf, languageOfText } from '../formats/language.js';
import type { ReportFile, SourceFile } from '../reading/evidence.js';

/** What a front may add to a check. */
export interface Surroundings extends Pick<AnalyseOptions, 'onStage'>, Pick<Search, 'guard' | 'except'> {
  readonly reader?: Reader;
  /** In place of `analyse`, for a front that keeps its answers. */
  readonly analyse?: (inputs: StampedInputs, options: AnalyseOptions) => Promise<Analysis<StampedInputs>>;
}

export interface StampedInputs extends Inputs {
  readonly report: ReportFile & Stamp;
  readonly sources: readonly (SourceFile & Stamp)[];
}

/** Checks one report against its sources. It never throws and never writes: what it cannot check, it refuses. */
export async function verify(options: VerifyOptions): Promise<Result | Refused> {
  const misuse = misuseOf(options);
  if (misuse) return refusedBy(misuse);
  const examined = await examine(options);
  return examined.ok ? examined.result : refusedBy(examined);
}

/** `verify`, with the workings behind the result. */
export async function examine(
  options: VerifyOptions,
  surroundings: Surroundings = {},
): Promise<({ ok: true } & Analysis<StampedInputs>) | Refusal> {
  const { reader = createReader(), analyse: run = analyse, onStage, guard, except = [] } = surroundings;
  let language = options.lang;
  try {
    await onStage?.('pack');
    const pack = reader.pack(options.rules ?? packBeside(options.sources));
    const readSources = async (): Promise<{ paths: readonly SourcePath[]; sources: StampedInputs['sources'] }> => {
      await onStage?.('sources');
      const search = { except: [onDisk(options.report), ...except], accepts: acceptedBy(pack), guard };
      const paths = findSourcePaths(options.sources, search);
      return { paths, sources: await reader.sources(paths, pack) };
    };
    let early: ReturnType<typeof readSources> | undefined;
    await onStage?.('report');
    const report = await reader.report(options.report, async () => {
      early = readSources();
      locatedIn((await early).sources, pack);
    });
    language ??= languageOf(report.document);
    const { paths, sources } = await (early ?? readSources());
    const passedOver = documentsAmong(paths, options.sources, report.path);
    return { ok: true, ...(await run({ pack, report, sources, passedOver }, { ...options, lang: language, onStage })) };
  } catch (error) {
    return Refusal.of(error, language ?? languageOfText(basename(String(options.report), '.docx')));
  }
}

/** JavaScript callers have no compiler to tell them. */
function misuseOf(options: Partial<VerifyOptions> | undefined): Refusal | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const { report, sources, ...rest } = options ?? {};
  const wrong = !isText(report)
    ? '"report" must be a path'
    : !Array.isArray(sources) || !sources.every(isText)
      ? '"sources" must be a list of paths'
      : (['rules', 'period', 'asOf', 'lang'] as const)
          .filter((name) => rest[name] !== undefined && !isText(rest[name]))
          .map((name) => `"${name}" must be text`)[0];
  const example = "Call verify({ report: 'report.docx', sources: ['folder'], asOf: '2026-08-28' }).";
  return wrong === undefined ? undefined : new Refusal('bad-option', { en: `The option ${wrong}.` }, { en: example });
}
