import type { ErrorObject } from 'ajv';
import { listed, say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import { nearest, suggest, type Problem } from '../problems.js';
import type { SpecPath } from '../spec.js';
import { unquotedPlaceholder } from './syntax.js';
import { locate, type PackFile } from '../yaml-file.js';

/** The schema's complaints, in words that say what to type. */

const TYPE_NAMES: Readonly<Record<string, Text>> = {
  string: say`text`,
  number: say`a number`,
  boolean: say`true or false`,
  array: say`a list, such as [a, b]`,
  object: say`keys with values`,
};

/** What other tools call our keys and values. No spelling distance finds these. */
const ALSO_CALLED: ReadonlyMap<string, readonly string[]> = new Map([
  ['when', ['if', 'where', 'filter', 'given']],
  ['given', ['rows', 'source', 'data', 'task', 'tasks']],
  ['fires', ['fails', 'bad']],
  ['quiet', ['passes', 'good', 'ok']],
  ['onePer', ['groupby', 'group', 'per', 'by']],
  ['require', ['check', 'assert', 'condition', 'must', 'then', 'test']],
  ['is', ['when', 'condition', 'formula', 'expression', 'value']],
  ['each', ['table', 'for', 'foreach', 'on']],
  ['why', ['description', 'reason']],
  ['reason', ['why']],
  ['message', ['msg', 'text']],
  ['severity', ['level']],
  ['off', ['disabled', 'disable', 'enabled', 'skip', 'ignore']],
  ['until', ['expires', 'expiry', 'end']],
  ['fields', ['columns']],
  ['states', ['judgements', 'judgments']],
  ['warning', ['warn']],
  ['text', ['string']],
  ['number', ['integer', 'int', 'float', 'decimal']],
  ['percent', ['percentage']],
  ['money', ['currency']],
]);

export function sameMeaning(word: string, valid: readonly string[]): string | undefined {
  return valid.find((one) => ALSO_CALLED.get(one)?.includes(word.toLowerCase())) ?? nearest(word, valid);
}

export function pathOf({ instancePath }: ErrorObject): SpecPath {
  return instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^(0|[1-9]\d{0,2})$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}

export function allowedKeys({ parentSchema }: ErrorObject): readonly string[] {
  return Object.keys((parentSchema as { properties?: object } | undefined)?.properties ?? {});
}

const OFF = say`To switch it off, give the reason: "off: We do not report this."`;
export const KEEP_OR_SWITCH_OFF = say`${OFF} To keep it on, remove "off".`;

export function explainSchemaError(file: PackFile, error: ErrorObject): Problem {
  const path = pathOf(error);
  const name = path.findLast((step) => typeof step === 'string');
  const subject = path.length === 0 ? say`The file` : `"${name}"`;
  const params = error.params as Record<string, unknown>;
  const atKey = (key: string, message: Text): Problem => ({
    ...locate([file], [...path, key], { key: true }),
    message,
  });
  const here = (message: Text): Problem => ({ ...locate([file], path), message });

  if (error.propertyName !== undefined) {
    const { description = '' } = error.parentSchema as { description?: string };
    const problem = atKey(
      error.propertyName,
      say`"${error.propertyName}" will not do as a name here. Use ${say([description])}.`,
    );
    const placeholder = `{${error.propertyName}}`;
    return problem.excerpt.includes(placeholder) ? { ...problem, message: unquotedPlaceholder(placeholder) } : problem;
  }
  switch (error.keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      return atKey(key, say`Unknown key "${key}". ${adviceOnKey(key, path, error)}`);
    }
    case 'required':
      return here(say`This entry of ${subject} needs the key "${String(params.missingProperty)}".`);
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).map(String);
      const given = String(error.data);
      if (path[0] === 'version')
        return here(
          say`This release reads pack format ${allowed.join(', ')}. For a later format, upgrade weekly-verify.`,
        );
      if (name === 'severity' && /^(off|none|false|ignore)$/i.test(given))
        return here(say`${subject} cannot be "${given}". ${OFF}`);
      const meant = sameMeaning(given, allowed);
      return here(say`${subject} cannot be "${given}". ${suggest(meant ?? given, allowed)}`);
    }
    case 'type':
      return here(explainType(path, subject, String(params.type).split(','), error.data));
    case 'minLength':
      return here(say`${subject} is empty. Give it some text, or remove it.`);
    default:
      return here(say`${subject} is not valid: it ${error.message}.`);
  }
}

function adviceOnKey(key: string, path: SpecPath, error: ErrorObject): Text {
  const allowed = allowedKeys(error);
  const meant = sameMeaning(key, allowed);
  if (meant === 'off') return OFF;
  if (meant !== undefined) return suggest(meant, allowed);
  if (/[:：]/.test(key)) return say`A key ends in a colon and a space, as in "key: value".`;
  if (allowed.includes('en') && /^(head(er|ing)s?|labels?|says|aliases|synonyms|words)$/i.test(key))
    return say`Words stand under their language, as in "en: [Header]" or "en: { label: [Late] }".`;
  if ((error.data as Record<string, unknown>)[key] === null && path.length > 0)
    return say`Between { and }, a comma ends a value: put a value that has one in quotes. ${suggest(key, allowed)}`;
  return say`${suggest(key, allowed)} If it belongs to another key, check its indentation.`;
}

function explainType(path: SpecPath, subject: Text | string, wanted: readonly string[], data: unknown): Text {
  const names = listed(
    wanted.map((type) => TYPE_NAMES[type] ?? type),
    say`, or `,
  );
  const last = path.at(-1);
  const isEntry = path.length === 2 && ['rules', 'suppressions'].includes(String(path[0]));
  if (last === 'off') return KEEP_OR_SWITCH_OFF;
  if (isEntry && /^(off|false)$/.test(String(data))) return OFF;
  if (data === null && wanted[0] === 'object')
    return say`${subject} is empty. Indent what belongs to it by two more spaces, or remove the line.`;
  if (data === null) return say`${subject} is empty. Give it ${names}; a value that begins with # must be quoted.`;
  if (Array.isArray(data) && wanted.join() === 'object')
    return say`${subject} is no list. Leave out the "-", and write each entry as its name and a colon, with its keys indented below.`;
  if (typeof data === 'string' && /^[^\s:]+(:\S|：)/.test(data) && wanted.includes('object'))
    return say`A key ends in a colon and a space, as in "key: value".`;
  if (typeof data === 'string' && wanted.includes('array')) return say`${subject} must be a list. Write [${data}].`;
  if (typeof data === 'object' && wanted.join() === 'array')
    return say`${subject} must be a list. Begin each entry with "- ".`;
  const quote = wanted.includes('string') ? say` If it is meant as text, put it in quotes.` : '';
  return say`${typeof last === 'number' ? say`Each entry of ${subject}` : subject} must be ${names}.${quote}`;
}
