import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { packagePath } from '../base/home.js';
import type { Addition } from '../base/questions.js';
import { Refusal } from '../base/refusal.js';
import { isInside } from '../check/disk.js';
import { isPackFolder, MAIN_FILE, readPackFiles } from '../pack/load/folder.js';
import { packFromFiles } from '../pack/load/load.js';
import type { Pack } from '../pack/program.js';
import { isAboutTheSame, isDrafted, replacesDrafted, type Author, type StoredReading } from '../pack/readings.js';
import type { WaiverSpec } from '../pack/spec.js';
import type { PackFile } from '../pack/yaml-file.js';
import { editableYaml, type EditableYaml } from './yaml-lists.js';

/** Writes answers, readings and waivers to a team's pack. */

/** One change to one entry of a list. `attribute` makes a reading somebody else's. */
export type Change = Addition & ({ readonly do: 'add' | 'remove' } | { readonly do: 'attribute'; readonly by: Author });

export interface PackTarget {
  /** The pack in force. */
  readonly pack: Pack;
  /** Where a team's pack is made, if that one is built in: the sources' folder. */
  readonly beside: string;
  /** Hears of each path before it is written, and may throw to refuse it. */
  readonly guard?: (path: string) => void;
}

export interface PackWritten {
  readonly folder: string;
  /** There was no team's pack before. */
  readonly created: boolean;
  /** The changes that take these back, and leave any others standing. */
  readonly undo: readonly Change[];
}

const NEW_PACK = 'our-rules';
const FILES = {
  readings:
    '# What things are, as the team has said. Edit or delete any line.\n# 팀이 답한 내용입니다. 줄을 고치거나 지워도 됩니다.\n',
  waivers: '# Findings that are accepted for a time.\n# 기한을 정해 예외로 인정한 지적 사항입니다.\n',
};

/**
 * Applies the changes to the files as they are now, and writes only if the pack still loads. It does not wait between
 * reading and writing, so two callers in one process cannot lose each other's changes.
 */
export function changePack({ pack, beside, guard }: PackTarget, changes: readonly Change[]): PackWritten {
  const isOwn = pack.folder !== undefined && !isInside(packagePath('rules'), resolve(pack.folder));
  const folder = isOwn ? pack.folder : join(beside, NEW_PACK);
  const created = !isPackFolder(folder);
  guard?.(folder);
  const main = { path: join(folder, MAIN_FILE), text: `version: 1\nextends: ${pack.extends ?? pack.name}\n` };
  const before = created ? [main] : readPackFiles(folder);

  const open = new Map(before.map(({ path, text }) => [path, editableYaml(text)]));
  const fileFor = ({ path }: Change): EditableYaml => {
    const name = path[0] === 'waivers' ? 'waivers' : 'readings';
    const file = join(folder, `${name}.yaml`);
    const yaml = open.get(file) ?? editableYaml(`${FILES[name]}\n`);
    open.set(file, yaml);
    return yaml;
  };
  const undo = changes.flatMap((change) => apply(change, [...open.values()], () => fileFor(change))).reverse();

  const edited = [...open].flatMap(([path, yaml]): PackFile[] => {
    const text = yaml.text();
    return text === undefined ? [] : [{ path, text }];
  });
  if (edited.length === 0) return { folder, created: false, undo };
  const after = [...new Map([...before, ...edited].map((file) => [file.path, file])).values()];
  const loaded = packFromFiles(folder, after);
  if (!isOwn && loaded.extends !== (pack.extends ?? pack.name)) throw otherPack(folder, pack.name);
  write(folder, created ? after : edited, guard);
  return { folder, created, undo };
}

