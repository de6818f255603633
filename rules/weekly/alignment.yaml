# yaml-language-server: $schema=../../schemas/pack.schema.json
# L2: it occurs in the sources, but is it this task's, this week?
rules:
  value-belongs-to-another-row:
    layer: L2
    warnWhen: gapInHistory or mayMeanOtherwise
    why:
      en: A real value in the wrong row looks right to a reader.
      ko: 다른 행의 실제 값은 읽는 사람에게 맞는 값처럼 보입니다.
    each: cells
    when: comparable and occurs
    require: agrees = true
    message:
      en: '{key}: {field} is {value} in the report and {expected} by the sources.'
      ko: '{key}: {field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    # Whose value it is, only where that is likely.
    hints:
      - when: field = 'progress' and value = task.previous
        message: { en: That is last week's figure., ko: 지난주 값입니다. }
      - when: field = 'due' and value = task.lastWeek.due
        message: { en: That was the date last week., ko: 지난주에 적혀 있던 날짜입니다. }
      - when: value = above.expected
        message:
          en: That value belongs to {above.key}, in the row above.
          ko: 바로 위 행인 {above.key} 과제의 값입니다.
      - when: value = below.expected
        message:
          en: That value belongs to {below.key}, in the row below.
          ko: 바로 아래 행인 {below.key} 과제의 값입니다.
    examples:
      fires: [{ row: { ID: T-late, Progress: 30% } }]
      quiet: [{ row: { ID: T-late, Progress: 40% } }]

  wrongly-listed:
    layer: L2
    # A line that says more than the task's name may be about a sub-step.
    warnWhen: cautious or partial
    why:
      en: A task under the wrong heading flatters its owner, or blames them for nothing.
      ko: 엉뚱한 항목에 실린 과제는 실적을 부풀리거나 담당자를 억울하게 합니다.
    each: listings
    when: task.known and $exists(field) and $not(mixed) and $not(membersOwnStep)
    require: |
      fine ? true : agrees
    source: expected ?? task.key
    message:
      en: '{key} is listed under “{field}”, which the sources do not bear out.'
      ko: '{key} 과제가 ‘{field}’ 항목에 있으나 원본과 맞지 않습니다.'
    hints: &theFacts
      - when: $not(task.active)
        message: { en: 'Its status is {task.status}.', ko: '원본의 상태는 {task.status}입니다.' }
      - when: field = 'notSubmitted' or $not(task.current)
        message:
          en: Its latest row is for {task.week}.
          ko: 가장 최근 자료는 {task.week} 주차입니다.
      - when: field in ['regressed', 'stalled', 'completed'] and $exists(task.previous) or (field = 'onTrack' and task.regressed)
        message:
          en: It was at {task.previous} last week and is at {task.progress} now.
          ko: 진척률은 지난주 {task.previous}, 금주 {task.progress}입니다.
      - when: $exists(task.progress)
        message:
          en: It is at {task.progress} and due {task.due}.
          ko: 진척률 {task.progress}, 계획완료일 {task.due}입니다.
      - when: true
        message:
          en: Its status is {task.status}, and it is due {task.due}.
          ko: 원본의 상태는 {task.status}, 계획완료일은 {task.due}입니다.
    examples:
      fires:
        - { section: Delayed, row: { ID: T-dueToday } }
        - { section: Completed, row: { ID: T-fine } }
      quiet:
        - { section: Delayed, row: { ID: T-late } }
        - { section: Delayed, row: { ID: T-silent } }
        - { section: Not submitted, row: { ID: T-longGone } }
        - { section: Completed, row: { ID: T-doneBefore } }

  wrong-label:
    layer: L2
    warnWhen: cautious
    why:
      en: A status label is read in place of the numbers.
      ko: 읽는 사람은 숫자 대신 상태 표시를 봅니다.
    each: labels
    when: task.known and $not(judgedAsLight)
    require: |
      fine ? true : agrees
    source: expected ?? task.key
    message:
      en: '{key} is labelled “{text}”, which the sources do not bear out.'
      ko: '{key} 과제의 상태가 ‘{text}’(으)로 적혀 있으나 원본과 맞지 않습니다.'
    hints: *theFacts
    examples:
      fires: [{ row: { ID: T-late, Status: Done } }, { row: { ID: T-back, Status: On track } }]
      quiet: [{ row: { ID: T-late, Status: In progress } }]

  row-repeated:
    layer: L2
    severity: warning
    why:
      en: A row pasted twice often stands where another should be.
      ko: 두 번 붙여 넣은 행은 다른 과제의 자리를 차지한 경우가 많습니다.
    each: listings
    when: $not(line) and $not(mixed)
    require: (table = first.table and row = first.row) or field != first.field
    source: task.key
    message:
      en: '{key} is already in row {first.row} of this table.'
      ko: '{key} 과제가 이 표의 {first.row}행에 이미 있습니다.'
    examples:
      fires:
        - section: All tasks
          row: { ID: T-late }
          and: [{ section: All tasks, row: { ID: T-late } }]
      quiet:
        - section: All tasks
          row: { ID: T-late }
          and: [{ section: Delayed, row: { ID: T-late } }]

  sources-disagree:
    layer: L2
    severity: warning
    why:
      en: The file that covers fewer weeks (the submission) counts, and the other needs correcting.
      ko: 더 적은 주차를 담은 파일(제출본)이 기준이며 다른 파일은 고쳐야 합니다.
    each: conflicts
    # Older weeks play no part in any judgement.
    when: period >= $period - 2
    require: agrees
    message:
      en: '{key}, {period}: {field} is {expected} in {@expected}, which counts, and {value} in {@value}.'
      ko: '{key}, {period}: {field} 값이 기준인 {@expected}에는 {expected}, {@value}에는 {value}입니다.'
    examples:
      fires:
        - row: { ID: T-1, Progress: 15% }
          sources:
            master.csv: "Week,ID,Progress\n2026-W34,T-1,5%\n2026-W35,T-1,10%"
            ann.csv: "Week,ID,Progress\n2026-W35,T-1,15%"
      quiet: [{ row: { ID: T-fine, Progress: 67% } }]

# What the rules above rest on.
facts:
  cells:
    links:
      above: { one: cells, match: { table: table, field: field, row: row - 1 } }
      below: { one: cells, match: { table: table, field: field, row: row + 1 } }
  listings:
    links:
      first: { one: listings, match: { block: block, key: key }, lowest: position }
