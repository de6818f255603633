import { groupBy } from '../base/groups.js';
import { headingsOf } from '../lexicon/headers.js';
import { spellingsOf } from '../lexicon/sheets.js';
import type { Source } from '../pack/vocabulary.js';
import type { SourceRow } from '../reading/evidence.js';
import { fold } from '../values/fold.js';
import { squeeze, withoutBrackets } from '../values/squeeze.js';
import type { Scalar } from '../values/types.js';
import { bundlesOf } from './bundles.js';
import type { DataColumn, DataSource } from './data.js';
import { isIdentifier, stemOf, type Hints } from './hints.js';

/** A source's rows with each category in one spelling, and what each column holds. */
export function dataOf(source: Source, read: readonly SourceRow[], isSummary: boolean, hints: Hints): DataSource {
  const blocks = [...new Set(read.map(({ block }) => block))];
  const rows = read.map(({ values, block: { sheet, file } }): Record<string, Scalar | undefined> => ({
    ...values,
    sheet,
    file,
  }));
  const columns = source.fields.map((field): DataColumn => {
    const { name, type, words, standsIn, monthOf, fillDown, ifBlank, worst } = field;
    const header = (Object.values(words)[0]?.heading[0] ?? name).replace(/(?<=[a-z])(?=[A-Z])/gu, ' ');
    const isLabel = type === 'category' || type === 'key';
    const texts = isLabel ? rows.flatMap((row) => row[name]?.toString() ?? []) : [];
    const values = spellingsAmong(texts, type === 'key' || standsIn ? fold : stemOf);
    const usual = new Map([...values].flatMap(([value, spellings]) => spellings.map((text) => [text, value] as const)));
    if (isLabel) for (const row of rows) row[name] = usual.get(String(row[name] ?? ''));
    const listed = Object.entries(spellingsOf(field) ?? {});
    for (const [value, spellings] of listed)
      if (values.has(value)) values.set(value, [...new Set([...(values.get(value) ?? []), ...spellings])]);
    addSynonyms(type === 'category' ? values : new Map(), hints);
    const verdicts = new Set(hints.outcomes.slice(0, 2).flat().map(stemOf));
    const decided = new Set(
      values.size > 12
        ? []
        : [...values]
            .filter(([, spellings]) => spellings.some((text) => verdicts.has(stemOf(text))))
            .map(([value]) => value),
    );
    const absent =
      listed.length > 0 ? new Map(listed.filter(([value]) => !values.has(value))) : absentFrom(values, hints);
    const everywhere = blocks.every((block) => Object.hasOwn(block.columns, name));
    return {
      name,
      type,
      headers: headingsOf(words),
      implied: { standsIn, monthOf, fillDown, ifBlank, worst },
      everywhere,
      isLevel: hints.mentions('levels', header),
      isGap: hints.mentions('gaps', header) && !hints.mentions('levels', header),
      isCode: type === 'number' && isIdentifier(header, hints),
      isFlag: values.size <= 3 && [...values.keys()].some((value) => hints.affirmatives.includes(value.toLowerCase())),
      values,
      decided,
      absent,
      bundles: type === 'category' && !standsIn ? bundlesOf({ values, absent, decided }, hints) : [],
    };
  });
  const origins = (['sheet', 'file'] as const).flatMap((name): DataColumn[] => {
    const values = new Map(blocks.flatMap((block) => (block[name] ? [[block[name], [block[name]]] as const] : [])));
    return values.size > 1 ? [{ name, type: 'key', headers: [], everywhere: true, values, absent: new Map() }] : [];
  });
  const places = blocks.map(({ file, sheet }) => ({ file, sheet }));
  const { name, keyField: key, needs } = source;
  const telling = columns.filter(({ headers, values }) => headers.length > 0 || values.size > 1);
  return { name, key, needs: needs.flat(), columns: [...telling, ...origins], rows, places, isSummary };
}

/** The commonest spelling names a value. "Fail (see the log)" is a spelling of Fail, where Fail is the commoner. */
function spellingsAmong(texts: readonly string[], formOf: (text: string) => string): Map<string, string[]> {
  const counts = new Map([...groupBy(texts, (text) => text)].map(([text, same]) => [text, same.length]));
  const forms = new Map<string, number>();
  for (const [text, count] of counts) forms.set(formOf(text), (forms.get(formOf(text)) ?? 0) + count);
  const homeOf = (text: string): string => {
    const bare = squeeze(withoutBrackets(text)) === '' ? text : withoutBrackets(text);
    return (forms.get(formOf(bare)) ?? 0) > 2 * (counts.get(text) ?? 0) ? formOf(bare) : formOf(text);
  };
  const groups = [...groupBy([...counts.keys()], homeOf).values()];
  return new Map(
    groups.map((same) => {
      const ranked = same.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
      return [ranked[0] ?? '', ranked];
    }),
  );
}

/** Next time the sheet may have another word for a value, unless it tells the two apart today. */
function addSynonyms(values: Map<string, string[]>, { synonyms }: Hints): void {
  for (const words of values.size > 12 ? [] : synonyms) {
    const stems = new Set(words.map(stemOf));
    const [only, rival] = [...values].filter(([value]) => stems.has(stemOf(value)));
    if (only && !rival) values.set(only[0], [...new Set([...only[1], ...words])]);
  }
}

/** The other words of a scale that the column has begun: a report may count none as Blocked, or as Critical. */
function absentFrom(values: ReadonlyMap<string, unknown>, { outcomes, scales }: Hints): Map<string, readonly string[]> {
  const stems = new Set(values.size > 12 ? [] : [...values.keys()].map(stemOf));
  const isHeld = (words: readonly string[] = []): boolean => words.some((word) => stems.has(stemOf(word)));
  const isBegun = (steps: readonly (readonly string[])[]): boolean =>
    steps.filter(isHeld).length * 2 >= Math.max(1, stems.size);
  const steps = isHeld(outcomes[0]) ? outcomes : (scales.find(isBegun) ?? []);
  return new Map(steps.filter((words) => !isHeld(words)).map((words) => [words[0] ?? '', words]));
}
