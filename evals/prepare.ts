import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { applyEdit, placesOf, type CellChoice, type Edit } from './edits.js';
import { addressOf, parseAddress } from './files/address.js';
import type { Editable } from './files/editable.js';
import { openFile } from './files/open.js';
import type { ReportRow } from './manifest.js';
import { SuiteError, type Expected, type Scenario, type Selector, type Step } from './suite.js';

export interface Prepared {
  readonly report: string;
  readonly sources?: string;
  readonly previous?: string;
  readonly expected: readonly Expected[];
}

/** By the name that a finding gives the file. */
type Opened = ReadonlyMap<string, { readonly path: string; readonly file: Editable }>;
type Dropped = ReportRow & { readonly file: string };

/** Carries out a scenario's steps. Edits go to copies in `folder`, never to the files themselves. */
export async function prepare(scenario: Scenario, folder: string): Promise<Prepared> {
  const { steps } = scenario;
  try {
    for (const path of [scenario.report, scenario.sources, scenario.previous]) {
      if (path !== undefined && !existsSync(path)) throw new Error(`${path} does not exist`);
    }
    const copyIf = (needed: boolean, path: string, role: string): string => {
      const copy = join(folder, role, basename(path));
      if (needed) cpSync(path, copy, { recursive: true, dereference: true });
      return needed ? copy : path;
    };
    const opensReport = steps.some(({ edit, expect }) => edit || expect?.some(({ cell }) => cell));
    const opensSources = steps.some(({ editSources }) => editSources);
    const opensPrevious = steps.some(({ editPrevious }) => editPrevious);
    if (opensSources && !scenario.sources) throw new Error('it has "editSources", but no "sources".');
    if (opensPrevious && !scenario.previous) throw new Error('it has "editPrevious", but no "previous".');
    const report = copyIf(opensReport, scenario.report, 'report');
    const sources = scenario.sources && copyIf(opensSources, scenario.sources, 'sources');
    const previous = scenario.previous && copyIf(opensPrevious, scenario.previous, 'previous');
    const reportFiles: Opened = opensReport ? await openAll(report) : new Map();
    const sourceFiles: Opened = sources && opensSources ? await openAll(sources) : new Map();
    const previousFiles: Opened = previous && opensPrevious ? await openAll(previous) : new Map();

    let { expected } = scenario;
    for (const [index, step] of steps.entries()) {
      for (const row of (step.edit ?? []).flatMap((edit) => apply(edit, reportFiles))) {
        expected = expected.map((each) => ({
          ...each,
          report: each.report && moved(each.report, row),
          ownRows: each.ownRows
            ?.filter((own) => !sameGrid(own, row) || own.row !== row.row)
            .map((own) => moved(own, row)),
        }));
      }
      for (const row of (step.editSources ?? []).flatMap((edit) => apply(edit, sourceFiles))) {
        expected = expected.map(({ source, ...rest }) => ({
          ...rest,
          source: typeof source === 'object' && source.file === row.file ? moved(source, row) : source,
        }));
      }
      for (const edit of step.editPrevious ?? []) apply(edit, previousFiles);
      expected = [...stillExpected(expected, step), ...newlyExpected(step, index, reportFiles)];
    }
    for (const { path, file } of [...reportFiles.values(), ...sourceFiles.values(), ...previousFiles.values()])
      writeFileSync(path, await file.save());
    return { report, sources, previous, expected };
  } catch (error) {
    throw new SuiteError(
      `Scenario ${scenario.id} (${scenario.set}): ${error instanceof Error ? error.message : error}`,
    );
  }
}

async function openAll(path: string): Promise<Opened> {
  const entries: (readonly [string, string])[] = statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => /^[^~.].*\.xlsx$/i.test(basename(name)))
        .map((name) => [name.split(sep).join('/').normalize('NFC'), join(path, name)])
    : [[basename(path), path]];
  const opened = entries.map(
    async ([name, path]) => [name, { path, file: await openFile(name, readFileSync(path)) }] as const,
  );
  return new Map(await Promise.all(opened));
}

function apply(edit: Edit, files: Opened): Dropped[] {
  const outcomes = [...files].map(([name, { file }]) => ({ name, ...applyEdit(edit, name, file) }));
  if (outcomes.every(({ hits }) => hits === 0)) {
    throw new Error(`the edit ${JSON.stringify(edit)} fits nothing. Check its names, or limit it to one "set".`);
  }
  return outcomes.flatMap(({ name, dropped = [] }) => dropped.map((row) => ({ ...row, file: name })));
}

function sameGrid(place: Partial<ReportRow>, row: ReportRow): boolean {
  return place.table === row.table && place.sheet === row.sheet;
}

/** What stood below a dropped row moves up by one. */
function moved<Place extends Partial<ReportRow> & { readonly cell?: string }>(place: Place, dropped: ReportRow): Place {
  if (!sameGrid(place, dropped)) return place;
  if (place.cell === undefined) return place.row && place.row > dropped.row ? { ...place, row: place.row - 1 } : place;
  const { row, column } = parseAddress(place.cell);
  return row > dropped.row ? { ...place, cell: addressOf(row - 1, column) } : place;
}

function stillExpected(expected: readonly Expected[], { noLonger = [], regrade = [] }: Step): Expected[] {
  const selects = (each: Expected) => (selector: Selector) =>
    each.key === (selector.key ?? each.key) && each.layer === (selector.layer ?? each.layer);
  return expected
    .filter((each) => !noLonger.some(selects(each)))
    .map((each) => ({ ...each, severity: regrade.findLast(selects(each))?.severity ?? each.severity }));
}

/** A `cell` that fits several tables is one mistake, with a finding in each. */
function newlyExpected({ expect = [] }: Step, step: number, reportFiles: Opened): Expected[] {
  const locate = (cell: CellChoice): Expected['report'][] => {
    const places = [...reportFiles.values()].flatMap(({ file }) => placesOf(file, cell));
    if (places.length === 0) throw new Error(`the report has no cell ${JSON.stringify(cell)}`);
    return places;
  };
  return expect.flatMap(({ cell, ...rest }, index) =>
    (cell ? locate(cell) : [undefined]).map((report) => ({ ...rest, report, mistake: `expected ${step}.${index}` })),
  );
}
