# yaml-language-server: $schema=../../../schemas/pack.schema.json
# A status or a traffic light in the report, against the one in the task's own row.
# A coloured ● and a cell that has only a fill are read as 🔴, 🟠, 🟡, 🟢 or 🔵. Green is a label of `onTrack`.
rules:
  milder-than-own-status:
    layer: L2
    warnWhen: task.ownLight = 'green'
    why:
      en: The dates may not show trouble that the owner has already declared.
      ko: 날짜로는 드러나지 않아도 담당자가 이미 문제를 밝혔을 수 있습니다.
    each: labels
    when: task.underWay and $not(copied)
    require: $not(milderThanLight or milderThanStatus)
    source: task.ownWord
    message:
      en: '{key} is labelled “{text}”, but its own row says “{task.ownWord}”.'
      ko: '{key} 과제의 상태가 ‘{text}’(으)로 적혀 있으나 원본의 상태는 ‘{task.ownWord}’입니다.'
    examples:
      fires:
        - row: { ID: T-1, Status: On track }
          sources: &late { ann.csv: "ID,Due,Progress,Status\nT-1,2026-09-20,10%,Delayed" }
        - row: { ID: T-1, RAG: Green }
          sources: &red { ann.csv: "ID,Due,Progress,Status,RAG\nT-1,2026-09-20,10%,At risk,R" }
        - { row: { ID: T-1, 신호등: 🟡 }, sources: *red }
      quiet:
        - { row: { ID: T-1, Status: Delayed }, sources: *late }
        - { row: { ID: T-1, RAG: 🔴 }, sources: *red }
        - { row: { ID: T-1, Status: At risk }, sources: *red }

  harsher-than-own-light:
    layer: L2
    severity: warning
    why:
      en: A lead may overrule a member's light, but it may as well be last week's, or the next row's.
      ko: 팀장이 신호를 낮춰 적었을 수도 있지만 지난주 것이거나 옆 행의 것일 수도 있습니다.
    each: labels
    when: task.underWay and $exists(task.light) and $not(copied or task.inTrouble)
    require: $not(harsherThanLight)
    source: task.light
    message:
      en: '{key} is labelled “{text}”, but its own row says “{task.light}”.'
      ko: '{key} 과제의 상태가 ‘{text}’(으)로 적혀 있으나 원본의 신호등은 ‘{task.light}’입니다.'
    examples:
      fires:
        - row: { ID: T-1, RAG: Red }
          sources: { ann.csv: "ID,Due,Progress,RAG\nT-1,2026-09-20,10%,Green" }
      quiet:
        - row: { ID: T-1, RAG: Red }
          sources: { ann.csv: "ID,Due,Progress,RAG\nT-1,2026-08-20,10%,Green" }

  sentence-milder-than-own-status:
    layer: L4
    why:
      en: A line can call a task on track as well as a cell can.
      ko: 표의 칸뿐 아니라 문장으로도 정상이라고 적을 수 있습니다.
    each: sentences
    when: field = 'onTrack' and value = true and task.underWay and task.onTrack
    require: $not(task.declaredTrouble) or task.ownStatus = 'onTrack' or task.ownLight = 'green'
    source: task.ownWord
    message:
      en: '{key}: the sentence says “{text}”, but its own row says “{task.ownWord}”.'
      ko: '{key}: 문장에는 ‘{text}’(이)라고 되어 있으나 원본의 상태는 ‘{task.ownWord}’입니다.'
    examples:
      fires: [{ sentence: T-1 is on track., sources: *red }]
      quiet: [{ sentence: T-1 is not on track., sources: *red }, { sentence: T-fine is on track. }]

facts:
  tasks:
    links:
      troubleLight: { one: entries, match: { key: key, week: $period }, where: "light in ['amber', 'red']" }
      labelledAmberOrRed: { one: labels, match: { key: key }, where: "field in ['amber', 'red']" }
    fields:
      ownLight: |
        light in ['green', 'amber', 'red'] ? light : statusLight in ['green', 'amber', 'red'] ? statusLight
      # The cell that a finding quotes: the light if that shows trouble, else the status.
      ownWord: troubleLight.light ?? statusText ?? light
      underWay: current and $not(finished)
      declaredTrouble: ownLight in ['amber', 'red'] or ownStatus in ['late', 'atRisk']
      inTrouble: delayed or regressed or stalled or ownStatus in ['late', 'atRisk']
      calledOnTrackByOwner: ownStatus = 'onTrack' or ownLight = 'green'
  labels:
    fields:
      copied: $length(task.statusText) > 0 and $fold(text) = $fold(task.statusText)
      milderThanLight: |
        (field = 'onTrack' and task.ownLight in ['amber', 'red']) or (field = 'amber' and task.ownLight = 'red')
      # Where the dates speak against it too, it is a wrong label.
      milderThanStatus: field = 'onTrack' and task.onTrack and task.ownStatus in ['late', 'atRisk']
      harsherThanLight: |
        (field = 'red' and task.light in ['green', 'amber']) or (field = 'amber' and task.light = 'green')
      # "Red" also says that the task is unfinished, which is no mistake where its own row is red.
      copiedLight: field = 'unfinished' and task.ownLight in ['amber', 'red'] and $exists(task.labelledAmberOrRed)
      judgedAsLight: field in ['amber', 'red'] or copiedLight or (milderThanLight and task.underWay and $not(copied))

states:
  onTrack:
    en: { label: [G, 🟢, 🟩] }
    ko: { label: [녹색, 초록, 초록색, 초록불, 녹, 그린] }
  amber:
    is: ownLight = 'amber'
    unknownWhen: $not($exists(ownLight))
    source: light
    counted: false
    en: { label: [Amber, Yellow, Orange, At risk, A, 'Y', 🟡, 🟠, 🟨, 🟧] }
    ko: { label: [황색, 노랑, 노란색, 노란불, 주황, 황, 옐로, 주의] }
  red:
    is: ownLight = 'red'
    unknownWhen: $not($exists(ownLight))
    source: light
    counted: false
    en: { label: [Red, Off track, R, 🔴, 🟥] }
    ko: { label: [적색, 빨강, 빨간색, 빨간불, 적, 레드, 위험, 심각] }

# prettier-ignore
sources:
  entries:
    fields:
      light:
        type: category
        compare: false
        en: [Traffic light, RAG, RAG status, RAG rating, RYG, BRAG, R/A/G, R/Y/G, Health, Health status, Project health,
             Schedule health, Light, Status light, Stoplight, Signal]
        ko: [신호등, 신호, 상태등, 상태 신호, 진행 신호, 일정 신호, 건강도]
        values:
          green: &green
            en: [Green, G, On track, 🟢, 🟩]
            ko: [녹색, 초록, 초록색, 초록불, 녹, 그린, 정상, 양호]
          amber: &amber
            en: [Amber, Yellow, Orange, A, 'Y', At risk, 🟡, 🟠, 🟨, 🟧]
            ko: [황색, 노랑, 노란색, 노란불, 주황, 황, 옐로, 주의]
          red:
            en: [Red, R, Off track, Delayed, Late, Behind, 🔴, 🟥]
            ko: [적색, 빨강, 빨간색, 빨간불, 적, 레드, 위험, 심각, 지연, 부진]
      # A tracker without such a column may keep its lights under "Status".
      statusLight:
        type: category
        compare: false
        rereads: status
        values:
          green: *green
          amber: *amber
          red: { en: [Red, R, Off track, 🔴, 🟥], ko: [적색, 빨강, 빨간색, 빨간불, 적, 레드, 위험, 심각] }
      statusText: { type: text, compare: false, rereads: status }