/** Gives what takes the change back. */
function apply(change: Change, files: readonly EditableYaml[], target: () => EditableYaml): Change[] {
  const { path, value } = change;
  if (change.do === 'attribute') {
    const { by: was = 'person', ...rest } = value as StoredReading;
    const by = change.by === 'person' ? undefined : change.by;
    if (files.filter((file) => file.setKey(path, value, 'by', by)).length === 0) throw changedMeanwhile();
    return [{ do: 'attribute', path, value: { ...rest, ...(by && { by }) }, by: was }];
  }
  const matches = (other: unknown): boolean => {
    if (change.do === 'add' && path[0] === 'waivers') return isSameWaiver(value, other);
    const replaces = change.do === 'add' && path[0] === 'readings';
    return replaces ? isReplacedBy(value as StoredReading, other as StoredReading) : isDeepStrictEqual(other, value);
  };
  const removed = files.flatMap((file) => file.remove(path, matches));
  const restore = removed.map((old): Change => ({ do: 'add', path, value: old }));
  if (change.do === 'remove' && removed.length === 0) throw changedMeanwhile();
  if (change.do === 'remove') return restore;
  target().add(path, value);
  return [...restore, { do: 'remove', path, value }];
}

/** Whether two waivers, or a waiver and a finding, are about the same thing. A new waiver then replaces the old. */
export function isSameWaiver(one: unknown, other: unknown): boolean {
  const about = ({ rule, key = '', field }: WaiverSpec): unknown => [rule, String(key), field];
  return isDeepStrictEqual(about(one as WaiverSpec), about(other as WaiverSpec));
}

/** A new reading takes the place of one about the same words, but an assistant's never that of a person's. */
function isReplacedBy(reading: StoredReading, old: StoredReading): boolean {
  // The drafted one stays in the file, for the check without the assistant's.
  if (isDrafted(old)) return reading.by !== 'assistant' && replacesDrafted(reading, old);
  return isAboutTheSame(reading, old) && (reading.by !== 'assistant' || old.by === 'assistant');
}

function write(folder: string, files: readonly PackFile[], guard: PackTarget['guard']): void {
  for (const { path } of files) guard?.(path);
  const isNew = !existsSync(folder);
  try {
    mkdirSync(folder, { recursive: true });
    // pack.yaml comes last: until it is there, a new folder is no pack.
    for (const { path, text } of files.toReversed()) writeFileAtomic.sync(path, text);
  } catch (error) {
    if (isNew && existsSync(folder)) rmSync(folder, { recursive: true, force: true });
    throw unwritable(folder, (error as NodeJS.ErrnoException).code ?? String(error));
  }
}

/** Going on could overwrite what somebody else has answered since. */
function changedMeanwhile(): Refusal {
  return new Refusal(
    'pack-changed',
    {
      en: 'That entry of the pack has changed meanwhile, so nothing was saved.',
      ko: '팩의 해당 항목이 그사이에 바뀌어 아무것도 저장하지 않았습니다.',
    },
    {
      en: 'Look at it as it is now, and change it again if need be.',
      ko: '지금의 내용을 확인한 뒤 필요하면 다시 고치세요.',
    },
  );
}

function unwritable(folder: string, cause: string): Refusal {
  return new Refusal(
    'cannot-write',
    {
      en: `The pack ${folder} cannot be written (${cause}), so this was not saved.`,
      ko: `${folder} 팩에 쓸 수 없어(${cause}) 저장하지 못했습니다.`,
    },
    {
      en: 'Close its files in any program that locks them, and check that you may write there.',
      ko: '파일을 잠근 프로그램을 닫고 쓰기 권한을 확인하세요.',
    },
  );
}

function otherPack(folder: string, name: string): Refusal {
  return new Refusal(
    'pack-exists',
    {
      en: `${folder} is a pack that does not extend ${name}, so nothing was written to it.`,
      ko: `${folder} 팩은 ${name} 팩을 확장하지 않으므로 아무것도 쓰지 않았습니다.`,
    },
    {
      en: `Name a pack of your own whose pack.yaml says "extends: ${name}".`,
      ko: `pack.yaml에 "extends: ${name}"이(가) 적힌 팀의 팩을 지정하세요.`,
    },
  );
}
