# yaml-language-server: $schema=../../../schemas/pack.schema.json
# A summary that counts the tasks by status: "14 tasks: 2 done, 10 in progress, 1 blocked, 1 not started".
# Each count may follow the dates, or the statuses in the sources. One that is `loose` may count anything, and is taken
# to count tasks only where its paragraph comes to as many as there are.
settings:
  # With one of these, or a bracket, a count may be a part of another.
  partOfACount: [of which, of them, of these, of those, including, among, 그중, 그 중, 이 중, 이중, 가운데, 포함]

rules:
  counts-exceed-total:
    layer: L4
    why:
      en: '"In progress" can be counted in several ways, but not in one that counts again what stands beside it.'
      ko: 진행 중인 과제를 세는 방법은 여럿이지만 나란히 적은 다른 건수를 거듭 셀 수는 없습니다.
    each: sentences
    when: countOf = 'unfinished' and countsTasks and agrees and isFlatList and othersAgree
    require: listedSum <= ofHowMany
    message:
      en: The counts add up to {listedSum}, but there are {ofHowMany} tasks. “{text}” may be too many.
      ko: 건수를 더하면 {listedSum}건이나 전체는 {ofHowMany}건입니다. ‘{text}’이(가) 많은 듯합니다.
    examples:
      fires:
        - sentence: '3 tasks: 1 done, 2 in progress, 1 not started.'
          sources: &three { ann.csv: "ID,Due,Progress\nT-1,2026-08-20,100%\nT-2,2026-08-20,40%\nT-3,2026-09-20,0%" }
        - sentence: '3 tasks: 1 done, 2 in progress, 1 delayed.'
          sources:
            ann.csv: "ID,Due,Progress,Status\nT-1,2026-08-20,100%,Done\nT-2,2026-08-20,40%,Delayed\nT-3,2026-09-20,10%,In progress"
      quiet:
        - { sentence: '3 tasks: 1 done, 1 in progress, 1 not started.', sources: *three }
        - { sentence: '3 tasks: 1 done, 2 in progress (1 not started).', sources: *three }
        - { sentence: '3 tasks: 1 done, 2 in progress, 1 delayed.', sources: *three }

  count-differs-from-statuses:
    layer: L4
    why:
      en: A count beside one of the sources' own status words is the number of rows with that status.
      ko: 원본의 상태값 옆에 적은 건수는 그 상태인 행의 수입니다.
    each: sentences
    when: $exists(word) and countsTasks and (field = 'byStatus' or leavesSomeOut)
    require: value = ownCount or value + $sum(remarks.value) = ownCount
    message:
      en: The sentence says “{text}”; the sources have {ownCount} with the status “{word}”.
      ko: 문장에는 ‘{text}’(이)라고 되어 있으나 원본에서 상태가 ‘{word}’인 과제는 {ownCount}건입니다.
    examples:
      fires:
        - sentence: '3 cakes on the list: 1 baking, 1 iced.'
          sources: &cakes { ann.csv: "ID,Progress,Status\nT-1,20%,Baking\nT-2,40%,Baking\nT-3,90%,Iced" }
        - { sentence: '1 oven, 3 cakes: 2 baking, 2 iced.', sources: *cakes }
      quiet:
        - { sentence: '3 cakes on the list: 2 baking, 1 iced.', sources: *cakes }
        - { sentence: 'Of the 40 buns, 30 are iced.', sources: *cakes }

