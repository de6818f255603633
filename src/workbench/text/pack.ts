import { sayIn } from '../../base/say.js';
import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import type { PackDescription } from '../describe.js';
import type { Provenance } from '../written.js';
import { page, titled, type Lines } from './layout.js';

export function formatPack(pack: PackDescription, language: string, paint: Paint): string {
  const t = sayIn(language);
  const origin = ({ at, changedAt }: Provenance): string => (changedAt ? t`${at}, changed at ${changedAt}` : at);
  const list = (title: string, rows: readonly (readonly string[])[]): Lines => titled(title, lineUp(rows, '  '), paint);
  const explained = (head: string, where: Provenance, ...texts: readonly (string | undefined)[]): Lines => [
    `  ${harmless(head)}  ${paint('dim', harmless(`(${origin(where)})`))}`,
    ...texts.flatMap((text) => (text ? [`      ${harmless(text)}`] : [])),
  ];
  const offText = (off: string | undefined): string | undefined => off && t`Switched off: ${off}`;
  const others = pack.states.filter(({ leftOut }) => !leftOut).map(({ name }) => name);
  return page(
    [
      paint('bold', harmless(t`The pack ${pack.name}${pack.extends ? t`, which extends ${pack.extends}` : ''}`)),
      ...(pack.about ? [harmless(pack.about)] : []),
    ],
    titled(
      t`Rules`,
      pack.rules
        .toSorted((a, b) => Number(a.layer.slice(1)) - Number(b.layer.slice(1)))
        .flatMap((rule) =>
          explained(
            `${rule.layer} ${t([rule.off ? 'off' : rule.severity])}  ${rule.id}`,
            rule,
            rule.why,
            offText(rule.off),
          ),
        ),
      paint,
    ),
    titled(
      t`Judgements`,
      pack.states.flatMap((state) =>
        state.leftOut
          ? explained(t`${state.name} (${state.title}), left out: ${t([state.leftOut])}`, state, state.is)
          : [],
      ),
      paint,
    ),
    list(t`Other states`, others.length > 0 ? [[others.join(', ')]] : []),
    list(
      t`Tables and their fields`,
      pack.tables
        .filter(({ role }) => role !== 'engine')
        .map(({ name, fields }) => [name, fields.map((field) => field.name).join(', ')]),
    ),
    titled(
      t`Settings`,
      pack.settings.flatMap((setting) => explained(`${setting.name}: ${[setting.value].flat().join(', ')}`, setting)),
      paint,
    ),
    titled(
      t`Suppressions`,
      pack.suppressions.flatMap((entry) => explained(entry.id, entry, entry.why, offText(entry.off))),
      paint,
    ),
    list(
      t`Waivers`,
      pack.waivers.map(({ rule, key = '', field = '', until, reason }) => [
        rule,
        key,
        field,
        t`until ${until}`,
        reason,
      ]),
    ),
  );
}
