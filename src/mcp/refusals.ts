import { sep } from 'node:path';
import { packagePath } from '../base/home.js';
import { builtInPacks } from '../pack/load/folder.js';
import type { Refused } from '../base/refusal.js';
import { inLanguage, type Text } from '../base/text.js';
import type { Root } from '../check/root.js';

/** The pipeline's refusals speak of commands, flags and whole paths. A model needs tools, arguments and the root's. */

const INSTEAD: Readonly<Record<string, Text>> = {
  'stale-token': {
    en: 'Call verify_report again with the same arguments, show the person the new findings, and save with its token once they approve.',
    ko: '같은 인수로 verify_report를 다시 호출해 새 결과를 사용자에게 보여 주고, 승인을 받은 뒤 새 토큰으로 저장하세요.',
  },
  'pass-over-error': {
    en: 'Ask the person whether to record "return" or "hold", and call save_approved_verification with that verdict; or call verify_report again once the report is corrected.',
    ko: '"return"(반송)과 "hold"(보류) 중 무엇으로 기록할지 사용자에게 물어 save_approved_verification을 다시 호출하거나, 보고서를 고친 뒤 verify_report를 다시 호출하세요.',
  },
  'not-confirmed': {
    en: 'Ask the person what they want, and call save_approved_verification again only if they say so. If their app showed no question, they can start the server with --no-confirm, or use `weekly-verify save`.',
    ko: '사용자의 뜻을 확인하고, 저장을 원할 때에만 save_approved_verification을 다시 호출하세요. 앱에 확인 창이 뜨지 않았다면 서버를 --no-confirm으로 시작하거나 `weekly-verify save`를 쓸 수 있습니다.',
  },
  'pack-not-found': {
    en: "Call list_materials, and give `rules` a built-in pack's name or a pack's folder from it.",
    ko: 'list_materials를 호출해, 거기에 나온 내장 팩 이름이나 팩 폴더를 `rules`로 지정하세요.',
  },
  'finding-not-found': {
    en: 'Call verify_report with the same arguments, and give `id` the id of one of its findings.',
    ko: '같은 인수로 verify_report를 호출해, 거기에 나온 지적 사항의 id를 `id`로 지정하세요.',
  },
  'expression-invalid': {
    en: 'Mend `expression`, and call try_rules again. get_rules lists the tables and their fields.',
    ko: '`expression`을 고쳐 try_rules를 다시 호출하세요. 표와 필드 목록은 get_rules로 볼 수 있습니다.',
  },
  'pack-invalid': {
    en: 'Have the YAML mended at the lines named; get_rules shows whether the pack loads, and try_rules whether a draft does.',
    ko: '표시된 줄의 YAML을 고치세요. 팩이 읽히는지는 get_rules로, 초안이 읽히는지는 try_rules로 확인할 수 있습니다.',
  },
};

const REWORDINGS: readonly (readonly [RegExp, Text])[] = [
  [/Run (?=`weekly-verify (?:inspect|rules|explain|check))/g, { en: 'Call ' }],
  [
    /`weekly-verify inspect (?:FILE|파일)`/g,
    { en: 'read_report or read_sources with `file`', ko: 'read_report 또는 read_sources의 `file` 인수' },
  ],
  [/`weekly-verify inspect[^`]*`/g, { en: 'read_sources with `file`', ko: 'read_sources의 `file` 인수' }],
  [/`weekly-verify rules try[^`]*`(?: 명령)?/g, { en: 'try_rules', ko: 'try_rules 호출' }],
  [/`weekly-verify rules (?:check|list)[^`]*`(?: 명령)?/g, { en: 'get_rules', ko: 'get_rules 호출' }],
  [/`weekly-verify explain[^`]*`(?: 명령)?/g, { en: 'explain_finding', ko: 'explain_finding 호출' }],
  [/`weekly-verify check[^`]*`(?: 명령)?/g, { en: 'verify_report', ko: 'verify_report 호출' }],
  [
    /`weekly-verify init[^`]*`/g,
    {
      en: 'give `rules` (built in: {packs}; list_materials lists all); in a terminal, `weekly-verify init`',
      ko: '`rules`를 지정하거나(내장 팩: {packs}. 전체 목록은 list_materials), 터미널에서 `weekly-verify init`',
    },
  ],
];

export function forModel(refused: Refused, tool: string, root: Root, language: string): Refused {
  const instead = Object.hasOwn(INSTEAD, refused.code) ? INSTEAD[refused.code] : undefined;
  const action = instead ? inLanguage(instead, language) : reworded(refused.next_action, tool, language);
  return { ...refused, reason: withoutRoot(refused.reason, root), next_action: withoutRoot(action, root) };
}

function reworded(action: string, tool: string, language: string): string {
  const withTools = REWORDINGS.reduce(
    (text, [from, to]) =>
      text.replace(from, () => inLanguage(to, language).replace('{packs}', builtInPacks().join(', '))),
    action,
  );
  const withArguments = withTools.replace(
    /(?<![\w-])--(sources|rules|period|as-of|lang)\b/g,
    (_, flag: string) => `\`${flag.replace('-', '_')}\``,
  );
  const again = { en: `Then call ${tool} again.`, ko: `그런 다음 ${tool} 도구를 다시 호출하세요.` };
  return `${withArguments} ${inLanguage(again, language)}`;
}

/** Whole paths in a text as replies name them. A built-in pack's files are marked as such. */
export function withoutRoot(text: string, root: Root): string {
  return shortened(shortened(text, packagePath('rules'), '(built in) '), root.folder, '');
}

function shortened(text: string, folder: string, prefix: string): string {
  // A drive or `/` as the root would match far more than paths.
  if (folder.endsWith(sep)) return text;
  const forms = [folder, folder.normalize('NFC'), folder.normalize('NFC').replaceAll('\\', '/')];
  if (!forms.some((form) => text.includes(form))) return text;
  const either = forms.map((form) => form.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  return text.replace(new RegExp(`(?<![\\w/])(?:${either})(?:[\\\\/](\\S*)|(?![\\w-]))`, 'g'), (_, rest?: string) =>
    rest === undefined ? '.' : prefix + rest.replaceAll(sep, '/'),
  );
}

/** The same in every text of a reply that describes a pack. */
export function withoutRootIn<T>(value: T, root: Root): T {
  const text = JSON.stringify(value, (_, entry: unknown) =>
    typeof entry === 'string' ? withoutRoot(entry, root) : entry,
  );
  return JSON.parse(text) as T;
}
