import { REQUISITION_VARIABLE } from '../cases/case.js';
import { openRoot } from '../check/root.js';
import { serve } from './server.js';
import { harmless } from '../output/terminal.js';
import { TEMPLATE_VARIABLE } from '../records/template.js';

/** Serves a folder, or without one the sample data, with the templates that the environment names. */
export async function serveFolder(given: string | undefined, confirm: boolean): Promise<void> {
  const root = openRoot(given || undefined);
  // Standard output is the protocol's alone, whatever a library may print.
  globalThis.console = new console.Console(process.stderr);
  const what = root.sample ? 'the bundled sample data, read-only; --root serves your own folder' : root.folder;
  process.stderr.write(`weekly-verify serves ${harmless(what)}\n`);
  const { [TEMPLATE_VARIABLE]: template, [REQUISITION_VARIABLE]: requisitionTemplate } = process.env;
  await serve({ root, confirm, template, requisitionTemplate });
}
