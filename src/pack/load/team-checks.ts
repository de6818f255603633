import { listed, say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import { suggest, type Complain } from '../problems.js';
import type { Pack } from '../program.js';
import type { PackSpec, SpecPath } from '../spec.js';

/** What compiles, and would still do nothing, or nothing that anyone has shown. */

/** Gives the team's settings without those of the wrong kind, which would fail in the extended pack's own files. */
export function checkSettings(base: PackSpec, team: PackSpec, complain: Complain): PackSpec {
  const known = new Map(Object.entries(base.settings ?? {}));
  const written = JSON.stringify(team);
  const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);
  const fitting = Object.entries(team.settings ?? {}).filter(([name, value]) => {
    const usual = known.get(name);
    if (usual === undefined && !written.includes(`$settings.${name}`))
      complain(['settings', name], say`Nothing reads the setting "${name}". ${suggest(name, known.keys())}`, {
        key: true,
      });
    if (usual === undefined || kindOf(usual) === kindOf(value)) return true;
    const wanted = {
      list: say`a list, such as [a, b]`,
      number: say`a number, without quotes or a unit`,
      boolean: say`true or false`,
    };
    const kind = new Map(Object.entries(wanted)).get(kindOf(usual)) ?? say`text`;
    complain(['settings', name], say`The setting "${name}" must be ${kind}.`);
    return false;
  });
  return team.settings ? { ...team, settings: Object.fromEntries(fitting) } : team;
}

export function checkWaivers(
  { waivers, rules, tables }: Pick<Pack, 'waivers' | 'rules' | 'tables'>,
  complain: Complain,
): void {
  const fields = tables.get('cells')?.columns.get('field')?.choices ?? [];
  const check = (path: SpecPath, field: string | undefined): void => {
    if (field !== undefined && !fields.includes(field))
      complain(path, say`There is no field "${field}". ${suggest(field, fields)}`);
  };
  for (const [index, { field }] of waivers.entries()) check(['waivers', index, 'field'], field);
  for (const { id, waivedAs } of rules) check(['rules', id, 'waivedAs'], waivedAs);
}

export function checkExamples(spec: PackSpec, complain: Complain): void {
  const demand = (
    section: string,
    id: string,
    examples: object | undefined,
    sides: Readonly<Record<string, Text>>,
  ): void => {
    const given = new Map(Object.entries(examples ?? {}) as [string, readonly unknown[]][]);
    const missing = Object.entries(sides).filter(([side]) => !given.get(side)?.length);
    if (missing.length === 0) return;
    const wanted = listed(
      missing.map(([side, about]) => say`"${side}" (${about})`),
      say` and `,
    );
    complain(
      [section, id],
      say`"${id}" needs an example on each side, to show that it does what you mean. Under "examples", add ${wanted}.`,
      { key: true },
    );
  };
  for (const [id, rule] of Object.entries(spec.rules ?? {})) {
    if (rule.each !== undefined)
      demand('rules', id, rule.examples, {
        fires: say`a case for which it gives a finding, as in fires: [{ given: { progress: 10 } }]`,
        quiet: say`one for which it gives none`,
      });
  }
  for (const [id, entry] of Object.entries(spec.suppressions ?? {})) {
    if (entry.hide !== undefined)
      demand('suppressions', id, entry.examples, {
        hides: say`a report in which it suppresses a finding`,
        keeps: say`one in which it leaves it`,
      });
  }
}
