import { readFileSync } from 'node:fs';
import { packagePath } from '../base/home.js';
import type { Call } from './call.js';

/** How a tool is declared, and the pieces of schema that tools share. */

export type Schema = Readonly<Record<string, unknown>>;
export type Properties = Readonly<Record<string, Schema>>;

export interface Tool<Arguments = never> {
  readonly name: string;
  readonly title: string;
  /** For a model, which reads no code. Its first sentence stands in docs/mcp.md. */
  readonly description: string;
  readonly takes: Properties;
  readonly requires: readonly string[];
  /** The keys of a reply that is `ok`, and those that it always has. */
  readonly gives: Properties;
  readonly always: readonly string[];
  /** The reply's lists that are paged, the most wanted first. With any, the tool takes `page`. */
  readonly paged: readonly string[];
  /** Its descriptions of the shared arguments stand for every tool's. */
  readonly describesShared?: boolean;
  /** Left out if it only reads. */
  readonly writes?: {
    /** It may change or remove what is there, and not only add. */
    readonly destructive: boolean;
    /** A second call with the same arguments changes nothing more. */
    readonly idempotent: boolean;
  };
  readonly run: (args: Arguments, call: Call) => Promise<object> | object;
}

const about = (description?: string): Schema => (description === undefined ? {} : { description });

export const text = (description?: string): Schema => ({ type: 'string', ...about(description) });
export const count = (description?: string): Schema => ({ type: 'integer', ...about(description) });
export const flag = (description?: string): Schema => ({ type: 'boolean', ...about(description) });
export const listOf = (items: Schema, description?: string): Schema => ({
  type: 'array',
  ...about(description),
  items,
});
export const objectOf = (properties: Properties, description?: string): Schema => ({
  type: 'object',
  ...about(description),
  properties,
});
export const anyObject = (description?: string): Schema => ({ type: 'object', ...about(description) });
export const filled = (description: string): Schema => ({ ...text(description), minLength: 1, maxLength: 4096 });

export const VERDICTS = ['return', 'hold', 'pass'] as const;

export const CHECK_ARGUMENTS = {
  report: filled('Its path, as list_materials gives it.'),
  sources: {
    ...listOf(
      { type: 'string', minLength: 1, maxLength: 4096 },
      'Spreadsheets, or folders of them, relative to the root. Leave it out to use those nearest the report.',
    ),
    minItems: 1,
  },
  previous: filled("Last week's report. Leave it out to find it by its week."),
  rules: filled(
    "A built-in pack's name, or a pack's folder under the root. Leave it out to use a pack that lies with the sources or in the root, else weekly.",
  ),
  period: filled('The week, such as 2026-W35. Leave it out to take it from the report, else from the sources.'),
  as_of: filled('The day against which dates are held, such as 2026-08-28. Leave it out to take it from the report.'),
  lang: { ...text("The language of messages: en or ko. By default the report's."), pattern: '^[a-z]{2}$' },
  readings: {
    ...anyObject(
      "What things are, for this call alone: your answers to `questions`. They count as an assistant's, so they can only warn. " +
        '{ names: [{ says: WORDS, is: ITEM_ID or "none" }], sheets: [{ file, sheet, header: ROW, columns: { FIELD: LETTER } } or { file, sheet, ignore: WHY }], ' +
        'figures: [{ says: "a few words around {X}" or row and column labels, is: JSONATA }], statements: [{ quote, item, claims: { FIELD_OR_STATE: VALUE } }] }. Ids are strings.',
    ),
    additionalProperties: { type: 'array', items: { type: 'object' } },
  },
} as const;

export const SOURCES_USED: Properties = {
  sources: listOf(text(), 'The files and folders that were used, relative to the root.'),
  sourcesFrom: { enum: ['argument', 'found'], description: 'found: the server chose them. Tell the person which.' },
  sourcesFolder: text("The folder, relative to the root, to which each source's `file` is relative."),
};

interface ResultSchema {
  readonly required: readonly string[];
  readonly properties: Properties;
  readonly definitions: Properties;
}

export function resultSchema(): ResultSchema {
  return JSON.parse(readFileSync(packagePath('schemas', 'result.schema.json'), 'utf8')) as ResultSchema;
}

export const FINDING: Schema = { $ref: '#/definitions/finding' };
export const REPORT_PLACE: Schema = { $ref: '#/definitions/reportPlace' };
export const SOURCE_PLACE: Schema = { $ref: '#/definitions/sourcePlace' };

const PAGE: Schema = { ...count('See `paging` in the reply.'), minimum: 1 };
const PAGING = objectOf(
  {
    page: count(),
    pages: count('If above `page`, the lists go on: call again with the next `page`.'),
    totals: { ...anyObject('The length of each list over all pages.'), additionalProperties: count() },
    shortened: flag('A text or an inner list that no page could hold was cut short.'),
  },
  'Keys that are not in `totals` are whole on every page.',
);

export function inputSchemaOf({ takes, requires, paged }: Tool): Schema & { properties: Properties } {
  const properties = paged.length > 0 ? { ...takes, page: PAGE } : takes;
  return { type: 'object', properties, required: requires, additionalProperties: false };
}

/** Hosts put the listing before the model in every turn, so it has no limits of length, and says nothing twice. */
export function listedSchemaOf(tool: Tool): Schema {
  const schema = inputSchemaOf(tool);
  const isShared = ([name, own]: [string, Schema]): boolean =>
    !tool.describesShared && name !== 'report' && own === (CHECK_ARGUMENTS as Properties)[name];
  const all = Object.entries(schema.properties);
  const properties = Object.fromEntries(all.map((one) => [one[0], isShared(one) ? shapeOf(one[1]) : one[1]]));
  const description = all.some(isShared) ? 'Arguments without a description are as in verify_report.' : undefined;
  const isLimit = (key: string): boolean => key === 'minLength' || key === 'maxLength';
  return JSON.parse(
    JSON.stringify({ ...schema, description, properties }, (key, value: unknown) => (isLimit(key) ? undefined : value)),
  ) as Schema;
}

const shapeOf = ({ type, items }: Schema): Schema => ({ type, items: items && shapeOf(items as Schema) });

/** A client holds every reply against this one schema, so it admits a refusal too. */
export function outputSchemaOf({ gives, always, paged }: Tool): Schema {
  const properties = {
    ...gives,
    ...(paged.length > 0 && { paging: PAGING }),
    ok: flag('False for a refusal, which has `code`, `reason`, `next_action` and perhaps `questions`.'),
    code: text(),
    reason: text('The file and the cause.'),
    next_action: text('What to do about it.'),
  };
  return {
    type: 'object',
    properties,
    required: ['ok'],
    anyOf: [
      { properties: { ok: { const: true } }, required: always },
      { properties: { ok: { const: false } }, required: ['reason', 'next_action'] },
    ],
    ...(JSON.stringify(gives).includes('#/definitions/') && { definitions: resultSchema().definitions }),
  };
}
