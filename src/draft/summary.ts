import { groupBy } from '../base/groups.js';
import type { Result } from '../base/result.js';
import { inLanguage } from '../base/text.js';
import type { Draft } from './draft.js';
import type { DraftFigure, FactTable, Grounds } from './matches.js';
import { usageOf } from './pack-sources.js';

/** What `init` reports. */
export interface DraftSummary {
  readonly ok: true;
  readonly folder: string;
  readonly language: string;
  readonly sources: readonly {
    readonly name: string;
    readonly rows: number;
    readonly places: readonly { readonly file: string; readonly sheet?: string }[];
  }[];
  readonly matched: readonly MatchedTable[];
  readonly unchecked: readonly {
    readonly what: string;
    readonly table?: number;
    readonly text: string;
    readonly reason: string;
  }[];
  /** A built-in pack that understands this report better than the draft does. */
  readonly builtIn?: string;
  /** What `check` gives for this report with the new pack. */
  readonly trial: Pick<Result, 'verdict' | 'coverage'> & { readonly errors: number; readonly questions: number };
}

export interface MatchedTable {
  readonly what: 'rows' | 'totals' | 'figures';
  readonly tables: readonly number[];
  readonly heading?: string;
  readonly rows?: {
    readonly onePer: string;
    readonly listed: number;
    readonly inSources: number;
    readonly mustHoldAll: boolean;
  };
  readonly values: readonly {
    readonly label: string;
    readonly is: string;
    readonly grounds: Grounds;
    readonly agreeing: number;
    readonly compared: number;
  }[];
}

export function summaryOf(draft: Draft, folder: string): DraftSummary {
  const { kinds, totals, figures, unmatched, sources, result } = draft;
  const blocks = [...groupBy(figures, ({ number }) => number.block).values()];
  const { language, verdict, coverage, findings } = result;
  return {
    ok: true,
    folder,
    language,
    sources: [...usageOf(draft, sources).sources].map(({ name, rows, places }) => ({
      name,
      rows: rows.length,
      places,
    })),
    matched: [...[...kinds, ...totals].map(described), ...blocks.map(describedFigures)]
      .filter(({ values }) => values.length > 0)
      .sort((a, b) => (a.tables[0] ?? Infinity) - (b.tables[0] ?? Infinity) || 0),
    unchecked: unmatched.map(({ what, table, text, reason }) => ({
      what,
      table,
      text,
      reason: inLanguage(reason, language),
    })),
    trial: {
      verdict,
      coverage,
      errors: findings.filter(({ severity }) => severity === 'error').length,
      questions: result.questions?.length ?? 0,
    },
  };
}

function describedFigures(figures: readonly DraftFigure[]): MatchedTable {
  const { place, headings } = figures[0]?.number ?? {};
  return {
    what: 'figures',
    tables: place?.table === undefined ? [] : [place.table],
    heading: headings?.[0],
    values: figures.map(({ label, reading: { is }, proposal: { grounds, agrees } }) => ({
      label,
      is,
      grounds,
      agreeing: Number(agrees),
      compared: 1,
    })),
  };
}

function described({ tables, heading, items, fields }: FactTable): MatchedTable {
  return {
    what: items ? 'rows' : 'totals',
    tables,
    heading: heading || undefined,
    rows: items && {
      onePer: `${items.source.name}.${items.column.name}`,
      listed: items.listed.length,
      inSources: items.known,
      mustHoldAll: items.state !== undefined,
    },
    values: fields.flatMap(({ match, title, words, is }) =>
      match
        ? [
            {
              label: title ?? words ?? '',
              is,
              grounds: match.grounds,
              agreeing: match.agreeing,
              compared: match.compared,
            },
          ]
        : [],
    ),
  };
}
