# yaml-language-server: $schema=../../schemas/pack.schema.json
# L3: does the report leave out something that the sources say must be in it?
rules:
  left-out:
    layer: L3
    warnWhen: leftOut = 'warning' or doubted or mayBeSaid or onlyCopiesItsStatus or onlyAmberOrRed or mayBeListed
    why:
      en: A missing row goes unnoticed, above all when the counts were adjusted to match.
      ko: 빠진 행은 눈에 띄지 않습니다. 건수까지 맞춰 놓았다면 더욱 그렇습니다.
    each: states
    when: expected and $exists(leftOut)
    require: disclosed
    source: task.key
    at: section ?? widerSection
    message:
      en: '{key} is missing from “{field}”.'
      ko: '{key} 과제가 ‘{field}’ 항목에 빠져 있습니다.'
    hints:
      - when: mayBeSaid
        message:
          en: A sentence names it in words that were not understood, and may already say so.
          ko: 이 과제를 언급한 문장을 해석하지 못했습니다. 그 문장에서 이미 밝혔을 수도 있습니다.
      - when: doubted
        message:
          en: A line or a table that was not understood may be about it. Its full name or its id would settle that.
          ko: 해석하지 못한 줄이나 표가 이 과제를 가리킬 수도 있습니다. 과제명 전체나 ID를 적으면 확인할 수 있습니다.
      - when: field = 'delayed' and $exists(task.progress)
        message:
          en: 'It was due {task.due} and is at {task.progress} (days late: {task.daysLate}).'
          ko: 계획완료일 {task.due}에서 {task.daysLate}일 지났고 진척률은 {task.progress}입니다.
      - when: field = 'delayed'
        message:
          en: 'It was due {task.due} and is not done (days late: {task.daysLate}).'
          ko: 계획완료일 {task.due}에서 {task.daysLate}일 지났고 완료되지 않았습니다.
      - when: field = 'notSubmitted'
        message:
          en: Its latest row is for {task.week}, and it was not finished.
          ko: 가장 최근 자료가 {task.week} 주차이고 완료되지 않았습니다.
      - when: field = 'stalled'
        message:
          en: It has stood at {task.progress} for three weeks.
          ko: 진척률이 3주째 {task.progress}입니다.
      - when: field in ['regressed', 'completed'] and $exists(task.previous)
        message:
          en: It went from {task.previous} to {task.progress}.
          ko: 진척률은 지난주 {task.previous}, 금주 {task.progress}입니다.
    examples:
      fires:
        - { row: { ID: T-late, Status: In progress } }
        - { section: Delayed, row: { ID: T-fine }, and: [{ section: Comments, sentence: T-late is delayed. }] }
      quiet:
        - { section: Delayed, row: { ID: T-late } }
        - { row: { ID: T-late, Status: Delayed } }
        - { section: Risks and issues, line: 'The sensors: no cable yet', about: T-late }
        - { row: { ID: T-dueToday, Status: In progress } }
        - { section: Completed, row: { ID: T-done } }
        - { row: { ID: T-done, Progress: 100% } }

  missing-from-all-tasks:
    layer: L3
    warnWhen: doubted
    why:
      en: A table that presents itself as complete is trusted to be.
      ko: 전체라고 적힌 표는 빠짐이 없다고 믿게 됩니다.
    each: states
    when: |
      field = 'allTasks' and expected and ($exists(section) ? $not(section.mixed) : whole.hasOverview)
    require: |
      $exists(section) ? $exists(listing) : $exists(task.inOverview)
    source: task.key
    at: section
    message:
      en: '{key} has a row this week and is missing from “{field}”.'
      ko: '{key} 과제는 금주 자료가 있으나 ‘{field}’ 항목에 빠져 있습니다.'
    examples:
      fires: [{ section: All tasks, row: { ID: T-fine }, about: T-late }]
      quiet: [{ section: Delayed, row: { ID: T-late }, about: T-fine }]

  cell-left-blank:
    layer: L3
    severity: info
    why:
      en: A blank is not a wrong value, but nothing is skipped in silence.
      ko: 빈칸은 틀린 값이 아니지만 말없이 넘어가지 않습니다.
    each: cells
    when: $not($exists(value))
    require: agrees or $not(task.current) or (field = 'daysLate' and $not(task.delayed))
    message:
      en: '{key}: {field} is blank; the sources give {expected}.'
      ko: '{key}: {field} 칸이 비어 있으나 원본 기준으로는 {expected}입니다.'
    examples:
      fires: [{ row: { ID: T-late, Last week: '-' } }]
      quiet: [{ row: { ID: T-fine, Last week: '-' } }, { row: { ID: T-stuck, Change: '-' } }]

