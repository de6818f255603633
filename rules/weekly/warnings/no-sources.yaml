# yaml-language-server: $schema=../../../schemas/pack.schema.json
# A report that is checked without sources. Its own task table stands in for them, and the table of last week's report
# for last week, so every other rule applies as it is. An example with `sources: {}` has none.
rules:
  no-source-seen:
    layer: L3
    severity: warning
    why:
      en: A report that agrees with itself may still be wrong. A team that keeps no tracker can switch this off.
      ko: 앞뒤가 맞는 보고서도 틀릴 수 있습니다. 별도의 현황표가 없는 팀은 이 규칙을 꺼도 됩니다.
    each: doubts
    when: kind = 'noSources'
    require: false
    message:
      en: >-
        No source was seen. The report was only held against its own task table, so a wrong value or a missing row in
        that table goes unnoticed. If there are spreadsheets, give them as sources.
      ko: >-
        원본을 보지 못했습니다. 보고서를 그 안의 과제 표와만 대조했으므로 그 표의 틀린 값이나 빠진 행은 알 수 없습니다.
        스프레드시트가 있다면 원본으로 지정하세요.
    examples:
      fires: [{ row: &gate { Task: Yard gate, Due: 2026-09-18, Progress: 20% }, sources: {} }]
      quiet: [{ row: { ID: T-late, Progress: 40% } }]

  own-table-is-partial:
    layer: L3
    severity: info
    why:
      en: A table of some tasks cannot say how many there are in all.
      ko: 일부 과제만 실은 표로는 전체 건수를 알 수 없습니다.
    each: team
    when: $exists(sourceless)
    require: $exists(allTasksSection) or $not($exists(narrowRow) or $exists(strangeRow) or $exists(strangeName))
    at: sourceless
    message:
      en: The task table has only some of the tasks, so the report's counts were not held against it.
      ko: 과제 표에 일부 과제만 있어 보고서의 건수는 이 표와 대조하지 않았습니다.
    examples:
      fires: [{ section: Major projects, row: *gate, sources: {} }]
      quiet: [{ section: Projects, row: *gate, sources: {} }]

  dropped-from-own-table:
    layer: L4
    why:
      en: Without sources, only last week's report shows that an unfinished task has gone.
      ko: 원본이 없으면 끝나지 않은 과제가 사라졌다는 것은 지난주 보고서로만 알 수 있습니다.
    each: tasks
    when: wasOpenLastWeek and wholeReport.keepsItsTasks
    require: current or shownInARow or toldOf
    message:
      en: '{name} was unfinished in the table of last week’s report, and is nowhere in this week’s.'
      ko: '{name}: 지난주 보고서의 표에는 미완료로 있었으나 금주 보고서에는 없습니다.'
    examples:
      fires:
        - row: *gate
          about: Roof repair
          sources: {}
          previous: &both [{ row: *gate }, { row: { Task: Roof repair, Due: 2026-09-18, Progress: 80% } }]
      quiet:
        - { row: *gate, and: [{ line: The roof repair is done }], sources: {}, previous: *both }

  # The table need not have every task that the report names.
  unknown-task:
    warnWhen: $exists(task.wholeReport.sourceless)

suppressions:
  counts-of-a-partial-table:
    why:
      en: A count of all tasks rightly differs from a table of some.
      ko: 전체 건수는 일부만 실은 표와 다른 것이 당연합니다.
    hide: [wrong-figure, sentence-contradicts-figure, line-contradicts-figure]
    causes: [own-table-is-partial]
    recheck: false
    examples:
      hides: [{ section: Major projects, row: *gate, and: &count [{ sentence: 4 tasks are delayed. }], sources: {} }]
      keeps: [{ section: Projects, row: *gate, and: *count, sources: {} }]

facts:
  tasks:
    fields:
      wasOpenLastWeek: lastWeek.fromReport and active and finishedLastWeek = false
  team:
    links:
      sourceless: { one: doubts, where: kind = 'noSources' }
      allTasksSection: { one: sections, where: field = 'allTasks' }
      # A row of the table that stands in, under a heading that makes it a selection or one state's.
      narrowRow: { one: listings, where: standsIn and (selection or $exists(field)) }
      strangeRow: { one: listings, where: $not(task.known or field = 'notSubmitted') }
      strangeName: { one: doubts, where: kind = 'rewordedRows' }
    fields:
      # A table of each week's doings has new rows every week.
      keepsItsTasks: $count(tasks[wasOpenLastWeek and current]) * 2 >= $count(tasks[wasOpenLastWeek])
  listings:
    fields:
      standsIn: table = task.wholeReport.sourceless.table
