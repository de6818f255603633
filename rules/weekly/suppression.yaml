# yaml-language-server: $schema=../../schemas/pack.schema.json
# One mistake, one finding. A finding is suppressed if it would go away were its causes' claims true.
# It stays in the result, under `suppressed`, naming those causes.
suppressions:
  task-does-not-exist:
    why:
      en: All that is said of a task that does not exist is one mistake.
      ko: 존재하지 않는 과제에 관한 내용은 모두 하나의 실수입니다.
    hide: all
    causes: [unknown-task]
    when: finding.key = cause.key
    recheck: false
    examples:
      hides: [{ section: Delayed, row: { ID: T-99, Progress: 41% } }]
      keeps: [{ row: { ID: T-late, Progress: 41% } }]

  follows-from-a-wrong-cell:
    why:
      en: Days late from a wrong date, or a change from a wrong progress, is no second mistake.
      ko: 틀린 날짜로 계산한 경과일이나 틀린 진척률로 계산한 증감은 별개의 실수가 아닙니다.
    hide: [value-not-in-sources, value-belongs-to-another-row]
    causes: [value-not-in-sources, value-belongs-to-another-row]
    when: finding.table = cause.table and finding.row = cause.row and finding.key = cause.key
    examples:
      hides: [{ row: { ID: T-late, Due: 2026-08-25, Days late: 3 } }]
      keeps: [{ row: { ID: T-late, Due: 2026-08-25, Days late: 33 } }]

  figure-follows-from-findings:
    why:
      en: A count, total or average that is off by exactly what other findings account for is no further mistake.
      ko: 다른 지적 사항만큼만 어긋난 건수·합계·평균은 별개의 실수가 아닙니다.
    hide: [wrong-figure, sentence-contradicts-figure, line-contradicts-figure]
    causes:
      - left-out
      - missing-from-all-tasks
      - wrongly-listed
      - wrong-label
      - unknown-task
      - value-not-in-sources
      - value-belongs-to-another-row
    examples:
      hides: [{ section: Summary, row: { Item: Delayed, Value: 0 } }]
      keeps: [{ section: Summary, row: { Item: Delayed, Value: 5 } }]

  repeats-a-finding:
    why:
      en: A label or a sentence that only repeats an omission, a wrong listing or a wrong cell adds nothing.
      ko: 누락, 잘못된 분류, 틀린 값을 되풀이할 뿐인 상태 표시나 문장은 새로운 지적이 아닙니다.
    hide: [wrong-label, sentence-contradicts-task]
    causes: [left-out, wrongly-listed, wrong-label, value-not-in-sources, value-belongs-to-another-row]
    when: finding.key = cause.key and finding.rule != cause.rule
    examples:
      hides: [{ row: { ID: T-late, Status: On track } }]
      keeps: [{ section: Delayed, row: { ID: T-late, Status: On track } }]

  repeats-a-wrong-figure:
    why:
      en: A sentence that only repeats a wrong figure of the summary adds nothing.
      ko: 요약표의 틀린 숫자를 되풀이할 뿐인 문장은 새로운 지적이 아닙니다.
    hide: [sentence-contradicts-figure, line-contradicts-figure]
    causes: [wrong-figure]
    when: finding.field = cause.field
    examples:
      hides:
        - { section: Summary, row: { Item: Delayed, Value: 5 }, and: [{ sentence: 5 tasks are delayed. }] }
      keeps:
        - { section: Summary, row: { Item: Delayed, Value: 5 }, and: [{ sentence: 7 tasks are delayed. }] }

  said-in-one-breath:
    why:
      en: A paragraph that gets a task wrong in several ways needs rewriting once.
      ko: 한 문단이 같은 과제를 여러모로 틀리게 말해도 고칠 곳은 한 군데입니다.
    hide: [sentence-contradicts-task]
    causes: [sentence-contradicts-task]
    when: |
      finding.key = cause.key
      and (finding.paragraph = cause.paragraph or (finding.table = cause.table and finding.row = cause.row))
    recheck: false
    examples:
      hides: [{ sentence: T-late is on track and at 88%. }]
      keeps: [{ sentence: T-late is on track. }]

  unreadable-on-both-sides:
    why:
      en: A cell that says “TBD” because the source does is one thing to settle.
      ko: 원본이 ‘미정’이어서 보고서도 ‘미정’이라면 확인할 일은 하나입니다.
    hide: [cell-not-readable]
    causes: [due-date-not-readable, cannot-be-judged]
    when: |
      finding.key = cause.key and finding.field = (cause.rule = 'cannot-be-judged' ? 'progress' : 'due')
    recheck: false
    examples:
      hides:
        - row: { ID: T-1, Due: TBD }
          and: [{ row: { ID: T-2, Due: 2026-09-20 } }]
          sources: { ann.csv: "ID,Due,Progress\nT-1,TBD,10%\nT-2,2026-09-20,10%" }
      keeps: [{ row: { ID: T-late, Progress: TBD }, and: [{ row: { ID: T-fine, Progress: 67% } }] }]
