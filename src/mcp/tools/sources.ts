import type { Ground } from '../../check/analyse.js';
import { createFacts, type Facts } from '../../engine/facts.js';
import { naming } from '../../engine/interpret.js';
import type { Row } from '../../engine/rows.js';
import { showAt, sourcePlaceAt } from '../../engine/show.js';
import { inspectWorkbook } from '../../output/inspect-workbook.js';
import type { ItemKind } from '../../pack/vocabulary.js';
import type { Claimable } from '../../pack/program.js';
import { NO_CLAIMS } from '../../reading/evidence.js';
import { realKinds } from '../../pack/without-examples.js';
import { inLanguage } from '../../base/text.js';
import { formatDate } from '../../values/dates.js';
import { fold } from '../../values/fold.js';
import { formatPeriod } from '../../values/periods.js';
import { requestOf, type Call, type CheckArguments } from '../call.js';
import { plainValue, TABLES, tablesOf } from '../tables.js';
import {
  anyObject,
  CHECK_ARGUMENTS,
  count,
  filled,
  listOf,
  objectOf,
  SOURCE_PLACE,
  SOURCES_USED,
  text,
  type Tool,
} from '../tool.js';
import { unreadRows } from '../unread-cells.js';

const SOURCE_ARGUMENTS = {
  ...CHECK_ARGUMENTS,
  report: filled('A report, only to choose the sources and the week as verify_report would. Its claims are not read.'),
};
const TIME = { period: text(), asOf: text() };

function timeOf({ time: { period, asOf } }: Ground): { period?: string; asOf?: string } {
  return {
    period: period === undefined ? undefined : formatPeriod(period),
    asOf: asOf === undefined ? undefined : formatDate(asOf),
  };
}

export function readSources(): Tool<CheckArguments & { readonly key?: string; readonly file?: string }> {
  return {
    name: 'read_sources',
    title: 'Read the sources',
    description:
      'Gives the source tables as the check reads them: one row for each item and week, with its file, sheet and row. ' +
      "Rows of later weeks are left out, and where two files differ only the row that counts is given. Give `key` for one item's history. " +
      'Give `file` instead to see how one spreadsheet is understood (its header row, and which column became which field), also when a check refuses it. ' +
      '`unrecognised` has the cells of the columns and sheets that the rules could not read.',
    takes: {
      ...SOURCE_ARGUMENTS,
      key: filled("Only this item's rows: its id, or its name if the sources have no ids."),
      file: filled('One spreadsheet, relative to the root. The reply then has `sheets` and no `rows`.'),
    },
    requires: [],
    gives: {
      ...TIME,
      ...SOURCES_USED,
      tables: TABLES,
      rows: listOf(
        objectOf({
          table: text(),
          key: text(),
          values: anyObject('By field. A blank is left out, and a percentage is from 0 to 100.'),
          unreadable: anyObject('The text of each cell that could not be read.'),
          file: text(),
          sheet: text(),
          row: count(),
        }),
      ),
      unchecked: listOf(anyObject(), 'What in the sources was not read, and why.'),
      unrecognised: listOf(objectOf({ file: text(), sheet: text(), cells: anyObject('By address.') })),
      file: text(),
      sheets: listOf(anyObject(), 'How each sheet of `file` is understood.'),
      yaml: text('A pack that would add the headers that were not recognised.'),
    },
    always: [],
    paged: ['unchecked', 'rows', 'sheets', 'unrecognised'],
    async run(args, call) {
      if (args.file !== undefined) return inspected(args.file, args, call);
      const found = await call.session.ground(requestOf(args, call));
      const { pack, sources, used, language } = found;
      const wanted = args.key === undefined ? undefined : fold(args.key);
      const rows = pack.sources.flatMap(({ name: table, fields }) =>
        (sources.rows[table] ?? [])
          .filter(({ key }) => wanted === undefined || fold(key ?? '') === wanted)
          .map(({ key, values, unreadable, block: { file, sheet }, row }) => {
            const plain = fields.map(({ name, type }) => [name, plainValue(type, values[name])] as const);
            return { table, key, values: Object.fromEntries(plain), unreadable, file, sheet, row };
          }),
      );
      const unchecked = sources.unchecked.map((entry) => ({ ...entry, reason: inLanguage(entry.reason, language) }));
      const unrecognised = wanted === undefined ? unreadRows(found.files, pack) : [];
      return { ...timeOf(found), ...used, tables: tablesOf(found), rows, unchecked, unrecognised };
    },
  };
}

