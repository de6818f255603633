# yaml-language-server: $schema=../../schemas/pack.schema.json
# L4: does a sentence contradict the data? Never more than a warning: the loader refuses anything else.
facts:
  sentences:
    links:
      # Tasks that a count may or may not include.
      leeway: { all: states, match: { field: countOf }, where: countable }
    fields:
      countOf: |
        $not($exists(key)) ? field

rules:
  sentence-contradicts-task:
    layer: L4
    why:
      en: Readers believe the prose over the table.
      ko: 읽는 사람은 표보다 문장을 믿습니다.
    each: sentences
    when: task.known and $not(fine and value = true)
    require: agrees
    source: expected ?? task.progress ?? task.key
    message:
      en: The sentence says “{text}”, but {key} is at {task.progress} and due {task.due}.
      ko: 문장에는 ‘{text}’(이)라고 되어 있으나 {key} 과제는 진척률 {task.progress}, 계획완료일 {task.due}입니다.
    examples:
      fires: [{ sentence: T-late is on track. }]
      quiet: [{ sentence: T-late is delayed. }]

  sentence-contradicts-figure:
    layer: L4
    why:
      en: The opening sentence is often last week's.
      ko: 첫 문장은 지난주 것이 그대로 남는 일이 많습니다.
    each: sentences
    when: $not($exists(key))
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
