# yaml-language-server: $schema=../../../schemas/pack.schema.json
# What is uncertain never blocks, and never passes in silence. Remarks on the sources themselves are only `info`.
rules:
  cannot-be-judged:
    layer: L3
    severity: warning
    why:
      en: An overdue task with no readable progress may be late or finished.
      ko: 기한이 지났는데 진척률을 읽을 수 없으면 지연인지 완료인지 알 수 없습니다.
    each: tasks
    when: current and active and pastDue
    require: $not(undecidable)
    source: progress
    message:
      en: '{key} was due {due}, but whether it is delayed cannot be judged: its progress in {@progress} is {progress}.'
      ko: '{key} 과제의 계획완료일은 {due}이나 {@progress}의 진척률이 {progress}이어서 지연 여부를 판단할 수 없습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Due,Progress\nT-1,2026-08-20,TBD\nT-2,2026-09-20,10%" }
      quiet: [{ row: { ID: T-late } }]

  due-date-not-readable:
    layer: L3
    severity: warning
    why:
      en: An unfinished task whose due date cannot be read may be late.
      ko: 계획완료일을 읽을 수 없는 미완료 과제는 지연일 수도 있습니다.
    each: tasks
    when: current and active and $not(finished) and 'due' in latest.columns
    require: $not('due' in latest.unreadable)
    source: due
    message:
      en: 'Whether {key} is delayed cannot be judged: its due date in {@due} is {due}.'
      ko: '{@due}의 계획완료일이 {due}이어서 {key} 과제의 지연 여부를 판단할 수 없습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Due,Progress\nT-1,#REF!,10%\nT-2,2026-09-20,10%" }
      quiet: [{ row: { ID: T-late } }]

  table-not-understood:
    layer: L3
    severity: warning
    why:
      en: A table of known tasks that was not read may hold any mistake.
      ko: 읽지 못한 표에 알려진 과제가 있다면 어떤 오류든 숨어 있을 수 있습니다.
    each: doubts
    when: kind = 'unrecognisedTable'
    require: false
    message:
      en: This table names known tasks, but its columns were not recognised, so it was not checked.
      ko: 이 표에는 알려진 과제가 있으나 열을 인식하지 못해 검증하지 않았습니다.
    examples:
      fires:
        - row: { Alpha: see T-late and T-fine, Beta: 12 }
          and:
            - { row: { Alpha: see T-back and T-done, Beta: 14 } }
            - { section: Delayed, row: { ID: T-late } }
      quiet: [{ row: { ID: T-late, Progress: 40% } }]

  name-is-ambiguous:
    layer: L2
    severity: warning
    why:
      en: A name that fits two tasks is reported, never guessed.
      ko: 두 과제에 모두 맞는 이름은 추측하지 않고 알립니다.
    each: doubts
    when: kind = 'ambiguousName'
    require: false
    message:
      en: '“{text}” could be any of these, so it was not checked: {detail}.'
      ko: '‘{text}’에 해당하는 과제가 여럿이어서 검증하지 않았습니다: {detail}.'
    examples:
      fires:
        - row: { Task: Audit, Progress: 30% }
          and: [{ row: { Task: Survey, Progress: 20% } }]
          sources: { ann.csv: "ID,Task,Progress\nT-1,Audit,10%\nT-2,Audit,10%\nT-3,Survey,20%" }
      quiet: [{ row: { Task: Gate sensors, Progress: 40% } }]

  cell-not-readable:
    layer: L1
    severity: warning
    why:
      en: A cell that is no value of its column's type could not be compared.
      ko: 열의 형식에 맞지 않는 칸은 비교할 수 없습니다.
    each: doubts
    when: kind = 'unreadableCell'
    require: false
    message:
      en: “{text}” could not be read as {field}, so it was not checked.
      ko: ‘{text}’을(를) {field} 값으로 읽을 수 없어 검증하지 않았습니다.
    examples:
      fires: [{ row: { ID: T-late, Progress: TBD }, and: [{ row: { ID: T-fine, Progress: 67% } }] }]
      quiet: [{ row: { ID: T-late, Progress: 40% } }]

  date-order-open:
    layer: L1
    severity: info
    why:
      en: Where no other date settles day-first or month-first, either reading is accepted.
      ko: 일·월 순서를 정할 다른 날짜가 없으면 두 가지 해석을 모두 인정합니다.
    each: doubts
    when: kind = 'ambiguousDate'
    require: false
    message:
      en: “{text}” could be day-first or month-first, so either reading was accepted.
      ko: ‘{text}’은(는) 일·월 순서를 알 수 없어 두 가지 해석을 모두 인정했습니다.
    examples:
      fires: [{ row: { ID: T-fine, Due: 01/10/2026 } }]
      quiet: [{ row: { ID: T-late, Due: 26/08/2026 } }]

  source-cell-not-readable:
    layer: L1
    severity: info
    why:
      en: An error value, or a formula saved without its result, hides a fact.
      ko: 오류 값이나 결과 없이 저장된 수식은 사실을 가립니다.
    each: doubts
    when: kind = 'unreadableSource' and $not(period < $period - 2)
    require: false
    message:
      en: '{key}: the source has “{text}” for {field}, which could not be read.'
      ko: '{key}: 원본의 {field} 값 ‘{text}’을(를) 읽을 수 없습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Due,Progress\nT-1,2026-09-20,#REF!\nT-2,2026-09-20,10%" }
      quiet: [{ row: { ID: T-late } }]

  source-row-repeated:
    layer: L2
    severity: warning
    why:
      en: Only one of two rows for the same task and week can count.
      ko: 같은 과제·주차의 두 행 가운데 하나만 반영됩니다.
    each: doubts
    when: kind = 'repeatedKey' and $not(period < $period)
    require: false
    message:
      en: '{key} has two rows for one week in the same file; the other is at {detail}.'
      ko: '{key} 과제가 같은 파일의 한 주차에 두 번 있습니다. 다른 하나는 {detail}입니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Progress\nT-1,10%\nT-1,20%" }
      quiet: [{ row: { ID: T-late } }]

  late-without-issue:
    layer: L3
    severity: info
    why:
      en: A delay with no stated cause is the one most often dropped.
      ko: 사유가 적히지 않은 지연이 보고서에서 가장 자주 빠집니다.
    each: tasks
    when: delayed and 'issue' in latest.columns
    require: $exists(issue)
    source: issue
    message:
      en: '{key} is late, and its issue field in the source is empty.'
      ko: '{key} 과제는 지연되었으나 원본의 이슈 칸이 비어 있습니다.'
    examples:
      fires: [{ row: { ID: T-late } }]
      quiet: [{ row: { ID: T-fine } }]

  done-below-full-progress:
    layer: L2
    severity: info
    why:
      en: Progress decides whether a task is finished, so a status that says otherwise is worth a look.
      ko: 완료 여부는 진척률로 판단하므로 상태가 다르면 살펴볼 필요가 있습니다.
    each: tasks
    when: current and status = 'done' and $exists(progress)
    require: progress >= 100
    source: progress
    message:
      en: '{key} is marked done in the source, but is at {progress}.'
      ko: '{key} 과제는 원본에 완료로 표시되어 있으나 진척률이 {progress}입니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Status,Progress\nT-1,Done,0%" }
      quiet: [{ row: { ID: T-done } }]
