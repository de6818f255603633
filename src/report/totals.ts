import type { TableCell } from '../formats/content.js';
import type { Figure } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { findNumbers } from '../values/numbers.js';
import { headingsOf } from '../lexicon/headers.js';
import { textReader } from './cells.js';
import { fieldsOf, type Column, type Layout } from './columns.js';
import { filledCells, textOf, type Row } from '../layout/rows.js';
import type { Context } from './outline.js';
import { placeOf, skipCells, type Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { labelWords, totalLabel } from './rows.js';

/** Reads the figures in a table's total rows. `lastItem` is the row of its last item. */
export function readTotals(
  reader: Reader,
  table: number,
  layout: Layout,
  context: Context,
  rows: readonly Row[],
  lastItem = 0,
): void {
  const { lexicon, found } = reader;
  const states = context.sections.filter(({ mixed }) => !mixed).map(({ field }) => field);
  const hasMoney = layout.kind.fields.some(({ type }) => type === 'money');
  const labels = rows.map((row) => fold(labelWords(totalLabel(reader, row))));

  for (const row of rows) {
    const label = totalLabel(reader, row);
    const words = labelWords(label);
    const isTotal =
      lexicon.is('totals', words) && label === filledCells(row).find((cell) => !lexicon.isNothing(textOf(cell)));
    // A subtotal that has no like, and stands under all the items, may be a figure of its own.
    const isWhole = (label?.row ?? 0) > lastItem && labels.filter((other) => other.endsWith(fold(words))).length === 1;
    const isOwn = (figure: Figure): boolean => isWhole && headingsOf(figure.words).map(fold).includes(fold(words));
    const labelled = lexicon.figures(words).filter((figure) => !lexicon.is('subtotals', words) || isOwn(figure));
    const isGroup = context.heading?.meaning.group === true && context.heading.place.table !== table;
    const isPartial =
      context.selection || isGroup || (context.part !== undefined && context.heading?.place.table !== table);

    const figureUnder = (column: Column | undefined): Figure | undefined => {
      const fields = column ? fieldsOf(column) : [];
      const candidates = (isTotal ? lexicon.vocabulary.figures : labelled).filter(
        ({ under }) =>
          under?.kind === layout.kind.name &&
          fields.length === 1 &&
          fields.includes(under.field) &&
          (under.state === undefined || states.includes(under.state)),
      );
      return candidates.find((figure) => labelled.includes(figure)) ?? candidates[0];
    };
    const countFor = (cell: TableCell, column: Column | undefined): Figure | undefined => {
      const role = column?.role;
      const holdsNumbers =
        cell !== label &&
        role !== undefined &&
        (role.is === 'pair' ||
          role.is === 'unknown' ||
          (role.is === 'value' && !['person', 'text'].includes(role.field.type)));
      const [number, ...more] = findNumbers(textOf(cell));
      const isCount =
        number !== undefined &&
        more.length === 0 &&
        (number.unit === 'count' || (number.unit === undefined && !holdsNumbers));
      const state = context.heading?.place.table === table ? states.at(-1) : states[0];
      return isTotal && isCount && state !== undefined && role?.is !== 'label' ? lexicon.countOf(state) : undefined;
    };

    for (const cell of filledCells(row)) {
      const isBroken = /^(?:=|#\p{L})/u.test(textOf(cell));
      if (!isBroken && !/\d/u.test(cell.text)) continue;
      const column = layout.columns.find(({ at }) => row[at] === cell);
      const total = cell === label ? undefined : figureUnder(column);
      const figure = total ?? countFor(cell, column);
      const text = textOf(cell);
      const numbers = findNumbers(text);
      const number = numbers.length === 1 ? text.slice(numbers[0]?.start, numbers[0]?.end) : text;
      const read =
        figure && textReader(reader, figure, [text], total ? (column?.header ?? '') : '', hasMoney || !total);
      const reading = read && (read(text).unreadable && !isBroken ? read(number) : read(text));
      if (total && isBroken)
        found.doubts.push({
          kind: 'unreadableCell',
          field: total.name,
          text,
          report: placeOf(table, cell, context.title),
        });
      if (!figure || !reading || reading.unreadable || isPartial) {
        const reason = isPartial || !isTotal ? REASONS.breakdown : figure ? REASONS.unreadable : REASONS.unknownTotal;
        found.unchecked.push({ table, row: cell.row, column: column?.header, text, reason });
        skipCells(reader, table, [cell]);
        continue;
      }
      const place = placeOf(table, cell, context.title);
      const claim = { of: figure.table, field: figure.name, text, place, header: column?.header, ...reading };
      found.summaries.push({
        claim,
        series: `total ${figure.table} ${figure.name} ${words} ${layout.columns.map(({ header }) => header).join('|')}`,
      });
    }
  }
}
