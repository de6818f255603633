import { describe, expect, it } from 'vitest';
import { fold, isBlank } from '../../src/values/fold.js';
import { createNameIndex } from '../../src/values/names.js';

const indexOf = (...names) => createNameIndex(names.map((name) => [name, name]));
const scanned = (index, text) => index.scan(text).map(({ start, end }) => text.slice(start, end));

describe('fold', () => {
  it.each([
    ['L-02', 'ｌ–０２'],
    ['센서 설치(2차)', '센서\u200b설치 [2차]'.normalize('NFD')],
    ['1-11', '1 — 11'],
    ['Due_Date', 'due date'],
  ])('makes %s and %s one', (a, b) => expect(fold(a)).toBe(fold(b)));

  it.each([
    ['1.2', '12'],
    ['1-11', '11-1'],
    ['C++', 'C'],
  ])('keeps %s and %s apart', (a, b) => expect(fold(a)).not.toBe(fold(b)));

  it('takes nothing, a dash and n/a for blank', () => {
    expect(['', ' ', '-', '—', 'N/A', '(n/a)', 'ㅡ'].filter((text) => !isBlank(text))).toEqual([]);
    expect(['0', '-1', 'TBD', 'Na'].filter(isBlank)).toEqual([]);
  });
});

describe('close', () => {
  const index = indexOf(
    'L-02',
    '운임 정산 센서 설치',
    'Phase 1 rollout',
    'Line A audit',
    'Data import',
    'Warehouse migration plan',
    '내부 감사',
    '가동 배관 점검',
  );

  it.each([
    ['L-2', 'L-02'],
    ['운임 정샨 센서 설치', '운임 정산 센서 설치'],
    ['Phase 1 rolout', 'Phase 1 rollout'],
    ['Data imoprt', 'Data import'],
    ['Warehose migration plann', 'Warehouse migration plan'],
  ])('takes %s for %s, though not exactly', (text, name) => {
    expect(index.close(text)).toEqual([name]);
    expect(index.exact(text)).toEqual([]);
  });

  it.each([
    'L-03',
    'M-02',
    '운임 정산 센서 철거',
    'Phase 2 rollout',
    'Line B audit',
    'Data export',
    '외부 감사',
    '나동 배관 점검',
    '__proto__',
    '',
  ])('takes %j for another name', (text) => expect(index.close(text)).toEqual([]));

  it('gives all that are equally near', () =>
    expect(indexOf('Site tests', 'Site texts').close('Site tets')).toHaveLength(2));
  it('gives all the items of one name, once each', () =>
    expect(
      createNameIndex([
        ['a b', 1],
        ['AB', 2],
        ['ab', 2],
      ]).exact('Ab'),
    ).toEqual([1, 2]));
});

describe('scan', () => {
  const index = indexOf('L-1', 'L-02', 'A-1', '2.3', 'X', '운임 정산 센서 설치', '센서 설치', 'Survey (north)', 'API');

  it.each([
    ['L-02는 운임정산 센서설치를 마침', ['L-02', '운임정산 센서설치']],
    ['센서 설치와 ｌ–1.', ['센서 설치', 'ｌ–1']],
    ['The survey (north) and API연동', ['survey (north)', 'API']],
    ['L-12, L-1.2, XL-1, L-1-3, rapid', []],
    ['2.3 and X, a 1 week gap, 온도센서 설치', []],
    ['센서 설치'.normalize('NFD'), ['센서 설치'.normalize('NFD')]],
  ])('finds the names in %s', (text, names) => expect(scanned(index, text)).toEqual(names));
});
