# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Yes/no facts about a task. One entry gives a state its section, its status label, its count and every rule.
# More words and phrases for them are in ../language/.
#
# A suppression supposes a state true or false, and that spreads to all that reads the state. So build a state on
# fields (`current`), and on another state (`allTasks`) only where one should excuse the other.
#
# A status that is copied from the task's own row is no error: harsher than the dates it is fine, and where it flatters
# it is a warning.
states:
  # The five judgements: the states with a `leftOut`.
  delayed:
    is: current and active and finished = false and pastDue
    unknownWhen: undecidable or (current and active and $not(finished) and 'due' in latest.unreadable)
    needs:
      some: $exists(due) and ($exists(finished) or undecidable)
      reason:
        en: The sources give no due dates, or neither progress nor status.
        ko: 원본에 계획완료일이 없거나, 진척률과 상태가 모두 없습니다.
    leftOut: error
    fineWhen: |
      ownStatus = 'late' or $exists(delayedPart) or (underWay and (gap < 0 or ownLight = 'red'))
      or ($not(current) and $not(finished) and pastDue)
    cautiousWhen: $not(finished)
    source: due
    en: { heading: [Delayed, Overdue], label: [Delayed, Late, Overdue] }
    ko: { heading: [지연], label: [지연] }
    trueOf: [T-late]

  notSubmitted:
    is: >-
      $not(current or lastWeek.fromReport) and active and finished = false
      and week >= $period - $settings.forgetAfterWeeks
    unknownWhen: known and $not(current) and active and $not($exists(finished))
    needs:
      some: $exists(earlier)
      reason:
        en: The sources have no earlier week.
        ko: 원본에 이전 주차가 없습니다.
    leftOut: error
    fineWhen: $not(current) and $not(finished)
    cautiousWhen: $not(current)
    source: week
    en: { heading: [Not submitted], label: [Not submitted] }
    ko: { heading: [미제출], label: [미제출] }
    trueOf: [T-silent]

  regressed:
    is: current and active and progress < previous
    unknownWhen: current and active and $exists(lastWeek) and $not($exists(progress) and $exists(previous))
    needs:
      some: $exists(previous)
      reason:
        en: The sources have no progress for last week.
        ko: 원본에 지난주 진척률이 없습니다.
    leftOut: error
    fineWhen: current and $not($exists(previous)) and progress < earlier.progress
    cautiousWhen: $not(finished) and $not(progress > previous)
    source: progress
    en: { heading: [Regressed], label: [Regressed] }
    ko: { heading: [역행], label: [역행] }
    trueOf: [T-back]

  stalled:
    is: |
      current and active and progress > 0 and progress < 100
      and progress = previous and progress = weekBefore.progress
    unknownWhen: current and active and $not($exists(progress))
    needs:
      some: $exists(weekBefore.progress)
      reason:
        en: The sources have no progress for the two weeks before.
        ko: 원본에 직전 2주의 진척률이 없습니다.
    leftOut: warning
    cautiousWhen: $not(finished) and $not(progress > previous)
    source: progress
    en: { heading: [Stalled], label: [Stalled] }
    ko: { heading: [정체], label: [정체] }
    trueOf: [T-stuck]

  completed:
    is: |
      current and active and done
      and ($exists(finishedLastWeek) ? $not(finishedLastWeek) : $periodOf(doneOn) = $period)
    unknownWhen: |
      current and active
      and ($not($exists(finished)) or (finished and $not($exists(finishedLastWeek) or $exists(doneOn))))
    needs:
      some: $exists(finishedLastWeek) or 'doneOn' in latest.columns
      reason:
        en: The sources have neither last week's rows nor completion dates.
        ko: 원본에 지난주 자료도 실제완료일도 없습니다.
    leftOut: warning
    saidAs: done
    cautiousWhen: finished
    source: progress
    en: { heading: [Completed this week] }
    ko: { heading: [금주 완료] }
    trueOf: [T-done]

  # Other things that a report says about a task.
  allTasks:
    is: current
    fineWhen: known
    counted: false
    en: { heading: [All tasks] }
    ko: { heading: [전체 과제, 과제별 추진 현황] }

  done:
    is: finished
    cautiousWhen: status = 'done'
    source: progress
    en: { heading: [Completed, Done], label: [Done, Completed, Complete] }
    ko: { heading: [완료], label: [완료] }
    trueOf: [T-done, T-doneBefore]

  unfinished:
    is: done = false
    unknownWhen: $not($exists(done))
    fineWhen: status = 'inProgress'
    source: progress
    en: { label: [In progress] }
    ko: { label: [진행 중, 진행] }

  onTrack:
    is: $not(delayed or regressed)
    unknownWhen: $not(regressed) and $not($exists(delayed))
    cautiousWhen: calledOnTrackByOwner
    source: due
    en: { label: [On track] }
    ko: { label: [정상] }

  notStarted:
    is: |
      $exists(progress) ? progress = 0 : finished ? false : status = 'notStarted' ? true
    fineWhen: status = 'notStarted'
    cautiousWhen: $not(finished)
    source: progress
    en: { label: [Not started] }
    ko: { label: [미착수] }
    trueOf: [T-new]

  setAside:
    is: $not(active)
    unknownWhen: $not('status' in latest.columns)
    cautiousWhen: $not(finished)
    source: status
    title: { en: Cancelled or on hold, ko: 취소·보류 }
    en: { label: [On hold, Cancelled] }
    ko: { label: [보류, 취소] }
    counted: false
    trueOf: [T-dropped]
