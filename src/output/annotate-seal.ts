import { createHash } from 'node:crypto';
import { asBuffer } from '../formats/zip.js';

/** A commented copy has a digest of itself as its zip comment. Word drops that on saving, and any other edit breaks it. */

const END_RECORD = 'PK\x05\x06';
/** The end record, less its last field: the comment's length. */
const END_SIZE = 20;

function sealOf(zip: Buffer): Buffer {
  const body = zip.subarray(0, zip.lastIndexOf(END_RECORD, -END_SIZE - 2, 'latin1') + END_SIZE);
  const comment = Buffer.from(`weekly-verify copy ${createHash('sha256').update(body).digest('hex')}`);
  return Buffer.concat([body, Buffer.from([comment.length, 0]), comment]);
}

export function sealed(bytes: Uint8Array): Uint8Array {
  return sealOf(asBuffer(bytes));
}

export function isUntouchedCopy(bytes: Uint8Array): boolean {
  return sealOf(asBuffer(bytes)).equals(bytes);
}
