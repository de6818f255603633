import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/base/home.js';
import { writePdf } from '../expense/scans.js';
import { writeDocx } from '../files/write-docx.js';
import { writeXlsx, type CellValue, type SheetDraft } from '../files/write-xlsx.js';
import type { Fixtures } from '../manifest.js';

type Texts = readonly string[];

interface Sheet {
  readonly file: string;
  readonly title?: string;
  readonly headers: Texts;
  readonly rows: readonly { readonly task: Texts; readonly weeks?: readonly Texts[] }[];
}

interface Week {
  readonly subtitle: string;
  readonly table: readonly Texts[];
  readonly done: Texts;
  readonly next: Texts;
  readonly issues: Texts;
}

/** What en.yaml and ko.yaml hold. */
interface Team {
  readonly team: string;
  readonly folders: { readonly reports: string; readonly sources: string };
  readonly tracker: Sheet;
  readonly member: Sheet;
  readonly report: {
    readonly title: string;
    readonly headings: Texts;
    readonly headers: Texts;
    readonly weeks: readonly Week[];
  };
}

const FIRST_WEEK = 33;
const SCANNED = 'data/team/scanned.pdf';
/** `{right|wrong}`: a slip that is in the lead's report, and not in the corrected one. */
const SLIP = /\{([^{|}]*)\|([^{|}]*)\}/g;

const weekAt = (index: number): string => `2026-W${FIRST_WEEK + index}`;

export async function teamFixtures(): Promise<Fixtures> {
  const files = new Map<string, Uint8Array>();
  const scenarios = [];
  files.set(
    SCANNED,
    writePdf([
      [
        ['Weekly report 2026-W35'],
        [''],
        ['WBS', 'Actual %', 'Status'],
        ['1.1', '85%', 'Delayed'],
        ['2.1', '100%', 'Done'],
      ],
      [],
    ]),
  );
  for (const set of ['ko', 'en'] as const) {
    const team = parse(readFileSync(packagePath('evals', 'team', `${set}.yaml`), 'utf8')) as Team;
    const { folders, tracker, member, report } = team;
    const sources = `data/team/${set}/${folders.sources}`;
    const corrected = `data/team/corrected/${report.title} ${weekAt(report.weeks.length - 1)}.docx`;
    files.set(`${sources}/${tracker.file}`, await writeXlsx(report.weeks.map((_, index) => sheetOf(tracker, index))));
    for (const [index, week] of report.weeks.entries()) {
      files.set(`${sources}/${weekAt(index)}/${member.file}`, await writeXlsx([sheetOf(member, index)]));
      const written = `data/team/${set}/${folders.reports}/${report.title} ${weekAt(index)}.docx`;
      files.set(written, await reportOf(team, week, set, '$2'));
      if (week === report.weeks.at(-1)) files.set(corrected, await reportOf(team, week, set, '$1'));
    }
    scenarios.push({
      id: 'source-rows-not-linked',
      set,
      title: "a member's three names are open questions",
      report: corrected,
      sources,
      mistakes: [],
    });
    scenarios.push({
      id: 'page-not-read',
      set,
      title: 'the second page of a PDF is a scan',
      report: SCANNED,
      sources,
      mistakes: [],
    });
  }
  return { files, manifest: { scenarios } };
}

function sheetOf({ title, headers, rows }: Sheet, index: number): SheetDraft {
  const texts = rows.map(({ task, weeks }) => [...task, ...(weeks?.[index] ?? [])]);
  const columns = headers.map((header, at) => {
    const cells = texts.map((row) => row[at] ?? '');
    const format = cells.some(isDate) ? 'yyyy-mm-dd' : cells.some(isPercent) ? '0%' : undefined;
    // A Korean letter is two wide, and three bytes long.
    return { header, format, width: 3 + Math.max(...[header, ...cells].map((text) => Buffer.byteLength(text))) };
  });
  return { name: weekAt(index), titles: title ? [title] : [], columns, rows: texts.map((row) => row.map(typed)) };
}

const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text);
const isPercent = (text: string): boolean => /^\d+%$/.test(text);
const typed = (text: string): CellValue =>
  isDate(text) ? new Date(text) : isPercent(text) ? parseInt(text) / 100 : text;

function reportOf({ team, report }: Team, week: Week, language: 'ko' | 'en', side: '$1' | '$2'): Promise<Uint8Array> {
  const worded = (texts: Texts): Texts => texts.map((text) => text.replace(SLIP, side)).filter(Boolean);
  const columns = report.headers.map((header, at) => ({ header, width: at === 0 ? 4300 : 2100 }));
  const bodies = [
    { table: { columns, rows: week.table.map(worded) } },
    ...[week.done, week.next, week.issues].map((lines) => ({ bullets: worded(lines) })),
  ];
  const sections = report.headings.map((heading, at) => ({ heading, ...bodies[at] }));
  return writeDocx({ language, pageHeader: team, title: report.title, subtitles: [week.subtitle], sections });
}
