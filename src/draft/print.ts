import { lineUp } from '../output/columns.js';
import { harmless, type Paint } from '../output/terminal.js';
import { inLanguage } from '../base/text.js';
import type { DraftSummary, MatchedTable } from './summary.js';
import { GROUNDS } from './wording.js';

const MOST_PLACES = 4;

/** `command` is the command line that checks the report with the new pack. */
export function formatDraft(
  { folder, language, sources, matched, unchecked, trial, builtIn }: DraftSummary,
  command: string,
  paint: Paint,
): string {
  const say = (en: string, ko: string): string => inLanguage({ en, ko }, language);
  const where = (tables: readonly number[]): string =>
    tables.length === 0 ? say('Lines', '본문') : say(`Table ${tables.join(', ')}`, `표 ${tables.join(', ')}`);
  const titleOf = ({ what, tables, heading, rows }: MatchedTable): string => {
    const title = `${where(tables)}${heading ? ` (${heading})` : ''}`;
    if (!rows) return what === 'totals' ? say(`${title}, total row`, `${title} 합계 행`) : title;
    const { onePer, listed, inSources, mustHoldAll } = rows;
    return say(
      `${title}: a row for each ${onePer}, ${listed} of ${inSources}; ${mustHoldAll ? 'none may be missing' : 'a selection'}`,
      `${title}: ${onePer}마다 한 행, ${inSources}개 중 ${listed}개, ${mustHoldAll ? '누락 검사함' : '일부만 실은 표'}`,
    );
  };
  const sourceRows = sources.map(({ name, rows, places }) => {
    const names = places.map(({ file, sheet }) => (sheet === undefined ? file : `${file} [${sheet}]`));
    return [
      name,
      say(`${rows} rows`, `${rows}행`),
      [...names.slice(0, MOST_PLACES), ...(names.length > MOST_PLACES ? ['…'] : [])].join(', '),
    ];
  });
  const { checked, cells } = trial.coverage;
  const blocks = [
    [paint('bold', say('Sources', '원본')), ...lineUp(sourceRows, '  ')],
    ...matched.map((table) => [
      paint('bold', harmless(titleOf(table))),
      ...lineUp(
        table.values.map(({ label, is, grounds, agreeing, compared }) => [
          label,
          say(`${agreeing}/${compared} agree`, `${agreeing}/${compared} 일치`),
          inLanguage(GROUNDS[grounds], language),
          is,
        ]),
        '  ',
      ),
    ]),
    unchecked.length === 0
      ? []
      : [
          paint('bold', say('Unchecked', '검증하지 않음')),
          ...lineUp(
            unchecked.map(({ table, text, reason }) => [where(table === undefined ? [] : [table]), text, reason]),
            '  ',
          ),
        ],
    [
      harmless(say(`Wrote the pack to ${folder}.`, `${folder}에 규칙 팩을 만들었습니다.`)),
      say(
        `In this report it compares ${checked} of ${cells} cells. Errors: ${trial.errors}. Read pack.yaml, then run:`,
        `이 보고서의 ${cells}칸 중 ${checked}칸을 비교하며 오류는 ${trial.errors}건입니다. pack.yaml을 읽어 본 뒤 실행하세요:`,
      ),
      `  ${harmless(command)}`,
    ],
    builtIn === undefined
      ? []
      : [
          say(
            `The built-in pack ${builtIn} recognises this report and checks more of it. Use --rules ${builtIn} in place of this draft.`,
            `내장 팩 ${builtIn}이(가) 이 보고서를 인식하며 더 많은 내용을 검증합니다. 이 초안 대신 --rules ${builtIn}을(를) 쓰세요.`,
          ),
        ],
  ];
  return `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
