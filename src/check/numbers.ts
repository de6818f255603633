import { readAs } from '../formulas/evidence.js';
import { addressesOf, specificity, type Address, type Addresses } from '../layout/addresses.js';
import { boundOf } from '../layout/bounds.js';
import { figureOf } from '../layout/line-numbers.js';
import { numbersIn, type ReportNumber } from '../layout/numbers.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import type { Pack } from '../pack/program.js';
import { FIGURE_TABLE, fieldOfReading, isDrafted, NONE, type FigureReading } from '../pack/readings.js';
import type { Claims, NumberClaim, ReportFile, Skip, Sources, Time } from '../reading/evidence.js';
import type { ReportEntry, ReportReading } from '../reading/report.js';
import { tidy } from '../values/fold.js';
import { parseNumber } from '../values/numbers.js';
import { openNumbers } from './open-numbers.js';

/** Reads the numbers that figure readings name. In a pack that asks about numbers, it accounts for all the others too. */

interface Read {
  readonly claims: Claims;
  readonly reading: ReportReading;
}

const NOT_FROM_THE_SOURCES = {
  en: 'A reading says that it is not from the sources.',
  ko: '원본에서 나온 수치가 아니라고 저장되어 있습니다.',
};
const ONE_FIGURE = /^[+−▲▼△▽-]?(\D*?)[+−-]?(\d[\d,]*(?:\.\d+)?)(\D*)$/u;

export const cellOf = ({ table, row, column }: ReportNumber['place']): string => [table, row, column].join();

export function withNumbers(read: Read, { document }: ReportFile, pack: Pack, time: Time, sources?: Sources): Read {
  const asks = pack.settings.asksAboutNumbers === true;
  if (!asks && pack.readings.figures.length === 0) return read;
  const numbers = numbersIn(document, lexiconFor(pack));
  const addresses = addressesOf(numbers);
  const found = [...readingsAmong(pack.readings.figures, addresses)];
  const known = new Map(found.flatMap(([number, [first]]) => (first ? [[number, first] as const] : [])));
  const claimed = [...known].flatMap(([number, reading]) => claimOf(number, reading, pack) ?? []);
  const open = asks && sources ? openNumbers(numbers, known, { ...read, pack, sources, time }) : undefined;
  const own: Skip[] = [...known].flatMap(([{ text, place }, { is }]) =>
    is === NONE ? { text, report: place, reason: NOT_FROM_THE_SOURCES } : [],
  );

  const { claims } = read;
  const accounted = asks ? numbers : [...known.keys()];
  const cells = new Set(claimed.flatMap(({ place, line }) => (line ? [] : cellOf(place))));
  const tables = new Set(claimed.flatMap(({ place }) => place.table ?? []));
  const isSettled = settledBy(
    numbers,
    new Set(asks ? numbers.filter((one) => known.has(one) || open?.seen.has(one)) : accounted),
  );
  const left = claims.unchecked.filter((skip) => !isSettled(skip));
  const hasOwnWarning = (kind: string, table?: number): boolean =>
    (asks && kind === 'untiedShare') || (kind.startsWith('unrecognised') && tables.has(table ?? 0));
  return {
    reading: { ...read.reading, entries: read.reading.entries.map((entry) => withFigures(entry, claimed)) },
    claims: {
      ...claims,
      numbers: claimed,
      found: found.map(([{ text, place }, readings]) => ({ text, place, readings })),
      doubts: [
        ...claims.doubts.filter(({ kind, report }) => !hasOwnWarning(kind, report?.table)),
        ...(open?.doubts ?? []),
      ],
      unchecked: [...left, ...own, ...(open?.unchecked ?? [])],
      uncheckedNumbers:
        open?.inText ?? Math.max(0, claims.uncheckedNumbers - claimed.filter(({ line }) => line).length),
      skippedCells: claims.skippedCells.filter((cell) => !cells.has(cellOf(cell))),
      questions: [...(claims.questions ?? []), ...(open?.questions ?? [])],
      used: [...(claims.used ?? []), ...known.values()],
    },
  };
}

