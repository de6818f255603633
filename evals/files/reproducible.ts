import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const PROPERTIES = 'docProps/core.xml';

/** Takes the clock out of an Office file, so that the same content always gives the same bytes. */
export function reproducible(bytes: Uint8Array): Uint8Array {
  const parts = Object.entries(unzipSync(bytes))
    .filter(([name]) => !name.endsWith('/'))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, part]) => [name, name === PROPERTIES ? withFixedTimes(part) : part] as const);
  // A zip holds local time, so a local date gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(parts), { mtime: new Date(2026, 7, 28, 12) });
}

function withFixedTimes(part: Uint8Array): Uint8Array {
  return strToU8(strFromU8(part).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '2026-08-28T12:00:00Z'));
}
