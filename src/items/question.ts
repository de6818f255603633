import type { Text } from '../base/text.js';
import { NONE } from '../pack/readings.js';
import type { Candidate, OpenQuestion } from '../reading/entry.js';
import type { Match } from './match.js';
import { NOT_AN_ITEM, whichItem } from './wording.js';

const MOST_CHOICES = 5;

/** The question about a text that is not linked, unless somebody has answered it. */
export function nameQuestion(
  match: Match,
  about: Pick<OpenQuestion, 'quote' | 'report' | 'source' | 'weight'>,
): OpenQuestion | undefined {
  if (match.is === 'linked' || (match.is === 'none' && match.basis)) return undefined;
  const choice = (is: string, label: Text, why: Text): Candidate => ({
    is,
    label,
    why,
    writes: [{ path: ['readings', 'names'], value: { says: about.quote, is } }],
  });
  const ranked = match.is === 'open' ? match.candidates.slice(0, MOST_CHOICES) : [];
  const candidates = [
    ...ranked.map(({ item, why }) => choice(item.key, { en: item.name ?? item.key }, why)),
    choice(NONE, NOT_AN_ITEM.label, NOT_AN_ITEM.why),
  ];
  return { kind: 'name', ...about, text: whichItem(about.quote, about.report?.quote), candidates };
}
