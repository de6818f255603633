import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groundOf, type Analysis, type Ground, type Stage } from '../check/analyse.js';
import { acceptedBy, type Reader } from '../check/reader.js';
import { commonFolder, findSourcePaths, isInside, isRecordName } from '../check/source-paths.js';
import { builtInPacks, isPackFolder, MAIN_FILE } from '../pack/load/folder.js';
import type { Pack } from '../pack/program.js';
import type { Answer, Question } from '../records/save.js';
import { RECORDS_FOLDER } from '../records/store.js';
import { Refusal } from '../base/refusal.js';
import { languageOf } from '../formats/language.js';
import { examine, type StampedInputs, type Surroundings } from '../check/verify.js';
import {
  createLook,
  onlySources,
  otherReports,
  packNear,
  sourcesIfAny,
  sourcesNear,
  type Look,
} from '../check/nearby.js';
import type { Root } from '../check/root.js';

/** From a tool's arguments to the pipeline, through the guard. */

/** What a server keeps from call to call. */
export interface Served extends Pick<Surroundings, 'analyse'> {
  readonly root: Root;
  readonly reader: Reader;
  /** The template that the environment names. */
  readonly template?: string;
}

export interface Call extends Served {
  /** Reports progress, and throws once the call is cancelled. */
  readonly onStage: (stage: Stage) => Promise<void>;
  readonly ask: (question: Question) => Promise<Answer>;
}

export interface CheckArguments {
  readonly report?: string;
  readonly sources?: readonly string[];
  readonly rules?: string;
  readonly period?: string;
  readonly as_of?: string;
  readonly lang?: string;
}

/** Which sources a reply rests on. */
export interface SourcesUsed {
  readonly sources: readonly string[];
  readonly sourcesFrom: 'argument' | 'found';
  /** What each source's `file` is relative to. */
  readonly sourcesFolder: string;
}

interface Located {
  readonly report?: string;
  readonly sources: readonly string[];
  readonly except: readonly string[];
  readonly rules: string;
  readonly used: SourcesUsed;
}

/** A whole check, with the paths in its result relative to the root. */
export async function check(
  args: CheckArguments & { readonly report: string },
  call: Call,
): Promise<Analysis<StampedInputs> & { readonly used: SourcesUsed }> {
  const { root, reader, onStage } = call;
  const { report = '', sources, except, rules, used } = locate(args, call);
  const examined = await examine(
    { report, sources, rules, period: args.period, asOf: args.as_of, lang: args.lang },
    { reader, onStage, analyse: call.analyse, except, guard: root.guard },
  );
  if (!examined.ok) throw examined;
  const { pack } = examined.result;
  const folder = pack.folder === undefined ? {} : { folder: root.name(pack.folder) };
  const result = { ...examined.result, reportFile: root.name(report), pack: { ...pack, ...folder } };
  return { ...examined, result, used };
}

/** The sources alone. A report, if one is named, gives only the week, the language and the place to look. */
export async function ground(
  args: CheckArguments,
  call: Call,
): Promise<Ground & { readonly pack: Pack; readonly language: string; readonly used: SourcesUsed }> {
  const { root, reader, onStage } = call;
  const located = locate(args, call);
  await onStage('pack');
  const pack = reader.pack(located.rules);
  await onStage('report');
  const report = located.report === undefined ? undefined : await reader.report(located.report);
  await onStage('sources');
  const except = [...located.except, ...(report ? [report.path] : [])];
  const sources = await reader.sources(
    findSourcePaths(located.sources, { except, accepts: acceptedBy(pack), guard: root.guard }),
    pack,
  );
  await onStage('tables');
  const found = groundOf({ pack, report, sources }, { period: args.period, asOf: args.as_of });
  return { ...found, pack, language: args.lang ?? (report ? languageOf(report.document) : 'en'), used: located.used };
}

/** The pack that a check of this report would use, for a tool that needs no sources. */
export function packFor(args: CheckArguments, { root, reader }: Served, look: Look = createLook(root)): Pack {
  if (args.rules !== undefined) return reader.pack(namedPack(args.rules, root));
  const report = args.report === undefined ? undefined : root.locate(args.report);
  const near = args.sources?.map(root.locate) ?? [report ? (sourcesIfAny(report, root, look) ?? report) : root.folder];
  return reader.pack(guarded(packNear(near, root), root));
}

function locate(args: CheckArguments, served: Served): Located {
  const { root, reader } = served;
  const look = createLook(root);
  const report = args.report === undefined ? undefined : root.locate(args.report);
  const named = args.rules === undefined ? undefined : namedPack(args.rules, root);
  const sources = args.sources?.map(root.locate) ?? [
    report === undefined
      ? onlySources(root, look)
      : sourcesNear(report, root, look, named === undefined ? packAround(report, served) : reader.pack(named)),
  ];
  const records = join(root.folder, RECORDS_FOLDER);
  const record = sources.find((path) => isInside(records, path) || isRecordName(path));
  if (record !== undefined) throw recordAsSource(root.name(record));

  const folders = sources.filter((path) => statSync(path).isDirectory());
  const except = [
    ...folders.flatMap((folder) => look(folder).evals),
    ...(existsSync(records) ? [records] : []),
    ...(report === undefined || args.sources ? [] : otherReports(report, look)),
  ];
  const base = commonFolder(sources.map((path) => (folders.includes(path) ? path : dirname(path))));
  const sourcesFrom = args.sources ? 'argument' : 'found';
  return {
    report,
    sources,
    except,
    rules: named ?? guarded(packNear(sources, root), root),
    used: { sources: sources.map(root.name), sourcesFrom, sourcesFolder: root.name(base) },
  };
}

/** Which files can be sources depends on the pack, which is settled only by the sources; this is the likely one. */
function packAround(report: string, { root, reader }: Served): Pack | undefined {
  try {
    return reader.pack(guarded(packNear([report], root), root));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function namedPack(rules: string, root: Root): string {
  if (builtInPacks().includes(rules)) return rules;
  const path = root.locate(rules);
  return guarded(path.endsWith(MAIN_FILE) && !isPackFolder(path) ? dirname(path) : path, root);
}

/** Passes each file that the loader would open through the guard, before it opens any. */
function guarded(pack: string, root: Root): string {
  if (builtInPacks().includes(pack) || !isPackFolder(pack)) return pack;
  const guardYamlIn = (folder: string, deep: boolean): void => {
    root.guard(folder);
    for (const name of readdirSync(folder).filter((entry) => !/^[.~]/.test(entry))) {
      const path = join(folder, name);
      if (/\.ya?ml$/i.test(name)) root.guard(path);
      if (deep && statSync(path, { throwIfNoEntry: false })?.isDirectory()) guardYamlIn(path, false);
    }
  };
  guardYamlIn(pack, true);
  return pack;
}

function recordAsSource(path: string): Refusal {
  return new Refusal(
    'record-as-source',
    {
      en: `${path} is among the saved records, which are never sources.`,
      ko: `${path}은(는) 저장된 검증 기록이므로 원본으로 쓸 수 없습니다.`,
    },
    {
      en: 'Give `sources` the spreadsheets that list_materials lists.',
      ko: 'list_materials에 나온 스프레드시트를 `sources`로 지정하세요.',
    },
  );
}
