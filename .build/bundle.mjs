// Packs the MCP server for Claude Desktop into dist/weekly-verify.mcpb, or the path given. It needs a build first.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';
import { root, script } from './options.mjs';

const { name, version, description } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const manifest = {
  manifest_version: '0.3',
  name,
  version,
  description,
  author: { name: 'The weekly-verify maintainers' },
  server: {
    type: 'node',
    entry_point: 'dist/server.cjs',
    mcp_config: {
      command: 'node',
      args: ['${__dirname}/dist/server.cjs'],
      env: { DATA_ROOT: '${user_config.folder}' },
    },
  },
  tools_generated: true,
  prompts_generated: true,
  compatibility: { runtimes: { node: '>=20' } },
  user_config: {
    folder: {
      type: 'directory',
      title: 'Folder',
      description: 'The folder that holds your reports and their spreadsheets. Nothing outside it is read.',
      required: true,
    },
  },
};

/** The server's script holds all other code. These are read from disk, by their packages' names. */
const BESIDE = [
  'node_modules/@rhwp/core/package.json',
  'node_modules/@rhwp/core/rhwp_bg.wasm',
  'node_modules/@embedpdf/pdfium/package.json',
  'node_modules/@embedpdf/pdfium/dist/pdfium.wasm',
];

const stage = mkdtempSync(join(tmpdir(), 'weekly-verify-bundle-'));
try {
  for (const path of ['rules', 'schemas', 'dist/packs', 'dist/report-worker.cjs', 'dist/rhwp.cjs', ...BESIDE])
    cpSync(join(root, path), join(stage, path), { recursive: true });
  const outfile = join(stage, manifest.server.entry_point);
  const { metafile } = await build({ ...script, external: [], entryPoints: ['src/mcp/desktop.ts'], outfile });
  writeFileSync(join(stage, 'licences.txt'), licencesOf(metafile, root));
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ name, version }));
  writeFileSync(join(stage, 'manifest.json'), JSON.stringify(manifest, null, 2));
  const target = resolve(process.argv[2] ?? join(root, 'dist', `${name}.mcpb`));
  execFileSync(process.execPath, [
    join(root, 'node_modules/@anthropic-ai/mcpb/dist/cli/cli.js'),
    'pack',
    stage,
    target,
  ]);
  console.log(`Wrote ${target}`);
} finally {
  rmSync(stage, { recursive: true, force: true });
}
