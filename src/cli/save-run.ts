import { createInterface } from 'node:readline/promises';
import { join } from 'node:path';
import { openRoot } from '../check/root.js';
import { harmless, jsonLine, paintFor } from '../output/terminal.js';
import { formatText } from '../output/text.js';
import { demandSound, type Approval } from '../records/record.js';
import { save, type Answer, type Question } from '../records/save.js';
import { TEMPLATE_VARIABLE } from '../records/template.js';
import { tokenOf, type Verification } from '../records/token.js';
import { recordWordingFor } from '../records/wording.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import { Session } from '../check/session.js';
import { EXIT, printRefusal, type CheckFlags } from './options.js';

export interface SaveFlags extends CheckFlags, Omit<Approval, 'token'> {
  readonly token?: string;
  readonly root?: string;
}

/**
 * What is saved is always what somebody saw. Without a token the findings are shown first: a person at a terminal is
 * asked, and anyone else is given the token to come back with.
 */
export async function runSave(report: string, flags: SaveFlags): Promise<number> {
  const root = openRoot(flags.root || '.').folder;
  const session = new Session();
  let language = flags.lang;
  const verify = async (): Promise<Verification> => {
    const checked = await session.check({ ...flags, report });
    language = checked.result.language;
    return checked;
  };

  try {
    const token = flags.token ?? show(await verify(), flags);
    if (token === undefined) return EXIT.refused;
    const ask = flags.token === undefined ? askAtTerminal : async (): Promise<Answer> => 'unasked';
    const named = process.env[TEMPLATE_VARIABLE];
    const saved = await save({ ...flags, token }, { root, named, through: 'cli', verify, ask });
    const words = recordWordingFor(language ?? 'en');
    for (const warning of saved.warnings) process.stderr.write(`${words.warning}: ${harmless(warning)}\n`);
    const text = `${words.saved}: ${harmless(join(root, saved.record.document))}`;
    process.stdout.write(`${flags.format === 'json' ? jsonLine({ ok: true, ...saved }) : text}\n`);
    return EXIT.clean;
  } catch (error) {
    return printRefusal(Refusal.of(error, language), flags);
  }
}

/** Prints the findings. Gives their token only if there is a person to ask. */
function show(verification: Verification, flags: SaveFlags): string | undefined {
  const { result } = verification;
  const token = tokenOf(verification);
  const refused = refusedBy(tokenNeeded(token), result.language);
  if (flags.format !== 'json') process.stdout.write(`${formatText(result, paintFor(process.stdout))}\n`);
  demandSound(verification, { ...flags, token });
  if (flags.format === 'json') process.stdout.write(`${jsonLine({ ...refused, token, result })}\n`);
  else if (process.stdin.isTTY && process.stdout.isTTY) return token;
  else process.stdout.write(`${refused.reason}\n${refused.next_action}\n`);
  return undefined;
}

async function askAtTerminal({ message }: Question): Promise<Answer> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  process.stdout.write(`${message}\n`);
  // Ctrl+C and Ctrl+D close the terminal and leave the question open.
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([terminal.question('[y/N] ').catch(() => ''), closed]);
  terminal.close();
  return /^(y|yes|예|네)$/i.test(answer.trim()) ? 'yes' : 'no';
}

function tokenNeeded(token: string): Refusal {
  return new Refusal(
    'token-needed',
    {
      en: 'Nothing was saved: there is no --token, and no terminal at which to ask.',
      ko: '--token이 없고 확인을 받을 터미널도 없어 아무것도 저장하지 않았습니다.',
    },
    {
      en: `To approve these findings, run the same command with --token ${token}`,
      ko: `이 결과를 승인하려면 같은 명령에 --token ${token} 옵션을 붙여 실행하세요.`,
    },
  );
}
