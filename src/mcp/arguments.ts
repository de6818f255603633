import type { ErrorObject } from 'ajv';
import { Refusal } from '../base/refusal.js';
import { suggest } from '../pack/problems.js';
import { inputSchemaOf, type Schema, type Tool } from './tool.js';

export type Arguments = Readonly<Record<string, unknown>>;

/** Some hosts send a list, an object or a number as JSON in a string, and null, "" or [] for what is left out. */
export function argumentsMeant(given: Arguments, tool: Tool): Arguments {
  const { properties } = inputSchemaOf(tool);
  const entries = Object.entries(given).map(([name, value]) => [name, unquoted(value, properties[name])] as const);
  const isLeftOut = (name: string, value: unknown): boolean =>
    value === null || (isEmpty(value) && name in properties && !tool.requires.includes(name));
  return Object.fromEntries(entries.filter(([name, value]) => !isLeftOut(name, value)));
}

const isEmpty = (value: unknown): boolean => value === '' || (Array.isArray(value) && value.length === 0);

function unquoted(value: unknown, { type = 'string' }: Schema = {}): unknown {
  if (typeof value !== 'string' || type === 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export function badArguments(tool: Tool, errors: readonly ErrorObject[]): Refusal {
  const names = Object.keys(inputSchemaOf(tool).properties);
  const faults = errors.map(({ keyword, params, instancePath, message }) => {
    if (keyword === 'required') return `\`${String(params.missingProperty)}\` is missing.`;
    if (keyword === 'additionalProperties') {
      const name = String(params.additionalProperty).slice(0, 100);
      return `There is no argument \`${name}\`. ${suggest(name, names).en}`;
    }
    const allowed = keyword === 'enum' ? `: ${(params.allowedValues as string[]).join(', ')}` : '';
    return `\`${instancePath.slice(1)}\` ${message}${allowed}.`;
  });
  const needs = tool.requires.length > 0 ? tool.requires.join(', ') : undefined;
  return new Refusal(
    'bad-argument',
    {
      en: `The arguments of ${tool.name} are wrong. ${faults.join(' ')}`,
      ko: `${tool.name}의 인수가 잘못되었습니다. ${faults.join(' ')}`,
    },
    {
      en: `Mend the arguments: it takes ${names.join(', ')}${needs ? `, and needs ${needs}` : ''}.`,
      ko: `쓸 수 있는 인수는 ${names.join(', ')}입니다${needs ? `(필수: ${needs})` : ''}. 인수를 고치세요.`,
    },
  );
}
