/** Usage: npx tsx evals/sentences/run.ts [PACK]. Shows wrong tuning sentences, and never a held-out one. */
import { loadPack } from '../../src/pack/load/load.js';
import { formatRates, scoreSentences } from './score.js';

const score = await scoreSentences(loadPack(process.argv[2] ?? 'weekly'));
const { wrong, strays } = score.tuning;

const lines = [
  ...wrong.map(({ text, situation, conflict, rules }) =>
    conflict ? `missed  [${situation}] ${text}` : `false   [${situation}] ${text}  <- ${rules.join(', ')}`,
  ),
  ...strays.map(({ layer, rule, message }) => `stray   ${layer} ${rule}: ${message}`),
  ...score.heldOut.strays.map(({ layer, rule }) => `stray   ${layer} ${rule} (held out)`),
  formatRates(score),
];
process.stdout.write(`${lines.join('\n')}\n`);
