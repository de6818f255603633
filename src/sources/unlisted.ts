import { groupsBy } from '../base/groups.js';
import type { Field, Source } from '../pack/vocabulary.js';
import { Refusal } from '../base/refusal.js';
import type { Doubt, SourceRow } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import type { SourceTable } from '../reading/sources.js';
import { fold } from '../values/fold.js';
import { whereIs } from './wording.js';

/** A category by which a table is known for this source, and whose values the pack lists. */
export function isTelling({ name, values }: Field, { needs }: Source): boolean {
  return values !== undefined && needs.flat().includes(name);
}

export function unlistedWords(rows: readonly SourceRow[], source: Source): Doubt[] {
  return source.fields
    .filter((field) => isTelling(field, source))
    .flatMap(({ name: field, values: listed = {} }) => {
      const wordOf = ({ values }: SourceRow): string => String(values[field] ?? '');
      const unlisted = rows.filter((row) => wordOf(row) !== '' && !Object.hasOwn(listed, wordOf(row)));
      return groupsBy(unlisted, (row) => fold(wordOf(row)))
        .flatMap((same) => same.slice(0, 1))
        .map((row) => ({ kind: 'unlistedValue', key: row.key, field, text: wordOf(row), source: cellOf(row, field) }));
    });
}

/** The refusal of a word that a closed category lacks, with the YAML that adds it. `builtIn` names the pack if it is. */
export function unlistedValue(
  field: Field,
  word: string,
  table: SourceTable,
  address: string,
  builtIn?: string,
): Refusal {
  const where = whereIs(table, address);
  const listed = Object.entries(field.values ?? {});
  const namesIn = (language: string): string =>
    listed.map(([name, words]) => words[language]?.heading[0] ?? name).join(', ');
  const keys = listed.map(([name]) => name).join(', ');
  const language = /\p{sc=Hangul}/u.test(word) ? 'ko' : /\p{sc=Han}/u.test(word) ? 'zh' : 'en';
  const quoted = JSON.stringify(word);
  const yaml = [
    ...(builtIn === undefined ? [] : ['version: 1', `extends: ${builtIn}`]),
    'sources:',
    `  ${table.source.name}:`,
    '    fields:',
    `      ${field.name}:`,
    '        values:',
    `          other: { ${language}: [${quoted}] }`,
  ]
    .map((line) => `\n  ${line}`)
    .join('');
  const [en, ko] =
    builtIn === undefined
      ? ['add this to your pack', '규칙 팩에 다음을 추가하세요']
      : ['save this as company/pack.yaml', '다음을 company/pack.yaml로 저장하세요'];
  return new Refusal(
    'unknown-category',
    {
      en: `${where} says "${word}", which is not one of the values that the pack allows for ${field.name}.`,
      ko: `${where}의 "${word}"은(는) 규칙 팩이 ${field.name}에 허용하는 값이 아닙니다.`,
    },
    {
      en: `Change it to one of: ${namesIn('en')}. Or, to allow it, ${en}:${yaml}\nName the new value as you like in place of \`other\`. If it is only another word for one of these, put that there: ${keys}.`,
      ko: `다음 중 하나로 고치세요: ${namesIn('ko')}. 이 값을 허용하려면 ${ko}.${yaml}\n\`other\` 자리에는 새 값의 영문 이름을 적습니다. 기존 값의 다른 표현이라면 그 이름을 적으세요: ${keys}.`,
    },
    ...(builtIn === undefined ? [] : [{ do: 'use-pack', pack: 'company' } as const]),
  );
}
