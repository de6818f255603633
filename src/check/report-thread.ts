import { availableParallelism } from 'node:os';
import type { Document } from '../formats/content.js';
import { asBuffer, readZip } from '../formats/zip.js';
import { packagePath } from '../base/home.js';

/** Set by the bundler, which also writes the thread's script. */
declare const BUNDLED: true | undefined;

/** About 150 table rows. A shorter report is read before a thread has started. */
const LONG_BYTES = 200_000;

/** Whether a second thread would be done with the report sooner. The size that the file declares is only a guide. */
export function isWorthAThread(bytes: Uint8Array): boolean {
  if (typeof BUNDLED === 'undefined' || availableParallelism() < 2) return false;
  try {
    return readZip(asBuffer(bytes)).some(({ name, size }) => size > LONG_BYTES && /\/document\d*\.xml$/.test(name));
  } catch {
    return false;
  }
}

/**
 * Reads a report in a second thread while this one does other work. After a failure of the thread it gives nothing, and
 * the usual reader words the refusal; a failure of the other work is left to its caller.
 */
export async function readInThread(
  name: string,
  bytes: Uint8Array,
  meanwhile: () => Promise<unknown>,
): Promise<Document | undefined> {
  const { Worker } = await import('node:worker_threads');
  const reading = new Promise<Document>((resolve, reject) => {
    const worker = new Worker(packagePath('dist', 'report-worker.cjs'), {
      workerData: { name, bytes },
      execArgv: [],
      // The default reserves so much address space that a cap on it (`ulimit -v`) ends the whole process.
      resourceLimits: { codeRangeSizeMb: 16 },
    });
    worker.once('message', resolve);
    for (const failure of ['error', 'messageerror', 'exit']) worker.once(failure, reject);
  });
  const [read] = await Promise.allSettled([reading, meanwhile()]);
  return read.status === 'fulfilled' ? read.value : undefined;
}
