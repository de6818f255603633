#!/usr/bin/env node
// Runs the bundle with V8's compiled code from the build, which spares a small check a third of its time.
// V8 rejects a cache that another version made, and then compiles as usual.
// It is CommonJS, so that Node does not start its loader of ES modules.
'use strict';
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'main.cjs');
const cache = join(__dirname, 'main.cache');
// The build writes the bundle in ASCII, which needs no decoding.
const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(filename, 'latin1')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.WEEKLY_VERIFY_WRITE_CACHE) {
  // Only the build asks for this: the cache then holds every function that its sample check has run.
  process.on('exit', () => writeFileSync(cache, script.createCachedData()));
}
script.runInThisContext()(require, filename, __dirname);
