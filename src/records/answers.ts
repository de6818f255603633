import type { Candidate, OpenQuestion } from '../base/questions.js';
import { Refusal } from '../base/refusal.js';
import { itemsCalled } from '../check/readings.js';
import type { Asking } from '../check/session.js';
import type { Pack } from '../pack/program.js';
import { NONE, READING_KINDS, type StoredReading } from '../pack/readings.js';
import { fold } from '../values/fold.js';
import type { Change } from './team-pack.js';

/** Turns what a person answers into changes to the team's pack. */

export interface Answered {
  readonly id: string;
  readonly kind: OpenQuestion['kind'];
  readonly quote: string;
  readonly is: string;
  readonly label: Candidate['label'];
  readonly changes: readonly Change[];
}

/** `value` is a choice's `is`; or, for a name, any item's id or name; or, for a figure, any formula. */
export function answerWith(asking: Asking, id: string, value: string): Answered {
  const question = asking.questions.get(id);
  if (!question) throw noSuchQuestion(id);
  const { kind, quote, candidates } = question;
  const given = value.normalize('NFC').trim();
  const { is, label, writes } =
    candidates.find((one) => one.is === given) ??
    candidates.find((one) => one.is.toLowerCase() === given.toLowerCase()) ??
    ownAnswer(question, given, asking);
  return { id, kind, quote, is, label, changes: writes.map((addition) => ({ do: 'add', ...addition })) };
}

/** Says which item some words mean, whether or not they were asked about. */
export function correctName({ catalogue }: Pick<Asking, 'catalogue'>, says: string, value: string): Change {
  const is = fold(value) === NONE ? NONE : itemFor(value, catalogue).is;
  return { do: 'add', path: ['readings', 'names'], value: { says, is } };
}

/** Makes the assistant's readings the person's: all of them, or those that pass a test. */
export function confirmations({ readings }: Pack, wanted: (reading: StoredReading) => boolean = () => true): Change[] {
  return READING_KINDS.flatMap((kind) => {
    const stored: readonly StoredReading[] = readings[kind];
    const open = stored.filter((reading) => reading.by === 'assistant' && wanted(reading));
    return open.map((value): Change => ({ do: 'attribute', path: ['readings', kind], value, by: 'person' }));
  });
}

/** An answer that is no choice is stored as a choice would be, with its own `is`. */
function ownAnswer(question: OpenQuestion, value: string, { catalogue }: Asking): Omit<Candidate, 'why'> {
  const model = question.candidates.flatMap(({ writes }) => writes).find(({ path }) => path[0] === 'readings');
  if (!model || !['name', 'figure'].includes(question.kind)) throw noSuchChoice(question, value);
  const { is, label } = question.kind === 'name' ? itemFor(value, catalogue) : { is: value, label: { en: value } };
  return { is, label, writes: [{ path: model.path, value: { ...(model.value as object), is } }] };
}

export function itemFor(value: string, catalogue: Asking['catalogue']): Pick<Candidate, 'is' | 'label'> {
  const [item, ...others] = itemsCalled(catalogue, value);
  if (item && others.length === 0) return { is: item.key, label: { en: item.name ?? item.key } };
  const keys = [item, ...others].map((one) => one?.key).join(', ');
  throw new Refusal(
    'unknown-item',
    item
      ? {
          en: `Several items are called “${value}”: ${keys}. Nothing was saved.`,
          ko: `‘${value}’에 해당하는 항목이 여럿입니다: ${keys}. 아무것도 저장하지 않았습니다.`,
        }
      : {
          en: `The sources have no item “${value}”. Nothing was saved.`,
          ko: `원본에 ‘${value}’ 항목이 없습니다. 아무것도 저장하지 않았습니다.`,
        },
    {
      en: `Give one item's id or its whole name as the sources spell it, or ${NONE}.`,
      ko: `원본에 적힌 ID나 전체 이름을, 해당 항목이 없으면 ${NONE}을 입력하세요.`,
    },
  );
}

function noSuchQuestion(id: string): Refusal {
  return new Refusal(
    'question-not-found',
    {
      en: `No open question has the id ${id}: it may have been answered already. Nothing was saved.`,
      ko: `ID가 ${id}인 질문이 없습니다. 이미 답했을 수도 있습니다. 아무것도 저장하지 않았습니다.`,
    },
    {
      en: 'Check the report again, to see the questions that are open.',
      ko: '보고서를 다시 검증해 남은 질문을 확인하세요.',
    },
  );
}

function noSuchChoice({ quote, candidates }: OpenQuestion, value: string): Refusal {
  const choices = candidates.map(({ is }) => is).join(', ');
  return new Refusal(
    'bad-answer',
    {
      en: `“${value}” is no answer to the question about “${quote}”. Nothing was saved.`,
      ko: `‘${value}’은(는) ‘${quote}’에 대한 질문의 답이 아닙니다. 아무것도 저장하지 않았습니다.`,
    },
    { en: `Choose from: ${choices}.`, ko: `다음 가운데에서 고르세요: ${choices}.` },
  );
}
