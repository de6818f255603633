import { groundOf, judge, type Analysis } from '../check/analyse.js';
import { packFromFiles } from '../pack/load/load.js';
import type { PackFile } from '../pack/yaml-file.js';
import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import type { ReportFile, SourceFile } from '../reading/evidence.js';
import { declareSources } from './families.js';
import { loadHints } from '../formulas/hints.js';
import { createLabelReader } from '../formulas/labels.js';
import { matchReport, type Matched } from './match.js';
import type { DataSource } from '../formulas/data.js';
import { createNamer } from './names.js';
import { bestReading } from './word-senses.js';
import { surveyReport, type Survey } from './report.js';
import { packText, rulesText } from './write.js';

/** From a report and its sources to the files of a pack that has been tried on them. Nothing here writes. */

export interface Draft extends Matched {
  readonly sources: readonly DataSource[];
  readonly files: readonly PackFile[];
  /** What `check` gives with this pack. */
  readonly result: Result;
}

const ENGINE_NAMES = [
  'Cells',
  'Figures',
  'Listings',
  'Labels',
  'Sentences',
  'States',
  'Conflicts',
  'Sections',
  'Doubts',
  'Shown',
];
const MOST_ATTEMPTS = 5;

export async function draftPack(report: ReportFile, files: readonly SourceFile[], language: string): Promise<Draft> {
  const hints = loadHints();
  const survey = surveyReport(report.document, hints);
  const readLabel = createLabelReader(hints);
  const barred = new Set<string>();
  const match = (sources: readonly DataSource[]): Matched => {
    const nameTable = createNamer([...ENGINE_NAMES, ...sources.map(({ name }) => name)]);
    return matchReport(survey, { sources, hints, readLabel, nameTable, barred });
  };
  const { sources, matched: first } = bestReading(
    declareSources(files, hints, createNamer(ENGINE_NAMES)),
    files,
    hints,
    match,
  );

  for (let round = 0; round < MOST_ATTEMPTS; round++) {
    const matched = round === 0 ? first : match(sources);
    if (![...matched.kinds, ...matched.figures].some(({ fields }) => fields.some(({ match }) => match))) break;
    const trial = async (withUnused: boolean): Promise<{ texts: PackFile[]; analysis: Analysis }> => {
      const texts = [
        { path: 'pack.yaml', text: packText(matched, { sources, language, withUnused }) },
        { path: 'rules.yaml', text: rulesText(hints, language) },
      ];
      const inputs = { pack: packFromFiles('draft', texts), report, sources: files };
      return { texts, analysis: await judge(inputs, groundOf(inputs, {}), { lang: language }) };
    };
    // Left out of the pack, a sheet that looks like a source may be read as it, or be refused.
    const short = await trial(false).catch((error: unknown) =>
      error instanceof Refusal ? undefined : Promise.reject(error as Error),
    );
    const { texts, analysis } = short && readsAlike(short.analysis, sources) ? short : await trial(true);
    const unsound = unsoundAmong(matched, analysis);
    if (unsound.length === 0) return { ...matched, sources, files: texts, result: analysis.result };
    for (const id of unsound) barred.add(id);
  }
  throw nothingMatched(report, files, sources, survey);
}

function readsAlike({ evidence }: Analysis, sources: readonly DataSource[]): boolean {
  return sources.every(({ name, rows }) => (evidence.sources.rows[name] ?? rows).length === rows.length);
}

/** The matches that `check` does not see, or in which it finds more than drafting did. */
function unsoundAmong({ kinds, totals, figures }: Matched, { hits, evidence: { claims } }: Analysis): string[] {
  const claimed = new Set([...claims.cells, ...claims.figures].map(({ of, field }) => `${of}.${field}`));
  const wrong = new Map<string, Set<string>>();
  for (const { row } of hits.keys()) {
    if (!row.claim || (row.table === 'cells' && !row.subject?.item)) continue;
    const name = `${row.claim.of}.${row.claim.field}`;
    wrong.set(name, (wrong.get(name) ?? new Set()).add(`${row.key} ${row.claim.value}`));
  }
  return [...kinds, ...totals, ...figures].flatMap(({ name: table, fields }) =>
    fields.flatMap(({ name, match }) => {
      const found = wrong.get(`${table}.${name}`)?.size ?? 0;
      return match && (!claimed.has(`${table}.${name}`) || found > match.compared - match.agreeing) ? [match.id] : [];
    }),
  );
}

function nothingMatched(
  { file }: ReportFile,
  files: readonly SourceFile[],
  sources: readonly DataSource[],
  { grids, lines }: Survey,
): Refusal {
  const names =
    files
      .slice(0, 5)
      .map((source) => source.file)
      .join(', ') + (files.length > 5 ? ', …' : '');
  const headers = sources
    .flatMap(({ columns }) => columns.flatMap((column) => column.headers.slice(0, 1)))
    .slice(0, 12)
    .join(', ');
  const reason =
    sources.length === 0
      ? {
          en: `No table, with a header row over rows of data, was found in ${names}.`,
          ko: `${names}에서 머리글과 데이터 행으로 된 표를 찾지 못했습니다.`,
        }
      : grids.length + lines.length === 0
        ? {
            en: `${file} has no table and no "Label: value" line.`,
            ko: `${file}에는 표도, "항목: 값" 형태의 줄도 없습니다.`,
          }
        : {
            en: `No table or figure of ${file} could be worked out from ${names}, whose columns are ${headers}.`,
            ko: `${file}의 어느 표나 수치도 ${names}에서 계산되지 않습니다. 원본의 열은 ${headers}입니다.`,
          };
  return new Refusal(
    'nothing-matched',
    reason,
    {
      en: 'No pack was written. Check that these are the spreadsheets, and the version of them, that the report was made from.',
      ko: '팩을 만들지 않았습니다. 보고서를 작성할 때 쓴 바로 그 원본인지 확인하세요.',
    },
    { do: 'inspect', raw: true },
  );
}
