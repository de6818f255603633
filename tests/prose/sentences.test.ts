import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dayOf } from '../../src/values/dates.js';
import { claims, read, weekly } from './build.js';

describe('sentences', () => {
  it.each([
    ['Gate sensors was wrapped up on Tuesday.', ['T-1 done=true']],
    ["T-1 isn't finished.", ['T-1 done=false']],
    ['T-1 is not without problems.', ['T-1 hasIssues=true']],
    ['T-1 has neither stalled nor slipped.', ['T-1 stalled=false', 'T-1 delayed=false']],
    ['T-1 and T-2 are done.', ['T-1 done=true', 'T-2 done=true']],
    ['We finished T-1 and T-2 slipped.', ['T-1 done=true', 'T-2 delayed=true']],
    ['Hiring is late, but T-1 is on track.', ['T-1 onTrack=true']],
    ['T-1: 40% -> 55% (▲15%p)', ['T-1 previous=40', 'T-1 progress=55', 'T-1 change=15']],
    ['T-1 dropped by ten points.', ['T-1 change=-10', 'T-1 regressed=true']],
    ['T-1 is due on 18 September.', [`T-1 due=${dayOf(2026, 9, 18)}`]],
    ['T-1 is on track. It is 80% done.', ['T-1 onTrack=true', 'T-1 progress=80']],
    ['(Completed) T-1', ['T-1 done=true']],
    ['T-1, Owner: Bob Ray', ['T-1 owner=Bob Ray']],
    ['재고실사 자동화는 완료되지 않았습니다.', ['T-3 done=false']],
    ['T-3 과제에 문제가 없는 것은 아닙니다.', ['T-3 hasIssues=true']],
    ['T-3 지연 및 이슈 없음', ['T-3 delayed=false', 'T-3 hasIssues=false']],
    ['T-3은 인력 부족으로 밀렸습니다.', ['T-3 delayed=true']],
    ['T-3(미완, 50%)', ['T-3 done=false', 'T-3 progress=50']],
    ['We could not finish T-1.', ['T-1 done=false']],
    ['T-1 is still being finalised.', ['T-1 done=false']],
    ['Finance has not completed T-1.', ['T-1 done=false']],
    ['T-1 fell significantly behind the agreed schedule.', ['T-1 delayed=true']],
    ['T-1: 75% → 65%', ['T-1 previous=75', 'T-1 progress=65', 'T-1 regressed=true']],
    ['[Delayed] T-1 waiting for parts', ['T-1 delayed=true']],
    ['T-3 과제가 늦어진 것은 아닙니다.', ['T-3 delayed=false']],
    ['T-3 담당 부서에서 제기한 문제는 없었음', ['T-3 hasIssues=false']],
    ['T-1 is on hold until the budget is approved.', ['T-1 setAside=true']],
    ['T-3 예산 확정 시까지 보류', ['T-3 setAside=true']],
    ['T-3 작업 중단', ['T-3 stalled=true']],
    ['T-3은 승인이 늦어져 아직 끝내지 못했습니다.', ['T-3 done=false']],
    ['T-3 납기에는 영향 없음', ['T-3 delayed=false']],
    ['We track 24 tasks, and 5 of them are delayed.', ['all total=24', 'all delayed=5']],
    ['전체 과제는 24건이며, 지연 과제는 5건입니다.', ['all total=24', 'all delayed=5']],
  ])('reads “%s”', (text, expected) => {
    expect(claims(text)).toEqual(expected);
  });

  it.each([
    'T-1 will be tested and completed.',
    'If T-1 is done, we celebrate.',
    'Is T-1 done?',
    'T-1 is probably on track.',
    'Last week, T-1 was at 40%.',
    'The design of T-1 is complete.',
    'T-1 design (done)',
    'T-1 has used 90% of its budget.',
    'T-1 is behind T-2.',
    'Ann Lee has 2 delayed tasks.',
    'In Sales, 2 tasks are delayed.',
    '[Done] T-1 design review',
    'Finance completed T-1 testing.',
    'A delay to T-1 is unlikely.',
    'T-1 is finished on their end.',
    'The timeline for T-1 is unchanged.',
    'T-3 일정 변화 없음',
    'T-3 목표 대비 90% 달성',
    'T-3 교육은 강사가 없어 시작하지 못했습니다.',
    'T-3 서버가 부족해 미완료',
    'T-3 설계 완료',
    'T-3 완료 예정',
    'T-3 완료 시 인계',
    'T-3 지연 우려',
  ])('claims nothing from “%s”', (text) => {
    expect(claims(text)).toEqual([]);
  });

  it('takes a tag before other words to be about those words', () => {
    const about = { of: 'tasks', key: 'T-3' };
    expect(claims({ text: '(완료) 요건 정의', about })).toEqual([]);
    expect(claims({ text: '(완료)', about })).toEqual(['T-3 done=true']);
  });

  it('quotes the one sentence, and gives the phrase as written', () => {
    const [claim] = read('We met on Monday. T-1 is NOT Finished. More follows.').sentences;
    expect(claim).toMatchObject({ text: 'NOT Finished', place: { paragraph: 1, quote: 'T-1 is NOT Finished.' } });
  });

  it('gives an inexact amount a range', () => {
    expect(read('T-1 is about half done.').sentences[0].range).toEqual([40, 60]);
    expect(read('T-1 is over 80% done.').sentences[0].range[0]).toBe(80);
  });

  it('claims nothing under a heading about another time', () => {
    expect(read({ text: 'T-1 완료 100%', otherTime: true })).toMatchObject({ sentences: [], mentions: [] });
  });

  it('notes a mention where the words are not understood, but not for a plan or a remark in a row', () => {
    const remark = { text: 'Trial run', about: { of: 'tasks', key: 'T-2' }, place: { table: 1, row: 2 } };
    const { mentions } = read(['T-1 has gone pear-shaped.', 'T-2 will be overhauled.', remark]);
    expect(mentions.map(({ key }) => key)).toEqual(['T-1']);
  });

  it('counts the numbers that nothing accounts for, leaving out dates, weeks and ids', () => {
    const passages = ['Week 2026-W35, as of 2026-08-28', 'T-1 is at 40%, with 3 vendors and 12 sites.'];
    expect(read(passages).uncheckedNumbers).toBe(2);
  });

  it('takes a phrase wherever it stands in a language with no grammar', () => {
    const says = (phrase) => ({ heading: [], label: [], says: [phrase] });
    const words = { en: says('lunch*|dinner'), ko: says('식대'), zh: says('午餐') };
    const kinds = [{ ...weekly.kinds[0], states: [{ name: 'meal', words }], fields: [] }];
    const pack = { ...weekly, kinds, figures: [], grammar: {} };
    const about = { of: 'tasks', key: 'T-1' };
    for (const text of ['Team lunches with a client', '야근식대 정산', '与客户共进午餐']) {
      expect(claims({ text, about }, pack)).toEqual(['T-1 meal=true']);
    }
    expect(claims({ text: 'Prelunch taxi', about }, pack)).toEqual([]);
  });

  it('quotes only text that is in the paragraph, whatever the paragraph holds', () => {
    const word = fc.oneof(
      fc.constantFrom('T-1', 'T-3', 'done', 'not', '완료', '없음', '40%', '→', '(', ')', '.', ',', 'half', '\uE000'),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 12 }), (words) => {
        const text = words.join(' ');
        for (const claim of read(text).sentences) {
          expect(text).toContain(claim.place.quote);
          expect(claim.place.quote).toContain(claim.text);
        }
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});
