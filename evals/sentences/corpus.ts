import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/base/home.js';

export const languages = ['en', 'ko'] as const;
export type Language = (typeof languages)[number];
export type Part = 'tuning' | 'held-out';
export type Listing = 'delayed' | 'regressed' | 'stalled' | 'completed';

export interface Situation {
  readonly start: string;
  readonly due: string;
  /** One percentage for each week. */
  readonly progress: readonly number[];
  readonly completed?: string;
  readonly issue?: Readonly<Record<Language, string>>;
  readonly listed?: Listing;
}

export interface Setting {
  /** Oldest first; the last is the report's. */
  readonly weeks: readonly string[];
  readonly asOf: string;
  readonly situations: Readonly<Record<string, Situation>>;
}

export interface Sentence {
  readonly language: Language;
  readonly situation: string;
  readonly conflict: boolean;
  /** With a placeholder for the task. */
  readonly template: string;
}

type Entries = readonly Readonly<Record<string, string>>[];
type SentenceFile = Readonly<Record<Language, { readonly conflicts: Entries; readonly calm: Entries }>>;

function readYaml(name: string): unknown {
  return parse(readFileSync(packagePath('evals', 'sentences', `${name}.yaml`), 'utf8'));
}

export function readSetting(): Setting {
  return readYaml('situations') as Setting;
}

export function readSentences(part: Part): Sentence[] {
  const file = readYaml(part) as SentenceFile;
  return languages.flatMap((language) =>
    (['conflicts', 'calm'] as const).flatMap((label) =>
      file[language][label]
        .flatMap((entry) => Object.entries(entry))
        .map(([situation, template]) => ({ language, situation, conflict: label === 'conflicts', template })),
    ),
  );
}
