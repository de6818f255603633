import { pageWordingFor } from './wording.js';

/** `filters` are the classes that a finding can be chosen by. Choosing needs no script. */
export function styleSheet(filters: readonly string[]): string {
  const hiding = filters.map(
    (name) => `.title:has([value="${name}"]:checked) ~ .list .finding:not(.${name}) { display: none }`,
  );
  return [PAGE, LIST, REPORT, spoken('en'), spoken('ko'), ...hiding, NARROW, PRINT].join('\n');
}

/** What a screen reader says for a cell's sign. */
function spoken(language: string): string {
  const { checked, unchecked } = pageWordingFor(language).marks;
  const within = language === 'en' ? 'td' : `td:lang(${language})`;
  return `${within}.ok::after { content: "✓" / "${checked}" } ${within}.skip::after { content: "○" / "${unchecked}" }`;
}

const PAGE = `
:root { --ink: #1f2933; --soft: #5a6673; --line: #dde2e7; --ground: #f4f5f7; --link: #1d5bb8; --green: #1c7245 }
.error, .return { --tone: #b3261e; --tint: #fdeeec }
.warning, .hold { --tone: #8a5a00; --tint: #fff5db }
.pass { --tone: var(--green); --tint: #eaf6ef }
.follows, .waived, .info, .refused { --tone: #52606d; --tint: #eef1f4 }
* { box-sizing: border-box }
body { margin: 0; background: var(--ground); color: var(--ink); overflow-wrap: break-word; word-break: keep-all;
  font: 15px/1.5 "Segoe UI", -apple-system, Roboto, Arial, "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", sans-serif }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0 }
ul { list-style: none }
a { color: var(--link) }
small { color: var(--soft); font-size: 12.5px; font-weight: 400 }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
[hidden] { display: none !important }
article, nav { max-width: 1640px; margin: 0 auto; padding: 20px 24px }
nav li { padding: 6px 0; border-bottom: 1px solid var(--line) }
nav .verdict { min-width: 6.5em; margin-right: 8px; font-size: 12px; text-align: center }
header { display: flex; flex-wrap: wrap; gap: 10px 40px; justify-content: space-between; align-items: center;
  padding: 16px 22px; background: #fff; border: 1px solid var(--line); border-left: 6px solid var(--tone); border-radius: 8px }
header > div { min-width: 0 }
header.refused p { margin-top: 10px; white-space: pre-wrap }
h1 { font-size: 22px; margin-bottom: 6px }
h1 .verdict { margin-right: 8px }
.verdict { display: inline-block; padding: 1px 12px; border-radius: 6px; background: var(--tone); color: #fff; font-weight: 700; letter-spacing: .03em }
.about { color: var(--soft); font-size: 13px }
.about b { color: var(--ink); font-size: 14px }
.jump:not(:focus) { position: absolute; clip-path: inset(50%) }
.columns { display: grid; grid-template-columns: minmax(380px, 32%) minmax(0, 1fr); gap: 18px; align-items: start }
.title { display: flex; flex-wrap: wrap; gap: 6px 16px; justify-content: space-between; align-items: center; min-height: 56px; padding: 10px 0 }
h2 { font-size: 16px }
.badge { display: inline-block; min-width: 20px; padding: 0 6px; border: 1px solid var(--tone); border-radius: 10px; background: #fff; color: var(--tone);
  font-size: 11.5px; font-weight: 700; line-height: 18px; text-align: center; text-decoration: none; white-space: nowrap }
.badge.error { background: var(--tone); color: #fff }
.scroll { position: relative; overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top }
mark { color: inherit }`;

const LIST = `
.panel { position: sticky; top: 0; max-height: 100vh; overflow-y: auto; padding: 0 4px 16px; margin: 0 -4px; scrollbar-width: thin }
.panel h3 { margin: 20px 0 8px; font-size: 13.5px }
.filters { display: flex; flex-wrap: wrap; gap: 6px 12px; color: var(--soft); font-size: 13px }
select { max-width: 9.5em; padding: 4px; border: 1px solid #b8c0c9; border-radius: 6px; background: #fff; color: var(--ink); font: inherit }
.empty { margin-bottom: 8px; padding: 14px; border: 1px dashed #b8c0c9; border-radius: 8px; color: var(--soft) }
summary { cursor: pointer }
.finding { margin-bottom: 8px; background: #fff; border: 1px solid var(--line); border-radius: 8px; font-size: 14px }
.finding:hover, .finding[open] { border-color: var(--tone) }
.finding > summary { display: flex; gap: 10px; align-items: baseline; padding: 10px 14px; border-radius: 8px }
.finding > summary::-webkit-details-marker { display: none }
.gist { flex: 1; min-width: 0 }
.gist > * { display: block }
.finding > summary::after { content: ""; flex: none; width: 7px; height: 7px; border: solid var(--soft); border-width: 0 1.5px 1.5px 0; transform: translateY(-3px) rotate(45deg) }
.finding[open] > summary::after { transform: rotate(225deg) }
.body { padding: 10px 14px; border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 2px 12px; margin-bottom: 8px; font-size: 13px }
dt { color: var(--soft) }
.go, .whole { white-space: nowrap }
.excerpt { margin-bottom: 6px; border: 1px solid var(--line); border-radius: 4px; font-size: 12px; scrollbar-width: thin }
.excerpt table { border-collapse: separate; border-spacing: 0 }
.excerpt :is(th, td) { padding: 3px 7px; border: solid var(--line); border-width: 0 1px 1px 0; background: #fff; white-space: nowrap }
.excerpt .own td { background: #f0f5fd }
.excerpt .letters th, .excerpt th.number { background: var(--ground); color: var(--soft); font-weight: 400; text-align: center }
.excerpt .number { position: sticky; left: 0; z-index: 1; width: 46px; min-width: 46px; padding-inline: 2px }
.excerpt .key { position: sticky; left: 46px; max-width: 12em; overflow: hidden; text-overflow: ellipsis }
.excerpt mark { display: block; margin: -2px -6px; padding: 2px 6px; background: #fff; box-shadow: inset 0 0 0 2px var(--link); font-weight: 700 }
.rest > summary { margin-bottom: 8px; color: var(--link); font-size: 13px }
.notes { font-size: 13.5px }
.notes li { padding: 6px 0; border-top: 1px solid var(--line) }
.notes small { display: block }
.notes summary { color: var(--soft); font-size: 12.5px }
.last { margin-top: 16px }`;

