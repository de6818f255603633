# yaml-language-server: $schema=../../schemas/pack.schema.json
rules:
  unknown-item:
    layer: L1
    why:
      en: A row that no source has cannot be checked, and inflates the total. A row of zeros is harmless.
      ko: 원본에 없는 행은 검증할 수 없고 합계를 부풀립니다. 값이 모두 0인 행은 문제가 되지 않습니다.
    each: cells
    when: field = 'key' and $exists(value) and (known or $not(gathers))
    require: known or $not($exists(filled))
    message:
      en: '{key} is not in the sources.'
      ko: '{key} 항목은 원본에 없습니다.'
    examples:
      fires:
        - &unknown
          section: Fictional stock
          sources: &stock { fictional-stock.csv: "Shelf,Worth\nNorth,10\nNorth,30\nNorth,20\nSouth,50" }
          row: { Shelf: Attic, Boxes: 2 }
          and: [{ section: Fictional stock, row: { Shelf: North, Boxes: 3 } }]
      quiet:
        - &right { section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: 3, Share: 75% } }
        - section: Fictional stock
          sources: *stock
          row: { Shelf: Attic, Boxes: 0 }
          and: [{ section: Fictional stock, row: { Shelf: North, Boxes: 3 } }]

  wrong-value:
    layer: L1
    why:
      en: The value was mistyped or miscalculated, or the data has changed since.
      ko: 오타이거나 잘못 계산했거나, 그 뒤에 원본이 바뀐 값입니다.
    each: cells
    when: comparable and $not(occurs) and $not(isShare)
    require: agrees = true
    warnWhen: unsure
    message: &differs
      en: '{key}: {field} is {value} in the report and {expected} by the sources.'
      ko: '{key}: {field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    examples:
      fires:
        [&wrong { section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: 4, Per box: 15, Share: 80% } }]
      quiet: [*right]

  wrong-share:
    layer: L1
    why:
      en: A share rests on every row of its table.
      ko: 비중은 표의 모든 행에 따라 정해집니다.
    each: cells
    when: comparable and isShare
    require: agrees = true
    warnWhen: unsure
    message: *differs
    examples:
      fires: [&wrongShare { section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: 3, Share: 57% } }]
      quiet: [*right]

  value-belongs-to-another-row:
    layer: L2
    why:
      en: A real value in the wrong row looks right to a reader.
      ko: 다른 행의 실제 값은 읽는 사람에게 맞는 값처럼 보입니다.
    each: cells
    when: comparable and occurs
    require: agrees = true
    warnWhen: unsure
    message: *differs
    examples:
      fires: [{ section: Fictional stock, sources: *stock, row: { Shelf: South, First box: 10 } }]
      quiet: [{ section: Fictional stock, sources: *stock, row: { Shelf: South, First box: 50 } }]

  wrong-figure:
    layer: L1
    why:
      en: Readers often stop at the summary and the totals.
      ko: 요약과 합계만 읽는 사람이 많습니다.
    each: figures
    when: $exists(value)
    require: agrees
    message:
      en: '{field} is {value} in the report and {expected} by the sources.'
      ko: '{field} 값이 보고서에는 {value}, 원본 기준으로는 {expected}입니다.'
    examples:
      fires: [&wrongFigure { section: Fictional stock, sources: *stock, line: 'Fictional boxes: 9' }]
      quiet: [{ section: Fictional stock, sources: *stock, line: 'Fictional boxes: 4' }]

  table-is-about-other-rows:
    layer: L1
    severity: warning
    why: &scope
      en: When nothing in a block is even near, the report counts another period or another part of the data. That is one cause.
      ko: 한 묶음의 수치가 모두 크게 어긋나면 다른 기간이나 일부 행을 집계한 것입니다. 원인은 하나입니다.
    each: cells
    when: position = firstFar.position and lastFar.position - position > 2
    require: $exists(close) or $exists(rightTotal)
    message: &otherRows
      en: None of the numbers here is near what the sources give ({value} against {expected}, for one). Is it about another period, or only some of the rows?
      ko: '이곳의 수치가 모두 원본과 크게 다릅니다(예: 보고서 {value}, 원본 {expected}). 다른 기간이거나 일부 행만 집계한 것인가요?'
    examples:
      fires:
        - &otherTable
          section: Fictional stock
          sources: *stock
          row: { Shelf: North, Boxes: 9, Worth: 200 }
          and: [{ section: Fictional stock, row: { Shelf: South, Boxes: 5, Worth: 300 } }]
      quiet: [*wrong]

  numbers-are-about-other-rows:
    layer: L1
    severity: warning
    why: *scope
    each: numbers
    when: position = firstFar.position and lastFar.position - position > 1
    require: $exists(close)
    message: *otherRows
    examples:
      fires:
        - &otherLines
          sources: *stock
          line: 'Crates: 40'
          and: [{ line: 'Insured for: 900' }, { line: 'Dearest: 200' }]
          figures: &lines
            - { says: 'Crates: {X}', is: $count(exampleStock) }
            - { says: 'Insured for: {X}', is: $sum(exampleStock.worth) }
            - { says: 'Dearest: {X}', is: $max(exampleStock.worth) }
      quiet:
        - &oneLine
          sources: *stock
          line: 'Crates: 4'
          and: [{ line: 'Insured for: 900' }, { line: 'Dearest: 200' }]
          figures: *lines

  numbers-have-no-formula:
    layer: L1
    severity: warning
    why:
      en: A number that nothing compares may be wrong, so the report does not pass until each has a formula, or is said to have none.
      ko: 비교하지 않은 수치는 틀렸을 수 있습니다. 계산식을 정하거나 원본과 무관하다고 답하기 전에는 통과시키지 않습니다.
    each: doubts
    when: kind = 'openNumbers'
    require: false
    message:
      en: 'Not compared, for want of a formula: {detail} ({count} in all). The questions offer some.'
      ko: '계산식이 없어 비교하지 못한 수치가 {count}개 있습니다: {detail}. 질문에서 계산식을 고르세요.'
    examples:
      fires: [{ sources: *stock, line: 'Forklifts: 7' }]
      quiet: [{ sources: *stock, line: 'Forklifts: 7', figures: [{ says: 'Forklifts: {X}', is: none }] }]

  left-out:
    layer: L3
    why:
      en: A missing row goes unnoticed, above all when the total was adjusted to match.
      ko: 빠진 행은 눈에 띄지 않습니다. 합계까지 맞춰 놓았다면 더욱 그렇습니다.
    each: states
    when: expected and $exists(wholeTable)
    require: $exists(listing)
    source: key
    message:
      en: '{key} is in the sources and missing from table {wholeTable.table}.'
      ko: '{key} 항목이 원본에는 있으나 표 {wholeTable.table}에 빠져 있습니다.'
    examples:
      fires: [{ section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: 3 }, about: South }]
      quiet: [{ section: Top fictional stock, sources: *stock, row: { Shelf: North, Boxes: 3 }, about: South }]

  out-of-place:
    layer: L2
    why:
      en: A row that does not belong under its heading, such as a closed defect among the open ones, misleads as a wrong number does.
      ko: 미해결 목록에 실린 종료된 결함처럼 제목에 맞지 않는 행은 틀린 수치만큼 오해를 부릅니다.
    each: listings
    when: $not(line) and $exists(duty) and $not(duty.expected)
    require: duty.fine = true
    message:
      en: '{key} is in table {table}, but by the sources it is not what the heading there names.'
      ko: '{key} 항목이 표 {table}에 있으나, 원본 기준으로는 그 제목에 해당하지 않습니다.'
    examples:
      fires:
        - &stray
          section: Fictional stock
          sources: &cellar { fictional-stock.csv: "Shelf,Worth\nNorth,10\nCellar,50" }
          row: { Shelf: Cellar, Boxes: 1 }
      quiet: [*right]

  row-repeated:
    layer: L2
    severity: warning
    why:
      en: A row pasted twice often stands where another should be.
      ko: 두 번 붙여 넣은 행은 다른 행의 자리를 차지한 경우가 많습니다.
    each: listings
    when: $not(line)
    require: position = first.position
    message:
      en: '{key} is already in row {first.row} of this table.'
      ko: '{key} 항목이 이 표의 {first.row}행에 이미 있습니다.'
    examples:
      fires:
        - section: Fictional stock
          sources: *stock
          row: { Shelf: North, Boxes: 3 }
          and: [{ section: Fictional stock, row: { Shelf: North, Boxes: 3 } }]
      quiet: [*right]

  table-not-understood:
    layer: L3
    severity: warning
    why:
      en: A table whose headers have changed since the pack was drafted may hold any mistake.
      ko: 팩을 만든 뒤에 머리글이 바뀐 표에는 어떤 오류든 숨어 있을 수 있습니다.
    each: doubts
    when: kind = 'unrecognisedTable' and $exists(tableNotFound)
    require: false
    message:
      en: This table names known items, but its headers are not in the pack, so it was not checked.
      ko: 이 표에는 원본의 항목이 있으나 머리글이 팩에 없어 검증하지 않았습니다.
    examples:
      fires:
        - section: Fictional stock
          sources: *stock
          row: { Alpha: North, Beta: 3 }
          and: [{ section: Fictional stock, row: { Alpha: South, Beta: 1 } }]
      quiet: [*right]

  table-not-found:
    layer: L3
    why:
      en: A table that is gone leaves out every one of its rows.
      ko: 표가 통째로 없으면 그 표의 모든 행이 빠진 것입니다.
    each: states
    when: expected and key = firstDue.key and $not($exists(puzzle))
    require: $exists(anyRow)
    source: key
    message:
      en: The table that should list {key}, and any others like it, is missing from the report.
      ko: '{key} 등이 실려야 하는 표가 보고서에 없습니다.'
    examples:
      fires: [{ section: Fictional stock, sources: *stock, line: 'Fictional boxes: 4', about: North }]
      quiet: [*right]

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
      fires: [{ section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: TBD } }]
      quiet: [*right]

  source-cell-not-readable:
    layer: L1
    severity: info
    why:
      en: An error value, or text among numbers, is left out of every sum.
      ko: 오류 값이나 숫자 사이의 글자는 합계에서 빠집니다.
    each: doubts
    when: kind = 'unreadableSource'
    require: false
    message:
      en: The source has “{text}” for {field}, which could not be read.
      ko: 원본의 {field} 값 ‘{text}’을(를) 읽을 수 없습니다.
    examples:
      fires:
        - section: Fictional stock
          sources: { fictional-stock.csv: "Shelf,Worth\nNorth,10\nNorth,#REF!\nNorth,20" }
          row: { Shelf: North, Boxes: 3 }
      quiet: [*right]

