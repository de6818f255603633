import { withoutBlanks } from '../engine/findings.js';
import { ENGINE_TABLES, SOURCE_FIELDS } from '../pack/engine-tables.js';
import type { Column, Pack, Table } from '../pack/program.js';
import { textOf } from '../pack/words.js';
import type { Layer, Severity } from '../base/result.js';
import { realKinds } from '../pack/without-examples.js';
import { inLanguage } from '../base/text.js';
import { formatDate } from '../values/dates.js';
import type { Scalar } from '../values/types.js';
import { describeLink, oneLine } from './trace.js';
import { fileName, provenanceOf, type Provenance } from './written.js';

export interface FieldDescription {
  readonly name: string;
  /** A value's type, or `link`. */
  readonly type: string;
  /** Its expression, or the rows that it links to. */
  readonly is?: string;
  readonly about?: string;
  /** A category's values. */
  readonly values?: readonly string[];
}

/** The pack in force, without its lists of words. */
export interface PackDescription {
  readonly name: string;
  readonly extends?: string;
  readonly folder?: string;
  readonly about?: string;
  readonly files: readonly string[];
  readonly settings: readonly (Provenance & { readonly name: string; readonly value: Scalar | readonly Scalar[] })[];
  readonly tables: readonly {
    readonly name: string;
    readonly role: Table['role'];
    readonly about?: string;
    /** Without the states. */
    readonly fields: readonly FieldDescription[];
  }[];
  /** A state with `leftOut` is a judgement. */
  readonly states: readonly (Provenance & {
    readonly name: string;
    readonly title: string;
    readonly of: string;
    readonly is: string;
    readonly leftOut?: 'error' | 'warning';
  })[];
  readonly rules: readonly (Provenance & {
    readonly id: string;
    readonly layer: Layer;
    readonly severity: Severity;
    readonly why: string;
    readonly each: string;
    readonly when?: string;
    readonly require: string;
    readonly warnWhen?: string;
    readonly off?: string;
  })[];
  readonly suppressions: readonly (Provenance & {
    readonly id: string;
    readonly why?: string;
    readonly hide: readonly string[] | 'all';
    readonly causes: readonly string[];
    readonly when?: string;
    readonly off?: string;
  })[];
  readonly waivers: readonly {
    readonly rule: string;
    readonly key?: string;
    readonly field?: string;
    readonly reason: string;
    readonly until: string;
  }[];
}

const expressionOf = (column: Column | undefined): string | undefined =>
  column?.definition.kind === 'formula' ? oneLine(column.definition.is.text) : undefined;

export function describePack(pack: Pack, language = 'en'): PackDescription {
  const states = realKinds(pack).flatMap(({ name: of, states: own }) =>
    own.map(({ name }) => {
      const claimable = pack.tables.get(of)?.claimables.get(name);
      return {
        name,
        title: claimable ? inLanguage(claimable.title, language) : name,
        of,
        is: expressionOf(claimable?.fact) ?? '',
        leftOut: claimable?.leftOut,
        ...provenanceOf(pack, ['states', name], 'is'),
      };
    }),
  );
  return withoutBlanks({
    name: pack.name,
    extends: pack.extends,
    folder: pack.folder,
    about: pack.spec.about && inLanguage(textOf(pack.spec.about), language),
    files: pack.files.map((file) => fileName(pack, file)),
    settings: Object.entries(pack.settings).map(([name, value]) => ({
      name,
      value,
      ...provenanceOf(pack, ['settings', name]),
    })),
    tables: [...pack.tables.values()]
      .filter(({ name }) => name !== 'shown')
      .map(({ name, role, columns }) => ({
        name,
        role,
        about: role === 'engine' ? ENGINE_TABLES[name]?.about : undefined,
        fields: [...columns.values()]
          .filter((column) => !states.some((state) => state.of === name && state.name === column.name))
          .map((column) => describeField(column, role)),
      })),
    states,
    rules: pack.rules.map(({ id, grade, why, each, when, require, warnWhen, off }) => ({
      id,
      ...grade,
      why: inLanguage(why, language),
      each,
      when: expressionOf(when),
      require: expressionOf(require) ?? '',
      warnWhen: expressionOf(warnWhen),
      off,
      ...provenanceOf(pack, ['rules', id]),
    })),
    suppressions: pack.suppressions.map(({ id, why, hide, causes, when, off }) => ({
      id,
      why: why && inLanguage(why, language),
      hide: pack.spec.suppressions?.[id]?.hide === 'all' ? ('all' as const) : [...hide],
      causes: [...causes],
      when: when && oneLine(when.text),
      off,
      ...provenanceOf(pack, ['suppressions', id]),
    })),
    waivers: pack.waivers.map(({ rule, key, field, reason, lastDay }) => ({
      rule,
      key,
      field,
      reason,
      until: formatDate(lastDay),
    })),
  });
}

function describeField(column: Column, role: Table['role']): FieldDescription {
  const { table, name, type, target, definition, titles } = column;
  const builtIn = role === 'source' ? SOURCE_FIELDS : role === 'engine' ? ENGINE_TABLES[table]?.fields : undefined;
  const about = builtIn && Object.hasOwn(builtIn, name) ? builtIn[name]?.about : undefined;
  return {
    name,
    type: target === undefined ? type : 'link',
    is: definition.kind === 'link' ? describeLink(target ?? '', definition.link) : expressionOf(column),
    about: about ?? (target !== undefined && definition.kind === 'given' ? `Its row of ${target}.` : undefined),
    values: titles && definition.kind === 'given' ? [...titles.keys()] : undefined,
  };
}
