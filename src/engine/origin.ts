import type { Column, Pack } from '../pack/program.js';
import type { SourcePlace } from '../base/result.js';
import type { SourceRow } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import { endOf, valueAt, type Get } from './evaluate.js';
import type { Row } from './rows.js';

/** The field of a source row that a value was taken from. */
export interface Origin {
  readonly row: SourceRow;
  readonly field: string;
}

/** A bare name keeps its value's cell; a calculated value has none. The columns on the way must be ready. */
export function originOf(row: Row, column: Column, get: Get, pack: Pack): Origin | undefined {
  const { definition, name } = column;
  if (definition.kind === 'lookup') {
    const { subject, claimable } = row;
    return subject && claimable && definition.part === 'fact'
      ? originOf(subject, claimable.source ?? claimable.fact, get, pack)
      : undefined;
  }
  if (definition.kind === 'formula') {
    const ways = definition.is.aliases ?? [];
    const filled = ways.find((way) => valueAt(row, way, get) !== undefined);
    const origins = (filled ? [filled] : ways).map((way) => originAt(row, way, get, pack));
    return filled ? origins[0] : (origins.find((origin) => origin && placeOf(origin)) ?? origins[0]);
  }
  if (definition.kind !== 'given') return undefined;
  if (row.source) return { row: row.source, field: name };
  if (row.conflict && (name === 'value' || name === 'expected')) {
    return { row: name === 'value' ? row.conflict.overruled : row.conflict.kept, field: row.conflict.field };
  }
  const item = name === 'key' ? (row.item ?? row.subject?.item) : undefined;
  return item && { row: item.row, field: pack.kinds.find((kind) => kind.name === item.of)?.onePer.field ?? 'key' };
}

export function originAt(row: Row, way: readonly Column[], get: Get, pack: Pack): Origin | undefined {
  const end = endOf(row, way, get);
  return end && originOf(end, way.at(-1) as Column, get, pack);
}

export function placeOf({ row, field }: Origin): SourcePlace | undefined {
  if (row.values.fromReport) return undefined;
  const { file, sheet, columns } = row.block;
  if (field === 'file') return { file };
  if (field === 'sheet') return { file, sheet };
  const wholeRow = field === 'row' || field === 'key';
  return cellOf(row, field) ?? (wholeRow ? cellOf(row, Object.keys(columns)[0] ?? '') : undefined);
}