# What the rules above rest on.
states:
  # It is people who fail to submit, so naming the owner is enough.
  notSubmitted:
    byPerson: true

facts:
  tasks:
    links:
      # Its row in a table whose heading names no state.
      unplaced: { one: listings, match: { key: key }, where: $not($exists(field)) }
      inOverview: { one: listings, match: { key: key }, where: overview }
      fullProgress: { one: cells, match: { key: key, field: "'progress'" }, where: value = 100 }
  listings:
    links:
      submittedBeside: { one: listings, match: { block: block }, where: task.current }
    fields:
      title: $fold(heading)
      # "Overall status" often heads a summary. It means all tasks only over a table that has most of them.
      titledOverall: $contains(title, /전체현황|전체진행|전체추진|fullstatus|overallstatus/)
      overview: titledOverall and $not(line or selection or $exists(field))
  team:
    links:
      overviewRows: { all: listings, where: overview }
      currentTasks: { all: tasks, where: current }
    fields:
      hasOverview: $count(overviewRows) >= 0.8 * $count(currentTasks)
  # One row for each task and state. `expected` says whether the state holds.
  states:
    links:
      section: { one: sections, match: { field: field } }
      listing: { one: listings, match: { key: key, field: field } }
      label: { one: labels, match: { key: key, field: saidAs ?? field } }
      widerSection: { one: sections, match: { field: saidAs } }
      whole: { one: team }
      zeroCount: { one: figures, match: { field: field }, where: value = 0 }
      widerListing: { one: listings, match: { key: key, field: saidAs } }
    fields:
      hasSection: $exists(section) or $exists(widerSection)
      # A sentence that was not understood may disclose it, unless the report counts none in that state.
      mayBeSaid: mentioned and $not(hasSection or $exists(zeroCount))
      onlyCopiesItsStatus: $not(hasSection) and task.repeatsOwnOnTrack
      onlyAmberOrRed: $not(hasSection) and $exists(task.labelledAmberOrRed) and field in ['delayed', 'regressed']
      # It stands under a heading that was not understood, among nothing but tasks that were not submitted.
      mayBeListed: |
        field = 'notSubmitted' and $not(hasSection) and $exists(task.unplaced) and $not($exists(task.unplaced.submittedBeside))
      # Naming a task under issues or risks tells the reader that it is in trouble.
      raisedAsTrouble: raised and field in ['delayed', 'regressed', 'stalled']
      inItsSection: $exists(listing) or $exists(widerListing) or implied
      # Good news needs no set words: its row shows 100%, or a line tells of the work.
      shownFinished: field = 'completed' and ($exists(task.fullProgress) or told)
      toldElsewhere: $exists(label) or said or raisedAsTrouble or shownFinished
      # A status label or a sentence is enough only where the report has no section for the state.
      disclosed: inItsSection or ($not(hasSection) and toldElsewhere)

suppressions:
  nothing-to-compare-with:
    why:
      en: A report's column cannot be known by its values until the sources' column for them is.
      ko: 원본에서 그 열을 찾기 전에는 보고서의 열을 값으로 알아볼 수 없습니다.
    hide: [column-not-understood]
    causes: [source-lacks-column]
    when: finding.field = cause.field
    recheck: false
    examples:
      hides:
        - row: { ID: T-1, Due: 2026-09-20, Gauge: 99% }
          sources: { ann.csv: "ID,Due,Dial\nT-1,2026-09-20,10%\nT-2,2026-09-21,35%\nT-3,2026-09-22,80%" }
      keeps: [{ row: { ID: T-late, Owner: Ann, Gauge: 99% } }]
