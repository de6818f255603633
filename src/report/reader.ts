import { remembered } from '../base/remembered.js';
import type { ReportPlace } from '../base/result.js';
import type { Block } from '../formats/content.js';
import type { Catalogue, Item } from '../items/catalogue.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import type { ItemKind, Vocabulary } from '../pack/vocabulary.js';
import type { Time } from '../reading/evidence.js';
import type { ReportEntry } from '../reading/report.js';
import type { ReadContext } from '../values/column-reader.js';
import { createRoleReader, type Layout, type RoleReader } from './columns.js';
import { createMeaningReader, partsOf, type MeaningReader, type Part } from './meaning.js';
import type { Context, Outline } from './outline.js';
import type { statementReader } from './time-statements.js';

/** What follows from the pack and the sources alone. Whoever reads many reports against them may keep it. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly catalogue: Catalogue;
  readonly parts: readonly Part[];
  readonly meaningOf: MeaningReader;
  readonly roles: ReadonlyMap<ItemKind, RoleReader>;
}

export function knowledgeOf(vocabulary: Vocabulary, catalogue: Catalogue): Knowledge {
  const lexicon = lexiconFor(vocabulary);
  const parts = partsOf(lexicon, catalogue);
  const roles = vocabulary.kinds.map((kind): [ItemKind, RoleReader] => {
    const read = createRoleReader(kind, lexicon);
    const recall = remembered((headers) => read(JSON.parse(headers) as string[]));
    return [kind, (headers) => recall(JSON.stringify(headers))];
  });
  return { lexicon, catalogue, parts, roles: new Map(roles), meaningOf: createMeaningReader(lexicon, parts) };
}

/** The latest table of items, which the next one may continue. */
export interface Previous {
  readonly layout: Layout;
  readonly context: Context;
  readonly block: number;
  readonly keys: ReadonlySet<string>;
}

/** One pass over one document, and where it stands. */
export interface Reader extends Knowledge {
  readonly time: Time;
  readonly values: ReadContext;
  readonly outline: Outline;
  /** What a line says of the report's week or day. */
  readonly timeIn: ReturnType<typeof statementReader>;
  readonly readBlocks: (blocks: readonly Block[], within?: ReportPlace) => ReportEntry[];
  previous?: Previous;
  /** The items of the latest table, under whatever heading. */
  lastKeys?: ReadonlySet<string>;
  /** The items that rows have named so far, where others are found by their values. */
  readonly taken: Set<Item>;
}
