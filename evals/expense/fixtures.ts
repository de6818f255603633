import type { Fixtures, PlantedScenario } from '../manifest.js';
import { CHINESE_CLAIM, ENGLISH_CLAIM, KOREAN_CLAIM, REQUISITION, type Form } from './forms.js';
import { writeForm } from './report.js';
import { sampleCase } from './scans.js';
import { LINES, scenariosFor } from './scenarios.js';
import { sourcesFor } from './sources.js';
import { blankTemplates } from './templates.js';

const ON_A_CLAIM = ['E01', 'E02', 'E03', 'E04', 'E05', 'E06', 'E07', 'E09', 'E10'];

/** E08's mistake is in the statement, so it has sources of its own. */
const SETS: Readonly<Record<string, { form: Form; ids: readonly string[]; unpaid?: number }>> = {
  en: { form: ENGLISH_CLAIM, ids: ON_A_CLAIM },
  ko: { form: KOREAN_CLAIM, ids: ON_A_CLAIM },
  zh: { form: CHINESE_CLAIM, ids: ON_A_CLAIM },
  requisition: { form: REQUISITION, ids: ['E06', 'E07', 'E10'] },
  unpaid: { form: ENGLISH_CLAIM, ids: ['E08'], unpaid: LINES.secondDinner },
};

export async function expenseFixtures(): Promise<Fixtures> {
  const files = new Map([...(await sampleCase()), ...(await blankTemplates())]);
  const scenarios: PlantedScenario[] = [];
  for (const [set, { form, ids, unpaid = -1 }] of Object.entries(SETS)) {
    const sources = `data/expense/${set}/sources`;
    const drafted = await sourcesFor(form, form.expenses[unpaid]);
    for (const [file, bytes] of drafted.files) files.set(`${sources}/${file}`, bytes);
    for (const [id, make] of Object.entries(scenariosFor(form, drafted)).filter(([one]) => ids.includes(one))) {
      const { title, filled, mistakes } = make();
      const report = `data/expense/${set}/reports/${id}.${form.format}`;
      files.set(report, await writeForm(form, filled));
      scenarios.push({ id, set, title, report, sources, mistakes });
    }
  }
  return { files, manifest: { scenarios } };
}
