import type { Pair } from '../pack/layout-words.js';
import type { Field, ItemKind } from '../pack/vocabulary.js';
import type { ReadValue } from '../values/types.js';
import { findNumbers, parseNumber, statedScale } from '../values/numbers.js';
import { columnReader } from '../values/column-reader.js';
import { amountBesideWords } from '../layout/cells.js';
import { headingsOf } from '../lexicon/headers.js';
import type { Value } from '../reading/report.js';
import type { Column } from './columns.js';
import { withoutBrackets } from '../lexicon/phrases.js';
import type { Reader } from './reader.js';
import { remembered, rememberedFor } from '../base/remembered.js';

interface Piece {
  readonly name: string;
  readonly text: string;
}

/** Reads the cells of one column, each of which may hold a pair of values. */
export function valuesReader(
  reader: Reader,
  kind: ItemKind,
  { role, header }: Column,
  texts: readonly string[],
): (text: string) => readonly Value[] {
  const fields = new Map(kind.fields.map((field) => [field.name, field]));

  const split = (text: string, pair: Pair, used: readonly Pair[]): Piece[] | undefined => {
    for (const mark of pair.between) {
      const halves = (mark === '(' ? text.replace(/\)\s*$/u, '') : text).split(mark).map((half) => half.trim());
      const pieces = pair.fields.map((name, at) => ({ name, text: halves[at] ?? '' }));
      const fits = ({ name, text: half }: Piece, at: number): boolean => {
        if (reader.lexicon.isNothing(half)) return mark !== '(' || at > 0;
        if (!/\d/u.test(half)) return at === 0 && mark !== '(';
        const number = parseNumber(half);
        return (
          fields.get(name)?.type !== 'points' ||
          number?.signed === true ||
          number?.unit === 'points' ||
          number?.value === 0
        );
      };
      if (halves.length !== 2 || !pieces.every(fits)) continue;
      return pieces.filter((piece) => /\d/u.test(piece.text)).flatMap((piece) => piecesOf(piece, [...used, pair]));
    }
    return undefined;
  };
  const piecesOf = (piece: Piece, used: readonly Pair[]): Piece[] => {
    for (const pair of reader.lexicon.pairs) {
      const pieces = pair.within === piece.name && !used.includes(pair) ? split(piece.text, pair, used) : undefined;
      if (pieces?.length) return pieces;
    }
    return [piece];
  };
  const cut = remembered((text) => {
    if (role.is !== 'pair') return 'field' in role ? piecesOf({ name: role.field.name, text }, []) : [];
    const { pair } = role;
    return split(text, pair, []) ?? piecesOf({ name: pair.within ?? pair.fields.at(-1) ?? '', text }, []);
  });

  const pieces = [...new Set(texts)].flatMap(cut);
  const hasMoney = kind.fields.some(({ type }) => type === 'money');
  const readerOf = remembered((name) => {
    const field = fields.get(name);
    const own = pieces.filter((piece) => piece.name === name).map(({ text }) => text);
    return field && textReader(reader, field, own, header, hasMoney);
  });
  return remembered((text) =>
    cut(text).flatMap((piece) => {
      const [field, read] = [fields.get(piece.name), readerOf(piece.name)];
      return field && read ? [{ field, text: piece.text, reading: read(piece.text) }] : [];
    }),
  );
}

const countsDays = rememberedFor(({ words }: Field): boolean =>
  headingsOf(words).some((heading) => heading.split(' ').some((word) => parseNumber(`2 ${word}`)?.unit === 'days')),
);

/** Weeks among days are as many days, give or take a few. A number of anything else is no number of days. */
function asDays(text: string, reading: ReadValue): ReadValue {
  const unit = (parseNumber(text) ?? findNumbers(text)[0])?.unit;
  const days = Number(reading.value) * 7;
  if (unit === 'weeks') return { value: days, range: [days - 3, days + 6] };
  return unit !== 'days' && /^\W*\d+\s*\p{L}/u.test(text) ? { unreadable: true } : reading;
}

/** Reads texts as one field's values, in the unit that is stated for them. */
export function textReader(
  reader: Reader,
  field: Field,
  texts: readonly string[],
  header: string,
  hasMoney: boolean,
): (text: string) => ReadValue {
  const isCount = reader.lexicon.has('counts', header) || texts.some((text) => parseNumber(text)?.unit === 'count');
  const knowsMoney =
    hasMoney || reader.lexicon.vocabulary.sources.some(({ fields }) => fields.some(({ type }) => type === 'money'));
  const isAmount = field.type === 'money' || (field.type === 'number' && !knowsMoney && !isCount);
  const scale = statedScale(header) ?? (isAmount ? reader.outline.scale : undefined);
  const values =
    field.values && Object.fromEntries(Object.entries(field.values).map(([name, words]) => [name, headingsOf(words)]));
  const asCell = (value: string): { kind: 'text'; value: string } => ({ kind: 'text', value });
  const read = columnReader({ type: field.type, values }, texts.map(asCell), { ...reader.values, header, scale });
  const isDays = field.type === 'number' && countsDays(field);
  return (text) => {
    const reading = read(asCell(text));
    if (isDays && reading.value !== undefined) return asDays(text, reading);
    if (!reading.unreadable) return reading;
    const amount = field.type === 'money' ? amountBesideWords(text) : undefined;
    if (amount !== undefined) return read(asCell(amount));
    if (field.type === 'points' && reader.lexicon.is('unchanged', text)) return { value: 0, digits: 0 };
    if (['points', 'percent'].includes(field.type) && reader.lexicon.is('firstTime', text)) return {};
    // A value may have a remark after it, in brackets or on a line of its own, or a picture beside it.
    const bare = withoutBrackets(text.replace(/\n\D*$/u, ''))
      .replace(/[\p{Extended_Pictographic}\uFE0F█▓▒░■□*※]/gu, '')
      .trim();
    const again = bare === text || bare === '' ? reading : read(asCell(bare));
    return again.value === undefined ? reading : again;
  };
}
