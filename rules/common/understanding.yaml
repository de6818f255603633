# yaml-language-server: $schema=../../schemas/pack.schema.json
# A pass means that the report was understood. Where what was not read could hide a mistake, each cause has one warning.
settings:
  # A report is held when more than this percentage of its lines and cells was tied to nothing, and at least so many.
  # Headings, plans, and columns that the pack lists as unchecked do not count.
  mostUntiedPercent: 50
  fewestUntied: 4

rules:
  little-was-understood:
    layer: L3
    severity: warning
    why:
      en: A report of which little was compared may hold any mistake.
      ko: 대조한 부분이 적은 보고서에는 어떤 오류든 숨어 있을 수 있습니다.
    each: doubts
    when: kind = 'untiedShare'
    require: share <= $settings.mostUntiedPercent or count < $settings.fewestUntied
    message:
      en: '{share} of this report ({count} lines and cells, such as this one) could not be tied to the sources, and was not checked.'
      ko: '보고서의 {share}(이 부분을 비롯한 줄과 칸 {count}개)를 원본과 연결하지 못해 검증하지 않았습니다.'
    examples:
      fires:
        - row: { ID: T-late, Progress: 40% }
          and:
            - { section: This week, line: Wrapped up the northern stretch }
            - { section: This week, line: Handed the keys to the client }
            - { section: This week, line: Got halfway through the paperwork }
            - { section: This week, line: Signed off what was left }
      quiet:
        - row: { ID: T-late, Progress: 40% }
          and: [{ section: Notes, line: The team had lunch together }]

  rows-not-linked:
    layer: L1
    severity: warning
    why:
      en: A row whose name no source has may be a known item in other words, or may be made up. Only a person can say.
      ko: 원본에 없는 이름의 행은 표현만 다른 항목일 수도, 없는 항목일 수도 있습니다. 사람만 판단할 수 있습니다.
    each: doubts
    when: kind = 'rewordedRows'
    require: false
    message:
      en: 'The sources have nothing by these names, so their rows were not checked: {detail}. Answer the questions once to say what each is.'
      ko: '원본에 이런 이름이 없어 해당 행을 검증하지 않았습니다: {detail}. 질문에 한 번 답해 두면 다음부터 검증합니다.'
    examples:
      fires: [{ row: { Task: Gate sensors, Progress: 40% }, and: [{ row: { Task: Moon landing, Progress: 5% } }] }]
      quiet: [{ row: { Task: Gate sensors, Progress: 40% } }]

  column-not-understood:
    layer: L1
    severity: warning
    why:
      en: A column with many mistakes, or with a new header, must not pass more easily than one with a single mistake.
      ko: 틀린 칸이 많거나 머리글이 바뀐 열이 한 칸만 틀린 열보다 쉽게 통과해서는 안 됩니다.
    each: doubts
    when: kind = 'unrecognisedColumn'
    require: false
    message:
      en: The column “{text}” was not understood, so it was not checked.
      ko: ‘{text}’ 열을 이해하지 못해 검증하지 않았습니다.
    hints:
      - when: $exists(field)
        message:
          en: If it is {field}, it may hold mistakes.
          ko: '{field} 열이라면 틀린 칸이 있을 수 있습니다.'
    examples:
      fires:
        - row: { ID: T-late, Owner: Ann, Gauge: 99% }
        - row: { ID: T-late, Progress: 40%, Mood: Done }
          and: [{ row: { ID: T-fine, Progress: 67%, Mood: Delayed } }]
      # The table has its progress, so these percentages are something else.
      quiet: [{ row: { ID: T-late, Progress: 40%, Weight: 15% } }]

  table-may-not-be-plans:
    layer: L1
    severity: warning
    why:
      en: A heading such as "Project plan" names no other time, and its table may tell how things stand.
      ko: ‘추진 계획’ 같은 제목은 다른 시점을 뜻하지 않으므로 그 표가 현재 현황일 수 있습니다.
    each: doubts
    when: kind = 'tableUnderPlans'
    require: false
    message:
      en: The table under “{text}” was taken for plans and not checked. If it tells how things stand, it may hold mistakes.
      ko: ‘{text}’ 아래의 표는 계획으로 보고 검증하지 않았습니다. 현재 현황이라면 틀린 칸이 있을 수 있습니다.
    examples:
      fires: [{ section: Project plan, row: { ID: T-late, Progress: 100% } }]
      quiet:
        - { section: Plan for next week, row: { ID: T-late, Progress: 100% } }
        - { section: Project plan, row: { ID: T-late, Progress: 40% } }

  times-disagree:
    layer: L2
    severity: warning
    why:
      en: Where the week, the as-of date and the file's name disagree, one is left over, and the wrong week may have been checked.
      ko: 주차, 기준일, 파일 이름이 서로 다르면 어느 하나는 지난 것이며, 엉뚱한 주차를 검증했을 수 있습니다.
    each: doubts
    when: kind = 'timesDisagree'
    require: false
    message:
      en: The report is about {detail}, but “{text}” points to {period}. Correct whichever is out of date, and check again.
      ko: 보고서의 주차는 {detail}인데 ‘{text}’은(는) {period}에 해당합니다. 잘못된 쪽을 고친 뒤 다시 검증하세요.
    examples:
      fires: [{ sentence: 'Week 2026-W35, as of 2026-08-21' }]
      quiet:
        - sentence: Week 2026-W35, as of 2026-08-28
        - { sentence: Week 2026-W35, and: [{ sentence: 'Report date: 2026-08-31' }] }
