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
      # The amount may include the line's tax, and the unit price may have been worked back from it.
      multipliesOut: |
        $round(product, 2) in [shown.amount, $round(shown.amount - shown.lineTax, 2)]
        or (shown.quantity != 0 and $round(shown.amount / shown.quantity, 2) = shown.unitPrice)
      # Where the amount is the receipt's, a factor is wrong. It is named if only one of the two can be mended: to a
      # whole quantity, or to a price in whole cents (in whole won, where there are no cents).
      aFactorIsWrong: |
        $not(multipliesOut) and (shown.amount = expense.amount or expense.itemised)
        and product != 0 and $not(shown.lineTax != 0)
      priceDecimals: |
        $round(shown.amount) = shown.amount and $round(shown.unitPrice) = shown.unitPrice ? 0 : 2
      mendedQuantity: |
        aFactorIsWrong ? $round(shown.amount / shown.unitPrice)
      mendedPrice: |
        aFactorIsWrong ? $round(shown.amount / shown.quantity, priceDecimals)
      quantityMends: $round(mendedQuantity * shown.unitPrice, 2) = shown.amount
      priceMends: $round(mendedPrice * shown.quantity, 2) = shown.amount
      fieldAtFault: |
        quantityMends and $not(priceMends) ? 'quantity' : priceMends and $not(quantityMends) ? 'unitPrice' : 'amount'
      mendedValue:
        is: |
          field = 'quantity' ? mendedQuantity : field = 'unitPrice' ? mendedPrice : product
        type: money
      comparable: |
        expense.known and $exists(value) and $exists(expected)
        and (field in ['id', 'date']
          or (field = 'kind' and $not(otherKind or $exists(expense.unlistedKind)))
          or (field = 'amount' and $not(expense.itemised or otherCurrency)))
      # The line may be in another currency than its receipt without saying so; and people call any car a taxi.
      excusable: |
        (field = 'amount' and expense.claim.severalCurrencies and $not($exists(shown.currency) and $exists(expense.currency)))
        or (field = 'kind' and value = 'taxiOrCoach' and expected = 'rideHailing')
  listings:
    links:
      sameDay: { all: expenses, match: { date: shown.date }, where: $count(lines) = 0 }
    fields:
      sumOfItsDay: |
        $count(sameDay) > 1 ? $sum(sameDay.amount)
      # Some forms have one line for each day, with the sum of that day's receipts.
      wholeDay:
        is: |
          $not(expense.known) and sumOfItsDay = shown.amount ? shown.date
        type: date
      # Paid at a rate, so there is no receipt to ask for.
      allowance: |
        $not(expense.known) and $contains(wording & '',
          /mileage|per[ -]?diem|allowance|\bM&IE\b|\d ?(miles|mi|km)\b ?[@x×]|일비|일당|출장 ?수당|자가 ?(차량|용)|마일리지|补助|补贴|津贴|里程/i)

rules:
  no-receipt:
    layer: L1
    why:
      en: Nothing is paid out without a receipt.
      ko: 영수증이 없는 지출은 지급할 수 없습니다.
      zh: 没有票据的费用不能报销。
    each: listings
    when: $not(allowance)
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

  allowance-not-checked:
    layer: L1
    severity: warning
    why:
      en: Mileage and daily allowances have no receipts, so somebody must check the distance or the days.
      ko: 주행 거리 정산과 일비에는 영수증이 없으므로 거리나 일수를 사람이 확인해야 합니다.
      zh: 里程和出差补助没有票据，距离或天数须由人工核实。
    each: listings
    when: allowance
    require: false
    message:
      en: '{key}: mileage or an allowance has no receipt, so this line was not checked. It counts towards the total.'
      ko: '{key}: 일비나 주행 거리 정산은 영수증이 없어 검증하지 않았습니다. 합계에는 포함했습니다.'
      zh: '{key}：里程或补助没有票据，因此未核对此行，但已计入合计。'
    examples:
      fires: [{ row: { Date: 2026-08-20, Kind: Mileage, Amount: 15.00 }, about: 2026-08-20 · 15 }]
      quiet: [{ row: { Receipt no.: R-1, Purpose: Within the allowance, Amount: 84.00 } }]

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
    when: |
      field in ['amount', 'quantity', 'unitPrice'] and $exists(shown.amount) and $exists(product)
    require: multipliesOut or field != fieldAtFault
    waivedAs: amount
    expected: mendedValue
    source: expense.amount
    message:
      en: '{key}: {shown.quantity} × {shown.unitPrice} is {product}, not {shown.amount}.'
      ko: '{key}: {shown.quantity} × {shown.unitPrice} = {product}인데 금액은 {shown.amount}입니다.'
      zh: '{key}：{shown.quantity} × {shown.unitPrice} = {product}，金额却为 {shown.amount}。'
    hints:
      - when: field != 'amount'
        message:
          en: The amount is the receipt's, which makes {field} {mendedValue}.
          ko: 금액은 영수증과 같으므로 {field} 값은 {mendedValue}입니다.
          zh: 金额与票据相符，因此{field}应为 {mendedValue}。
    examples:
      fires: [{ row: { Receipt no.: R-5, Quantity: 4, Unit price: 12.10, Amount: 36.30 } }]
      quiet:
        - { row: { Receipt no.: R-5, Quantity: 3, Unit price: 12.10, Amount: 36.30 } }
        - { row: { Receipt no.: R-5, Quantity: 3, Unit price: 11.00, Tax: 3.30, Amount: 36.30 } }
