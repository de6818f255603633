# A fictional school play's pack. Its names are ones that a later release might want, and mean something else here.
version: 1
extends: weekly

settings:
  planned: 1
  gap: 2
  light: 3
  rag: 4
  behindPlan: 5
  lines: 6
  previous: 7
  questions: 8
  plan: 9
  parent: 10
  people: 11

sources:
  entries:
    fields:
      planned: { type: date, en: [Rehearsal] }
      gap: { type: number, en: [Aisle width] }
      light: { type: category, en: [Lamp] }
      rag: { type: number, en: [Cloths] }
      lines: { type: number, en: [Spoken lines] }
      questions: { type: number, en: [Queries] }
      plan: { type: text, en: [Floor drawing] }
      parent: { type: person, en: [Guardian] }
      people: { type: number, en: [Cast size] }
  plan:
    optional: true
    needs: [[block], [seats]]
    fields:
      block: { type: category, en: [Seating block] }
      seats: { type: number, en: [Seats] }

facts:
  entries:
    links:
      previous: { one: entries, match: { key: key, week: week - 1 } }
  tasks:
    fields:
      behindPlan: { is: due - planned, type: number, en: [Days after rehearsal] }
  people:
    links:
      scenes: { all: tasks }
    fields:
      onStage: { is: $sum(scenes.people), en: [Players] }
  lines:
    links:
      scenes: { all: tasks }
    fields:
      toLearn: { is: $sum(scenes.lines), en: [Lines to learn] }
  questions:
    links:
      scenes: { all: tasks }
    fields:
      asked: $sum(scenes.questions)
  previous:
    links:
      rows: { all: entries, where: week < $period }
    fields:
      scenes: $count(rows)

# Each rule reads its namesake, and holds it against the team's own meaning. Each fires once on ../sources.
rules:
  planned:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(planned)
    require: planned + $settings.planned > $date('2026-09-08')
    message: '{key} rehearses on {planned}.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: &play
            log.csv: |
              Week,ID,Task,Owner,Due,Progress,Rehearsal,Aisle width,Lamp,Cloths,Spoken lines,Queries,Floor drawing,Guardian,Cast size
              2026-W34,S-1,Forest scene,Mia Lark,2026-10-02,20%,2026-09-07,90,Red,4,120,2,Sheet A,Ora Lark,6
              2026-W34,S-2,Harbour scene,Tom Wren,2026-10-09,35%,2026-09-14,120,Green,6,80,0,Sheet B,Ed Wren,9
              2026-W34,S-3,Castle scene,Mia Lark,2026-10-16,50%,2026-09-21,150,Amber,8,45,1,Sheet C,Ora Lark,12
              2026-W35,S-1,Forest scene,Mia Lark,2026-10-02,30%,2026-09-07,90,Red,4,120,2,Sheet A,Ora Lark,6
              2026-W35,S-2,Harbour scene,Tom Wren,2026-10-09,55%,2026-09-14,120,Green,6,80,0,Sheet B,Ed Wren,9
              2026-W35,S-3,Castle scene,Mia Lark,2026-10-16,65%,2026-09-21,150,Amber,8,45,1,Sheet C,Ora Lark,12
            seats.csv: "Seating block,Seats\nStalls,120\nGallery,45"
      quiet: [{ row: { ID: T-fine } }]
  gap:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(gap)
    require: gap >= 50 * $settings.gap
    message: '{key} has an aisle of {gap} cm.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  light:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(light)
    require: light != 'Green' and $settings.light = 3
    message: '{key} has a {light} lamp.'
    examples:
      fires:
        - row: { ID: S-2 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  rag:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(rag)
    require: rag < 2 * $settings.rag
    message: '{key} needs {rag} cloths.'
    examples:
      fires:
        - row: { ID: S-3 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  behindPlan:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(behindPlan) and light = 'Amber'
    require: behindPlan < $settings.behindPlan
    message: '{key} is due {behindPlan} days after its rehearsal.'
    examples:
      fires:
        - row: { ID: S-3 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  lines:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: lines
    when: toLearn > 0
    require: toLearn < $settings.lines
    message: 'There are {toLearn} lines to learn.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  previous:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: entries
    when: $exists(previous.gap)
    require: progress - previous.progress < 10 + $settings.previous
    message: '{key} leapt from {previous.progress}.'
    examples:
      fires:
        - row: { ID: S-2 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  questions:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: questions
    when: asked > 0
    require: asked >= $settings.questions
    message: 'Only {asked} queries came.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  plan:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: plan
    when: $exists(seats)
    require: seats > 10 * $settings.plan
    message: '{block} has {seats} seats.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  parent:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: tasks
    when: $exists(parent)
    require: parent != 'Ed Wren' and $settings.parent = 10
    message: '{key} is looked after by {parent}.'
    examples:
      fires:
        - row: { ID: S-2 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
  people:
    layer: L2
    severity: warning
    why: The team's own rule.
    each: people
    when: onStage > 0
    require: onStage <= $settings.people
    message: '{onStage} players are too many.'
    examples:
      fires:
        - row: { ID: S-1 }
          sources: *play
      quiet: [{ row: { ID: T-fine } }]
