import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { reportsIn } from '../check/find-sources.js';
import type { Root } from '../check/root.js';
import type { Session } from '../check/session.js';
import { Workspace } from '../check/workspace.js';
import { builtInPacks, readPackFiles } from '../pack/load/folder.js';

/** The served folder as the list shows it. */

export interface Summary {
  readonly file: string;
  readonly language?: string;
  /** Neither is there while it waits to be checked. */
  readonly result?: Pick<Result, 'verdict' | 'period' | 'asOf'> & Record<'errors' | 'warnings' | 'questions', number>;
  readonly reason?: string;
}

/** A list is sent after this long, and the rest of its reports are checked when the page asks again. */
const LIST_MILLISECONDS = 1500;

export class Folder {
  #summaries = { stamp: '', byFile: new Map<string, Summary>() };

  constructor(
    private readonly root: Root,
    private readonly session: Session,
    private readonly lang?: string,
  ) {}

  /** Changes when any input is saved, added or removed. Asking the disk works on network drives, where watching does not. */
  stamp(): string {
    const { of } = this.#listing();
    const packFiles = of('pack').flatMap((folder) => this.#filesOfPack(folder));
    const inputs = (['document', 'spreadsheet', 'requisition', 'json', 'archive', 'picture'] as const).flatMap(of);
    const states = [...inputs, ...packFiles].map((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
    return createHash('sha256').update(JSON.stringify(states)).digest('hex').slice(0, 16);
  }

  /** What can be given as `rules`. */
  packs(): readonly string[] {
    return [
      ...builtInPacks(),
      ...this.#listing()
        .of('pack')
        .map((folder) => `./${this.root.name(folder)}`),
    ];
  }

  /**
   * The reports, the newest week first. Until all weeks are known they stand in the order of checking, which is the best
   * guess at that: the last saved first, and of those that were copied together, the highest name.
   */
  async reports(stamp: string): Promise<readonly Summary[]> {
    if (this.#summaries.stamp !== stamp) this.#summaries = { stamp, byFile: new Map() };
    const { byFile } = this.#summaries;
    const waiting = reportsIn(this.#listing(), this.root)
      .map((path) => ({
        file: this.root.name(path),
        savedMinute: Math.floor((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) / 60_000),
      }))
      .sort((a, b) => b.savedMinute - a.savedMinute || b.file.localeCompare(a.file, 'en', { numeric: true }));
    const until = performance.now() + LIST_MILLISECONDS;
    for (const report of waiting) {
      if (!byFile.has(report.file) && performance.now() < until) byFile.set(report.file, await this.#checked(report));
    }
    const summaries = waiting.map((report): Summary => byFile.get(report.file) ?? report);
    if (waiting.some(({ file }) => !byFile.has(file))) return summaries;
    const rank = ({ result }: Summary): string => result?.period ?? result?.asOf ?? '';
    return summaries.sort((a, b) => rank(b).localeCompare(rank(a)));
  }

  async #checked(report: Summary): Promise<Summary> {
    try {
      const { result } = await this.session.check({ report: report.file, lang: this.lang });
      const { verdict, period, asOf, language, findings, questions } = result;
      const [errors = 0, warnings = 0] = ['error', 'warning'].map(
        (wanted) => findings.filter(({ severity }) => severity === wanted).length,
      );
      return { ...report, language, result: { verdict, period, asOf, errors, warnings, questions: questions.length } };
    } catch (error) {
      return { ...report, language: Refusal.of(error).language, reason: refusedBy(error).reason.split('\n')[0] };
    }
  }

  #listing(): ReturnType<Workspace['list']> {
    return new Workspace(this.root).list(this.root.folder);
  }

  /** A pack that cannot be read has no state to follow. Its check says what is wrong with it. */
  #filesOfPack(folder: string): readonly string[] {
    try {
      return readPackFiles(folder).map(({ path }) => path);
    } catch {
      return [];
    }
  }
}
