import { Ajv } from 'ajv';
import { Refusal, type Refused } from '../base/refusal.js';
import { languageOfName } from '../formats/language.js';
import { argumentsMeant, badArguments, type Arguments } from './arguments.js';
import type { Call } from './call.js';
import { pageOf, REPLY_BYTES, within } from './paging.js';
import { forModel } from './refusals.js';
import { inputSchemaOf, listedSchemaOf, outputSchemaOf, type Tool } from './tool.js';
import { caseTools } from './tools/cases.js';
import { layerChecks, verifyReport } from './tools/checks.js';
import { draftPackTool } from './tools/draft.js';
import { listMaterials } from './tools/materials.js';
import { extractClaims, readReport } from './tools/report.js';
import { saveReadings } from './tools/readings.js';
import { saveApprovedVerification } from './tools/save.js';
import { getJudgements, readSources } from './tools/sources.js';
import { explain, getRules, tryRules } from './tools/workbench.js';

export type Reply = ({ readonly ok: true } & Readonly<Record<string, unknown>>) | Refused;

export interface Toolbox {
  /** As `tools/list` gives them. */
  readonly describe: () => readonly object[];
  /** Never throws: an unknown tool, a wrong argument and a failure are all refusals. */
  readonly call: (name: string, args: Arguments, call: Call) => Promise<Reply>;
}

export function createToolbox(): Toolbox {
  const tools: readonly Tool[] = [
    listMaterials(),
    readSources(),
    getJudgements(),
    readReport(),
    extractClaims(),
    ...layerChecks(),
    verifyReport(),
    saveApprovedVerification(),
    saveReadings(),
    getRules(),
    explain(),
    tryRules(),
    draftPackTool(),
    ...caseTools(),
  ];
  const schemas = new Map(tools.map((tool) => [tool, inputSchemaOf(tool)]));
  const ajv = new Ajv({ allErrors: true, strict: false, validateSchema: false });

  async function run(tool: Tool, given: Arguments, call: Call): Promise<Reply> {
    const args = argumentsMeant(given, tool);
    const validate = ajv.compile(schemas.get(tool) ?? {});
    if (!(validate(args) as boolean)) throw badArguments(tool, validate.errors ?? []);
    const reply = await tool.run(args as never, call);
    const page = args.page as number | undefined;
    return { ok: true, ...(tool.paged.length > 0 ? pageOf(reply, tool.paged, page) : reply) };
  }

  return {
    describe: () =>
      tools.map((tool) => ({
        name: tool.name,
        title: tool.title,
        description: tool.description,
        inputSchema: listedSchemaOf(tool),
        outputSchema: outputSchemaOf(tool),
        annotations: {
          readOnlyHint: !tool.writes,
          destructiveHint: tool.writes?.destructive ?? false,
          idempotentHint: tool.writes?.idempotent ?? true,
          openWorldHint: false,
        },
      })),
    async call(name, args, call) {
      const tool = tools.find((one) => one.name === name);
      try {
        const reply = tool ? await run(tool, args, call) : unknownTool(name, tools);
        return within(reply, REPLY_BYTES) as Reply;
      } catch (error) {
        return within(forModel(Refusal.of(error, languageFor(args)), name, call.root), REPLY_BYTES) as Refused;
      }
    },
  };
}

function languageFor({ lang, report }: Arguments): string {
  if (typeof lang === 'string' && /^[a-z]{2}$/.test(lang)) return lang;
  return typeof report === 'string' ? languageOfName(report) : 'en';
}

function unknownTool(name: string, tools: readonly Tool[]): Refused {
  const names = tools.map((tool) => tool.name);
  return {
    ok: false,
    code: 'unknown-tool',
    reason: `There is no tool "${name}".`,
    next_action: `Call verify_report to check a report. The tools are: ${names.join(', ')}.`,
  };
}
