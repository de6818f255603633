import type { Mistake, Site } from '../manifest.js';
import type { Field, Form } from './forms.js';
import { placeIn, type Filled } from './report.js';
import type { ReceiptField, Sources } from './sources.js';
import { sumOf, type Expense } from './spending.js';

/** The ten scenarios: how each fills in a form, and where that puts its mistakes. */

export interface Scenario {
  readonly title: string;
  readonly filled: Filled;
  readonly mistakes: readonly Mistake[];
}

/** Places in a trip's receipts. */
export const LINES = { ride: 1, goods: 3, secondDinner: 4, hotel: 5, taxi: 6, rail: 7 } as const;

export function scenariosFor(form: Form, { siteOf }: Sources): Readonly<Record<string, () => Scenario>> {
  const { expenses } = form;
  const { ride, goods, secondDinner, hotel, taxi, rail } = LINES;
  const receipt = (at: number): Expense => expenses[at] as Expense;
  const changed = (changes: Readonly<Record<number, Partial<Expense>>>): Expense[] =>
    expenses.map((expense, at) => ({ ...expense, ...changes[at] }));
  const inCell = (filled: Filled, at: number, field: Field & ReceiptField): Site => ({
    key: receipt(at).id,
    report: placeIn(form, filled, at, field),
    source: siteOf(at, field),
  });
  const scenario = (
    title: string,
    filled: Filled,
    sites: (filled: Filled) => Readonly<Record<string, Site>> = () => ({}),
  ): Scenario => ({
    title,
    filled,
    mistakes: Object.entries(sites(filled)).map(([kind, site]) => ({ kind, sites: [site] })),
  });
  const inTotal = (filled: Filled): Site => ({ report: placeIn(form, filled, 'total', 'amount'), source: 'none' });
  const roundedHotel = (): number => {
    const step = form.language === 'ko' ? 1000 : 1;
    return Math.round(receipt(hotel).amount / step) * step;
  };

  return {
    E01: () =>
      scenario("the hotel's amount rounded", { lines: changed({ [hotel]: { amount: roundedHotel() } }) }, (filled) => ({
        'wrong-value': inCell(filled, hotel, 'amount'),
      })),
    E02: () =>
      scenario(
        'a wrong date, and goods claimed as a meal',
        { lines: changed({ [rail]: { day: 18 }, [goods]: { kind: 'meals' } }) },
        (filled) => ({
          'wrong-value': inCell(filled, rail, 'date'),
          'value-of-another-receipt': inCell(filled, goods, 'kind'),
        }),
      ),
    E03: () =>
      scenario(
        "another receipt's amount, under the right total",
        { lines: changed({ [ride]: { amount: receipt(goods).amount } }), total: sumOf(expenses) },
        (filled) => ({
          'value-of-another-receipt': inCell(filled, ride, 'amount'),
        }),
      ),
    E04: () => {
      const invented = {
        ...receipt(secondDinner),
        id: receipt(0).id.replace(/\d$/u, '9'),
        day: 17,
        amount: receipt(taxi).amount * 2,
      };
      const hasIds = form.columns.some(([field]) => field === 'id');
      const key = hasIds ? invented.id : `${form.date(invented.day)} · ${form.money(invented.amount)}`;
      return scenario('a line with no receipt', { lines: [...expenses, invented] }, (filled) => ({
        'no-receipt': { key, report: placeIn(form, filled, expenses.length, 'id'), source: 'none' },
      }));
    },
    E05: () =>
      scenario('a receipt claimed twice', { lines: [...expenses, receipt(ride)] }, (filled) => ({
        'claimed-twice': { ...inCell(filled, ride, 'id'), report: placeIn(form, filled, expenses.length, 'id') },
      })),
    E06: () =>
      receipt(0).quantity === undefined
        ? scenario(
            'a total that is not the sum of the lines',
            { lines: expenses, total: sumOf([...expenses, receipt(taxi)]) },
            (filled) => ({
              'wrong-arithmetic': inTotal(filled),
            }),
          )
        : scenario(
            'a quantity that does not give the amount',
            { lines: changed({ 1: { quantity: 2 } }) },
            (filled) => ({
              'wrong-arithmetic': { ...inCell(filled, 1, 'amount'), report: placeIn(form, filled, 1, 'quantity') },
            }),
          ),
    E07: () =>
      scenario(
        'a receipt left out, but still in the total',
        { lines: expenses.toSpliced(goods, 1), total: sumOf(expenses) },
        () => ({
          'not-claimed': { key: receipt(goods).id, source: siteOf(goods, 'id'), ownRows: [] },
        }),
      ),
    E08: () =>
      scenario('two equal receipts, and one payment', { lines: expenses }, () => ({
        'not-paid': { key: receipt(secondDinner).id, source: siteOf(secondDinner, 'amount') },
      })),
    E09: () =>
      scenario("a dinner on a taxi's receipt", { lines: changed({ [taxi]: { purpose: form.dinner } }) }, (filled) => ({
        contradiction: {
          key: receipt(taxi).id,
          report: { ...placeIn(form, filled, taxi, 'purpose'), quote: form.dinner },
        },
      })),
    E10: () => scenario('no mistake', { lines: expenses }),
  };
}
