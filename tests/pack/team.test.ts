import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/formats/encoding.js';
import { loadPack } from '../../src/pack/load/load.js';
import { check, folderWith, serious } from '../check.js';

const HEAD = 'version: 1\nextends: weekly\n';
const team = (yaml) => loadPack(folderWith({ 'pack.yaml': HEAD + yaml }));
const fields = (yaml) => `sources: { entries: { fields: { ${yaml} } } }\n`;

const LATE = 'ID,Due,Progress\nT-1,2026-08-26,40%\nT-2,2026-10-01,10%';
const REPORT = '| ID | Progress |\n| T-1 | 40% |\n| T-2 | 10% |';
const LEFT_OUT = ['error left-out T-1 delayed'];
const found = async (yaml, sources = LATE, report = REPORT) =>
  serious(await check(report, sources, { pack: team(yaml) }));

describe("a team's pack", () => {
  it('finds a column by a header of its own', async () => {
    const sources = LATE.replace('Due', 'Promised');
    expect(await found('', sources)).toEqual([]);
    expect(await found(fields('due: { en: [Promised] }'), sources)).toEqual(LEFT_OUT);
  });

  it('takes a word from another field', async () => {
    expect(await found(fields('due: { en: [Start] }'), LATE.replace('Due', 'Start'))).toEqual(LEFT_OUT);
  });

  it('takes a word from the columns that are not compared', async () => {
    const report = '| ID | Forecast |\n| T-2 | 2026-10-02 |';
    expect(await found(fields('due: { en: [Forecast] }'), LATE, report)).toContain(
      'error value-not-in-sources T-2 due',
    );
  });

  it('prefers its own header to a built-in synonym in the same sheet', async () => {
    const sources = 'ID,End date,Promised,Progress\nT-1,2026-12-01,2026-08-26,40%\nT-2,2026-12-01,2026-10-01,10%';
    expect(await found(fields('due: { en: [Promised] }'), sources)).toEqual(LEFT_OUT);
  });

  it('changes a setting', async () => {
    expect(await found('settings: { graceDays: 1 }')).toEqual(LEFT_OUT);
    expect(await found('settings: { graceDays: 2 }')).toEqual([]);
  });

  it("changes a rule's severity", async () => {
    expect(await found('rules: { left-out: { severity: warning } }')).toEqual(['warning left-out T-1 delayed']);
  });

  it("raises a judgement's leftOut", async () => {
    const sources = `Week,ID,Progress\n${[33, 34, 35].map((week) => `2026-W${week},T-1,40%\n2026-W${week},T-2,${week - 25}%`).join('\n')}`;
    expect(await found('', sources)).toEqual(['warning left-out T-1 stalled']);
    expect(await found('states: { stalled: { leftOut: error } }', sources)).toEqual(['error left-out T-1 stalled']);
  });

  it('switches a rule off, and the result gives the reason', async () => {
    const result = await check(REPORT, LATE, { pack: team('rules: { left-out: { off: Told in person. } }') });
    expect(serious(result)).toEqual([]);
    expect(result.rules).toContainEqual(
      expect.objectContaining({ rule: 'left-out', status: 'off', reason: 'Told in person.' }),
    );
  });

  it('replaces a message in every language when it gives one text', async () => {
    const { findings } = await check(REPORT, LATE, {
      pack: team("rules: { left-out: { message: '{key} 누락!', hints: [] } }"),
      lang: 'ko',
    });
    expect(findings[0].message).toBe('T-1 누락!');
  });

  it('adds a column, which is then compared', async () => {
    const result = await found(
      fields('hours: { type: number, en: [Hours] }'),
      'ID,Progress,Hours\nT-1,40%,8\nT-2,5%,3',
      '| ID | Hours |\n| T-1 | 80 |\n| T-2 | 3 |',
    );
    expect(result).toEqual(['error value-not-in-sources T-1 hours']);
  });

  it('adds a judgement, which its section discloses', async () => {
    const yaml = 'states: { slow: { is: progress < 20, leftOut: error, en: [Slow starters] } }';
    expect(await found(yaml)).toContain('error left-out T-2 slow');
    expect(await found(yaml, LATE, `${REPORT}\n# Slow starters\n| ID | Progress |\n| T-2 | 10% |`)).toEqual(LEFT_OUT);
  });

  it('adds a language, with its words and messages', async () => {
    const pack = team(`${fields('id: { de: [Kennung] }, due: { de: [Termin] }, progress: { de: [Fortschritt] }')}
states: { delayed: { de: [Verspätet] } }
rules: { left-out: { message: { de: '{key} fehlt unter {field}.' } } }`);
    const sources = LATE.replace('ID,Due,Progress', 'Kennung,Termin,Fortschritt');
    const table = REPORT.replace('ID | Progress', 'Kennung | Fortschritt');
    expect((await check(table, sources, { pack, lang: 'de' })).findings[0].message).toMatch(
      /^T-1 fehlt unter Verspätet\./,
    );
    expect(serious(await check('# Verspätet\n| Kennung | Fortschritt |\n| T-1 | 40% |', sources, { pack }))).toEqual(
      [],
    );
  });

  it('waives a finding until its end date, and reports a waiver that waives nothing', async () => {
    const waiving = (until) =>
      team(`waivers: [{ rule: left-out, key: t-1, field: delayed, reason: Agreed., until: ${until} }]`);
    const during = await check(REPORT, LATE, { pack: waiving('2026-08-28') });
    expect([during.verdict, during.waived.map(({ key }) => key)]).toEqual(['pass', ['T-1']]);
    const later = await check(REPORT, LATE, { pack: waiving('2026-08-27') });
    expect([serious(later), later.idleWaivers.map(({ status }) => status)]).toEqual([LEFT_OUT, ['expired']]);
  });
});

