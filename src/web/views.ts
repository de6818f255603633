import { basename } from 'node:path';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { Check } from '../check/session.js';
import type { Catalogue } from '../items/catalogue.js';
import { checkedOf } from '../output/html/checked.js';
import { markup, type Content, type Markup } from '../output/html/markup.js';
import { pageOf, refusalMarkup, resultMarkup } from '../output/html/page.js';
import { questionWordsFor } from '../output/questions.js';
import { tokenOf } from '../records/token.js';
import type { Summary } from './folder.js';
import { controlsFor, correctionDialog, formFor, optionsForm, recordForm } from './forms.js';
import { BUTTONS, liveWordingFor, type LiveWording } from './wording.js';

/** The two pages: the folder's reports, and one report. */

export type Page = ReturnType<typeof pageOf>;

export interface Surroundings {
  readonly stamp: string;
  readonly isSample: boolean;
}

/** What the latest action came to. With `undo`, it can be taken back. */
export interface Notice {
  readonly text: string;
  readonly isFailure?: boolean;
  readonly undo?: string;
}

export interface ReportView extends Surroundings {
  readonly query: Readonly<Record<string, string>>;
  readonly packs: readonly string[];
  readonly catalogue: Catalogue;
  readonly notice?: Notice;
}

function livePage(language: string, title: string, { stamp, isSample }: Surroundings, body: Content): Page {
  const words = liveWordingFor(language);
  const banners = markup`<aside id="banners"><p id="stopped" class="banner error" role="alert" hidden>${words.stopped}</p>${isSample && markup`<p class="banner info">${words.sample}</p>`}</aside>`;
  return pageOf({ language, title, stamp, assets: 'live', allows: "connect-src 'self'; form-action 'self'" }, [
    banners,
    body,
  ]);
}

export function listPage(
  folder: string,
  reports: readonly Summary[],
  language: string,
  surroundings: Surroundings,
): Page {
  const words = liveWordingFor(language);
  const isWhole = reports.every(({ result, reason }) => result ?? reason);
  const lines = reports.map((report) => listLine(report, words, language));
  const title = surroundings.isSample ? words.allReports : `${words.allReports} · ${basename(folder)}`;
  const body = markup`<main><article><h1>${title}</h1><small>${folder}</small>${lines.length > 0 ? markup`<ul class="reports">${lines}</ul>` : markup`<p class="empty">${words.noReports}</p>`}</article></main>`;
  // A stamp that is not the folder's makes the page ask again.
  return livePage(language, title, isWhole ? surroundings : { ...surroundings, stamp: 'unfinished' }, body);
}

function listLine({ file, result, reason }: Summary, words: LiveWording, language: string): Markup {
  const verdict = result ? words.verdict[result.verdict] : reason ? words.couldNotCheck : words.checking;
  const asked = result && result.questions > 0 && questionWordsFor(language).questions(result.questions);
  const facts = result ? [result.period ?? result.asOf, words.counts(result.errors, result.warnings), asked] : [reason];
  const query = new URLSearchParams({ file }).toString();
  return markup`<li id="${query}" class="${result?.verdict ?? 'refused'}"><a href="report?${query}"><span class="verdict">${verdict}</span> <span>${file.slice(0, -basename(file).length)}<b>${basename(file)}</b> <small>${facts.filter(Boolean).join(' · ')}</small></span></a></li>`;
}

export function reportPage(outcome: Check | Refusal, view: ReportView): Page {
  const checked = outcome instanceof Refusal ? undefined : outcome;
  const language = outcome instanceof Refusal ? outcome.language : outcome.result.language;
  const words = liveWordingFor(language);
  const query = new URLSearchParams(view.query).toString();
  const controls = view.isSample ? undefined : controlsFor(query, words, checked?.result.asOf);
  const { file = '' } = view.query;

  const tools = [
    checked && /\.doc[xm]$/i.test(file) && markup`<a id="copy" href="copy?${query}">${words.copy}</a>`,
    checked && markup`<a id="note" href="note?${query}">${words.note}</a>`,
    optionsForm(view.query, view.packs, words),
    checked && controls && recordForm(query, checked.result, tokenOf(checked), words),
  ];
  const article = checked
    ? resultMarkup(checkedOf(checked), 'r', controls)
    : refusalMarkup(refusedBy(outcome, language, BUTTONS), language, 'r', controls);
  const title = `${checked ? words.verdict[checked.result.verdict] : words.couldNotCheck} · ${file}`;
  return livePage(language, title, view, [
    markup`<nav id="bar" class="bar"><a href="./">← ${words.allReports}</a>${tools}</nav>`,
    markup`<main id="main">${article}${noticeMarkup(view.notice, query, words)}${controls && correctionDialog(query, view.catalogue, words)}</main>`,
  ]);
}

function noticeMarkup(notice: Notice | undefined, query: string, words: LiveWording): Markup {
  const undo =
    notice?.undo !== undefined && formFor(query, 'undo', { done: notice.undo }, markup`<button>${words.undo}</button>`);
  const content = notice && markup`<p>${notice.text}</p>${undo}`;
  return markup`<div id="notice" class="toast${notice?.isFailure && ' failed'}" role="status" tabindex="-1">${content}</div>`;
}
