import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reportWith, TRACKER } from '../readings/team.js';
import { connect, folderWith, write } from './client.js';

const report = 'report.md';
const names = [
  { says: 'Spring booklet', is: 'T-1', by: 'person' },
  { says: 'Airflow job', is: 'T-2' },
];

async function served(options = {}) {
  const root = folderWith();
  write(root, report, reportWith({ booklet: '45%' }));
  write(root, 'in/tracker.csv', TRACKER.replace('Progress', 'Progress,Plot').replace('40%', '40%,North bed'));
  return { ...(await connect(root, options)), file: join(root, 'our-rules', 'readings.yaml') };
}

describe('readings over MCP', () => {
  it("hold for one call, are an assistant's whatever they say, and are stored as such", async () => {
    const { call, file } = await served();
    const plain = await call('verify_report', { report });
    expect(plain.questions.map(({ quote }) => quote)).toEqual(
      expect.arrayContaining(['Spring booklet', 'Airflow job']),
    );

    const aided = await call('verify_report', { report, readings: JSON.stringify({ names }) });
    expect(aided.verdict).toBe('hold');
    expect(aided.findings.find(({ key }) => key === 'T-1')).toMatchObject({ severity: 'warning', reported: '45%' });
    expect(aided.readings.map(({ by }) => by)).toEqual(['assistant', 'assistant']);
    expect(aided.token).not.toBe(plain.token);
    expect((await call('verify_report', { report })).token).toBe(plain.token);

    const { content } = await call('read_report', { report, readings: { names: names.slice(1) } });
    const row = (first) => content.find(({ cells }) => cells?.[0] === first);
    expect(row('Spring booklet').takenFor).toBe('unread');
    expect(row('Airflow job').items).toEqual([{ key: 'T-2', by: 'assistant' }]);
    expect((await call('read_sources', { report })).unrecognised.map(({ cells }) => cells)).toEqual([
      { F1: 'Plot' },
      { F2: 'North bed' },
    ]);

    const unknown = await call('save_readings', { report, readings: { names: [{ says: 'Airflow job', is: 'T-9' }] } });
    expect([unknown.code, existsSync(file)]).toEqual(['unknown-item', false]);
    expect(await call('save_readings', { report, readings: { names } })).toMatchObject({ by: 'assistant', saved: 2 });
    expect(readFileSync(file, 'utf8')).toContain('- { says: Spring booklet, is: T-1, by: assistant }');
    expect((await call('verify_report', { report })).verdict).toBe('hold');
  });

  it("become the person's only through an accepted form", async () => {
    const answers = [{ action: 'decline' }, { action: 'accept', content: { confirm: true } }];
    const shown = [];
    const { call, file } = await served({ answer: ({ message }) => (shown.push(message), answers.shift()) });
    const declined = await call('save_readings', { report, readings: { names } });
    expect([declined.code, existsSync(file)]).toEqual(['not-confirmed', false]);
    expect(shown[0]).toContain('“Spring booklet” = T-1 · Seed catalogue reprint');
    expect(await call('save_readings', { report, readings: { names } })).toMatchObject({ by: 'person' });
    expect((await call('verify_report', { report })).verdict).toBe('return');
  });
});
