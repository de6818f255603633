import { groupBy, groupsBy } from '../base/groups.js';
import type { Item, KnownItems } from '../items/catalogue.js';
import { rank } from '../items/rank.js';
import { headingsOf } from '../lexicon/headers.js';
import type { Field } from '../pack/vocabulary.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Passage, SourceRow, Time } from '../reading/evidence.js';
import type { ReportReading } from '../reading/report.js';
import { shareRepeated } from '../values/alike.js';
import { passagesOf } from './claims.js';
import type { Meaning } from './meaning.js';
import type { Context, Heading } from './outline.js';
import { listQuestion, type Holds } from './questions.js';
import type { Knowledge } from './reader.js';

/** Lists under headings in the writer's own words: the members' columns that their lines retell say what they hold. */

export interface Lists {
  /** By the heading's text. */
  readonly meanings: ReadonlyMap<string, Meaning>;
  /** By the heading's paragraph. */
  readonly questions: ReadonlyMap<number | undefined, OpenQuestion>;
}

const HOLDS = ['results', 'plans', 'issues'] as const;
/** The share of a line's words, beyond the item's name, at which it retells a column. */
const RETELLS = 0.2;
/** The weight of shared words at which a line is about an item. */
const IS_ABOUT = 0.5;
const MOST_WEIGHED = { items: 3, lines: 40 };

interface List {
  readonly heading: Heading;
  readonly lines: number;
  /** How many of its lines are about an item, and how many retell each kind of column. */
  readonly tied: number;
  readonly votes: Readonly<Record<Holds, number>>;
}

export function listsIn(reading: ReportReading, opened: readonly Context[], knowledge: Knowledge, time: Time): Lists {
  const [meanings, questions] = [new Map<string, Meaning>(), new Map<number | undefined, OpenQuestion>()];
  const known = [...knowledge.catalogue.values()].find(({ source, groupedBy }) => source?.periodField && !groupedBy);
  const passages = passagesOf(reading).filter(({ peopleOnly }) => !peopleOnly);
  const lacking = new Set<Holds>(HOLDS);
  const { has } = knowledge.lexicon;
  if (passages.some(({ otherTime, place }) => otherTime && !has('earlierTime', place.section ?? '')))
    lacking.delete('plans');
  if (opened.some(({ issue }) => issue)) lacking.delete('issues');
  if (!known || lacking.size === 1) return { meanings, questions };

  const vote = voter(known, knowledge, time);
  const lists = unexplained(passages, opened, knowledge).map(({ heading, texts }): List => {
    const cast = texts.slice(0, MOST_WEIGHED.lines).map(vote);
    const [results = 0, plans = 0, issues = 0] = HOLDS.map((holds) => cast.filter((one) => one === holds).length);
    return { heading, lines: cast.length, tied: cast.filter(Boolean).length, votes: { results, plans, issues } };
  });
  for (const holds of ['plans', 'issues'] as const) {
    // Plans are not compared, so one line is too little to go by, and so is a report's only list.
    const fits = (list: List): boolean =>
      isMostly(list, holds) && (holds === 'issues' || (list.votes.plans > 1 && list.lines < passages.length));
    const [best] = lists.filter(fits).sort((a, b) => b.votes[holds] - a.votes[holds]);
    if (!best || !lacking.delete(holds)) continue;
    const own = holds === 'plans' ? { otherTime: true, timeless: false } : { issue: true, topic: true };
    meanings.set(best.heading.text, { ...best.heading.meaning, ...own });
  }

  // A report begins with its results, so the first list is not asked about.
  const first = passages.find(({ listLevel }) => listLevel !== undefined)?.place.paragraph ?? 0;
  for (const list of lacking.size > 1 ? lists : []) {
    const { text: quote, place } = list.heading;
    const isOpen = !meanings.has(quote) && !isMostly(list, 'results') && list.tied * 2 > list.lines;
    if (!isOpen || (place.paragraph ?? 0) <= first || /\d/u.test(quote)) continue;
    const choices = [...lacking].sort((a, b) => list.votes[b] - list.votes[a]);
    questions.set(place.paragraph, listQuestion(choices, { quote, report: place, weight: list.tied }));
  }
  return { meanings, questions };
}

