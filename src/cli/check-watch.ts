import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Session } from '../check/session.js';
import { expanded } from '../check/wildcards.js';
import { changesBetween } from '../output/changes.js';
import { harmless, paintFor } from '../output/terminal.js';
import { wordingFor } from '../output/wording.js';
import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { inLanguage } from '../base/text.js';
import { deliver, languageOf } from './check-deliver.js';
import { inputsOf } from './check-inputs.js';
import { examineAll, refuseTargets, type Examined } from './check-run.js';
import { isLocked } from './check-write.js';
import type { CheckCommandFlags } from './check.js';
import { EXIT } from './options.js';
import { createTimings } from './timings.js';

const POLL_MS = 250;
/** A file that cannot be read may be in the middle of a save. It is refused once it has rested for this many polls. */
const POLLS_BEFORE_REFUSING = 6;
const MOST_NAMED = 3;
const LIFTED = { en: 'Trying again', ko: '다시 시도합니다' };

/** Each input's size and times, by path. Polling sees a replaced file and works on network drives, as events do not. */
type Snapshot = ReadonlyMap<string, string>;

/** Checks again after each save, until Ctrl-C. */
export async function runWatch(names: readonly string[], flags: CheckCommandFlags): Promise<number> {
  if (flags.format === 'html' && flags.output === undefined) throw pageNeedsAFile();
  const reports = expanded(names, { onlyFiles: true });
  const refused = await refuseTargets(reports, flags);
  if (refused !== undefined) return refused;

  let stopped = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (stopped = true));
  const targets = [flags.output, flags.annotate].filter((path) => path !== undefined);
  const look = (): Snapshot => {
    // The commented copy may lie among the sources, and writing it is no change.
    const isCopy = (path: string): boolean => flags.annotate !== undefined && resolve(path) === resolve(flags.annotate);
    const watched = inputsOf(reports, flags, { passedOver: true }).filter((path) => !isCopy(path));
    return new Map(watched.map((path) => [path, stateOf(path)]));
  };
  const changesWithin = async (polls: number, since: Snapshot): Promise<boolean> => {
    for (let poll = 0; poll < polls && !stopped; poll++) {
      await sleep(POLL_MS);
      if (differences(since, look()).length > 0) return true;
    }
    return false;
  };
  const say = (text: string): boolean =>
    process.stderr.write(`\n${paintFor(process.stderr)('cyan', harmless(text))}\n`);

  const session = new Session();
  const earlier = new Map<string, Result>();
  let told: Snapshot | undefined;
  while (!stopped) {
    const seen = look();
    if (told && (await changesWithin(1, seen))) continue;
    const timings = createTimings();
    let all = await examineAll(reports, flags, session, timings);
    if (told && all.some(({ ok }) => !ok)) {
      if (await changesWithin(POLLS_BEFORE_REFUSING, seen)) continue;
      all = await examineAll(reports, flags, session, timings);
    }
    if (stopped) break;
    const language = languageOf(all[0]);
    const words = wordingFor(language);
    const changed = told ? differences(told, seen) : [];
    if (told) say(`── ${changed.length > 0 ? words.saved(listed(changed)) : inLanguage(LIFTED, language)} ──`);
    const held = targets.filter(isLocked);
    await deliver(all, flags, (result) => {
      const before = earlier.get(result.reportFile);
      return before && changesBetween(before, result);
    });
    if (flags.timings) process.stderr.write(`${JSON.stringify(timings.end())}\n`);
    for (const examined of all) if (examined.ok) earlier.set(examined.result.reportFile, examined.result);
    if (!told) say(words.watching);
    told = seen;
    // A lock is lifted without any change to the file, so only trying again tells.
    const unread = unreadIn(all);
    const isLifted = async (): Promise<boolean> =>
      held.some((target) => !isLocked(target)) ||
      (unread !== '' && unreadIn(await examineAll(reports, flags, session, createTimings())) !== unread);
    while (!stopped && !(await changesWithin(POLLS_BEFORE_REFUSING, seen))) if (await isLifted()) break;
  }
  return EXIT.clean;
}

/** Which files could not be opened, and why. */
function unreadIn(all: readonly Examined[]): string {
  return all.flatMap((one) => (!one.ok && one.code === 'file-not-readable' ? [one.message] : [])).join();
}

function stateOf(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs, ino } = statSync(path);
    return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
  } catch {
    return 'gone';
  }
}

function differences(before: Snapshot, after: Snapshot): readonly string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter((path) => before.get(path) !== after.get(path));
}

function listed(paths: readonly string[]): string {
  const names = [...new Set(paths.map((path) => basename(path).normalize('NFC')))];
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : '');
}

function pageNeedsAFile(): Refusal {
  return new Refusal(
    'bad-option',
    {
      en: '--watch with --format html needs a file to keep up to date.',
      ko: '--watch와 --format html을 함께 쓰려면 갱신할 파일이 필요합니다.',
    },
    { en: 'Add --output FILE.html.', ko: '--output 파일.html 옵션을 추가하세요.' },
  );
}
