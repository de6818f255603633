// What the builds of the command line and of the desktop bundle share.
import { fileURLToPath } from 'node:url';
import { compiledSchemas } from './plugins.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  plugins: [compiledSchemas(root)],
  define: { BUNDLED: 'true' },
  // In Node 20 every `{ ...a, b }` has a hidden class of its own, which slows all that reads it: a tenth of a check.
  supported: { 'object-rest-spread': false },
  logLevel: 'warning',
};

// The reader of .hwp is an ES module, which early releases of Node 20 cannot require, so it gets a script of its own.
const hwpBeside = {
  name: 'hwp-beside',
  setup: (build) => build.onResolve({ filter: /^@rhwp\/core$/ }, () => ({ path: './rhwp.cjs', external: true })),
};

// One CommonJS script, because that is what V8 can keep compiled code for. A module still runs only once it is imported.
export const script = {
  ...shared,
  format: 'cjs',
  minify: true,
  metafile: true,
  plugins: [...shared.plugins, hwpBeside],
  // Large, and not needed by an ordinary check.
  external: [
    '@embedpdf/pdfium',
    'cfb',
    'htmlparser2',
    'markdown-it',
    '@modelcontextprotocol/sdk',
    'hono',
    '@hono/node-server',
  ],
  supported: { ...shared.supported, 'dynamic-import': false, 'template-literal': false },
  define: { ...shared.define, 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
};
