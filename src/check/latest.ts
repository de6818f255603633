import type { Pack } from '../pack/program.js';

/** Everything but what was parsed, for which the hashes stand. An input that is added later is covered unasked. */
export function stampsOf(inputs: object): string {
  return JSON.stringify(inputs, (key, value: unknown) => (['pack', 'document', 'workbook'].includes(key) ? 0 : value));
}

/** One large thing. Asking for another lets it go, so that two are not in memory together. */
export class Latest<T> {
  #held?: { readonly pack: Pack; readonly key: string; readonly value: T };

  get(pack: Pack, key: string): T | undefined {
    if (this.#held?.pack !== pack || this.#held.key !== key) this.#held = undefined;
    return this.#held?.value;
  }

  set(pack: Pack, key: string, value: T): T {
    this.#held = { pack, key, value };
    return value;
  }
}
