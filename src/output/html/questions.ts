import type { Question, Result, UsedReading } from '../../base/result.js';
import { describeIdleReadings, questionWordsFor } from '../questions.js';
import { describeReportPlace, describeSourcePlace } from '../wording.js';
import type { Controls } from './controls.js';
import { markup, type Content, type Markup } from './markup.js';
import { pageWordingFor } from './wording.js';

/** The open questions, and the readings that answered earlier ones. */

export function questionsMarkup(
  questions: readonly Question[],
  language: string,
  id: string,
  controls?: Controls,
): Content {
  const words = pageWordingFor(language);
  const card = (question: Question): Markup => {
    const { text, report, source, choices } = question;
    const place = source
      ? describeSourcePlace(source)
      : report && describeReportPlace({ ...report, quote: undefined }, words);
    const listed = markup`<ul>${choices.map(({ label, why }) => markup`<li>${label} <small>${why}</small></li>`)}</ul>`;
    return markup`<div class="question" id="${id}-q${question.id}"><p><b>${text}</b></p><small>${place}</small>${controls?.forQuestion(question) ?? listed}</div>`;
  };
  return (
    questions.length > 0 &&
    markup`<section id="${id}-questions"><h3>${words.questions} <small>${questions.length}</small></h3>${questions.map(card)}</section>`
  );
}

export function readingsMarkup(
  { readings, idleReadings, language }: Result,
  nameOf: (is: string) => string,
  id: string,
  controls?: Controls,
): Content {
  const words = pageWordingFor(language);
  const line = (reading: UsedReading): Markup =>
    markup`<li>“${reading.says}” → ${nameOf(reading.is)} <small>${reading.at}</small>${controls?.forReading(reading)}</li>`;
  const [unconfirmed = [], confirmed = []] = ['assistant', 'person'].map((author) =>
    readings.filter(({ by }) => by === author),
  );
  const folded = (name: string, title: string, lines: readonly Markup[]): Content =>
    lines.length > 0 &&
    markup`<details class="notes last" id="${id}-${name}"><summary>${title} (${lines.length})</summary><ul>${lines}</ul></details>`;
  const idle = describeIdleReadings(idleReadings, language).map((text) => markup`<li>${text}</li>`);
  return [
    unconfirmed.length > 0 &&
      markup`<section id="${id}-unconfirmed"><h3>${words.unconfirmed} <small>${unconfirmed.length}</small></h3><ul class="notes">${unconfirmed.map(line)}</ul></section>`,
    folded('answers', words.answers, confirmed.map(line)),
    folded('idle', questionWordsFor(language).idle, idle),
  ];
}
