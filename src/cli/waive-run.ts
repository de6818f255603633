import { Refusal } from '../base/refusal.js';
import { Session } from '../check/session.js';
import { questionWordsFor } from '../output/questions.js';
import { messageOf } from '../output/naming.js';
import { harmless } from '../output/terminal.js';
import { wordingFor } from '../output/wording.js';
import { changePack, isSameWaiver } from '../records/team-pack.js';
import { waiverFor } from '../records/waivers.js';
import { EXIT, type CheckFlags } from './options.js';
import { print } from './rules-run.js';

export interface WaiveFlags extends CheckFlags {
  readonly reason: string;
  readonly until: string;
}

export async function runWaive(report: string, id: string, flags: WaiveFlags): Promise<number> {
  const [session, request] = [new Session(), { ...flags, report }];
  const { result } = await session.check(request);
  const { language } = result;
  try {
    const change = waiverFor(result, id, flags.reason, flags.until);
    const { folder, created } = changePack(await session.asking(request), [change]);
    // A waiver goes by rule, key and field, so it may cover the same mistake in a second table.
    const after = (await session.check({ ...request, rules: folder })).result;
    const waived = after.waived.filter((finding) => isSameWaiver(finding, change.value));
    const words = wordingFor(language);
    const lines = [
      ...waived.map((one) => `${words.waived}: ${messageOf(one)} [${words.until(one.waiver.until)}]`),
      questionWordsFor(language).savedIn(folder, created),
    ];
    const data = { pack: folder, waiver: change.value, waived, verdict: after.verdict };
    print(data, flags, () => lines.map((line) => `${harmless(line)}\n`).join(''));
    return EXIT.clean;
  } catch (error) {
    throw Refusal.of(error, language);
  }
}
