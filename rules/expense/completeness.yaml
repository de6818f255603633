# yaml-language-server: $schema=../../schemas/pack.schema.json
# L3: is a receipt left out of the claim, or a payment missing behind a receipt?
states:
  paid:
    is: $exists(payment)
    unknownWhen: $not($exists(toPay) and $exists(date))
    needs:
      some: claim.hasStatement
      reason:
        en: No card or bank statement is among the sources, so no receipt was matched to a payment.
        ko: 원본에 카드·계좌 내역이 없어 영수증과 결제를 대조하지 않았습니다.
        zh: 没有提供银行卡流水，因此未核对票据与支付记录。
    title: { en: Payment of each receipt, ko: 영수증별 결제, zh: 票据的支付记录 }
    trueOf: [R-1, R-2, R-3, R-5]

facts:
  expenses:
    links:
      lineForItsDay: { one: listings, match: { wholeDay: date } }
      rival: { one: expenses, match: { toPay: toPay }, where: $exists(payment) }
      undone: { one: payments, match: { charged: toPay }, where: reversed }
      spareThatDay: { one: payments, match: { date: date }, where: $exists(paid) and $not($exists(receiptOfItsAmount)) }
      statementInItsCurrency: { one: payments, match: { currency: currency } }
    fields:
      beyondStatement: date < claim.firstPayment - window or date > claim.lastPayment + window
  claim:
    links:
      unread: { one: doubts, where: "kind in ['ambiguousName', 'unrecognisedTable']" }

rules:
  receipt-not-claimed:
    layer: L3
    # A line or a table that was not understood may be for it.
    warnWhen: $exists(claim.unread)
    why:
      en: Either the claimant is out of pocket, or the receipt belongs to another claim.
      ko: 청구인이 손해를 보거나, 다른 청구의 영수증이 섞인 것입니다.
      zh: 要么报销人少报了，要么混入了别的报销单的票据。
    each: expenses
    when: known
    require: $count(lines) > 0 or $exists(lineForItsDay)
    source: key
    message:
      en: '{key} ({kind}, {date}, {amount}) is among the receipts and is not claimed.'
      ko: '{key} 영수증({kind}, {date}, {amount})이 청구서에 빠져 있습니다.'
      zh: '票据 {key}（{kind}，{date}，{amount}）未列入单据。'
    examples:
      fires: [{ row: { Receipt no.: R-1, Amount: 84.00 }, about: R-2 }]
      quiet:
        - { row: { Receipt no.: R-1, Amount: 84.00 } }
        - { row: { Date: 2026-08-11, Purpose: Depot visit, Amount: 45.50 }, about: R-3 }

  receipt-not-paid:
    layer: L3
    # The statement may not reach that day, or may show the payment in another currency.
    warnWhen: beyondStatement or (claim.severalCurrencies and $not($exists(statementInItsCurrency)))
    why:
      en: A receipt with no payment may be somebody else's, or for a booking that was cancelled.
      ko: 결제 내역이 없는 영수증은 남의 것이거나 취소된 건일 수 있습니다.
      zh: 没有支付记录的票据，可能是别人的，或是已取消的订单。
    each: expenses
    when: $exists(paid)
    require: paid
    source: amount
    message:
      en: '{key}: the statement has no payment of {amount} within {window} days of {date}.'
      ko: '{key}: {date} 전후 {window}일 안에 {amount} 결제 내역이 없습니다.'
      zh: '{key}：{date} 前后 {window} 天内没有金额为 {amount} 的支付记录。'
    hints:
      - when: $exists(rival)
        message:
          en: The payment in {@rival.payment.date} is already that of {rival.key}.
          ko: '{@rival.payment.date}의 결제는 {rival.key} 영수증의 것입니다.'
          zh: '{@rival.payment.date} 的支付记录已对应票据 {rival.key}。'
      - when: $exists(undone)
        message:
          en: The payment in {@undone.date} was reversed in {@undone.refund.date}.
          ko: '{@undone.date}의 결제는 {@undone.refund.date}에서 취소되었습니다.'
          zh: '{@undone.date} 的支付已在 {@undone.refund.date} 撤销。'
      - when: $exists(spareThatDay)
        message:
          en: A payment of that day, in {@spareThatDay.date}, has no receipt. One amount may have been misread.
          ko: 같은 날의 {@spareThatDay.date} 결제에는 영수증이 없습니다. 금액을 잘못 읽었을 수 있습니다.
          zh: 当天 {@spareThatDay.date} 的支付记录没有票据，金额可能读错了。
      - when: beyondStatement
        message:
          en: The statement runs from {claim.firstPayment} to {claim.lastPayment}.
          ko: 내역의 기간은 {claim.firstPayment} ~ {claim.lastPayment}입니다.
          zh: 流水的期间为 {claim.firstPayment} 至 {claim.lastPayment}。
    examples:
      fires:
        # R-4's payment is ten days after it.
        - { row: { Receipt no.: R-4, Amount: 18.00 } }
        - row: { Receipt no.: R-2, Amount: 9.00 }
          sources:
            receipts.csv: "Receipt no.,Date,Kind,Amount\nR-1,2026-08-10,Taxi,9.00\nR-2,2026-08-11,Taxi,9.00"
            card.csv: "Date,Description,Debit,Credit\n2026-08-10,Cab,9.00,\n2026-08-11,Refund,,9.00"
      quiet:
        - { row: { Receipt no.: R-1, Amount: 84.00 } }
        # Paid in cash.
        - { row: { Receipt no.: R-6, Amount: 6.00 } }
        - row: { Receipt no.: R-1, Amount: 9.00 }
          sources: { receipts.csv: "Receipt no.,Date,Kind,Amount\nR-1,2026-08-10,Taxi,9.00" }

  payment-partly-refunded:
    layer: L3
    severity: warning
    why:
      en: What came back was not spent.
      ko: 돌려받은 금액은 지출이 아닙니다.
      zh: 已退回的款项不是支出。
    each: expenses
    when: $exists(payment.approval)
    require: $not(payment.refundOfItsApproval.returned < payment.billed)
    source: payment.refundOfItsApproval.date
    message:
      en: '{key}: {payment.refundOfItsApproval.returned} of its payment of {amount} was refunded.'
      ko: '{key}: 결제 금액 {amount} 가운데 {payment.refundOfItsApproval.returned}이(가) 취소되었습니다.'
      zh: '{key}：所付的 {amount} 中已退回 {payment.refundOfItsApproval.returned}。'
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: 9.00 }
          sources:
            receipts.csv: "Receipt no.,Date,Kind,Amount\nR-1,2026-08-10,Taxi,9.00"
            card.csv: "Date,Auth code,Debit,Credit\n2026-08-10,A7,9.00,\n2026-08-11,A7,,4.00"
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]

  cell-left-blank:
    layer: L3
    severity: info
    why:
      en: A blank is not a wrong value, but nothing is skipped in silence.
      ko: 빈칸은 틀린 값이 아니지만 말없이 넘어가지 않습니다.
      zh: 空白不算填错，但也不会默默略过。
    each: cells
    when: $not($exists(value)) and $not(field in ['amount', 'quantity', 'unitPrice'])
    require: agrees
    message:
      en: '{key}: {field} is blank; the receipt gives {expected}.'
      ko: '{key}: {field} 칸이 비어 있으나 영수증에는 {expected}입니다.'
      zh: '{key}：{field}为空，票据上为 {expected}。'
    examples:
      fires: [{ row: { Receipt no.: R-1, Date: '-', Amount: 84.00 } }]
      quiet: [{ row: { Receipt no.: R-1, Date: 2026-08-10, Amount: 84.00 } }]
