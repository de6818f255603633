import { sep } from 'node:path';
import { packagePath } from '../base/home.js';
import { builtInPacks } from '../pack/load/folder.js';
import { refusedBy, type Refusal, type Refused } from '../base/refusal.js';
import type { Remedy, RemedyWording } from '../base/remedies.js';
import { inLanguage } from '../base/text.js';
import type { Root } from '../check/root.js';

/** A model has tools and arguments, not commands and flags, and it knows paths from the root. */

const TOOLS: RemedyWording = {
  inspect: ({ file }) => ({
    en: `read_report, or read_sources with \`file\`, shows how ${file ?? 'a file'} was understood.`,
    ko: `read_report 또는 read_sources의 \`file\` 인수로 ${file === undefined ? '' : `${file} `}파일을 어떻게 읽었는지 볼 수 있습니다.`,
  }),
  'give-period': {
    en: 'Say which week or day the report is about, such as `period` 2026-W35 or `as_of` 2026-08-28.',
    ko: '`period` 2026-W35 또는 `as_of` 2026-08-28처럼 보고서의 주차나 기준일을 지정할 수 있습니다.',
  },
  'give-sources': {
    en: 'Give `sources`: the spreadsheets that the report was compiled from, or their folder. list_materials lists them.',
    ko: '보고서의 근거가 된 스프레드시트나 그 폴더를 `sources`로 지정하세요. list_materials로 목록을 볼 수 있습니다.',
  },
  'give-served-path': {
    en: 'Call list_materials, and give a path as it lists them: relative to the root.',
    ko: 'list_materials를 호출해, 거기에 나온 대로 루트 기준 상대 경로를 지정하세요.',
  },
  'choose-pack': ({ builtIn }) => ({
    en: `Give \`rules\` a built-in pack's name (${builtIn.join(', ')}) or a pack's folder; list_materials lists them.`,
    ko: `내장 팩 이름(${builtIn.join(', ')})이나 팩 폴더를 \`rules\`로 지정하세요. 목록은 list_materials로 볼 수 있습니다.`,
  }),
  'use-pack': ({ pack }) => ({
    en: `Give \`rules\` that folder, ${pack}.`,
    ko: `그 폴더(${pack})를 \`rules\`로 지정하세요.`,
  }),
  'other-pack': () => ({
    en: `For another kind of report, give \`rules\` (built in: ${builtInPacks().join(', ')}; list_materials lists all); if none fits, draft_pack drafts one from the report and its sources.`,
    ko: `다른 종류의 보고서라면 \`rules\`를 지정하거나(내장 팩: ${builtInPacks().join(', ')}. 전체 목록은 list_materials), 맞는 팩이 없으면 draft_pack으로 팩 초안을 만드세요.`,
  }),
  'check-pack': {
    en: 'get_rules shows whether the pack loads, and try_rules whether a draft does.',
    ko: '팩이 읽히는지는 get_rules로, 초안이 읽히는지는 try_rules로 확인할 수 있습니다.',
  },
  'try-rules': {
    en: 'try_rules runs an expression on the tables.',
    ko: 'try_rules로 실제 표에서 식을 실행해 볼 수 있습니다.',
  },
  'list-fields': {
    en: 'get_rules lists the tables and their fields.',
    ko: '표와 필드 목록은 get_rules로 볼 수 있습니다.',
  },
  'give-finding': {
    en: 'Call verify_report with the same arguments, and give `id` the id of one of its findings.',
    ko: '같은 인수로 verify_report를 호출해, 거기에 나온 지적 사항의 id를 `id`로 지정하세요.',
  },
  'approve-again': {
    en: 'Call verify_report again with the same arguments, show the person the new findings, and save with its token once they approve.',
    ko: '같은 인수로 verify_report를 다시 호출해 새 결과를 사용자에게 보여 주고, 승인을 받은 뒤 새 토큰으로 저장하세요.',
  },
  'other-verdict': {
    en: 'Ask the person whether to record "return" or "hold", and call save_approved_verification with that verdict; or call verify_report again once the report is corrected.',
    ko: '"return"(반송)과 "hold"(보류) 중 무엇으로 기록할지 사용자에게 물어 save_approved_verification을 다시 호출하거나, 보고서를 고친 뒤 verify_report를 다시 호출하세요.',
  },
  confirm: {
    en: 'Ask the person what they want, and call save_approved_verification again only if they say so. If their app showed no question, they can start the server with --no-confirm, or use `weekly-verify save`.',
    ko: '사용자의 뜻을 확인하고, 저장을 원할 때에만 save_approved_verification을 다시 호출하세요. 앱에 확인 창이 뜨지 않았다면 서버를 --no-confirm으로 시작하거나 `weekly-verify save`를 쓸 수 있습니다.',
  },
};

/** After these, whether to call again is the person's decision. */
const FOR_THE_PERSON: readonly Remedy['do'][] = ['approve-again', 'other-verdict', 'confirm'];

export function forModel(refusal: Refusal, tool: string, root: Root): Refused {
  const refused = refusedBy(refusal, undefined, TOOLS);
  const waits = refusal.advice.some((step) => FOR_THE_PERSON.some((remedy) => remedy === step.do));
  const again = { en: ` Then call ${tool} again.`, ko: ` 그런 다음 ${tool} 도구를 다시 호출하세요.` };
  const action = refused.next_action + (waits ? '' : inLanguage(again, refusal.language));
  return { ...refused, reason: withoutRoot(refused.reason, root), next_action: withoutRoot(action, root) };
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
