import { refusedBy } from '../base/refusal.js';
import { harmless } from '../output/terminal.js';
import { EXIT } from './options.js';
import { outputFailure } from './output.js';
import { runCommand } from './program.js';

let language = 'en';

/** Node's own last words would be the whole bundle's text, and status 1, which means that the report has errors. */
function end(line: string): never {
  process.stderr.write(`${line}\n`);
  process.exit(EXIT.refused);
}

process.on('uncaughtException', (error) => end(harmless(refusedBy(error, language).reason)));
// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on(
  'error',
  (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || end(outputFailure(error, language)),
);
process.stderr.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || process.exit(EXIT.refused));

void runCommand(process.argv.slice(2), (spoken) => (language = spoken));
