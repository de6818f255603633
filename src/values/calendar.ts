const MILLISECONDS_A_DAY = 86_400_000;

/** Days since 1970-01-01. The month counts from 1. */
export function dayOf(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / MILLISECONDS_A_DAY;
}

/** The same, for a date that exists. */
export function validDay(year: number, month: number, day: number): number | undefined {
  if (year < 1900 || year > 2200 || month < 1 || month > 12 || day < 1) return undefined;
  const result = dayOf(year, month, day);
  return day <= 28 || result < dayOf(year, month + 1, 1) ? result : undefined;
}

export function yearOf(day: number): number {
  return new Date(day * MILLISECONDS_A_DAY).getUTCFullYear();
}

/** Monday is 0. */
export function weekdayOf(day: number): number {
  return day - mondayOf(weekOf(day));
}

/** `2026-08-28`. A number that is no day of the calendar stays a number. */
export function formatDate(day: number): string {
  const date = new Date(Math.floor(day) * MILLISECONDS_A_DAY);
  return Number.isNaN(date.getTime()) ? String(day) : date.toISOString().slice(0, -14);
}

/** Weeks since Monday 1969-12-29. */
export function weekOf(day: number): number {
  return Math.floor((day + 3) / 7);
}

export function mondayOf(period: number): number {
  return period * 7 - 3;
}

/** An ISO week, if that year has it. */
export function isoWeek(year: number, week: number): number | undefined {
  const period = weekOf(dayOf(year, 1, 4)) + week - 1;
  return yearOf(mondayOf(period) + 3) === year ? period : undefined;
}

/** `2026-W35`. */
export function formatPeriod(period: number): string {
  const year = yearOf(mondayOf(period) + 3);
  return `${year}-W${String(period - weekOf(dayOf(year, 1, 4)) + 1).padStart(2, '0')}`;
}

/** Stands in when neither the text nor `near` gives a year. It has a 29 February and a week 53. */
export const STAND_IN_YEAR = 2004;

/** Of the days that `inYear` gives for the years around `near`, the nearest. */
export function nearestDay(inYear: (year: number) => number | undefined, near?: number): number | undefined {
  if (near === undefined) return inYear(STAND_IN_YEAR);
  const year = yearOf(near);
  let best: number | undefined;
  for (const day of [inYear(year), inYear(year - 1), inYear(year + 1)]) {
    if (day !== undefined && (best === undefined || Math.abs(day - near) < Math.abs(best - near))) best = day;
  }
  return best;
}

/** A year of two digits turns at 69, as in POSIX. */
export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}
