# yaml-language-server: $schema=../../schemas/pack.schema.json
# L1: does this task, or this value, occur in the sources at all?
rules:
  unknown-task:
    layer: L1
    why:
      en: A task that no source has cannot be checked, and inflates the total.
      ko: 원본에 없는 과제는 검증할 수 없고 전체 건수를 부풀립니다.
    each: listings
    when: of = 'tasks' and $not(task.beyondSources)
    require: task.known
    alsoClaims: [allTasks]
    message:
      en: '{key} is not in the sources.'
      ko: '{key} 과제는 원본에 없습니다.'
    examples:
      fires: [{ section: All tasks, row: { ID: T-99, Progress: 40% } }]
      quiet: [{ section: All tasks, row: { ID: T-late, Progress: 40% } }]

  value-not-in-sources:
    layer: L1
    warnWhen: gapInHistory or mayMeanOtherwise
    why:
      en: A value that occurs nowhere in its source column was mistyped, miscalculated or made up.
      ko: 원본의 해당 열 어디에도 없는 값은 오타이거나 잘못 계산한 값입니다.
    each: cells
    when: comparable and $not(occurs)
    require: agrees = true
    message:
      en: '{key}: {field} is {value} in the report and {expected} by the sources.'
      ko: '{key}: {field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    examples:
      fires:
        - { row: { ID: T-fine, Progress: 66% } }
        - { row: { ID: T-late, Days late: 3 } }
      quiet:
        - { row: { ID: T-fine, Progress: 67% } }
        - { row: { ID: T-fine, Last week: 0% } }

  value-without-source:
    layer: L1
    severity: warning
    why:
      en: The lead may know a value that the member left blank, but nothing bears it out.
      ko: 담당자가 비워 둔 값을 팀장이 알고 있을 수는 있으나 근거가 없습니다.
    each: cells
    when: $exists(value) and lacks = 'value' and $not(task.undecidable)
    require: agrees = true
    message:
      en: '{key}: {field} is {value} in the report, and the source cell is empty.'
      ko: '{key}: {field} 값이 보고서에는 {value}이나 원본 칸은 비어 있습니다.'
    examples:
      fires: [{ row: { ID: T-fine, Completed on: 2026-08-27 } }]
      quiet: [{ row: { ID: T-done, Completed on: 2026-08-27 } }]

  wrong-figure:
    layer: L1
    warnWhen: field in ['overall', 'plannedOverall']
    why:
      en: Readers often stop at the summary.
      ko: 요약만 읽는 사람이 많습니다.
    each: figures
    when: $not(line)
    require: acceptable
    message:
      en: '{field} is {value} in the report and {expected} by the sources.'
      ko: '{field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    examples:
      fires: [{ section: Summary, row: { Item: Delayed, Value: 2 } }]
      quiet:
        - { section: Summary, row: { Item: Delayed, Value: 1 } }
        # An overdue task that was not submitted may be listed and counted as delayed.
        - section: Summary
          row: { Item: Delayed, Value: 2 }
          and: [{ section: Delayed, row: { ID: T-late } }, { section: Delayed, row: { ID: T-silent } }]

# What the rules above rest on.
facts:
  cells:
    fields:
      # Whether the cell can be called wrong. It cannot where the sources merely leave the value open.
      comparable: |
        $exists(value) and ($exists(expected) or agrees or lacks = 'row' or $not(task.known))
        and $not(task.beyondSources)
      # The task is not new, but the week in question has no row for it: the lead may have seen one.
      gapInHistory: lacks = 'row' and $exists(task.earlier)
  figures:
    links:
      # Tasks that a count may or may not include.
      leeway: { all: states, match: { field: field }, where: countable }
      whole: { one: team }
    fields:
      possibleAverage: |
        field = 'average' and value > whole.lowestAverage and value < whole.highestAverage
      acceptable: |
        $exists(agrees) ? agrees or possibleAverage or (value > expected and value <= expected + $count(leeway))
  states:
    fields:
      countable: $not($exists(expected)) or (fine and $not(expected) and ($exists(listing) or $exists(label)))
