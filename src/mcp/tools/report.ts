import { CLAIM_TABLES } from '../../engine/rows.js';
import type { Block } from '../../formats/content.js';
import { inspectDocument } from '../../output/inspect-document.js';
import { languageOf } from '../../formats/language.js';
import { fold } from '../../values/fold.js';
import { refusedBy } from '../../base/refusal.js';
import type { ReportPlace } from '../../base/result.js';
import { createLookup, type Taken } from '../../reading/report.js';
import { check } from '../call.js';
import { withoutRoot } from '../refusals.js';
import { plainValue } from '../tables.js';
import {
  anyObject,
  CHECK_ARGUMENTS,
  count,
  filled,
  flag,
  listOf,
  objectOf,
  REPORT_PLACE,
  resultSchema,
  SOURCES_USED,
  text,
  type Tool,
} from '../tool.js';
import type { ReportArguments } from './checks.js';

export function readReport(): Tool<ReportArguments> {
  return {
    name: 'read_report',
    title: 'Read a report',
    description:
      "Gives a report's sections, tables and paragraphs with the coordinates that findings use, and how each table is understood. " +
      'Where its sources are found, each line and row says what it was taken for. It gives no findings. Tracked changes count as accepted; struck and hidden text is left out.',
    takes: CHECK_ARGUMENTS,
    requires: ['report'],
    gives: {
      reportFile: text(),
      period: text('If the report states it.'),
      asOf: text('If the report states it.'),
      sections: listOf(objectOf({ heading: text(), state: text() }), 'The headings that name a state of the pack.'),
      tables: listOf(anyObject(), 'What each table is taken for, and the field of each column.'),
      notTaken: text('Why no line says what it was taken for.'),
      content: listOf(
        objectOf({
          paragraph: count(),
          text: text(),
          heading: count("The heading's level; 0 for the title."),
          listLevel: count(),
          table: count(),
          row: count(),
          cells: listOf(text(), 'By grid column: the first is column 1. A merged cell stands in each that it covers.'),
          sheet: text(),
          cell: text('In a workbook: the first cell.'),
          margin: { enum: ['header', 'footer', 'footnote'] },
          takenFor: text('item, figures, heading, text, skipped or unread.'),
          items: listOf(objectOf({ key: text(), by: text('pack, guess, person or assistant.') })),
        }),
        'Paragraphs and table rows in reading order, then page headers, footers and footnotes.',
      ),
    },
    always: ['reportFile', 'sections', 'tables', 'content'],
    paged: ['sections', 'tables', 'content'],
    async run(args, call) {
      await call.onStage('pack');
      const pack = call.session.pack(args);
      await call.onStage('report');
      const { file, document } = await call.session.report(args.report);
      const checked = await check(args, call).catch((error: unknown) => refusedBy(error));
      const lookUp = 'reading' in checked ? createLookup(checked.reading) : () => [];
      return {
        reportFile: file,
        notTaken: 'reason' in checked ? withoutRoot(checked.reason, call.root) : undefined,
        ...inspectDocument(document, pack, args.lang ?? languageOf(document)),
        content: [
          ...document.blocks.flatMap(contentOf).map((entry) => ({ ...entry, ...senseOf(lookUp(entry)) })),
          ...document.margins.map(({ kind, text }) => ({ margin: kind, text })),
        ],
      };
    },
  };
}

/** A paragraph may hold several lines, and a row several cells of lines: an item among them speaks for all. */
function senseOf(taken: readonly Taken[]): object {
  const items = taken.flatMap((one) => one.items ?? []).map(({ key, basis }) => ({ key, by: basis.by }));
  return items.length > 0 ? { takenFor: 'item', items } : { takenFor: taken[0]?.takenFor };
}

function contentOf(block: Block): readonly (ReportPlace & Readonly<Record<string, unknown>>)[] {
  if (block.kind === 'paragraph') {
    const { number: paragraph, text, heading, listLevel, address, page } = block;
    return text.trim() === '' ? [] : [{ paragraph, text, heading, listLevel, page, ...address }];
  }
  return block.rows.flatMap((cells, index) => {
    const row = index + 1;
    const nested = [...new Set(cells)].flatMap((cell) =>
      cell?.row === row ? cell.blocks.filter(({ kind }) => kind === 'table') : [],
    );
    const texts = Array.from(cells, (cell) => cell?.text ?? '');
    return [
      { table: block.number, row, cells: texts, page: cells.at(-1)?.page, ...cells[0]?.address },
      ...nested.flatMap(contentOf),
    ];
  });
}

export function extractClaims(): Tool<ReportArguments & { readonly key?: string }> {
  const { unchecked = {}, coverage = {} } = resultSchema().properties;
  return {
    name: 'extract_claims',
    title: 'Extract the claims',
    description:
      'Gives what a report claims, as the check reads it, and what stays unchecked. ' +
      'It does not say whether a claim is true; use it to see whether a cell or a sentence was understood. Give `key` for one item.',
    takes: {
      ...CHECK_ARGUMENTS,
      key: filled("Only this item's claims: its id, or its name if the sources have no ids."),
    },
    requires: ['report'],
    gives: {
      reportFile: text(),
      ...SOURCES_USED,
      coverage,
      unchecked,
      claims: listOf(
        objectOf({
          in: { enum: CLAIM_TABLES, description: 'listings: an item stands in a table or a list. figures: a total.' },
          key: text(),
          field: text('A field, a state or a figure.'),
          value: { anyOf: [text(), { type: 'number' }, flag()], description: 'As it was read. A blank has none.' },
          report: REPORT_PLACE,
        }),
      ),
    },
    always: ['reportFile', 'claims', 'unchecked', 'coverage'],
    paged: ['unchecked', 'claims'],
    async run(args, call) {
      const { result, used, evidence, inputs } = await check(args, call);
      const fields = [...inputs.pack.kinds, ...inputs.pack.figures.map((one) => ({ name: one.table, fields: [one] }))];
      const types = new Map(
        fields.flatMap(({ name: of, fields: own }) => own.map(({ name, type }) => [`${of}:${name}`, type] as const)),
      );
      const wanted = args.key === undefined ? undefined : fold(args.key);
      const claims = CLAIM_TABLES.flatMap((table) =>
        (evidence.claims[table] ?? [])
          .filter(({ key }) => wanted === undefined || fold(key ?? '') === wanted)
          .map(({ of, key, field, value, place }) => ({
            in: table,
            key,
            field,
            value: plainValue(types.get(`${of}:${field}`), value),
            report: place,
          })),
      );
      const { reportFile } = result;
      return { reportFile, ...used, coverage: result.coverage, unchecked: result.unchecked, claims };
    },
  };
}
