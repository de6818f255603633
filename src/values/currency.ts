import { findNumbers, parseNumber } from './numbers.js';

/** The code of the currency with which an amount is written, else of the one in brackets in its header. */
export function currencyOf(text: string, header: string): string | undefined {
  const unit =
    /[(（[]\s*(?:[^()（）:：]*[:：])?([^()（）[\]]{1,8})[)）\]]/u.exec(header)?.[1] ??
    /\b[A-Z]{3}\b|\p{Sc}/u.exec(header)?.[0];
  return (
    (parseNumber(text) ?? findNumbers(text)[0])?.currency ??
    (unit ? parseNumber(`1${unit.trim()}`)?.currency : undefined)
  );
}
