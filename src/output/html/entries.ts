import type { Finding, Result, Severity, SuppressedFinding, WaivedFinding } from '../../base/result.js';
import { messageOf } from '../naming.js';
import { isSerious } from '../wording.js';
import { markup, type Markup } from './markup.js';
import type { PageWording } from './wording.js';

export type Kind = Severity | 'follows' | 'waived';

/** A finding as the page shows it, once in the list and once in the report. */
export interface Entry {
  readonly finding: Finding & Partial<Pick<SuppressedFinding, 'suppressedBy'> & Pick<WaivedFinding, 'waiver'>>;
  readonly kind: Kind;
  /** Errors and warnings are numbered as in the text output. */
  readonly number?: number;
  /** Its id in the list. Its mark in the report has the same, after `at-`. */
  readonly anchor: string;
}

export const SIGNS = { error: '✕', warning: '!', follows: '↳', waived: '◇', info: 'i' } as const;

/** The weightiest first. */
export function entriesOf({ findings, suppressed, waived }: Result, prefix: string): readonly Entry[] {
  const entry = (finding: Finding, kind: Kind, number?: number): Entry => ({
    finding,
    kind,
    number,
    anchor: `${prefix}-${finding.id}`,
  });
  return [
    ...findings.filter(isSerious).map((finding, index) => entry(finding, finding.severity, index + 1)),
    ...suppressed.map((finding) => entry(finding, 'follows')),
    ...waived.map((finding) => entry(finding, 'waived')),
    ...findings.filter((finding) => !isSerious(finding)).map((finding) => entry(finding, 'info')),
  ];
}

export function badgeText({ kind, number }: Entry): string {
  return number === undefined ? SIGNS[kind] : `${SIGNS[kind]} ${number}`;
}

/** The mark in the report, which leads to the finding. */
export function pin(entry: Entry, words: PageWording): Markup {
  const { kind, anchor, finding } = entry;
  const label = `${words.marks[kind]}: ${messageOf(finding)}`;
  return markup`<a class="badge pin ${kind}" id="at-${anchor}" href="#${anchor}" title="${label}" aria-label="${badgeText(entry)} ${label}">${badgeText(entry)}</a>`;
}
