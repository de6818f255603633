import { createInterface } from 'node:readline';
import { questionsIn } from '../base/questions.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import { inLanguage } from '../base/text.js';
import { describeReadings } from '../check/readings.js';
import { Session, type Asking } from '../check/session.js';
import { describeReading, questionLines, questionWordsFor } from '../output/questions.js';
import { harmless, jsonLine, paintFor } from '../output/terminal.js';
import { answerWith, confirmations, type Answered } from '../records/answers.js';
import { changePack, type PackWritten } from '../records/team-pack.js';
import { EXIT, type CheckFlags } from './options.js';

export interface AnswerFlags extends CheckFlags {
  readonly set?: readonly (readonly [id: string, value: string])[];
  readonly accept?: boolean;
  readonly confirm?: boolean;
}

/** The open questions, by the pack that was last written to. */
type Look = (written?: PackWritten) => Promise<Asking>;

const say = (...lines: readonly string[]): void => void process.stdout.write(lines.map((line) => `${line}\n`).join(''));

export async function runAnswer(report: string, flags: AnswerFlags): Promise<number> {
  const session = new Session();
  const look: Look = (written) => session.asking({ ...flags, report, rules: written?.folder ?? flags.rules });
  const asking = await look();
  const isTold = flags.set !== undefined || flags.accept || flags.confirm;
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && flags.format !== 'json';
  try {
    if (!isTold && canAsk) await askInTurn(asking, look);
    else await applyFlags(asking, look, flags);
    return EXIT.clean;
  } catch (error) {
    throw Refusal.of(error, asking.language);
  }
}

async function applyFlags(
  asking: Asking,
  look: Look,
  { set = [], accept, confirm, format }: AnswerFlags,
): Promise<void> {
  const { pack, language, questions } = asking;
  const firsts = [...questions].flatMap(
    ([
      id,
      {
        candidates: [first],
      },
    ]) => (accept && first ? [[id, first.is] as const] : []),
  );
  const answers = [...new Map([...firsts, ...set])].map(([id, value]) => answerWith(asking, id, value));
  const confirmed = [...describeReadings(pack).values()].filter(({ by }) => confirm && by === 'assistant');
  const changes = [...(confirm ? confirmations(pack) : []), ...answers.flatMap((answer) => answer.changes)];
  const written = changes.length > 0 ? changePack(asking, changes) : undefined;
  // An answer may raise new questions, or leave nothing to check. The next check says so: the answers are saved.
  const after = written ? await look(written).catch(() => undefined) : asking;
  const open = questionsIn(language, [...(after?.questions.values() ?? [])]);

  if (format === 'json') {
    const answered = answers.map(({ id, kind, quote, is }) => ({ id, kind, quote, is }));
    return say(jsonLine({ ok: true, pack: written?.folder, answered, confirmed, questions: open }));
  }
  const words = questionWordsFor(language);
  say(
    ...answers.map((answer) => answerLine(answer, language)),
    ...confirmed.map((reading) => harmless(`${words.confirmed}: ${describeReading(reading)}`)),
    ...(confirm && confirmed.length === 0 ? [words.nothingToConfirm] : []),
    ...(written ? [harmless(words.savedIn(written.folder, written.created))] : []),
    ...open.flatMap((question) => ['', ...questionLines(question, language, paintFor(process.stdout), 'is')]),
    ...(open.length > 0 ? ['', words.howToSet] : [words.noneOpen]),
  );
}

/** Each answer is saved at once, so that stopping loses nothing, and may settle later questions or raise new ones. */
async function askInTurn(first: Asking, look: Look): Promise<void> {
  const { language } = first;
  const words = questionWordsFor(language);
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
  const typed = terminal[Symbol.asyncIterator]();
  const passed = new Set<string>();
  let [asking, written]: [Asking, PackWritten?] = [first];
  if (first.questions.size > 0) say(words.howToType);
  try {
    for (;;) {
      const open = questionsIn(language, [...asking.questions.values()]).filter(({ id }) => !passed.has(id));
      const [question] = open;
      if (!question) break;
      say('', words.left(open.length), ...questionLines(question, language, paintFor(process.stdout), 'number'));
      terminal.prompt();
      const { value, done } = await typed.next();
      if (done) break;
      const text = value.trim();
      try {
        const byNumber = /^\d$/u.test(text) ? question.choices[Number(text) - 1]?.is : undefined;
        const answer = text === '' ? undefined : answerWith(asking, question.id, byNumber ?? text);
        if (answer) {
          const now = changePack(asking, answer.changes);
          written ??= now;
          say(answerLine(answer, language));
        }
        passed.add(question.id);
      } catch (error) {
        const { reason, next_action: next } = refusedBy(error, language);
        say(harmless(`${reason} ${next}`));
      }
      asking = await look(written);
    }
  } finally {
    terminal.close();
    if (written) say('', harmless(words.savedIn(written.folder, written.created)));
  }
  if (asking.questions.size === 0) say(words.noneOpen);
}

function answerLine({ quote, is, label }: Answered, language: string): string {
  const shown = inLanguage(label, language);
  return harmless(`“${quote}” → ${shown}${shown === is ? '' : ` (${is})`}`);
}
