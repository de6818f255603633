import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { referenceText, rulesText } from '../../.build/reference.js';
import { chooseRuns } from '../../evals/choose.js';
import { scoreTrial, statuses } from '../../evals/score.js';
import { runTrials } from '../../evals/trial.js';
import { verify } from '../../src/check/verify.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { folderWith } from '../check.js';
import { cli } from '../cli.js';
import { team } from './analysis.js';

const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');

it('the reference and the list of rules are what `npm run reference` writes', () => {
  expect(page('reference')).toBe(referenceText());
  expect(page('rules')).toBe(rulesText());
});

it('the list of rules opens with a change that loads', () => {
  const { rules } = team(/```yaml\n([^]*?)```/.exec(page('rules'))[1]);
  expect(rules.filter((rule) => rule.off).map((rule) => rule.id)).toEqual(['row-repeated']);
});

it('every link in the manual leads to a file, and to a heading in it', () => {
  const slugs = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  const pages = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`), 'data/README.md'];
  const broken = pages
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) =>
      [
        ...readFileSync(file, 'utf8')
          .replace(/```[^]*?```|`[^`\n]*`/g, '')
          .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
      ]
        .filter(([, path, heading]) => {
          const target = path ? join(dirname(file), path) : file;
          return !existsSync(target) || (heading && !slugs(target).includes(heading));
        })
        .map(([link]) => `${file}: ${link}`),
    );
  expect(broken).toEqual([]);
});

it("each one-line change on the workbench's page loads", () => {
  const changes = [...page('workbench').matchAll(/^\| [^`|]+ \| `(\w+: \{.*\})` +\|$/gm)].map(([, yaml]) => yaml);
  expect(changes.map((yaml) => team(yaml).extends)).toEqual(Array(8).fill('weekly'));
});

describe('the tutorial', () => {
  const files = [...page('tutorial').matchAll(/```yaml\n(# team\/(\S+)\n[^]*?)```/g)].map(([, text, name]) => [
    name,
    text,
  ]);

  it('has a pack that passes its examples after each step', async () => {
    expect(files).toHaveLength(6);
    for (const step of files.keys())
      expect((await checkPack(folderWith(Object.fromEntries(files.slice(0, step + 1))))).failed).toEqual([]);
  });

  it('has commands that show what it says', () => {
    const folder = folderWith(Object.fromEntries(files));
    const run = (start) => {
      const line = new RegExp(`^weekly-verify (${start} .*)$`, 'm').exec(page('tutorial'))[1];
      return cli(line.match(/'[^']*'|\S+/g).map((word) => (word === 'team' ? folder : word.replaceAll("'", ''))))
        .stdout;
    };
    expect(run('rules try')).toMatch(/: 1 true.*\n\n +true +L-08/);
    expect(run('explain')).toMatch(/error L3 left-out[^]*Due soon: yes/);
  });

  it('ends in a green eval', async () => {
    const [{ rules, suite }] = chooseRuns({ rules: folderWith(Object.fromEntries(files)) }, '.');
    const trials = await runTrials(suite, rules, verify);
    const gates = statuses(trials.map((trial) => scoreTrial(trial, suite.gates)));
    expect(Object.values(gates)).toEqual(Array(6).fill('PASS'));
  });
});
