import { Refusal } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { groundOf, judge, type Analysis } from '../check/analyse.js';
import type { DataSource } from '../formulas/data.js';
import { loadHints } from '../formulas/hints.js';
import { createLabelReader } from '../formulas/labels.js';
import { ENGINE_TABLES } from '../pack/engine-tables.js';
import { packFromFiles } from '../pack/load/load.js';
import type { PackFile } from '../pack/yaml-file.js';
import type { ReportFile, SourceFile } from '../reading/evidence.js';
import { statedDay } from '../report/time.js';
import { locateSources } from '../sources/locate.js';
import { vocabularyOf } from './sources.js';
import { declareSources } from './families.js';
import { idOf } from './figures.js';
import { matchReport, type Matched } from './match.js';
import { createNamer } from './names.js';
import { surveyReport } from './report.js';
import { bestReading } from './word-senses.js';
import { packFiles, type Writing } from './write.js';

/** From a report and its sources to the files of a pack that has been tried on them. Nothing here writes. */

export interface Draft extends Matched {
  readonly sources: readonly DataSource[];
  readonly files: readonly PackFile[];
  /** What `check` gives with this pack. */
  readonly result: Result;
}

const TAKEN_NAMES = [...Object.keys(ENGINE_TABLES), 'shown'];
const MOST_ATTEMPTS = 4;

export async function draftPack(report: ReportFile, files: readonly SourceFile[], language: string): Promise<Draft> {
  const hints = loadHints();
  const survey = surveyReport(report.document, hints);
  const readLabel = createLabelReader(hints);
  const declared = declareSources(files, hints, createNamer(TAKEN_NAMES));
  const vocabulary = vocabularyOf(declared, hints);
  const { asOf } = statedDay(report.document, vocabulary, locateSources(files, vocabulary).anchor);
  const barred = new Set<string>();
  const match = (sources: readonly DataSource[]): Matched => {
    const nameTable = createNamer([...TAKEN_NAMES, ...sources.map(({ name }) => name)]);
    return matchReport(survey, { sources, hints, asOf, readLabel, nameTable, barred });
  };
  const best = bestReading(declared, files, hints, match);
  const { sources } = best;
  if (sources.length === 0) throw noTable(files);

  for (let { matched } = best, round = 1; ; matched = match(sources), round++) {
    const trial = async (blank: Writing['blank']): Promise<{ texts: PackFile[]; analysis: Analysis }> => {
      const texts = packFiles(matched, { sources, language, blank });
      const inputs = { pack: packFromFiles('draft', texts), report, sources: files };
      return { texts, analysis: await judge(inputs, groundOf(inputs, {}), { lang: language }) };
    };
    // A sheet without a table may still look like a source to `check`, by the codes that it cites.
    const plain = await trial([]).catch((error: unknown) =>
      error instanceof Refusal ? undefined : Promise.reject(error as Error),
    );
    const stumbles = !plain || plain.analysis.evidence.sources.doubts.some(({ kind }) => kind === 'unreadSource');
    const { texts, analysis } = stumbles ? await trial(sheetsLeft(files, sources)) : plain;
    const unsound = unsoundAmong(matched, analysis);
    if (unsound.length === 0 || round === MOST_ATTEMPTS)
      return { ...matched, sources, files: texts, result: analysis.result };
    for (const id of unsound) barred.add(id);
  }
}

function sheetsLeft(files: readonly SourceFile[], sources: readonly DataSource[]): Writing['blank'] {
  const read = sources.flatMap(({ places, copies = [] }) => [...places, ...copies]);
  return files
    .flatMap(({ file, workbook }) =>
      workbook.sheets.filter(({ rows }) => rows.length > 0).map(({ name }) => ({ file, sheet: name })),
    )
    .filter(({ file, sheet }) => !read.some((place) => place.file === file && place.sheet === sheet));
}

/** The matches that `check` does not see, or in which it finds more than drafting did. */
function unsoundAmong({ kinds, totals, figures }: Matched, { hits, evidence: { claims } }: Analysis): string[] {
  const claimed = new Set([...claims.cells, ...claims.figures].map(({ of, field }) => `${of}.${field}`));
  const wrong = new Map<string, Set<string>>();
  const faulted = new Set<string>();
  const placeOf = ({ table, row, column, paragraph }: Result['findings'][number]['report'] = {}, text = ''): string =>
    [table, row, column, paragraph, text].join(':');
  for (const { row } of hits.keys()) {
    if (!row.claim || (row.table === 'cells' && !row.subject?.item)) continue;
    const name = `${row.claim.of}.${row.claim.field}`;
    wrong.set(name, (wrong.get(name) ?? new Set()).add(`${row.key} ${row.claim.value}`));
    // A limit that is not kept is the report's mistake: drafting compared it only as a rounded value.
    if (!('bound' in row.claim)) faulted.add(placeOf(row.claim.place, row.claim.text));
  }
  const columns = [...kinds, ...totals].flatMap(({ name: table, fields }) =>
    fields.flatMap(({ name, match }) => {
      const found = wrong.get(`${table}.${name}`)?.size ?? 0;
      return match && (!claimed.has(`${table}.${name}`) || found > match.compared - match.agreeing) ? [match.id] : [];
    }),
  );
  const misread = figures.filter(
    ({ number, proposal }) => proposal.agrees && faulted.has(placeOf(number.place, number.text)),
  );
  return [...columns, ...misread.map(({ number }) => idOf(number))];
}

function noTable(files: readonly SourceFile[]): Refusal {
  const names = [...files.slice(0, 5).map(({ file }) => file), ...(files.length > 5 ? ['…'] : [])].join(', ');
  return new Refusal(
    'nothing-matched',
    {
      en: `No table, with a header row over rows of data, was found in ${names}.`,
      ko: `${names}에서 머리글과 데이터 행으로 된 표를 찾지 못했습니다.`,
    },
    {
      en: 'No pack was written. Check that these are the spreadsheets that the report was made from.',
      ko: '팩을 만들지 않았습니다. 보고서를 작성할 때 쓴 바로 그 원본인지 확인하세요.',
    },
    { do: 'inspect', raw: true },
  );
}
