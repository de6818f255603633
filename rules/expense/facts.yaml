# yaml-language-server: $schema=../../schemas/pack.schema.json
# What follows from the receipts, the statement and the claim's lines. Dates are day numbers, so they can be subtracted.
facts:
  payments:
    links:
      claim: { one: claim }
    fields:
      # Banks show a payment as positive, as negative or in a column of its own. Among negative payments a positive
      # amount is money coming in, and so is a negative one among a card's positive charges.
      incoming: |
        $not($exists(debit)) and claim.oneStatement
        and (amount > 0 ? claim.negatives > claim.positives : claim.positives > claim.negatives and $not($exists(balance)))
      billed: |
        $not(incoming) ? $abs(debit ?? amount)
      # Abroad, the receipt shows the foreign amount.
      paid: |
        foreignAmount != 0 and $not(incoming) ? $abs(foreignAmount) : billed

  # One row for each receipt, and one for each line that has none.
  expenses:
    onePer: receipts.key
    item: expense
    links:
      receipt: { one: receipts, match: { key: key } }
      lines: { all: listings, match: { key: key } }
      claim: { one: claim }
      payment:
        pair: payments
        match: { paid: toPay }
        near: { date: date }
        within: window
    copy: receipt
    fields:
      known: $exists(receipt)
      toPay: |
        amount > 0 and $not(receipt.paidBy = 'cash') ? amount
      window: |
        kind in ['rail', 'air', 'hotel'] ? $settings.bookingWindowDays : $settings.paymentWindowDays
      # One invoice may be itemised over several lines that add up to it.
      itemised: $count(lines) > 1 and $sum(lines.shown.amount) = amount

      # Without `is`, only the claim has it.
      quantity:
        type: number
        en: [Quantity, Qty, Units, Number of units, Nights]
        ko: [수량, 개수, 숙박 일수]
        zh: [数量, 住宿天数]
      unitPrice:
        type: money
        en: [Unit price, Unit cost, Price each, Price per unit, Cost per unit, Each, Price, Rate]
        ko: [단가, 개당 가격]
        zh: [单价, 含税单价]
      lineTax:
        type: money
        en: [Tax, VAT, GST, Sales tax, Tax amount]
        ko: [부가세, 세액, 부가가치세]
        zh: [税额, 税金]

  # No `onePer`, so a single row.
  claim:
    links:
      lines: { all: listings }
      expenses: { all: expenses }
      payments: { all: payments }
      unplaced: { one: doubts, where: "kind = 'ambiguousName' and $exists(table)" }
    fields:
      hasStatement: $count(payments) > 0
      oneStatement: $count($distinct(payments.(file & sheet))) = 1
      negatives: $count(payments[amount < 0])
      positives: $count(payments[amount > 0])
      firstPayment: { is: $min(payments.date), type: date }
      lastPayment: { is: $max(payments.date), type: date }
      severalCurrencies: $count($distinct($append(expenses.currency, payments.currency))) > 1
      addsUp: |
        $not($exists(unplaced))
        and $count(lines.shown.amount) = $count(lines)
        and $count($distinct(lines.shown.currency)) < 2
      # The total is held against the claim's own lines: each line is held against its receipt anyway.
      total:
        is: |
          addsUp and $count(lines) > 0 ? $sum(lines.shown.amount)
        type: money
        under: expenses.amount
        en:
          [Total, Total claimed, Total amount, Grand total, Total expenses, Amount claimed, Total requested, Total cost]
        ko: [합계, 총계, 합계 금액, 총 금액, 총액, 청구 금액, 총 청구 금액, 청구 합계, 신청 금액, 지출 금액]
        zh: [合计, 总计, 合计金额, 总金额, 报销金额, 报销总额, 报销合计, 申请金额]
      # What the total would be were each line right, without and with the receipts that are left out.
      claimedByReceipts: $sum(expenses[$count(lines) > 0].amount)
      allReceipts: $sum(expenses.amount)

      # Rows between the lines and the total. They are not compared, but the total may take them in.
      tax:
        type: money
        under: expenses.amount
        en: [Tax, VAT, GST, Sales tax]
        ko: [부가세, 부가가치세, 세액]
        zh: [税额, 税金, 增值税]
      shipping:
        type: money
        under: expenses.amount
        en: [Shipping, Delivery, Freight, Shipping and handling]
        ko: [배송비, 운송비]
        zh: [运费]
      discount:
        type: money
        under: expenses.amount
        en: [Discount, Less discount]
        ko: [할인, 할인액]
        zh: [折扣, 优惠]
      advance:
        type: money
        under: expenses.amount
        en: [Advance, Advances, Less advance, Less advances, Cash advance, Less cash advance]
        ko: [선급금, 가지급금, 기지급액]
        zh: [预借金额, 预支金额, 借款, 原借款]
