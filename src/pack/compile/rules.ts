import { listed, say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import { PROSE_TABLES } from '../engine-tables.js';
import type { Grade } from '../../base/result.js';
import { compileExpression } from '../expressions/expression.js';
import { suggest } from '../problems.js';
import type { Column, Message, MessagePart, Rule } from '../program.js';
import { isOfSentences, reaches, unknownColumn, type Registry } from './registry.js';
import type { PackSpec, RuleSpec, SpecPath, TextSpec } from '../spec.js';
import { textOf } from '../words.js';

const REQUIRED = {
  layer: say`L1, L2, L3 or L4`,
  why: say`why the rule exists`,
  each: say`the table whose rows it looks at`,
  require: say`what must be true`,
  message: say`what the finding says`,
} as const;

const WHY_L4_CANNOT_BLOCK = say`A sentence can be misread, and a checker that blocks good reports gets switched off.`;

export function compileRule(id: string, spec: RuleSpec, pack: PackSpec, registry: Registry): Rule | undefined {
  const { complain } = registry;
  const path = ['rules', id];
  const { layer, why, each, require, message } = spec;
  if (
    layer === undefined ||
    why === undefined ||
    each === undefined ||
    require === undefined ||
    message === undefined
  ) {
    const missing = Object.entries(REQUIRED).filter(([key]) => !(key in spec));
    const others = Object.keys(pack.rules ?? {}).filter((other) => other !== id);
    const advice =
      each === undefined && require === undefined
        ? say` To change a rule that exists, use its name. ${suggest(id, others)}`
        : '';
    complain(
      path,
      say`The rule "${id}" needs ${listed(
        missing.map(([key, about]) => say`"${key}" (${about})`),
        ', ',
      )}.${advice}`,
      { key: true },
    );
    return undefined;
  }
  const tables = registry.tables().filter((table) => table !== 'shown');
  if (!tables.includes(each)) {
    complain([...path, 'each'], say`There is no table "${each}". ${suggest(each, tables)}`);
    return undefined;
  }

  const condition = (key: 'when' | 'warnWhen'): Column | undefined =>
    spec[key] === undefined ? undefined : registry.formula(each, spec[key], [...path, key], 'condition');
  const ways = (key: 'expected' | 'source' | 'at'): Rule['source'] | undefined => {
    if (spec[key] === undefined) return undefined;
    const { aliases, reads } = compileExpression(spec[key], each, [...path, key], registry);
    const fits = aliases?.every((way) => (way.at(-1)?.target !== undefined) === (key === 'at'));
    if (!fits && reads.length > 0) {
      complain(
        [...path, key],
        say`"${key}" must be the bare name of a ${key === 'at' ? say`link` : say`field`}, or several joined by ??. A rule cannot calculate a place.`,
      );
    }
    return aliases;
  };
  const states = Object.keys(pack.states ?? {});
  for (const entry of (spec.alsoClaims ?? []).filter((state) => !states.includes(state))) {
    complain([...path, 'alsoClaims'], say`There is no state "${entry}". ${suggest(entry, states)}`, { entry });
  }

  const own = (name: string): readonly Column[] | undefined => {
    const column = registry.column(each, name);
    return column && [column];
  };
  const expected = ways('expected')?.[0] ?? own('expected');
  const rule: Rule = {
    id,
    grade: gradeOf(spec, path, registry),
    why: textOf(why),
    each,
    when: condition('when'),
    require: registry.formula(each, require, [...path, 'require'], 'condition'),
    warnWhen: condition('warnWhen'),
    expected,
    source: ways('source') ?? [expected ?? own('key')].filter((way) => way !== undefined),
    at: ways('at'),
    waivedAs: spec.waivedAs,
    alsoClaims: spec.alsoClaims ?? [],
    message: compileMessage(message, each, [...path, 'message'], registry),
    hints: (spec.hints ?? []).map((hint, index) => ({
      when: registry.formula(each, hint.when, [...path, 'hints', index, 'when'], 'condition'),
      message: compileMessage(hint.message, each, [...path, 'hints', index, 'message'], registry),
    })),
    off: spec.off,
  };
  const readsSentences =
    PROSE_TABLES.includes(each) ||
    [rule.when, rule.require, rule.warnWhen].some((column) => column && reaches(column, isOfSentences));
  if (readsSentences && layer !== 'L4') {
    complain(
      [...path, 'layer'],
      say`"${id}" reads sentences, so its layer must be L4, where it can only warn. ${WHY_L4_CANNOT_BLOCK}`,
    );
  }
  return rule;
}

function gradeOf({ layer = 'L4', severity }: RuleSpec, path: SpecPath, { complain }: Registry): Grade {
  if (layer !== 'L4') return { layer, severity: severity ?? 'error' };
  if (severity === 'error')
    complain([...path, 'severity'], say`An L4 rule can never be an error. ${WHY_L4_CANNOT_BLOCK} Use warning or info.`);
  return { layer, severity: severity === 'info' ? 'info' : 'warning' };
}

function compileMessage(spec: TextSpec, table: string, path: SpecPath, registry: Registry): Message {
  const written = typeof spec === 'string' ? { en: spec } : spec;
  const entries = Object.entries(written).map(
    ([language, text]) => [language, partsOf(text.trim(), table, [...path, language], registry)] as const,
  );
  return { en: entries[0]?.[1] ?? [], ...Object.fromEntries(entries) };
}

function partsOf(template: string, table: string, path: SpecPath, registry: Registry): readonly MessagePart[] {
  let offset = 0;
  return template.split(/(\{[^{}]*\})/).map((piece, index) => {
    const start = offset;
    offset += piece.length;
    if (index % 2 === 0) return piece;
    const cell = piece.startsWith('{@');
    const way: Column[] = [];
    const fail = (message: Text): MessagePart => {
      registry.complain(path, say`In ${piece}: ${message}`, { offset: start });
      return { way: [unknownColumn(table, piece)], cell };
    };
    for (const name of piece
      .slice(cell ? 2 : 1, -1)
      .trim()
      .split('.')) {
      const from = way.length === 0 ? table : way.at(-1)?.target;
      if (/[^\p{L}\p{N}_]/u.test(name))
        return fail(say`a message prints fields and cannot calculate. Give the value a field of its own.`);
      if (from === undefined) return way.at(-1)?.type === 'any' ? '' : fail(say`"${way.at(-1)?.name}" has no fields.`);
      const column = registry.column(from, name);
      const [link] = registry.itemLinks(from).find(([, target]) => registry.names(target).includes(name)) ?? [];
      if (!column)
        return fail(
          say`"${from}" has no field "${name}". ${link ? say`Did you mean "${link}.${name}"?` : suggest(name, registry.names(from))}`,
        );
      if (column.many) return fail(say`"${name}" is a list of rows. Give what you want of it a field of its own.`);
      way.push(column);
    }
    return way.at(-1)?.target === undefined ? { way, cell } : fail(say`this is a link. Name one of its fields.`);
  });
}
