# yaml-language-server: $schema=../../schemas/pack.schema.json
# What follows from the receipts, their payments and the claim's lines. Dates are day numbers, so they can be subtracted.
facts:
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

      # Only a hotel's receipt gives these two. On any line they are held against its amount, in existence.yaml.
      quantity:
        is: |
          receipt.nights > 0 ? receipt.nights
        type: number
        en: [Quantity, Qty, Units, Number of units, Nights]
        ko: [수량, 개수, 숙박 일수]
        zh: [数量, 住宿天数]
      unitPrice:
        is: |
          receipt.nights > 0 ? amount / receipt.nights
        type: money
        en: [Unit price, Unit cost, Price each, Price per unit, Cost per unit, Each, Price, Rate]
        ko: [단가, 개당 가격]
        zh: [单价, 含税单价]
      # Without `is`, only the claim has it.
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
      firstPayment: { is: $min(payments.date), type: date }
      lastPayment: { is: $max(payments.date), type: date }
      severalCurrencies: $count($distinct($append(expenses.currency, payments.currency))) > 1
      linesInSeveralCurrencies: $count($distinct(lines.shown.currency)) > 1
      addsUp: |
        $not($exists(unplaced))
        and $count(lines.shown.amount) = $count(lines)
        and $not(linesInSeveralCurrencies)
      # What the total would be were each line right, without and with the receipts that are left out.
      claimedByReceipts: $sum(expenses[$count(lines) > 0].amount) + $sum(lines[allowance].shown.amount)
      allReceipts: $sum(expenses.amount) + $sum(lines[allowance].shown.amount)
