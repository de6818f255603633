import { describe, expect, it } from 'vitest';
import firstNames from '../../src/pack/load/first-names.json';
import { loadPack, packFromFiles } from '../../src/pack/load/load.js';
import { definedIn } from '../../src/pack/load/step-aside.js';
import { check, serious } from '../check.js';

const teamPack = (base, spec) =>
  packFromFiles('ours', [{ path: 'pack.yaml', text: JSON.stringify({ version: 1, extends: base, ...spec }) }]);

/** The names of fields, links and states that a built-in pack has gained since the first release. */
function newerIn(base) {
  const { spec } = loadPack(base);
  const newer = definedIn(spec, spec).filter(({ name }) => !firstNames[base].split(' ').includes(name));
  return [...new Set(newer.filter(({ home }) => home === 'facts').map(({ name }) => name))];
}

describe('a name that a later release also uses', () => {
  it("stays the team's, and the built-in rules go on working", async () => {
    const names = newerIn('weekly');
    expect(names.length).toBeGreaterThan(0);
    const fields = Object.fromEntries(
      names.map((name, at) => [name, { type: 'date', en: [`Ours ${'x'.repeat(at + 1)}`] }]),
    );
    const result = await check(
      '|ID|Progress|Ours x\n|T-1|40%|2026-09-02',
      'ID,Task,Due,Progress,Ours x\nT-1,Audit,2026-09-20,40%,2026-09-01\nT-2,Survey,2026-08-20,10%,2026-09-03',
      { pack: teamPack('weekly', { sources: { entries: { fields } } }) },
    );
    expect(serious(result)).toEqual([`error value-not-in-sources T-1 ${names[0]}`, 'error left-out T-2 delayed']);
  });

  it("may be a table of the team's, although the engine has one", () => {
    const sources = {
      quantities: { optional: true, needs: [['kilos']], fields: { kilos: { type: 'number', en: ['Kilos'] } } },
    };
    const facts = { team: { links: { loads: { all: 'quantities' } }, fields: { weight: '$sum(loads.kilos)' } } };
    expect(teamPack('weekly', { sources, facts }).tables.get('team').columns.get('loads').target).toBe('quantities_');
  });
});
