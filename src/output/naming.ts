import type { Finding, Layer } from '../base/result.js';
import type { Wording } from './wording.js';

/** A lead knows a task by its name, and a layer by plain words, so every output puts those before the numbers. */

export const describeLayer = (layer: Layer, words: Wording): string => `${words.layer[layer]} (${layer})`;

type About = Pick<Finding, 'key' | 'name'>;

/** "Loan reminder texts (L-19)", or the key alone where that is the name. */
export function itemOf({ key = '', name = '' }: About): string {
  return key.includes(name) ? key : key === '' ? name : `${name} (${key})`;
}

/** A finding's message as the item that it opens with, if any, and the rest. */
export function partsOf({ key = '', name = '', message }: About & Pick<Finding, 'message'>): readonly [string, string] {
  if (key !== '' && message.startsWith(key)) return [itemOf({ key, name }), message.slice(key.length)];
  return message.startsWith(name) ? [name, message.slice(name.length)] : [name, `: ${message}`];
}

export const messageOf = (finding: Finding): string => partsOf(finding).join('');
