import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { referenceText, rulesText } from '../../.build/reference.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { folderWith } from '../check.js';
import { cli } from '../cli.js';
import { team } from './analysis.js';

const HEAD = 'version: 1\nextends: weekly\n';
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

it.each(['language', 'reference', 'workbench', 'sentences'])(
  'the first YAML of %s.md passes its examples',
  async (name) => {
    const yaml = /```yaml\n([^]*?)```/.exec(page(name))[1];
    expect((await checkPack(folderWith({ 'pack.yaml': HEAD + yaml }))).failed).toEqual([]);
  },
);

/** Writes a page's files and runs its commands, in their order. Gives each command's status and output. */
function follow(text, cwd) {
  return [...text.matchAll(/```(sh|yaml)\n([^]*?)```/g)].flatMap(([, kind, block]) => {
    if (kind === 'yaml') {
      writeFileSync(join(cwd, /^# (\S+)/.exec(block)[1]), block);
      return [];
    }
    const words = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
    return block
      .trim()
      .split('\n')
      .map((line) => cli(words(line).slice(1), { cwd, env: { LC_ALL: 'en_US.UTF-8' } }));
  });
}

it('the tutorial runs in an empty folder, to a green eval without a warning', () => {
  const steps = follow(page('tutorial'), folderWith({}));
  expect(steps.map(({ status }) => status)).toEqual([0, 1, 0, 0, 0, 0, 0, 0]);
  const [, checked, , , tried, explained, waived, evaluated] = steps.map(({ stdout }) => stdout);
  expect(checked).toMatch(/3 errors[^]*\[1f6e402ac2\]\n.*L-19/);
  expect(tried).toMatch(/: 1 true.*\n\n +true +L-08/);
  expect(explained).toMatch(/must show .* under: Due soon[^]*error L3 left-out[^]*Due soon: yes/);
  expect(explained).not.toMatch(/^ {2}\w+ +(\(blank\)|a row)$/m);
  expect(waived).toMatch(/^Waived: .*L-19/);
  expect(evaluated).toMatch(/All six gates pass\.\s*$/);
}, 300_000);

it("the suite of past reports on the eval's page passes", () => {
  const cwd = folderWith({ 'team/pack.yaml': HEAD, 'team/suite.yaml': /```yaml\n([^]*?)```/.exec(page('eval'))[1] });
  cli(['sample', '--lang', 'en'], { cwd });
  expect(cli(['eval', '--rules', 'team'], { cwd }).stdout).toMatch(/All six gates pass\.\s*$/);
});
