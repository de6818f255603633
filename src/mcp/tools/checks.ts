import { tokenOf } from '../../records/token.js';
import type { Finding, Layer } from '../../base/result.js';
import { check, type CheckArguments } from '../call.js';
import { FORMULA_GUIDE } from '../formula-guide.js';
import {
  CHECK_ARGUMENTS,
  count,
  listOf,
  objectOf,
  resultSchema,
  SOURCES_USED,
  text,
  type Schema,
  type Tool,
} from '../tool.js';

export type ReportArguments = CheckArguments & { readonly report: string };

const COUNTS = objectOf({ error: count(), warning: count(), info: count() }, 'Findings by severity, over all pages.');

function countsOf(findings: readonly Finding[]): Readonly<Record<string, number>> {
  const of = (wanted: string): number => findings.filter(({ severity }) => severity === wanted).length;
  return { error: of('error'), warning: of('warning'), info: of('info') };
}

export function verifyReport(): Tool<ReportArguments> {
  const { properties, required } = resultSchema();
  return {
    name: 'verify_report',
    title: 'Verify a report',
    description:
      'Checks a report against the spreadsheets it was compiled from, in all four layers, and gives the verdict, the findings and a `token`. ' +
      'This one call is the whole job, and `report` is all that it needs; the other tools only show why. ' +
      'The verdict is "return" with any error, "hold" with warnings only, else "pass". ' +
      'Each finding says where it is in the report and in the sources. `suppressed` findings only follow from others, so do not count them. ' +
      'Tell the person what is in `unchecked`: it was not compared. Nothing is corrected or written. ' +
      '`questions` are what the rules could not settle: answer them through `readings`, and keep the answers with save_readings. ' +
      'The `token` is for save_approved_verification, once the person has approved.',
    takes: CHECK_ARGUMENTS,
    describesShared: true,
    requires: ['report'],
    gives: {
      ...properties,
      ...SOURCES_USED,
      counts: COUNTS,
      formulas: listOf(text(), 'How to answer a question about a figure.'),
      token: text('Stands for these findings, files and rules. It is the same in every language and on every page.'),
    },
    always: [...required, 'token', 'sources'],
    paged: [
      ...['findings', 'questions', 'waived', 'idleWaivers', 'unchecked', 'suppressed'],
      ...['readings', 'idleReadings', 'rules', 'sourceFiles'],
    ],
    async run(args, call) {
      const checked = await check(args, call);
      const { result, used } = checked;
      const formulas = result.questions?.some(({ kind }) => kind === 'figure') ? FORMULA_GUIDE : undefined;
      return { ...result, ...used, counts: countsOf(result.findings), formulas, token: tokenOf(checked) };
    },
  };
}

export function layerChecks(): readonly Tool<ReportArguments>[] {
  return [
    layerCheck(
      ['L1', 'L2'],
      'check_values',
      'Check values',
      "Gives the findings on the report's values: an item or a value that is nowhere in the sources (L1), or that belongs to another item or week (L2).",
    ),
    layerCheck(
      ['L3'],
      'check_completeness',
      'Check completeness',
      'Gives the findings on what the report leaves out although the sources say that it must be there (L3), such as a delayed task.',
    ),
    layerCheck(
      ['L4'],
      'check_narrative',
      'Check sentences',
      'Gives the findings on sentences that contradict the data (L4), which are never above a warning.',
    ),
  ];
}

function layerCheck(layers: readonly Layer[], name: string, title: string, what: string): Tool<ReportArguments> {
  const { properties } = resultSchema();
  const paged = ['findings', 'waived', 'suppressed', 'rules'];
  const shared = [...paged, 'reportFile', 'period', 'asOf'].map((key): [string, Schema] => [
    key,
    properties[key] ?? {},
  ]);
  return {
    name,
    title,
    description: `${what} It is one part of verify_report, and gives no verdict and no token: no finding here does not mean that the report passes.`,
    takes: CHECK_ARGUMENTS,
    requires: ['report'],
    gives: { ...Object.fromEntries(shared), ...SOURCES_USED, counts: COUNTS },
    always: ['reportFile', 'counts', ...paged],
    paged,
    async run(args, call) {
      const { result, used } = await check(args, call);
      const own = <T extends { layer: Layer }>(all: readonly T[]): T[] =>
        all.filter(({ layer }) => layers.includes(layer));
      const { reportFile, period, asOf } = result;
      const findings = own(result.findings);
      return {
        ...{ reportFile, period, asOf, ...used, counts: countsOf(findings), findings },
        ...{ suppressed: own(result.suppressed), waived: own(result.waived), rules: own(result.rules) },
      };
    },
  };
}
