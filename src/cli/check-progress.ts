import type { Stage } from '../check/analyse.js';
import { wordingFor } from '../output/wording.js';

const PATIENCE_MS = 1000;
const STAGES: readonly Stage[] = ['pack', 'report', 'sources', 'tables', 'claims', 'rules'];
const ERASE = '\r\u001b[K';

export interface Progress {
  readonly show: (stage: Stage, report: number) => void;
  readonly clear: () => void;
}

export interface ProgressOptions {
  readonly language: string;
  readonly reports: number;
  /** A stage holds the thread until it ends, so work that is sure to be long is announced from its start. */
  readonly isLong: () => boolean;
  readonly now?: () => number;
}

/** One line that rewrites itself, on a terminal only, and only once the work has taken a second. */
export function createProgress(
  stream: { readonly isTTY?: boolean; write: (text: string) => unknown },
  { language, reports, isLong, now = () => performance.now() }: ProgressOptions,
): Progress {
  if (!stream.isTTY || process.env.TERM === 'dumb') return { show: () => undefined, clear: () => undefined };
  const from = now() + (isLong() ? 0 : PATIENCE_MS);
  let shown = '';
  return {
    show(stage, report) {
      const done = STAGES.indexOf(stage) + 1;
      const which = reports > 1 ? ` (${report + 1}/${reports})` : '';
      const line = `[${'#'.repeat(done).padEnd(STAGES.length, '.')}] ${wordingFor(language).stage[stage]}${which}`;
      if (now() < from || line === shown) return;
      shown = line;
      stream.write(ERASE + line);
    },
    clear() {
      if (shown) stream.write(ERASE);
      shown = '';
    },
  };
}
