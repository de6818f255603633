import { InvalidArgumentError, type Command } from 'commander';
import type { AnswerFlags } from './answer-run.js';
import { finish, formatOption, withCheckOptions } from './options.js';

export function addAnswer(program: Command): void {
  withCheckOptions(program.command('answer'))
    .description("answer a check's open questions, and keep the answers in the team's pack")
    .argument('<report>', 'the report, which is not changed')
    .option('--set <id=value>', "answer one question with a choice, an item's id or name, or none; repeatable", pairs)
    .option('--accept', 'take the first choice of each open question')
    .option('--confirm', "make an assistant's readings yours")
    .addOption(formatOption('text', 'json'))
    .addHelpText('after', '\nWith none of these it asks each question in turn, or lists them if there is no terminal.')
    .action((report: string, flags: AnswerFlags) =>
      finish(flags, async () => (await import('./answer-run.js')).runAnswer(report, flags)),
    );
}

function pairs(text: string, before: AnswerFlags['set'] = []): AnswerFlags['set'] {
  const [, id, value] = /^\s*([^=\s]+)\s*=(.*\S.*)$/su.exec(text) ?? [];
  if (!id || !value)
    throw new InvalidArgumentError("Write the question's id, = and the answer, such as 3f2a9c1b=T-12.");
  return [...before, [id, value]];
}
