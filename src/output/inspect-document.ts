import { groupsBy } from '../base/groups.js';
import type { Document } from '../formats/content.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { ReportReading } from '../reading/report.js';
import { knowledgeOf } from '../report/reader.js';
import { readingOf } from '../report/report.js';
import { describeTables, type TableDescription } from '../report/describe.js';
import { statedDay, statedTime } from '../report/time.js';
import { inLanguage } from '../base/text.js';
import { formatDate } from '../values/dates.js';
import { formatPeriod } from '../values/periods.js';
import type { InspectedColumn } from './inspect-workbook.js';

export interface InspectedTable extends Omit<TableDescription, 'columns' | 'reason'> {
  readonly columns: readonly InspectedColumn[];
  readonly reason?: string;
}

export interface InspectedLines {
  readonly heading?: string;
  readonly count: number;
  /** What the heading says of each line. */
  readonly states: readonly string[];
  /** They are about plans or another period, and are not compared. */
  readonly otherTime: boolean;
}

export interface DocumentInspection {
  /** As far as the report states them. */
  readonly period?: string;
  readonly asOf?: string;
  readonly sections: readonly { readonly heading?: string; readonly state: string }[];
  readonly tables: readonly InspectedTable[];
  /** The text outside tables of items, by heading. */
  readonly lines: readonly InspectedLines[];
}

/** How a report is understood, as far as that can be told without its sources. */
export function inspectDocument(document: Document, vocabulary: Vocabulary, language: string): DocumentInspection {
  const time = (vocabulary.weekly ? statedTime : statedDay)(document, vocabulary);
  const reading = readingOf(document, knowledgeOf(vocabulary, new Map()), time);
  return {
    period: time.period === undefined ? undefined : formatPeriod(time.period),
    asOf: time.asOf === undefined ? undefined : formatDate(time.asOf),
    sections: reading.sections.map(({ place, field }) => ({ heading: place.section, state: field })),
    tables: describeTables(reading).map((table) => ({
      ...table,
      reason: table.reason && inLanguage(table.reason, language),
      columns: table.columns.map(({ column, header, fields, reason }) => ({
        column: String(column),
        header,
        field: fields?.join(', '),
        reason: reason && inLanguage(reason, language),
      })),
    })),
    lines: linesIn(reading),
  };
}

function linesIn({ entries }: ReportReading): InspectedLines[] {
  const passages = entries.flatMap((entry) => (entry.is === 'line' ? (entry.passages?.slice(0, 1) ?? []) : []));
  const byHeading = groupsBy(passages, ({ place, otherTime }) => `${otherTime} ${place.section}`);
  return byHeading.flatMap(([first, ...others]) => {
    if (!first) return [];
    const { place, sections, otherTime = false } = first;
    return { heading: place.section, count: others.length + 1, states: sections.map(({ field }) => field), otherTime };
  });
}
