import { counted, say, sayIn } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import { describeUnchecked, wordingFor } from '../../output/wording.js';
import type { MistakeKind } from '../probe/mistakes.js';
import type { Miss, Probe } from '../probe/run.js';
import { page, placeText, titled } from './layout.js';

const KINDS: Readonly<Record<MistakeKind, Text>> = {
  value: say`a value changed`,
  figure: say`a figure changed`,
  label: say`a label changed`,
  key: say`an item that does not exist`,
  moved: say`a value copied from the row above`,
  dropped: say`a row or a line left out`,
  unread: say`a change in what was not understood`,
};
const OUTCOMES: Readonly<Record<Miss['outcome'], Text | string>> = {
  unseen: '',
  waived: say`waived`,
  remark: say`only a remark`,
};
const MOST_LISTED = 60;

export function formatProbe(probe: Probe, language: string, paint: Paint): string {
  const t = sayIn(language);
  const { reportFile, planted, caught, missed, kinds, sampled, masked, unchecked } = probe;
  const missRow = ({ kind, key, report, from, to, outcome }: Miss): string[] => [
    placeText({ report: { ...report, quote: undefined } }, language),
    key ?? '',
    to === undefined ? t`${KINDS[kind]}` : `“${from}” → “${to}”`,
    t`${OUTCOMES[outcome]}`,
  ];
  const summary = t`${reportFile}: ${counted(planted, say`mistake`)} planted, ${caught} caught, ${missed.length} missed.`;
  return page(
    [
      paint('bold', paint(missed.length > 0 ? 'red' : 'green', harmless(summary))),
      ...(sampled
        ? [t`This is a sample: up to ${sampled.of - sampled.tried} more could be planted. A higher --most plants more.`]
        : []),
      ...(masked > 0
        ? [t`Not counted: ${counted(masked, say`mistake`)} that the report's own findings account for.`]
        : []),
    ],
    lineUp(
      Object.entries(kinds).map(([kind, tally]) => [
        t`${KINDS[kind as MistakeKind]}`,
        t`${tally.caught} of ${tally.planted}`,
      ]),
      '  ',
    ),
    titled(
      t`Where the pack is blind`,
      [
        ...lineUp(missed.slice(0, MOST_LISTED).map(missRow), '  '),
        ...(missed.length > MOST_LISTED
          ? [t`  … and ${missed.length - MOST_LISTED} more. --format json gives all.`]
          : []),
      ],
      paint,
    ),
    titled(
      t`Not compared`,
      lineUp(
        unchecked.map((entry) => [describeUnchecked(entry, wordingFor(language)), entry.reason]),
        '  ',
      ),
      paint,
    ),
  );
}
