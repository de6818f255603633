#!/usr/bin/env node
// Runs the bundle with V8's compiled code from the build, which spares a small check a third of its time.
// V8 rejects a cache that another version made, and then compiles as usual.
// It is CommonJS, so that Node does not start its loader of ES modules.
'use strict';
const { createHash } = require('node:crypto');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'main.cjs');
const bundle = readFileSync(filename);
// V8 compares only the source's length, and would run the old code after an edit that keeps it.
const cache = join(__dirname, `main.${createHash('sha1').update(bundle).digest('hex').slice(0, 16)}.cache`);
// The build writes the bundle in ASCII, which needs no decoding.
const script = new Script(`(function (require, __filename, __dirname) {${bundle.toString('latin1')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.WEEKLY_VERIFY_WRITE_CACHE) {
  // Only the build asks for this: the cache then holds every function that its sample check has run.
  process.on('exit', () => writeFileSync(cache, script.createCachedData()));
}
script.runInThisContext()(require, filename, __dirname);
