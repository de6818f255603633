import { basename, parse } from 'node:path';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LRUCache } from 'lru-cache';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { Root } from '../check/root.js';
import { Session, withPackUnder, type Request } from '../check/session.js';
import { commentedCopy } from '../output/commented-copy.js';
import { formatMarkdown } from '../output/markdown.js';
import { ACTIONS, type Done } from './actions.js';
import { Folder } from './folder.js';
import { keptPrivate } from './privacy.js';
import { listPage, reportPage, type Notice, type Page } from './views.js';
import { BUTTONS, liveWordingFor } from './wording.js';

export interface AppOptions {
  readonly root: Root;
  /** The first step of every path. */
  readonly secret: string;
  readonly port: () => number;
  readonly lang?: string;
  /** The record template that the environment names. */
  readonly template?: string;
}

const MOST_FORM_BYTES = 100_000;
const MOST_UNDOS = 200;

/** The third front: a page for each report, on the same session as the other two. Only a POST writes. */
export function createApp({ root, secret, port, lang, template }: AppOptions): Hono {
  const session = new Session(root);
  const folder = new Folder(root, session, lang);
  const done = new LRUCache<string, Done>({ max: MOST_UNDOS });
  let actions = 0;

  const queryOf = ({ req }: Context): Record<string, string> =>
    Object.fromEntries(
      ['file', 'asOf', 'rules', 'previous'].flatMap((name) => (req.query(name) ? [[name, req.query(name) ?? '']] : [])),
    );
  const requestOf = (context: Context): Request & { report: string } => {
    const { file = '', asOf, rules, previous } = queryOf(context);
    return { report: file, asOf, rules, previous, lang };
  };
  const send = (context: Context, { html, policy }: Page, status: 200 | 400 = 200): Response => {
    context.header('Content-Security-Policy', `${policy}; frame-ancestors 'none'`);
    return context.html(html, status);
  };

  /** `notice` is given the page's language, which only the check knows. */
  async function showReport(context: Context, notice?: (language: string) => Notice): Promise<Response> {
    // Before the check, so that a save during it is seen by the next look.
    const stamp = folder.stamp();
    const request = requestOf(context);
    const outcome = await session.check(request).then(withPackUnder(root), (error: unknown) => Refusal.of(error));
    const isRefused = outcome instanceof Refusal;
    const asking = isRefused ? await session.asking(request).catch(() => undefined) : undefined;
    const catalogue = isRefused ? (asking?.catalogue ?? new Map()) : outcome.evidence.catalogue;
    const shown = notice?.(isRefused ? outcome.language : outcome.result.language);
    const view = {
      stamp,
      isSample: root.sample,
      query: queryOf(context),
      packs: folder.packs(),
      catalogue,
      notice: shown,
    };
    return send(context, reportPage(outcome, view), shown?.isFailure ? 400 : 200);
  }

  const showFailure = (context: Context, error: unknown): Promise<Response> =>
    showReport(context, (language) => {
      const { reason, next_action: next } = refusedBy(error, language, BUTTONS);
      return { text: `${reason} ${next}`, isFailure: true };
    });

  const app = new Hono();
  app.use(keptPrivate(secret, port), bodyLimit({ maxSize: MOST_FORM_BYTES }));
  app.onError((error, context) =>
    'getResponse' in error ? error.getResponse() : context.text(refusedBy(error).reason, 500),
  );
  app.get(`/${secret}`, (context) => context.redirect(`/${secret}/`));

  const routes = app.basePath(`/${secret}`);
  app.get(`/${secret}/`, async (context) => {
    const stamp = folder.stamp();
    const reports = await folder.reports(stamp);
    const browsers = /^ko\b/i.test(context.req.header('accept-language') ?? '') ? 'ko' : undefined;
    const language = lang ?? browsers ?? reports[0]?.language ?? 'en';
    return send(context, listPage(root.folder, reports, language, { stamp, isSample: root.sample }));
  });
  routes.get('/stamp', (context) => context.text(folder.stamp()));
  routes.get('/report', (context) => showReport(context));

  routes.get('/:download{copy|note}', async (context) => {
    try {
      const { inputs, result } = await session.check(requestOf(context)).then(withPackUnder(root));
      const { name, ext } = parse(basename(result.reportFile));
      const isCopy = context.req.param('download') === 'copy';
      const bytes = isCopy ? await commentedCopy(inputs.report, result) : Buffer.from(formatMarkdown([result]));
      const file = encodeURIComponent(isCopy ? `${name}.checked${ext}` : `${name}.note.txt`).replace(
        /['()*]/g,
        (sign) => `%${sign.charCodeAt(0).toString(16)}`,
      );
      context.header('Content-Disposition', `attachment; filename*=UTF-8''${file}`);
      return context.body(new Uint8Array(bytes), 200, { 'Content-Type': 'application/octet-stream' });
    } catch (error) {
      return showFailure(context, error);
    }
  });

  for (const [name, act] of Object.entries(ACTIONS)) {
    routes.post(`/${name}`, async (context) => {
      const form = new URLSearchParams(await context.req.text());
      const field = (key: string): string => form.get(key) ?? '';
      const undoOf = (id: string): Done['undo'] => done.get(id)?.undo;
      try {
        if (root.sample) throw readOnly();
        const result = await act({
          root,
          session,
          request: requestOf(context),
          field,
          undoOf,
          template,
          wordsIn: liveWordingFor,
        });
        const id = String(++actions);
        done.set(id, result);
        return await showReport(context, () => ({ text: result.text, undo: result.undo && id }));
      } catch (error) {
        return showFailure(context, error);
      }
    });
    routes.all(`/${name}`, (context) => context.text('This address takes only POST.\n', 405, { Allow: 'POST' }));
  }
  return app;
}

function readOnly(): Refusal {
  const [en, ko] = [liveWordingFor('en').sample, liveWordingFor('ko').sample];
  return new Refusal('read-only', { en, ko });
}
