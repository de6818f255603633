// The entry of the desktop bundle. Claude Desktop starts it with arguments of its own, so it reads none.
import { refusedBy } from '../base/refusal.js';
import { serveFolder } from './start.js';

serveFolder(process.env.DATA_ROOT, true).catch((error: unknown) => {
  const { reason, next_action: next } = refusedBy(error);
  process.stderr.write(`${reason} ${next}\n`);
  process.exitCode = 2;
});
