import { Document, isCollection, isMap, isScalar, isSeq, visit, type Pair, type Scalar } from 'yaml';
import { inLanguage, type Text } from '../base/text.js';
import { fold, tidy } from '../values/fold.js';
import { DRAFT } from '../pack/load/load.js';
import type { SheetReading } from '../pack/readings.js';
import type { PackFile } from '../pack/yaml-file.js';
import type { Matched } from './match.js';
import { quoted } from '../formulas/measures.js';
import type { DataSource } from '../formulas/data.js';
import type { FactTable, Field, Items } from './matches.js';
import { addedSpec, sourceSpec, usageOf, usedLinks, type Usage } from './pack-sources.js';
import { COMMENTS, REASONS } from './wording.js';

/** Writes what was matched as the files of a pack. */

export interface Writing {
  readonly sources: readonly DataSource[];
  readonly language: string;
  /** The sheets that hold no table, if `check` would otherwise stumble on them. */
  readonly blank: DataSource['places'];
}

const LINE_WIDTH = 120;

export function packFiles(matched: Matched, writing: Writing): PackFile[] {
  const usage = usageOf(matched, writing.sources);
  const ignored = (places: DataSource['places'] = [], reason: Text): SheetReading[] =>
    places.map(({ file, sheet }) => ({
      file,
      ...(sheet !== undefined && { sheet }),
      ignore: inLanguage(reason, writing.language),
    }));
  const sheets = [
    ...writing.sources.flatMap(({ copies }) => ignored(copies, REASONS.copy)),
    ...ignored(writing.blank, REASONS.noTable),
  ];
  const readings =
    matched.figures.length + sheets.length > 0
      ? [{ path: 'readings.yaml', text: readingsText(matched, sheets, usage, writing) }]
      : [];
  return [{ path: 'pack.yaml', text: packText(matched, usage, writing) }, ...readings];
}

const commented = (text: Text, language: string): string => inLanguage(text, language).replace(/^/gmu, ' ');

function readingsText(
  { figures }: Matched,
  sheets: readonly SheetReading[],
  usage: Usage,
  { language }: Writing,
): string {
  const written = figures.map(({ reading: { is, also, ...rest } }) => ({
    ...rest,
    is: respelled(is, usage),
    ...(also && { also: also.map((formula) => respelled(formula, usage)) }),
    drafted: true,
  }));
  const document = new Document({ readings: { ...(sheets.length > 0 && { sheets }), figures: written } });
  document.commentBefore = commented(COMMENTS.readings, language);
  const list = document.getIn(['readings', 'figures']);
  for (const [at, node] of (isSeq(list) ? list.items : []).entries()) {
    const grounds = figures[at]?.proposal.grounds;
    if (!isMap(node)) continue;
    node.flow = JSON.stringify(node).length < LINE_WIDTH;
    if (grounds !== 'both')
      node.commentBefore = commented(grounds === 'name' ? COMMENTS.byName : COMMENTS.byValues, language);
  }
  return document.toString({ lineWidth: 0 });
}

