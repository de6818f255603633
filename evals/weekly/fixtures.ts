import { writeDocx } from '../files/write-docx.js';
import { writeXlsx } from '../files/write-xlsx.js';
import type { Fixtures, PlantedScenario } from '../manifest.js';
import { answersFor } from './answers.js';
import { draftReport } from './report.js';
import { referenceScenarios } from './scenarios.js';
import { draftSources } from './sources.js';
import { LANGUAGES, teamIn } from './team.js';
import { WORDING } from './wording.js';

export async function weeklyFixtures(): Promise<Fixtures> {
  const files = new Map<string, Uint8Array>();
  const scenarios: PlantedScenario[] = [];
  for (const set of LANGUAGES) {
    const tasks = teamIn(set);
    const sources = `data/weekly/${set}/sources`;
    const sheets = draftSources(tasks, WORDING[set]);
    for (const [file, sheet] of sheets) files.set(`${sources}/${file}`, await writeXlsx([sheet]));
    for (const { id, title, slips, locate } of referenceScenarios(tasks, WORDING[set])) {
      const draft = draftReport(tasks, set, slips);
      const report = `data/weekly/${set}/reports/${id}.docx`;
      files.set(report, await writeDocx(draft));
      scenarios.push({ id, set, title, report, sources, mistakes: locate(draft, sheets) });
    }
  }
  return { files, manifest: { answers: answersFor(teamIn('en')), scenarios } };
}