facts:
  sentences:
    links:
      statedTotal: { one: sentences, match: { paragraph: paragraph }, where: mayBeTheTotal }
      itsPassage: { one: passages, match: { paragraph: paragraph } }
      parts: { all: sentences, match: { paragraph: paragraph }, where: isPart or isAmongParts }
      remarks:
        { all: sentences, match: { paragraph: paragraph }, where: "countOf in ['delayed', 'troubled', 'stalled']" }
      withItsWord: { all: tasks, match: { statusText: word }, where: current }
      wholeTeam: { one: team }
      lastPart: { one: sentences, match: { paragraph: paragraph }, where: isPart, highest: position }
    fields:
      isPart: countOf in ['done', 'unfinished', 'notStarted', 'heldOrCancelled', 'byStatus']
      # After the list, these are a remark on it, unless the sources keep them as a status of their own.
      isAmongParts: countOf in ['delayed', 'troubled'] and (position < lastPart.position or value = ownCount)
      isFlatList: |
        ($exists(statedTotal) or $count(parts) > 2) and $not($contains(itsPassage.text, '('))
        and $count($sentencesWith(itsPassage.text, $settings.partOfACount)) = 0
      ofHowMany: statedTotal.value ?? wholeTeam.total
      othersAgree: $not(statedTotal.agrees = false) and $count(parts[isOff]) = 0
      listedSum: $sum(parts.value)
      ownCount: |
        $exists(word) ? $count(withItsWord)
      isOff: $not(value = ownCount) and (agrees = false or field = 'byStatus')
      # The number before the counts may be a week's or a year's.
      mayBeTheTotal: |
        countOf = 'total' and ($not(loose) or $abs($number(value) - wholeTeam.total) <= 2)
      countsTasks: |
        $exists(countOf) and ($not(loose) or (isTally and (countOf != 'total' or mayBeTheTotal)))
      isTally: |
        $exists(countOf) and $count(parts) > 0
        and (statedTotal.agrees or ($count(parts) > 1 and listedSum = wholeTeam.total)
          or ($count(parts) > 2 and $abs(listedSum - wholeTeam.total) = 1))
      leavesSomeOut: |
        $exists(word) and agrees and value < ownCount and isFlatList and othersAgree
        and listedSum + $sum(remarks.value) < ofHowMany

  team:
    links:
      withStatus: { all: tasks, where: current and $exists(status) }
      withLight: { all: tasks, where: current and $exists(ownLight) }
    fields:
      hasStatuses: $count(withStatus) > 0
      lateByStatus: $count(withStatus[ownStatus = 'late'])
      byStatus:
        is: $count(withStatus)
        type: number
        tallies: tasks.statusText
        en: [Tasks with a status]
        ko: [상태가 기재된 과제]
      total:
        tallies: tasks
        en: { says: ['^ {n} <tasks> &(:|—|\()'] }
        ko:
          {
            says:
              [
                '^ [금주] [전체|총] {n} (건|개)[의] (과제|업무) (중|가운데)|^ [금주] [전체|총] (과제|업무) {n} (건|개) (중|가운데)',
              ],
          }
      done:
        en: { says: ['{n} [<tasks>] [<be>|has been|have been] [now] (shipped|wrapped up|signed off|handed over)'] }
      unfinished:
        en: { says: ['{n} [<tasks>] [<be>] [now|still|currently] (underway|in flight|in hand)'] }
      delayed:
        en: { says: ['{n} [<tasks>] <be> [now|still] past <deadline>'] }
        also:
          - |
            lateByStatus > 0 ? lateByStatus
          - $count(tasks[delayed or (current and ownStatus = 'late')])
      # A count of the tasks that their owners call blocked or at risk, where some do.
      troubled:
        is: |
          $count(withStatus[ownStatus = 'atRisk']) > 0 ? $count(withStatus[ownStatus = 'atRisk'])
        type: number
        also:
          - $count(withStatus[ownStatus = 'atRisk' and statusLight = 'amber'])
          - $count(withStatus[ownStatus = 'atRisk' and statusLight != 'amber'])
          - |
            $count(withLight) > 0 ? $count(withLight[amber])
        title: { en: Blocked or at risk, ko: 주의·위험 }
        en:
          {
            says:
              [
                '{n} [<tasks>|of them|of these|of those|of which] [<be>] [now|still|currently] (blocked|at risk|off track)',
              ],
          }
        ko: { says: ['(주의|위험) [과제|업무][<조사>] {n} (건|개)'] }
      heldOrCancelled:
        is: |
          hasStatuses ? $count(withStatus[$not(active)])
        type: number
        also: ["$count(withStatus[status = 'onHold'])", "$count(withStatus[status = 'cancelled'])"]
        title: { en: Cancelled or on hold, ko: 취소·보류 }
        en: { says: ['{n} [<tasks>] [<be>] [now|still|currently] (on hold|paused|cancelled|canceled)'] }
        ko: { says: ['(보류|취소|중단) [과제|업무][<조사>] {n} (건|개)'] }
      greenLights:
        is: |
          $count(withLight) > 0 ? $count(withLight[ownLight = 'green'])
        type: number
        also: ["$count(withLight[ownLight = 'green' and underWay])"]
        title: { en: Green, ko: 녹색 }
        en: { says: ['{n} [<tasks>] [<be>] [now|still] (green|🟢)'] }
        ko: { says: ['(녹색|초록|🟢) {n} (건|개)'] }
      amberLights:
        is: |
          $count(withLight) > 0 ? $count(withLight[amber])
        type: number
        also: ['$count(withLight[amber and underWay])']
        title: { en: Amber, ko: 황색 }
        en: { says: ['{n} [<tasks>] [<be>] [now|still] (amber|yellow|🟡|🟠)'] }
        ko: { says: ['(황색|노랑|🟡|🟠) {n} (건|개)'] }
      redLights:
        is: |
          $count(withLight) > 0 ? $count(withLight[red])
        type: number
        also: ['$count(withLight[red and underWay])']
        title: { en: Red, ko: 적색 }
        en: { says: ['{n} [<tasks>] [<be>] [now|still] (red|🔴)'] }
        ko: { says: ['(적색|빨강|🔴) {n} (건|개)'] }
      notStarted:
        also:
          - |
            hasStatuses ? $count(withStatus[status = 'notStarted'])
        en:
          {
            says:
              [
                '{n} [<tasks>] (to do|in the backlog)',
                '{n} [<tasks>] [<be>|has|have] (not [yet] begun|(yet|still) to (start|begin)|unstarted)',
              ],
          }
        ko: { says: ['(예정|대기) {n} 건 &(,|\)|$)'] }