function isMostly({ votes, lines }: List, holds: Holds): boolean {
  return votes[holds] * 2 >= lines && HOLDS.every((other) => other === holds || votes[other] * 2 <= votes[holds]);
}

/** The headings whose words do not say what stands under them, with their lines. */
function unexplained(
  passages: readonly Passage[],
  opened: readonly Context[],
  { meaningOf }: Knowledge,
): { heading: Heading; texts: string[] }[] {
  const headings = opened.flatMap(({ heading }) => heading ?? []);
  const once = new Map(
    groupsBy(headings, ({ text }) => text).flatMap(([one, more]) => (one && !more ? [[one.text, one]] : [])),
  );
  // An item's or a group's name only divides a list, and so does any heading that comes again.
  const subjectOf = ({ path }: Context): Heading | undefined =>
    path.flatMap((text) => once.get(text) ?? []).findLast(({ about, meaning }) => !about && !meaning.group);
  const subjects = new Map(
    opened.flatMap((context) => {
      const heading = subjectOf(context);
      if (!heading || heading.level === 0 || context.issue || context.otherTime || context.sections.length > 0)
        return [];
      const { topic, states, general } = heading.meaning;
      const isNow = context.path.some(
        (text) => (text === heading.text || text !== headings[0]?.text) && meaningOf(text).thisTime,
      );
      return topic || general || states.length > 0 || isNow ? [] : [[context.block, heading] as const];
    }),
  );
  const lines = passages.flatMap(({ block, text }) => {
    const heading = subjects.get(block);
    return heading ? [{ heading, text }] : [];
  });
  return groupsBy(lines, ({ heading }) => heading.text).flatMap((list) =>
    list[0] ? [{ heading: list[0].heading, texts: list.map(({ text }) => text) }] : [],
  );
}

/** Gives the kind of column that a line retells; `item` if it retells none, and is about an item all the same. */
function voter(known: KnownItems, { lexicon }: Knowledge, time: Time): (line: string) => Holds | 'item' | undefined {
  const { fields = [], periodField = '' } = known.source ?? {};
  // A column of free text holds what the pack's name for it would hold as a heading.
  const kindOf = ({ words }: Field): Holds => {
    const [title = ''] = headingsOf(words);
    return lexicon.has('issueHeadings', title) ? 'issues' : lexicon.has('otherTime', title) ? 'plans' : 'results';
  };
  const columns = groupBy(
    fields.filter(({ type, rereads }) => type === 'text' && !rereads),
    kindOf,
  );
  const textIn = (row: SourceRow | undefined, holds: Holds): string =>
    (columns.get(holds) ?? []).flatMap(({ name }) => row?.values[name] ?? []).join(' ');
  const wordsOf = ({ row, earlier }: Item, holds: Holds): string => {
    const [now, before] = [0, 1].map((age) =>
      [row, earlier].find((one) => Number(one?.values[periodField]) + age === time.period),
    );
    // What was done was often the plan of the period before, and an issue may stand for long.
    return `${textIn(now, holds)} ${holds === 'plans' ? '' : textIn(before, holds === 'results' ? 'plans' : holds)}`;
  };
  return (text) => {
    const ranked = rank(known, { text }).slice(0, MOST_WEIGHED.items);
    const shareOf = (holds: Holds): number =>
      Math.max(
        0,
        ...ranked.map(
          ({ item, item: { name = '' } }) =>
            shareRepeated(text, `${name} ${wordsOf(item, holds)}`) - shareRepeated(text, name),
        ),
      );
    const [best, next] = HOLDS.map((holds) => ({ holds, share: shareOf(holds) })).sort((a, b) => b.share - a.share);
    if (best && best.share >= RETELLS && best.share > (next?.share ?? 0)) return best.holds;
    return (ranked[0]?.byWords ?? 0) >= IS_ABOUT ? 'item' : undefined;
  };
}
