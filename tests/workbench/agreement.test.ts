import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Session } from '../../src/check/session.js';
import { explainFinding, explainItem } from '../../src/workbench/explain.js';
import { tryDraft, tryExpression } from '../../src/workbench/try.js';
import { folderWith } from '../check.js';
import { reportWith, TRACKER } from '../readings/team.js';

function checker(tracker, readings?) {
  const folder = folderWith({ 'r.md': reportWith({ booklet: '45%' }), 'log.csv': tracker });
  const request = { report: join(folder, 'r.md'), sources: [join(folder, 'log.csv')], readings };
  const session = new Session();
  return (draft?) => session.check({ ...request, draft });
}
const draft = (text) => ({ path: 'draft.yaml', text });

describe("with an assistant's readings", () => {
  // The first makes an error, and the second would remove one.
  const readings = {
    names: [
      { says: 'Spring booklet', is: 'T-1' },
      { says: 'Volunteer rota', is: 'none' },
    ],
  };
  const tracker = TRACKER.replace('10%', '20%');

  it('explain gives each finding as the check does', async () => {
    const checked = await checker(tracker, readings)();
    const lowered = [];
    for (const finding of checked.result.findings) {
      const explained = await explainFinding(checked, finding.id);
      expect(explained.finding).toEqual(finding);
      expect(explained.workings).not.toEqual([]);
      if (explained.lowered?.includes('assistant')) lowered.push(finding.key);
    }
    expect(lowered.sort()).toEqual(['T-1', 'T-3']);
    for (const key of lowered)
      expect((await explainItem(checked, key)).findings).toMatchObject([{ severity: 'warning', field: 'progress' }]);
  });

  it('an empty draft changes nothing, and an expression says what it rests on', async () => {
    const check = checker(tracker, readings);
    expect(await tryDraft(check, draft(''))).toMatchObject({
      verdict: { before: 'hold', after: 'hold' },
      added: [],
      removed: [],
      changed: [],
    });
    expect((await tryExpression(await check(), 'cells', 'agrees')).warnings).toEqual([
      expect.stringContaining('assistant'),
    ]);
  });
});

it('a draft is tried although the check is refused without it', async () => {
  const check = checker(TRACKER.replace('ID,Task,Owner,Due,Progress', 'Zed,Yod,Xi,Vau,Upsilon'));
  await expect(check()).rejects.toThrow();
  const words = 'id: { en: [Zed] }, name: { en: [Yod] }, due: { en: [Vau] }, progress: { en: [Upsilon] }';
  const trial = await tryDraft(check, draft(`sources: { entries: { fields: { ${words} } } }`));
  expect(trial).toMatchObject({ verdict: { before: 'refused' }, mends: expect.stringContaining('log.csv') });
  expect(trial.coverage.after.checked).toBeGreaterThan(0);
});
