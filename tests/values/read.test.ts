import { describe, expect, it } from 'vitest';
import { agrees } from '../../src/values/compare.js';
import { dayOf } from '../../src/values/dates.js';
import { formatValue } from '../../src/values/format.js';
import { columnReader } from '../../src/values/column-reader.js';

const near = dayOf(2026, 8, 28);
const cellOf = (value) =>
  typeof value === 'object' ? value : { kind: typeof value === 'number' ? 'number' : 'text', value };
const percent = (value) => ({ kind: 'number', value, percent: true });
const readings = (type, column, context = {}, values = undefined) => {
  const cells = column.map(cellOf);
  return cells.map(columnReader({ type, values }, cells, { near, ...context }));
};
const values = (...given) => readings(...given).map(({ value, unreadable }) => (unreadable ? 'unreadable' : value));
const shown = (type, ...given) => values(type, ...given).map((value) => formatValue(type, value));

describe('a column of percentages', () => {
  it.each([
    ['mixes formats', [percent(0.07), '40%', 90], [7, 40, 90]],
    ['of fractions is read as such', [0.85, 1, 0, '0.5'], [85, 100, 0, 50]],
    ['of 0 and 1 is 0% and 100%', [0, 1], [0, 100]],
    ['has 1% beside 90', [1, 90, 0.5], [1, 90, 0.5]],
    ['has a fraction beside formatted cells', [0.85, percent(0.4)], [85, 40]],
    ['allows one fraction over 1', [0.2, 0.9, 1.05], [20, 90, 105]],
    ['allows one whole number among many fractions', [0.2, 0.4, 0.9, 85], [20, 40, 90, 85]],
    ['is read by leading values', ['85% (목표 90%)', '60%\n(▲5)'], [85, 60]],
    [
      'names what it cannot read',
      ['TBD', '3건', '#REF!', { kind: 'uncalculated', value: '=A1' }, '-'],
      [...Array(4).fill('unreadable'), undefined],
    ],
  ])('%s', (_, column, expected) => expect(values('percent', column)).toEqual(expected));

  it('of 0 and 1 follows a header that says (%)', () =>
    expect(values('percent', [0, 1], { header: '진척(%)' })).toEqual([0, 1]));
});

describe('a column of changes', () => {
  it('takes a dash for blank or zero', () =>
    expect(readings('points', ['-', '', 'n/a'])).toEqual([{ other: 0 }, {}, {}]));
  it('reads fractions', () => expect(values('points', [0.15, -0.05, 0])).toEqual([15, -5, 0]));
  it('reads small changes as points when they are written as such', () => {
    expect(values('points', ['▲0.5', '▼1', '0'])).toEqual([0.5, -1, 0]);
    expect(values('points', ['+1', '0'])).toEqual([1, 0]);
    expect(values('points', [0.5, 1], { header: '증감(%p)' })).toEqual([0.5, 1]);
  });
});

describe('a column of amounts', () => {
  it('applies the stated scale, except to a figure with its own', () =>
    expect(readings('money', ['1,234', '1.1', '2억원', '500원'], { scale: 1000 })).toEqual([
      { value: 1234000, digits: -3 },
      { value: 1100, digits: -2 },
      { value: 2e8, digits: -8 },
      { value: 500000, digits: -3 },
    ]));
  it('learns its decimal mark', () => expect(values('money', ['1.234', '12,5'])).toEqual([1234, 12.5]));
  it('drops binary noise', () => expect(values('money', [0.1 + 0.2])).toEqual([0.3]));
  it('reads a count before its share', () => expect(values('number', ['6건 (25%)'])).toEqual([6]));
});

