import type { Vocabulary } from '../pack/vocabulary.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Claim, Doubt, Listing, Mention, Passage, ProseClaims, Skip, Time } from '../reading/evidence.js';
import type { Sense } from '../reading/report.js';
import { AS_WRITTEN } from '../items/match.js';
import { itemsIn } from '../items/naming.js';
import { isBlank } from '../values/fold.js';
import { byPersonReader } from './by-person.js';
import type { Language } from '../lexicon/grammar.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { listingReader } from './listings.js';
import { passageReader } from './passage.js';
import { plainOf } from '../lexicon/plain.js';
import type { Subject } from './statements.js';

const NAMES_NOTHING = {
  en: 'The line names nothing that the sources know.',
  ko: '원본에 있는 항목의 이름이 없는 줄입니다.',
};

const LOOSE_NUMBER = {
  en: 'The sentence has a number that was not matched to anything in the sources.',
  ko: '원본과 연결하지 못한 숫자가 있는 문장입니다.',
};

export function readProse(
  passages: readonly Passage[],
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
): ProseClaims {
  const byPerson = byPersonReader(vocabulary);
  const readPassage = passageReader(vocabulary, catalogue, time, byPerson);
  const readListings = listingReader(vocabulary);
  const listings: Listing[] = [];
  const figures: Claim[] = [];
  const sentences: Claim[] = [];
  const mentions: Mention[] = [];
  const doubts: Doubt[] = [];
  const unchecked: Skip[] = [];
  const senses: Sense[] = [];
  let uncheckedNumbers = 0;
  let outline: { readonly passage: Passage; readonly subjects: readonly Subject[] }[] = [];

  passages.forEach((passage, index) => {
    outline = outline.filter((line) => isUnder(passage, line.passage));
    const parents = outline.findLast(({ subjects }) => subjects.length > 0)?.subjects ?? [];
    const read = readPassage(passage, parents);
    const named = read.marks.flatMap(({ naming }) => (naming?.items.length === 1 ? naming.items : []));
    const about = named.length > 0 ? named : passage.about ? [passage.about] : parents;
    const items = about.map(({ of, key }) => ({ of, key, basis: AS_WRITTEN }));
    const hasFigures = read.figures.length > 0 || read.sentences.some(({ claims }) => claims.length > 0);
    if (passage.otherTime) senses.push({ takenFor: 'skipped' });
    else if (items.length > 0) senses.push({ takenFor: 'item', items });
    else senses.push({ takenFor: hasFigures ? 'figures' : 'text' });
    if (passage.peopleOnly) {
      mentions.push(...byPerson.listed(passage, read.marks, read.hints));
      return;
    }
    const numbers = read.unaccounted.flatMap((sentence) => sentence.numbers);
    uncheckedNumbers += numbers.length;
    const { paragraph, section } = passage.place;
    const skipped = unchecked.length;
    unchecked.push(...read.unaccounted.map((sentence) => ({ paragraph, section, ...sentence, reason: LOOSE_NUMBER })));
    if (passage.otherTime) return;

    const place = { ...passage.place, quote: passage.text };
    const namings = read.marks.flatMap(({ naming }) => naming ?? []);
    const [only] = namings.length === 1 && namings[0]?.items.length === 1 ? namings[0].items : [];
    if (passage.listLevel !== undefined) outline.push({ passage, subjects: only ? [only] : [] });
    figures.push(...read.figures);
    mentions.push(...read.hints.map((hint) => ({ ...hint, as: 'said' as const, place })));

    const under = passage.sections[0]?.field;
    for (const { parsed, claims, obscure } of read.sentences) {
      const at = { ...passage.place, quote: parsed.text };
      for (const { of, key, field, text, value, digits, other, range } of claims) {
        sentences.push({ of, key, field, text, value, digits, other, range, under, place: at });
      }
      // A remark in a row names nothing.
      const remark = passage.about !== undefined && passage.place.table !== undefined && namings.length === 0;
      if (!remark || passage.status)
        mentions.push(...[...new Set(obscure)].map(({ of, key }) => ({ of, key, place: at })));
    }
    for (const { start, end, items } of namings.filter(({ items }) => items.length > 1)) {
      const [text, keys] = [passage.text.slice(start, end), items.map(({ key }) => key)];
      doubts.push({ kind: 'ambiguousName', field: under, text, keys, detail: keys.join(', '), report: place });
    }
    if (under === undefined) return;

    const listed = readListings(passage, read.sentences, parents.length > 0 || read.shortened);
    listings.push(...listed.listings);
    for (const { of, key = '', field } of listed.hedged) mentions.push({ of, key, field, as: 'listed', place });
    for (const { field } of passage.sections) {
      for (const { of, key } of read.resembled) mentions.push({ of, key, field, as: 'doubted', place });
      for (const { of, key } of read.alludedTo) mentions.push({ of, key, field, as: 'listed', place });
    }
    const inPassing = listed.inPassing.filter((item) => !read.sentences.some(({ obscure }) => obscure.includes(item)));
    mentions.push(...inPassing.map(({ of, key }) => ({ of, key, place })));
    const next = passages[index + 1];
    const below = next !== undefined && passage.listLevel !== undefined && isUnder(next, passage) ? next : undefined;
    // A person's name over a list of items only sorts the list.
    const isAlone =
      namings.length + parents.length === 0 &&
      !passage.about &&
      (!below || itemsIn(catalogue, below.text).length === 0);
    const theirs = isAlone ? byPerson.listed(passage, read.marks, read.hints) : [];
    mentions.push(...theirs);
    const explained =
      namings.length + parents.length + read.figures.length + theirs.length > 0 ||
      passage.about !== undefined ||
      below !== undefined ||
      read.sentences.some(({ claims }) => claims.length > 0);
    if (!explained && !saysNothing(passage.text, lexiconFor(vocabulary).languages())) {
      // The whole line takes the place of its sentences.
      const line = { paragraph, section, text: passage.text, ...(numbers.length > 0 && { numbers }) };
      unchecked.splice(skipped, Infinity, { ...line, reason: NAMES_NOTHING });
      senses[index] = { takenFor: 'unread', reason: NAMES_NOTHING };
    }
  });
  return {
    listings,
    figures,
    sentences,
    mentions,
    doubts,
    unchecked,
    senses,
    tied: [],
    quantities: [],
    uncheckedNumbers,
  };
}

function isUnder(line: Passage, parent: Passage): boolean {
  return line.block === parent.block && (line.listLevel ?? -1) > (parent.listLevel ?? Infinity);
}

function saysNothing(text: string, languages: readonly Language[]): boolean {
  const plain = plainOf(text, []).text;
  return isBlank(text) || languages.some(({ nothing }) => nothing(plain).length > 0);
}