describe('a rule of its own', () => {
  const own = (require) => `rules:
  mine:
    layer: L2
    why: A test.
    each: tasks
    require: |
      ${require}
    message: '{key} is odd.'
    examples: { fires: [{ row: { ID: T-late } }], quiet: [{ row: { ID: T-fine } }] }`;
  const sources = `ID,Task,Progress\nT-1,${'a'.repeat(60)}!,40%\nT-2,Survey,10%`;

  it('gives findings like any other', async () => {
    expect(await found(own('progress > 20'), sources)).toEqual(['error mine T-2']);
  });

  it('is stopped and named when its pattern runs away', async () => {
    await expect(found(own('$contains(name, /^(a+)+$/)'), sources)).rejects.toThrow(
      /rule mine failed on .*T-1.*ran for too long.*pack\.yaml:/s,
    );
  });

  it('is stopped and named when its text runs away', async () => {
    const grown = Array.from({ length: 4 }).reduce((text) => `$replace(${text}, 'a', name)`, 'name');
    await expect(found(own(`$length(${grown}) > 0`), sources)).rejects.toThrow(
      /rule mine failed on .*T-1.*was stopped/s,
    );
  });
});

describe('a pack saved by Notepad', () => {
  const text =
    `${HEAD}# 우리 팀\n${fields('due: { ko: [똠방각하 약속일] }')}facts:\n  tasks:\n    fields:\n      half: |\n        progress / 2\n`.replaceAll(
      '\n',
      '\r\n',
    );
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 LE', iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['UTF-16 BE', iconv.encode(text, 'utf-16be', { addBOM: true })],
    ['CP949', iconv.encode(text, 'cp949')],
  ])('loads as %s with CRLF', (_, bytes) => {
    const { sources } = loadPack(folderWith({ 'pack.yaml': bytes }));
    expect(sources[0].fields.find(({ name }) => name === 'due').words.ko.heading).toContain('똠방각하 약속일');
  });

  it('keeps every Hangul syllable in CP949, and accents in Western ANSI', () => {
    const all = Array.from({ length: 11172 }, (_, step) => String.fromCharCode(0xac00 + step)).join('');
    expect(decodeText(iconv.encode(all, 'cp949'))).toBe(all);
    expect(decodeText(iconv.encode('de: [Fällig, Größe]', 'windows-1252'))).toBe('de: [Fällig, Größe]');
  });
});
