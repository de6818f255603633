import type { Field, Source } from '../pack/vocabulary.js';
import type { SourcePlace } from '../base/result.js';
import { cellAddress } from '../base/address.js';
import type { Text } from '../base/text.js';
import { placeOf } from '../reading/source-cell.js';
import type { Column, HeadedColumn, Header, PassedSheet, SheetInFile } from '../reading/sources.js';

export function placeText({ file, sheet, cell }: SourcePlace): string {
  return [file, sheet, cell].filter((part) => part !== undefined).join(' › ');
}

export function sheetPlace({ file, grid }: SheetInFile): SourcePlace {
  return placeOf({ file: file.file, sheet: grid.sheet.name });
}

export function headerPlace(sheet: SheetInFile, { bottom }: Header, column: number): SourcePlace {
  return { ...sheetPlace(sheet), cell: cellAddress(Math.max(bottom, 0), column) };
}

export function whereIs(sheet: SheetInFile, cell?: string): string {
  return placeText({ ...sheetPlace(sheet), cell });
}

export function headerText({ parts }: HeadedColumn): string {
  return parts.join(' ').replace(/\s+/gu, ' ');
}

export function quotedHeaders(columns: readonly Column[]): string {
  const texts = columns.slice(0, 15).map((column) => `"${headerText(column).slice(0, 40)}"`);
  return texts.join(', ') + (columns.length > 15 ? ', …' : '');
}

export function fieldName(field: Field, language: string): string {
  return field.words[language]?.heading[0] ?? field.words.en?.heading[0] ?? field.name;
}

/** The groups of fields of which a header has none. */
export function unmetNeeds(source: Source, header?: Header): Field[][] {
  return source.needs
    .filter((group) => !group.some((field) => header?.fields.has(field)))
    .map((group) => group.flatMap((name) => source.fields.filter((field) => field.name === name)));
}

export function needsText(groups: readonly (readonly Field[])[]): Text & { ko: string } {
  const say = (language: string, or: string, and: string): string =>
    groups.map((group) => group.map((field) => `"${fieldName(field, language)}"`).join(or)).join(and);
  return { en: say('en', ' or ', ', and for '), ko: say('ko', ' 또는 ', ', 그리고 ') };
}

export const WHY_PASSED: Readonly<Record<PassedSheet['why'], Text>> = {
  unrecognised: { en: 'No table that the pack knows was found in it.', ko: '규칙 팩이 아는 표를 찾지 못했습니다.' },
  excluded: {
    en: "The pack's `files` and `sheets` patterns leave it out.",
    ko: '규칙 팩의 `files`, `sheets` 패턴에 해당하지 않습니다.',
  },
  ignored: { en: 'A reading in the pack says that it is no source.', ko: '규칙 팩에 원본이 아니라고 적혀 있습니다.' },
  plan: {
    en: 'It is a plan with no due dates, status or progress, so there is nothing to hold a report to.',
    ko: '기한, 상태, 진척률이 없는 계획표여서 보고서와 대조할 내용이 없습니다.',
  },
  leftover: {
    en: "Its people are placeholders, or its dates over a year older than another sheet's, so it is taken to be left over from a template or an earlier project.",
    ko: '담당자가 예시 문구이거나 날짜가 다른 시트보다 1년 넘게 오래되어, 양식의 예시이거나 지난 프로젝트의 시트로 보았습니다.',
  },
  copy: {
    en: "It has another sheet's name and items, so it is taken for a copy.",
    ko: '이름과 항목이 다른 시트와 겹쳐 사본으로 보았습니다.',
  },
  draft: {
    en: 'It was never given a name, and a named sheet has a longer table, so it is taken for a draft.',
    ko: '이름을 붙이지 않은 시트이고 이름 있는 시트에 더 긴 표가 있어 초안으로 보았습니다.',
  },
  guide: { en: 'The pack lists its name as unchecked.', ko: '규칙 팩이 검증하지 않는 표로 정한 이름입니다.' },
  hidden: {
    en: 'It is hidden, names no week, and a visible sheet holds the same kind of table.',
    ko: '숨겨진 시트이고 주차가 없으며, 보이는 시트에 같은 종류의 표가 있습니다.',
  },
  lesser: {
    en: 'It lacks columns that the main table of this file has, so it is taken to be about something else.',
    ko: '이 파일의 주된 표에 있는 열이 없어, 다른 내용의 표로 보았습니다.',
  },
};

export const SAME_OWNER: Text = { en: 'the same owner', ko: '담당자가 같음' };

export const WHY_GUESSED = {
  name: { en: 'its texts name the rows', ko: '각 행의 이름이 적혀 있음' },
  step: { en: 'a step of the outline', ko: '이름의 한 단계' },
  end: { en: 'its dates follow those beside it', ko: '옆 열의 날짜 이후임' },
  values: { en: 'its values are those of this field', ko: '값이 이 필드의 것임' },
  hint: { en: 'free text, and its header hints at it', ko: '글로 적는 열이고 머리글이 비슷함' },
  words: { en: "its words are this field's", ko: '값이 이 필드의 표현임' },
} as const satisfies Record<string, Text>;
