#en The rules, which are the same in every drafted pack. What is particular to your report is in pack.yaml.
#ko 모든 초안 팩에 공통인 규칙입니다. 이 보고서에만 해당하는 내용은 pack.yaml에 있습니다.
settings:
  #en A row with such a label gathers the rest. It is not compared, and is no unknown item.
  #ko 이런 이름의 행은 나머지를 모은 것입니다. 비교하지 않으며, 없는 항목으로 보지도 않습니다.
  restLabels:
    [other, others, allother, allothers, misc, miscellaneous, unassigned, unknown, blank, 기타, 그외, 미분류, 미지정]

words:
  en:
    totals: [Total, Totals, Grand total, Sum, Overall, Overall total, All, Average, Avg, Mean, Total / average]
    subtotals: [Subtotal]
    selection: [top, bottom, key, main, major, selected, highlight, notable, largest, biggest, excerpt, sample]
    counts: [count, number, number of, no. of, qty, quantity, headcount, units, value]
    thisTime: [this week, this month, this quarter, this year, this period, current, actual]
    continued: [continued, cont'd]
  ko:
    totals: [합계, 총계, 계, 총합, 총합계, 전체, 전체 합계, 평균, 전체 평균, 합계/평균]
    subtotals: [소계, 중계]
    selection: [주요, 상위, 하위, 핵심, 중점, 일부, 발췌]
    counts: [건수, 수량, 개수, 인원, 인원수, 횟수, 값, 수치]
    thisTime: [금주, 금월, 당월, 이번 달, 당기, 금년, 올해, 실적]
    continued: [계속]

facts:
  cells:
    links:
      label: { one: cells, match: { of: of, table: table, key: key, field: "'key'" } }
      filled:
        {
          one: cells,
          match: { of: of, table: table, key: key },
          where: field != 'key' and $exists(value) and $not(agrees),
        }
    fields:
      known: label.occurs
      gathers: $fold(key) in $settings.restLabels
      comparable: |
        field != 'key' and $exists(value) and (known ? $exists(agrees) : $not(gathers))
      isShare: field = 'exampleShare' or field in $settings.shares
  listings:
    links:
      first: { one: listings, match: { of: of, table: table, key: key }, lowest: position }
      duty: { one: states, match: { of: of, key: key } }
  states:
    links:
      listing: { one: listings, match: { of: of, key: key } }
      anyRow: { one: listings, match: { of: of } }
      wholeTable: { one: listings, match: { of: of }, where: $not(selection) and $not(line) }
      firstDue: { one: states, match: { of: of }, where: expected }
      puzzle: { one: doubts, where: kind = 'unrecognisedTable' }
  doubts:
    links:
      tableNotFound: { one: states, where: $not($exists(anyRow)) }

  #en Fictional stock, which only the examples below use. No real file or table is read as it.
  #ko 아래 예시에만 쓰는 가상의 재고입니다. 실제 파일이나 표는 이것으로 읽히지 않습니다.
  exampleShelves:
    onePer: exampleStock.shelf
    section: { en: [Fictional stock] }
    links:
      rows: { all: exampleStock, match: { shelf: key } }
      first: { one: exampleStock, match: { shelf: key } }
      everything: { all: exampleShelves }
    fields:
      exampleBoxes: { is: $count(rows), en: [Boxes] }
      exampleWorth: { is: $sum(rows.worth), en: [Worth] }
      exampleFirst: { is: first.worth, en: [First box] }
      examplePerBox: { is: exampleWorth / exampleBoxes, en: [Per box] }
      exampleShare:
        { is: '100 * exampleBoxes / $sum(everything[exampleListed].exampleBoxes)', type: percent, en: [Share] }
  exampleTotals:
    section: { en: [Fictional stock] }
    links:
      shelves: { all: exampleShelves }
    fields:
      exampleAllBoxes:
        { is: '$sum(shelves[exampleListed].exampleBoxes)', under: exampleShelves.exampleBoxes, en: [Fictional boxes] }

sources:
  exampleStock:
    optional: true
    forExamples: true
    files: [fictional-stock.csv]
    fields:
      shelf: { type: category, en: [Shelf] }
      worth: { type: money, en: [Worth] }

states:
  exampleListed: { of: exampleShelves, is: key != 'Cellar', leftOut: error }
