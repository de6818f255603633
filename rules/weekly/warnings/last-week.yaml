# yaml-language-server: $schema=../../../schemas/pack.schema.json
# This week against last week. The tables whose names begin with "previous" hold what last week's report said, and are
# empty without one. All of it is L4, so it can only warn.
rules:
  plan-not-followed-up:
    layer: L4
    why:
      en: A plan that is never mentioned again reads as done.
      ko: 다시 언급되지 않은 계획은 끝난 일로 읽힙니다.
    each: tasks
    when: $exists(lastPlan) and $not(finishedLastWeek)
    require: toldOf or planRetold or (moved and (shownInARow or mayBeToldOf))
    source: progress ?? status ?? key
    message:
      en: '{name}: last week’s report planned “{lastPlan.text}”, and this week’s does not say what became of it.'
      ko: '{name}: 지난주 보고서의 계획 ‘{lastPlan.text}’이(가) 어떻게 되었는지 금주 보고서에 없습니다.'
    hints: &movement
      - when: current and $exists(progressBefore) and $exists(progress)
        message:
          en: It was at {progressBefore} last week and is at {progress} now.
          ko: 진척률은 지난주 {progressBefore}, 금주 {progress}입니다.
      - when: $exists(status)
        message: { en: 'Its status is now {status}.', ko: '금주 상태는 {status}입니다.' }
    examples:
      fires:
        - {
            line: Gate sensors (40%),
            about: T-stuck,
            previous: &planned [{ section: Next week, line: Finish the shelf survey }],
          }
        - { row: { ID: T-stuck, Progress: 70% }, previous: *planned }
        - {
            line: Cold alerts,
            about: T-stuck,
            previous: [{ section: Next week, row: { Task: Shelf survey, Owner: Ann } }],
          }
        - { line: Cold alerts, about: T-stuck, previous: [{ sentence: Next week we finish the shelf survey. }] }
      quiet:
        - { section: Issues, line: We did not get to the shelf survey, previous: *planned }
        - { section: Next week, line: Finish the shelf survey, previous: *planned }
        - { row: { ID: T-late, Progress: 40% }, previous: [{ section: Next week, line: Wire the gate sensors }] }

  text-unchanged:
    layer: L4
    why:
      en: A report that starts from last week's file keeps whatever was not retyped.
      ko: 지난주 파일을 고쳐 쓴 보고서에는 손대지 않은 문장이 그대로 남습니다.
    each: tasks
    when: (moved or hasNewWork) and $exists(oldLine)
    require: $not($exists(staleLine))
    at: staleLine
    source: progress ?? status ?? key
    message:
      en: '{name}: “{staleLine.text}” is word for word in last week’s report too, although the task moved.'
      ko: '{name}: 과제에 변동이 있는데도 ‘{staleLine.text}’이(가) 지난주 보고서와 똑같습니다.'
    hints: *movement
    examples:
      fires:
        - { line: 'Gate sensors: dug the trench', previous: [{ line: 'Gate sensors: dug the trench' }] }
        - line: 'Yard gate: dug the post holes'
          previous: [{ line: 'Yard gate: dug the post holes' }]
          sources:
            ann.csv: "Week,ID,Task,Status,Work done\n2026-W34,T-1,Yard gate,Started,Holes dug\n2026-W35,T-1,Yard gate,Started,Hinges on"
      quiet:
        - { line: 'Gate sensors: laid the cable', previous: [{ line: 'Gate sensors: dug the trench' }] }
        - {
            line: 'Shelf survey: waiting for the scanner',
            previous: [{ line: 'Shelf survey: waiting for the scanner' }],
          }
        - { line: Gate sensors (in progress), previous: [{ line: Gate sensors (in progress) }] }

  due-date-moved-silently:
    layer: L4
    why:
      en: A task whose date is moved is never late, and a table shows only the new date.
      ko: 완료일을 미룬 과제는 지연으로 잡히지 않고, 표에는 바뀐 날짜만 보입니다.
    each: tasks
    when: current and active and $not(finished) and due > dueBefore
    require: moveIsTold or moveMayBeTold or shownAsLate or reportedDue.value = due
    at: dueCell
    source: due
    message:
      en: '{name}: the due date moved from {dueBefore} last week to {due}, and the report does not say so.'
      ko: '{name}: 계획완료일이 지난주 {dueBefore}에서 금주 {due}(으)로 늦춰졌으나 보고서에 언급이 없습니다.'
    examples:
      fires:
        - line: Yard gate (20%)
          sources:
            &later {
              ann.csv: "Week,ID,Task,Due,Progress\n2026-W34,T-1,Yard gate,2026-09-04,10%\n2026-W35,T-1,Yard gate,2026-09-18,20%",
            }
        - { row: { ID: T-fine, Due: 2026-10-01 }, previous: [{ row: { ID: T-fine, Due: 2026-09-20 } }] }
      quiet:
        - { line: 'Yard gate: now Sep 18, not Sep 4', sources: *later }
        - { line: The yard gate was pushed back two weeks, sources: *later }
        - { section: Issues, line: 'Yard gate: no hinges, so we expect it on Sep 18', sources: *later }

