import { refusedBy, type Refusal } from '../base/refusal.js';
import type { Finding, Question, Result } from '../base/result.js';
import type { Changes } from './changes.js';
import { describeIdleReadings, describeQuestion, describeReading, questionWordsFor } from './questions.js';
import { describeLayer, messageOf } from './naming.js';
import { lineUp, pad, widthOf, wrap } from './columns.js';
import { harmless, noPaint, type Paint, type Style } from './terminal.js';
import {
  adviceLine,
  contextLine,
  countsLine,
  coverageLine,
  describeReportPlace,
  describeSourcePlace,
  describeWaiver,
  isSerious,
  rulesLine,
  uncheckedByReason,
  wordingFor,
  type Wording,
} from './wording.js';

const COLOURS: Readonly<Record<string, Style>> = {
  return: 'red',
  hold: 'yellow',
  pass: 'green',
  error: 'red',
  warning: 'yellow',
};
/** Errors and warnings are always listed in full; remarks and unchecked things only so far. */
const MOST_LISTED = 10;
const MOST_FOLLOWING = 5;
const MOST_QUESTIONS = 5;
const MOST_IDLE_READINGS = 3;
const MOST_PLACES = 4;
const LONGEST_PLACE = 70;

export interface Screen {
  /** A terminal's size: lines are wrapped to it, and a verdict that has scrolled away is repeated. */
  readonly columns?: number;
  readonly rows?: number;
  /** In a watch. Only the errors and warnings are then shown, with what became of the earlier ones. */
  readonly changes?: Changes;
}

interface Pen {
  readonly words: Wording;
  readonly paint: Paint;
  /** Users' text after a lead, made harmless and wrapped under itself. */
  readonly hang: (lead: string, text: string, style?: Style) => readonly string[];
}

type Part = readonly string[];

function penFor(language: string, paint: Paint, columns?: number): Pen {
  const hang: Pen['hang'] = (lead, text, style) =>
    wrap(harmless(text), (columns || Infinity) - widthOf(lead) - 1).map(
      (line, index) =>
        (index > 0 ? pad('', widthOf(lead)) : lead.trim() ? paint('dim', lead) : lead) +
        (style ? paint(style, line) : line),
    );
  return { words: wordingFor(language), paint, hang };
}

