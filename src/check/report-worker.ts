// The script of the thread that report-thread.ts starts.
import { parentPort, workerData } from 'node:worker_threads';
import { readDocument } from '../formats/read-document.js';

const { name, bytes } = workerData as { name: string; bytes: Uint8Array };
void readDocument(name, bytes).then((document) => parentPort?.postMessage(document));
