import { Refusal } from '../base/refusal.js';
import type { Verdict } from '../base/result.js';
import { inLanguage } from '../base/text.js';
import { describeReadings } from '../check/readings.js';
import type { Root } from '../check/root.js';
import type { Asking, Request, Session } from '../check/session.js';
import { NONE } from '../pack/readings.js';
import { answerWith, correctName, itemFor } from '../records/answers.js';
import { save } from '../records/save.js';
import { changePack, type Change } from '../records/team-pack.js';
import { waiverFor } from '../records/waivers.js';
import type { LiveWording } from './wording.js';

/** All that the page can write. */

export interface Acting {
  readonly root: Root;
  readonly session: Session;
  readonly request: Request & { readonly report: string };
  /** The form's field of that name, or nothing. */
  readonly field: (name: string) => string;
  readonly wordsIn: (language: string) => LiveWording;
  /** What takes back the action of that number, while it is remembered. */
  readonly undoOf: (id: string) => readonly Change[] | undefined;
  readonly template?: string;
}

export interface Done {
  readonly text: string;
  readonly undo?: readonly Change[];
}

const VERDICTS: readonly Verdict[] = ['return', 'hold', 'pass'];

/** An action that changes the team's pack. `plan` gives the changes, and what to say of them. */
function changing(
  plan: (asking: Asking, words: LiveWording, acting: Acting) => Promise<[string, ...Change[]]> | [string, ...Change[]],
): (acting: Acting) => Promise<Done> {
  return async (acting) => {
    const asking = await acting.session.asking(acting.request);
    const [text, ...changes] = await plan(asking, acting.wordsIn(asking.language), acting);
    return { text, undo: changePack(asking, changes).undo };
  };
}

/** The stored reading that a form names by its kind and its words. */
function readingIn({ pack }: Asking, { field }: Acting): Pick<Change, 'path' | 'value'> {
  const named = [...describeReadings(pack)].find(
    ([, { kind, says, is }]) => JSON.stringify([kind, says, is]) === field('reading'),
  );
  if (!named) throw gone();
  return { path: ['readings', named[1].kind], value: named[0] };
}

export const ACTIONS: Readonly<Record<string, (acting: Acting) => Promise<Done>>> = {
  answer: changing((asking, words, { field }) => {
    const { quote, label, changes } = answerWith(asking, field('question'), field('is'));
    return [words.answered(quote, inLanguage(label, asking.language)), ...changes];
  }),

  link: changing((asking, words, { field }) => {
    const [says, is] = [field('says').trim(), field('is')];
    if (says === '') throw noWords();
    const label = is === NONE ? words.noItem : itemFor(is, asking.catalogue).label.en;
    return [words.answered(says, label), correctName(asking, says, is)];
  }),

  confirm: changing((asking, words, acting) => [
    words.confirmed(acting.field('says')),
    { do: 'attribute', ...readingIn(asking, acting), by: 'person' },
  ]),

  remove: changing((asking, words, acting) => [
    words.removed(acting.field('says')),
    { do: 'remove', ...readingIn(asking, acting) },
  ]),

  waive: changing(async (_, words, { session, request, field }) => {
    const { result } = await session.check(request);
    return [words.waivedIt, waiverFor(result, field('finding'), field('reason'), field('until'))];
  }),

  unwaive: changing(async ({ pack }, words, { session, request, field }) => {
    const finding = (await session.check(request)).result.waived.find(({ id }) => id === field('finding'));
    const covering = pack.spec.waivers?.filter(
      ({ rule, key, field: name }) =>
        rule === finding?.rule && name === finding.field && key?.toString() === finding.key,
    );
    if (!finding || !covering?.length) throw gone();
    return [
      words.removed(finding.waiver.reason),
      ...covering.map((value): Change => ({ do: 'remove', path: ['waivers'], value })),
    ];
  }),

  async undo(acting) {
    const changes = acting.undoOf(acting.field('done'));
    if (!changes) throw gone();
    const { text } = await changing((_, words) => [words.undone, ...changes])(acting);
    return { text };
  },

  async record({ root, session, request, field, wordsIn, template }) {
    const verdict = VERDICTS.find((one) => one === field('verdict'));
    if (!verdict) throw noVerdict();
    const verify = (): ReturnType<Session['check']> => session.check(request);
    // The person has just pressed the button, on a page that showed the findings of this token.
    const saving = {
      root: root.folder,
      guard: root.guard,
      named: template,
      through: 'page',
      verify,
      ask: async () => 'yes' as const,
    } as const;
    const { record, warnings } = await save({ token: field('token'), verdict, note: field('note') }, saving);
    return { text: [wordsIn((await verify()).result.language).recorded(record.document), ...warnings].join(' ') };
  },
};

function gone(): Refusal {
  return new Refusal(
    'pack-changed',
    {
      en: 'That has changed meanwhile, so nothing was saved.',
      ko: '그사이에 내용이 바뀌어 아무것도 저장하지 않았습니다.',
    },
    { do: 'give-finding' },
  );
}

function noWords(): Refusal {
  return new Refusal(
    'bad-answer',
    { en: 'No words were given, so nothing was saved.', ko: '입력한 말이 없어 아무것도 저장하지 않았습니다.' },
    { en: 'Give the words by which the report names the task.', ko: '보고서에서 과제를 가리키는 말을 입력하세요.' },
  );
}

function noVerdict(): Refusal {
  return new Refusal(
    'bad-option',
    { en: 'No verdict was chosen, so nothing was saved.', ko: '판정을 고르지 않아 아무것도 저장하지 않았습니다.' },
    { en: 'Choose one.', ko: '판정을 고르세요.' },
  );
}
