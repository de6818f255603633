# yaml-language-server: $schema=../../schemas/pack.schema.json
# Words for the parts of a form. Case, spacing and punctuation do not matter.
words:
  en:
    blank: [none, nil, not applicable]
    ditto: [ditto, same as above, '"', 〃]
    totals: [Total, Totals, Grand total, Total claimed, Total amount, Total expenses, Total requested, Total cost]
    # Sums of some of the lines, or of what is left. Those in figures.yaml are compared where they stand under all lines.
    subtotals:
      [
        Subtotal,
        Sub-totals,
        Balance,
        Balance due,
        Amount due,
        Net payable,
        Due to employee,
        Opening balance,
        Closing balance,
      ]
    rowNumbers: ['#', No., Nr, S/N, Line, Line no., Item no., Seq]
    counts: [quantity, qty, units, nights]
    continued: [continued, cont'd]
  ko:
    blank: [해당 없음, 없음]
    none: [이하 여백]
    ditto: [상동, 위와 같음]
    totals: [합계, 총계, 계, 총합계, 합계 금액, 총 금액, 총액, 청구 합계]
    subtotals: [소계, 차액, 잔액, 차인 지급액, 실지급액]
    rowNumbers: [순번, 번호, 연번, 순서]
    counts: [수량, 개수]
    continued: [계속]
  zh:
    blank: [无]
    none: [以下空白]
    ditto: [同上]
    totals: [合计, 总计, 合计金额, 金额合计, 总金额, 报销合计, 报销总额]
    subtotals: [小计, 应补金额, 应退金额, 应付金额]
    rowNumbers: [序号, 行号]
    counts: [数量]
    continued: [续表]
