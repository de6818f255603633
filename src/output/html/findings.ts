import type { Layer, Result } from '../../base/result.js';
import { describeLayer, partsOf } from '../naming.js';
import { describeReportPlace, describeSourcePlace, describeWaiver, rulesLine, uncheckedByReason } from '../wording.js';
import type { Checked } from './checked.js';
import type { Controls } from './controls.js';
import { badgeText, type Entry, type Kind } from './entries.js';
import { itemNamer } from './links.js';
import { questionsMarkup, readingsMarkup } from './questions.js';
import { excerptMaker } from './excerpt.js';
import { markup, type Content, type Markup } from './markup.js';
import type { PageWording } from './wording.js';

/** The list beside the report: filters, findings, and all that was set aside or not checked. */

export const LAYERS: readonly Layer[] = ['L1', 'L2', 'L3', 'L4'];
const MOST_PLACES = 6;
/** Of the findings that do not bear on the verdict, so that what was not checked stays within reach. */
const MOST_ASIDE = 8;

export function ownersOf({ findings, suppressed, waived }: Result): readonly string[] {
  return [...new Set([...findings, ...suppressed, ...waived].flatMap(({ owner }) => owner || []))].sort();
}

interface Listed {
  /** The report's id in the page. */
  readonly id: string;
  readonly entries: readonly Entry[];
  /** Those that have a mark in the report. */
  readonly inReport: ReadonlySet<Entry>;
}

export function findingsMarkup(
  { result, inputs, proofs, catalogue }: Checked,
  { id, entries, inReport }: Listed,
  words: PageWording,
  controls?: Controls,
): Markup {
  const owners = new Map(ownersOf(result).map((owner, index) => [owner, `o${index}`]));
  const byId = new Map(entries.map((entry) => [entry.finding.id, entry]));
  const excerptOf = excerptMaker(inputs);

  const card = (entry: Entry): Markup => {
    const { finding, kind, anchor, number } = entry;
    const { layer, reported, expected, report, source, waiver, suppressedBy = [] } = finding;
    const proof = proofs.get(finding.id);
    const fact = (name: string, value: Content): Content => value && markup`<dt>${name}</dt><dd>${value}</dd>`;
    const causes = suppressedBy.flatMap((id) => byId.get(id) ?? []);
    const link = inReport.has(entry) && markup` <a class="go" href="#at-${anchor}">${words.showInReport}</a>`;
    const facts = [
      fact(words.inReport, expected !== undefined && reported),
      fact(proof?.isCalculated ? words.calculated : words.rightValue, expected && markup`<b>${expected}</b>`),
      fact(
        words.followsFrom,
        causes.length > 0 &&
          causes.map(
            (cause) => markup`<a class="badge ${cause.kind}" href="#${cause.anchor}">${badgeText(cause)}</a> `,
          ),
      ),
      fact(words.report, (report || link) && [report && describeReportPlace(report, words), link]),
      fact(words.source, source && describeSourcePlace(source)),
    ];
    const name = finding.name ?? finding.key;
    const [item, said] = partsOf(finding);
    const guess =
      proof?.guessedFrom && controls?.forLink(`→ ${name}`, proof.guessedFrom, finding.key, `link-${anchor}`);
    const tag = [number && words.severity[finding.severity], describeLayer(layer, words), finding.owner];
    const notes = [tag.filter(Boolean).join(' · '), waiver && `${words.until(waiver.until)}: ${waiver.reason}`];
    return markup`<details id="of-${anchor}" class="finding ${kind} ${layer} ${owners.get(finding.owner ?? '')}"${number === 1 && markup` open`}>
<summary id="${anchor}"><span class="badge ${kind}">${badgeText(entry)}</span> <span class="gist"><span>${controls && number && markup`<span class="fresh">${words.isNew} </span>`}${item && markup`<b>${unbroken(item)}</b>`}${unbroken(said)}</span>${notes.map((note) => note && markup` <small>${note}</small>`)}</span></summary>
<div class="body"><dl>${facts}</dl>${source && excerptOf(source, proof?.cells ?? [])}${guess && markup`<p><span class="link">${guess}</span></p>`}${controls?.forFinding(entry)}<small>${words.rule} ${[finding.rule, finding.field, finding.id].filter(Boolean).join(' · ')}</small></div></details>\n`;
  };
  const cards = (...kinds: readonly Kind[]): readonly Markup[] =>
    entries.filter(({ kind }) => kinds.includes(kind)).map(card);
  const group = (title: string, items: readonly Markup[]): Content =>
    items.length > 0 &&
    markup`<section class="group">${heading(title, items.length)}${items.slice(0, MOST_ASIDE)}${items.length > MOST_ASIDE && markup`<details class="rest"><summary>${words.further} <span class="count">${items.length - MOST_ASIDE}</span></summary>${items.slice(MOST_ASIDE)}</details>`}</section>`;

  const serious = cards('error', 'warning');
  const layers = LAYERS.filter((layer) => entries.some(({ finding }) => finding.layer === layer));
  const filters = [
    filter(
      words.layerFilter,
      layers.map((layer) => [describeLayer(layer, words), layer]),
      words,
    ),
    filter(words.ownerFilter, [...owners], words),
  ];
  return markup`<div class="title"><h2>${words.findings}</h2><div class="filters">${entries.length > 0 && filters}</div></div>
<p class="matches" role="status" data-text="${words.matching(entries.length)}"></p>
<div class="list">${serious.length > 0 ? serious : markup`<p class="empty">${words.none}</p>`}
${questionsMarkup(result.questions, result.language, id, controls)}${readingsMarkup(result, itemNamer(catalogue), id, controls)}
${group(words.following, cards('follows'))}${group(words.waived, cards('waived'))}${group(words.remarks, cards('info'))}</div>
${accountMarkup(result, words)}`;
}

