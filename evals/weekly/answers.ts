import { AS_OF, progressOf, type Task } from './team.js';

/** The answer key: the five judgements in plain code, sharing nothing with the engine or the pack. */

export const JUDGEMENTS = ['delayed', 'notSubmitted', 'regressed', 'stalled', 'completed'] as const;
export type Judgement = (typeof JUDGEMENTS)[number];
export type Answers = Readonly<Record<Judgement, readonly string[]>>;

export function answersFor(tasks: readonly Task[]): Answers {
  // NaN stands for a week without a row: every comparison with it is false.
  const where = (holds: (now: number, last: number, task: Task) => boolean): string[] =>
    tasks.filter((task) => holds(progressOf(task) ?? NaN, progressOf(task, 1) ?? NaN, task)).map(({ id }) => id);
  const latestInFourWeeks = (task: Task): number => task.progress.slice(1, 5).find((value) => value !== null) ?? NaN;
  return {
    delayed: where((now, _, task) => now < 100 && task.due < AS_OF),
    notSubmitted: where((now, _, task) => Number.isNaN(now) && latestInFourWeeks(task) < 100),
    regressed: where((now, last) => now < last),
    stalled: where((now, last, task) => now > 0 && now < 100 && now === last && now === progressOf(task, 2)),
    completed: where((now, last) => now === 100 && last !== 100),
  };
}
