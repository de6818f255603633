import type { Document } from '../formats/content.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { Catalogue } from '../items/catalogue.js';
import { readReport } from './report.js';
import type { TableDescription } from './reader.js';
import { statedTime } from './time.js';

export type { TableDescription };

/**
 * How each table was understood; a table in several parts has an entry for each. Without a catalogue only the
 * headers speak, so a column that a check would recognise by its values is not known here.
 */
export function describeTables(
  document: Document,
  vocabulary: Vocabulary,
  catalogue: Catalogue = new Map(),
): readonly TableDescription[] {
  return readReport(document, vocabulary, catalogue, statedTime(document, vocabulary)).tables;
}
