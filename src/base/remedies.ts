import type { Text } from './text.js';

/** A way out that each front offers in its own terms: as a command, as a tool or as a button. */
export type Remedy =
  /** See how a file was understood or, with `raw`, what was read. `file` is as results name it. */
  | { readonly do: 'inspect'; readonly file?: string; readonly raw?: boolean }
  /** Name the week or the as-of date. */
  | { readonly do: 'give-period' }
  | { readonly do: 'give-sources' }
  /** Name a file that is in the served folder. */
  | { readonly do: 'give-served-path' }
  | { readonly do: 'choose-pack'; readonly builtIn: readonly string[] }
  /** Check with the pack that the advice has just had the person write. */
  | { readonly do: 'use-pack'; readonly pack: string }
  /** The report may be of another kind: name its pack, or draft one. */
  | { readonly do: 'other-pack' }
  | { readonly do: 'check-pack'; readonly pack: string }
  | { readonly do: 'try-rules' }
  | { readonly do: 'list-fields' }
  | { readonly do: 'give-finding' }
  | { readonly do: 'approve-again' }
  | { readonly do: 'other-verdict' }
  | { readonly do: 'confirm' };

/** A front's words for every remedy. */
export type RemedyWording = { readonly [Each in Remedy as Each['do']]: Text | ((remedy: Each) => Text) };

export function wordsFor(remedy: Remedy, wording: RemedyWording): Text {
  const words = wording[remedy.do] as Text | ((remedy: Remedy) => Text);
  return typeof words === 'function' ? words(remedy) : words;
}

/** The command line's words, which the library gives too. */
export const COMMANDS: RemedyWording = {
  inspect: ({ file, raw }) => {
    const command = (any: string): string =>
      `\`weekly-verify inspect ${file === undefined ? any : `"${file}"`}${raw ? ' --raw' : ''}\``;
    return {
      en: `${command('FILE')} shows ${raw ? 'what was read' : 'how it was understood'}.`,
      ko: `${command('파일')} 명령으로 ${raw ? '읽은 내용을' : '어떻게 읽었는지'} 볼 수 있습니다.`,
    };
  },
  'give-period': {
    en: 'Say which week or day the report is about, such as --period 2026-W35 or --as-of 2026-08-28.',
    ko: '--period 2026-W35 또는 --as-of 2026-08-28처럼 보고서의 주차나 기준일을 지정할 수 있습니다.',
  },
  'give-sources': {
    en: 'Give the .xlsx or .csv files that the report was compiled from, or their folder.',
    ko: '보고서의 근거가 된 .xlsx 또는 .csv 파일이나 그 폴더를 지정하세요.',
  },
  'give-served-path': {
    en: 'Give the path of a file in the served folder.',
    ko: '제공 폴더 안에 있는 파일의 경로를 지정하세요.',
  },
  'choose-pack': ({ builtIn }) => ({
    en: `Give --rules a built-in pack (${builtIn.join(', ')}) or a pack's folder. \`weekly-verify rules new FOLDER\` starts one.`,
    ko: `--rules 옵션으로 내장 팩(${builtIn.join(', ')})이나 팩 폴더를 지정하세요. \`weekly-verify rules new 폴더\` 명령으로 새 팩을 만들 수 있습니다.`,
  }),
  'use-pack': ({ pack }) => ({
    en: `Then check with \`--rules ${pack}\`.`,
    ko: `그런 다음 \`--rules ${pack}\` 옵션으로 검증하세요.`,
  }),
  'other-pack': {
    en: 'For another kind of report, name its pack (such as --rules expense), or `weekly-verify init` drafts one from the report and its sources.',
    ko: '다른 종류의 보고서라면 그에 맞는 팩을 지정하거나(예: --rules expense) `weekly-verify init`으로 보고서와 원본에서 팩 초안을 만드세요.',
  },
  'check-pack': ({ pack }) => ({
    en: `\`weekly-verify rules check ${pack}\` shows each problem in its line.`,
    ko: `\`weekly-verify rules check ${pack}\` 명령이 문제가 있는 줄을 모두 보여 줍니다.`,
  }),
  'try-rules': {
    en: '`weekly-verify rules try` runs an expression on your tables.',
    ko: '`weekly-verify rules try` 명령으로 실제 표에서 식을 실행해 볼 수 있습니다.',
  },
  'list-fields': {
    en: 'docs/reference.md lists the tables, their fields and the functions.',
    ko: '표, 필드, 함수 목록은 docs/reference.md에 있습니다.',
  },
  'give-finding': {
    en: 'Check the report again, and give the id that stands beside the finding.',
    ko: '보고서를 다시 검증한 뒤 지적 사항 옆에 표시된 ID를 지정하세요.',
  },
  'approve-again': {
    en: 'Run `weekly-verify save` without --token, to see the present findings and approve those.',
    ko: '--token 없이 `weekly-verify save`를 실행해 현재 결과를 확인한 뒤 승인하세요.',
  },
  'other-verdict': {
    en: 'Save it with --verdict return or --verdict hold, or have the report corrected first.',
    ko: '--verdict return 또는 --verdict hold로 저장하거나, 보고서를 먼저 고치세요.',
  },
  confirm: { en: 'Save again once the verdict is settled.', ko: '판정이 정해지면 다시 저장하세요.' },
};
