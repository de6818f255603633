import { readFileSync } from 'node:fs';
import { packagePath } from '../base/home.js';
import { RECEIPTS_SCHEMA } from '../cases/receipts.js';
import { PLACEHOLDERS } from '../records/document.js';
import { findTemplate } from '../records/template.js';
import type { Refused } from '../base/refusal.js';
import type { Call } from './call.js';
import { reportsIn } from '../check/find-sources.js';
import type { Root } from '../check/root.js';
import { Workspace } from '../check/workspace.js';
import type { Toolbox } from './toolbox.js';
import { RECEIPTS_RESOURCE } from './tools/cases.js';

const TEMPLATE = 'template://verification';
const REPORT = 'report://';
const MOST_LISTED = 200;

export interface Content {
  readonly uri: string;
  readonly mimeType: string;
  readonly text: string;
  readonly _meta?: Readonly<Record<string, unknown>>;
}

export const REPORT_TEMPLATE = {
  uriTemplate: `${REPORT}{report}`,
  name: 'report',
  description:
    "A report as read_report gives it. `report` is its path under the root, percent-encoded; add ?page=2 for a long report's next page.",
  mimeType: 'application/json',
} as const;

const RECEIPTS = {
  uri: RECEIPTS_RESOURCE,
  name: 'receipts schema',
  description: 'What to read from a scanned receipt: each key of an entry for save_receipts.',
  mimeType: 'application/schema+json',
} as const;

export function listResources(root: Root): readonly { uri: string; name: string; mimeType: string }[] {
  const template = {
    uri: TEMPLATE,
    name: 'verification template',
    description: `The template in force for a record's document; add ?lang=ko for Korean. Its placeholders: ${PLACEHOLDERS.join(', ')}.`,
    mimeType: 'text/markdown',
  };
  const reports = reportsIn(new Workspace(root).list(root.folder), root).slice(0, MOST_LISTED).map(root.name);
  return [
    template,
    RECEIPTS,
    ...reports.map((name) => ({ uri: REPORT + encodeURIComponent(name), name, mimeType: REPORT_TEMPLATE.mimeType })),
  ];
}

export async function readResource(uri: string, toolbox: Toolbox, call: Call): Promise<Content | Refused> {
  const [, address = '', name, value = ''] = /^(.*?)(?:\?(page|lang)=(\w+))?$/s.exec(uri) ?? [];
  if (address === RECEIPTS.uri)
    return { uri, mimeType: RECEIPTS.mimeType, text: readFileSync(packagePath('schemas', RECEIPTS_SCHEMA), 'utf8') };
  if (address === TEMPLATE) {
    const search = { root: call.root.folder, guard: call.root.guard, named: call.template };
    const { text, from, warnings } = await findTemplate(search, name === 'lang' && value === 'ko' ? 'ko' : 'en');
    return { uri, mimeType: 'text/markdown', text, _meta: { from, warnings } };
  }
  const report = address.startsWith(REPORT) ? decoded(address.slice(REPORT.length)) : undefined;
  if (report === undefined) {
    return {
      ok: false,
      code: 'unknown-resource',
      reason: `There is no resource ${uri.slice(0, 200)}.`,
      next_action: `Read ${TEMPLATE}, ${RECEIPTS.uri}, or ${REPORT} with a percent-encoded path from list_materials.`,
    };
  }
  const more = name === undefined ? {} : { [name]: name === 'page' ? Number(value) : value };
  const reply = await toolbox.call('read_report', { report, ...more }, call);
  return reply.ok ? { uri, mimeType: REPORT_TEMPLATE.mimeType, text: JSON.stringify(reply) } : reply;
}

/** Once, and before the guard, so that the guard sees the path that is opened. */
function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}
