import type { TableCell } from '../formats/content.js';
import type { Figure } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { findNumbers } from '../values/numbers.js';
import { headingsOf } from '../lexicon/headers.js';
import { textReader } from './cells.js';
import { fieldsOf, type Column, type Layout } from './columns.js';
import { filledCells, textOf, type Row } from '../layout/rows.js';
import type { Context } from './outline.js';
import type { RowReading, TablePart } from '../reading/report.js';
import { placeOf, rowOf } from './entries.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { labelWords } from '../layout/totals.js';
import { totalLabel } from './rows.js';

/** Reads the figures in a table's total rows. `lastItem` is the row of its last item. */
export function readTotals(
  reader: Reader,
  part: TablePart,
  layout: Layout,
  context: Context,
  rows: readonly Row[],
  lastItem = 0,
): RowReading[] {
  const { lexicon } = reader;
  const { table } = part;
  const states = context.sections.filter(({ mixed }) => !mixed).map(({ field }) => field);
  const hasMoney = layout.kind.fields.some(({ type }) => type === 'money');
  const labels = rows.map((row) => fold(labelWords(textOf(totalLabel(reader, row)))));
  // "By workstream" names no one group, where the table has a row for each workstream.
  const { onePer, keyField, fields: own } = layout.kind;
  const groupedBy = own.filter(({ name }) => name === keyField && onePer.field !== 'key');
  const isOfAllGroups = groupedBy.some(({ words }) =>
    headingsOf(words).some((heading) => fold(context.title ?? '').includes(fold(heading))),
  );

  return rows.map((row) => {
    const label = totalLabel(reader, row);
    const words = labelWords(textOf(label));
    // A subtotal that has no like, and stands under all the items, may be a figure of its own.
    const isWhole = (label?.row ?? 0) > lastItem && labels.filter((other) => other.endsWith(fold(words))).length === 1;
    const isFirst = label === filledCells(row).find((cell) => !lexicon.isNothing(textOf(cell)));
    // On a form, a place to sign may come before it.
    const isTotal = lexicon.is('totals', words) && (isFirst || (isWhole && layout.kind.knownBy !== undefined));
    const isOwn = (figure: Figure): boolean => isWhole && headingsOf(figure.words).map(fold).includes(fold(words));
    const labelled = lexicon.figures(words).filter((figure) => !lexicon.is('subtotals', words) || isOwn(figure));
    const isGroup = !isOfAllGroups && context.heading?.meaning.group === true && context.heading.place.table !== table;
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

    return rowOf(part, row, { takenFor: 'figures' }, (cell) => {
      const isBroken = /^(?:=|#\p{L})/u.test(textOf(cell));
      if (!isBroken && !/\d/u.test(cell.text)) return undefined;
      const column = layout.columns.find(({ at }) => row[at] === cell);
      const total = cell === label ? undefined : figureUnder(column);
      const figure = total ?? countFor(cell, column);
      const text = textOf(cell);
      const numbers = findNumbers(text);
      const number = numbers.length === 1 ? text.slice(numbers[0]?.start, numbers[0]?.end) : text;
      const read =
        figure && textReader(reader, figure, [text], total ? (column?.header ?? '') : '', hasMoney || !total);
      const reading = read && (read(text).unreadable && !isBroken ? read(number) : read(text));
      if (!figure || !reading || reading.unreadable || isPartial) {
        const reason = isPartial || !isTotal ? REASONS.breakdown : figure ? REASONS.unreadable : REASONS.unknownTotal;
        const unreadable = isBroken ? total?.name : undefined;
        return { skipped: true, notes: [{ column: column?.header, text, unreadable, reason }] };
      }
      const series = `total ${figure.table} ${figure.name} ${words} ${layout.columns.map(({ header }) => header).join('|')}`;
      const place = placeOf(table, cell, context.title);
      return { figures: [{ of: figure.table, field: figure, text, reading, place, header: column?.header, series }] };
    });
  });
}
