import { basename, dirname, join, relative, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { inOrder, type OpenQuestion } from '../base/questions.js';
import type { Catalogue } from '../items/catalogue.js';
import { attributed, type ReadingsSpec } from '../pack/readings.js';
import { Refusal } from '../base/refusal.js';
import type { VerifyOptions } from '../base/result.js';
import { languageOf, languageOfName } from '../formats/language.js';
import { isUnchanged, loadPack } from '../pack/load/load.js';
import { PackRefusal } from '../pack/problems.js';
import type { Pack } from '../pack/program.js';
import type { PackFile } from '../pack/yaml-file.js';
import type { ReportFile, SourceFile, Time } from '../reading/evidence.js';
import {
  analyse,
  groundsIn,
  type AnalyseOptions,
  type Analysis,
  type Ground,
  type Grounds,
  type Inputs,
} from './analyse.js';
import { findPack, isLookedIn } from './find-pack.js';
import { namesWeek, onlySources, otherReports, sourcesIfAny, sourcesNear } from './find-sources.js';
import { Latest, stampsOf } from './latest.js';
import { demandEarlier, findPrevious, reportsNear } from './previous.js';
import { Reader, takesJson, type Stamp } from './reader.js';
import type { Root } from './root.js';
import { noSources, placeOf, Workspace } from './workspace.js';

/** What a front asks for. Under a root, paths are relative to it, and sources that are left out are found. */
export interface Request extends Partial<VerifyOptions>, Pick<AnalyseOptions, 'onStage'> {
  /** Files that are no sources whatever their name, such as other reports. */
  readonly except?: readonly string[];
  /** Further readings, for this request alone. They are an assistant's, whatever they say. */
  readonly readings?: ReadingsSpec;
  /** YAML to lay over the pack, for this request alone. */
  readonly draft?: PackFile;
}

export interface StampedInputs extends Inputs {
  readonly report: ReportFile & Stamp;
  readonly previous?: ReportFile & Stamp;
  readonly sources: readonly (SourceFile & Stamp)[];
}

/** Which sources an answer rests on. */
export interface SourcesUsed {
  readonly sources: readonly string[];
  readonly sourcesFrom: 'argument' | 'found';
  /** What each source's `file` is relative to. */
  readonly sourcesFolder: string;
}

export type Check = Analysis<StampedInputs> & { readonly used: SourcesUsed };

/** What is open about a report, and where the answers go. */
export interface Asking {
  readonly pack: Pack;
  /** Where a new pack would be found by later checks. */
  readonly beside: string;
  readonly guard?: (path: string) => void;
  readonly language: string;
  /** By id, the most consequential first. */
  readonly questions: ReadonlyMap<string, OpenQuestion>;
  readonly catalogue: Catalogue;
}

/** The files of one request, read. */
interface Gathered {
  readonly inputs: Omit<StampedInputs, 'report'> & Partial<StampedInputs>;
  readonly used: SourcesUsed;
  readonly lang?: string;
}

const MOST_FILE_BYTES = 200_000_000;
const MOST_PACKS = 8;

/**
 * What every front checks through. It owns all that outlives a request, and bounds it: parsed files, packs, the latest
 * sources' tables and the latest analysis. Each request looks at the disk again, so keeping changes no answer.
 * Whatever goes wrong is thrown as a `Refusal` in the report's language.
 */
export class Session {
  readonly #reader: Reader;
  readonly #packs = new LRUCache<string, Pack>({ max: MOST_PACKS });
  readonly #aided = new Latest<Pack>();
  readonly #grounds = new Latest<Grounds>();
  readonly #analysis = new Latest<Analysis<StampedInputs>>();

  constructor(
    readonly root?: Root,
    mostFileBytes = MOST_FILE_BYTES,
  ) {
    this.#reader = new Reader(mostFileBytes);
  }

  /** A whole check. */
  check(request: Request & { readonly report: string }): Promise<Check> {
    return this.#withFiles(request, (gathered) => this.#check(request, gathered));
  }

  /** The questions of a check, or of its refusal. */
  asking(request: Request & { readonly report: string }): Promise<Asking> {
    return this.#withFiles(request, async (gathered) => {
      const { inputs, used, lang: language = 'en' } = gathered;
      const open = await this.#check(request, gathered).then(
        ({ questions }) => questions,
        (error: unknown) => Refusal.of(error).questions ?? Promise.reject(error as Error),
      );
      const catalogue = unlessRefused(() => this.#groundsIn(inputs)(inputs.report, request).catalogue) ?? new Map();
      const folder = new Workspace(this.root).locate(used.sourcesFolder);
      // Next week's check would not look in this week's folder.
      const isOneWeek = inputs.pack.weekly && namesWeek(folder) && (this.root?.allows(dirname(folder)) ?? true);
      const beside = isOneWeek && isLookedIn(dirname(folder)) ? dirname(folder) : folder;
      return { pack: inputs.pack, beside, guard: this.root?.guard, language, questions: inOrder(open), catalogue };
    });
  }

  /** The sources alone. A report, if one is named, gives only the week, the language and the place to look. */
  ground(
    request: Request,
  ): Promise<Ground & { pack: Pack; files: Inputs['sources']; language: string; used: SourcesUsed }> {
    return this.#withFiles(request, async ({ inputs, used, lang: language = 'en' }) => {
      await request.onStage?.('tables');
      return {
        ...this.#groundsIn(inputs)(inputs.report, request),
        pack: inputs.pack,
        files: inputs.sources,
        language,
        used,
      };
    });
  }

  /** The pack that a check would use, for work that needs no sources. */
  pack({ rules, report, sources, readings }: Request, workspace = new Workspace(this.root)): Pack {
    const { root } = this;
    const near = (): readonly string[] => {
      if (sources) return sources.map(workspace.locate);
      const path = workspace.locate(report ?? '.');
      return [(root && report && sourcesIfAny(path, root, workspace)) || path];
    };
    return this.#withReadings(this.#pack(rules, rules === undefined ? near() : []), { readings });
  }

  report(given: string): Promise<ReportFile & Stamp> {
    const { locate, name } = new Workspace(this.root);
    return this.#reader.report(locate(given), name(locate(given)));
  }

  /** One spreadsheet outside a check. Which folder a check will be given is not known, so the two nearest may name the week. */
  async source(given: string, pack?: Pack): Promise<SourceFile> {
    const path = resolve(new Workspace(this.root).locate(given));
    const place = { ...placeOf(path, dirname(dirname(path))), file: basename(path).normalize('NFC') };
    return (await this.#reader.sources([place], pack))[0] ?? { ...place, workbook: { sheets: [] } };
  }

  /** A report's spreadsheets, for work that has no pack yet. */
  async spreadsheets(request: Request & { readonly report: string }): Promise<readonly (SourceFile & Stamp)[]> {
    const workspace = new Workspace(this.root);
    const report = workspace.locate(request.report);
    const { paths, except } = this.#sourcesFor(request, report, workspace);
    const { files } = workspace.sources(paths, { report, except });
    if (files.length === 0) throw noSources(paths);
    return this.#reader.sources(files);
  }

  async #check(request: Request, { inputs: given, used, lang }: Gathered): Promise<Check> {
    const { period, asOf, onStage } = request;
    const inputs = { ...given, previous: await this.#previous(request, given as StampedInputs) };
    const key = stampsOf({ ...inputs, period, asOf, lang });
    const known = this.#analysis.get(inputs.pack, key);
    if (known) return { ...known, used };
    const grounds = this.#groundsIn(inputs);
    const analysis = await analyse(inputs as StampedInputs, { period, asOf, lang, onStage, grounds });
    return { ...this.#analysis.set(inputs.pack, key, analysis), used };
  }

  /** Last week's report: the one that is named, else one that lies near or among the sources. */
  async #previous(request: Request, inputs: StampedInputs): Promise<StampedInputs['previous']> {
    const { pack, report, sources, passedOver = [] } = inputs;
    const workspace = new Workspace(this.root);
    const timeOf = (): Time => unlessRefused(() => this.#groundsIn(inputs)(report, request).time) ?? {};
    if (request.previous !== undefined) {
      const named = await this.report(request.previous);
      demandEarlier(named, report, pack, timeOf());
      return named;
    }
    if (!pack.weekly) return undefined;
    const among = passedOver.filter(({ kind }) => kind === 'document').map(({ path }) => path);
    const taken = new Set(sources.map(({ path }) => path));
    const paths = [...reportsNear(report.path, workspace), ...among].filter((path) => !taken.has(path));
    // The report's own spelling of the way there, so that the result names both alike.
    const shown = (path: string): string => join(dirname(report.path), relative(dirname(report.path), path));
    const read = (path: string): Promise<ReportFile & Stamp> => this.#reader.report(path, workspace.name(shown(path)));
    return paths.length > 0 ? findPrevious(report, paths, { pack, time: timeOf() }, read) : undefined;
  }

  /** The stages before any analysis: find the files, load the pack, read the report, read the sources. */
  async #withFiles<T>(request: Request, work: (gathered: Gathered) => Promise<T>): Promise<T> {
    const { onStage } = request;
    let { lang } = request;
    try {
      const workspace = new Workspace(this.root);
      const path = request.report === undefined ? undefined : workspace.locate(request.report);
      const { paths, except } = this.#sourcesFor(request, path, workspace);
      const alone = path !== undefined && !request.sources && paths.length === 0 ? [dirname(path)] : undefined;
      await onStage?.('pack');
      const pack = this.#withReadings(this.#pack(request.rules, alone ?? paths), request);
      const readSources = async (): Promise<Gathered> => {
        await onStage?.('sources');
        const search = { report: path, except, takesJson: takesJson(pack) };
        const { files, passedOver, folder } = workspace.sources(paths, search);
        if (files.length === 0 && !(alone && pack.weekly)) throw noSources(paths);
        const sourcesFrom = request.sources ? 'argument' : 'found';
        return {
          inputs: { pack, sources: await this.#reader.sources(files, pack), passedOver },
          used: {
            sources: paths.map(workspace.name),
            sourcesFrom,
            sourcesFolder: workspace.name(alone?.[0] ?? folder),
          },
        };
      };
      let early: Promise<Gathered> | undefined;
      const meanwhile = async (): Promise<unknown> => this.#groundsIn((await (early = readSources())).inputs);
      await onStage?.('report');
      const report = path === undefined ? undefined : await this.#reader.report(path, workspace.name(path), meanwhile);
      lang ??= report && languageOf(report.document);
      const { inputs, used } = await (early ?? readSources());
      return await work({ inputs: { ...inputs, report }, used, lang });
    } catch (error) {
      const { report = '' } = request;
      // The pack is loaded before the report, which has the language, is read.
      if (error instanceof PackRefusal)
        lang ??= await this.report(report).then(
          ({ document }) => languageOf(document),
          () => undefined,
        );
      throw Refusal.of(error, lang ?? languageOfName(report));
    }
  }

  #sourcesFor(
    { sources, rules, previous, except: others = [] }: Request,
    report: string | undefined,
    workspace: Workspace,
  ): { paths: readonly string[]; except: readonly string[] } {
    const { root } = this;
    const except = previous === undefined ? others : [...others, workspace.locate(previous)];
    if (sources || !root) return { paths: workspace.locateAll(sources ?? []), except };
    if (report === undefined) return { paths: [onlySources(root, workspace)], except };
    const near = sourcesNear(report, root, workspace, this.#likelyPack(rules, report));
    return { paths: near === undefined ? [] : [near], except: [...except, ...otherReports(report, root, workspace)] };
  }

  /** Which files can be sources depends on the pack, which unless it is named is settled only by the sources. */
  #likelyPack(named: string | undefined, report: string): Pack | undefined {
    return named === undefined ? unlessRefused(() => this.#pack(undefined, [report])) : this.#pack(named, [report]);
  }

  /** The very same object for as long as its files are unchanged. */
  #pack(named: string | undefined, near: readonly string[]): Pack {
    const where = findPack(named, near, this.root);
    const before = this.#packs.get(where);
    const pack = before && isUnchanged(before, where) ? before : loadPack(where);
    this.#packs.set(where, pack);
    return pack;
  }

  /** Through the loader, so that they are held to the same schema as stored ones. */
  #withReadings(pack: Pack, { readings, draft }: Request): Pack {
    const text = readings && JSON.stringify({ readings: attributed(readings, 'assistant') }, null, 1);
    const drafts = [...(text ? [{ path: 'readings', text }] : []), ...(draft ? [draft] : [])];
    if (drafts.length === 0) return pack;
    const key = JSON.stringify(drafts);
    return (
      this.#aided.get(pack, key) ?? this.#aided.set(pack, key, loadPack(pack.folder ?? pack.name, { draft: drafts }))
    );
  }

  #groundsIn({ pack, sources }: Gathered['inputs']): Grounds {
    const key = stampsOf(sources);
    return this.#grounds.get(pack, key) ?? this.#grounds.set(pack, key, groundsIn(sources, pack));
  }
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Names a check's pack as a root names its paths. */
export function withPackUnder(root: Root): (checked: Check) => Check {
  return ({ result, ...rest }) => {
    const folder = result.pack.folder === undefined ? {} : { folder: root.name(result.pack.folder) };
    return { ...rest, result: { ...result, pack: { ...result.pack, ...folder } } };
  };
}
