import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import type { PackDescription } from '../describe.js';
import type { Provenance } from '../written.js';
import { page, titled, type Lines } from './layout.js';

export function formatPack(pack: PackDescription, paint: Paint): string {
  const origin = ({ at, changedAt }: Provenance): string => (changedAt ? `${at}, changed at ${changedAt}` : at);
  const list = (title: string, rows: readonly (readonly string[])[]): Lines => titled(title, lineUp(rows, '  '), paint);
  const explained = (head: string, where: Provenance, ...texts: readonly (string | undefined)[]): Lines => [
    `  ${harmless(head)}  ${paint('dim', harmless(`(${origin(where)})`))}`,
    ...texts.flatMap((text) => (text ? [`      ${harmless(text)}`] : [])),
  ];
  const offText = (off: string | undefined): string | undefined => off && `Switched off: ${off}`;
  const others = pack.states.filter(({ leftOut }) => !leftOut).map(({ name }) => name);
  return page(
    [
      paint('bold', harmless(`The pack ${pack.name}${pack.extends ? `, which extends ${pack.extends}` : ''}`)),
      ...(pack.about ? [harmless(pack.about)] : []),
    ],
    titled(
      'Rules',
      pack.rules
        .toSorted((a, b) => Number(a.layer.slice(1)) - Number(b.layer.slice(1)))
        .flatMap((rule) =>
          explained(`${rule.layer} ${rule.off ? 'off' : rule.severity}  ${rule.id}`, rule, rule.why, offText(rule.off)),
        ),
      paint,
    ),
    titled(
      'Judgements',
      pack.states.flatMap((state) =>
        state.leftOut ? explained(`${state.name} (${state.title}), left out: ${state.leftOut}`, state, state.is) : [],
      ),
      paint,
    ),
    list('Other states', others.length > 0 ? [[others.join(', ')]] : []),
    titled(
      'Settings',
      pack.settings.flatMap((setting) => explained(`${setting.name}: ${[setting.value].flat().join(', ')}`, setting)),
      paint,
    ),
    titled(
      'Suppressions',
      pack.suppressions.flatMap((entry) => explained(entry.id, entry, entry.why, offText(entry.off))),
      paint,
    ),
    list(
      'Waivers',
      pack.waivers.map(({ rule, key = '', field = '', until, reason }) => [rule, key, field, `until ${until}`, reason]),
    ),
  );
}
