# yaml-language-server: $schema=../../schemas/pack.schema.json
# Words for the parts of a report, and further headings and labels.
words:
  en:
    asOf: [as of, week ending]
    blank: [none]
    titles: [Mr, Ms, Dr]
    totals: [Total, Average]
    subtotals: [Subtotal]
    rowNumbers: ['#', No.]
    otherTime: [Next week, Last week]
    selection: [Top, Key]
  ko:
    asOf: [기준일]
    blank: [해당 없음, 없음]
    titles: [과장, 대리, 님]
    totals: [합계, 평균]
    subtotals: [소계]
    rowNumbers: [순번]
    otherTime: [차주, 다음 주, 지난주]
    selection: [주요]
