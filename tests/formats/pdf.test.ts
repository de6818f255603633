import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/check/analyse.js';
import { allTablesIn } from '../../src/formats/blocks.js';
import { drawn, openPdf, plainTextOf } from '../../src/formats/pdf/pdfium.js';
import { rawDocument } from '../../src/formats/raw.js';
import { readDocument } from '../../src/formats/read-document.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { describeReportPlace, wordingFor } from '../../src/output/wording.js';
import { weekly } from '../report/build.js';
import { draw, pdf } from './fixtures.js';

const { text, line, table, unruled, scan } = draw;
const read = (...pages) => readDocument('week.pdf', pdf(pages));
const cells = (rows) => rows.split(';').map((row) => row.split(','));
/** Its tables' rows, with `?` before a doubtful cell. */
const grids = async (...pages) =>
  allTablesIn((await read(...pages)).blocks).map(({ rows }) =>
    rows.map((row) => row.map((cell) => (cell.doubtful ? '?' : '') + cell.text).join()).join(';'),
  );

test.each([true, false])('rules give the cells and their merges (borders at the sides: %s)', async (sides) => {
  expect(await grids(table(cells('Team,Progress,<;Yard,1,2;^,3,4'), { sides }))).toEqual([
    'Team,Progress,Progress;Yard,1,2;Yard,3,4',
  ]);
});

test('a line that was full is joined to the next, and a short one is not', async () => {
  expect(await grids(table(cells('Cold store door\nsensors,Ann\nBob;Standardisation\ns,Due on 2026-08-\n28')))).toEqual(
    ['Cold store door sensors,Ann\nBob;Standardisations,Due on 2026-08-28'],
  );
});

test('labelled lines stay apart, even where the first is full', async () => {
  expect(await grids(table(cells('Owner: Ann Best\nDue: Friday,x')))).toEqual(['Owner: Ann Best\nDue: Friday,x']);
});

test('a fill between two rules shows where a cell ends', async () => {
  const fill = '0.8 g 50 640 100 30 re f 0 g\n';
  const page = fill + table(cells('Report,<;Team,<')) + text('Yard', 155, 142);
  expect(await grids(page)).toEqual(['Report,Report;Team,Yard']);
});

test('a table goes on over the page, without its repeated header, and a row that is cut is made whole', async () => {
  const first = table(cells('ID,Task,Progress;T-1,Gate,10%;T-2,Cold store door,20%'), { top: 600 });
  expect(await grids(first, table(cells('ID,Task,Progress;,sensors,;T-3,Ramp,30%')))).toEqual([
    'ID,Task,Progress;T-1,Gate,10%;T-2,Cold store door sensors,20%;T-3,Ramp,30%',
  ]);
});

test('a merged cell goes on over the page, and its rows stay apart', async () => {
  expect(
    await grids(table(cells('Team,Task;Yard,Gate;^,Ramp'), { top: 600 }), table(cells(',Door;Dock,Lift'))),
  ).toEqual(['Team,Task;Yard,Gate;Yard,Ramp;Yard,Door;Dock,Lift']);
});

test('what only lines up, with no rules between, is a doubtful table', async () => {
  expect(await grids(unruled(cells('ID,Task,Progress;T-1,Gate,10%')))).toEqual(['?ID,?Task,?Progress;?T-1,?Gate,?10%']);
  expect(await grids(table(cells('ID,Progress;T-1\nT-2,10%\n20%')))).toEqual(['ID,Progress;?T-1\nT-2,?10%\n20%']);
});

test('headings, running headers, page numbers and struck text are told from the body', async () => {
  const page = (number, body) => text('Yard team', 50, 30) + body + text(`- ${number} -`, 290, 780);
  const struck = text('The gate stands at 70% 40%', 50, 230) + line(164, 227, 182, 227);
  const document = await read(page(1, text('Delayed', 50, 200, 14) + struck), page(2, text('Nothing else', 50, 200)));
  expect(rawDocument(document).paragraphs).toEqual(['Delayed', 'The gate stands at 40%', 'Nothing else', 'Yard team']);
  expect(document.blocks).toMatchObject([{ heading: 1, page: 1 }, { page: 1 }, { page: 2 }]);
});

test('a scan, a password and damage are refused as such', async () => {
  const secret = `<${'12'.repeat(32)}>`;
  const encrypted = pdf(
    [''],
    `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${secret} /U ${secret} >>`,
  );
  await expect(read(scan)).rejects.toMatchObject({ code: 'file-scanned' });
  await expect(readDocument('week.pdf', encrypted)).rejects.toMatchObject({ code: 'file-protected' });
  await expect(readDocument('week.pdf', pdf([scan]).subarray(0, 60))).rejects.toMatchObject({ code: 'file-damaged' });
  await expect(read(...Array(501).fill(''))).rejects.toMatchObject({ code: 'file-too-large' });
});

test('a page gives its plain text, and can be drawn', async () => {
  const file = await openPdf(pdf([`1 0 0 rg 0 700 100 100 re f ${text('Receipt', 50, 200)}`]));
  const { width, height, rgba } = file.withPage(1, (page) => drawn(page, 80));
  expect([file.withPage(1, plainTextOf), width, height, ...rgba.slice(0, 4)]).toEqual([
    'Receipt',
    60,
    80,
    255,
    0,
    0,
    255,
  ]);
});

describe('a check of a PDF', () => {
  const LOG = 'ID,Task,Progress,Due\nT-1,Gate,10%,2026-12-01\nT-2,Ramp,20%,2026-12-01\nT-3,Door,30%,2026-08-03';
  const title = text('Week 2026-W35, as of 2026-08-28', 50, 200);
  const rows = cells('ID,Task,Progress;T-1,Gate,10%;T-2,Ramp,25%;T-3,Door,30%');
  const check = async (...pages) => {
    const sources = [{ file: 'log.csv', folders: [], workbook: await readSpreadsheet('log.csv', Buffer.from(LOG)) }];
    return (
      await analyse({ pack: weekly, sources, report: { file: 'week.pdf', document: await read(title, ...pages) } })
    ).result;
  };
  const grades = ({ findings }) =>
    findings
      .filter(({ severity }) => severity !== 'info')
      .map(({ severity, layer, key }) => [severity, layer, key].join(' ').trim());

  test('gives errors with their page where the grid is sure', async () => {
    const result = await check(table(rows));
    expect(grades(result)).toEqual(['error L1 T-2', 'error L3 T-3']);
    expect(describeReportPlace(result.findings[0].report, wordingFor('en'))).toMatch(
      /^page 2 › .*table 1, row 3, column 3/,
    );
  });

  test('gives warnings where it is not, for omissions too', async () => {
    expect(grades(await check(unruled(rows)))).toEqual(['warning L1 T-2', 'warning L3 T-3']);
  });

  test('warns of a scanned page, on which an omitted item may stand', async () => {
    const result = await check(table(rows), scan);
    expect(grades(result).sort()).toEqual(['error L1 T-2', 'warning L3', 'warning L3 T-3']);
    expect(result.unchecked).toContainEqual({ report: { page: 3 }, reason: expect.stringContaining('scan') });
  });
});