/** Where two readings find one number, the one with more words comes first, and a drafted one last. */
function readingsAmong(readings: readonly FigureReading[], addresses: Addresses): Map<ReportNumber, FigureReading[]> {
  const found = new Map<ReportNumber, FigureReading[]>();
  const ranked = readings.toSorted(
    (a, b) => Number(isDrafted(a)) - Number(isDrafted(b)) || specificity(b) - specificity(a),
  );
  for (const reading of ranked) {
    const own = addresses.find(reading);
    for (const number of own.length > 0 ? own : addressesIn(reading).flatMap(addresses.find))
      found.set(number, [...(found.get(number) ?? []), reading]);
  }
  return found;
}

/** Results show an address as one text, "Costs › rose by {X}", which may come back as `says`. */
function addressesIn(reading: FigureReading): Address[] {
  const [says, ...parts] = reading.says?.split(' › ').reverse() ?? [];
  const [column, row, section] = parts;
  if (parts.length !== 1) return parts.length > 0 ? [{ section, row, column, says }] : [];
  return ['section', 'row', 'column'].map((key) => ({ [key]: column, says }));
}

function claimOf(number: ReportNumber, reading: FigureReading, pack: Pack): NumberClaim | undefined {
  const field = fieldOfReading(reading);
  const fact = pack.tables.get(FIGURE_TABLE)?.claimables.get(field)?.fact;
  if (!fact) return undefined;
  const { text, place, stands, block, label, row, column, corner, scale } = number;
  const written = figureOf(number);
  const unit = parseNumber(written)?.unit;
  const type =
    unit === 'percent' || unit === 'points' ? unit : unit === 'money' || fact.type === 'money' ? 'money' : 'number';
  const [read = {}] = readAs(type, [written], [label, row, column, corner].filter(Boolean).join(' '), scale);
  if (typeof read.value !== 'number') return undefined;
  // A share may be written as a bare quotient, which gives 0.52 for 52%.
  const isFraction = type === 'percent' && fact.type !== 'percent' && /^(?!.*\b100\b).*\//su.test(reading.is);
  const [value, digits] = isFraction ? [read.value / 100, (read.digits ?? 0) + 2] : [read.value, read.digits];
  const [, before = '', figure = '', after = ''] = ONE_FIGURE.exec(text) ?? [];
  const per = 10 ** Math.round(Math.log10(Math.abs(value / Number(figure.replaceAll(',', '')))));
  return {
    ...{ of: FIGURE_TABLE, field, text, place, header: column, value, digits, block },
    ...boundOf(number, lexiconFor(pack)),
    ...{ line: stands !== 'cell', inSentence: stands === 'sentence', unsure: reading.unsure ?? false },
    shownAs: { before, after, per: Number.isFinite(per) && per > 0 ? per : isFraction ? 0.01 : 1 },
  };
}

/** Gives whether all the numbers of what was listed as unchecked are accounted for here. */
function settledBy(numbers: readonly ReportNumber[], accounted: ReadonlySet<ReportNumber>): (skip: Skip) => boolean {
  return ({ table, row, column, paragraph, text, numbers: written, source }) => {
    if (source || (table ?? paragraph) === undefined) return false;
    const isThere = ({ place, ...number }: ReportNumber): boolean =>
      paragraph === undefined
        ? place.table === table && (row ?? place.row) === place.row && (column ?? number.column) === number.column
        : // The lines of a cell have the cell's place here, and their paragraph's there.
          (place.paragraph === undefined
            ? number.stands !== 'cell' && tidy(number.line).includes(text ?? '')
            : place.paragraph === paragraph) &&
          (written ?? [text ?? '']).some((part) => part.includes(number.text) || number.text.includes(part));
    const own = numbers.filter(isThere);
    return own.length > 0 && own.every((number) => accounted.has(number));
  };
}

/** The lines and rows that hold a compared number were taken for figures. */
function withFigures(entry: ReportEntry, claimed: readonly NumberClaim[]): ReportEntry {
  const figures = { takenFor: 'figures', reason: undefined } as const;
  if (entry.is === 'line') {
    const isRead = claimed.some(({ place }) => place.paragraph === entry.place.paragraph && place.quote === entry.text);
    return isRead && entry.takenFor !== 'item' ? { ...entry, ...figures } : entry;
  }
  const numbers = new Set(claimed.flatMap(({ place }) => (place.table === entry.table ? place.row : [])));
  if (numbers.size === 0) return entry;
  const rows = entry.rows.map((row) =>
    row.takenFor !== 'item' && numbers.has(row.place.row) ? { ...row, ...figures } : row,
  );
  return { ...entry, rows, ...(entry.takenFor === 'unrecognised' && figures) };
}
