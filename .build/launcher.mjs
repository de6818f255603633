#!/usr/bin/env node
// Runs the bundle with V8's compiled code from the build, which spares a small check a third of its time.
// V8 rejects a cache that another version made, and then compiles as usual.
import { createRequire } from 'node:module';

// require() is quicker than import for Node's own modules, whose lazy parts an import would load.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const filename = require.resolve('./main.cjs');
const cache = filename.replace(/cjs$/, 'cache');
const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.WEEKLY_VERIFY_WRITE_CACHE) {
  // Only the build asks for this: the cache then holds every function that its sample check has run.
  process.on('exit', () => writeFileSync(cache, script.createCachedData()));
} else if (process.versions.v8.startsWith('11.')) {
  // A check is over before most optimising would pay. Flags are part of a cache's identity, so they are set after it
  // is read, and only for the V8 of Node 20, with which they were measured.
  // Node's own modules have a cache too, so those that a check needs are loaded first.
  for (const name of ['child_process', 'crypto', 'os', 'perf_hooks', 'zlib']) require(`node:${name}`);
  require('node:v8').setFlagsFromString('--interrupt-budget=1000000 --semi-space-growth-factor=16');
}
script.runInThisContext()(require, filename, dirname(filename));
