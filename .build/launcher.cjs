#!/usr/bin/env node
// Runs the bundle with V8's compiled code from the build, which spares a small check a third of its time.
// V8 rejects a cache that another version made, and then compiles as usual.
// It is CommonJS, so that Node does not start its loader of ES modules.
'use strict';
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const FLAGS = [
  // A check is over before most optimising would pay.
  '--interrupt-budget=1000000',
  '--semi-space-growth-factor=16',
  // Each regular expression is compiled once, not to bytecode and then again to machine code.
  '--no-regexp-tier-up',
];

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
} else if (process.versions.v8.startsWith('11.')) {
  // Flags are part of a cache's identity, so they are set after it is read, and only for the V8 of Node 20, with which
  // they were measured. Node's own modules have a cache too, so those that a check needs are loaded first.
  for (const name of ['crypto', 'os', 'zlib']) require(`node:${name}`);
  void [performance, process.stdout];
  require('node:v8').setFlagsFromString(FLAGS.join(' '));
}
script.runInThisContext()(require, filename, __dirname);