suppressions:
  left-from-last-week:
    why:
      en: The old numbers in a line that was left from last week are no further mistake.
      ko: 지난주 것이 그대로 남은 줄의 옛 숫자는 별개의 실수가 아닙니다.
    hide: [sentence-contradicts-task, quantity-differs-from-member]
    causes: [text-unchanged]
    when: finding.key = cause.key
    recheck: false
    examples:
      hides:
        [{ line: 'Gate sensors: dug the trench (30%)', previous: [{ line: 'Gate sensors: dug the trench (30%)' }] }]
      keeps: [{ line: 'Gate sensors: dug the trench (30%)' }]

  already-missed:
    why:
      en: A task that is left out of the report needs adding once.
      ko: 보고서에서 빠진 과제는 한 번만 넣으면 됩니다.
    hide: [plan-not-followed-up]
    causes: [left-out, missing-from-all-tasks, dropped-from-own-table]
    when: finding.key = cause.key
    recheck: false
    examples:
      hides: [{ line: Cold alerts, about: T-late, previous: [{ section: Next week, line: Wire the gate sensors }] }]
      keeps:
        [{ line: Cold alerts, about: T-issue, previous: [{ section: Next week, line: Install the label printers }] }]

# prettier-ignore
settings:
  # A line with one of these says that a date was moved.
  movedWords: [moved to, moved from, moves to, moves from, moved out, moved back, pushed, pushes, push back, slip, slips, slipped,
    slippage, postponed, deferred, rescheduled, replanned, rebaselined, re-baselined, extended, extension, revised, delay, delays, delayed,
    new date, new due date, new deadline, new target, now due, date change, date changes, date changed, schedule change, schedule changes,
    연기, 순연, 연장, 지연, 미뤄, 미룸, 늦춰, 늦어, 밀림, 밀려, 재조정, 일정 조정, 일정 변경, 완료일 조정, 완료일 변경, 기한 조정, 기한 변경, 납기 조정, 납기 변경]
  # So does one of these in a sentence that gives the new date.
  changedWords: [now, moved, moves, changed, updated, reset, instead, rather than, 조정, 변경, 수정, 이동]
  # A line with one of these is a plan under any heading.
  planWords: [next week, coming week, 차주, 다음 주, 내주]
  # A line with no more than a task's name and these words is as true this week as last.
  standingWords: [in progress, ongoing, continuing, continued, underway, working, work, on track, on schedule, as planned, status,
    delayed, overdue, late, owner, none, no issues, 진행 중, 계속, 지속, 정상, 순조, 예정대로, 계획대로, 추진, 수행, 작업, 지연, 담당, 특이사항 없음]
  # A line that is shorter than its task's name, and has fewer words than this, may be another name for it.
  fewestWordsOfAnUpdate: 4
  # A line that names no task has taken up a plan if it repeats this share of its words.
  planRepeatedFrom: 0.5

