import type { ItemKind, Source, Vocabulary } from './vocabulary.js';

/** The parts of a pack that are about real files, without those that only its examples use. */

export function realSources({ sources }: Vocabulary): Source[] {
  return sources.filter(({ forExamples }) => !forExamples);
}

export function realKinds(pack: Vocabulary): ItemKind[] {
  return pack.kinds.filter(({ onePer }) => realSources(pack).some(({ name }) => name === onePer.source));
}
