/** Raised note marks, which a reader does not take for part of the text beside them. */

const NOTE_MARK = /^([\s\d*†‡§※,()[\]주註①-⑳]+|\s*[([]?[a-z][)\]]?\s*)$/;
const TAKES_A_POWER = /(^|[^a-zа-я])([a-z]|[ckm]m|ft|mc|[кмс]?м)$/u;

/** A raised 1 after 1,200 would make it 1,2001. The th of 28th, the 2 of m2 and the n of xn stay. */
export function withoutNoteMarks<Run extends { readonly text: string; readonly raised?: boolean }>(
  runs: readonly Run[],
): readonly Run[] {
  if (!runs.some(({ raised }) => raised) || runs.every(({ raised }) => raised)) return runs;
  return runs.flatMap((run, index) => {
    if (!run.raised || !NOTE_MARK.test(run.text)) return [run];
    const before = runs[index - 1]?.text.slice(-3) ?? '';
    const isPower = /^\d\s*$/.test(run.text) && TAKES_A_POWER.test(before);
    const isIndex = /^[a-z]\s*$/.test(run.text) && /(^|\P{L})[a-z]$/iu.test(before);
    if (isPower || isIndex) return [run];
    return /^\s|\s$/.test(run.text) ? [{ ...run, text: ' ' }] : [];
  });
}