/** What a team lead reads: the verdict, each finding with both places, then what was and was not checked. */
export function formatText(result: Result, paint: Paint = noPaint, { columns, rows, changes }: Screen = {}): string {
  const pen = penFor(result.language, paint, columns);
  const { words, hang } = pen;
  const serious = result.findings.filter(isSerious);
  const added = new Set(changes?.new);
  const text = [
    [
      formatVerdict(result, paint),
      ...hang('', adviceLine(result, words)),
      ...hang('', contextLine(result, words), 'dim'),
    ],
    ...serious.map((finding, index) =>
      findingLines(finding, `${index + 1}.`.padStart(String(serious.length).length + 1), added.has(finding), pen),
    ),
    followingLines(result, pen),
    questionsPart(result.questions, result.language, pen),
    ...(changes ? changeParts(changes, pen) : accountParts(result, pen)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
  return rows && text.split('\n').length >= rows - 1 ? `${text}\n\n${formatVerdict(result, paint)}\n` : `${text}\n`;
}

export function formatVerdict(result: Result, paint: Paint = noPaint): string {
  const words = wordingFor(result.language);
  const verdict = paint('bold', paint(COLOURS[result.verdict] ?? 'bold', words.verdict[result.verdict]));
  return `${verdict}  ${harmless(result.reportFile)}: ${countsLine(result, words)}`;
}

function findingLines(finding: Finding, number: string, isNew: boolean, { words, paint, hang }: Pen): Part {
  const { severity, layer, owner, report, source } = finding;
  const indent = ' '.repeat(number.length + 1);
  const label = (text: string): string =>
    `${indent}${pad(text, Math.max(widthOf(words.report), widthOf(words.source)))}  `;
  const heading = [
    `${number} ${paint(COLOURS[severity] ?? 'bold', words.severity[severity])}`,
    isNew && paint('cyan', words.isNew),
    paint('dim', `${describeLayer(layer, words)}${owner ? ` · ${harmless(owner)}` : ''} [${finding.id}]`),
  ];
  return [
    heading.filter(Boolean).join('  '),
    ...hang(indent, messageOf(finding)),
    ...(report ? hang(label(words.report), describeReportPlace(report, words)) : []),
    ...(source ? hang(label(words.source), describeSourcePlace(source)) : []),
  ];
}

/** They are not counted, but whoever corrects their causes has to correct them too. */
function followingLines({ suppressed }: Result, { words, paint, hang }: Pen): Part {
  if (suppressed.length === 0) return [];
  const rest = suppressed.length - MOST_FOLLOWING;
  return [
    ...hang('', `${words.suppressed(suppressed.length)}:`, 'dim'),
    ...suppressed.slice(0, MOST_FOLLOWING).flatMap((one) => hang('  - ', messageOf(one), 'dim')),
    ...(rest > 0 ? [paint('dim', `  ${words.more(rest)}`)] : []),
  ];
}

/** The first few, with their likeliest answers. `answer` asks them all. */
function questionsPart(questions: readonly Question[], language: string, { words, paint, hang }: Pen): Part {
  if (questions.length === 0) return [];
  const own = questionWordsFor(language);
  const rest = questions.length - MOST_QUESTIONS;
  return [
    paint('bold', own.questions(questions.length)),
    ...questions.slice(0, MOST_QUESTIONS).flatMap((question) => hang('  - ', describeQuestion(question, language))),
    ...(rest > 0 ? [`  ${words.more(rest)}`] : []),
    ...hang('  ', own.howToAnswer, 'dim'),
  ];
}

function changeParts({ fixed, new: added }: Changes, { words, paint, hang }: Pen): readonly Part[] {
  const lines = fixed.flatMap((one) => hang('  - ', messageOf(one)));
  return [
    fixed.length > 0 ? [paint('green', words.fixed), ...lines] : [],
    [paint('bold', words.changes(fixed.length, added.length))],
  ];
}

function accountParts(result: Result, { words, paint, hang }: Pen): readonly Part[] {
  const part = (title: string, entries: readonly Part[], most = Infinity): Part => [
    ...(entries.length > 0 ? [paint('bold', title)] : []),
    ...entries.slice(0, most).flat(),
    ...(entries.length > most ? [`  ${words.more(entries.length - most)}`] : []),
  ];
  const remarks = result.findings
    .filter((finding) => !isSerious(finding))
    .map((finding) => {
      const { report, source } = finding;
      const place = source ? describeSourcePlace(source) : report && describeReportPlace(report, words);
      return [...hang('  - ', messageOf(finding)), ...(place ? hang('    ', place, 'dim') : [])];
    });
  const unchecked = [...uncheckedByReason(result, words)].map(([reason, places]) => {
    const rest = places.length > MOST_PLACES ? ` ${words.moreUnlisted(places.length - MOST_PLACES)}` : '';
    const where = places.slice(0, MOST_PLACES).map(shortened).filter(Boolean).join('; ') + rest;
    return hang('  - ', where ? `${where}: ${reason}` : reason);
  });
  const readingWords = questionWordsFor(result.language);
  const off = result.rules.flatMap(({ rule, reason }) => (reason === undefined ? [] : [[rule, reason]]));
  return [
    part(words.remarks, remarks, MOST_LISTED),
    part(
      words.waived,
      result.waived.map((one) =>
        hang('  - ', `${messageOf(one)} [${words.until(one.waiver.until)}: ${one.waiver.reason}]`),
      ),
    ),
    part(
      words.idleWaivers,
      result.idleWaivers.map((waiver) => hang('  - ', describeWaiver(waiver, words))),
    ),
    part(
      readingWords.unconfirmed,
      result.readings.filter(({ by }) => by === 'assistant').map((reading) => hang('  - ', describeReading(reading))),
    ),
    part(
      readingWords.idle,
      describeIdleReadings(result.idleReadings, result.language).map((line) => hang('  - ', line)),
      MOST_IDLE_READINGS,
    ),
    part(words.unchecked, unchecked, MOST_LISTED),
    part(
      words.switchedOff,
      lineUp(off, '  ').map((line) => [line]),
    ),
    [...hang('', coverageLine(result, words)), ...hang('', rulesLine(result, words), 'dim')],
  ];
}

function shortened(text: string): string {
  let kept = '';
  for (const character of text) {
    if (widthOf(kept) >= LONGEST_PLACE) return `${kept}…`;
    kept += character;
  }
  return kept;
}

/** The refusals that come after a check that ran. */
const NOT_WRITTEN = /^(output-|record-|pass-over-error|not-confirmed)/;

/** A refusal may span lines, as a pack's problems do. */
export function formatRefusal(refusal: Refusal, paint: Paint = noPaint): string {
  const refused = refusedBy(refusal);
  const words = wordingFor(refusal.language);
  const lines = (text: string): string => text.split('\n').map(harmless).join('\n');
  const title = NOT_WRITTEN.test(refused.code) ? words.couldNotWrite : words.couldNotCheck;
  const asked = questionsPart(refused.questions ?? [], refusal.language, penFor(refusal.language, paint));
  return [`${paint('red', title)}: ${lines(refused.reason)}`, lines(refused.next_action), ...asked, ''].join('\n');
}
