import { describe, expect, it } from 'vitest';
import { createHeaderMatcher, headingsOf } from '../../src/lexicon/headers.js';

const words = (en: string[], ko: string[] = []) => ({
  en: { heading: en, label: [], says: [] },
  ko: { heading: ko, label: [], says: [] },
});
const match = createHeaderMatcher(
  [
    { name: 'id', words: words(['ID', 'Task #'], ['과제ID']) },
    { name: 'name', words: words(['Task', 'Summary'], ['과제명']) },
    { name: 'owner', words: words(['Owner', 'Assignee', 'PM'], ['담당자']) },
    { name: 'progress', words: words(['Progress', '% Complete'], ['진척률', '진척도']) },
    { name: 'previous', words: words(['Previous progress'], ['전주 진척률']) },
    { name: 'change', words: words(['+/-']) },
    { name: 'start', words: words(['Start date']) },
    { name: 'due', words: words(['Due date', 'Planned finish', 'Finish', 'End']) },
    { name: 'finished', words: words(['Actual finish']) },
  ],
  ['Custom field'],
);

describe('matching a header', () => {
  it.each([
    [['진척도(%)'], 'progress'],
    [['진 척 률', '%'], 'progress'],
    [['Complete (%)'], 'progress'],
    [['Due date (yyyy-mm-dd)'], 'due'],
    [['DUE-DATE\nmm/dd/yy'], 'due'],
    [['담당자*'], 'owner'],
    [['3. 담당자'], 'owner'],
    [['Assignees'], 'owner'],
    [['Task #'], 'id'],
    [['+/-'], 'change'],
    [['Planned', 'Finish'], 'due'],
    [['Finish', 'Planned'], 'due'],
    [['Schedule', 'Finish'], 'due'],
    [['Actual', 'Finish'], 'finished'],
    [['Actual', 'End'], 'finished'],
    [['Dates', 'Actual', 'Finish'], 'finished'],
    [['진척률', '전주'], 'previous'],
    [['진척률(전주)'], 'previous'],
    [['진척도(전주)(%)'], 'previous'],
    [['담당자(Owner)'], 'owner'],
    [['맡은 이\nOwner'], 'owner'],
    [['담당자 Owner'], 'owner'],
    [['Owner', 'Owner'], 'owner'],
    [['Custom field (Start date)'], 'start'],
  ])('reads %j as %s and nothing else', (parts, name) => {
    expect(match(parts).map((found) => found.name)).toEqual([name]);
  });

  it.each([
    [['계획 진척률']],
    [['Progress notes']],
    [['Progress', 'Notes']],
    [['Notes (owner)']],
    [['PM 의견']],
    [['']],
    [[]],
  ])('finds nothing in %j', (parts) => {
    expect(match(parts)).toEqual([]);
  });

  it('scores an earlier heading higher', () => {
    expect(match(['Task'])[0]?.score).toBeGreaterThan(match(['Summary'])[0]?.score ?? 100);
  });

  it('lists the headings of every language', () => {
    expect(headingsOf(words(['Owner'], ['담당자']))).toEqual(['Owner', '담당자']);
  });
});
