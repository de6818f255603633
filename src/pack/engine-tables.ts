import type { ColumnType, Definition } from './program.js';

/** The tables and fields that the engine makes for every pack. The reference manual is generated from this. */

export interface BuiltInField {
  readonly type: ColumnType;
  readonly about: string;
  /** By default the readers give it. */
  readonly definition?: Definition;
  readonly choices?: readonly string[];
  readonly target?: string;
}
type Fields = Readonly<Record<string, BuiltInField>>;

export const DOUBT_KINDS = [
  'unrecognisedTable', // a report's table that was not understood, and holds known items
  'unrecognisedColumn', // a column that is not compared, and could be a field that the table lacks
  'rewordedRows', // rows whose names are not plainly any item's (the first few are in `detail`)
  'tableUnderPlans', // a table of known items' figures, under a heading that may mean plans and names no other time
  'untiedShare', // the lines and cells that could hold a mistake and were tied to nothing
  'timesDisagree', // the as-of date, a range or the file's name (`text`) is not in the report's week (`detail`)
  'openNumbers', // in a pack that `asksAboutNumbers`: those that have no formula yet (the first few are in `detail`)
  'noSources', // no source was given, so the report's own table stands in for them
  'unreadPage', // scanned pages, or slides with an embedded workbook (their numbers are in `detail`)
  'ambiguousName', // a row or a line that could be either of two items (in `detail`)
  'ambiguousDate', // day-first or month-first is open, so either reading may agree
  'unreadableCell', // a report's cell in a compared column
  'unreadableSource', // an error value, a formula without its result, text where a number belongs
  'unlistedValue', // a word in a category that a source needs, which is none of its `values`: once for each word
  'unknownId', // a line with an id shaped like the sources' that none of them has (in `detail`)
  'unknownList', // a state's list, most of whose lines name no item (their number is in `detail`)
  'untiedProgress', // a line that gives a percentage as an item's, and names no item
  'unreadSource', // a file or a sheet among the sources that holds a table and was not read
  'undatedRows', // rows of one table whose week could not be read (their items are in `detail`)
  'laterRow', // a row of a later week whose item no other row has (its values are in `shown`, its table in `detail`)
  'missingColumn', // a table (in `detail`) lacks a field that other tables have, or that an unknown column looks like
  'parentRow', // a row of this week that heads others, and so is in no count and under no rule for each item
  'linkedRow', // a member's own wording that was taken for the tracker's item (whose name is in `detail`)
  'unlinkedRows', // members' wordings that may be the tracker's items, and were left out
  'journalOnly', // a journal tells of an item this week, and no other table has a row for it
  'repeatedKey', // one item twice in one period in one file (the other cell is in `detail`)
  'looseNumber', // where a source has `knownBy`: a number beneath the items that is no figure (its label is in `detail`)
  'skippedNumber', // the same, in a table that the pack lists as unchecked
] as const;

/** What is read from sentences can never raise an error. */
export const PROSE_TABLES: readonly string[] = [
  'sentences',
  'passages',
  'quantities',
  'previousSentences',
  'previousPassages',
];

/** The tables of last week's report, each with its like in this week's. */
export const PREVIOUS_CLAIMS = {
  previousCells: 'cells',
  previousFigures: 'figures',
  previousListings: 'listings',
  previousLabels: 'labels',
  previousSentences: 'sentences',
} as const;

export const SOURCE_FIELDS: Fields = {
  key: { type: 'key', about: "The row's item: its id, or its name if it has no id." },
  file: { type: 'text', about: 'The file that it is in.' },
  sheet: { type: 'text', about: 'The sheet that it is in.' },
  row: { type: 'number', about: 'Its row in the sheet.' },
  partOf: { type: 'key', about: 'The key of the parent row that heads it.' },
  fromReport: { type: 'boolean', about: "No source was given, and it is a row of a report's own table." },
  columns: { type: 'names', about: 'The fields for which its table has a column.' },
  unreadable: { type: 'names', about: 'The fields whose cell could not be read.' },
};

const POSITION: BuiltInField = { type: 'number', about: 'Its place among the rows of this table, from 0.' };
const PLAN: BuiltInField = { type: 'boolean', about: 'Its heading is about what is to come.' };

const ITEM: Fields = {
  of: { type: 'text', about: 'The fact table that it is about.' },
  key: { type: 'key', about: 'The item that it is about.' },
};

const SUBJECT: Fields = {
  ...ITEM,
  field: { type: 'field', about: 'The field, state or figure that it is about.' },
};

