import type { Vocabulary } from '../pack/model.js';
import type { Catalogue } from '../tables/catalogue.js';
import type { Claim, Doubt, Listing, Mention, Passage, ProseClaims, Skip, Time } from '../tables/model.js';
import { isBlank } from '../values/fold.js';
import { findNumbers } from '../values/numbers.js';
import { figureReader } from './figures.js';
import { languagesOf, type Language } from './language.js';
import { listingReader, type ReadSentence } from './listings.js';
import { namesIn } from './names.js';
import { createParser, marksIn, type Mark } from './parse.js';
import { plainOf } from './plain.js';
import { sentencesOf } from './sentences.js';
import { contains, overlap, shifted, type Span } from './spans.js';
import { statementsOf, type Context, type Subject } from './statements.js';

const NAMES_NOTHING = {
  en: 'The line names nothing that the sources know.',
  ko: '원본에 있는 항목의 이름이 없는 줄입니다.',
};

/** What one passage gives. */
interface Read {
  readonly sentences: readonly (ReadSentence & { readonly obscure: readonly Subject[] })[];
  readonly figures: readonly Claim[];
  readonly marks: readonly Mark[];
  readonly uncheckedNumbers: number;
}

export function readProse(
  passages: readonly Passage[],
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
): ProseClaims {
  const readPassage = passageReader(vocabulary, catalogue, time);
  const readListings = listingReader(vocabulary);
  const listings: Listing[] = [];
  const figures: Claim[] = [];
  const sentences: Claim[] = [];
  const mentions: Mention[] = [];
  const doubts: Doubt[] = [];
  const unchecked: Skip[] = [];
  let uncheckedNumbers = 0;
  let outline: { readonly passage: Passage; readonly subjects: readonly Subject[] }[] = [];

  passages.forEach((passage, index) => {
    outline = outline.filter((line) => isUnder(passage, line.passage));
    const parents = outline.findLast(({ subjects }) => subjects.length > 0)?.subjects ?? [];
    const read = readPassage(passage, parents);
    uncheckedNumbers += read.uncheckedNumbers;
    if (passage.otherTime) return;

    const place = { ...passage.place, quote: passage.text };
    const namings = read.marks.flatMap(({ naming }) => naming ?? []);
    const [only] = namings.length === 1 && namings[0]?.items.length === 1 ? namings[0].items : [];
    if (passage.listLevel !== undefined) outline.push({ passage, subjects: only ? [only] : [] });
    figures.push(...read.figures);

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

    const listed = readListings(passage, read.sentences, parents.length > 0);
    listings.push(...listed.listings);
    const inPassing = listed.inPassing.filter((item) => !read.sentences.some(({ obscure }) => obscure.includes(item)));
    mentions.push(...inPassing.map(({ of, key }) => ({ of, key, place })));
    const next = passages[index + 1];
    const explained =
      namings.length + parents.length + read.figures.length > 0 ||
      passage.about !== undefined ||
      (next !== undefined && passage.listLevel !== undefined && isUnder(next, passage)) ||
      read.sentences.some(({ claims }) => claims.length > 0);
    if (!explained && !saysNothing(passage.text, languagesOf(vocabulary))) {
      const { paragraph, section } = passage.place;
      unchecked.push({ paragraph, section, text: passage.text, reason: NAMES_NOTHING });
    }
  });
  return { listings, figures, sentences, mentions, doubts, unchecked, uncheckedNumbers };
}

function isUnder(line: Passage, parent: Passage): boolean {
  return line.block === parent.block && (line.listLevel ?? -1) > (parent.listLevel ?? Infinity);
}

function saysNothing(text: string, languages: readonly Language[]): boolean {
  const plain = plainOf(text, []).text;
  return isBlank(text) || languages.some(({ nothing }) => nothing(plain).length > 0);
}

function passageReader(
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
): (passage: Passage, parents: readonly Subject[]) => Read {
  const names = namesIn(catalogue, vocabulary);
  const readFigures = figureReader(vocabulary, time);
  const parse = createParser(languagesOf(vocabulary));
  const abbreviations = new Set(
    Object.values(vocabulary.grammar).flatMap(({ abbreviations = [] }) =>
      abbreviations.map((word) => word.toLowerCase().replace(/\.$/, '')),
    ),
  );

  return (passage, parents) => {
    const { text, about, otherTime, listLevel } = passage;
    const namings = names.items(text, listLevel !== undefined || passage.sections.length > 0);
    const given = about ? [about] : parents;
    const marks = namings.length + given.length > 0 || /\d/.test(text) ? marksIn(text, namings, names, time) : [];
    const general = given.length === 0;
    const figures = general && !otherTime ? readFigures(passage) : [];
    const figureLines = figures.filter(({ span }) => !namings.some(({ start }) => start < span.start));
    const accounted: Span[] = [...marks, ...figureLines.map(({ span }) => span)];

    const sentences: Read['sentences'][number][] = [];
    let context: Context = { subjects: given, lapsed: false };
    for (const span of otherTime ? [] : sentencesOf(text, abbreviations, marks)) {
      const sentence = text.slice(span.start, span.end);
      const own = shifted(
        marks.filter((mark) => contains(span, mark)),
        -span.start,
      );
      const subjects = [...context.subjects, ...own.flatMap(({ naming }) => naming?.items ?? [])];
      const parsed =
        subjects.length > 0 || /\d/.test(sentence)
          ? parse(sentence, own, new Set(subjects.map(({ of }) => of)))
          : undefined;
      if (!parsed) continue;

      const { claims, obscure, after } = statementsOf(parsed, context, general);
      const placed = claims.map((claim) => ({ ...claim, span: shifted([claim.span], span.start)[0] ?? span }));
      const fresh = placed.filter((claim) => !figureLines.some((line) => overlap(line.span, claim.span)));
      accounted.push(...fresh.map((claim) => claim.span));
      sentences.push({ parsed, claims: fresh, obscure });
      // In running text the next sentence has a subject of its own; in a list's line or a row it has the same.
      const understood = parsed.clauses.at(-1)?.understood ?? false;
      if (about && own.every(({ naming }) => !naming)) context = { subjects: given, lapsed: false };
      else if (after.lapsed) context = { subjects: [], lapsed: true };
      else context = { subjects: after.subjects, lapsed: listLevel === undefined || !understood };
    }

    const numbers = findNumbers(text).filter((number) => !accounted.some((span) => overlap(span, number)));
    const uncheckedNumbers = numbers.filter(
      ({ start }) => !/[a-z]-?$/i.test(text.slice(Math.max(0, start - 2), start)),
    ).length;
    return { sentences, figures: figureLines.map(withoutSpan), marks, uncheckedNumbers };
  };
}

function withoutSpan(line: Claim & { readonly span: Span }): Claim {
  const { of, field, text, header, place, value, digits, other } = line;
  return { of, field, text, header, place, value, digits, other, line: true };
}
