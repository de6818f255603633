import type { Result } from '../base/result.js';
import { UNCONFIRMED_RULE } from '../check/unconfirmed.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Controls } from '../output/html/controls.js';
import { markup, type Content, type Markup } from '../output/html/markup.js';
import { NONE } from '../pack/readings.js';
import type { LiveWording } from './wording.js';

/** The forms of the live page. Each posts to one of `ACTIONS`, with the page's own query. */

export function formFor(
  query: string,
  action: string,
  hidden: Readonly<Record<string, string>>,
  ...content: readonly Content[]
): Markup {
  const fields = Object.entries(hidden).map(
    ([name, value]) => markup`<input type="hidden" name="${name}" value="${value}">`,
  );
  return markup`<form method="post" action="${action}?${query}" class="${action}-form">${fields}${content}</form>`;
}

export function controlsFor(query: string, words: LiveWording, asOf?: string): Controls {
  const form = (action: string, hidden: Record<string, string>, ...content: Content[]): Markup =>
    formFor(query, action, hidden, ...content);
  return {
    forQuestion({ id, kind, quote, choices }) {
      const buttons = choices.map(
        ({ is, label, why }) =>
          markup`<button class="choice" name="is" value="${is}">${label} <small>${why}</small></button>`,
      );
      const another =
        kind === 'name' && markup`<button type="button" class="plain" data-says="${quote}">${words.another}</button>`;
      const formula = markup`<label>${words.formula} <input name="is" required spellcheck="false"></label><button>${words.save}</button>`;
      return [
        form('answer', { question: id }, buttons, another),
        kind === 'figure' && form('answer', { question: id }, formula),
      ];
    },

    forReading({ kind, says, is, by }) {
      const hidden = { reading: JSON.stringify([kind, says, is]), says };
      const confirm = by === 'assistant' && form('confirm', hidden, markup`<button>${words.itsRight}</button>`);
      return markup`<div class="row">${confirm}${form('remove', hidden, markup`<button class="plain">${words.remove}</button>`)}</div>`;
    },

    forFinding({ kind, anchor, finding: { id, rule } }) {
      if (kind === 'waived')
        return form('unwaive', { finding: id }, markup`<button class="plain">${words.unwaive}</button>`);
      if ((kind !== 'error' && kind !== 'warning') || rule === UNCONFIRMED_RULE) return undefined;
      const fields = markup`<label>${words.reason} <input name="reason" required></label><label>${words.lastDay} <input type="date" name="until" min="${asOf}" required></label>`;
      return markup`<details class="waive" id="waive-${anchor}"><summary>${words.waive}</summary>${form('waive', { finding: id }, fields, markup`<button>${words.waiveIt}</button>`)}</details>`;
    },

    forLink: (label, says, key, id) =>
      markup`<button type="button" id="${id}" title="${words.correct}" data-says="${says}" data-is="${key}">${label}</button>`,
  };
}

/** One dialog serves every line's label and every question. */
export function correctionDialog(query: string, catalogue: Catalogue, words: LiveWording): Markup {
  const items = [...catalogue.values()].flatMap((known) => known.items);
  const options = items.map(
    ({ key, name = key }) => markup`<option value="${key}">${name}${name !== key && ` (${key})`}</option>`,
  );
  const fields = markup`<h2 id="correct">${words.correct}</h2>
<label>${words.theWords} <input name="says" required><small>${words.wordsHint}</small></label>
<label>${words.theItem} <select name="is" required autofocus><option value=""></option><option value="${NONE}">(${words.noItem})</option>${options}</select></label>
<div class="row"><button>${words.save}</button><button class="plain" formmethod="dialog" formnovalidate>${words.cancel}</button></div>`;
  return markup`<dialog id="correction" aria-labelledby="correct">${formFor(query, 'link', {}, fields)}</dialog>`;
}

export function recordForm(query: string, { verdict }: Result, token: string, words: LiveWording): Markup {
  const verdicts = (['pass', 'hold', 'return'] as const).map(
    (one) =>
      markup`<label><input type="radio" name="verdict" value="${one}" required${one === 'pass' && verdict === 'return' && markup` disabled`}> ${words.verdict[one]}</label>`,
  );
  const fields = markup`<fieldset><legend>${words.yourVerdict}</legend>${verdicts}</fieldset><label>${words.remark} <input name="note"></label><button>${words.save}</button>`;
  return markup`<details class="menu" id="record" name="menu"><summary>${words.record}</summary>${formFor(query, 'record', { token }, fields)}</details>`;
}

export function optionsForm(
  { file, asOf, rules, previous }: Readonly<Record<string, string | undefined>>,
  packs: readonly string[],
  words: LiveWording,
): Markup {
  const options = packs.map((pack) => markup`<option${pack === rules && markup` selected`}>${pack}</option>`);
  return markup`<details class="menu" id="options" name="menu"><summary>${words.options}</summary><form action="report"><input type="hidden" name="file" value="${file}">
<label>${words.day} <input type="date" name="asOf" value="${asOf}"></label>
<label>${words.previous} <input name="previous" value="${previous}" placeholder="${words.automatic}"></label>
<label>${words.pack} <select name="rules"><option value="">${words.automatic}</option>${options}</select></label><button>${words.apply}</button></form></details>`;
}
