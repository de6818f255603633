import { describe, expect, it } from 'vitest';
import { phraseProblem } from '../../src/pack/patterns/grammar.js';
import { createCompiler } from '../../src/lexicon/match.js';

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
    ['밀리~', '밀린 밀렸다 밀림 밀릴', ['밀린', '밀렸', '밀림']],
    ['오르~|멈추~|더하~|바쁘~', '올랐다 멈춰 더했다 바빠', ['올랐', '멈춰', '더했', '바빠']],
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

  it('finds the same matches in a text however many texts came before', () => {
    const find = createCompiler(classes)(['[ripe] (<fruit>|plum) !(pie|tart) [{n} kg]']);
    const text = 'ripe pears 3 kg, plum pie, apple';
    const first = find(text);
    expect(first).toHaveLength(2);
    for (let times = 0; times < 10; times++) expect(find(text)).toEqual(first);
  });

  it('finds nothing wrong with a sound pattern, even with no grammar', () => {
    expect(phraseProblem('{not} at {n}% [or so]', undefined)).toBeUndefined();
  });
});
