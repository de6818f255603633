import type { SheetCell } from '../base/cell.js';
import { categoryKey } from './compare.js';
import type { DateOrder } from './dates.js';
import { denoise, shift } from './decimals.js';
import { fold, isBlank, tidy } from './fold.js';
import type { ReadValue, ValueType } from './types.js';
import { titleRemover } from './people.js';
import { calendarReader } from './read-dates.js';
import { quantityReader } from './read-numbers.js';
import { leadingValue, type CellReader, type ValueCell } from './read-cells.js';

export interface ReadContext {
  /** A day near which dates without a year lie. */
  readonly near?: number;
  /** Used where the column's own dates do not show their order. */
  readonly order?: DateOrder;
  readonly date1904?: boolean;
  readonly header?: string;
  /** The stated multiple of the figures: 1000 under "in thousands". */
  readonly scale?: number;
  /** Further words that mean an empty cell. */
  readonly blank?: readonly string[];
  /** Words to take off people's names. */
  readonly titles?: readonly string[];
  /** The last words of teams' names, which are taken off too. */
  readonly groups?: readonly string[];
}

export interface ReadField {
  readonly type: ValueType;
  /** For a category: each value's name, and the words for it. */
  readonly values?: Readonly<Record<string, readonly string[]>>;
}

const BLANK: ReadValue = {};
const UNREADABLE: ReadValue = { unreadable: true };
const NO_CHANGE: ReadValue = { other: 0 };
const LEVEL_SIGN = /^\s*[=＝→↔⇒➡▶►■●]\uFE0F?\s*$/u;
/** How an error value looks once it is pasted into a report or saved in a CSV file. */
const ERROR_TEXT = /^\s*(?:#(?:REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|#{3,})\s*$/;

/** Looks at a whole column once, to learn its conventions, and gives the function that reads one of its cells. */
export function columnReader(
  field: ReadField,
  cells: Iterable<SheetCell | undefined>,
  context: ReadContext,
): (cell: SheetCell | undefined) => ReadValue {
  const read = readerFor(field, cells, context);
  const blanks = new Set(context.blank?.map(fold).filter((word) => word !== ''));
  const labels = new Set(Object.values(field.values ?? {}).flatMap((words) => words.map(tidy)));
  const readText = (cell: ValueCell & { kind: 'text' }): ReadValue => {
    const text = cell.value;
    if (ERROR_TEXT.test(text)) return UNREADABLE;
    if (field.type === 'points' && LEVEL_SIGN.test(text)) return NO_CHANGE;
    const blank = isBlank(text) || (blanks.size > 0 && blanks.has(fold(text)));
    if (!blank || labels.has(tidy(text))) return read(cell) ?? UNREADABLE;
    return field.type === 'points' && /[\p{Pd}−ㅡ─]/u.test(text) ? NO_CHANGE : BLANK;
  };
  const known = new Map<string, ReadValue>();
  return (cell) => {
    if (!cell) return BLANK;
    if (cell.kind === 'error' || cell.kind === 'uncalculated') return UNREADABLE;
    if (cell.kind === 'number' && !Number.isFinite(cell.value)) return UNREADABLE;
    if (cell.kind !== 'text') return read(cell) ?? UNREADABLE;
    let reading = known.get(cell.value);
    if (!reading) known.set(cell.value, (reading = readText(cell)));
    return reading;
  };
}

function readerFor(field: ReadField, cells: Iterable<SheetCell | undefined>, context: ReadContext): CellReader {
  switch (field.type) {
    case 'key':
    case 'name':
      return (cell) => ({ value: tidy(textOf(cell)) });
    case 'text':
      return (cell) => ({ value: textOf(cell).trim() });
    case 'person': {
      const withoutTitles = titleRemover(context.titles ?? [], context.groups);
      return (cell) => ({ value: withoutTitles(textOf(cell)) });
    }
    case 'category':
      return categoryReader(field.values ?? {});
    case 'boolean':
      return readBoolean;
    case 'date':
    case 'period':
      return calendarReader(field.type, cells, context);
    default:
      return quantityReader(field.type, cells, context);
  }
}

function textOf(cell: ValueCell): string {
  if (cell.kind === 'boolean') return cell.value ? 'TRUE' : 'FALSE';
  if (cell.kind !== 'number') return cell.value;
  if (cell.percent) return `${denoise(shift(cell.value, 2))}%`;
  // Shown as 1.10, an id is not 1.1.
  const plain = denoise(cell.value);
  const shown = cell.digits && !Number.isInteger(plain) ? plain.toFixed(Math.max(0, Math.min(cell.digits, 20))) : '';
  return shown && Number(shown) === plain ? shown : String(plain);
}

/** What follows a label after a dash or a colon, or says by whom, until when or why. "Pay by Friday" is no "Pay". */
const EXPLANATION = /(?: [-–—] |: ?|(?<=ed) by | (?:until|due to|because|pending|since) ).*/iu;

function categoryReader(values: Readonly<Record<string, readonly string[]>>): CellReader {
  const exact = new Map<string, string>();
  const loose = new Map<string, string>();
  const entries = Object.entries(values);
  const words = entries.flatMap(([name, list]) => list.map((word) => [word, name] as const));
  for (const [word, name] of [...words, ...entries.map(([name]) => [name, name] as const)].reverse()) {
    exact.set(fold(word), name);
    loose.set(categoryKey(word), name);
  }
  const named = (text: string): string | undefined => exact.get(fold(text)) ?? loose.get(categoryKey(text));
  // A form in two languages gives the word in both.
  const namedTwice = (text: string): string | undefined => {
    const [eastern, western] = [/[^가-힣一-鿿]+/gu, /[가-힣一-鿿/]+/gu].map((others) =>
      named(text.replace(others, '')),
    );
    return eastern === western ? eastern : undefined;
  };
  return (cell) => {
    const text = tidy(textOf(cell));
    const bare = text.replace(EXPLANATION, '');
    return { value: named(text) ?? leadingValue(text, named) ?? namedTwice(text) ?? named(bare) ?? text };
  };
}

const YES = /^(?:true|yes|y|o|1|예|네|유|있음|是|[○◯●⭕✓✔✅☑√v])$/;
const NO = /^(?:false|no|n|x|0|아니[오요]|무|없음|否|[×✕✗✘❌☐□])$/;

function readBoolean(cell: ValueCell): ReadValue | undefined {
  const word = (text: string): ReadValue | undefined =>
    YES.test(fold(text)) ? { value: true } : NO.test(fold(text)) ? { value: false } : undefined;
  return word(textOf(cell)) ?? leadingValue(textOf(cell), word);
}
