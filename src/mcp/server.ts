import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Stage } from '../check/analyse.js';
import { packageVersion } from '../base/home.js';
import { Session } from '../check/session.js';
import type { Answer, Question } from '../records/save.js';
import type { Call } from './call.js';
import { instructionsFor, PROMPT_ARGUMENTS, PROMPTS } from './prompt.js';
import { listResources, readResource, REPORT_TEMPLATE } from './resources.js';
import type { Root } from '../check/root.js';
import * as sdk from './sdk.js';
import { createToolbox } from './toolbox.js';

export interface ServerOptions {
  readonly root: Root;
  readonly template?: string;
  readonly requisitionTemplate?: string;
  /** False for a host that says it can ask the person, and declines without asking. */
  readonly confirm: boolean;
}

type Request = sdk.RequestHandlerExtra<sdk.ServerRequest, sdk.ServerNotification>;

const STAGES: Readonly<Record<Stage, string>> = {
  pack: 'Loading the rules',
  report: 'Reading the report',
  sources: 'Reading the sources',
  tables: 'Finding the tables',
  claims: "Reading the report's claims",
  rules: 'Applying the rules',
};
const ANSWER_MILLISECONDS = 10 * 60 * 1000;
/** Once the input has closed, a call that is under way has this long to be answered. */
const LAST_MILLISECONDS = 3000;
const RESOURCE_NOT_FOUND = -32002;

/** Serves on standard input and output until the input closes. */
export async function serve(options: ServerOptions): Promise<void> {
  const inputClosed = new AbortController();
  const server = createServer(options, inputClosed.signal);
  process.stdin.once('end', () => {
    inputClosed.abort();
    setTimeout(() => void server.close(), LAST_MILLISECONDS).unref();
  });
  await server.connect(new sdk.StdioServerTransport());
}

/** Writes nothing and opens none of the root's files: a host may start a process only to throw it away. */
export function createServer({ root, confirm, ...templates }: ServerOptions, inputClosed: AbortSignal): sdk.Server {
  const server = new sdk.Server(
    { name: 'weekly-verify', version: packageVersion() },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: instructionsFor(root.sample) },
  );
  const session = new Session(root);
  const toolbox = createToolbox();
  const callOf = (request: Request, pictures: Uint8Array[] = []): Call => ({
    root,
    session,
    ...templates,
    show: (jpeg) => void pictures.push(jpeg),
    onStage: progressOf(request),
    ask: async (question) => {
      const canAsk = confirm && server.getClientCapabilities()?.elicitation?.form !== undefined;
      const answer = canAsk ? await ask(question, request, inputClosed) : 'unasked';
      request.signal.throwIfAborted();
      return answer;
    },
  });

  server.setRequestHandler(sdk.ListToolsRequestSchema, () => ({ tools: toolbox.describe() }));
  server.setRequestHandler(sdk.CallToolRequestSchema, async ({ params }, request) => {
    const pictures: Uint8Array[] = [];
    const reply = await toolbox.call(params.name, params.arguments ?? {}, callOf(request, pictures));
    // Some hosts show only the text, and some only the structure.
    const content = [
      { type: 'text', text: JSON.stringify(reply) },
      ...pictures.map((jpeg) => ({
        type: 'image',
        mimeType: 'image/jpeg',
        data: Buffer.from(jpeg).toString('base64'),
      })),
    ];
    return { content, structuredContent: { ...reply }, isError: !reply.ok };
  });
  server.setRequestHandler(sdk.ListResourcesRequestSchema, () => ({ resources: listResources(root) }));
  server.setRequestHandler(sdk.ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [REPORT_TEMPLATE] }));
  server.setRequestHandler(sdk.ReadResourceRequestSchema, async ({ params }, request) => {
    const read = await readResource(params.uri, toolbox, callOf(request));
    if ('ok' in read) throw new sdk.McpError(RESOURCE_NOT_FOUND, `${read.reason} ${read.next_action}`, read);
    return { contents: [read] };
  });
  server.setRequestHandler(sdk.ListPromptsRequestSchema, () => ({
    prompts: PROMPTS.map(({ name, title, description }) => ({ name, title, description, arguments: PROMPT_ARGUMENTS })),
  }));
  server.setRequestHandler(sdk.GetPromptRequestSchema, ({ params }) => {
    const prompt = PROMPTS.find(({ name }) => name === params.name);
    const names = PROMPTS.map(({ name }) => name).join(', ');
    if (!prompt) throw new sdk.McpError(sdk.ErrorCode.InvalidParams, `The prompts are: ${names}.`);
    const content = { type: 'text', text: prompt.steps(params.arguments ?? {}).join('\n') };
    return { description: prompt.description, messages: [{ role: 'user', content }] };
  });
  return server;
}

function progressOf({ signal, _meta, sendNotification }: Request): Call['onStage'] {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  let last: Stage | undefined;
  return async (stage) => {
    if (progressToken !== undefined && stage !== last) {
      const params = { progressToken, progress: (progress += 1), message: STAGES[stage] };
      await sendNotification({ method: 'notifications/progress', params });
    }
    last = stage;
    // A cancellation is a message like any other, and is read only when the work yields.
    await nextTurn();
    signal.throwIfAborted();
  };
}

async function ask(
  { message, label }: Question,
  { sendRequest, signal }: Request,
  inputClosed: AbortSignal,
): Promise<Answer> {
  const requestedSchema = {
    type: 'object' as const,
    properties: { confirm: { type: 'boolean' as const, title: label } },
    required: ['confirm'],
  };
  try {
    const { action, content } = await sendRequest(
      { method: 'elicitation/create', params: { mode: 'form', message, requestedSchema } },
      sdk.ElicitResultSchema,
      { signal: AbortSignal.any([signal, inputClosed]), timeout: ANSWER_MILLISECONDS },
    );
    // A form that comes back without its required field was accepted by the host, not by a person.
    if (action === 'accept' && content?.confirm === undefined) return 'unasked';
    return action === 'accept' && content?.confirm === true ? 'yes' : 'no';
  } catch {
    // The host said that it can ask, so a form that failed is no leave to go on.
    return 'no';
  }
}
