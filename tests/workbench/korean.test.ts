import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { refusedBy } from '../../src/base/refusal.js';
import { noPaint } from '../../src/output/terminal.js';
import { explainFinding } from '../../src/workbench/explain.js';
import { formatFindingExplanation } from '../../src/workbench/text/explanation.js';
import { folderWith } from '../check.js';
import { cli } from '../cli.js';
import { analysisOf, team } from './analysis.js';

describe('the table of Korean', () => {
  const table: Record<string, string> = parse(readFileSync('rules/workbench.ko.yaml', 'utf8'));
  const texts = ['src', 'schemas']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(ts|json)$/.test(path))
    .map((path) => readFileSync(path, 'utf8'));
  const said = new Set<string>();
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && /^(say|t|sayIn\(.*\))$/.test(node.tag.getText())) {
      const { text, head, templateSpans } = node.template as ts.TemplateExpression & { text?: string };
      said.add(text ?? head.text + templateSpans.map(({ literal }, at) => `{${at}}${literal.text}`).join(''));
    }
    ts.forEachChild(node, visit);
  };
  for (const text of texts.filter((one) => /say\.js|function say\(/.test(one)))
    visit(ts.createSourceFile('a.ts', text, ts.ScriptTarget.Latest, true));

  it('has every message of the code', () => {
    expect(said.size).toBeGreaterThan(300);
    expect([...said].filter((key) => /[a-z]/i.test(key) && !(key in table))).toEqual([]);
  });

  it('has nothing else', () => {
    expect(Object.keys(table).filter((key) => !said.has(key) && !texts.some((text) => text.includes(key)))).toEqual([]);
  });

  it("keeps each message's values", () => {
    const values = (text) => [...new Set(text.match(/\{\d\}/g))].sort().join();
    expect(Object.keys(table).filter((key) => values(key) !== values(table[key]))).toEqual(['{0} {1}{2}']);
  });
});

it('a load error is told in Korean, with its advice', () => {
  expect.assertions(2);
  try {
    team('states: { high: { is: progres > 50 } }');
  } catch (error) {
    expect(refusedBy(error, 'ko').reason).toContain(
      ':3:23: "tasks" 표에는 "progres" 필드가 없습니다. 혹시 "progress"인가요?',
    );
    expect(error.problems[0].message).toContain('필드가 없습니다');
  }
});

it.each(['check', 'probe'])(
  "%s tells a load error in the report's language, whatever its file is called",
  (command) => {
    const cwd = folderWith({
      'team/pack.yaml': 'version: 1\nextends: weekly\nstats: {}\n',
      'log.csv': 'ID,Progress\nT-1,40%\n',
      'W35.md': '# 주간 업무 보고\n\n모든 과제가 정상 진행 중입니다.\n',
    });
    expect(cli([command, 'W35.md', '--sources', 'log.csv', '--rules', 'team'], { cwd }).stderr).toContain(
      '혹시 "states"인가요?',
    );
  },
);

it("the eval tells a load error in the system's language", () => {
  const cwd = folderWith({ 'team/pack.yaml': 'version: 1\nextends: weekly\nstats: {}\n' });
  expect(cli(['eval'], { cwd, env: { LC_ALL: 'ko_KR.UTF-8' } }).stderr).toContain('혹시 "states"인가요?');
});

it("an explanation opens with plain sentences in the report's language", async () => {
  const analysis = await analysisOf('| ID | Progress |\n| T-1 | 45% |', undefined, { lang: 'ko' });
  const { id, message } = analysis.result.findings.find(({ layer }) => layer === 'L1');
  const [opening] = formatFindingExplanation(await explainFinding(analysis, id), 'ko', noPaint).split('\n\n');
  expect(opening.split('\n')).toEqual([
    message,
    expect.stringMatching(/^보고서의 위치는 .*입니다\.$/),
    '원본의 위치는 log.csv › E3입니다.',
    expect.stringMatching(/^검증하는 이유: [가-힣]/),
    '오류이므로 보고서는 반송됩니다.',
  ]);
});
