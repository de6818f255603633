# yaml-language-server: $schema=../../schemas/pack.schema.json
# L1: is there a receipt for this line, and does any receipt have this value? And is the claim's arithmetic right?
facts:
  cells:
    links:
      receiptOfThatAmount: { one: receipts, match: { amount: shown.amount } }
    fields:
      # `agrees` and `occurs` round to the digits shown. Money is compared exactly: 120 is not 120.40.
      right: |
        field = 'amount' ? value = expected or value = expense.payment.billed : agrees
      onSomeReceipt: |
        field = 'amount' ? $exists(receiptOfThatAmount) : occurs
      product: { is: shown.quantity * shown.unitPrice, type: money }
      comparable: |
        expense.known and $exists(value) and $exists(expected)
        and (field in ['id', 'date']
          or (field = 'kind' and $not(otherKind))
          or (field = 'amount' and $not(expense.itemised or otherCurrency)))
      # The line may be in another currency than its receipt without saying so; and people call any car a taxi.
      excusable: |
        (field = 'amount' and expense.claim.severalCurrencies and $not($exists(shown.currency) and $exists(expense.currency)))
        or (field = 'kind' and value = 'taxiOrCoach' and expected = 'rideHailing')
  listings:
    links:
      sameDay: { all: expenses, match: { date: shown.date }, where: $count(lines) = 0 }
    fields:
      # Some forms have one line for each day, with the sum of that day's receipts.
      wholeDay:
        is: |
          $not(expense.known) and $count(sameDay) > 1 and $sum(sameDay.amount) = shown.amount ? shown.date
        type: date
  figures:
    links:
      totals: { all: figures, match: { field: "'total'" } }
      ownLines: { all: listings, match: { table: table } }
      claim: { one: claim }
      additions: { all: figures, where: "field in ['tax', 'shipping']" }
      discount: { one: figures, match: { field: "'discount'" } }
      advance: { one: figures, match: { field: "'advance'" } }
    fields:
      adjusted: expected + $sum(additions.value) - $abs(discount.value ?? 0)
      # A form with several tables may have a total under each.
      sumOfLines: |
        value = expected or value = $round(adjusted, 6) or value = $round(adjusted - $abs(advance.value ?? 0), 6)
        or ($count(totals) > 1 and $count(ownLines) > 0 and value = $sum(ownLines.shown.amount))
      sumOfReceipts: value = claim.claimedByReceipts or value = claim.allReceipts

