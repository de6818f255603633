import { basename, resolve } from 'node:path';
import { compilePack } from './compile.js';
import { builtInPacks, packFolder, readPackFiles } from './folder.js';
import { expand, merge, yieldWords } from './merge.js';
import { prebuiltPack } from './prebuilt.js';
import { PackRefusal, suggest, type Complain, type Problem } from './problems.js';
import type { Pack } from './program.js';
import type { PackSpec } from './spec.js';
import { validateFile } from './validate.js';
import { locate, type PackFile } from './yaml-file.js';

export interface LoadOptions {
  /** More YAML to lay over the pack, as a team's pack is laid over the one it extends. It needs no examples. */
  readonly draft?: PackFile;
}

/** Reads, validates and compiles a pack: a built-in one by its name, or a folder. Throws a `PackRefusal`. */
export function loadPack(nameOrFolder: string, { draft }: LoadOptions = {}): Pack {
  const { folder, builtIn } = packFolder(nameOrFolder);
  const problems: Problem[] = [];
  const own = readPackFiles(folder);
  const ready = builtIn && !draft ? prebuiltPack(nameOrFolder, own) : undefined;
  if (ready) return ready;
  let files = own;
  const complain: Complain = (path, message, aim) =>
    void problems.push({ ...locate(path.length > 0 ? files : own.slice(0, 1), path, aim), message });
  const stopIfUnsound = (): void => {
    if (problems.length > 0) throw new PackRefusal(nameOrFolder, inOrder(problems, files));
  };

  const layer = readLayer(own, problems);
  let { spec } = layer;
  const name = spec.name ?? basename(resolve(folder));
  if (layer.whole && spec.version === undefined)
    complain([], 'pack.yaml needs "version: 1", the pack format that it is written in.');
  if (spec.extends !== undefined && !builtInPacks().includes(spec.extends)) {
    complain(['extends'], `A pack can extend only a built-in pack. ${suggest(spec.extends, builtInPacks())}`);
    stopIfUnsound();
  }
  if (spec.extends !== undefined) {
    const inherited = readPackFiles(packFolder(spec.extends).folder).map((file) => ({
      ...file,
      inheritedFrom: spec.extends,
    }));
    const base = prebuiltPack(spec.extends, inherited)?.spec ?? readLayer(inherited, problems).spec;
    files = [...inherited, ...own];
    checkNewSettings(base, spec, complain);
    spec = overlay(base, spec);
  }
  if (!layer.whole) stopIfUnsound();
  checkExamples(spec, complain);
  if (draft) {
    const drafted = readLayer([draft], problems);
    files = [...files, draft];
    if (!drafted.whole) stopIfUnsound();
    spec = overlay(spec, { ...drafted.spec, extends: spec.extends });
  }

  const compiled = compilePack(spec, complain);
  stopIfUnsound();
  return { ...compiled, name, files, folder: builtIn ? undefined : folder };
}

const overlay = (base: PackSpec, over: PackSpec): PackSpec => merge(yieldWords(base, over), over);

/** One pack's files as one. It is `whole` unless a file could not be read at all. */
function readLayer(files: readonly PackFile[], problems: Problem[]): { spec: PackSpec; whole: boolean } {
  let spec: PackSpec = {};
  let whole = true;
  for (const [index, file] of files.entries()) {
    const read = validateFile(file);
    problems.push(...read.problems);
    whole &&= read.spec !== undefined;
    spec = merge(spec, expand(read.spec ?? {}), (path) => {
      const { file: other, line } = locate(files.slice(0, index), path);
      problems.push({
        ...locate([file], path, { key: true }),
        message: `This is already given in ${other}:${line}. Keep one of the two.`,
      });
    });
  }
  return { spec, whole };
}

/** A misspelt setting would otherwise change nothing, in silence. */
function checkNewSettings(base: PackSpec, team: PackSpec, complain: Complain): void {
  const known = Object.keys(base.settings ?? {});
  const written = JSON.stringify(team);
  for (const name of Object.keys(team.settings ?? {})) {
    if (known.includes(name) || written.includes(`$settings.${name}`)) continue;
    complain(['settings', name], `Nothing reads the setting "${name}". ${suggest(name, known)}`, { key: true });
  }
}

function checkExamples(spec: PackSpec, complain: Complain): void {
  const demand = (
    section: string,
    id: string,
    examples: object | undefined,
    sides: Readonly<Record<string, string>>,
  ): void => {
    const given = new Map(Object.entries(examples ?? {}) as [string, readonly unknown[]][]);
    const missing = Object.entries(sides).filter(([side]) => !given.get(side)?.length);
    if (missing.length === 0) return;
    const wanted = missing.map(([side, about]) => `"${side}" (${about})`).join(' and ');
    complain(
      [section, id],
      `"${id}" needs an example on each side, to show that it does what you mean. Under "examples", add ${wanted}.`,
      { key: true },
    );
  };
  for (const [id, rule] of Object.entries(spec.rules ?? {})) {
    if (rule.each !== undefined)
      demand('rules', id, rule.examples, {
        fires: 'a report for which it gives a finding',
        quiet: 'one for which it gives none',
      });
  }
  for (const [id, entry] of Object.entries(spec.suppressions ?? {})) {
    if (entry.hide !== undefined)
      demand('suppressions', id, entry.examples, {
        hides: 'a report in which it suppresses a finding',
        keeps: 'one in which it leaves it',
      });
  }
}

function inOrder(problems: readonly Problem[], files: readonly PackFile[]): readonly Problem[] {
  const rank = ({ file }: Problem): number => files.findIndex(({ path }) => path === file);
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
}
