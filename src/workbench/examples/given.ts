import { Refusal } from '../../base/refusal.js';
import { say } from '../../base/say.js';
import { suggest } from '../../pack/problems.js';
import type { Pack } from '../../pack/program.js';
import type { GivenRow } from '../../pack/spec.js';
import type { Field, Source } from '../../pack/vocabulary.js';
import { realSources } from '../../pack/without-examples.js';
import { fold } from '../../values/fold.js';

type Cells = Map<string | undefined, GivenRow[string] | undefined>;

/** An example's rows of the sources, as CSV files. A row that has no id or no week gets one. */
export function filesOf(rows: readonly GivenRow[], pack: Pack): Record<string, string> {
  const placed = rows.map((row, index) => {
    const source = sourceOf(row, pack);
    const cells: Cells = new Map([
      [source.keyField ?? source.nameField, `ROW-${index + 1}`],
      [source.periodField, pack.spec.sample?.period],
      ...Object.entries(row).map(([name, value]) => [fieldOf(name, source)?.name, value] as const),
    ]);
    return { source, cells };
  });
  return Object.fromEntries(
    [...new Set(placed.map(({ source }) => source))].map((source) => {
      const own = placed.filter((row) => row.source === source).map(({ cells }) => cells);
      fillIn(own, source, pack);
      const isGiven = (name: string): boolean => own.some((cells) => cells.get(name) !== undefined);
      const needed = source.needs.flatMap((group) => (group.some(isGiven) ? [] : group.slice(0, 1)));
      const fields = source.fields.filter(({ name }) => isGiven(name) || needed.includes(name));
      const lines = [
        fields.map((field) => headingsOf(field)[0] ?? field.name),
        ...own.map((cells) => fields.map((field) => textOf(cells.get(field.name), field))),
      ];
      const csv = lines.map((line) => line.map((text) => `"${text.replaceAll('"', '""')}"`).join(','));
      return [source.called?.[0] ?? source.name, csv.join('\n')];
    }),
  );
}

/** A tracker with no progress, status or date is taken for a mere plan, so such rows are put at 0%, or else due today. */
function fillIn(rows: readonly Cells[], { needs, fields, periodField }: Source, { spec }: Pack): void {
  const neutral: Partial<Record<Field['type'], string>> = { percent: '0%', date: spec.sample?.asOf };
  const isEmpty = (name: string): boolean => rows.every((cells) => (cells.get(name) ?? '') === '');
  for (const group of periodField === undefined ? [] : needs.filter((names) => names.every(isEmpty))) {
    const free = group.filter((name) => !rows.some((cells) => cells.has(name)));
    const [field] = free.flatMap((name) => fields.filter((one) => one.name === name && neutral[one.type]));
    if (field) for (const cells of rows) cells.set(field.name, neutral[field.type]);
  }
}

const headingsOf = ({ words }: Field): string[] => Object.values(words).flatMap(({ heading }) => heading);

function textOf(value: GivenRow[string] | undefined, { type }: Field): string {
  return type === 'percent' && typeof value === 'number' ? `${value}%` : String(value ?? '');
}

/** By its name, or by one of its headers. */
function fieldOf(name: string, { fields, keyField, nameField }: Source): Field | undefined {
  const meant = name === 'key' ? (keyField ?? nameField) : name;
  return (
    fields.find((field) => field.name === meant) ??
    fields.find((field) => headingsOf(field).some((heading) => fold(heading) === fold(name)))
  );
}

function sourceOf(row: GivenRow, pack: Pack): Source {
  const sources = realSources(pack);
  const source = sources.find((one) => Object.keys(row).every((name) => fieldOf(name, one)));
  if (source) return source;
  const [name = ''] = Object.keys(row).filter((key) => !sources.some((one) => fieldOf(key, one)));
  const names = sources.flatMap(({ fields }) => fields.map((field) => field.name));
  throw new Refusal(
    'bad-example',
    name === ''
      ? say`No one source has all of these columns. Give each source a row of its own.`
      : say`"${name}" is no column of the sources. Give the columns that it is worked out from. ${suggest(name, names)}`,
  );
}
