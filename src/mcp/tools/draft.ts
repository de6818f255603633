import { join, parse } from 'node:path';
import { requestOf } from '../call.js';
import { FORMULA_GUIDE } from '../formula-guide.js';
import { TABLES, tablesOf } from '../tables.js';
import { anyObject, CHECK_ARGUMENTS, listOf, SOURCES_USED, text, type Tool } from '../tool.js';
import type { ReportArguments } from './checks.js';
import { readOnly } from './save.js';

/** No check looks in here unasked, so an assistant's draft cannot take the place of the rules in force. */
const DRAFTS_FOLDER = 'drafted-packs';

const NEXT =
  'Call verify_report with this `rules`. Each of its `questions` is a number that has no formula yet: answer them as `readings.figures`, written as `formulas` says, and verify again.';

export function draftPackTool(): Tool<ReportArguments & { readonly name?: string }> {
  const { report, sources, lang } = CHECK_ARGUMENTS;
  return {
    name: 'draft_pack',
    title: 'Draft a pack',
    description:
      'Drafts rules for any other kind of report (a test summary, a budget, sales) from one report and its sources, and writes them to a new folder. ' +
      "The report need not be right. It gives the `rules` for verify_report, the sources' `tables`, and how to write `formulas` for the numbers that stay open. " +
      'Nothing is overwritten. Draft once: later reports of that kind use the same `rules`.',
    takes: {
      report,
      sources,
      lang,
      name: {
        ...text(`Of the folder, in ${DRAFTS_FOLDER}/. By default the report's.`),
        pattern: '^[^./\\\\:~\\u0000-\\u001f][^/\\\\:\\u0000-\\u001f]*$',
        maxLength: 100,
      },
    },
    requires: ['report'],
    gives: {
      rules: text('The new pack, relative to the root.'),
      next: text('The next step.'),
      ...SOURCES_USED,
      builtIn: text('A built-in pack that checks more of this report than the draft does.'),
      trial: anyObject('What verify_report gives with the draft.'),
      formulas: listOf(text(), 'How to write a figure reading.'),
      tables: TABLES,
      matched: listOf(anyObject(), 'The formula of each column and number that was placed, and how many cells agree.'),
    },
    always: ['rules', 'next', 'trial', 'formulas', 'tables', 'matched'],
    paged: [],
    writes: { destructive: false, idempotent: true },
    async run(args, call) {
      const { root, session } = call;
      if (root.sample) throw readOnly();
      const folder = join(root.folder, DRAFTS_FOLDER, args.name ?? parse(root.locate(args.report)).name);
      root.guard(folder);
      const { initPack } = await import('../../draft/init.js');
      const request = { ...requestOf(args, call), report: args.report };
      const { builtIn, trial, matched } = await initPack(session, request, folder);
      const rules = root.name(folder);
      const ground = await session.ground({ ...request, rules });
      const next = builtIn ? `Call verify_report with \`rules\` ${builtIn}, which fits better than this draft.` : NEXT;
      return {
        rules,
        next,
        ...ground.used,
        builtIn,
        trial,
        formulas: FORMULA_GUIDE,
        tables: tablesOf(ground),
        matched,
      };
    },
  };
}
