# yaml-language-server: $schema=../../../schemas/pack.schema.json
# What follows from the sources. Dates are day numbers and weeks are week numbers, so both can be subtracted.
# A field with headings is compared wherever the report shows it: a new column needs no new rule.
facts:
  entries:
    fields:
      # Without a figure for progress, the status decides. In a tracker that has no progress column at all, any other
      # status means unfinished; in one that has, the blank leaves it open.
      finishedByStatus: |
        status = 'done' ? true : ($not('progress' in columns) and 'status' in columns) ? false

  tasks:
    onePer: entries.key
    item: task
    owner: owner
    countedIn: team
    labelColumn: { en: [Status], ko: [상태] }
    links:
      latest: { one: entries, match: { key: key }, highest: week }
      earlier: { one: entries, match: { key: key }, where: week < $period, highest: week }
      thisWeek: { one: entries, match: { key: key, week: $period } }
      lastWeek: { one: entries, match: { key: key, week: $period - 1 } }
      weekBefore: { one: entries, match: { key: key, week: $period - 2 } }
      listedAbsent: { one: listings, match: { key: key, field: "'notSubmitted'" } }
      labelledAbsent: { one: labels, match: { key: key, field: "'notSubmitted'" } }
    copy: latest
    fields:
      known: $exists(latest)
      # Without an earlier week, a task that was not submitted is in no source, and may well exist.
      beyondSources: $not(known or $exists(notSubmitted)) and ($exists(listedAbsent) or $exists(labelledAbsent))
      current: week = $period
      active: $not(status in ['cancelled', 'onHold'])
      # True, false, or blank where the sources do not say.
      finished: |
        $exists(progress) ? progress >= 100 : finishedByStatus
      finishedLastWeek: |
        $exists(previous) ? previous >= 100 : lastWeek.finishedByStatus
      # A blank or unreadable progress could be anything from 0% to 100%, and the lead may know what it is.
      lowestProgress: progress ?? 0
      highestProgress: |
        progress ?? (known ? 100 : 0)
      pastDue: due + $settings.graceDays < $asOf
      # Overdue, unless it is finished, which nobody can tell.
      undecidable: |
        current and active and pastDue and $not($exists(finished)) and 'progress' in latest.columns
      previous:
        is: lastWeek.progress ?? thisWeek.lastProgress
        # With no row last week, a lead carries the last known figure over, or starts a new task from nothing.
        also:
          - |
            $not($exists(lastWeek)) ? (earlier.progress ?? 0)
        en: [Last week, Previous %]
        ko: [전주진척률, 전주진척율, 지난주]
      change:
        is: |
          current ? progress - previous
        type: points
        also:
          - |
            $not(current) ? 0 : $not($exists(previous)) ? progress - (earlier.progress ?? 0)
        en: [Change, Delta]
        ko: [증감, 변동]
      # A fall, written with its sign or without.
      fall:
        is: 0 - change
        type: points
        also: [change]
        en: [Drop, Decrease]
        ko: [하락폭, 감소폭]
      daysLate:
        is: $asOf - due
        also:
          - |
            finished or $not(pastDue) ? 0
          - |
            finished ? doneOn - due
        en: [Days late, Days overdue]
        ko: [경과일, 지연일수]

  # No `onePer`, so a single row. It also gets a count for each state.
  team:
    links:
      tasks: { all: tasks }
      unlinked: { one: doubts, match: { kind: "'unlinkedRows'" } }
      disclosure: { one: listings, match: { field: "'notSubmitted'" } }
      statedAbsent: { one: figures, match: { field: "'notSubmitted'" } }
      disclosingLabel: { one: labels, match: { field: "'notSubmitted'" } }
    fields:
      total:
        is: $count(tasks[allTasks or notSubmitted])
        also:
          - |
            $exists(disclosure) or $exists(disclosingLabel) ? $count(tasks[allTasks])
          - $count(tasks[(allTasks and active) or notSubmitted])
          # Where the sources have no earlier week, only the report knows how many were not submitted.
          - |
            $not($exists(notSubmitted)) ? $count(tasks[allTasks or beyondSources])
          - |
            $not($exists(notSubmitted)) ? $count(tasks[allTasks]) + statedAbsent.value
          # Where the sources do not say whether a task without a row was finished.
          - $count(tasks[allTasks or (notSubmitted ?? (known and active and $not(finished)))])
          # Where rows in members' own words may be tasks of their own.
          - $count(tasks[allTasks or notSubmitted]) + unlinked.count
        en: [Total tasks, Total, All tasks]
        ko: [전체 과제, 총 과제]
      lowestAverage: $average(tasks[allTasks].lowestProgress)
      highestAverage: $average(tasks[allTasks].highestProgress)
      average:
        is: $average(tasks[allTasks].progress)
        type: percent
        also:
          - $average(tasks[allTasks and active].progress)
          - $average(tasks[allTasks and known].lowestProgress)
        under: tasks.progress
        underState: allTasks
        en: [Average progress]
        ko: [평균 진척률]
      # Usually the average, but a team may weight it, so a difference is only a warning.
      overall:
        is: average
        type: percent
        en: [Overall progress, Overall completion]
        ko: [전체 진척률, 전체 진행률, 종합 진척률]
      # A bare "Done" may count all finished tasks, or this week's.
      done:
        also:
          - completed
          - |
            hasStatuses ? $count(withStatus[status = 'done'])
      # "In progress" and "On track" are often counted as what is left once each task has one status.
      unfinished:
        also:
          - $count(tasks[allTasks and active and unfinished])
          - $count(tasks[allTasks and active and unfinished and $not(delayed)])
          - $count(tasks[allTasks and active and unfinished and $not(delayed or notStarted)])
          - $count(tasks[allTasks and active and unfinished and $not(delayed or regressed or stalled)])
          - $count(tasks[allTasks and active and unfinished and $not(delayed or regressed or stalled or notStarted)])
          - |
            hasStatuses ? $count(withStatus[active and $not(status in ['done', 'notStarted'])])
          - |
            hasStatuses ? $count(withStatus[active and $not(status in ['done', 'notStarted'] or ownStatus in ['late', 'atRisk'])])
      onTrack:
        also:
          - $count(tasks[allTasks and active and onTrack])
          - $count(tasks[allTasks and active and unfinished and onTrack])
          - $count(tasks[allTasks and active and unfinished and $not(delayed)])
          - $count(tasks[allTasks and active and unfinished and onTrack and $not(stalled)])
          - $count(tasks[allTasks and active and unfinished and onTrack and $not(stalled or notStarted)])
          - $count(tasks[allTasks and active and onTrack and $not(declaredTrouble)])
          - $count(tasks[allTasks and active and unfinished and onTrack and $not(declaredTrouble)])
          - |
            $count(tasks[allTasks and calledOnTrackByOwner]) > 0 ? $count(tasks[allTasks and calledOnTrackByOwner])
