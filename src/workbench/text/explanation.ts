import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import type { FindingExplanation, ItemExplanation, RuleOnItem } from '../explain.js';
import type { Working } from '../trace.js';
import { findingLine, page, placeText, titled, valueText, type Lines } from './layout.js';

/** A value on one line, and beneath it, indented, what it was worked out from. */
function workingLines(working: Working, indent: string, language: string, paint: Paint): Lines {
  const { name, value, is, at, note, steps = [], inputs = [], repeated } = working;
  const aside = repeated ? 'as above' : inputs.length > 0 && value !== 'a row' ? '' : placeText(working, language);
  const dim = (text: string | undefined): string => (text ? `  ${paint('dim', harmless(`(${text})`))}` : '');
  const inner = `${indent}  `;
  return [
    `${indent}${harmless(`${name} = ${valueText(value)}`)}${dim(aside)}`,
    ...(is === undefined ? [] : [`${inner}${paint('cyan', harmless(`is: ${is}`))}${dim(at)}`]),
    ...(note === undefined ? [] : [`${inner}${paint('dim', harmless(note))}`]),
    ...steps.map((step) => `${inner}${paint('dim', harmless(`${step.expression}  →  ${valueText(step.value)}`))}`),
    ...inputs.flatMap((input) => workingLines(input, inner, language, paint)),
  ];
}

export function formatFindingExplanation(explanation: FindingExplanation, language: string, paint: Paint): string {
  const { finding, rule, workings, lowered, suppression, waiver, suppresses } = explanation;
  const { report, source, key, field } = finding;
  const table = (rows: Readonly<Record<string, string | undefined>>): Lines =>
    lineUp(
      Object.entries(rows).flatMap(([label, text]) => (text ? [[label, text]] : [])),
      '  ',
    );
  return page(
    [
      paint('bold', findingLine(finding)),
      ...table({ key, field, report: placeText({ report }, language), source: placeText({ source }, language) }),
    ],
    titled(
      `The rule ${rule.id}`,
      table({
        why: rule.why,
        'looks at': `each row of ${rule.each}`,
        'written at': rule.at,
        'changed at': rule.changedAt,
        'a warning': lowered,
      }),
      paint,
    ),
    titled(
      'How it came about',
      workings.flatMap((working) => workingLines(working, '  ', language, paint)),
      paint,
    ),
    suppression
      ? titled(
          `Suppressed by ${suppression.id}`,
          [
            ...table({ why: suppression.why, when: suppression.when, 'written at': suppression.at }),
            ...suppression.causes.map(({ id, message, claims }) =>
              harmless(`  It follows from [${id}] ${message}${claims ? ` (There the report claims ${claims}.)` : ''}`),
            ),
          ],
          paint,
        )
      : [],
    waiver ? titled(`Waived until ${waiver.until}`, [`  ${harmless(waiver.reason)}`], paint) : [],
    suppresses.length > 0 ? [`Suppressed because of it: ${suppresses.join(', ')}.`] : [],
  );
}

export function formatItemExplanation(item: ItemExplanation, language: string, paint: Paint): string {
  const { key, name, inSources, fields, states, findings, rules } = item;
  const answer = (holds: unknown): string => (holds === null ? 'cannot be told' : holds ? 'yes' : 'no');
  const others = states.filter(({ leftOut }) => !leftOut);
  const named = (holds: boolean | null): string =>
    others.flatMap((state) => (state.holds === holds ? [state.state] : [])).join(', ');
  return page(
    [
      paint(
        'bold',
        harmless([key, name !== key && name, !inSources && '(not in the sources)'].filter(Boolean).join(' ')),
      ),
    ],
    titled(
      'Findings',
      findings.length === 0
        ? ['  None.']
        : findings.map((one) => `  ${findingLine(one)}${one.status === 'standing' ? '' : ` (${one.status})`}`),
      paint,
    ),
    titled(
      'Values',
      lineUp(
        fields.map((field) => [field.name, valueText(field.value), placeText(field, language)]),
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
      'Other states',
      lineUp(
        [true, false, null].map((holds) => [answer(holds), named(holds)]).filter(([, names]) => names),
        '  ',
      ),
      paint,
    ),
    titled('Rules', rules.flatMap(ruleLines), paint),
  );
}

function ruleLines({ rule, outcome, reason, groups }: RuleOnItem): Lines {
  if (groups.length === 0) return [harmless(`  ${rule}: ${outcome === 'off' ? 'switched off. ' : ''}${reason}`)];
  return [
    `  ${rule}`,
    ...groups.flatMap(({ outcome: result, count, fields, first, working }) => {
      const values = (working.inputs ?? []).map(({ name, value }) => `${name} = ${valueText(value)}`).join(', ');
      const which = count > 1 && first.field !== undefined ? `for ${first.field}, ` : '';
      return [
        `    ${result} ${count} row${count === 1 ? '' : 's'}${fields.length > 0 ? ` (${fields.join(', ')})` : ''}`,
        `      ${working.name}: ${working.is}  →  ${valueText(working.value)}${values && `  (${which}${values})`}`,
      ].map(harmless);
    }),
  ];
}
