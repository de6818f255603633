/** JSON files as sources: a list of entries that a schema in schemas/ describes, read as one table. */
import { readFileSync } from 'node:fs';
import type { ErrorObject } from 'ajv';
import { packagePath } from '../base/home.js';
import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import { decodeText } from './encoding.js';
import { enforce } from './limits.js';
import type { SheetCell, Workbook } from './content.js';
import { refusalFor } from './refusals.js';

export interface JsonFormat {
  /** The source whose rows the entries are. */
  readonly source: string;
  /** Its file in schemas/. It describes an object with one list of entries. */
  readonly schema: string;
  /** For each key of an entry that is read: a header by which the source knows that column. */
  readonly headers: ReadonlyMap<string, string>;
}

interface Shape {
  readonly type?: string;
  readonly description?: string;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
}

const MOST_FAULTS_NAMED = 5;

export function isJsonName(name: string): boolean {
  return /\.json$/i.test(name);
}

/** Gives nothing for well-formed JSON that is plainly something else. What looks like one of the formats must follow it. */
export async function readJson(
  name: string,
  bytes: Uint8Array,
  formats: readonly JsonFormat[],
): Promise<Workbook | undefined> {
  const { text, data } = await parse(name, bytes);
  const { validatorFor } = await import('../base/schemas.js');
  for (const format of formats) {
    const validate = validatorFor(format.schema);
    const lists = Object.entries(shapeOf(format.schema).properties ?? {});
    const [list, { items } = {} as Shape] = lists.find(([, { type }]) => type === 'array') ?? [];
    if (list === undefined || !resembles(text, list, items?.required ?? [])) continue;
    if (!validate(data)) throw invalid(name, format.schema, validate.errors ?? []);
    return tableOf((data as Record<string, Record<string, unknown>[]>)[list] ?? [], list, format);
  }
  return undefined;
}

/** From the file, since a validator that was compiled at the build does not carry its schema. */
function shapeOf(schema: string): Shape {
  return JSON.parse(readFileSync(packagePath('schemas', schema), 'utf8')) as Shape;
}

async function parse(name: string, bytes: Uint8Array): Promise<{ text: string; data: unknown }> {
  try {
    enforce('csvBytes', bytes.length);
    const text = decodeText(bytes);
    return { text, data: JSON.parse(text) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw refusalFor(name, 'spreadsheet', error);
    throw new Refusal(
      'json-malformed',
      {
        en: `${name} is not well-formed JSON: ${error.message}`,
        ko: `${name} 파일은 올바른 JSON이 아닙니다: ${error.message}`,
      },
      {
        en: 'Mend it or have it written again, with nothing around the JSON. If it is no source, move it out of the sources.',
        ko: 'JSON 앞뒤에 다른 글이 없도록 고치거나 다시 만드세요. 원본이 아니라면 원본 폴더 밖으로 옮기세요.',
      },
    );
  }
}

/** It has the list, or entries under another name or none. */
function resembles(text: string, list: string, required: readonly string[]): boolean {
  const keys = new Set(Array.from(text.matchAll(/"([$\w]{1,40})"\s*:/g), ([, key = '']) => key.toLowerCase()));
  const has = (key: string): boolean => keys.has(key.toLowerCase());
  const found = required.filter(has).length;
  // A schema has these keys too, and a bare list cannot be a record or a program's settings.
  if (has('$id') && has('properties')) return false;
  return has(list) || (found > 0 && (found === required.length || /^\s*\[/.test(text)));
}

function tableOf(entries: readonly Record<string, unknown>[], list: string, { source, headers }: JsonFormat): Workbook {
  const keys = [...headers.keys()].filter((key) => entries.some((entry) => Object.hasOwn(entry, key)));
  const rows = [keys.map((key) => headers.get(key)), ...entries.map((entry) => keys.map((key) => entry[key]))];
  return { sheets: [{ rows: rows.map((row) => row.map(cellOf)), merges: [], entries: { source, list, keys } }] };
}

function cellOf(value: unknown): SheetCell | undefined {
  if (typeof value === 'number') return { kind: 'number', value };
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  return typeof value === 'string' && value !== '' ? { kind: 'text', value: value.normalize('NFC') } : undefined;
}

function invalid(name: string, schema: string, errors: readonly ErrorObject[]): Refusal {
  const faults = errors.slice(0, MOST_FAULTS_NAMED).map(faultOf);
  const more = errors.length - faults.length;
  const listed = (language: string): string => faults.map((fault) => fault[language]).join(' ');
  return new Refusal(
    'json-invalid',
    {
      en: `${name} does not follow ${schema}. ${listed('en')}${more > 0 ? ` Further faults: ${more}.` : ''}`,
      ko: `${name} 파일이 ${schema} 형식에 맞지 않습니다. ${listed('ko')}${more > 0 ? ` 그 밖에 ${more}건이 더 있습니다.` : ''}`,
    },
    {
      en: `Mend it as schemas/${schema} in the weekly-verify package describes. If it is no source, move it out of the sources.`,
      ko: `weekly-verify 패키지의 schemas/${schema} 설명대로 고치세요. 원본이 아니라면 원본 폴더 밖으로 옮기세요.`,
    },
  );
}

function faultOf({ instancePath, keyword, params, data, parentSchema }: ErrorObject): Text {
  const { description = '', properties = {} } = (parentSchema ?? {}) as Shape;
  const index = /\/(\d+)/.exec(instancePath)?.[1];
  const [en, ko] =
    index === undefined
      ? [instancePath || 'The file', instancePath || '파일']
      : [`Entry ${Number(index) + 1} (${instancePath})`, `${Number(index) + 1}번째 항목(${instancePath})`];
  const keys = Object.keys(properties).join(', ');
  if (keyword === 'required') {
    const key = String(params.missingProperty);
    const help = properties[key]?.description ?? '';
    return { en: `${en} has no "${key}". ${help}`, ko: `${ko}에 "${key}" 키가 없습니다.` };
  }
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty).slice(0, 40);
    return {
      en: `${en} has the unknown key "${key}"; the keys are ${keys}.`,
      ko: `${ko}의 "${key}"은(는) 알 수 없는 키입니다. 쓸 수 있는 키: ${keys}.`,
    };
  }
  const value =
    Array.isArray(data) && data.length > 0
      ? '[…]'
      : data && typeof data === 'object' && !Array.isArray(data)
        ? '{…}'
        : JSON.stringify(data).slice(0, 40);
  const help = keys === '' ? description : `{ ${keys} }`;
  return { en: `${en} is ${value}. Expected: ${help}`, ko: `${ko}의 값 ${value}은(는) 쓸 수 없습니다. 형식: ${help}` };
}
