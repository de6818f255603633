import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { casesIn, scansIn } from '../../cases/case.js';
import { folderOf } from '../../check/disk.js';
import { inspectWorkbook } from '../../output/inspect-workbook.js';
import { builtInPacks } from '../../pack/load/folder.js';
import type { Pack } from '../../pack/program.js';
import { refusedBy } from '../../base/refusal.js';
import { Workspace } from '../../check/workspace.js';
import type { Call } from '../call.js';
import { isAmongReports, reportsIn, sourcesIfAny } from '../../check/find-sources.js';
import { withoutRoot } from '../refusals.js';
import { filled, flag, listOf, objectOf, text, type Tool } from '../tool.js';

/** A listing should be quick, so only this much is opened to see which weeks it holds. */
const MOST_OPENED = { files: 200, bytes: 5_000_000 };
/** And the sources are sought for only this many reports. */
const MOST_PLACED = 200;

export function listMaterials(): Tool<{ readonly folder?: string }> {
  return {
    name: 'list_materials',
    title: 'List the materials',
    description:
      'Lists the reports, sources, weeks, packs, saved records, expense cases and scans under the root. ' +
      'Call it first if you do not know the path of the report. Other tools take these paths as they stand here.',
    takes: { folder: filled('Only what is under this folder, relative to the root.') },
    requires: [],
    gives: {
      readOnly: flag('True when the bundled sample data is served.'),
      notice: text('Pass it on to the person.'),
      weeks: listOf(text(), 'Those that the opened sources have rows for.'),
      reports: listOf(
        objectOf({ path: text(), modified: text('In UTC.'), sources: text('What verify_report would use for it.') }),
      ),
      packs: listOf(objectOf({ rules: text('What to give as `rules`.'), builtIn: flag() })),
      sources: listOf(
        objectOf({
          path: text(),
          weeks: listOf(text(), 'Left out if the file names none, or was not opened.'),
          problem: text('Why it cannot be read.'),
        }),
      ),
      records: listOf(text()),
      cases: listOf(text(), 'Folders that have an inbox, for open_case.'),
      scans: listOf(text(), 'PDF files and pictures, for read_scan.'),
      refused: listOf(text(), 'Links that leave the root, which are not followed, and folders that cannot be opened.'),
    },
    always: ['readOnly', 'weeks', 'reports', 'packs', 'sources', 'records'],
    paged: ['packs', 'reports', 'sources', 'records', 'cases', 'scans', 'refused'],
    async run({ folder = '.' }, call) {
      const { root } = call;
      const workspace = new Workspace(root);
      const found = workspace.list(folderOf(root.locate(folder)));
      const reports = reportsIn(found, root);
      const spreadsheets = found.of('spreadsheet').filter((path) => !isAmongReports(path, root));
      const sources = await withWeeks(spreadsheets, call);
      const notices = [
        root.sample && 'No root was given, so this is the bundled, fictional sample data, and it is read-only.',
        found.cut && 'There is too much here to list it all. Give `folder` to list a part.',
      ];
      return {
        readOnly: root.sample,
        notice: notices.filter(Boolean).join(' ') || undefined,
        weeks: [...new Set(sources.flatMap(({ weeks }) => weeks ?? []))].sort(),
        reports: reports.map((path, index) => {
          const near = index < MOST_PLACED ? sourcesIfAny(path, root, workspace) : undefined;
          const modified = statSync(path, { throwIfNoEntry: false })?.mtime.toISOString();
          return { path: root.name(path), modified, sources: near && root.name(near) };
        }),
        packs: [
          ...builtInPacks().map((rules) => ({ rules, builtIn: true })),
          // `./weekly` is the folder, where `weekly` would be the built-in pack.
          ...found
            .of('pack')
            .map(root.name)
            .map((name) => ({
              rules: builtInPacks().includes(name) ? `./${name}` : name,
              builtIn: false,
            })),
        ],
        sources: [...sources, ...found.of('json').map((path) => ({ path: root.name(path) }))],
        records: found
          .of('record')
          .filter((path) => /\.md$/i.test(path))
          .map(root.name),
        cases: casesIn(found).map(root.name),
        scans: scansIn(found).map(root.name),
        refused: found.faulty.map(({ path }) => root.name(path)),
      };
    },
  };
}

interface ListedSource {
  readonly path: string;
  readonly weeks?: readonly string[];
  readonly problem?: string;
}

async function withWeeks(paths: readonly string[], { root, session, onStage }: Call): Promise<readonly ListedSource[]> {
  const packs = new Map<string, Pack>();
  const listed: ListedSource[] = [];
  let bytes = 0;
  for (const path of paths) {
    await onStage('sources');
    const name = root.name(path);
    try {
      bytes += statSync(path).size;
      if (listed.length >= MOST_OPENED.files || bytes > MOST_OPENED.bytes) {
        listed.push({ path: name });
        continue;
      }
      const pack = packs.get(dirname(path)) ?? session.pack({ sources: [name] });
      packs.set(dirname(path), pack);
      const { sheets } = inspectWorkbook(await session.source(name, pack), pack, undefined, 'en');
      const weeks = [...new Set(sheets.flatMap(({ periods }) => periods ?? []))].sort();
      listed.push({ path: name, weeks: weeks.length > 0 ? weeks : undefined });
    } catch (error) {
      const { code, reason } = refusedBy(error);
      listed.push({ path: name, problem: code === 'several-packs' ? undefined : withoutRoot(reason, root) });
    }
  }
  return listed;
}
