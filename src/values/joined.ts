import type { Scalar } from './types.js';

/** The name of what two values name together, if both are there. */
export function joinedName(parts: readonly (Scalar | undefined)[]): string | undefined {
  return parts.some((part) => part === undefined || part === '') ? undefined : parts.join(' / ');
}
