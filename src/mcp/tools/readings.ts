import { Refusal } from '../../base/refusal.js';
import { inLanguage, type Text } from '../../base/text.js';
import { itemOfReading } from '../../check/readings.js';
import { harmless } from '../../output/terminal.js';
import {
  attributed,
  isOverruled,
  meaningOfReading,
  READING_KINDS,
  wordsOfReading,
  type ReadingsSpec,
  type StoredReading,
} from '../../pack/readings.js';
import { itemFor } from '../../records/answers.js';
import { changePack, type Change } from '../../records/team-pack.js';
import { requestOf } from '../call.js';
import { CHECK_ARGUMENTS, count, listOf, text, type Tool } from '../tool.js';
import type { ReportArguments } from './checks.js';
import { readOnly } from './save.js';

const QUESTION: Text = {
  en: 'Your assistant has read these as follows. Keep them as your own answers?',
  ko: 'AI 도우미가 다음과 같이 해석했습니다. 내가 확인한 답으로 저장할까요?',
};
const TICK: Text = { en: 'They are right', ko: '맞습니다' };

export function saveReadings(): Tool<ReportArguments & { readonly readings: ReadingsSpec }> {
  return {
    name: 'save_readings',
    title: 'Save readings',
    description:
      "Stores `readings` in the team's pack, so that they hold in every later check. " +
      'Try them with verify_report and show them to the person first. ' +
      'Where the app can ask, the person is asked: accepted readings are theirs, and if they decline nothing is saved. ' +
      "Elsewhere they are stored as an assistant's, which can only warn until a person confirms them. " +
      "One replaces an earlier reading of the same words, a `drafted` one too, but an assistant's never a person's. A pack is made beside the sources if there is none.",
    takes: CHECK_ARGUMENTS,
    requires: ['report', 'readings'],
    gives: {
      rules: text('The pack, relative to the root. Give it as `rules` if the call named another.'),
      saved: count(),
      overruled: listOf(text(), 'Not saved, since a person has read the same words.'),
      by: { enum: ['person', 'assistant'] },
    },
    always: ['rules', 'saved', 'by'],
    paged: [],
    writes: { destructive: true, idempotent: true },
    async run(args, call) {
      if (call.root.sample) throw readOnly();
      const asking = await call.session.asking({ ...requestOf(args, call), report: args.report });
      const { language, catalogue } = asking;
      try {
        const lines = READING_KINDS.flatMap((kind) =>
          (args.readings[kind] ?? []).map((reading) => {
            const item = itemOfReading(kind, reading);
            const name = item === undefined ? '' : ` · ${itemFor(item, catalogue).label.en}`;
            return harmless(`“${wordsOfReading(reading)}” = ${meaningOfReading(reading)}${name}`);
          }),
        );
        if (lines.length === 0) throw nothingGiven();
        const message = [inLanguage(QUESTION, language), ...lines].join('\n');
        const answer = await call.ask({ message, label: inLanguage(TICK, language) });
        if (answer === 'no') throw declined();
        const by = answer === 'yes' ? 'person' : 'assistant';
        const given = attributed(args.readings, by);
        const lost: StoredReading[] = READING_KINDS.flatMap((kind) =>
          (given[kind] ?? []).filter((one) => isOverruled(one, asking.pack.readings[kind])),
        );
        const changes = READING_KINDS.flatMap((kind) =>
          (given[kind] ?? [])
            .filter((one) => !lost.includes(one))
            .map((value): Change => ({ do: 'add', path: ['readings', kind], value })),
        );
        const rules = call.root.name(changePack(asking, changes).folder);
        return { rules, saved: changes.length, by, ...(lost.length > 0 && { overruled: lost.map(wordsOfReading) }) };
      } catch (error) {
        throw Refusal.of(error, language);
      }
    },
  };
}

function nothingGiven(): Refusal {
  return new Refusal(
    'bad-argument',
    { en: '`readings` holds no reading.', ko: '`readings`에 해석이 하나도 없습니다.' },
    { en: 'Give at least one.', ko: '하나 이상 지정하세요.' },
  );
}

function declined(): Refusal {
  return new Refusal(
    'not-confirmed',
    {
      en: 'The person did not confirm the readings. Nothing was saved.',
      ko: '사용자가 해석을 확인하지 않아 아무것도 저장하지 않았습니다.',
    },
    {
      en: 'Ask them what is wrong. If their app showed no question, they can start the server with --no-confirm, or use `weekly-verify answer`.',
      ko: '어느 것이 틀렸는지 사용자에게 물어보세요. 앱에 확인 창이 뜨지 않았다면 서버를 --no-confirm으로 시작하거나 `weekly-verify answer`를 쓸 수 있습니다.',
    },
  );
}