async function inspected(file: string, { rules, readings, lang = 'en' }: CheckArguments, call: Call): Promise<object> {
  const path = call.root.locate(file);
  const pack = call.session.pack({ rules, readings, sources: [file] });
  const base = pack.folder === undefined ? pack.name : pack.extends;
  const source = await call.session.source(file, pack);
  const unrecognised = unreadRows([source], pack);
  return { file: call.root.name(path), ...inspectWorkbook(source, pack, base, lang), unrecognised };
}

export function getJudgements(): Tool<CheckArguments> {
  return {
    name: 'get_judgements',
    title: 'Get the judgements',
    description:
      'Gives the judgements that the pack makes from the sources alone, and the items for which each holds: what a report must disclose. ' +
      'In the weekly pack they are delayed, not submitted, regressed, stalled and completed; another pack has its own, or none. ' +
      'A judgement with `unchecked` could not be made, which is not the same as holding for no item.',
    takes: SOURCE_ARGUMENTS,
    requires: [],
    gives: {
      ...TIME,
      ...SOURCES_USED,
      judgements: listOf(
        objectOf({
          judgement: text(),
          title: text(),
          leftOut: { enum: ['error', 'warning'], description: 'What it is to leave such an item out of the report.' },
          count: count('The items for which it holds.'),
          unknown: count('The items that could not be judged.'),
          unchecked: text('Why the sources cannot support it.'),
        }),
      ),
      items: listOf(
        objectOf({
          judgement: text(),
          key: text(),
          holds: { enum: ['yes', 'unknown'] },
          values: anyObject("The item's fields, as people read them."),
          source: SOURCE_PLACE,
        }),
      ),
    },
    always: ['judgements', 'items'],
    paged: ['items'],
    async run(args, call) {
      const found = await call.session.ground(requestOf(args, call));
      const { pack, language } = found;
      const facts = createFacts(pack, { ...found, claims: NO_CLAIMS });
      const judged: Judged[] = [];
      for (const kind of realKinds(pack)) {
        for (const { name } of kind.states) {
          const claimable = pack.tables.get(kind.name)?.claimables.get(name);
          await call.onStage('rules');
          if (claimable?.leftOut) judged.push(await naming(undefined, pack, judge(kind, claimable, facts, language)));
        }
      }
      const [judgements, items] = [judged.map(({ summary }) => summary), judged.flatMap((one) => one.items)];
      return { ...timeOf(found), ...found.used, judgements, items };
    },
  };
}

interface Judged {
  readonly summary: object;
  readonly items: readonly object[];
}

async function judge(kind: ItemKind, claimable: Claimable, facts: Facts, language: string): Promise<Judged> {
  const { fact, needs, leftOut } = claimable;
  const head = { judgement: fact.name, title: inLanguage(claimable.title, language), leftOut };
  await facts.ensure(needs ? [fact, needs.some] : [fact]);
  if (needs && !facts.holdsAnywhere(needs.some))
    return { summary: { ...head, unchecked: inLanguage(needs.reason, language) }, items: [] };

  const unless = fact.definition.kind === 'formula' ? fact.definition.unless : undefined;
  const holding = facts.rows(kind.name).filter((row) => facts.get(row, fact) === true);
  const unknown = facts.rows(kind.name).filter((row) => unless && facts.get(row, unless) === true);
  const columns = kind.fields.flatMap(({ name }) => facts.pack.tables.get(kind.name)?.columns.get(name) ?? []);
  const pointer = claimable.source ?? facts.pack.tables.get(kind.name)?.columns.get('key');
  const describe = async (row: Row, holds: string): Promise<object> => {
    const values: [string, string | undefined][] = [];
    for (const column of columns) values.push([column.name, await showAt(row, [column], facts, language)]);
    const source = pointer && (await sourcePlaceAt(row, [pointer], facts));
    return { judgement: fact.name, key: row.key, holds, values: Object.fromEntries(values), source };
  };
  const items: object[] = [];
  for (const row of holding) items.push(await describe(row, 'yes'));
  for (const row of unknown) items.push(await describe(row, 'unknown'));
  return { summary: { ...head, count: holding.length, unknown: unknown.length }, items };
}
