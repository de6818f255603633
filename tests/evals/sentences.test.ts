import { describe, expect, it } from 'vitest';
import { languages, readSentences, readSetting } from '../../evals/sentences/corpus.js';
import { fillPlaceholder } from '../../evals/sentences/placeholder.js';
import { tasksFor } from '../../evals/sentences/tasks.js';

const setting = readSetting();
const tuning = readSentences('tuning');
const heldOut = readSentences('held-out');
const all = [...tuning, ...heldOut];

// Assertions compare counts, so that a failure prints no held-out sentence.
describe('the sentence corpus', () => {
  it.each(languages)('has as many conflicts as calm sentences in %s, in each part', (language) => {
    for (const conflict of [true, false]) {
      const count = (part) => part.filter((one) => one.language === language && one.conflict === conflict).length;
      expect([count(tuning), count(heldOut)]).toEqual([136, 40]);
    }
  });

  it('has no sentence twice, whatever its case, spacing and full stop', () => {
    const forms = all.map(({ template }) => template.toLowerCase().replace(/[\s.]/g, ''));
    expect(new Set(forms).size).toBe(all.length);
  });

  it('uses every situation in both parts, and no unknown one', () => {
    for (const part of [tuning, heldOut]) {
      expect(new Set(part.map(({ situation }) => situation))).toEqual(new Set(Object.keys(setting.situations)));
    }
  });

  it('names the task once in each sentence', () => {
    expect(all.filter(({ template }) => template.match(/\{task(:.)?\}/g)?.length !== 1).length).toBe(0);
  });

  it('files each sentence under its own language', () => {
    expect(all.filter(({ language, template }) => /[가-힣]/.test(template) && language !== 'ko').length).toBe(0);
  });

  it('lists each situation where its data puts it', () => {
    for (const [name, { progress, due, listed }] of Object.entries(setting.situations)) {
      const [before, last, now] = progress;
      const holds = {
        delayed: now < 100 && due < setting.asOf,
        regressed: now < last,
        stalled: now > 0 && now < 100 && now === last && now === before,
        completed: now === 100 && last < 100,
      };
      expect(progress, name).toHaveLength(setting.weeks.length);
      expect(
        Object.keys(holds).filter((judgement) => holds[judgement]),
        name,
      ).toEqual(listed ? [listed] : []);
    }
  });

  it.each(languages)('gives each %s sentence a task of its own, half by id and half by name', (language) => {
    for (const part of [tuning, heldOut]) {
      const tasks = tasksFor(part, language, setting);
      const half = part.length / languages.length / 2;
      expect(new Set(tasks.map(({ name }) => name)).size).toBe(2 * half);
      expect(tasks.filter(({ id, text }) => text.includes(id)).length).toBe(half);
      expect(tasks.filter(({ name, text }) => text.includes(name)).length).toBe(half);
    }
  });
});

describe('the placeholder', () => {
  it.each([
    ['{task:은}', '포털 개편', '포털 개편은'],
    ['{task:은}', '업무 자동화', '업무 자동화는'],
    ['{task:이}', 'T-101', 'T-101이'],
    ['{task:이}', 'T-102', 'T-102가'],
    ['{task:을}', 'T-110', 'T-110을'],
    ['{task:과}', 'T-119', 'T-119와'],
    ['{task}의', 'T-119', 'T-119의'],
  ])('turns %s with %s into %s', (template, task, filled) => {
    expect(fillPlaceholder(template, task)).toBe(filled);
  });

  it('refuses a particle that it cannot fit', () => {
    expect(() => fillPlaceholder('{task:로}', 'T-101')).toThrow('Unknown particle');
  });
});
