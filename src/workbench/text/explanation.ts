import { counted, say, sayIn } from '../../base/say.js';
import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import type { FindingExplanation, ItemExplanation, RuleOnItem } from '../explain.js';
import { A_ROW, valueText } from '../shown.js';
import type { Working } from '../trace.js';
import { findingLine, page, placeText, titled, type Lines } from './layout.js';

/** A value on one line, and beneath it, indented, what it was worked out from. */
function workingLines(working: Working, indent: string, language: string, paint: Paint): Lines {
  const t = sayIn(language);
  const { name, value, is, at, note, steps = [], inputs = [], repeated } = working;
  const aside = repeated ? t`as above` : inputs.length > 0 && value !== A_ROW ? '' : placeText(working, language);
  const dim = (text: string | undefined): string => (text ? `  ${paint('dim', harmless(`(${text})`))}` : '');
  const inner = `${indent}  `;
  return [
    `${indent}${harmless(`${name} = ${valueText(value, language)}`)}${dim(aside)}`,
    ...(is === undefined ? [] : [`${inner}${paint('cyan', harmless(`is: ${is}`))}${dim(at)}`]),
    ...(note === undefined ? [] : [`${inner}${paint('dim', harmless(note))}`]),
    ...steps.map(
      (step) => `${inner}${paint('dim', harmless(`${step.expression}  →  ${valueText(step.value, language)}`))}`,
    ),
    ...inputs.flatMap((input) => workingLines(input, inner, language, paint)),
  ];
}

export function formatFindingExplanation(explanation: FindingExplanation, language: string, paint: Paint): string {
  const t = sayIn(language);
  const { finding, rule, workings, suppression, suppresses } = explanation;
  const { key, field } = finding;
  const table = (rows: Readonly<Record<string, string | undefined>>): Lines =>
    lineUp(
      Object.entries(rows).flatMap(([label, text]) => (text ? [[t([label]), text]] : [])),
      '  ',
    );
  return page(
    explanation.summary.map(harmless),
    [paint('bold', findingLine(finding, t)), ...table({ key, field })],
    titled(
      t`The rule ${rule.id}`,
      table({
        'looks at': t`each row of ${rule.each}`,
        'written at': rule.at,
        'changed at': rule.changedAt,
      }),
      paint,
    ),
    titled(
      t`How it came about`,
      workings.flatMap((working) => workingLines(working, '  ', language, paint)),
      paint,
    ),
    suppression
      ? titled(
          t`Suppressed by ${suppression.id}`,
          [
            ...table({ why: suppression.why, when: suppression.when, 'written at': suppression.at }),
            ...suppression.causes.map(({ id, message, claims }) =>
              harmless(
                t`  It follows from [${id}] ${message}${claims ? t` (There the report claims ${claims}.)` : ''}`,
              ),
            ),
          ],
          paint,
        )
      : [],
    suppresses.length > 0 ? [t`Suppressed because of it: ${suppresses.join(', ')}.`] : [],
  );
}

export function formatItemExplanation(item: ItemExplanation, language: string, paint: Paint): string {
  const t = sayIn(language);
  const { key, name, summary, fields, states, findings, rules } = item;
  const answer = (holds: unknown): string => (holds === null ? t`cannot be told` : holds ? t`yes` : t`no`);
  const others = states.filter(({ leftOut }) => !leftOut);
  const named = (holds: boolean | null): string =>
    others.flatMap((state) => (state.holds === holds ? [state.state] : [])).join(', ');
  const values = fields.filter(
    (field) => field.value !== A_ROW && (field.value !== null || placeText(field, language)),
  );
  return page(
    [paint('bold', harmless([...new Set([key, name ?? key])].join(' '))), ...summary.map(harmless)],
    titled(
      t`Findings`,
      findings.length === 0
        ? [t`  None.`]
        : findings.map((one) => `  ${findingLine(one, t)}${one.status === 'standing' ? '' : ` (${t([one.status])})`}`),
      paint,
    ),
    titled(
      t`Values`,
      lineUp(
        values.map((field) => [field.name, valueText(field.value, language), placeText(field, language)]),
        '  ',
      ),
      paint,
    ),
    ...states
      .filter(({ leftOut }) => leftOut)
      .map(({ title, holds, working }) =>
        titled(`${title}: ${answer(holds)}`, workingLines(working, '  ', language, paint), paint),
      ),
    titled(
      t`Other states`,
      lineUp(
        [true, false, null].map((holds) => [answer(holds), named(holds)]).filter(([, names]) => names),
        '  ',
      ),
      paint,
    ),
    titled(
      t`Rules`,
      rules.flatMap((rule) => ruleLines(rule, language)),
      paint,
    ),
  );
}

function ruleLines({ rule, outcome, reason, groups }: RuleOnItem, language: string): Lines {
  const t = sayIn(language);
  if (groups.length === 0) return [harmless(`  ${rule}: ${outcome === 'off' ? t`switched off. ` : ''}${reason}`)];
  return [
    `  ${rule}`,
    ...groups.flatMap(({ outcome: result, count, fields, first, working }) => {
      const values = (working.inputs ?? [])
        .map(({ name, value }) => `${name} = ${valueText(value, language)}`)
        .join(', ');
      const which = count > 1 && first.field !== undefined ? t`for ${first.field}, ` : '';
      return [
        t`    ${t([result])} ${counted(count, say`row`)}${fields.length > 0 ? ` (${fields.join(', ')})` : ''}`,
        `      ${working.name}: ${working.is}  →  ${valueText(working.value, language)}${values && `  (${which}${values})`}`,
      ].map(harmless);
    }),
  ];
}
