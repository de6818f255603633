import { createHash } from 'node:crypto';
import { settleParticles } from './particles.js';
import type { Question, ReportPlace, SourcePlace } from './result.js';
import { inLanguage, type Text } from './text.js';

/** What an answer adds to the team's pack: one more entry of the list at `path`, such as `['readings', 'names']`. */
export interface Addition {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** One thing that an unread entry could be. */
export interface Candidate {
  /** What `answer --set` takes. */
  readonly is: string;
  readonly label: Text;
  readonly why: Text;
  readonly writes: readonly Addition[];
}

/** A question as the readers leave it, before it has an id and a language. */
export interface OpenQuestion {
  readonly kind: Question['kind'];
  /** One wording is asked about once. */
  readonly quote: string;
  readonly text: Text;
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
  readonly address?: Question['address'];
  /** The likeliest first. A name or a figure may also be answered with something that is not among them. */
  readonly candidates: readonly Candidate[];
  /** About how many claims or rows depend on the answer. The weightiest is asked first. */
  readonly weight: number;
}

/** The same wording has the same id wherever it stands, and whatever its case and spacing. */
export function questionId({ kind, quote, source }: OpenQuestion): string {
  const wording = quote.normalize('NFKC').toLowerCase().replace(/\s/gu, '');
  // A sheet's name means nothing without its file, and a source's header is not a report's.
  const scope = kind === 'sheet' ? source?.file : kind === 'column' && source !== undefined;
  return createHash('sha256')
    .update(JSON.stringify([kind, wording, scope]))
    .digest('hex')
    .slice(0, 8);
}

/** By id, one for each wording, the most consequential first. */
export function inOrder(open: readonly OpenQuestion[]): ReadonlyMap<string, OpenQuestion> {
  const byId = new Map<string, OpenQuestion>();
  for (const question of open) {
    const id = questionId(question);
    const first = byId.get(id);
    byId.set(id, first ? { ...first, weight: first.weight + question.weight } : question);
  }
  return new Map([...byId].sort(([, a], [, b]) => b.weight - a.weight));
}

/** The questions as results and refusals give them. */
export function questionsIn(language: string, open: readonly OpenQuestion[]): Question[] {
  const say = (text: Text): string => settleParticles(inLanguage(text, language));
  return [...inOrder(open)].map(([id, { kind, quote, text, report, source, address, candidates }]) => ({
    id,
    kind,
    quote,
    text: say(text),
    // Through JSON, which drops the coordinates that are not known.
    ...(JSON.parse(JSON.stringify({ report, source, address })) as Pick<Question, 'report' | 'source' | 'address'>),
    choices: candidates.map(({ is, label, why }) => ({ is, label: inLanguage(label, language), why: say(why) })),
  }));
}
