// The text of docs/reference.md and docs/rules.md, from the pack schema, the engine's tables and functions, and the built-in packs.
import { readFileSync } from 'node:fs';
import { packagePath } from '../src/base/home.js';
import { CLAIM_FIELDS, ENGINE_TABLES, FINDING_FIELDS, SOURCE_FIELDS } from '../src/pack/engine-tables.js';
import { builtInPacks } from '../src/pack/load/folder.js';
import { FUNCTIONS } from '../src/pack/expressions/functions.js';
import { loadPack } from '../src/pack/load/load.js';
import { describePack, type FieldDescription } from '../src/workbench/describe.js';
import type { Provenance } from '../src/workbench/written.js';

interface Schema {
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly $ref?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly $defs?: Readonly<Record<string, Schema>>;
}
type Row = readonly (string | undefined)[];

const code = (text: unknown): string => (text === undefined ? '' : `\`${String(text)}\``);

function table(header: Row, rows: readonly Row[]): string {
  const line = (row: Row): string => `| ${row.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? '' : [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

const section = (heading: string, ...parts: readonly (string | undefined)[]): string =>
  parts.some(Boolean) ? [heading, ...parts].filter(Boolean).join('\n\n') : '';

const schemaOf = (name: string): Schema =>
  JSON.parse(readFileSync(packagePath('schemas', `${name}.schema.json`), 'utf8')) as Schema;

/** The parts of a pack that have a schema of their own, with their headings here. */
const APART: Readonly<Record<string, string>> = { readings: 'readings', words: 'layout', grammar: 'grammar' };

const TIERS: readonly Row[] = [
  [
    'Team',
    'fit the built-in rules to your files',
    '`settings`, headers in [words](#words), [readings](#readings), [waivers](#waiver), `off`',
  ],
  [
    'Rules',
    'add a check of your own',
    '[facts](#facts), [states](#state), [rules](#rule), [suppressions](#suppression)',
  ],
  ['Reading', 'change how any file is read', '[layout words](#layout), [grammar](#grammar), and what `init` writes'],
];

function keys(): string {
  const root = schemaOf('pack');
  const apart = Object.entries(APART).map(([file, heading]) => [heading, schemaOf(file)] as const);
  const takes = ({ $ref, type, items, additionalProperties, properties, enum: choices }: Schema): string => {
    const heading = APART[$ref?.split('.')[0] ?? ''];
    if (heading) return `[${heading}](#${heading})`;
    const name = $ref?.replace('#/$defs/', '');
    if (name) return root.$defs?.[name]?.properties ? `[${name}](#${name.toLowerCase()})` : name;
    if (choices) return choices.map(code).join(', ');
    if (type === 'array' && items) return `list of ${takes(items)}`;
    if (typeof additionalProperties === 'object') return `${takes(additionalProperties)}, by name`;
    return properties ? 'keys' : [type].flat().join(' or ').replace('string', 'text').replace('array', 'list');
  };
  const rows = ({ properties = {} }: Schema, prefix = ''): Row[] =>
    Object.entries(properties).flatMap(([key, value]) => [
      [code(prefix + key), takes(value), value.description],
      ...rows(value.items ?? value, `${prefix}${key}.`),
    ]);
  const parts = [...Object.entries({ 'A file': root, ...root.$defs }), ...apart].filter(
    ([, { properties }]) => properties,
  );
  return section(
    '## Keys',
    table(['Tier', 'To', 'Keys'], TIERS),
    ...parts.map(([name, schema]) =>
      section(`### ${name}`, schema.description, table(['Key', 'Takes', 'Meaning'], rows(schema))),
    ),
  );
}

function engineTables(): string {
  const fields = (all: typeof CLAIM_FIELDS): string =>
    table(
      ['Field', 'Type', 'Meaning'],
      Object.entries(all).map(([name, { type, target, about }]) => [code(name), target ? 'link' : type, about]),
    );
  const tables = Object.entries(ENGINE_TABLES).map(([name, { about, fields: own }]) => {
    if (!Object.keys(CLAIM_FIELDS).every((field) => field in own))
      return section(`### ${code(name)}`, about, fields(own));
    const further = Object.fromEntries(Object.entries(own).filter(([field]) => !(field in CLAIM_FIELDS)));
    return section(`### ${code(name)}`, `${about} It has the fields of [every claim](#every-claim).`, fields(further));
  });
  return section(
    "## The engine's tables",
    section('### Every source row', fields(SOURCE_FIELDS)),
    section('### Every claim', fields(CLAIM_FIELDS)),
    ...tables,
    section('### `finding` and `cause`', "What a suppression's `when` can read.", fields(FINDING_FIELDS)),
  );
}