/** A browser would break a date or an id at its hyphen. */
function unbroken(text: string): Content {
  return text
    .split(/(\b\w{1,6}(?:-\w{1,6}){1,2}\b)/)
    .map((part, index) => (index % 2 ? markup`<span class="whole">${part}</span>` : part));
}

const heading = (title: string, count: number): Markup =>
  markup`<h3>${title} <small class="count">${count}</small></h3>`;

/** The style sheet does the filtering, by the value of the chosen option. */
function filter(
  label: string,
  options: readonly (readonly [text: string, value: string])[],
  words: PageWording,
): Content {
  const choices = options.map(([text, value]) => markup`<option value="${value}">${text}</option>`);
  return (
    options.length > 0 &&
    markup`<label>${label} <select><option value="">${words.all}</option>${choices}</select></label>`
  );
}

function accountMarkup(result: Result, words: PageWording): Markup {
  const list = (title: string, items: readonly Content[], count = items.length): Content =>
    count > 0 &&
    markup`<section>${heading(title, count)}<ul class="notes">${items.map((item) => markup`<li>${item}</li>`)}</ul></section>`;
  const lines = (texts: readonly string[]): Content => texts.map((text) => markup`<small>${text}</small>`);
  const unchecked = [...uncheckedByReason(result, words)].map(([reason, places]) => {
    const rest = places.slice(MOST_PLACES);
    const more =
      rest.length > 0 && markup`<details><summary>${words.moreUnlisted(rest.length)}</summary>${lines(rest)}</details>`;
    return [reason, lines(places.slice(0, MOST_PLACES)), more];
  });
  const idle = result.idleWaivers.map((waiver) => [describeWaiver(waiver, words), lines([waiver.reason])]);
  const off = result.rules.flatMap(({ rule, reason }) => (reason === undefined ? [] : [[rule, lines([reason])]]));
  return markup`${list(words.idleWaivers, idle)}${list(words.unchecked, unchecked, result.unchecked.length)}${list(words.switchedOff, off)}
<div class="notes last"><details><summary>${words.sourceList} (${result.sourceFiles.length})</summary>${lines(result.sourceFiles)}</details><small>${rulesLine(result, words)}</small></div>`;
}
