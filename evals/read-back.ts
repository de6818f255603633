import type { ReportPlace } from '../src/base/result.js';
import { parseAddress } from './files/address.js';
import type { Editable } from './files/editable.js';
import { openFile } from './files/open.js';
import type { Fixtures, PlantedScenario, ReportRow, Site } from './manifest.js';

/** Opens the generated files, and lists each fact of the manifest that they do not bear out. */
export async function readBack({ files, manifest }: Fixtures): Promise<string[]> {
  const opened = new Map<string, Editable>();
  for (const [path, bytes] of files) if (/\.(docx|xlsx)$/.test(path)) opened.set(path, await openFile(path, bytes));
  return manifest.scenarios.flatMap((scenario) => {
    const problems = files.has(scenario.report)
      ? scenario.mistakes.flatMap(({ sites }) => sites).flatMap((site) => problemsOf(site, scenario, opened))
      : ['the report was not written'];
    return problems.map((problem) => `${scenario.set}/${scenario.id}: ${problem}`);
  });
}

function problemsOf(site: Site, scenario: PlantedScenario, opened: ReadonlyMap<string, Editable>): string[] {
  const { key, report: place, source, ownRows = [] } = site;
  const report = opened.get(scenario.report);
  const problems: string[] = [];
  if (place?.quote !== undefined && !textsAt(report, place).includes(place.quote)) {
    problems.push(`"${place.quote}" is not at ${JSON.stringify(place)}`);
  }
  if (key === undefined) return problems;
  for (const row of ownRows) {
    if (!rowOf(report, row).includes(key)) problems.push(`${key} is not in ${JSON.stringify(row)}`);
  }
  if (typeof source === 'object' && source.sheet !== undefined) {
    const row = source.row ?? parseAddress(source.cell ?? '').row;
    const texts = rowOf(opened.get(`${scenario.sources}/${source.file}`), { sheet: source.sheet, row });
    if (!texts.includes(key)) problems.push(`${key} is not in row ${row} of ${source.file}`);
  }
  return problems;
}

function textsAt(report: Editable | undefined, place: ReportPlace): string[] {
  const { row, column } = place.cell === undefined ? place : parseAddress(place.cell);
  if (row === undefined || column === undefined) return report?.prose?.paragraphs() ?? [];
  return rowOf(report, { ...place, row }).slice(column - 1, column);
}

function rowOf(file: Editable | undefined, { table, sheet, row }: ReportRow): string[] {
  const grid = file?.grids().find(({ place }) => ('table' in place ? place.table === table : place.sheet === sheet));
  return grid?.texts()[row - 1] ?? [];
}
