import { say } from '../../base/say.js';
import { comparisonProblem } from '../expressions/comparisons.js';
import { suggest } from '../problems.js';
import type { Column, Link } from '../program.js';
import { unknownColumn, type Registry } from './registry.js';
import type { Formula, LinkSpec, SpecPath } from '../spec.js';

const KINDS = ['one', 'all', 'pair'] as const;
const ONLY_WITH = { highest: 'one', lowest: 'one', near: 'pair', within: 'pair' } as const;

export function compileLink(table: string, name: string, spec: LinkSpec, path: SpecPath, registry: Registry): Column {
  const { complain } = registry;
  const [kind, second] = KINDS.filter((key) => spec[key] !== undefined);
  if (kind === undefined || second !== undefined) {
    complain(path, say`A link needs exactly one of "one", "all" and "pair", naming the other table.`, { key: true });
    return unknownColumn(table, name);
  }
  const target = spec[kind] ?? '';
  if (!registry.tables().includes(target)) {
    complain([...path, kind], say`There is no table "${target}". ${suggest(target, registry.tables())}`);
    return unknownColumn(table, name);
  }
  for (const [key, needed] of Object.entries(ONLY_WITH)) {
    if (key in spec && kind !== needed)
      complain([...path, key], say`"${key}" works only with "${needed}".`, { key: true });
  }
  if (spec.highest !== undefined && spec.lowest !== undefined)
    complain([...path, 'lowest'], say`Give "highest" or "lowest", not both.`, { key: true });
  if (spec.within !== undefined && !spec.near)
    complain([...path, 'within'], say`"within" needs "near".`, { key: true });

  const sides = (key: 'match' | 'near', [field, formula]: readonly [string, Formula]): readonly [Column, Column] => {
    const there = registry.column(target, field);
    if (!there)
      complain(
        [...path, key, field],
        say`"${target}" has no field "${field}". ${suggest(field, registry.names(target))}`,
        { key: true },
      );
    const here = registry.formula(table, formula, [...path, key, field]);
    const problem = there && comparisonProblem('=', { ...there, column: there }, { type: here.type });
    if (problem) complain([...path, key, field], problem);
    return [there ?? unknownColumn(target, field), here];
  };
  const orderKey = spec.highest === undefined ? 'lowest' : 'highest';
  const orderBy = spec[orderKey];
  const [near] = Object.entries(spec.near ?? {}).map((entry) => sides('near', entry));
  const link: Link = {
    kind,
    match: Object.entries(spec.match ?? {}).map((entry) => sides('match', entry)),
    where: spec.where === undefined ? undefined : registry.formula(target, spec.where, [...path, 'where'], 'condition'),
    order:
      orderBy === undefined
        ? undefined
        : { by: registry.formula(target, orderBy, [...path, orderKey]), sign: orderKey === 'highest' ? 1 : -1 },
    near: near && {
      there: near[0],
      here: near[1],
      within: spec.within === undefined ? undefined : registry.formula(table, spec.within, [...path, 'within']),
    },
  };
  return { table, name, type: 'any', target, many: kind === 'all' || undefined, definition: { kind: 'link', link } };
}
