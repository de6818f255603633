import { describe, expect, it } from 'vitest';
import { phraseProblem } from '../../src/pack/grammar.js';
import { createCompiler } from '../../src/prose/match.js';

const classes = { fruit: ['apple', 'pear[s]'], loop: ['a <loop>'] };
const found = (pattern, text) =>
  createCompiler(classes)([pattern])(text).map(({ start, end }) => text.slice(start, end));

describe('patterns', () => {
  it.each([
    ['red [ripe] <fruit>', 'a red ripe apple, red pears', ['red ripe apple', 'red pears']],
    ['pea|peach', 'peach pearl', ['peach']],
    ['pick*', 'picking unpicked', ['picking']],
    ['ate … apple', 'ate 1 big apple; ate it, an apple', ['ate 1 big apple']],
    ['apple !(pie)', 'apple pie apple tart', ['apple']],
    ['^ apple $', 'an apple, apple (apple pie)', ['apple']],
    ['{n} kg', 'x12 kg 1,200.5kg', ['1,200.5kg']],
    ['사과 상자', '풋사과상자를', ['사과상자']],
    ['_사과', '풋사과 사과를', ['사과']],
    ['\\(a\\)', '(a)', ['(a)']],
  ])('“%s” finds its matches in “%s”', (pattern, text, expected) => {
    expect(found(pattern, text)).toEqual(expected);
  });

  it.each([
    ['(a|b', /closing \)/],
    ['a)', /no partner/],
    ['a|', /empty alternative/],
    ['{count}', /not one of/],
    ['<veg>', /not among/],
    ['<loop>', /contains itself/],
    ['a …… b …… c …… d …… e …… f', /too many gaps/],
  ])('says what is wrong with “%s”', (pattern, problem) => {
    expect(phraseProblem(pattern, { classes })).toMatch(problem);
  });

  it('finds nothing wrong with a sound pattern, even with no grammar', () => {
    expect(phraseProblem('{not} at {n}% [or so]', undefined)).toBeUndefined();
  });
});
