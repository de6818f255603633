import type { Vocabulary } from '../pack/vocabulary.js';
import type { Catalogue } from '../items/catalogue.js';
import { createRoleReader, type RoleReader } from './columns.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { createMeaningReader, partsOf, type Part } from './meaning.js';
import type { Reader } from './reader.js';
import { remembered } from '../base/remembered.js';

/** The part of a reader that follows from the pack and the sources alone. */
export type Prepared = Pick<Reader, 'lexicon' | 'meaningOf' | 'roles'> & { readonly parts: readonly Part[] };

/** By catalogue, so that the texts that it remembers go when the sources change. */
const kept = new WeakMap<Catalogue, Prepared>();

export function preparedFor(vocabulary: Vocabulary, catalogue: Catalogue): Prepared {
  const known = kept.get(catalogue);
  if (known?.lexicon.vocabulary === vocabulary) return known;
  const lexicon = lexiconFor(vocabulary);
  const parts = partsOf(lexicon, catalogue);
  const roles = new Map(vocabulary.kinds.map((kind) => [kind, rememberedRoles(createRoleReader(kind, lexicon))]));
  const prepared = { lexicon, parts, roles, meaningOf: createMeaningReader(lexicon, parts) };
  kept.set(catalogue, prepared);
  return prepared;
}

function rememberedRoles(read: RoleReader): RoleReader {
  const recall = remembered((parts) => read(JSON.parse(parts) as string[]));
  return (parts) => recall(JSON.stringify(parts));
}