describe('a column of dates or weeks', () => {
  it('reads serial numbers, six digits and remarks', () =>
    expect(
      new Set(
        shown('date', [
          46246,
          '46246.5',
          260812,
          20260812,
          '2026-08-12 (변경)',
          { kind: 'date', value: '2026-08-12T23:30:00' },
        ]),
      ),
    ).toEqual(new Set(['2026-08-12'])));
  it('counts from 1904 when the workbook does', () =>
    expect(shown('date', [44784], { date1904: true })).toEqual(['2026-08-12']));
  it('learns its own order first', () =>
    expect(shown('date', ['03/04/2026', '28/08/2026'], { order: 'mdy' })[0]).toBe('2026-04-03'));
  it('learns that the year comes first', () =>
    expect(readings('date', ['26.08.27', '26.08.12'])[0]).toEqual({ value: dayOf(2026, 8, 27) }));
  it('takes no duration or decimal for a date', () =>
    expect(values('date', [5, 8.1, 1.25, '미정'])).toEqual(Array(4).fill('unreadable')));
  it('reads weeks', () =>
    expect(new Set(shown('period', [35, 202635, 46262, '35주차', { kind: 'date', value: '2026-08-24' }]))).toEqual(
      new Set(['2026-W35']),
    ));
});

describe('a column of words', () => {
  it('drops titles, never leaving nothing', () =>
    expect(
      values(
        'person',
        [
          '홍길동 과장',
          '홍길동과장',
          '홍길동(과장)',
          '홍길동 과장님',
          'Mr. X',
          '과장',
          '김과장',
          'Mrinal',
          '홍길동 님, 임꺽정 과장',
        ],
        {
          titles: ['과장', '님', 'Mr.'],
        },
      ),
    ).toEqual(['홍길동', '홍길동', '홍길동', '홍길동', 'X', '과장', '김과장', 'Mrinal', '홍길동, 임꺽정']));
  it('maps labels to their category', () =>
    expect(
      values(
        'category',
        ['✅ Passed', '통과 (재시험)', '🔴', ' Not passed ', 'constructor'],
        {},
        { pass: ['passed', '통과'], fail: ['🔴'] },
      ),
    ).toEqual(['pass', 'pass', 'fail', 'Not passed', 'constructor']));
  it('gives a numeric key as text', () =>
    expect(values('key', [12, 1.1 + 0.1, { kind: 'number', value: 1.1, digits: 2 }])).toEqual(['12', '1.2', '1.10']));
  it('reads yes and no', () =>
    expect(values('boolean', ['O', 'X', 'Yes', 'O (완료)', 'maybe'])).toEqual([true, false, true, true, 'unreadable']));
  it("honours the pack's blanks", () =>
    expect(values('text', ['없음', 'x'], { blank: ['없음'] })).toEqual([undefined, 'x']));
});

describe('agrees', () => {
  it.each([
    ['percent', '63%', 62.5, true],
    ['percent', '62.5%', 62.5, true],
    ['percent', '66%', 66.7, false],
    ['points', '-', 0, true],
    ['points', '-', 5, false],
    ['money', '1.2M', 1249999, true],
    ['money', '1.2M', 1250000, false],
    ['date', '03/04/2026', dayOf(2026, 4, 3), true],
    ['key', 'l–02', 'L-02', true],
    ['name', '센서 설티', '센서 설치', true],
    ['name', '센서 철거', '센서 설치', false],
    ['name', 'Phase 1', 'Phase 2', false],
    ['person', 'Eyre, Jane', 'Jane Eyre', true],
    ['person', '임꺽정/홍길동', '홍길동, 임꺽정', true],
    ['person', '홍길동(물류팀)', '홍길동', true],
    ['person', '홍길동(물류팀)', '홍길동(재무팀)', false],
    ['person', '홍길순', '홍길동', false],
    ['person', '홍길동', '홍길동, 임꺽정', false],
  ])('%s %s against %s is %s', (type, text, fact, expected) =>
    expect(agrees(type, readings(type, [text])[0], fact)).toBe(expected),
  );

  it('accepts any fact in a range', () =>
    expect([44, 45, 55].map((fact) => agrees('percent', { value: 50, range: [45, 55] }, fact))).toEqual([
      false,
      true,
      true,
    ]));
});

it('formats values for messages', () =>
  expect([
    formatValue('percent', 200 / 3),
    formatValue('points', 10),
    formatValue('points', 0),
    formatValue('number', -1234.5),
  ]).toEqual(['66.67%', '+10%p', '0%p', '-1,234.5']));