const REPORT = `
.legend { display: flex; flex-wrap: wrap; gap: 4px 14px; color: var(--soft); font-size: 12.5px }
.legend .ok::before { content: "✓ "; color: var(--green) }
.legend .skip::before { content: "○ " }
.legend .skip { padding: 0 6px; border: 1px solid var(--line) }
.paper { padding: 20px 22px; background: #fff; border: 1px solid var(--line); border-radius: 8px; font-size: 14px }
.paper p { margin: 4px 0; white-space: pre-wrap }
.paper h3 { margin: 4px 0; font-size: 21px }
.paper :is(h4, h5, h6) { margin: 20px 0 4px; font-size: 16px }
.paper :is(h5, h6) { font-size: 14px }
.margin, .caption { color: var(--soft); font-size: 11.5px }
.paper .caption { margin: 0; text-align: right }
:is(h4, h5, h6) + .table { margin-top: -8px }
.paper .item { display: list-item; margin-left: 20px }
.paper .depth1 { margin-left: 40px } .paper .depth2 { margin-left: 60px } .paper .depth3 { margin-left: 80px }
.table { margin-bottom: 12px }
td > .table { contain: inline-size; min-width: 14em }
.paper > .few:not(:has(.table)) { width: fit-content; min-width: min(100%, 26em); max-width: 100% }
.paper :is(th, td) { padding: 4px 7px; border: 1px solid var(--line); font-size: 13px; white-space: pre-line }
.paper th { background: var(--ground) }
.paper td.short:not(.spot), .short .value, .short .right { white-space: nowrap }
.paper td:is(.ok, .skip) { position: relative; padding-right: 18px }
td.ok::after, td.skip::after { position: absolute; top: 6px; right: 4px; font-size: 10px }
td.ok::after { content: "✓"; color: var(--green) }
td.skip::after { content: "○" }
.skip { color: var(--soft); background: repeating-linear-gradient(135deg, #fff 0 5px, #f1f3f5 5px 7px) }
:is(td, th, mark, p).spot { background: var(--tint); cursor: pointer }
:is(td, th).spot:is(.error, .warning) { box-shadow: inset 0 0 0 1.5px var(--tone) }
mark.spot { padding: 2px 0; text-decoration: underline wavy var(--tone) 1px; text-underline-offset: 4px }
.notice { display: inline-block; white-space: nowrap }
.right { white-space: normal; color: var(--tone); font-weight: 700 }
.paper .missing { padding: 4px 8px; border: 1.5px dashed var(--tone); border-radius: 4px }
.missing b { margin: 0 4px; color: var(--tone) }
.paper td.across { padding: 0 4px }
.unplaced { margin-bottom: 18px; padding-bottom: 14px; border-bottom: 1px solid var(--line) }
.selected, .spot:has(> .pin:target) { outline: 3px solid var(--link); outline-offset: -1px }
.pin { scroll-margin: 30vh }
.fold label { display: block; padding: 6px 3px; color: var(--link); cursor: pointer }
.fold input { vertical-align: -2px }
.fold:not(:has(:checked)) + tbody { display: none }`;

const NARROW = `
@media (max-width: 999.9px) {
  article, nav { padding: 12px }
  header, .paper { padding: 14px }
  h1 { font-size: 19px }
  .columns { display: block }
  .panel { position: static; max-height: none; overflow: visible }
  .paper td:not(.short, .across) { min-width: 9em }
}`;

const PRINT = `
@media print {
  * { print-color-adjust: exact; -webkit-print-color-adjust: exact }
  body { background: none }
  article, nav { padding: 0 }
  article + article, nav + main { break-before: page }
  .columns { display: block }
  .panel { position: static; max-height: none; overflow: visible }
  .go, .jump, .finding > summary::after, .group .body, .fold input, .filters label:has([value=""]:checked) { display: none }
  details::details-content { content-visibility: visible }
  .finding, tr { break-inside: avoid }
  .title, h3, h4, h5, h6, .caption { break-after: avoid }
  .scroll { overflow: visible }
  .paper { padding: 0; border: 0; font-size: 12px }
  .paper :is(th, td), .excerpt :is(th, td) { padding-block: 2px; padding-left: 4px; font-size: 9.5px }
  .paper td:not(.short) { min-width: 0; overflow-wrap: anywhere }
  .paper td:is(.ok, .skip) { padding-right: 11px }
  td.ok::after, td.skip::after { top: 3px; right: 2px; font-size: 8px }
  .finding, dl { font-size: 12px }
  .excerpt :is(th, td, .key, .number) { position: static; white-space: normal }
  .selected { outline: 0 }
}`;