const PLACE: Fields = {
  text: { type: 'text', about: 'The cell or phrase, as written.' },
  table: { type: 'number', about: "Its table's number in the report." },
  row: { type: 'number', about: 'Its row in that table.' },
  column: { type: 'number', about: 'Its column in that table.' },
  paragraph: { type: 'number', about: "Its paragraph's number in the report." },
  heading: { type: 'text', about: 'The heading above it, as written.' },
};

const COMPARISON: Fields = {
  value: { type: 'claimed', about: 'What the report claims.' },
  expected: { type: 'claimed', about: 'The fact, with its source cell.', definition: { kind: 'lookup', part: 'fact' } },
  agrees: {
    type: 'boolean',
    about: 'Whether the two agree, after rounding to the digits shown. Blank if there is a value and no fact.',
    definition: { kind: 'agrees' },
  },
  fine: { type: 'boolean', about: "The state's `fineWhen`.", definition: { kind: 'lookup', part: 'fine' } },
  cautious: { type: 'boolean', about: "The state's `cautiousWhen`.", definition: { kind: 'lookup', part: 'cautious' } },
};

/** The fields of `states` that are read from text, and so may excuse and never accuse. */
export const FROM_PROSE: readonly string[] = ['said', 'implied', 'mentioned', 'raised', 'told'];

export const CLAIM_FIELDS: Fields = {
  ...SUBJECT,
  ...PLACE,
  ...COMPARISON,
  occurs: {
    type: 'boolean',
    about: "Whether the fact's source column holds this value in any row. False for a calculated fact.",
    definition: { kind: 'occurs' },
  },
  lacks: {
    type: 'text',
    about:
      "Why a copied fact is blank: 'value' if its cell is empty, 'row' if this item has no such row though others do.",
    definition: { kind: 'lacks' },
    choices: ['value', 'row'],
  },
  under: { type: 'field', about: 'The state of the section in which it stands.' },
  line: { type: 'boolean', about: "It is a line of text, not a table's cell." },
  position: POSITION,
};

const SHOWN: Fields = {
  shown: { type: 'any', about: 'A link to the values that its row in the report shows, by field.', target: 'shown' },
};

const PASSAGE: Fields = {
  plan: PLAN,
  past: { type: 'boolean', about: 'Its heading is about an earlier period.' },
  issue: { type: 'boolean', about: 'Its heading is about issues or risks.' },
  entry: { type: 'boolean', about: "It is a point of a list, or stands in a table's cell." },
  guessed: { type: 'boolean', about: 'It is tied to its item by some words, not by a name or a stored reading.' },
  maybe: { type: 'names', about: 'The keys of the items that one without an item may be about.' },
  position: POSITION,
};

/** Nothing of last week's report has a place in this week's. */
const WRITTEN_BEFORE: Fields = {
  text: { type: 'text', about: "As last week's report has it." },
  heading: { type: 'text', about: 'The heading above it there.' },
};

const previousTables = Object.entries(PREVIOUS_CLAIMS).map(([name, like]) => {
  const value: BuiltInField = { type: 'claimed', about: 'What it claimed.' };
  const about = `The \`${like}\` of last week's report.`;
  return [name, { about, fields: { ...SUBJECT, ...WRITTEN_BEFORE, value } }] as const;
});

