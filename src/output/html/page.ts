import { createHash } from 'node:crypto';
import { refusedBy, type Refusal } from '../../base/refusal.js';
import { adviceLine, contextLine, countsLine, coverageLine } from '../wording.js';
import { entriesOf, type Checked } from './entries.js';
import { findingsMarkup, LAYERS, ownersOf } from './findings.js';
import { markup, type Markup } from './markup.js';
import { placeEntries } from './placement.js';
import { legend, reportMarkup } from './report.js';
import { SCRIPT } from './script.js';
import { styleSheet } from './style.js';
import { pageWordingFor } from './wording.js';

type Outcome = Checked | Refusal;

/** One self-contained page for one or more reports. Its policy allows its own style and script, and nothing else. */
export function formatHtml(outcomes: readonly Outcome[]): string {
  const [language = 'en'] = outcomes.map(languageOf);
  const owners = Math.max(0, ...outcomes.map((one) => (one.ok ? ownersOf(one.result).length : 0)));
  const style = styleSheet([...LAYERS, ...Array.from({ length: owners }, (_, index) => `o${index}`)]);
  const policy = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const { reports } = pageWordingFor(language);
  const [only] = outcomes;
  const title = only && outcomes.length === 1 ? headline(only).join(' · ') : `${reports} (${outcomes.length})`;
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ html: style }}</style>
</head>
<body>
${outcomes.length > 1 && markup`<nav aria-label="${reports}"><h1>${title}</h1><ul>${outcomes.map(indexLine)}</ul></nav>`}
<main>${outcomes.map((one, index) => (one.ok ? resultMarkup(one, `r${index}`) : refusalMarkup(one, `r${index}`)))}</main>
<script>${{ html: SCRIPT }}</script>
</body>
</html>
`.html;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const languageOf = (outcome: Outcome): string => (outcome.ok ? outcome.result.language : outcome.language);

function headline(outcome: Outcome): readonly [verdict: string, subject: string] {
  const words = pageWordingFor(languageOf(outcome));
  return outcome.ok
    ? [words.verdict[outcome.result.verdict], outcome.result.reportFile]
    : [words.couldNotCheck, refusedBy(outcome).reason.split('\n')[0] ?? ''];
}

function indexLine(outcome: Outcome, index: number): Markup {
  const [verdict, subject] = headline(outcome);
  const counts = outcome.ok && countsLine(outcome.result, pageWordingFor(languageOf(outcome)));
  return markup`<li class="${outcome.ok ? outcome.result.verdict : 'refused'}"><span class="verdict">${verdict}</span> <a href="#r${index}">${subject}</a> <small>${counts}</small></li>`;
}

function resultMarkup(checked: Checked, id: string): Markup {
  const { result } = checked;
  const words = pageWordingFor(result.language);
  const entries = entriesOf(result, id);
  const placement = placeEntries(entries, checked);
  return markup`<article id="${id}" lang="${result.language}">
<header class="${result.verdict}">
<div><h1><span class="verdict">${words.verdict[result.verdict]}</span> ${countsLine(result, words)}</h1>
<p>${adviceLine(result, words)}</p></div>
<div class="about"><p><b>${result.reportFile}</b></p><p>${contextLine(result, words)}</p><p>${coverageLine(result, words)}</p></div>
</header>
<a class="jump" href="#${id}-report">${words.skip}</a>
<div class="columns">
<section class="panel" aria-label="${words.findings}">${findingsMarkup(checked, entries, placement.shown, words)}</section>
<section id="${id}-report" aria-label="${words.theReport}"><div class="title"><h2>${words.theReport}</h2>${legend([...placement.shown], words)}</div>
<div class="paper">${reportMarkup(checked, placement, words)}</div></section>
</div>
</article>`;
}

function refusalMarkup(refusal: Refusal, id: string): Markup {
  const [verdict] = headline(refusal);
  const refused = refusedBy(refusal);
  return markup`<article id="${id}" lang="${refusal.language}"><header class="refused"><div>
<h1><span class="verdict">${verdict}</span></h1><p><b>${refused.reason}</b></p><p>${refused.next_action}</p>
</div></header></article>`;
}
