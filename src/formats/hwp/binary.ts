/** .hwp, by way of the .hwpx that @rhwp/core makes of it. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateRawSync } from 'node:zlib';
import { HwpDocument, initSync } from '@rhwp/core';
import { openCompound } from '../compound.js';
import type { Document } from '../content.js';
import { LimitExceeded, LIMITS } from '../limits.js';
import { openPackage } from '../package.js';
import { Unreadable, type Obstacle } from '../unreadable.js';
import { readZip } from '../zip.js';
import { readHwpx } from './document.js';

const COMPRESSED = 1;
/** Bits of the file header's properties. Certificates and the DRM of Hancom's partners have one or two each. */
const PROTECTIONS: readonly (readonly [bits: number, obstacle: Obstacle])[] = [
  [0x002, 'password'],
  [0x004, 'distribution'],
  [0x510, 'drm'],
];

export function readHwp(bytes: Buffer): Document {
  const streams = openCompound(bytes);
  const properties = streams.get('fileheader')?.readUInt32LE(36) ?? 0;
  const protection = PROTECTIONS.find(([bits]) => properties & bits);
  if (protection) throw new Unreadable(protection[1]);
  checkBody(streams, (properties & COMPRESSED) !== 0);
  return readHwpx(openPackage(readZip(converted(bytes)), 'documentXmlBytes'));
}

/** The converter puts an empty section in the place of a broken one, and knows nothing of our limits. */
function checkBody(streams: ReadonlyMap<string, Buffer>, isCompressed: boolean): void {
  const sections = [...streams].filter(([path]) => path.startsWith('bodytext/section'));
  if (sections.length === 0) throw new Error('it has no body');
  let room = LIMITS.hwpBodyBytes;
  for (const [, stream] of sections) {
    try {
      room -= (isCompressed ? inflateRawSync(stream, { maxOutputLength: room + 1 }) : stream).length;
    } catch (error) {
      if (!(error instanceof RangeError)) throw new Error('its body is broken', { cause: error });
      room = -1;
    }
    if (room < 0) throw new LimitExceeded('hwpBodyBytes');
  }
}

function converted(bytes: Buffer): Uint8Array {
  initSync({ module: readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm')) });
  let document: HwpDocument | undefined;
  try {
    document = new HwpDocument(bytes);
    return document.exportHwpx();
  } finally {
    document?.free();
  }
}
