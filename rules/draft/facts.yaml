# yaml-language-server: $schema=../../schemas/pack.schema.json
# What every pack that `init` drafts extends. It has no sources of its own, so it cannot check a report by itself.
settings:
  # A row with such a label gathers the rest. It is not compared, and is no unknown item.
  restLabels:
    [other, others, allother, allothers, misc, miscellaneous, unassigned, unknown, blank, 기타, 그외, 미분류, 미지정]
  # The columns that are a share of their total, by field.
  shares: []
  # The columns of which `init` was not sure, as Table.Field. Their findings are warnings.
  unsure: []
  # A value that is off by more than this percentage is no slip. A block of only such values is about other rows.
  farPercent: 20
  # Every number that nothing compares is either plainly not from the data, or a question.
  asksAboutNumbers: true

words:
  en:
    totals: [Total, Totals, Grand total, Sum, Overall, Overall total, All, Average, Avg, Mean, Total / average]
    subtotals: [Subtotal]
    selection: [top, bottom, key, main, major, selected, highlight, notable, largest, biggest, excerpt, sample]
    counts: [count, number, number of, no. of, qty, quantity, headcount, units, value]
    thisTime: [this week, this month, this quarter, this year, this period, current, actual]
    continued: [continued, cont'd]
    asOf: [as of, as at, date, report date, for the day]
    # prettier-ignore
    months: [january, february, march, april, may, june, july, august, september, october, november, december,
      jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
  ko:
    totals: [합계, 총계, 계, 총합, 총합계, 전체, 전체 합계, 평균, 전체 평균, 합계/평균]
    subtotals: [소계, 중계]
    selection: [주요, 상위, 하위, 핵심, 중점, 일부, 발췌]
    counts: [건수, 수량, 개수, 인원, 인원수, 횟수, 값, 수치]
    thisTime: [금주, 금월, 당월, 이번 달, 당기, 금년, 올해, 실적]
    continued: [계속]
    asOf: [기준일, 기준일자, 기준, 현재, 일자, 날짜]
    months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
  zh:
    asOf: [日期]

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
      # Of its table: a value that is right or nearly so, a total that is right, and the first and the last that are far off.
      close: { one: cells, match: { of: of, table: table }, where: comparable and $not(far) }
      rightTotal: { one: figures, match: { table: table }, where: agrees }
      firstFar: { one: cells, match: { of: of, table: table }, where: far, lowest: position }
      lastFar: { one: cells, match: { of: of, table: table }, where: far, highest: position }
    fields:
      numeric: $contains($string(value) & ' ' & $string(expected), /^-?[\d.]+ -?[\d.]+$/)
      far: |
        comparable and agrees = false and numeric
        and $abs($number(value) - $number(expected)) * 100 > $settings.farPercent * $abs($number(expected))
      unsure: (of & '.' & field) in $settings.unsure
      known: label.occurs
      gathers: $fold(key) in $settings.restLabels
      comparable: |
        field != 'key' and $exists(value) and (known ? $exists(agrees) : $not(gathers))
      isShare: field = 'exampleShare' or field in $settings.shares
  numbers:
    links:
      close: { one: numbers, match: { block: block }, where: $not(far) and $exists(agrees) and $not(inSentence) }
      firstFar: { one: numbers, match: { block: block }, where: far, lowest: position }
      lastFar: { one: numbers, match: { block: block }, where: far, highest: position }
    fields:
      far: |
        agrees = false and $not(inSentence) and $abs(value - expected) * 100 > $settings.farPercent * $abs(expected)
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

  # Fictional stock, which only the examples below use. No real file or table is read as it.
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
