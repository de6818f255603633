import { basename, resolve } from 'node:path';
import { say } from '../../base/say.js';
import { compilePack } from '../compile/compile.js';
import { builtInPacks, COMMON, inheritedFiles, packFolder, readPackFiles } from './folder.js';
import { idleEntries } from './idle.js';
import { expand, merge, underlay, yieldWords } from './merge.js';
import type { Mended } from './mend.js';
import { prebuiltPack } from './prebuilt.js';
import { nearest, PackRefusal, suggest, type Complain, type Problem } from '../problems.js';
import type { Pack } from '../program.js';
import type { PackSpec, SourceSpec, SpecPath } from '../spec.js';
import { clearOfTheEngine, steppedAside } from './step-aside.js';
import { checkExamples, checkSettings, checkWaivers } from './team-checks.js';
import { validateFile } from './validate.js';
import { filesWith, locate, locateEntry, type PackFile } from '../yaml-file.js';

/** The folder in rules/ that drafts extend. It has no sources, so it is not among the packs that can check a report. */
export const DRAFT = 'draft';

const NO_RULES = say`A pack needs "rules", or "extends" to take them from a built-in pack: without any, every report would pass.`;

export interface LoadOptions {
  /** More YAML to lay over the pack, as a team's pack is laid over the one it extends. It needs no examples. */
  readonly draft?: PackFile | readonly PackFile[];
}

/** Reads, validates and compiles a pack: a built-in one by its name, or a folder. Throws a `PackRefusal`. */
export function loadPack(nameOrFolder: string, { draft }: LoadOptions = {}): Pack {
  const { folder, builtIn } = packFolder(nameOrFolder);
  const own = readPackFiles(folder);
  const ready = builtIn && !draft ? prebuiltPack(nameOrFolder, [...inheritedFiles(undefined), ...own]) : undefined;
  return ready ?? { ...packFromFiles(nameOrFolder, own, { draft }, folder), folder: builtIn ? undefined : folder };
}

/** Whether loading it again would give the same pack. */
export function isUnchanged(pack: Pack, nameOrFolder: string): boolean {
  const now = [...inheritedFiles(pack.extends), ...readPackFiles(packFolder(nameOrFolder).folder)];
  return (
    now.length === pack.files.length &&
    pack.files.every(({ path, text }, index) => path === now[index]?.path && text === now[index].text)
  );
}

/** `loadPack` for files that are already read, or not yet written. pack.yaml comes first. */
export function packFromFiles(
  nameOrFolder: string,
  own: readonly PackFile[],
  { draft }: LoadOptions = {},
  folder = nameOrFolder,
): Pack {
  const drafts = [draft ?? []].flat();
  let files = own;
  const found: Found = { problems: [], mended: [], garbled: [] };
  const complain: Complain = (path, message, aim) => {
    const placeIn = path[0] === 'waivers' || path[0] === 'readings' ? locateEntry : locate;
    const problem = { ...placeIn(path.length > 0 ? files : own.slice(0, 1), path, aim), message };
    if (!followsFromAnother(path, problem, found)) found.problems.push(blameTheTeam(problem, path, files));
  };
  const stopIfUnsound = (): void => {
    if (found.problems.length > 0) throw new PackRefusal(nameOrFolder, inOrder(found.problems, files));
  };

  const layer = readLayer(own, found);
  let { spec } = layer;
  const name = spec.name ?? basename(resolve(folder));
  if (layer.whole && spec.version === undefined)
    complain([], say`pack.yaml must name the format that it is written in. Add the line "version: 1".`);
  if (spec.extends !== undefined && ![...builtInPacks(), DRAFT].includes(spec.extends)) {
    complain(['extends'], say`A pack can extend only a built-in pack. ${suggest(spec.extends, builtInPacks())}`);
    spec = { ...spec, extends: nearest(spec.extends, builtInPacks()) };
    if (spec.extends === undefined) stopIfUnsound();
  }
  if (!layer.whole) stopIfUnsound();
  for (const file of [...own, ...drafts]) {
    const isGarbled = found.garbled.some((problem) => problem.file === file.path);
    if (!isGarbled) found.problems.push(...idleEntries(file, spec.extends !== undefined || drafts.includes(file)));
  }
  if (spec.extends === undefined && Object.values(spec.sources ?? {}).every(({ fields }) => !hasAType(fields))) {
    complain(
      [],
      say`A pack needs "sources" of its own, or "extends" with the name of a built-in pack: ${builtInPacks().join(', ')}.`,
    );
    stopIfUnsound();
  }
  spec = clearOfTheEngine(spec);
  const inherited = inheritedFiles(spec.extends);
  files = [...inherited, ...own];
  const layerOf = (from: string): PackSpec =>
    readLayer(
      inherited.filter(({ inheritedFrom }) => inheritedFrom === from),
      found,
    ).spec;
  if (spec.extends === undefined) {
    if (!spec.rules) complain([], NO_RULES);
    spec = underlay(spec, layerOf(COMMON));
  } else {
    const whole = prebuiltPack(spec.extends, inherited)?.spec ?? underlay(layerOf(spec.extends), layerOf(COMMON));
    const base = steppedAside(whole, spec.extends, spec);
    spec = overlay(base, checkSettings(base, spec, complain));
  }
  checkExamples(spec, complain);
  for (const file of drafts) {
    const drafted = readLayer([file], found);
    files = [...files, file];
    if (!drafted.whole) stopIfUnsound();
    spec = overlay(spec, { ...checkSettings(spec, drafted.spec, complain), extends: spec.extends });
  }

  const compiled = compilePack(spec, complain);
  checkWaivers(compiled, complain);
  stopIfUnsound();
  return { ...compiled, name, files };
}

