import type { Basis } from '../reading/entry.js';

export const BY_PACK: Basis = { by: 'pack' };
export const GUESSED: Basis = { by: 'guess' };