facts:
  tasks:
    links:
      lastPlan: { one: previousPassages, match: { key: key }, where: isPlan }
      reportedDue: { one: previousCells, match: { key: key, field: "'due'" }, where: $exists(value) }
      reportedProgress: { one: previousCells, match: { key: key, field: "'progress'" }, where: $exists(value) }
      dueCell: { one: cells, match: { key: key, field: "'due'" } }
      itsRows: { all: listings, match: { key: key } }
      labelledLate: { one: labels, match: { key: key, field: "'delayed'" }, where: value }
      oldLine: { one: passages, match: { key: key }, where: isOld }
      staleLine: { one: passages, match: { key: key }, where: isStale }
      newLine: { one: passages, match: { key: key }, where: isReport and $not($exists(lastTime)) }
    fields:
      # Where the sources keep no earlier week, last week's report remembers it.
      dueBefore: { is: lastWeek.due ?? reportedDue.value ?? earlier.due, type: date }
      progressBefore: { is: previous ?? reportedProgress.value, type: percent }
      moved: |
        current and ($exists(progress) and $exists(progressBefore) ? $abs(progress - progressBefore) >= 1 : status != lastWeek.status)
      # Without a figure for progress, a status stays the same for weeks, and only the member's words show a move.
      hasNewWork: |
        current and $not($exists(progress)) and $exists(workDone) and $exists(lastWeek.workDone) and workDone != lastWeek.workDone
      toldOf: $count(itsLines[$not(onlyQuotesThePlan)]) > 0 or $count(itsRows[$exists(field) and field != 'allTasks']) > 0
      shownInARow: $count(itsRows) > 0
      mayBeToldOf: key in wholeReport.untiedLines.maybe
      planRetold: $repeated(lastPlan.text, wholeReport.untiedLines.text) >= $settings.planRepeatedFrom
      shownAsLate: $exists(flaggedIn) or $exists(labelledLate)
      moveIsTold: |
        dueBefore in $datesIn([itsLines.text, dueCell.text], $asOf) or due in $datesIn(itsLines[issue].text, $asOf)
        or due in $datesIn($sentencesWith(itsLines.text, $settings.changedWords), $asOf)
        or $count($sentencesWith([itsLines.text, itsLines.heading, itsRows.heading], $settings.movedWords)) > 0
      moveMayBeTold: due in wholeReport.untiedNewDates

  team:
    links:
      untiedLines: { all: passages, where: $not($exists(key) or onlyQuotesThePlan) }
    fields:
      untiedNewDates: $datesIn($sentencesWith(untiedLines.text, [$settings.movedWords, $settings.changedWords]), $asOf)

  previousPassages:
    fields:
      isPlan: plan or ($not(past) and $count($sentencesWith(text, $settings.planWords)) > 0)

  passages:
    links:
      lastTime: { one: previousPassages, match: { key: key, text: text }, where: $not(plan or past) }
      asPlanned: { one: previousPassages, match: { text: text }, where: plan }
      newInColumn: { one: passages, match: { table: table, column: column }, where: $not($exists(lastTime)) }
    fields:
      onlyQuotesThePlan: past and $exists(asPlanned)
      # An issue, or the cause of a delay, may rightly stand for weeks, but not once its task is finished.
      isTrouble: issue or heading = task.flaggedIn.heading
      isReport: $not(plan or past) and ($not(isTrouble) or task.finished)
      isOld: $exists(lastTime) and isReport and isLongEnough and saysMoreThanItsName and retellsThisWeek < 1
      isLongEnough: |
        $exists(lastTime)
        and ($length(text) > $length(task.name) or $count($split(text, ' ')) >= $settings.fewestWordsOfAnUpdate)
      saysMoreThanItsName: |
        $exists(lastTime) and $repeated(text, [task.name, key, task.owner, $settings.standingWords]) < 1
      # The share of its words that are the member's own, of this week and of last.
      retellsThisWeek: |
        $exists(lastTime) ? $repeated(text, [task.name, task.workDone, task.memberNote, task.issue])
      retellsLastWeek: |
        $exists(lastTime) ? $repeated(text, [task.name, task.lastWeek.workDone, task.lastWeek.memberNote])
      # A title or a description stands beside new lines, or in a column of which nothing changes.
      mayBeADescription: $exists(task.newLine) or ($exists(column) and $not($exists(newInColumn)))
      isStale: isOld and (retellsLastWeek > retellsThisWeek or $not(mayBeADescription))
