import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import { describeUnchecked, wordingFor } from '../../output/wording.js';
import type { MistakeKind } from '../probe/mistakes.js';
import type { Miss, Probe } from '../probe/run.js';
import { page, placeText, titled } from './layout.js';
import { counted } from './problems.js';

const KINDS: Readonly<Record<MistakeKind, string>> = {
  value: 'a value changed',
  figure: 'a figure changed',
  label: 'a label changed',
  key: 'an item that does not exist',
  moved: 'a value copied from the row above',
  dropped: 'a row or a line left out',
  unread: 'a change in what was not understood',
};
const OUTCOMES: Readonly<Record<Miss['outcome'], string>> = { unseen: '', waived: 'waived', remark: 'only a remark' };
const MOST_LISTED = 60;

export function formatProbe(probe: Probe, language: string, paint: Paint): string {
  const { reportFile, planted, caught, missed, kinds, sampled, masked, unchecked } = probe;
  const missRow = ({ kind, key, report, from, to, outcome }: Miss): string[] => [
    placeText({ report: { ...report, quote: undefined } }, language),
    key ?? '',
    to === undefined ? KINDS[kind] : `“${from}” → “${to}”`,
    OUTCOMES[outcome],
  ];
  const summary = `${reportFile}: ${counted(planted, 'mistake')} planted, ${caught} caught, ${missed.length} missed.`;
  return page(
    [
      paint('bold', paint(missed.length > 0 ? 'red' : 'green', harmless(summary))),
      ...(sampled
        ? [`This is a sample: up to ${sampled.of - sampled.tried} more could be planted. A higher --most plants more.`]
        : []),
      ...(masked > 0 ? [`Not counted: ${counted(masked, 'mistake')} that the report's own findings account for.`] : []),
    ],
    lineUp(
      Object.entries(kinds).map(([kind, tally]) => [KINDS[kind as MistakeKind], `${tally.caught} of ${tally.planted}`]),
      '  ',
    ),
    titled(
      'Where the pack is blind',
      [
        ...lineUp(missed.slice(0, MOST_LISTED).map(missRow), '  '),
        ...(missed.length > MOST_LISTED
          ? [`  … and ${missed.length - MOST_LISTED} more. --format json gives all.`]
          : []),
      ],
      paint,
    ),
    titled(
      'Not compared',
      lineUp(
        unchecked.map((entry) => [describeUnchecked(entry, wordingFor(language)), entry.reason]),
        '  ',
      ),
      paint,
    ),
  );
}
