import { existsSync } from 'node:fs';
import { say } from '../../base/say.js';
import { packagePath } from '../../base/home.js';
import { fold } from '../../values/fold.js';
import { SOURCE_FIELDS } from '../engine-tables.js';
import type { Field, Source } from '../vocabulary.js';
import { suggest } from '../problems.js';
import type { Column } from '../program.js';
import type { Registry } from './registry.js';
import type { SourceFieldSpec, SourceSpec } from '../spec.js';
import { hasWords, titleOf, wordsOf } from '../words.js';

/** Declares a source's columns, and gives what its reader needs to know. */
export function compileSource(name: string, spec: SourceSpec, registry: Registry): Source {
  const { complain } = registry;
  const path = ['sources', name];
  const names = Object.keys(spec.fields ?? {});
  if (names.length === 0)
    complain(path, say`The source "${name}" needs "fields": its columns, each with a type and headers.`, { key: true });

  for (const [field, { type }] of Object.entries(SOURCE_FIELDS)) {
    registry.declare(name, field, path, () => ({ table: name, name: field, type, definition: { kind: 'given' } }));
  }
  const fields = Object.entries(spec.fields ?? {}).map(([field, fieldSpec]) => {
    const at = [...path, 'fields', field];
    const compiled = fieldOf(field, fieldSpec);
    if (!fieldSpec.type)
      complain(
        at,
        say`"${field}" is a new field, so it needs a "type". ${suggest(
          field,
          names.filter((other) => other !== field),
        )}`,
        { key: true },
      );
    else if (
      !hasWords(compiled.words) &&
      field !== spec.period &&
      !(fieldSpec.standsIn ?? fieldSpec.monthOf ?? fieldSpec.joins ?? fieldSpec.rereads)
    )
      complain(at, say`"${field}" needs headers by which to find its column, such as en: [Header].`, { key: true });
    if (fieldSpec.values && fieldSpec.type !== 'category')
      complain([...at, 'values'], say`"values" needs type: category.`, { key: true });
    if (fieldSpec.signOf !== undefined && spec.fields?.[fieldSpec.signOf]?.type !== 'money')
      complain(
        [...at, 'signOf'],
        say`"${name}" has no money field "${fieldSpec.signOf}". ${suggest(fieldSpec.signOf, names)}`,
      );
    if (fieldSpec.monthOf !== undefined && spec.fields?.[fieldSpec.monthOf]?.type !== 'date')
      complain(
        [...at, 'monthOf'],
        say`"${name}" has no date field "${fieldSpec.monthOf}". ${suggest(fieldSpec.monthOf, names)}`,
      );
    if (fieldSpec.rereads !== undefined && !names.includes(fieldSpec.rereads))
      complain(
        [...at, 'rereads'],
        say`"${name}" has no field "${fieldSpec.rereads}". ${suggest(fieldSpec.rereads, names)}`,
      );
    for (const part of fieldSpec.joins?.filter((other) => !names.includes(other)) ?? [])
      complain([...at, 'joins'], say`"${name}" has no field "${part}". ${suggest(part, names)}`);
    registry.declare(name, field, at, () => columnOf(name, compiled));
    return compiled;
  });

  for (const role of ['key', 'name', 'period'] as const) {
    const field = spec[role];
    if (field !== undefined && !names.includes(field))
      complain([...path, role], say`"${name}" has no field "${field}". ${suggest(field, names)}`);
  }
  for (const list of ['needs', 'knownBy'] as const) {
    spec[list]?.forEach((group, index) => {
      for (const entry of group.filter((field) => !names.includes(field))) {
        complain([...path, list, index], say`"${name}" has no field "${entry}". ${suggest(entry, names)}`, { entry });
      }
    });
  }
  if (spec.period !== undefined && !registry.weekly)
    complain([...path, 'period'], say`A source has a period only if the pack has: add "period: { every: week }".`);
  if (spec.json !== undefined && (/[\\/]/.test(spec.json) || !existsSync(packagePath('schemas', spec.json)))) {
    complain([...path, 'json'], say`There is no built-in schema "${spec.json}".`);
  }

  const identity = [spec.key, spec.name].filter((field) => field !== undefined);
  const { knownBy, called, files, sheets, optional, forExamples, json } = spec;
  const needs = spec.needs ?? [identity.length > 0 ? identity : names];
  return {
    name,
    keyField: spec.key,
    nameField: spec.name,
    periodField: spec.period,
    needs,
    knownBy,
    called,
    files,
    sheets,
    optional,
    forExamples,
    json,
    fields,
  };
}

function fieldOf(name: string, spec: SourceFieldSpec): Field {
  // A value's own name is one of its words, so that `values: { passed: {} }` is enough.
  const values = Object.entries(spec.values ?? {}).map(
    ([value, words]) => [value, wordsOf(words, { en: { heading: [value] } })] as const,
  );
  return {
    name,
    type: spec.type ?? 'text',
    words: wordsOf(spec),
    values: values.length > 0 ? Object.fromEntries(values) : undefined,
    closed: spec.closed,
    signOf: spec.signOf,
    rereads: spec.rereads,
    hints: spec.hints,
    tellsOfWork: spec.tellsOfWork,
    standsIn: spec.standsIn,
    monthOf: spec.monthOf,
    joins: spec.joins,
    fillDown: spec.fillDown,
    ifBlank: spec.ifBlank,
    worst: spec.worst,
  };
}

function columnOf(table: string, { name, type, values, closed }: Field): Column {
  const entries = Object.entries(values ?? {});
  const headings = entries.flatMap(([value, words]) =>
    Object.values(words).flatMap(({ heading }) => heading.map((word) => [fold(word), value] as const)),
  );
  return {
    table,
    name,
    type,
    definition: { kind: 'given' },
    choices: closed ? entries.map(([value]) => value) : undefined,
    synonyms: values && new Map(headings),
    titles: values && new Map(entries.map(([value, words]) => [value, titleOf(value, words)])),
  };
}
