import { describe, expect, it } from 'vitest';
import { findNumbers, parseNumber, roundHalfAway, statedScale } from '../../src/values/numbers.js';

describe('parseNumber', () => {
  it.each([
    ['1,234.5|1.234,5|1 234,5|1\u00a0234.5', 1234.5, 1, undefined],
    ["1,234|1 234|1'234|１，２３４", 1234, 0, undefined],
    ['85%|85 %|85％|85 percent|85퍼센트|85프로|약 85%|85% 완료', 85, 0, 'percent'],
    ['62.50%|62,50 %', 62.5, 2, 'percent'],
    ['15%p|+15pp|▲15%P|↑ 15 pts|15%포인트|15%p▲|(▲15%p)|15 percentage points|15%p 증가', 15, 0, 'points'],
    ['-15|−15|–15|▼15|▽ 15|↓15|△15|(15)|15↓|(-15)|down 15', -15, 0, undefined],
    ['±0|-0|0', 0, 0, undefined],
    ['D+16|16일|16 days|16d|16일 지연|+16일|16 days late', 16, 0, 'days'],
    ['D-3', -3, 0, 'days'],
    ['24건|24개|24 tasks|24 defects|총 24건', 24, 0, 'count'],
    ['3만 5천원|₩35k|35천원|3.5만 원', 35000, -3, 'money'],
    ['1억 2,000만|1억2000만', 120000000, -4, undefined],
    ['1억 2천5백만 원', 125000000, -6, 'money'],
    ['1만 2345원|\\12,345|KRW 12,345|12,345 won', 12345, 0, 'money'],
    ['1.2M|1.2 million|1.2백만', 1200000, -5, undefined],
    ['15k|1.5万', 15000, -3, undefined],
    ['-$19.99|$-19.99|($19.99)|$(19.99)|-19,99 €', -19.99, 2, 'money'],
    ['1.15만원', 11500, -2, 'money'],
  ])('reads %s', (texts, value, digits, unit) => {
    for (const text of texts.split('|')) {
      const number = parseNumber(text);
      expect([text, number?.value, number?.digits, number?.unit]).toEqual([text, value, digits, unit]);
    }
  });

  it('names the currency', () => {
    const currencies = ['¥5', '￥5', '5元', 'RMB 5', '5원', '$5', '5 EUR', '£5'].map(
      (text) => parseNumber(text)?.currency,
    );
    expect(currencies).toEqual(['CNY', 'CNY', 'CNY', 'CNY', 'KRW', 'USD', 'EUR', 'GBP']);
  });

  it('follows the stated decimal mark only where both are possible', () => {
    expect(parseNumber('1.234', { decimalComma: true })?.value).toBe(1234);
    expect(parseNumber('1,234', { decimalComma: true })?.value).toBe(1.234);
    expect(parseNumber('62.5', { decimalComma: true })?.value).toBe(62.5);
  });

  it.each([
    '',
    'TBD',
    'L-08',
    '1.2.3',
    '2026-08-28',
    '3/4',
    '60% → 70%',
    '10~20',
    '80% 이상',
    '12 Aug',
    '35주차',
    '9:30',
    '2nd',
  ])('takes %j for no number', (text) => expect(parseNumber(text)).toBeUndefined());
});

describe('findNumbers', () => {
  it.each([
    ['L-02는 진척률 62.5%로 16일 지연', ['62.5%', '16일']],
    ['8월 12일 기준 3건, 35주차 2차 점검', ['3건']],
    ['from 60% to 70% (▲10%p), due 2026-08-28 at 10:30', ['60%', '70%', '▲10%p']],
    ['Change: -5 pts; WBS 1.2.3, 5G, v2, 3rd', ['-5 pts']],
    ['- 15 tasks cost $1,200.50.', ['15 tasks', '$1,200.50']],
    ['예산 1억 2,000만원 중 3만 5천원', ['1억 2,000만원', '3만 5천원']],
    ['10-15% of 4 projects', ['15%', '4']],
    ['진척률85%, D+16', ['85%', 'D+16']],
    ['L-02 55%, PRJ-A-12', ['55%']],
    ['progress 80%-90%', ['80%', '90%']],
  ])('finds the quantities in %s', (text, numbers) =>
    expect(findNumbers(text).map(({ start, end }) => text.slice(start, end))).toEqual(numbers),
  );
});

describe('statedScale', () => {
  it.each([
    [
      "(단위: 천원)|단위 : 천 원|(단위: 건, 천원)|예산(천원)|Budget (in thousands)|Cost ($000)|£'000|USD k|(단위: 1,000원)",
      1e3,
    ],
    ['금액(백만원)|in millions of won|Revenue ($M)|(KRW mn)', 1e6],
    ['金额(万元)|금액(만원)', 1e4],
    ['(단위: 억원)', 1e8],
    ['(단위: 원)|예산 5천원|3 천만원|Length (m)|We spent $5 million|1,000 units|인천 원가|추천원|Amount', undefined],
  ])('reads %s', (texts, scale) => {
    for (const text of texts.split('|')) expect([text, statedScale(text)]).toEqual([text, scale]);
  });
});

describe('roundHalfAway', () => {
  it.each([
    [62.5, 0, 63],
    [-62.5, 0, -63],
    [1.005, 2, 1.01],
    [66.6 - 66.1, 0, 1],
    [1250, -2, 1300],
    [-0.2, 0, 0],
    [1e-7, 2, 0],
  ])('rounds %d at %d digits to %d', (value, digits, rounded) => expect(roundHalfAway(value, digits)).toBe(rounded));
});
