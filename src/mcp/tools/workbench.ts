import { Refusal } from '../../base/refusal.js';
import { describePack } from '../../workbench/describe.js';
import { explainFinding, explainItem } from '../../workbench/explain.js';
import { tryDraft, tryExpression } from '../../workbench/try.js';
import { yamlText } from '../../pack/load/folder.js';
import { check, requestOf, type CheckArguments } from '../call.js';
import { withoutRootIn } from '../refusals.js';
import { anyObject, CHECK_ARGUMENTS, count, filled, FINDING, listOf, objectOf, text, type Tool } from '../tool.js';
import type { ReportArguments } from './checks.js';

export function getRules(): Tool<CheckArguments> {
  const { sources, rules, lang, readings } = CHECK_ARGUMENTS;
  return {
    name: 'get_rules',
    title: 'Get the rules',
    description:
      'Gives the pack in force: its settings, states, rules, suppressions and waivers, each with the file that it comes from, and the tables and fields that an expression can use. ' +
      'Read it before writing a draft for try_rules.',
    takes: {
      report: filled('A report, only to choose the pack as verify_report would.'),
      sources,
      rules,
      lang,
      readings,
    },
    requires: [],
    gives: {
      name: text(),
      extends: text(),
      folder: text('Relative to the root. A built-in pack has none.'),
      about: text(),
      files: listOf(text()),
      settings: listOf(anyObject()),
      states: listOf(anyObject(), 'Yes/no facts about an item. One with `leftOut` is a judgement.'),
      rules: listOf(anyObject(), 'On each row of `each` where `when` holds, `require` must hold. Both are JSONata.'),
      suppressions: listOf(anyObject()),
      waivers: listOf(anyObject()),
      tables: listOf(anyObject()),
    },
    always: ['name', 'settings', 'states', 'rules', 'suppressions', 'waivers', 'tables'],
    paged: ['settings', 'states', 'rules', 'suppressions', 'waivers', 'tables'],
    run: (args, call) => withoutRootIn(describePack(call.session.pack(args), args.lang), call.root),
  };
}

export function explain(): Tool<ReportArguments & { readonly id?: string; readonly key?: string }> {
  return {
    name: 'explain_finding',
    title: 'Explain a finding',
    description:
      'Shows why a finding arose: its rule, the reason for the rule, and the value of each part of its expression with the cell that it came from. ' +
      "Give the finding's `id`, with the arguments that verify_report had; suppressed and waived findings work too. " +
      'Or give `key` instead, to see what the pack makes of one item: each judgement, and why a rule did or did not fire.',
    takes: {
      ...CHECK_ARGUMENTS,
      id: filled("A finding's id, from verify_report."),
      key: filled("An item's id or name, in place of `id`."),
    },
    requires: ['report'],
    gives: {
      summary: listOf(text(), 'The explanation in plain sentences.'),
      finding: FINDING,
      status: { enum: ['standing', 'suppressed', 'waived'] },
      rule: anyObject(),
      workings: listOf(anyObject(), "The rule's expressions on the row, part by part."),
      lowered: text('Why it is a warning, where its rule gives errors.'),
      suppression: anyObject('What suppressed it.'),
      suppresses: listOf(text(), 'The findings that follow from this one.'),
      key: text(),
      findings: listOf(FINDING, "With `key`: the item's findings."),
      states: listOf(anyObject(), 'With `key`: whether each state holds, and why.'),
      fields: listOf(anyObject(), 'With `key`: its values and their cells.'),
      rules: listOf(anyObject(), 'With `key`: the outcome of each rule.'),
    },
    always: [],
    paged: ['workings', 'suppresses', 'findings', 'states', 'fields', 'rules'],
    async run({ id, key, ...args }, call) {
      if ((id === undefined) === (key === undefined)) throw oneOf('`id`', '`key`');
      const analysis = await check(args, call);
      const explained = id === undefined ? await explainItem(analysis, key ?? '') : await explainFinding(analysis, id);
      return withoutRootIn(explained, call.root);
    },
  };
}

interface TryArguments extends ReportArguments {
  readonly yaml?: string;
  readonly table?: string;
  readonly expression?: string;
}

export function tryRules(): Tool<TryArguments> {
  return {
    name: 'try_rules',
    title: 'Try draft rules',
    description:
      'Shows which findings draft YAML would add, remove or change in a report, saving nothing. ' +
      'The draft is laid over the pack in force, so it holds only what differs, such as `settings: { graceDays: 3 }` or ' +
      "`rules: { my-rule: { layer: L3, severity: warning, why: …, each: TABLE, when: EXPRESSION, require: EXPRESSION, message: '{key} …' } }`. " +
      'Or give `table` and `expression` instead, to evaluate one JSONata expression on each row. get_rules lists the tables, fields and settings. ' +
      "To keep a draft, the person saves it in their pack's folder.",
    takes: {
      ...CHECK_ARGUMENTS,
      yaml: { ...filled("The draft, in the format of a pack's files. It needs no examples."), maxLength: 200_000 },
      table: filled(
        'The table on whose rows to evaluate `expression`. For a formula over whole sources: readings.figures.',
      ),
      expression: filled('JSONata over the fields of `table`, in place of `yaml`.'),
    },
    requires: ['report'],
    gives: {
      verdict: objectOf({ before: text(), after: text() }),
      mends: text('Why the check is refused without the draft.'),
      added: listOf(FINDING),
      removed: listOf(FINDING, '`now` says what became of each.'),
      changed: listOf(objectOf({ before: FINDING, after: FINDING })),
      unchanged: count(),
      rules: listOf(anyObject(), "The draft's rules. One that examined no row checks nothing."),
      examples: listOf(anyObject()),
      total: count("With `expression`: the table's rows."),
      counts: anyObject('With `expression`: how many rows gave true, false, a blank or another value.'),
      rows: listOf(anyObject(), 'With `expression`: those that gave true or a value first.'),
    },
    always: [],
    paged: ['rules', 'examples', 'added', 'removed', 'changed', 'rows'],
    async run({ yaml, table, expression, ...args }, call) {
      const whole = yaml === undefined ? table !== undefined && expression !== undefined : expression === undefined;
      if (!whole) throw oneOf('`yaml`', '`table` + `expression`');
      const request = { ...requestOf(args, call), report: args.report };
      const tried =
        yaml === undefined
          ? await tryExpression(await check(args, call), table ?? '', expression ?? '', { limit: Infinity })
          : await tryDraft((draft) => call.session.check({ ...request, draft }), {
              path: 'draft.yaml',
              text: yamlText(Buffer.from(yaml)),
            });
      return withoutRootIn(tried, call.root);
    },
  };
}

function oneOf(first: string, second: string): Refusal {
  return new Refusal(
    'bad-argument',
    { en: `The call needs exactly one of ${first} and ${second}.`, ko: `${first}, ${second} 중 하나만 있어야 합니다.` },
    { en: `Give either ${first} or ${second}.`, ko: `${first} 또는 ${second} 중 하나를 지정하세요.` },
  );
}
