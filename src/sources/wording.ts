import type { Field, Source } from '../pack/vocabulary.js';
import type { SourcePlace } from '../base/result.js';
import type { Text } from '../base/text.js';
import { placeOf } from '../reading/source-cell.js';
import type { Column, HeadedColumn, Header, PassedSheet, SheetInFile } from '../reading/sources.js';

export function placeText({ file, sheet, cell }: SourcePlace): string {
  return [file, sheet, cell].filter((part) => part !== undefined).join(' › ');
}

export function sheetPlace({ file, grid }: SheetInFile): SourcePlace {
  return placeOf({ file: file.file, sheet: grid.sheet.name });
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
