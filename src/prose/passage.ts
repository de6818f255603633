import { plainOf } from '../lexicon/plain.js';
import type { Claim, Passage } from '../reading/evidence.js';
import { quantitiesIn, type Quantity } from '../values/quantities.js';
import { contains, covers, overlap, shifted, type Span } from '../values/spans.js';
import type { ReadSentence } from './listings.js';
import { heardOf, looseClaims, trailingShare } from './loose.js';
import { marksIn, type Mark, type Parsed } from './parse.js';
import type { ProseReader } from './reader.js';
import { sentencesOf } from './sentences.js';
import { statementsOf, type Context, type Hint, type Statement, type Subject } from './statements.js';
import { isEntry, tiesOf, type Subjects } from './subjects.js';

/** What one passage gives. */
export interface Read {
  readonly sentences: readonly (ReadSentence & {
    readonly obscure: readonly Subject[];
    readonly loose: readonly Statement[];
  })[];
  readonly figures: readonly Claim[];
  readonly marks: readonly Mark[];
  readonly hints: readonly Hint[];
  /** The share in which the line of one item ends, after words that were not understood. */
  readonly trailing?: Statement;
  /** It names no item, and gives a share as an item's. */
  readonly hasLooseShare: boolean;
  /** The sentences with numbers that nothing accounts for. */
  readonly unaccounted: readonly { readonly text: string; readonly numbers: readonly Quantity[] }[];
}

export function readPassage(reader: ProseReader, passage: Passage, subjects: Subjects): Read {
  const { names, time, byPerson, parse } = reader;
  const { text, about, otherTime, listLevel } = passage;
  const { namings } = subjects;
  const given = subjects.given.map(({ item }) => item);
  const general = given.length === 0;
  const marks = marksIn(text, namings, names, time);
  const figures = general && !otherTime ? reader.readFigures(passage) : [];
  const figureLines = figures.filter(({ span }) => !namings.some(({ start }) => start < span.start));
  const accounted: Span[] = [...marks, ...figureLines.map(({ span }) => span)];

  const sentences: Read['sentences'][number][] = [];
  const hints: Hint[] = [];
  const spans = sentencesOf(text, reader.abbreviations, marks);
  const isUntied = general && namings.length === 0 && isEntry(passage) && figureLines.length === 0;
  let context: Context = { subjects: given, lapsed: false };
  const [tie, other] = tiesOf(subjects);
  const lone = other || subjects.isInherited ? undefined : tie?.item;
  let last: { parsed: Parsed; at: number } | undefined;
  // After "We ordered 40. Three are late", a count that does not say of what is not one of items.
  let hasStrayed = false;
  for (const span of otherTime ? [] : spans) {
    const sentence = text.slice(span.start, span.end);
    const own = shifted(
      marks.filter((mark) => contains(span, mark)),
      -span.start,
    );
    const possible = [...context.subjects, ...own.flatMap(({ naming }) => naming?.items ?? [])];
    const isGeneral = possible.length === 0;
    if (isUntied && sentence.includes('%')) possible.push(...reader.kinds.flatMap(({ items }) => items[0] ?? []));
    const kinds = new Set([
      ...possible.map(({ of }) => of),
      ...(own.some(({ person }) => person) ? byPerson.kinds : []),
    ]);
    // "One is late" may be said of anything, so counts that are all spelled out are never sure.
    const isPlain = kinds.size > 0 || /\d/.test(sentence);
    const parsed = isPlain || spellsANumber(reader, sentence) ? parse(sentence, own, kinds, isGeneral) : undefined;
    if (!parsed) continue;

    const isOfItems = !hasStrayed || parsed.clauses.some(({ refersBack }) => refersBack);
    const mayCount = general && isOfItems;
    const { claims: sure, obscure, after, ...said } = statementsOf(parsed, context, mayCount && isPlain);
    const isAboutOne = lone !== undefined && isEntry(passage);
    const claims = mayCount && !isAboutOne ? reader.readTally(parsed, sure) : [...sure];
    if (isAboutOne) claims.push(...looseClaims(parsed, lone));
    hasStrayed ||=
      isEntry(passage) && !sure.some(({ key }) => key === undefined) && (!isGeneral || /\d/.test(sentence));
    hints.push(...(isAboutOne ? heardOf(parsed, lone) : []));
    hints.push(...said.hints, ...(general ? byPerson.said(parsed) : []));
    const placed = claims.map((claim) => ({ ...claim, span: shifted([claim.span], span.start)[0] ?? span }));
    const fresh = placed.filter((claim) => !figureLines.some((line) => overlap(line.span, claim.span)));
    const firm = fresh.filter(({ loose }) => !loose);
    accounted.push(...firm.map((claim) => claim.span));
    const loose = fresh.filter((claim) => !firm.some(({ span: taken }) => overlap(taken, claim.span)));
    sentences.push({ parsed, claims: firm, loose, obscure });
    last = { parsed, at: span.start };
    // In running text the next sentence has a subject of its own; in a list's line or a row it has the same.
    const understood = parsed.clauses.at(-1)?.understood ?? false;
    if (about && own.every(({ naming }) => !naming)) context = { subjects: given, lapsed: false };
    else if (after.lapsed) context = { subjects: [], lapsed: true };
    else context = { subjects: after.subjects, lapsed: listLevel === undefined || !understood };
  }

  const share = last && isEntry(passage) ? trailingShare(last.parsed) : undefined;
  const [shareSpan] = share && last ? shifted([share.span], last.at) : [];
  const isLoose = shareSpan !== undefined && !accounted.some((span) => overlap(span, shareSpan));
  // Under another line or in a row's cell, a share is that of the step which the line names.
  const isOwn = isLoose && lone !== undefined && lone.of === share?.of;
  if (isOwn) accounted.push(shareSpan);
  return {
    sentences: sentences.map((one) => ({
      ...one,
      loose: one.loose.filter(({ span }) => !(isLoose && overlap(span, shareSpan))),
    })),
    figures: figureLines.map(withoutSpan),
    marks,
    hints,
    trailing: isOwn ? { ...share, key: lone.key } : undefined,
    hasLooseShare: isUntied && (isLoose || sentences.some(({ parsed }) => parsed.clauses.some((one) => one.hasShare))),
    unaccounted: unaccountedIn(text, spans, accounted),
  };
}

function spellsANumber({ lexicon }: ProseReader, sentence: string): boolean {
  const { text } = plainOf(sentence, []);
  return lexicon
    .languages()
    .some(({ spellings }) => spellings.some((one) => /^\d+$/.test(one.text) && one.find(text).length > 0));
}

/** Digits that follow a letter are part of a code, and no number. */
function unaccountedIn(text: string, sentences: readonly Span[], accounted: readonly Span[]): Read['unaccounted'] {
  const loose = quantitiesIn(text)
    .filter((number) => !accounted.some((span) => overlap(span, number)))
    .filter(({ start }) => !/[a-z]-?$/i.test(text.slice(Math.max(0, start - 2), start)));
  return sentences.flatMap((sentence) => {
    const numbers = loose.filter(({ start }) => covers(sentence, start));
    return numbers.length > 0 ? { text: text.slice(sentence.start, sentence.end).trim(), numbers } : [];
  });
}

function withoutSpan(line: Claim & { readonly span: Span }): Claim {
  const { of, field, text, header, place, value, digits, other } = line;
  return { of, field, text, header, place, value, digits, other, line: true };
}
