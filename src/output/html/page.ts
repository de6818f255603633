import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../base/home.js';
import { refusedBy, type Refusal, type Refused } from '../../base/refusal.js';
import { adviceLine, contextLine, countsLine } from '../wording.js';
import { questionWordsFor } from '../questions.js';
import type { Checked } from './checked.js';
import type { Controls } from './controls.js';
import { entriesOf } from './entries.js';
import { linksOf } from './links.js';
import { questionsMarkup } from './questions.js';
import { findingsMarkup, LAYERS, ownersOf } from './findings.js';
import { markup, type Content, type Markup } from './markup.js';
import { placeEntries } from './placement.js';
import { legend, reportMarkup } from './report.js';
import { ownStyle } from './style.js';
import { pageWordingFor } from './wording.js';

type Outcome = Checked | Refusal;

/** The page around some content. */
export interface Shell {
  readonly language: string;
  readonly title: string;
  /** The name of its script and its style sheet in dist/browser. */
  readonly assets: 'page' | 'live';
  readonly filters?: readonly string[];
  /** What its policy allows besides its own style and script. */
  readonly allows: string;
  readonly stamp?: string;
}

export function pageOf(
  { language, title, assets, filters = [], allows, stamp }: Shell,
  body: Content,
): { html: string; policy: string } {
  const [css, script = ''] = ['css', 'js'].map((type) =>
    readFileSync(packagePath('dist', 'browser', `${assets}.${type}`), 'utf8'),
  );
  const style = `${css}${ownStyle(filters)}`;
  const policy = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(script)}; base-uri 'none'; ${allows}`;
  const { html } = markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ html: style }}</style>
</head>
<body${stamp && markup` data-stamp="${stamp}"`}>
${body}
<script id="script">${{ html: script }}</script>
</body>
</html>
`;
  return { html, policy };
}

/** One self-contained page for one or more reports. Its policy allows its own style and script, and nothing else. */
export function formatHtml(outcomes: readonly Outcome[]): string {
  const [language = 'en'] = outcomes.map(languageOf);
  const owners = Math.max(0, ...outcomes.map((one) => (one.ok ? ownersOf(one.result).length : 0)));
  const filters = [...LAYERS, ...Array.from({ length: owners }, (_, index) => `o${index}`)];
  const { reports } = pageWordingFor(language);
  const [only] = outcomes;
  const title = only && outcomes.length === 1 ? headline(only).join(' · ') : `${reports} (${outcomes.length})`;
  const index =
    outcomes.length > 1 &&
    markup`<nav aria-label="${reports}"><h1>${title}</h1><ul>${outcomes.map(indexLine)}</ul></nav>`;
  const articles = outcomes.map((one, at) =>
    one.ok ? resultMarkup(one, `r${at}`) : refusalMarkup(refusedBy(one), one.language, `r${at}`),
  );
  const shell = { language, title, assets: 'page', filters, allows: "form-action 'none'" } as const;
  return pageOf(shell, markup`${index}<main>${articles}</main>`).html;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const languageOf = (outcome: Outcome): string => (outcome.ok ? outcome.result.language : outcome.language);

export function headline(outcome: Outcome): readonly [verdict: string, subject: string] {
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

export function resultMarkup(checked: Checked, id: string, controls?: Controls): Markup {
  const { result } = checked;
  const words = pageWordingFor(result.language);
  const entries = entriesOf(result, id);
  const numbers = result.coverage.uncheckedNumbers;
  const asked = result.questions.length;
  const placement = placeEntries(entries, checked);
  return markup`<article id="${id}" lang="${result.language}">
<header class="${result.verdict}">
<div><h1><span class="verdict">${words.verdict[result.verdict]}</span> ${countsLine(result, words)}</h1>
<p>${adviceLine(result, words)}${asked > 0 && markup` <a class="go asked" href="#${id}-questions">${questionWordsFor(result.language).questions(asked)}</a>`}</p></div>
<div class="about"><p><b>${result.reportFile}</b></p><p>${contextLine(result, words)}</p>${numbers > 0 && markup`<p>${words.uncheckedNumbers(numbers)}</p>`}</div>
</header>
<a class="jump" href="#${id}-report">${words.skip}</a>
<div class="columns">
<section class="panel" aria-label="${words.findings}">${findingsMarkup(checked, { id, entries, inReport: placement.shown }, words, controls)}</section>
<section id="${id}-report" aria-label="${words.theReport}"><div class="title"><h2>${words.theReport}</h2>${legend([...placement.shown], words)}</div>
<div class="paper">${reportMarkup(checked, placement, linksOf(checked, words, controls), words)}</div></section>
</div>
</article>`;
}

export function refusalMarkup(refused: Refused, language: string, id: string, controls?: Controls): Markup {
  return markup`<article id="${id}" lang="${language}"><header class="refused"><div>
<h1><span class="verdict">${pageWordingFor(language).couldNotCheck}</span></h1><p><b>${refused.reason}</b></p><p>${refused.next_action}</p>
</div></header><div class="panel alone">${questionsMarkup(refused.questions ?? [], language, id, controls)}</div></article>`;
}
