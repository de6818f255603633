import { readdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { packagePath } from '../base/home.js';
import { Refusal } from '../base/refusal.js';
import { builtInPacks, DEFAULT_PACK, isPackFolder, MAIN_FILE, readPackFiles } from '../pack/load/folder.js';
import { CASE_PACK, isWorkedCase } from './case-folders.js';
import { folderOf, isInside } from './disk.js';
import type { Root } from './root.js';
import { walk, type Entry } from './walk.js';

/** The pack that is named; else the nearest to some located paths; else the default. */
export function findPack(named: string | undefined, near: readonly string[], root?: Root, isCase?: boolean): string {
  const nearest = (): string => packNear(near, isCase ?? near.some(isOfCase), root);
  if (!root) return named ?? nearest();
  if (named !== undefined && builtInPacks().includes(named)) return named;
  const path = named === undefined ? nearest() : root.locate(named);
  const pack = path.endsWith(MAIN_FILE) && !isPackFolder(path) ? dirname(path) : path;
  if (!builtInPacks().includes(pack) && isPackFolder(pack)) guardYamlIn(pack, root, true);
  return pack;
}

/** The case's folder, its inbox or artifacts, or a file in one of those. */
const isOfCase = (path: string): boolean => [path, dirname(path), dirname(dirname(path))].some(isWorkedCase);

/** A case of expenses passes over the packs for other reports. */
function packNear(paths: readonly string[], isCase: boolean, root?: Root): string {
  const fits = (pack: string): boolean => !isCase || isForExpenses(pack, root);
  for (const folders of placesToLook(paths, root)) {
    const packs = folders.filter((folder) => root?.allows(folder) ?? true).flatMap((folder) => packsIn(folder, root));
    const [pack, ...others] = new Map(packs.filter(fits).map((folder) => [resolve(folder), folder])).values();
    if (pack === undefined) continue;
    if (others.length > 0) throw severalPacks([pack, ...others]);
    // "./weekly" is the folder, where "weekly" would be the built-in pack.
    return /[\\/]/.test(pack) ? pack : `./${pack}`;
  }
  return isCase ? CASE_PACK : DEFAULT_PACK;
}

/** It extends the built-in pack, or is a copy of it. */
function isForExpenses(pack: string, root?: Root): boolean {
  if (root) guardYamlIn(pack, root, true);
  return readPackFiles(pack).some(({ text }) => /^extends: *['"]?expense\b|json: *receipts\.schema/m.test(text));
}

/** What lies in the home or the temporary folder is not there because of the sources beneath it. */
export function isLookedIn(parent: string): boolean {
  return ![homedir(), tmpdir(), resolve('/')].includes(resolve(parent));
}

/** The nearest first: the paths' own folders, those above them and, under a root, all the way up to it. */
function* placesToLook(paths: readonly string[], root?: Root): Generator<readonly string[]> {
  const own = paths.filter((path) => statSync(path, { throwIfNoEntry: false })).map(folderOf);
  yield own;
  yield own.map((folder) => join(folder, '..')).filter(isLookedIn);
  for (const folder of root?.upFrom(own[0] ?? root.folder) ?? []) {
    const shelves = childrenOf(folder, root).filter(({ path }) => root?.isNamed('packs', path));
    yield [folder, ...shelves.map(({ path }) => path)];
  }
}

/** The folder itself if it is a pack, else the packs directly in it. */
function packsIn(folder: string, root?: Root): readonly string[] {
  if (isPackFolder(folder)) return [folder];
  const isTeams = ({ kind, path }: Entry): boolean => kind === 'pack' && !isInside(packagePath('rules'), path);
  return childrenOf(folder, root)
    .filter(isTeams)
    .map(({ path }) => path);
}

const childrenOf = (folder: string, root?: Root): readonly Entry[] => [...walk(folder, { root, shallow: true })];

/** Passes each file that the loader would open through the guard, before it opens any. */
function guardYamlIn(folder: string, root: Root, deep: boolean): void {
  root.guard(folder);
  for (const name of readdirSync(folder).filter((entry) => !/^[.~]/.test(entry))) {
    const path = join(folder, name);
    if (/\.ya?ml(\.\w+)?$/i.test(name)) root.guard(path);
    if (deep && statSync(path, { throwIfNoEntry: false })?.isDirectory()) guardYamlIn(path, root, false);
  }
}

function severalPacks(folders: readonly string[]): Refusal {
  return new Refusal(
    'several-packs',
    {
      en: `There are several packs beside the sources: ${folders.join(', ')}.`,
      ko: `원본 옆에 규칙 팩이 여러 개 있습니다: ${folders.join(', ')}.`,
    },
    { do: 'choose-pack', builtIn: builtInPacks() },
  );
}
