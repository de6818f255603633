# yaml-language-server: $schema=../../schemas/pack.schema.json
# L4: does a sentence contradict the data? Never more than a warning: the loader refuses anything else.
# The phrases are in language/. The states and fields here are those that only a sentence claims.
rules:
  sentence-contradicts-task:
    layer: L4
    why:
      en: Readers believe the prose over the table.
      ko: 읽는 사람은 표보다 문장을 믿습니다.
    each: sentences
    when: |
      task.known and ($not(loose) or goesBeyondTheMember)
      and $not(oneOfItsOwners or membersOwnShare or finishedWhoKnowsWhen or isItsOwnWord)
      and $not(value = true and fairToAssert) and $not(value = false and fairToDeny)
    require: agrees
    source: expected ?? task.progress ?? task.key
    message:
      en: '{key}: the sentence says “{text}”, which the sources do not bear out.'
      ko: '{key}: 문장에는 ‘{text}’(이)라고 되어 있으나 원본과 맞지 않습니다.'
    hints:
      - when: field = 'hasIssues'
        message:
          { en: 'Its issue field says “{task.issue}”.', ko: '원본의 이슈 칸에 ‘{task.issue}’(이)라고 적혀 있습니다.' }
      - when: field in ['progress', 'planned', 'gap', 'previous', 'change', 'remaining', 'daysLate', 'due', 'start', 'doneOn', 'owner']
        message: { en: '{field} is {expected}.', ko: '{field} 값은 {expected}입니다.' }
      - when: field in ['amber', 'red']
        message: { en: 'Its own row says “{task.ownWord}”.', ko: '원본의 상태는 ‘{task.ownWord}’입니다.' }
      - when: field = 'ahead' and task.gap < 0
        message:
          en: It is at {task.progress} against a plan of {task.planned}.
          ko: 계획 {task.planned} 대비 실적 {task.progress}입니다.
      - when: field = 'setAside' or $not(task.active)
        message: { en: 'Its status is {task.status}.', ko: '원본의 상태는 {task.status}입니다.' }
      - when: field = 'notSubmitted'
        message: { en: 'Its latest row is for {task.week}.', ko: '가장 최근 자료는 {task.week} 주차입니다.' }
      - when: |
          $exists(task.previous)
          and (field in ['advancing', 'unchanged', 'stalled', 'regressed'] or (field in ['onTrack', 'ahead'] and $not(task.delayed)))
        message:
          en: It was at {task.previous} last week and is at {task.progress} now.
          ko: 진척률은 지난주 {task.previous}, 금주 {task.progress}입니다.
      - when: task.done and $exists(task.doneOn) and $exists(task.due)
        message:
          en: It was due {task.due} and completed {task.doneOn}.
          ko: 계획완료일 {task.due}, 실제완료일 {task.doneOn}입니다.
      - when: $exists(task.progress) and $exists(task.due)
        message:
          en: It is at {task.progress} and due {task.due}.
          ko: 진척률 {task.progress}, 계획완료일 {task.due}입니다.
      - when: $exists(task.progress)
        message: { en: 'It is at {task.progress}.', ko: '진척률은 {task.progress}입니다.' }
      - when: $exists(task.status)
        message: { en: 'Its status is {task.status}.', ko: '원본의 상태는 {task.status}입니다.' }
    examples:
      fires:
        - { sentence: T-late is on track. }
        - { sentence: T-late went from 30% to 88%. }
        - { sentence: No issues on T-issue. }
        - { sentence: T-back 진척률이 지난주보다 올랐습니다. }
      quiet:
        - { sentence: T-late is delayed. }
        - { sentence: T-late is not on track. }
        - { sentence: T-late will be done next week. }
        - { sentence: The design of T-late is done. }
        - { sentence: T-late 과제는 완료되지 않았습니다. }

  sentence-contradicts-figure:
    layer: L4
    why:
      en: The opening sentence is often last week's.
      ko: 첫 문장은 지난주 것이 그대로 남는 일이 많습니다.
    each: sentences
    when: countsTasks and field != 'byStatus' and $not(value = ownCount)
    require: |
      $exists(agrees) ? agrees or (value > expected and value <= expected + $count(leeway))
    message:
      en: The sentence gives {field} as {value}; the sources give {expected}.
      ko: 문장의 {field} 값은 {value}이나 원본 기준으로는 {expected}입니다.
    examples:
      fires: [{ sentence: 4 tasks are delayed. }]
      quiet: [{ sentence: 1 task is delayed. }]

  line-contradicts-figure:
    layer: L4
    why:
      en: A figure in a line of text is read less surely than one in a table.
      ko: 글줄 속의 숫자는 표의 숫자만큼 확실하게 읽을 수 없습니다.
    each: figures
    when: line
    require: acceptable
    message:
      en: The line gives {field} as {value}; the sources give {expected}.
      ko: 이 줄의 {field} 값은 {value}이나 원본 기준으로는 {expected}입니다.
    examples:
      fires: [{ line: 'Delayed: 4' }]
      quiet: [{ line: 'Delayed: 1' }]

