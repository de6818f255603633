import { describe, expect, it } from 'vitest';
import { claims, line, read, weekly } from './build.js';

const listed = (passages) => read(passages).listings.map(({ key, partial }) => (partial ? `${key}?` : key));

describe('lines under a heading', () => {
  it('lists an item whose line has only its name, owner and values', () => {
    expect(read(line('delayed', 'Gate sensors: 40% (Ann Lee)')).listings).toMatchObject([
      { key: 'T-1', field: 'delayed', value: true, line: true, partial: false, block: 1 },
    ]);
    expect(listed(line('delayed', 'T-3 재고 실사 자동화(40%) - 홍길동 과장'))).toEqual(['T-3']);
  });

  it('lists each item of an enumeration', () => {
    expect(listed(line('delayed', 'T-1, T-2 and T-3'))).toEqual(['T-1', 'T-2', 'T-3']);
    expect(listed(line('delayed', 'T-1 (40%), T-2 (50%) and T-3 (60%)'))).toEqual(['T-1', 'T-2', 'T-3']);
  });

  it('marks a line that says more as partial', () => {
    expect(listed(line('completed', 'Gate sensors design review'))).toEqual(['T-1?']);
    expect(listed(line('completed', 'Wrote the manual for Gate sensors'))).toEqual(['T-1?']);
  });

  it('only mentions an item that a line about another names on the way', () => {
    const passage = line('delayed', 'Gate sensors, waiting for Returns portal');
    expect(listed(passage)).toEqual(['T-1?']);
    expect(read(passage).mentions.map(({ key }) => key)).toEqual(['T-2']);
  });

  it('does not list an item whose line denies the heading', () => {
    expect(listed([line('delayed', 'T-1 is no longer delayed.'), line('completed', 'T-3 (미완)')])).toEqual([]);
  });

  it('forgives a slip in the name at the head of a line', () => {
    expect(listed(line('delayed', 'Returns portl (50%)'))).toEqual(['T-2']);
  });

  it('tells namesakes apart by their owner, and otherwise doubts', () => {
    expect(listed(line('delayed', 'Audit - Bob Ray'))).toEqual(['T-5']);
    expect(read(line('delayed', 'Audit'))).toMatchObject({
      listings: [],
      doubts: [{ kind: 'ambiguousName', keys: ['T-4', 'T-5'] }],
    });
  });

  it("reads a sub-bullet as about its parent's item, unless it names a step", () => {
    const below = (text) => line('delayed', text, { listLevel: 1 });
    const passages = [line('delayed', 'Gate sensors'), below('Wiring done'), below('Progress: 40%')];
    expect(claims(passages)).toEqual(['T-1 progress=40']);
    expect(listed(passages)).toEqual(['T-1']);
    expect(read(passages).unchecked).toEqual([]);
  });

  it('leaves a line that names no item unchecked, unless it says that there is none', () => {
    const { unchecked } = read(['Office move', 'None', '해당 없음'].map((text) => line('delayed', text)));
    expect(unchecked.map(({ text }) => text)).toEqual(['Office move']);
  });
});

describe('figure lines', () => {
  const figures = (text) =>
    read(text, { ...weekly, grammar: {} }).figures.map(({ field, value }) => `${field}=${value}`);

  it('reads several on a line, with symbols and units, and needs no grammar', () => {
    expect(figures('✅ Total tasks: 24 | ⚠️ Delayed: 5, Average progress: 63.1%')).toEqual([
      'total=24',
      'delayed=5',
      'average=63.1',
    ]);
    expect(figures('전체 과제: 24건 지연: 5건')).toEqual(['total=24', 'delayed=5']);
  });

  it('takes no figure from a longer label, a change or a line about an item', () => {
    for (const text of ['Sales delayed: 2', 'Delayed: 4 → 5', 'T-1, Delayed: 3 days'])
      expect(figures(text)).toEqual([]);
  });

  it('does not claim a figure line a second time as a sentence', () => {
    expect(read('지연: 5건')).toMatchObject({ figures: [{ line: true }], sentences: [], uncheckedNumbers: 0 });
  });
});