/** What reading the files turned up. */
interface Found {
  readonly problems: Problem[];
  readonly mended: Mended[];
  readonly garbled: Problem[];
}

const overlay = (base: PackSpec, over: PackSpec): PackSpec => merge(yieldWords(base, over), over);
const hasAType = (fields: SourceSpec['fields']): boolean => Object.values(fields ?? {}).some(({ type }) => type);

/** One pack's files as one. It is `whole` unless a file could not be read at all. */
function readLayer(files: readonly PackFile[], found: Found): { spec: PackSpec; whole: boolean } {
  let spec: PackSpec = {};
  let whole = true;
  for (const [index, file] of files.entries()) {
    const read = validateFile(file);
    found.problems.push(...read.problems);
    found.mended.push(...read.mended);
    found.garbled.push(...read.garbled);
    whole &&= read.spec !== undefined;
    spec = merge(spec, expand(read.spec ?? {}), (path) => {
      const { file: other, line } = locate(files.slice(0, index), path);
      found.problems.push({
        ...locate([file], path, { key: true }),
        message: say`This is already given in ${other}:${line}. Keep one of the two.`,
      });
    });
  }
  return { spec, whole };
}

/** The extended pack is sound by itself, so a problem in its files comes from a change. */
function blameTheTeam(problem: Problem, path: SpecPath, files: readonly PackFile[]): Problem {
  if (files.find((file) => file.path === problem.file)?.inheritedFrom === undefined) return problem;
  const entry = path.slice(0, path[0] === 'facts' || path[0] === 'sources' ? 4 : 2);
  const changes = filesWith(files, entry).filter(({ inheritedFrom }) => inheritedFrom === undefined);
  if (changes.length === 0)
    return { ...problem, message: say`${problem.message} This line is built in: one of your changes does not fit it.` };
  const message = say`${problem.message} Your change does not fit line ${problem.line} of the built-in ${basename(problem.file)}.`;
  return { ...locate(changes, entry, { key: true }), message };
}

/** Whether a problem is only about a stand-in, or about the gap where something invalid was dropped. */
function followsFromAnother(path: SpecPath, { file, line, message }: Problem, { mended, garbled }: Found): boolean {
  const within = (inner: SpecPath, outer: SpecPath): boolean => outer.every((step, index) => inner[index] === step);
  const [complaint = ''] = message.en.split(/Did you mean|Choose from/);
  return (
    garbled.some((other) => other.file === file && other.line === line && path.length > 0) ||
    mended.some(
      ({ path: at, lost }) =>
        within(path, at) ||
        (lost !== undefined && path.length > 0 && within(at, path)) ||
        lost?.some((name) => complaint.includes(`"${name}"`) || complaint.includes(`'${name}'`)),
    )
  );
}

function inOrder(problems: readonly Problem[], files: readonly PackFile[]): readonly Problem[] {
  const rank = ({ file }: Problem): number => files.findIndex(({ path }) => path === file);
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
}