# What the rules above rest on.
settings:
  # The least progress of which "almost done" is fair.
  nearlyDoneFrom: 70
  # What an issue field may hold and still mean that there is none.
  # prettier-ignore
  noIssue: [none, 'no', nil, nothing, no issues, no issue, ok, x,
    없음, 무, 해당 없음, 해당없음, 이슈 없음, 특이사항 없음, 특이 사항 없음]

states:
  # "It missed its deadline", of an unfinished task, tells the reader of the delay.
  delayed:
    toldBy: [missedDeadline, overdue]
  nearlyDone:
    is: progress >= $settings.nearlyDoneFrom and $not(done)
    unknownWhen: $not($exists(progress))
    source: progress
    counted: false
    title: { en: Nearly done, ko: 완료 임박 }
  overdue:
    is: pastDue and $not(done)
    unknownWhen: $not($exists(due) and $exists(done))
    source: due
    counted: false
    title: { en: Past its due date, ko: 기한 경과 }
  missedDeadline:
    is: |
      done ? doneOn > due : pastDue
    unknownWhen: $not($exists(due) and $exists(done)) or (done and $not($exists(doneOn)))
    source: due
    counted: false
    title: { en: Missed its due date, ko: 기한 미준수 }
  ahead:
    # Without planned progress in the sources, only what rules it out is known.
    is: onTrack and $not(stalled or gap < 0) and $not(done and doneOn > due)
    unknownWhen: $not($exists(onTrack))
    source: due
    counted: false
    title: { en: Ahead of plan, ko: 계획보다 앞섬 }
  advancing:
    is: progress > previous
    unknownWhen: $not(current and $exists(progress) and $exists(previous))
    source: progress
    counted: false
    title: { en: Advancing, ko: 진척 있음 }
  unchanged:
    is: progress = previous
    unknownWhen: $not(current and $exists(progress) and $exists(previous))
    source: progress
    counted: false
    title: { en: Unchanged, ko: 변동 없음 }
  hasIssues:
    is: current and $exists(issue) and $not($lowercase(issue) in $settings.noIssue)
    source: issue
    counted: false
    title: { en: Has issues, ko: 이슈 있음 }

facts:
  tasks:
    fields:
      remaining:
        is: 100 - progress
        type: percent
        title: { en: Remaining, ko: 잔여 }

  sentences:
    links:
      saidDone: { one: sentences, match: { key: key, field: "'done'" }, where: value = true and $not(loose) }
      # Tasks that a count may or may not include.
      leeway: { all: states, match: { field: countOf }, where: countable }
    fields:
      countOf: |
        $not($exists(key)) ? field
      oneOfItsOwners: |
        field = 'owner' and $exists(task.owner) and $contains($lowercase(task.owner), $lowercase($string(value)))
      # How late a finished task was cannot be told without the day on which it was finished.
      finishedWhoKnowsWhen: |
        field in ['daysLate', 'delayed', 'overdue'] and value != false and task.done and task.pastDue and $not($exists(task.doneOn))
        and ($exists(saidDone) or task.completed)
      # "The shop is open", of the task "Open the shop", does not call it unfinished.
      isItsOwnWord: |
        (field = 'unfinished' or (field = 'done' and value = false)) and task.done
        and $repeated(text, [task.name, task.workDone]) = 1
      # Sentences use words more loosely than headings do. These are fair to say, although the state does not hold.
      fairToAssert: |
        fine
        or field = 'hasIssues'
        or (field = 'overdue' and (task.ownStatus = 'late' or task.gap < 0) and $not($contains(text, /due|deadline|date|기한|마감/i)))
        or (field in ['missedDeadline', 'delayed'] and task.due = $asOf and task.finished = false)
        or (field in ['amber', 'red'] and $length(text) = 1)
        or (field = 'stalled' and (cautious or task.unchanged or $not(task.active) or $exists(saidDone)))
        or (field = 'delayed' and (task.regressed or (task.done and task.missedDeadline)))
        or (field = 'overdue' and task.missedDeadline and $exists(saidDone))
      fairToDeny: |
        field in ['ahead', 'nearlyDone']
        or (field = 'onTrack' and (task.stalled or task.missedDeadline or task.hasIssues or task.declaredTrouble or task.gap < 0))
        or (field = 'unfinished' and $not(task.advancing))
        or (field = 'advancing' and task.done and (task.finishedLastWeek or $exists(saidDone)))
