import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';

/** What someone who knows spreadsheets types, with what to write instead. */
const SLIPS: readonly (readonly [RegExp, (found: string) => Text])[] = [
  [/[“”‘’]/, (found) => say`${found} is a curly quote, as Word types them. Use the straight ' instead.`],
  [
    /[\u00a0\u202f\u3000]/,
    () => say`This is a no-break or a wide space, as pasted text has. Type a plain space instead.`,
  ],
  [/^\s*=/, () => say`An expression does not begin with "=", as a formula does. Leave it out.`],
  [/!==|===?/, (found) => say`Write "${found.startsWith('!') ? '!=' : '='}" to compare, not "${found}".`],
  [/<>|≠/, (found) => say`Write "!=" for "is not", not "${found}".`],
  [/=<|=>|≤|≥/, (found) => say`Write "${/[<≤]/.test(found) ? '<=' : '>='}", not "${found}".`],
  [/(?<=\s)is\s+(not\s+)?(blank|empty|null)\b/i, () => say`Write $exists(field), or $not($exists(field)) for a blank.`],
  [/\bbetween\s+\S+\s+and\b/i, () => say`There is no "between". Write: field >= low and field <= high`],
  [/&&|\|\|/, (found) => say`Write "${found === '&&' ? 'and' : 'or'}", not "${found}".`],
  [
    /(?<![$\w.])(AND|OR|And|Or|IN)\b/,
    (found) => say`Write "${found.toLowerCase()}" in small letters, between its two sides: a ${found.toLowerCase()} b.`,
  ],
  [/(?<![$\w.])(NOT\b|[Nn]ot\b(?!\s*\())|!(?!=)/, (found) => say`Write $not(…) around the condition, not "${found}".`],
  [/(?<![$\w.])(TRUE|FALSE|True|False)\b/, (found) => say`Write "${found.toLowerCase()}" in small letters.`],
  [/(?<![$\w.])(IF|If|if)\s*\(/, () => say`There is no IF(…). Write: condition ? this : that`],
  [
    /(?<![$\w.])TODAY\s*\(/i,
    () => say`There is no TODAY(): the clock is never used. Write $asOf, the report's as-of date.`,
  ],
  [
    /(?<![$\w.])(COUNTIFS?|SUMIFS?|AVERAGEIFS?)\s*\(/i,
    () => say`Filter a link with [ ] instead, as in $count(link[condition]) or $sum(link[condition].field).`,
  ],
  [/(?<![$\w.])[VXH]LOOKUP\s*\(/i, () => say`To look a row up in another table, declare a link, and write link.field.`],
  [/(?<![$\w.])ISBLANK\s*\(/i, () => say`There is no ISBLANK(…). Write $not($exists(…)).`],
  [
    /\d+(\.\d+)?%(?!\s*[\d($])/,
    (found) => say`Percentages are plain numbers from 0 to 100. Write ${found.slice(0, -1)}, not ${found}.`,
  ],
  [
    /\b\d{4}[-/.]\d{1,2}[-/.]\d{1,2}\b/,
    (found) => say`Without $date, ${found} is a sum and no date. Write $date('${found.replace(/[/.]/g, '-')}').`,
  ],
  [/\b\d{4}-W\d{1,2}\b/, (found) => say`Write $week('${found}') for a week.`],
  [
    /(?<![\w[,]\s*)\b\d{1,3}(,\d{3})+\b(?!\s*[,\]])/,
    (found) => say`Write numbers without commas: ${found.replaceAll(',', '')}.`,
  ],
];

/** The first such slip outside the expression's quoted texts and patterns. */
export function findSlip(expression: string): { offset: number; message: Text } | undefined {
  const bare = expression.replace(/'[^']*'|"[^"]*"|`[^`]*`|(?<=[(,]\s*)\/(?:\\.|[^/\\])+\//g, (quoted) =>
    '_'.repeat(quoted.length),
  );
  for (const [pattern, explain] of SLIPS) {
    const found = pattern.exec(bare);
    if (found) return { offset: found.index, message: explain(found[0]) };
  }
  return undefined;
}