function functions(): string {
  return section(
    '## Functions and variables',
    table(
      ['Write', 'Gives'],
      [
        [code('$asOf'), 'The as-of date.'],
        [code('$period'), "The report's week, in a pack with `period`."],
        [code('$settings.name'), 'A setting.'],
        ...[...FUNCTIONS.values()].map(({ usage, about }) => [code(usage), about]),
      ],
    ),
  );
}

function pack(name: string): string {
  const { about, settings, tables, states } = describePack(loadPack(name));
  const definition = ({ type, is, values }: FieldDescription): string | undefined =>
    values ? `one of ${values.map(code).join(', ')}` : type === 'link' ? is : code(is);
  const own = tables.map(({ name: tableName, role, fields }) => {
    const rows = fields
      .filter((field) => !field.about)
      .map((field) => [code(field.name), field.type, definition(field)]);
    const kind = { source: 'a source', items: 'one row for each item', single: 'a single row', engine: 'added fields' };
    return section(`### ${name}: ${code(tableName)}, ${kind[role]}`, table(['Field', 'Type', 'Is'], rows));
  });
  const items = tables
    .find((one) => one.name === 'cells')
    ?.fields.filter(({ type, about: text }) => type === 'link' && text?.startsWith('Its row'));
  return section(
    `## The pack ${code(name)}`,
    about,
    items?.length ? `A claim reaches its item through ${items.map((link) => code(link.name)).join(' or ')}.` : '',
    section(
      `### ${name}: settings`,
      table(
        ['Setting', 'Value'],
        settings.map(({ name: setting, value }) => [code(setting), Array.isArray(value) ? 'a list' : code(value)]),
      ),
    ),
    ...own,
    section(
      `### ${name}: states`,
      table(
        ['State', 'Of', 'Left out', 'Holds when'],
        states
          .toSorted((a, b) => Number(!a.leftOut) - Number(!b.leftOut) || (a.name < b.name ? -1 : 1))
          .map((state) => [code(state.name), code(state.of), state.leftOut, code(state.is)]),
      ),
    ),
  );
}

export function referenceText(): string {
  const intro =
    '```yaml\nstates:\n  dueSoon: { is: $not(finished) and due - $asOf <= 3, leftOut: warning, en: [Due soon] }\n```\n\n' +
    'Here `is` and `leftOut` are [keys](#keys), `$not` is a [function](#functions-and-variables), and `finished` and `due` are\n' +
    'fields of [the weekly pack](#the-pack-weekly). `npm run reference` generates this page; do not edit it.\n' +
    'The [rules](rules.md) have a page of their own, and the words that a pack recognises are in its files under `rules/`.';
  return `${section('# Pack reference', intro, keys(), functions(), engineTables(), ...builtInPacks().toSorted().map(pack))}\n`;
}

function rulesOf(name: string): string {
  const { about, rules, suppressions } = describePack(loadPack(name));
  const linked = ({ id, at }: Provenance & { id: string }): string => `[${code(id)}](../${at.split(':')[0]})`;
  const rank = ({ layer, severity }: (typeof rules)[number]): string =>
    layer + ['error', 'warning', 'info'].indexOf(severity);
  const rows = [
    ...rules
      .toSorted((a, b) => rank(a).localeCompare(rank(b), 'en'))
      .map((rule) => [linked(rule), rule.layer, rule.severity, rule.why.trim()]),
    ...suppressions.map((suppression) => [linked(suppression), 'suppression', '', suppression.why?.trim()]),
  ];
  return section(`## ${name}`, about, table(['Rule', 'Kind', 'At most', 'Why'], rows));
}

export function rulesText(): string {
  const intro = [
    'To switch a rule off or soften it, name it in [your own pack](tutorial.md):',
    '```yaml\nrules:\n  row-repeated: { off: Our tables repeat a task for each site. }\n  wrong-figure: { severity: warning }\n```',
    'L1 asks whether a value exists in the sources, L2 whether it is the right one, L3 whether something is left out, and L4\n' +
      'whether a sentence contradicts the data. A suppression folds a finding into the one that causes it. `npm run reference`\n' +
      'generates this page; do not edit it.',
  ];
  return `${section('# Every rule', ...intro, ...builtInPacks().toSorted().toReversed().map(rulesOf))}\n`;
}