function packText({ kinds, totals, unmatched }: Matched, usage: Usage, { sources, language }: Writing): string {
  // Of two tables that fit, the reader takes the first, so the narrower heading goes first.
  const narrowFirst = (tables: readonly FactTable[]): FactTable[] =>
    tables.toSorted((a, b) => (b.section?.length ?? 0) - (a.section?.length ?? 0));
  const tables = narrowFirst(kinds).flatMap((kind) => [
    kind,
    ...totals.filter(({ links }) => links.items?.all === kind.name),
  ]);
  const shares = [
    ...new Set(kinds.flatMap(({ fields }) => fields.filter(({ isShare }) => isShare).map(({ name }) => name))),
  ];
  const unsure = kinds.flatMap(({ name, fields }) =>
    fields.filter(({ isUnsure }) => isUnsure).map((field) => `${name}.${field.name}`),
  );
  const states = kinds.flatMap(({ name, items }) =>
    items?.state ? [[items.state.name, stateSpec(name, items.state, usage)] as const] : [],
  );
  const compared = new Set(
    kinds.flatMap(({ fields, items }) =>
      [...fields.map(({ words }) => words), items?.header].map((words) => fold(words ?? '')),
    ),
  );
  const skipped = unmatched.filter(({ what, text }) => what === 'column' && !compared.has(fold(text)));
  const unchecked = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => ({
    [language]: [...new Set(skipped.filter((one) => one.reason === reason).map(({ text }) => text))],
    reason,
  }));

  const facts = new Map<string, object>([
    ...sources.flatMap((source) => {
      const added = addedSpec(source, usage);
      return added ? [[source.name, added] as const] : [];
    }),
    ...tables.map((table) => [table.name, tableSpec(table, usage, language)] as const),
  ]);
  const totalWords = [...new Set(totals.flatMap(({ totalWord }) => totalWord ?? []))];

  const document = new Document(
    {
      version: 1,
      extends: DRAFT,
      sources: new Map(sources.map((source) => [source.name, sourceSpec(source, usage, language)])),
      ...(facts.size > 0 && { facts }),
      ...(states.length > 0 && { states: new Map(states) }),
      ...(shares.length + unsure.length > 0 && { settings: { shares, unsure } }),
      ...(totalWords.length > 0 && { words: { [language]: { totals: totalWords } } }),
      ...(unchecked.length > 0 && { unchecked }),
    },
    { aliasDuplicateObjects: false },
  );
  const say = (text: Text): string => commented(text, language);
  const comment = (path: readonly string[], text: Text, filling = ''): void => {
    const parent = path.length > 1 ? document.getIn(path.slice(0, -1)) : document.contents;
    const pair = isMap(parent)
      ? (parent.items as Pair<Scalar>[]).find(({ key }) => key.value === path.at(-1))
      : undefined;
    if (!pair) return;
    pair.key.commentBefore = say(text).replace('{0}', () => tidy(filling));
    pair.key.spaceBefore = path.length === 1 || (path.length === 2 && isMap(parent) && parent.items[0] !== pair);
  };
  document.commentBefore = say(COMMENTS.top);
  for (const key of ['sources', 'facts', 'states', 'settings', 'words', 'unchecked'] as const)
    comment([key], COMMENTS[key]);
  for (const source of sources) if (!usage.sources.has(source)) comment(['sources', source.name], COMMENTS.unused);
  for (const { name, items, fields } of tables) {
    comment(['facts', name], items ? COMMENTS.items : COMMENTS.totals, items?.header);
    for (const field of fields) {
      const grounds = field.match?.grounds;
      if (grounds && grounds !== 'both')
        comment(['facts', name, 'fields', field.name], grounds === 'name' ? COMMENTS.byName : COMMENTS.byValues);
    }
  }
  compact(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Each entry that fits on a line gets one. */
function compact(document: Document): void {
  visit(document, (_, node, path) => {
    if (!isCollection(node)) return;
    const depth = path.filter(isCollection).length;
    const hasComments = isMap(node) && node.items.some(({ key }) => isScalar(key) && key.commentBefore);
    const isWords = isSeq(node) && depth > 1 && node.items.every((item) => !isMap(item));
    const fits = JSON.stringify(node).length + depth * 2 < LINE_WIDTH - 10;
    const isState = depth === 2 && isMap(node) && node.has('leftOut');
    const isEntry = depth > 3 || (depth === 3 && (node.has('en') || node.has('ko')));
    if (!hasComments && (isState || (fits && (isWords || isEntry)))) node.flow = true;
  });
}

function tableSpec(table: FactTable, usage: Usage, language: string): object {
  const { items, section, fields } = table;
  const isOwnHeader = items?.column.headers.some((header) => fold(header) === fold(items.header));
  const links = Object.entries(usedLinks(table)).map(
    ([name, link]) =>
      [name, typeof link.where === 'string' ? { ...link, where: respelled(link.where, usage) } : link] as const,
  );
  return {
    ...(items && { onePer: `${items.source.name}.${items.column.name}` }),
    ...(items && !isOwnHeader && { keyColumn: { [language]: [items.header || items.column.name] } }),
    ...(section !== undefined && { section: { [language]: [section] } }),
    links: new Map(links),
    fields: new Map(fields.map((field) => [field.name, fieldSpec(field, usage, language)])),
  };
}

function stateSpec(of: string, { is, fineWhen = is }: NonNullable<Items['state']>, usage: Usage): object {
  const written = (formula: string): string | true => formula === 'true' || respelled(formula, usage);
  return { of, is: written(is), leftOut: 'error', ...(fineWhen !== is && { fineWhen: written(fineWhen) }) };
}

function fieldSpec({ is, also, type, words, under, title }: Field, usage: Usage, language: string): object {
  return {
    is: respelled(is, usage),
    ...(also.length > 0 && { also: also.map((formula) => respelled(formula, usage)) }),
    type,
    ...(under !== undefined && { under }),
    ...(title !== undefined && { title }),
    ...(words !== undefined && { [language]: [words] }),
  };
}

/** A value that the report has another word for is read as that word, so formulas must use it too. */
function respelled(formula: string, { naming }: Usage): string {
  let text = formula;
  for (const [{ name }, renamed] of naming)
    for (const [value, word] of renamed)
      text = text.replaceAll(`${name} = ${quoted(value)}`, () => `${name} = ${quoted(word)}`);
  return text;
}