export const ENGINE_TABLES: Readonly<Record<string, { readonly about: string; readonly fields: Fields }>> = {
  cells: {
    about: "Each compared cell of an item's row. It claims that the field has this value.",
    fields: { ...CLAIM_FIELDS, ...SHOWN },
  },
  figures: {
    about: 'Each figure of a summary or total row. It claims that the figure has this value.',
    fields: CLAIM_FIELDS,
  },
  numbers: {
    about: 'Each number that a figure reading names. It claims that the formula has this value.',
    fields: {
      ...CLAIM_FIELDS,
      block: { type: 'number', about: 'The same for the numbers of one table, or of the lines under one heading.' },
      inSentence: { type: 'boolean', about: 'It stands in a sentence, so no rule can make an error of it.' },
      unsure: { type: 'boolean', about: 'Its reading is marked `unsure`.' },
    },
  },
  listings: {
    about: "Each item's row or line in the report. It claims its section's state, if there is one.",
    fields: {
      ...CLAIM_FIELDS,
      ...SHOWN,
      block: {
        type: 'number',
        about: 'The same for all rows of one table and its continuations, or all lines of one list.',
      },
      mixed: { type: 'boolean', about: 'Its heading names several things, so it claims only one of them.' },
      selection: { type: 'boolean', about: 'Its heading says that the table is a selection.' },
      wording: { type: 'text', about: 'All that its row says, where the source has `knownBy`.' },
      partial: { type: 'boolean', about: 'The line may be about a sub-step.' },
    },
  },
  labels: { about: "Each status cell. It claims the label's state.", fields: { ...CLAIM_FIELDS, ...SHOWN } },
  sentences: {
    about: 'Each phrase found in the prose. Only L4 rules may read it.',
    fields: {
      ...CLAIM_FIELDS,
      loose: {
        type: 'boolean',
        about: 'Words that were not understood stand round it, so it may be about something else.',
      },
      word: {
        type: 'text',
        about: 'Of a count: the word beside it, if that is a value of the field that a figure `tallies`.',
      },
    },
  },
  passages: {
    about: 'Each line or paragraph of the report, once for each item that it is about. Only L4 rules may read it.',
    fields: {
      ...ITEM,
      ...PLACE,
      ...PASSAGE,
    },
  },
  quantities: {
    about: 'Each number in a passage about one item that no phrase accounts for. Only L4 rules may read it.',
    fields: {
      ...ITEM,
      ...PLACE,
      value: { type: 'number', about: 'The number.' },
      digits: { type: 'number', about: 'The place to which it may have been rounded: -2 for 8,500.' },
      unit: { type: 'text', about: 'What it counts, in the form that `$numbersIn` takes. Empty if nothing says.' },
      wording: { type: 'text', about: 'The whole passage.' },
      plan: PLAN,
    },
  },
  ...Object.fromEntries(previousTables),
  previousPassages: {
    about: "The `passages` of last week's report. Only L4 rules may read it.",
    fields: { ...ITEM, ...WRITTEN_BEFORE, ...PASSAGE },
  },
  states: {
    about:
      'Each item with each state that has a heading or a `leftOut`. It claims that the state is false, as leaving it out does.',
    fields: {
      ...SUBJECT,
      ...COMPARISON,
      leftOut: { type: 'text', about: "The state's `leftOut`.", choices: ['error', 'warning'] },
      saidAs: { type: 'field', about: "The state's `saidAs`." },
      said: {
        type: 'boolean',
        about:
          'A sentence says that the state, its `saidAs` or one of its `toldBy` holds. It can excuse, and never causes an error.',
      },
      implied: {
        type: 'boolean',
        about:
          "A line in the state's section covers the item without listing it, as by its person. It never causes an error.",
      },
      mentioned: {
        type: 'boolean',
        about: 'A sentence names the item in words that were not understood. It never causes an error.',
      },
      raised: { type: 'boolean', about: 'A line under issues or risks names the item. It never causes an error.' },
      told: { type: 'boolean', about: 'A line about this period is tied to the item. It never causes an error.' },
      doubted: { type: 'boolean', about: 'A table or a name that was not understood may be about the item.' },
    },
  },
  conflicts: {
    about: 'Each source cell that another file overrules.',
    fields: {
      ...SUBJECT,
      period: { type: 'period', about: 'The week of the two rows.' },
      value: { type: 'claimed', about: 'The overruled value, with its cell.' },
      expected: { type: 'claimed', about: 'The value that counts, with its cell.' },
      agrees: { type: 'boolean', about: 'Always false.' },
    },
  },
  sections: {
    about: 'Each heading or title row that names a state.',
    fields: {
      of: { type: 'text', about: 'The fact table that it is about.' },
      field: { type: 'field', about: 'Its state.' },
      heading: { type: 'text', about: 'The heading, as written.' },
      mixed: { type: 'boolean', about: 'It names several things.' },
    },
  },
  doubts: {
    about: 'Each thing that the readers could not settle.',
    fields: {
      kind: { type: 'text', about: `One of ${DOUBT_KINDS.join(', ')}.`, choices: DOUBT_KINDS },
      key: { type: 'key', about: 'The item that it is about.' },
      field: { type: 'field', about: 'The field that it is about.' },
      ...PLACE,
      detail: {
        type: 'text',
        about: "The candidates for a name, the other cell of a repeated key, or a number's label.",
      },
      share: { type: 'percent', about: 'The share of the report that it stands for.' },
      number: { type: 'money', about: 'The value of a number beneath the items.' },
      above: {
        type: 'money',
        about: "The sum of that number's column over the items since the last row with such a number.",
      },
      period: { type: 'period', about: 'The week of a source row.' },
      count: { type: 'number', about: 'How many rows it is about.' },
      shown: { type: 'any', about: 'A link to the values of a source row that does not count.', target: 'shown' },
    },
  },
};

/** What a suppression's `when` sees of `finding` and of `cause`. */
export const FINDING_FIELDS: Fields = {
  rule: { type: 'text', about: 'Its rule.' },
  layer: { type: 'text', about: 'Its layer.', choices: ['L1', 'L2', 'L3', 'L4'] },
  severity: { type: 'text', about: 'Its severity.', choices: ['error', 'warning', 'info'] },
  ...SUBJECT,
  ...PLACE,
};