# One mistake, one finding. A finding is suppressed if it would go away were its causes' claims true.
suppressions:
  table-has-one-cause:
    why: *scope
    hide: [wrong-value, wrong-share, value-belongs-to-another-row, wrong-figure]
    causes: [table-is-about-other-rows]
    when: finding.table = cause.table
    recheck: false
    examples: { hides: [*otherTable], keeps: [*wrong] }

  block-has-one-cause:
    why: *scope
    hide: [wrong-number]
    causes: [numbers-are-about-other-rows]
    when: finding.heading = cause.heading or $not($exists(finding.heading) or $exists(cause.heading))
    recheck: false
    examples: { hides: [*otherLines], keeps: [*oneLine] }

  # A wrong or a missing row explains a number too.
  number-follows-from-findings:
    causes: [wrong-value, value-belongs-to-another-row, left-out, wrong-figure]

  item-does-not-exist:
    why:
      en: All that is said of an item that does not exist is one mistake.
      ko: 존재하지 않는 항목에 관한 내용은 모두 하나의 실수입니다.
    hide: [wrong-value, wrong-share, value-belongs-to-another-row, out-of-place]
    causes: [unknown-item]
    when: finding.key = cause.key and finding.table = cause.table
    recheck: false
    examples: { hides: [*unknown], keeps: [*wrong] }

  listed-for-its-wrong-value:
    why:
      en: A row that shows the wrong status, and is listed for that status, is one mistake.
      ko: 상태를 잘못 적어 그 상태의 목록에 실린 행은 하나의 실수입니다.
    hide: [out-of-place]
    causes: [value-belongs-to-another-row]
    when: finding.key = cause.key and finding.table = cause.table
    recheck: false
    examples:
      hides: [{ section: Fictional stock, sources: *cellar, row: { Shelf: Cellar, First box: 10 } }]
      keeps: [*stray]

  follows-from-its-row:
    why:
      en: A ratio, a difference or a row total worked out from a wrong cell is no second mistake.
      ko: 틀린 칸으로 계산한 비율, 차이, 행 합계는 별개의 실수가 아닙니다.
    hide: [wrong-value, value-belongs-to-another-row]
    causes: [wrong-value, value-belongs-to-another-row]
    when: finding.key = cause.key and finding.table = cause.table
    examples:
      hides: [*wrong]
      keeps: [{ section: Fictional stock, sources: *stock, row: { Shelf: North, Boxes: 4, Per box: 99 } }]

  follows-from-its-table:
    why:
      en: A share worked out from a wrong or a missing row is no second mistake.
      ko: 틀리거나 빠진 행으로 계산한 비중은 별개의 실수가 아닙니다.
    hide: [wrong-share]
    causes: [wrong-value, value-belongs-to-another-row, left-out]
    when: finding.of = cause.of
    examples: { hides: [*wrong], keeps: [*wrongShare] }

  figure-follows-from-findings:
    why:
      en: A total or a rate that is off by exactly what other findings account for is no further mistake.
      ko: 다른 지적 사항만큼만 어긋난 합계나 비율은 별개의 실수가 아닙니다.
    hide: [wrong-figure]
    causes: [wrong-value, value-belongs-to-another-row, left-out, wrong-figure]
    when: finding.of != cause.of or finding.field != cause.field
    examples:
      hides:
        - section: Fictional stock
          sources: *stock
          row: { Shelf: North, Boxes: 3 }
          and: [{ section: Fictional stock, row: { Shelf: Total, Boxes: 3 } }]
      keeps: [*wrongFigure]
