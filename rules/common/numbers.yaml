# yaml-language-server: $schema=../../schemas/pack.schema.json
# A figure reading gives a number of the report its formula. These rules compare the two.
rules:
  wrong-number:
    layer: L1
    why:
      en: Readers often stop at the headline numbers. Where `init` was unsure of the formula, this is a warning.
      ko: 대표 수치만 읽는 사람이 많습니다. `init`이 계산식을 확신하지 못한 수치는 경고로 알립니다.
    each: numbers
    when: $not(inSentence)
    require: agrees
    warnWhen: unsure
    message:
      en: '{field} is {value} in the report and {expected} by the sources.'
      ko: '{field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    examples:
      fires:
        - line: 'Gate and dock: 3'
          figures: &watched
            - { says: 'Gate and dock: {X}', name: Both, is: "$count(tasks[key in ['T-late', 'T-dueToday']])" }
            - { says: 'Sensors fitted: {X}', is: 10 * Both }
            - { says: 'We watch {X} sites', is: Both }
      quiet: [{ line: 'Gate and dock: 2', figures: *watched }]

  wrong-number-in-sentence:
    layer: L4
    why:
      en: A sentence may be about only a part of the rows, so its number can only be doubted.
      ko: 문장은 일부 행만을 두고 한 말일 수 있으므로 그 수치는 경고로만 알립니다.
    each: numbers
    when: inSentence
    require: agrees
    message:
      en: The sentence says {value}, and the sources give {expected}.
      ko: 문장에는 {value}, 원본 기준으로는 {expected}입니다.
    examples:
      fires: [{ sentence: We watch 3 sites closely., figures: *watched }]
      quiet: [{ sentence: We watch 2 sites closely., figures: *watched }]

  formula-gives-nothing:
    layer: L1
    severity: warning
    why:
      en: An average of no rows, or a share of none, is no value, so the number was not compared and may be wrong.
      ko: 해당하는 행이 없는 평균이나 비율은 값이 없습니다. 비교하지 못한 수치는 틀렸을 수 있습니다.
    each: numbers
    require: $exists(agrees)
    message:
      en: The formula for {value} gives nothing from these sources, so it was not compared. Does its filter pick any row?
      ko: '{value}의 계산식이 이 원본에서는 값을 내지 않아 비교하지 못했습니다. 조건에 맞는 행이 있는지 확인하세요.'
    examples:
      fires:
        - line: 'Mean of the absent: 40%'
          figures: [{ says: 'Mean of the absent: {X}', is: "$average(tasks[key = 'T-absent'].progress)" }]
      quiet: [{ line: 'Gate and dock: 2', figures: *watched }]

suppressions:
  number-follows-from-findings:
    why:
      en: A total or a rate that is off by exactly what other findings account for is no further mistake.
      ko: 다른 지적 사항만큼만 어긋난 합계나 비율은 별개의 실수가 아닙니다.
    hide: [wrong-number, wrong-number-in-sentence]
    causes: [wrong-number, wrong-number-in-sentence]
    when: finding.field != cause.field
    examples:
      hides: [{ line: 'Gate and dock: 3', and: [{ line: 'Sensors fitted: 30' }], figures: *watched }]
      keeps: [{ line: 'Gate and dock: 3', and: [{ line: 'Sensors fitted: 25' }], figures: *watched }]
