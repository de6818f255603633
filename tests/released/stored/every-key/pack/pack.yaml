# A fictional garden team's pack, which uses every key that version 1 of the format had at its release.
version: 1
name: garden
about: { en: A fictional garden team's weekly report., ko: 가상의 정원 팀 주간보고입니다. }
extends: weekly
period: { every: week, asOfDay: friday }
settings: { mostHours: 30, lookDays: 3 }
sample:
  period: 2026-W35
  asOf: 2026-08-28
  sources:
    hours.csv: |
      Week,ID,Task,Progress,Hours
      2026-W35,T-busy,Hedge cutting,10%,35
    orders.csv: |
      Order,Goods,Supplier,Ordered,Cost,Delivery
      O-1,Mulch,Fernhill,2026-08-03,$40,Arrived

sources:
  entries:
    period: week
    fields:
      hours: { type: number, title: Hours worked, en: [Hours], ko: [투입시간], zh: [工时] }
  orders:
    key: order
    name: goods
    needs: [[order], [cost]]
    knownBy: [[ordered, cost]]
    called: [orders]
    files: ['orders*']
    optional: true
    fields:
      order: { type: key, en: [Order] }
      goods: { type: name, en: [Goods] }
      supplier: { type: category, fillDown: true, en: [Supplier] }
      ordered: { type: date, en: [Ordered] }
      cost: { type: money, en: [Cost] }
      currency: { type: category, signOf: cost, compare: false, en: [Currency] }
      month: { type: category, monthOf: ordered, en: [Month] }
      site: { type: category, standsIn: banner, en: [Site] }
      account: { type: category, joins: [supplier, month] }
      delivery:
        type: category
        closed: true
        ifBlank: awaited
        worst: [awaited, arrived]
        en: [Delivery]
        values:
          awaited: { en: [Awaited], ko: [입고 대기], zh: [待收货] }
          arrived: { en: [Arrived] }
  slips:
    json: receipts.schema.json
    optional: true
    needs: [[vendor], [amount]]
    fields:
      vendor: { type: text, en: [Vendor] }
      amount: { type: money, en: [Amount] }
      date: { type: date, en: [Paid on] }
  seeds:
    forExamples: true
    optional: true
    sheets: [Seeds]
    needs: [[variety]]
    fields:
      variety: { type: category, en: [Variety] }

facts:
  tasks:
    owner: owner
    countedIn: team
    labelColumn: { en: [Standing] }
    proseColumn: { en: [Gardener's word] }
    links:
      first: { one: entries, match: { key: key }, where: week <= $period, lowest: week }
      last: { one: entries, match: { key: key }, highest: week }
    fields:
      gained:
        is: last.progress - first.progress
        type: points
        title: Gain so far
        also: [last.progress]
        en: [Gained]
        ko: [누적 증가]
        zh: [累计增加]
  listings:
    links:
      self: { one: listings, match: { key: key, field: field } }
  team:
    fields:
      allHours: { is: '$sum(tasks[current].hours)', under: tasks.hours, underState: allTasks, en: [Hours in all] }
  purchases:
    onePer: orders.key
    item: purchase
    keyColumn: { en: [Purchase] }
    section: { en: [Purchases] }
    links:
      row: { one: orders, match: { key: key } }
      rows: { all: orders, match: { key: key } }
      slip: { pair: slips, match: { amount: cost }, near: { date: ordered }, within: $settings.lookDays }
    copy: row

states:
  # With a second table of items, the release asks each of its own states which one it is about.
  delayed: { of: tasks }
  notSubmitted: { of: tasks }
  regressed: { of: tasks }
  stalled: { of: tasks }
  completed: { of: tasks }
  allTasks: { of: tasks }
  done: { of: tasks }
  unfinished: { of: tasks }
  onTrack: { of: tasks }
  notStarted: { of: tasks }
  setAside: { of: tasks }
  nearlyDone: { of: tasks }
  overdue: { of: tasks }
  missedDeadline: { of: tasks }
  ahead: { of: tasks }
  advancing: { of: tasks }
  unchanged: { of: tasks }
  hasIssues: { of: tasks }
  overworked:
    of: tasks
    is: current and hours > $settings.mostHours
    title: Overworked
    unknownWhen: current and $not($exists(hours))
    needs: { some: $exists(hours), reason: The sources give no hours. }
    leftOut: warning
    byPerson: true
    toldBy: [stalled]
    saidAs: unfinished
    fineWhen: hours = $settings.mostHours
    cautiousWhen: $not(finished)
    source: hours
    counted: true
    trueOf: [T-busy]
    en: { heading: [Overworked], label: [Overworked], says: [overworked] }
    ko: [과부하]
    zh: [超负荷]

rules:
  cell-left-blank: { off: We leave cells blank on purpose. }
  too-many-hours:
    layer: L2
    severity: error
    warnWhen: task.hours <= 40
    why: Nobody should spend the whole week on one bed.
    each: listings
    when: $exists(task.hours) and field = 'allTasks'
    require: task.hours <= $settings.mostHours
    expected: task.hours
    source: task.hours
    at: self
    alsoClaims: [allTasks]
    message: '{key} took {task.hours} hours.'
    hints: [{ when: task.hours > 50, message: Is it a slip of the finger? }]
    examples:
      fires:
        - section: All tasks
          row: { ID: G-1 }
          about: G-1
          settings: { mostHours: 5 }
          sources: &busy
            log.csv: |
              Week,ID,Progress,Hours
              2026-W35,G-1,10%,45
          and:
            - { section: Notes, sentence: It rained. }
            - { section: Notes, line: Gloves are in the shed }
            - { section: Other, row: { ID: G-1 } }
        - { section: All tasks, line: G-1, sources: *busy }
        - { sentence: It rained., and: [{ section: All tasks, row: { ID: G-1 } }], sources: *busy }
      quiet:
        - { sentence: T-fine is on track. }
  no-slip:
    layer: L3
    severity: warning
    why: A purchase without a slip cannot be refunded.
    each: purchases
    when: delivery = 'arrived'
    require: $exists(slip)
    message: '{key} from {supplier} has no slip.'
    examples:
      fires: [{ section: Purchases, row: { Order: O-1, Cost: $40 } }]
      quiet: [{ row: { ID: T-fine } }]

suppressions:
  said-in-one-breath: { off: We want to see each sentence. }
  hours-are-reported-once:
    why: One finding about a task's hours is enough.
    hide: [left-out]
    causes: [too-many-hours]
    when: finding.key = cause.key and finding.field = 'overworked'
    recheck: false
    examples:
      hides: [{ section: All tasks, row: { ID: G-1 }, sources: *busy }]
      keeps: [{ row: { ID: T-late } }]

unchecked:
  - { what: column, reason: Nobody records the weather., en: [Weather], ko: [날씨], zh: [天气] }

waivers:
  - { rule: left-out, key: G-4, field: delayed, reason: The stone comes in September., until: 2026-09-30 }

words:
  en:
    asOf: [as it stood on]
    periodEnd: [week closing]
    period: [garden week]
    written: [penned on]
    blank: [nowt]
    none: [nothing to tell]
    unchanged: [as it was]
    firstTime: [fresh]
    ditto: [likewise]
    titles: [Head gardener]
    totals: [The lot]
    subtotals: [This bed]
    rowNumbers: [Running no.]
    groupColumns: [Heap]
    counts: [pots]
    comparisons: [set against]
    thisTime: [these seven days]
    otherTime: [Come spring]
    selection: [pick of]
    topics: [Wildlife]
    details: [whys and wherefores]
    notStates: [frost]
    fillers: [herewith]
    joiners: [alongside]
    groups: [gang]
    continued: [carried overleaf]
    leadIns: [set out here]
    pairs:
      - { fields: [previous, progress], between: ['>>'], heading: [Then and now], within: progress }

grammar:
  en:
    everyWord: true
    classes: { gardenTool: [spade, rake] }
    spellings: { '12': [a round dozen] }
    abbreviations: [cv.]
    clauseBreaks: [whereupon]
    joiners: [alongside]
    negation: { before: [nowise], after: [not a whit] }
    guards: { weather: [weather permitting] }
    fillers: [by my <gardenTool>]
    endings: [ish]
    asides: { anywhere: [come rain or shine], before: [at cockcrow], after: [by lamplight] }
    itself: [the said bed]
    otherSubject: [the moles]
    amounts: { about: ['{n} or thereabouts'], atLeast: ['{n} and then some'], atMost: ['{n} at a push'] }
    counts: ['{n} beds are {state}']
    nothing: [not a sausage]
