import { Refusal } from '../base/refusal.js';

/** Hosts cut a reply at about 25,000 tokens. Bytes are counted, as Hangul takes more tokens for each character. */
export const REPLY_BYTES = 38_000;
const FIXED_BYTES = 20_000;
const ENTRY_BYTES = 12_000;
const PAGING_BYTES = 600;

export interface Paging {
  readonly page: number;
  readonly pages: number;
  /** The length of each list over all pages. */
  readonly totals: Readonly<Record<string, number>>;
  /** A text or an inner list that no page could hold was cut short. */
  readonly shortened?: true;
}

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? '');

/** One page of a reply. The named lists run on from page to page, in the given order; all else is on every page. */
export function pageOf(reply: object, lists: readonly string[], page = 1): Record<string, unknown> {
  const whole = reply as Readonly<Record<string, unknown>>;
  const names = lists.filter((name) => Array.isArray(whole[name]));
  const emptied = { ...whole, ...Object.fromEntries(names.map((name) => [name, []])) };
  const fixed = within(emptied, FIXED_BYTES) as Record<string, unknown>;
  const room = REPLY_BYTES - PAGING_BYTES - bytesOf(fixed);

  const shown = new Map(names.map((name) => [name, [] as unknown[]]));
  let [pages, used, shortened] = [1, 0, fixed !== emptied];
  for (const name of names) {
    for (const full of whole[name] as readonly unknown[]) {
      const entry = within(full, ENTRY_BYTES);
      const bytes = bytesOf(entry) + 1;
      if (used + bytes > room) [pages, used] = [pages + 1, 0];
      used += bytes;
      if (pages !== page) continue;
      shown.get(name)?.push(entry);
      shortened ||= entry !== full;
    }
  }
  if (page > pages) throw noSuchPage(page, pages);
  const totals = Object.fromEntries(names.map((name) => [name, (whole[name] as readonly unknown[]).length]));
  const paging: Paging = { page, pages, totals, ...(shortened && { shortened: true }) };
  return { ...fixed, ...Object.fromEntries(shown), paging };
}

/** The value itself if it fits; else a copy whose longest texts and lists are cut until it does. */
export function within(value: unknown, bytes: number): unknown {
  let fitted = value;
  for (let most = bytes; most > 1 && bytesOf(fitted) > bytes; most = Math.floor(most / 2)) fitted = cut(value, most);
  return fitted;
}

/** Names, ids and tokens are never cut. */
const SHORTEST_TEXT = 200;

function cut(value: unknown, most: number): unknown {
  if (typeof value === 'string') {
    const length = Math.max(most, SHORTEST_TEXT);
    return value.length > length ? `${value.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : value;
  }
  if (Array.isArray(value)) return value.slice(0, most).map((entry: unknown) => cut(entry, most));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, cut(entry, most)]));
}

function noSuchPage(page: number, pages: number): Refusal {
  return new Refusal(
    'bad-argument',
    {
      en: `There is no page ${page}: the reply has ${pages}.`,
      ko: `${page}쪽은 없습니다. 응답은 모두 ${pages}쪽입니다.`,
    },
    { en: `Give a \`page\` from 1 to ${pages}.`, ko: `\`page\`를 1부터 ${pages} 사이로 지정하세요.` },
  );
}