rules:
  no-receipt:
    layer: L1
    why:
      en: Nothing is paid out without a receipt.
      ko: 영수증이 없는 지출은 지급할 수 없습니다.
      zh: 没有票据的费用不能报销。
    each: listings
    require: expense.known or $exists(wholeDay)
    message:
      en: '{key}: there is no receipt for this line.'
      ko: '{key}: 이 행에 해당하는 영수증이 없습니다.'
      zh: '{key}：此行没有对应的票据。'
    examples:
      fires:
        - { row: { Receipt no.: R-99, Amount: 15.00 } }
        - { row: { Date: 2026-08-20, Kind: Meals, Amount: 15.00 }, about: 2026-08-20 · 15 }
      quiet:
        - { row: { Receipt no.: R-1, Amount: 84.00 } }
        - { row: { Date: 2026-08-10, Kind: Rail, Amount: 84.00 }, about: R-1 }
        - { row: { Date: 2026-08-11, Purpose: Depot visit, Amount: 45.50 }, about: 2026-08-11 · 45.5 }

  value-not-on-receipt:
    layer: L1
    warnWhen: excusable
    why:
      en: A value that is on no receipt was mistyped, rounded or made up.
      ko: 어느 영수증에도 없는 값은 잘못 적었거나 반올림한 값입니다.
      zh: 任何票据上都没有的数值，是填错、取整或虚构的。
    each: cells
    when: comparable and $not(onSomeReceipt)
    require: right
    message: &differs
      en: '{key}: {field} is {value} in the claim and {expected} on the receipt.'
      ko: '{key}: {field} 값이 청구서에는 {value}, 영수증에는 {expected}입니다.'
      zh: '{key}：{field}在单据上为 {value}，票据上为 {expected}。'
    examples:
      fires:
        - { row: { Receipt no.: R-2, Amount: 120 } }
        - { row: { Receipt no.: R-1, Date: 2026-08-09 } }
        - { row: { Receipt no.: R-1, Kind: Air } }
        - { row: { Date: 2026-08-10, Kind: Rail, Amount: 48.00 }, about: R-1 }
      quiet:
        - { row: { Receipt no.: R-2, Amount: $120.40 } }
        - { row: { Receipt no.: R-1, Date: 10 Aug 2026, Kind: Train } }
        - { row: { Receipt no.: R-2, Amount: 100.00 }, and: [{ row: { Receipt no.: R-2, Amount: 20.40 } }] }

  wrong-product:
    layer: L1
    why:
      en: An approver reads the quantity and the unit price, and pays the amount.
      ko: 결재자는 수량과 단가를 보고 금액을 지급합니다.
      zh: 审批人看的是数量和单价，支付的却是金额。
    each: cells
    when: field = 'amount' and $exists(value) and $exists(shown.quantity) and $exists(shown.unitPrice)
    # The amount may include the line's tax, and the unit price may have been worked back from it.
    require: |
      $round(shown.quantity * shown.unitPrice, 2) in [value, $round(value - shown.lineTax, 2)]
      or (shown.quantity != 0 and $round(value / shown.quantity, 2) = shown.unitPrice)
    expected: product
    source: expense.amount
    message:
      en: '{key}: {shown.quantity} × {shown.unitPrice} is {product}, not {value}.'
      ko: '{key}: {shown.quantity} × {shown.unitPrice} = {product}인데 금액은 {value}입니다.'
      zh: '{key}：{shown.quantity} × {shown.unitPrice} = {product}，金额却为 {value}。'
    examples:
      fires: [{ row: { Receipt no.: R-5, Quantity: 4, Unit price: 12.10, Amount: 36.30 } }]
      quiet:
        - { row: { Receipt no.: R-5, Quantity: 3, Unit price: 12.10, Amount: 36.30 } }
        - { row: { Receipt no.: R-5, Quantity: 3, Unit price: 11.00, Tax: 3.30, Amount: 36.30 } }

  wrong-total:
    layer: L1
    why:
      en: The total is what gets paid.
      ko: 실제로 지급되는 것은 합계입니다.
      zh: 实际支付的是合计金额。
    each: figures
    when: field = 'total' and $not(line) and $exists(expected) and $not(sumOfReceipts)
    require: sumOfLines
    message: &doesNotAddUp
      en: The total is {value}, but the lines add up to {expected}.
      ko: 합계는 {value}이나 각 행을 더하면 {expected}입니다.
      zh: 合计为 {value}，但各行相加为 {expected}。
    examples:
      fires: [{ row: { Receipt no.: R-2, Amount: 120.40 }, and: [{ row: { Receipt no.: Total, Amount: 120 } }] }]
      quiet: [{ row: { Receipt no.: R-2, Amount: 120.40 }, and: [{ row: { Receipt no.: Total, Amount: 120.40 } }] }]

  total-of-receipts-not-lines:
    layer: L1
    why:
      en: A total that fits the receipts and not the lines shows a wrong or missing line. It gives way to that finding.
      ko: 합계가 영수증과는 맞고 각 행과는 다르다면 틀리거나 빠진 행이 있습니다. 그 지적이 있으면 숨겨집니다.
      zh: 合计与票据相符而与各行不符，说明有一行填错或遗漏；已指出该行时，此项不再重复。
    each: figures
    when: field = 'total' and $not(line) and $exists(expected) and sumOfReceipts
    require: sumOfLines
    message: *doesNotAddUp
    examples:
      fires:
        - row: { Receipt no.: R-1, Currency: KRW, Amount: 112000 }
          and: [{ row: { Receipt no.: Total, Currency: '', Amount: 84.00 } }]
          sources: { receipts.csv: "Receipt no.,Kind,Amount,Currency\nR-1,Rail,84.00,USD" }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ row: { Receipt no.: Total, Amount: 84.00 } }] }]
