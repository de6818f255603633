import { resolve } from 'node:path';
import ExcelJS from 'exceljs';
import { unzipSync, zipSync } from 'fflate';
import { packagePath } from '../base/home.js';
import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import { onDisk, readBytes } from '../check/disk.js';
import type { Root } from '../check/root.js';
import { walk } from '../check/walk.js';
import { Workspace } from '../check/workspace.js';
import { readSpreadsheet } from '../formats/read-spreadsheet.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { REQUISITION_VARIABLE } from './case.js';
import { findForm, isBlank, type Form } from './form.js';
import type { Read } from './status.js';
import { REFUSALS, WARNINGS } from './wording.js';

export interface Template {
  readonly form: Form;
  readonly from: 'environment' | 'root' | 'built-in';
  readonly warnings: readonly Text[];
}

/** exceljs keeps pictures, and drops these. */
const DRAWN = /<(\w+:)?(sp|graphicFrame)[ >]/;
/** exceljs lists every cell of a validation or a name, so one that runs to the foot of the sheet takes it minutes. */
const RANGED = /<(dataValidation|definedName) (?:[^>]*\/>|.*?<\/\1>)/gs;
const ENDLESS = /:\$?[A-Z]+(\$?\d{6,}|["\s<])/;
/** exceljs takes a style that is switched off for one that is on. */
const SWITCHED_OFF = /<(b|i|u|strike|outline|shadow|condense|extend) val="(0|false|none)" ?\/>/g;

/**
 * The named template, else the first blank form among the root's templates, else the built-in one. The named one is
 * the operator's own choice, and may lie anywhere.
 */
export async function findTemplate(root: Root, read: Read, language: string, named?: string): Promise<Template> {
  const shelves = [...walk(root.folder, { root, shallow: true })].filter(
    ({ path, kind, fault }) => kind === 'folder' && !fault && root.isNamed('templates', path),
  );
  const listings = shelves.map(({ path }) => new Workspace(root).list(path));
  const candidates = [
    ...(named ? [{ path: onDisk(resolve(root.folder, named)), from: 'environment' } as const] : []),
    ...listings.flatMap(({ of }) => of('spreadsheet')).map((path) => ({ path, from: 'root' }) as const),
  ];
  const warnings = listings.flatMap(({ faulty }) => faulty.flatMap(({ fault }) => fault?.reason ?? []));
  for (const { path, from } of candidates) {
    const name = from === 'root' ? root.name(path) : `${named} (${REQUISITION_VARIABLE})`;
    try {
      const { form, loses } = await openTemplate(path, name, read);
      return { form, from, warnings: [...warnings, ...(loses ? [WARNINGS.notKept(name)] : [])] };
    } catch (error) {
      warnings.push(WARNINGS.templateNotUsed(name, Refusal.of(error).reason));
    }
  }
  const builtIn = packagePath('rules', 'templates', `requisition.${language === 'ko' ? 'ko' : 'en'}.xlsx`);
  return { form: (await openTemplate(builtIn, builtIn, read)).form, from: 'built-in', warnings };
}

async function openTemplate(path: string, name: string, { pack, kind }: Read): Promise<{ form: Form; loses: boolean }> {
  const bytes = readBytes(path);
  // The product's own reader says best what is wrong with a file, and holds it to the limits.
  await readSpreadsheet(name, bytes);
  const { workbook, loses } = await load(bytes).catch(() => Promise.reject(REFUSALS.notXlsx(name)));
  const form = findForm(workbook, kind, lexiconFor(pack));
  if (!form) throw workbook.worksheets.length > 0 ? REFUSALS.noLines(name) : REFUSALS.notXlsx(name);
  if (!isBlank(form)) throw REFUSALS.notBlank(name);
  return { form, loses };
}

async function load(bytes: Uint8Array): Promise<{ workbook: ExcelJS.Workbook; loses: boolean }> {
  let loses = false;
  const parts = Object.entries(unzipSync(bytes)).map(([name, part]) => {
    if (!name.endsWith('.xml')) return [name, part] as const;
    const xml = Buffer.from(part).toString();
    const kept = xml.replace(RANGED, (one) => (ENDLESS.test(one) ? '' : one));
    loses ||= kept !== xml || (name.includes('drawings/') && DRAWN.test(xml));
    return [name, Buffer.from(kept.replace(SWITCHED_OFF, ''))] as const;
  });
  const workbook = new ExcelJS.Workbook();
  // exceljs declares its own kind of Buffer, and takes Node's.
  await workbook.xlsx.load(Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 })) as never);
  // It writes these in an order that Excel takes for damage.
  for (const { properties } of workbook.worksheets) Object.assign(properties, { outlineProperties: undefined });
  return { workbook, loses };
}
