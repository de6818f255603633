# yaml-language-server: $schema=../../schemas/suite.schema.json
#
# The weekly pack on a team that writes in its own words. Each scenario is named for the rule that it shows, and edits
# the corrected report of 2026-W35 or its sources. A suite that extends `weekly` does not inherit these.
version: 1
pack: weekly
manifest: manifest.json

gates:
  seconds: 60
  # Most of these rules only warn, so a stray warning counts.
  falseAlarm: warning

changes:
  - expect: [{ rule: source-rows-not-linked, layer: L2, severity: warning }]
  - in: [page-not-read]
    expect: [{ rule: page-not-read, layer: L3, severity: warning }]

# The tracker's columns: 1 WBS, 2 task, 3 owner, 4 due, 5 planned, 6 actual, 7 status, 8 light, 9 this week, 10 next week, 11 issues.
# prettier-ignore
scenarios:
  right:
    title: no mistake, and the member uses the tracker's names
    base: source-rows-not-linked
    sets:
      en:
        editSources:
          - setCell: { file: Noor, row: 3, column: 1, to: Lantern trail installation }
          - setCell: { file: Noor, row: 4, column: 1, to: Food stall contracts }
          - setCell: { file: Noor, row: 5, column: 1, to: Evening shuttle timetable }
      ko:
        editSources:
          - setCell: { file: 한누리, row: 3, column: 1, to: 등불 산책길 조성 }
          - setCell: { file: 한누리, row: 4, column: 1, to: 먹거리 부스 계약 }
          - setCell: { file: 한누리, row: 5, column: 1, to: 야간 셔틀 시간표 편성 }
    noLonger: [layer: L2]

  # The lead's lines against the members' own words.
  quantity-differs-from-member:
    title: 1,580 pots for the member's 1,850
    base: right
    sets:
      en: { edit: [addSentence: { section: Accomplishments, text: 'The long border took 1,580 pots of chrysanthemums' }] }
      ko: { edit: [addSentence: { section: 금주 실적, text: '국화는 둘레 화단에 1,580본 식재' }] }
    expect: [{ rule: quantity-differs-from-member, key: '1.2', layer: L4, severity: warning }]

  member-issue-left-out:
    title: a member's new issue is nowhere in the report
    base: right
    sets:
      en: { editSources: [setCell: { table: W35, row: '1.2', column: 11, to: Aphids have spread through the nursery stock }] }
      ko: { editSources: [setCell: { table: W35, row: '1.2', column: 11, to: 양묘장에 진딧물이 번짐 }] }
    expect: [{ rule: member-issue-left-out, key: '1.2', layer: L4, severity: warning }]

  work-on-idle-task:
    title: a result for a task that has not started
    base: right
    sets:
      en: { edit: [addSentence: { section: Accomplishments, text: • Painted the car park signs }] }
      ko: { edit: [addSentence: { section: 금주 실적, text: • 주차장 안내판 도색 }] }
    expect: [{ rule: work-on-idle-task, key: '1.3', layer: L4, severity: warning }]

  # These two are on the weekly suite's team, whose ids have a letter.
  line-has-unknown-id-en:
    title: a finished task whose id no source has
    set: en
    report: ../../data/weekly/en/reports/C10.docx
    sources: ../../data/weekly/en/sources
    edit: [addSection: { heading: Completed }, addSentence: { text: • L-31 Gift shop refit }]
    expect: [{ rule: line-has-unknown-id, layer: L4, severity: warning }]

  line-has-unknown-id-ko:
    title: a finished task whose id no source has
    set: ko
    report: ../../data/weekly/ko/reports/C10.docx
    sources: ../../data/weekly/ko/sources
    edit: [addSection: { heading: 완료 }, addSentence: { text: • L-31 기념품점 새 단장 }]
    expect: [{ rule: line-has-unknown-id, layer: L4, severity: warning }]

  list-not-understood:
    title: a list of finished work that names no task
    base: right
    sets:
      en: { edit: [addSection: { heading: Completed }, addSentence: { text: • Online ticket shop }, addSentence: { text: • Gift shelves }, addSentence: { text: • Beehive move }] }
      ko: { edit: [addSection: { heading: 완료 }, addSentence: { text: • 온라인 예매 페이지 }, addSentence: { text: • 기념품 진열대 }, addSentence: { text: • 벌통 이전 }] }
    expect: [{ rule: list-not-understood, layer: L4, severity: warning }]

  progress-of-unknown-task:
    title: progress for something that no source has
    base: right
    sets:
      en: { edit: [addSection: { heading: Other work }, addSentence: { text: • Tea room extension (60%) }] }
      ko: { edit: [addSection: { heading: 기타 업무 }, addSentence: { text: • 찻집 증축 (60%) }] }
    expect: [{ rule: progress-of-unknown-task, layer: L4, severity: warning }]

  # Trackers as teams keep them.
  milder-than-own-status:
    title: on track, where the owner says delayed
    base: right
    sets:
      en:
        editSources: [setCell: { table: W35, row: '1.2', column: 7, to: Delayed }]
        edit: [addSection: { heading: Planting, rows: [[Task, Status], [Chrysanthemum planting, On track]] }]
      ko:
        editSources: [setCell: { table: W35, row: '1.2', column: 7, to: 지연 }]
        edit: [addSection: { heading: 식재, rows: [[과제명, 상태], [국화 식재, 정상]] }]
    # Beside a light that is still green, it would only warn.
    editSources: [setCell: { table: W35, row: '1.2', column: 8, to: '' }]
    expect: [{ rule: milder-than-own-status, key: '1.2', layer: L2, severity: error, cell: { table: 2, row: 2, column: 2 } }]

  parent-overdue:
    title: a phase is overdue, and none of its tasks is
    base: right
    editSources:
      - setCell: { table: W35, row: '2', column: 4, to: 2026-08-21 }
      - setCell: { table: W35, row: '2', column: 6, to: 80% }
    expect: [{ rule: parent-overdue, key: '2', layer: L3, severity: warning }]

  overdue-in-later-week:
    title: only next week's sheet has an overdue task
    base: right
    sets:
      en: { editSources: [addSection: { file: tracker, heading: 2026-W36, rows: [[WBS, Task, Due, Actual %], ['1.4', Gate hinges, 2026-08-20, 10%]] }] }
      ko: { editSources: [addSection: { file: 현황표, heading: 2026-W36, rows: [[WBS, 과제명, 완료예정일, 실적 진척률], ['1.4', 정문 경첩 교체, 2026-08-20, 10%]] }] }
    expect: [{ rule: overdue-in-later-week, key: '1.4', layer: L3, severity: warning }]

  due-date-removed:
    title: a due date was cleared
    base: right
    editSources: [setCell: { table: W35, row: '1.2', column: 4, to: '' }]
    expect: [{ rule: due-date-removed, key: '1.2', layer: L3, severity: warning }]

  claim-on-unreadable-source:
    title: the report gives a progress whose source is a broken formula
    base: right
    editSources: [setCell: { table: W35, row: '2.3', column: 6, to: '#REF!' }]
    expect: [{ rule: claim-on-unreadable-source, key: '2.3', layer: L1, severity: warning }]

  # The plan, the lights and the counts.
  counts-exceed-total:
    title: the task that has not started is counted as in progress too
    base: right
    sets:
      en: { edit: [addSentence: { section: Key tasks, text: '10 tasks: 2 done, 8 in progress, 1 not started.' }] }
      ko: { edit: [addSentence: { section: 주요 과제, text: '전체 과제 10건 중 완료 2건, 진행 중 8건, 미착수 1건' }] }
    expect: [{ rule: counts-exceed-total, layer: L4, severity: warning }]

  count-differs-from-statuses:
    title: two tasks are counted under a status of the team's own that one has
    base: right
    sets:
      en:
        editSources: [setCell: { table: W35, row: '1.2', column: 7, to: Snagging }]
        edit: [addSentence: { section: Key tasks, text: '10 jobs on the list: 2 done, 2 snagging.' }]
      ko:
        editSources: [setCell: { table: W35, row: '1.2', column: 7, to: 검수중 }]
        edit: [addSentence: { section: 주요 과제, text: '추진 사업 10건: 완료 2건, 검수중 2건' }]
    expect: [{ rule: count-differs-from-statuses, layer: L4, severity: warning }]

  harsher-than-own-light:
    title: red, where the owner says green
    base: right
    sets:
      en: { edit: [setCell: { table: 1, row: 4, column: 6, to: Red }] }
      ko: { edit: [setCell: { table: 1, row: 4, column: 6, to: 적색 }] }
    expect: [{ rule: harsher-than-own-light, key: '2.3', layer: L2, severity: warning }]

  sentence-milder-than-own-status:
    title: a sentence says on track, where the owner's light is amber
    base: right
    sets:
      en: { edit: [addSentence: { section: Accomplishments, text: Audio guide recording is on track. }] }
      ko: { edit: [addSentence: { section: 금주 실적, text: 오디오 가이드 녹음은 정상 진행 중입니다. }] }
    expect: [{ rule: sentence-milder-than-own-status, key: '2.2', layer: L4, severity: warning }]

  behind-plan-left-out:
    title: a task is 20 points behind its plan, and the team asks to hear of 10
    base: right
    settings: { behindPlanBy: 10 }
    editSources: [setCell: { table: W35, row: '1.2', column: 5, to: 90% }]
    expect: [{ rule: behind-plan-left-out, key: '1.2', layer: L3, severity: warning }]

  # This week against last week.
  right-after-last-week:
    title: no mistake, and last week's report is at hand
    base: right
    sets:
      en: { previous: &lastEn ../../data/team/en/reports/Weekly report 2026-W34.docx }
      ko: { previous: &lastKo ../../data/team/ko/보고서/주간보고 2026-W34.docx }

  plan-not-followed-up:
    title: last week's plan for the signs is not heard of again
    base: right-after-last-week
    sets:
      en: { editPrevious: [addSentence: { section: Plan for next week, text: • Order the car park signs }] }
      ko: { editPrevious: [addSentence: { section: 차주 계획, text: • 주차장 안내판 발주 }] }
    expect: [{ rule: plan-not-followed-up, key: '1.3', layer: L4, severity: warning }]

  text-unchanged:
    title: a line was left from last week, old number and all
    base: right-after-last-week
    sets:
      en: { edit: [addSentence: { section: Accomplishments, text: 'Chrysanthemums: 920 pots in on the terrace' }] }
      ko: { edit: [addSentence: { section: 금주 실적, text: 테라스에 국화 920본 심음 }] }
    expect: [{ rule: text-unchanged, key: '1.2', layer: L4, severity: warning }]

  due-date-moved-silently:
    title: a due date is two weeks later, in the tracker and in the table, without a word
    base: right-after-last-week
    edit: [setCell: { table: 1, row: 4, column: 3, to: 2026-09-25 }]
    editSources: [setCell: { table: W35, row: '2.3', column: 4, to: 2026-09-25 }]
    expect: [{ rule: due-date-moved-silently, key: '2.3', layer: L4, severity: warning }]

  # The report alone.
  no-source-seen:
    title: no mistake, and no sources
    base: right
    sources: false
    expect:
      - { rule: no-source-seen, layer: L3, severity: warning }
      # The lantern trail's 55% is in a line, and only the sources have that task.
      - { rule: progress-of-unknown-task, layer: L4, severity: warning }

  own-table-is-partial:
    title: a right count of all tasks, beside a table of the key ones
    base: no-source-seen
    sets:
      en: { edit: [addSentence: { section: Key tasks, text: '10 tasks: 2 done, 7 in progress, 1 not started.' }] }
      ko: { edit: [addSentence: { section: 주요 과제, text: '전체 과제 10건 중 완료 2건, 진행 중 7건, 미착수 1건' }] }
    expect: [{ rule: own-table-is-partial, layer: L3, severity: info }]

  dropped-from-own-table:
    title: an unfinished task of last week's table is gone
    base: no-source-seen
    sets:
      en:
        previous: *lastEn
        editPrevious: [addRow: { table: 1, cells: [Glasshouse heating, Tomas Reyl, 2026-09-18, 40%, 40%, Green] }]
        expect: [{ rule: dropped-from-own-table, key: Glasshouse heating, layer: L4, severity: warning }]
      ko:
        previous: *lastKo
        editPrevious: [addRow: { table: 1, cells: [온실 난방 공사, 도재윤, 2026-09-18, 40%, 40%, 녹색] }]
        expect: [{ rule: dropped-from-own-table, key: 온실 난방 공사, layer: L4, severity: warning }]

  # A pass means that the report was understood.
  rows-not-linked:
    title: a row in the lead's own words
    base: right
    sets:
      en: { edit: [addRow: { table: 1, cells: [Planting out the mums, '', '', '', 35%] }] }
      ko: { edit: [addRow: { table: 1, cells: [가을꽃 식재 작업, '', '', '', 35%] }] }
    expect: [{ rule: rows-not-linked, layer: L1, severity: warning }]

  column-not-understood:
    title: wrong percentages under an unknown header
    base: right
    sets:
      en: { edit: [addSection: { heading: Grounds, rows: [[Task, Owner, Gauge], [Chrysanthemum planting, Tomas Reyl, 99%]] }] }
      ko: { edit: [addSection: { heading: 원내, rows: [[과제명, 담당자, 눈금], [국화 식재, 도재윤, 99%]] }] }
    expect: [{ rule: column-not-understood, layer: L1, severity: warning }]

  table-may-not-be-plans:
    title: progress under a heading that may mean plans
    base: right
    sets:
      en: { edit: [addSection: { heading: Project plan, rows: [[Task, Progress], [Chrysanthemum planting, 100%]] }] }
      ko: { edit: [addSection: { heading: 추진 계획, rows: [[과제명, 진척률], [국화 식재, 100%]] }] }
    expect: [{ rule: table-may-not-be-plans, layer: L1, severity: warning }]

  little-was-understood:
    title: most of the report names no task
    base: right
    edit: [addSection: { heading: '2026', rows: [[A, B, C, D, E, F, G, H], &figures [11, 12, 13, 14, 15, 16, 17, 18], *figures, *figures, *figures] }]
    expect: [{ rule: little-was-understood, layer: L3, severity: warning }]

  times-disagree:
    title: the dates under the title are last week's
    base: right
    sets:
      en: { edit: [addSentence: { section: Key tasks, text: 'Period: 2026-08-17 to 2026-08-21' }] }
      ko: { edit: [addSentence: { section: 주요 과제, text: '보고 기간: 2026-08-17 ~ 2026-08-21' }] }
    expect: [{ rule: times-disagree, layer: L2, severity: warning }]

  source-not-read:
    title: a sheet that was added to the tracker may be a draft
    base: right
    sets:
      en: { editSources: [addSection: { file: tracker, heading: Sheet2, rows: [[WBS, Task, Owner, Due, Actual %, Status], ['4.1', Tea urns, Wen Calloway, 2026-09-11, 75%, In progress], ['4.2', Gate hinges, Tomas Reyl, 2026-09-11, 5%, In progress]] }] }
      ko: { editSources: [addSection: { file: 현황표, heading: Sheet2, rows: [[WBS, 과제명, 담당자, 완료예정일, 실적 진척률, 상태], ['4.1', 온수통 대여, 석하진, 2026-09-11, 75%, 진행 중], ['4.2', 경첩 교체, 도재윤, 2026-09-11, 5%, 진행 중]] }] }
    expect: [{ rule: source-not-read, layer: L3, severity: warning }]

  source-rows-undated:
    title: a row whose week cannot be read
    base: right
    sets:
      en: { editSources: [addSection: { file: tracker, heading: Catering, rows: [[Week, WBS, Task, Owner, Due, Actual %, Status], [2026-W35, '4.1', Tea urns, Wen Calloway, 2026-09-11, 10%, In progress], [soon, '4.2', Picnic tables, Wen Calloway, 2026-09-11, 5%, In progress]] }] }
      ko: { editSources: [addSection: { file: 현황표, heading: 식음, rows: [[주차, WBS, 과제명, 담당자, 완료예정일, 실적 진척률, 상태], [2026-W35, '4.1', 온수통 대여, 석하진, 2026-09-11, 10%, 진행 중], [추후, '4.2', 야외 탁자 배치, 석하진, 2026-09-11, 5%, 진행 중]] }] }
    expect: [{ rule: source-rows-undated, layer: L3, severity: warning }]

  source-lacks-column:
    title: a new sheet of tasks has no due dates
    base: right
    sets:
      en: { editSources: [addSection: { file: tracker, heading: Catering 2026-W35, rows: [[WBS, Task, Owner, Actual %], ['4.1', Tea urns, Wen Calloway, 10%]] }] }
      ko: { editSources: [addSection: { file: 현황표, heading: 식음 2026-W35, rows: [[WBS, 과제명, 담당자, 실적 진척률], ['4.1', 온수통 대여, 석하진, 10%]] }] }
    expect: [{ rule: source-lacks-column, layer: L3, severity: warning }]

  source-row-linked:
    title: a member's name that leaves no doubt is linked, and shown
    base: right
    sets:
      en: { editSources: [setCell: { file: Noor, table: W35, row: 5, column: 1, to: Timetable of the evening shuttle }] }
      ko: { editSources: [setCell: { file: 한누리, table: W35, row: 5, column: 1, to: 야간 셔틀 운행 시간표 편성 }] }
    expect: [{ rule: source-row-linked, key: '3.3', layer: L2, severity: info }]

  # Numbers that a reading gives a formula.
  wrong-number:
    title: a labelled number
    base: right
    readings:
      figures:
        - { says: 'Due in September: {X}', is: &september "$count(tasks[due > $asOf + 3])" }
        - { says: '9월 마감: {X}', is: *september }
    sets:
      en: { edit: [addSentence: { section: Key tasks, text: 'Due in September: 6' }] }
      ko: { edit: [addSentence: { section: 주요 과제, text: '9월 마감: 6' }] }
    expect: [{ rule: wrong-number, layer: L1, severity: error }]

  wrong-number-in-sentence:
    title: a number in a sentence
    base: right
    readings:
      figures:
        - { says: 'September brings {X} deadlines', is: *september }
        - { says: '남은 마감은 {X}입니다', is: *september }
    sets:
      en: { edit: [addSentence: { section: Key tasks, text: September brings 6 deadlines for us. }] }
      ko: { edit: [addSentence: { section: 주요 과제, text: 앞으로 남은 마감은 6건입니다. }] }
    expect: [{ rule: wrong-number-in-sentence, layer: L4, severity: warning }]
