import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import ts from 'typescript';

const STORED = 'tests/released/stored';
const GARDEN = `${STORED}/every-key/report.docx --sources ${STORED}/every-key/sources --rules ${STORED}/every-key/pack`;
const HARVEST = `${STORED}/draft/wrong.docx --sources ${STORED}/draft/sources --rules ${STORED}/draft/pack`;
const COMMANDS = 'check,inspect,rules new,rules check,rules list,rules try,explain,probe,init,mcp,save,config,doctor';
const JSON_RUNS = {
  // The second has a cell with nothing to hold it against.
  check: [
    `check ${GARDEN}`,
    `check ${GARDEN.replace(/--sources (\S+)/, '--sources tests/released/blank-progress.csv --sources $1/orders.csv --sources $1/slips.json')}`,
  ],
  refusal: 'check missing.docx --sources missing',
  'inspect a source': `inspect ${STORED}/every-key/sources/log.csv`,
  'inspect a report': `inspect ${STORED}/every-key/report.docx`,
  'inspect --raw': `inspect ${STORED}/draft/wrong.docx --raw`,
  'rules check': `rules check ${STORED}/waivers`,
  'rules list': `rules list ${STORED}/waivers`,
  explain: `explain ${HARVEST.replace(' ', ' K-109 ')}`,
  probe: `probe ${HARVEST}`,
};

/** All that a program can rely on in the built package at `home`, one fact to a line. */
export async function interfaceOf(home) {
  const parts = await Promise.all([library, flags, printedKeys, schemaKeys, refusalCodes, mcp].map((of) => of(home)));
  return [...new Set(parts.flat())];
}

const run = (home, line) =>
  new Promise((done) =>
    execFile(process.execPath, [join(home, 'dist/cli.cjs'), ...line.split(' ')], (_, out) => done(out)),
  );

async function library(home) {
  const entry = join(home, 'src/index.ts');
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const declared = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const built = await import(pathToFileURL(join(home, 'dist/index.js')).href);
  return [
    ...Object.keys(built).map((name) => `library exports ${name}`),
    ...declared.map(({ name }) => `library declares ${name}`),
  ];
}

async function flags(home) {
  const lines = [];
  for (const command of COMMANDS.split(',')) {
    const help = await run(home, `${command} --help`);
    for (const entry of help.split(/\n {2}(?=\S)/).slice(1)) {
      const [flag] = /^\S+/.exec(entry);
      const choices = /choices:\s+((?:"[^"]+",?\s*)+)/.exec(entry)?.[1].match(/[\w-]+/g) ?? [];
      if (flag.startsWith('--')) lines.push(`command ${command} ${flag}`);
      lines.push(...choices.map((choice) => `command ${command} ${flag} ${choice}`));
    }
  }
  return lines;
}

async function printedKeys(home) {
  const lines = [];
  for (const [name, runs] of Object.entries(JSON_RUNS))
    for (const line of [runs].flat())
      lines.push(...keysOf(JSON.parse(await run(home, `${line} --format json`))).map((key) => `json ${name}: ${key}`));
  return lines;
}

function keysOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((each) => keysOf(each, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [`${path}.${key}`, ...keysOf(each, `${path}.${key}`)]);
}

function schemaKeys(home) {
  return ['result', 'record', 'receipts', 'suite'].flatMap((name) => {
    const schema = JSON.parse(readFileSync(join(home, `schemas/${name}.schema.json`), 'utf8'));
    return propertiesOf(schema, schema).map((key) => `schema ${name}: ${key}`);
  });
}

function propertiesOf(schema, root, path = '') {
  if (typeof schema !== 'object') return [];
  const steps = schema.$ref?.startsWith('#/') ? schema.$ref.split('/').slice(1) : undefined;
  const alike = [steps?.reduce((at, step) => at[step], root), schema.allOf, schema.anyOf, schema.oneOf].flat();
  return [
    ...alike.flatMap((each) => propertiesOf(each, root, path)),
    ...propertiesOf(schema.items, root, `${path}[]`),
    ...propertiesOf(schema.additionalProperties, root, `${path}.*`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => [
      `${path}.${key}`,
      ...propertiesOf(each, root, `${path}.${key}`),
    ]),
  ];
}

/** Not every refusal can be provoked quickly, so this only looks for its code among the source's quoted names. */
function refusalCodes(home) {
  const files = readdirSync(join(home, 'src'), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const text = files.map((name) => readFileSync(join(home, 'src', name), 'utf8')).join('\n');
  return [...text.matchAll(/'([a-z]+(?:-[a-z]+)*)'/g)].map(([, code]) => `refusal ${code}`);
}

async function mcp(home) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [join(home, 'dist/cli.cjs'), 'mcp', '--root', join(STORED, 'receipts')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  try {
    const { tools } = await client.listTools();
    const { prompts } = await client.listPrompts();
    return [
      ...tools.flatMap(({ name, inputSchema, outputSchema }) => [
        ...Object.keys(inputSchema.properties).map((key) => `tool ${name} takes ${key}`),
        ...(inputSchema.required ?? []).map((key) => `tool ${name} requires ${key}`),
        ...Object.keys(outputSchema.properties).map((key) => `tool ${name} gives ${key}`),
      ]),
      ...prompts.flatMap((prompt) => prompt.arguments.map(({ name }) => `prompt ${prompt.name} takes ${name}`)),
      ...(await client.listResources()).resources.map(({ uri }) => `resource ${uri}`),
      ...(await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => `resource ${uriTemplate}`),
    ];
  } finally {
    await client.close();
  }
}
