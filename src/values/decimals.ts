/** `value` times ten to the power `places`, without binary noise: 0.07 moved by 2 is 7. */
export function shift(value: number, places: number): number {
  if (places === 0 || !Number.isFinite(value)) return value;
  const [mantissa, exponent = '0'] = String(value).split('e');
  return Number(`${mantissa}e${Number(exponent) + places}`);
}

/** A spreadsheet keeps 15 significant digits; what lies beyond them is noise. */
export function denoise(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(15));
}

/** Rounds as people and spreadsheets do: 62.5 to 63, and 1.005 to 1.01. `digits` may be negative. */
export function roundHalfAway(value: number, digits: number): number {
  if (digits >= 0 && Number.isInteger(value)) return value + 0;
  const places = Math.trunc(digits);
  const moved = shift(Math.abs(value), places);
  // A difference such as 66.6 - 66.1 is off well within 15 digits.
  const rounded = Math.round(moved < 1e6 ? Number(moved.toFixed(9)) : denoise(moved));
  return rounded === 0 ? 0 : Math.sign(value) * shift(rounded, -places);
}
