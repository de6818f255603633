import { basename } from 'node:path';
import type { IdleReading, UsedReading } from '../base/result.js';
import type { Catalogue, Item } from '../items/catalogue.js';
import type { Pack } from '../pack/program.js';
import {
  isDrafted,
  isOverruled,
  meaningOfReading,
  NONE,
  READING_KINDS,
  wordsOfReading,
  type StoredReading,
} from '../pack/readings.js';
import { locateEntry } from '../pack/yaml-file.js';
import type { FoundNumber } from '../reading/evidence.js';

/** A pack's stored readings, as results name them: those that stand, or with `all` the overruled ones too. */
export function describeReadings(pack: Pack, all = false): ReadonlyMap<StoredReading, UsedReading> {
  const own = pack.files.filter(({ inheritedFrom }) => inheritedFrom === undefined);
  const entries = READING_KINDS.flatMap((kind) => {
    const written: readonly StoredReading[] = pack.spec.readings?.[kind] ?? [];
    const overruled = all ? written.filter((reading) => isOverruled(reading, written)) : [];
    return [...pack.readings[kind], ...overruled].map((reading): [StoredReading, UsedReading] => {
      const { file, line } = locateEntry(own, ['readings', kind, written.indexOf(reading)]);
      const [says, is, by] = [wordsOfReading(reading), meaningOfReading(reading), reading.by ?? 'person'];
      return [
        reading,
        { kind, says, is, by, ...(isDrafted(reading) && { drafted: true }), at: `${basename(file)}:${line}` },
      ];
    });
  });
  return new Map(entries);
}

/** Sorts a pack's readings into those that a check used and those that matched nothing. */
export function accountForReadings(
  pack: Pack,
  used: ReadonlySet<StoredReading>,
  catalogue: Catalogue,
  found: readonly FoundNumber[] = [],
): { readings: UsedReading[]; idleReadings: IdleReading[] } {
  const readings: UsedReading[] = [];
  const idleReadings: IdleReading[] = [];
  for (const [reading, shown] of describeReadings(pack, true)) {
    const item = itemOfReading(shown.kind, reading);
    const isKnown = item === undefined || itemsCalled(catalogue, item).length > 0;
    const winner = found.find((number) => number.readings.includes(reading))?.readings[0];
    if (isKnown && used.has(reading)) readings.push(shown);
    else if (
      shown.by === 'assistant' &&
      (winner ? winner.by !== 'assistant' : isOverruled(reading, pack.readings[shown.kind]))
    )
      idleReadings.push({ ...shown, status: 'overruled' });
    else if (!(shown.drafted && winner))
      idleReadings.push({ ...shown, status: isKnown ? 'unmatched' : 'unknown-item' });
  }
  return { readings, idleReadings };
}

/** The item that a reading names, if it names one. */
export function itemOfReading(kind: UsedReading['kind'], reading: StoredReading): string | undefined {
  if ('item' in reading) return String(reading.item);
  return kind === 'names' && 'is' in reading && reading.is !== NONE ? String(reading.is) : undefined;
}

/** The items with this very id, else those with this very name. */
export function itemsCalled(catalogue: Catalogue, text: string): readonly Item[] {
  const kinds = [...catalogue.values()];
  const withId = kinds.flatMap(({ byId }) => byId.exact(text));
  return withId.length > 0 ? withId : [...new Set(kinds.flatMap(({ byName }) => byName.exact(text)))];
}
