import type { Text } from '../base/text.js';
import { lastingPart, loadHints } from '../formulas/hints.js';
import { proposeFormulas, type Proposed } from '../formulas/propose.js';
import { dataOf } from '../formulas/source-data.js';
import { addressesOf, type Address } from '../layout/addresses.js';
import type { ReportNumber } from '../layout/numbers.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import type { Pack } from '../pack/program.js';
import { NONE, wordsOfReading, type FigureReading } from '../pack/readings.js';
import { realSources } from '../pack/without-examples.js';
import type { Candidate, OpenQuestion } from '../reading/entry.js';
import type { Claims, Doubt, Skip, Sources, Time } from '../reading/evidence.js';
import { takenIn, type ReportReading } from '../reading/report.js';

/** The numbers that nothing compares: each is plainly not from the data, or a question with the formulas that it may be. */

export interface Setting {
  readonly pack: Pack;
  readonly sources: Sources;
  readonly time: Time;
  readonly claims: Claims;
  readonly reading: ReportReading;
}

export interface OpenNumbers {
  /** All that were looked at here. */
  readonly seen: ReadonlySet<ReportNumber>;
  readonly questions: readonly OpenQuestion[];
  readonly doubts: readonly Doubt[];
  readonly unchecked: readonly Skip[];
  /** How many of the open ones are in lines and sentences. */
  readonly inText: number;
}

const OPEN: Text = { en: 'No formula is known for it yet.', ko: '아직 계산식이 정해지지 않았습니다.' };
const MOST_QUOTED = 3;

export function openNumbers(
  numbers: readonly ReportNumber[],
  known: ReadonlyMap<ReportNumber, FigureReading>,
  setting: Setting,
): OpenNumbers {
  const { pack, sources, time } = setting;
  const isRead = readElsewhere(setting);
  const seen = new Set(numbers.filter((number) => !known.has(number) && !isRead(number)));
  if (seen.size === 0) return { seen, questions: [], doubts: [], unchecked: [], inText: 0 };
  const hints = loadHints();
  const data = realSources(pack).flatMap((source) => {
    const rows = sources.rows[source.name] ?? [];
    return rows.length > 0 ? dataOf(source, rows, false, hints) : [];
  });
  const proposed = proposeFormulas(numbers, data, hints, { asOf: time.asOf, only: seen }).filter(({ number }) =>
    seen.has(number),
  );
  // A word such as "two" is a figure only where a formula suggests itself.
  const open = proposed.filter(({ aside, number, chosen }) => !aside && (number.digits === undefined || chosen));
  const listed = proposed.filter((one) => open.includes(one) || (one.aside && one.number.digits === undefined));
  const addresses = addressesOf(numbers, (heading) => lastingPart(heading, hints));
  const [first] = open;
  const detail =
    open
      .slice(0, MOST_QUOTED)
      .map(({ number }) => number.text)
      .join(', ') + (open.length > MOST_QUOTED ? ', …' : '');
  return {
    seen,
    questions: open.flatMap((one) => {
      const address = addresses.addressOf(one.number);
      return address ? questionOf(one, address) : [];
    }),
    doubts: first ? [{ kind: 'openNumbers', count: open.length, detail, report: first.number.place }] : [],
    unchecked: listed.map(({ number: { text, place }, aside }) => ({ text, report: place, reason: aside ?? OPEN })),
    inText: open.filter(({ number }) => number.stands !== 'cell').length,
  };
}

/** The pack's facts have it, the pack lists its column as unchecked, or it is among the words of an item's row. */
function readElsewhere({ pack, claims, reading }: Setting): (number: ReportNumber) => boolean {
  const said = claims.sentences.filter(({ loose }) => !loose);
  const all = [...claims.cells, ...claims.figures, ...claims.listings, ...claims.labels, ...said];
  const placeOf = ({ table, row, column, paragraph }: ReportNumber['place']): string =>
    [table, row, column, paragraph].join();
  const texts = new Map<string, string>();
  for (const { place, text } of all) texts.set(placeOf(place), `${texts.get(placeOf(place)) ?? ''}\n${text}`);
  const itemRows = new Set(
    takenIn(reading).flatMap(({ takenFor, place }) =>
      takenFor === 'item' && place.row ? `${place.table}:${place.row}` : [],
    ),
  );
  const lexicon = lexiconFor(pack);
  return ({ place, text, stands, column = '', isRemark }) => {
    if (stands !== 'cell' && itemRows.has(`${place.table}:${place.row}`)) return true;
    if (pack.skipped.some(({ what, words }) => what === 'column' && lexicon.contains(words, column))) return true;
    const claimed = texts.get(placeOf(place));
    return stands === 'cell' ? claimed !== undefined && !isRemark : claimed?.includes(text) === true;
  };
}

function questionOf({ number, ranked }: Proposed, address: Address): OpenQuestion {
  const quote = wordsOfReading({ ...address, is: NONE });
  const shown = address.says ? quote.replace('{X}', number.text).replaceAll('{N}', '…') : quote;
  const choice = (is: string, label: Text, why: Text): Candidate => ({
    ...{ is, label, why },
    writes: [{ path: ['readings', 'figures'], value: { ...address, is } }],
  });
  return {
    kind: 'figure',
    quote,
    text: {
      en: `How is ${number.text} in “${shown}” worked out from the sources?`,
      ko: `‘${shown}’의 ${number.text}은(는) 원본에서 어떻게 계산한 값인가요?`,
    },
    report: number.place,
    address,
    candidates: [
      ...ranked.map(({ is, shown: value, why }) => choice(is, { en: `${is} = ${value}` }, why)),
      choice(
        NONE,
        { en: 'It is not from the sources', ko: '원본에서 나온 수치가 아님' },
        { en: 'it stays unchecked', ko: '검증하지 않음' },
      ),
    ],
    // Where a formula's words fit and its value does not, the answer may well bring a mistake to light.
    weight: ranked[0]?.grounds === 'name' ? 1 : 0.5,
  };
}
