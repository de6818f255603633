import { formsOf } from './conjugate.js';

/** The pattern language of `says` phrases and of the `grammar` section. docs/sentences.md describes it. */

export const PLAIN_SLOTS = ['any', 'item', 'person', 'date', 'laterDate', 'state'] as const;
export type PlainSlot = (typeof PLAIN_SLOTS)[number];

export type Piece =
  /** `plain` is where the matcher keeps its own spelling of the text. */
  | { readonly is: 'text'; readonly text: string; plain?: string }
  | { readonly is: 'space' | 'edge' | 'start' | 'end' | 'stem' | 'gap' | 'longGap' }
  | { readonly is: 'slot'; readonly slot: PlainSlot }
  | { readonly is: 'value'; readonly times: number }
  | { readonly is: 'class'; readonly name: string }
  | { readonly is: 'choice'; readonly options: readonly Sequence[]; readonly optional: boolean }
  | { readonly is: 'ahead'; readonly piece: Piece; readonly wanted: boolean };
export type Sequence = readonly Piece[];

export interface Pattern {
  readonly body: Piece;
  /** `{not}`: the phrase denies its state. */
  readonly denies: boolean;
  /** `{also name}` and `{also not name}`: further states that the phrase speaks of. */
  readonly also: readonly Also[];
}

export interface Also {
  readonly field: string;
  readonly value: boolean;
  /** `{also name if above field}`: only if the phrase's value exceeds what the sentence gives for that field. */
  readonly ifAbove?: string;
}

export class PatternError extends Error {}

const MARKER = /\{(?:not|also (not )?(\w+)(?: if above (\w+))?)\}/g;
const TOKEN = /[가-힣]+~|(?:\\.|[^\\\s()[\]|{}<>*_^$…!&.]|\.(?!\.\.))+|\s+|……|\.{6}|\.{3}|\{[^{}]*\}|<[^<>]*>|[^]/g;
const WORD = /^[a-z0-9가-힣]+$/;
const SIGNS = new Map<string, Piece>([
  [' ', { is: 'space' }],
  ['*', { is: 'stem' }],
  ['_', { is: 'edge' }],
  ['^', { is: 'start' }],
  ['$', { is: 'end' }],
  ['…', { is: 'gap' }],
  ['...', { is: 'gap' }],
  ['……', { is: 'longGap' }],
  ['......', { is: 'longGap' }],
]);
const DEEPEST = 12;

export function parsePattern(source: string): Pattern {
  const also: Also[] = [];
  let denies = false;
  const unmarked = source.replace(MARKER, (_, not?: string, field?: string, ifAbove?: string) => {
    if (field === undefined) denies = true;
    else also.push({ field, value: not === undefined, ifAbove });
    return '';
  });
  const tokens = (unmarked.trim().match(TOKEN) ?? []).reverse();
  return { body: choice(tokens, undefined, 0), denies, also };
}

/** `tokens` is a stack: the next one is last. */
function choice(tokens: string[], closer: string | undefined, depth: number): Piece {
  if (depth > DEEPEST) throw new PatternError('its brackets are nested too deeply');
  const options: Piece[][] = [[]];
  for (let token = tokens.pop(); token !== closer; token = tokens.pop()) {
    if (token === undefined) throw new PatternError(`a closing ${closer} is missing`);
    if (token === '|') options.push([]);
    else options.at(-1)?.push(piece(token, tokens, depth));
  }
  if (options.some((option) => option.every(({ is }) => is === 'space'))) {
    throw new PatternError('it has an empty alternative; write [word] for a word that may be left out');
  }
  return { is: 'choice', options, optional: closer === ']' };
}

function piece(token: string, tokens: string[], depth: number): Piece {
  const sign = SIGNS.get(token);
  if (sign) return sign;
  if (WORD.test(token)) return { is: 'text', text: token, plain: token };
  if (/^[가-힣]+~$/.test(token)) {
    const options = formsOf(token.slice(0, -1)).map((text): Piece[] => [{ is: 'text', text, plain: text }]);
    return { is: 'choice', options, optional: false };
  }
  if (token.trim() === '') return { is: 'space' };
  if (token === '(' || token === '[') return choice(tokens, token === '(' ? ')' : ']', depth + 1);
  if (token === '!' || token === '&') {
    const next = tokens.pop();
    if (next === undefined || !/^[(<{]/.test(next)) {
      throw new PatternError(`${token} must stand before (…), <class> or {slot}; write \\${token} for the sign itself`);
    }
    return { is: 'ahead', piece: piece(next, tokens, depth), wanted: token === '&' };
  }
  if (/^<.+>$/.test(token)) return { is: 'class', name: token.slice(1, -1) };
  if (/^\{.*\}$/.test(token)) return slot(token.slice(1, -1));
  if (/^[)\]{}<>\\]$/.test(token))
    throw new PatternError(`${token} has no partner; write \\${token} for the sign itself`);
  return { is: 'text', text: token.replace(/\\(.)/g, '$1') };
}

function slot(name: string): Piece {
  const value = /^(-?)n(?:\*(\d+))?$/.exec(name);
  if (value) return { is: 'value', times: Number(value[2] ?? 1) * (value[1] ? -1 : 1) };
  const plain = PLAIN_SLOTS.find((known) => known === name);
  if (plain) return { is: 'slot', slot: plain };
  const known = ['n', '-n', 'n*7', ...PLAIN_SLOTS, 'not', 'also STATE'].map((each) => `{${each}}`);
  throw new PatternError(`{${name}} is not one of ${known.join(', ')}`);
}

/** A pattern that matches just this text. */
export function literally(text: string): string {
  return text.trim().replace(/[\\()[\]|{}<>*_^$…!&.]/g, '\\$&');
}
