# yaml-language-server: $schema=../../schemas/pack.schema.json
# Which rows of a statement are payments, and which of those were paid back.
facts:
  payments:
    links:
      sameStatement: { all: payments, match: { statement: statement } }
      top: { one: payments, match: { statement: statement }, lowest: row }
      receiptOfItsAmount: { one: receipts, match: { amount: $abs(signed) } }
      opposite: { one: payments, match: { statement: statement, signed: 0 - signed }, lowest: date }
      chargeOfItsApproval: { one: payments, match: { approval: approval }, where: $exists(billed) }
      refundOfItsApproval: { one: payments, match: { approval: approval }, where: $exists(returned) }
      refund:
        pair: payments
        match: { returned: billed, deal: deal }
        near: { date: date }
        within: $settings.refundWindowDays
    fields:
      statement: file & '/' & sheet
      signed: |
        debit != 0 ? debit : amount
      calledRefund: |
        ($contains(class & ' ' & inOrOut & ' ' & status, /refund|revers|cancel|void|return|취소|환불|退款|退货|撤销/i)
          or $contains(payee & '', /\b(refund|reversal)\b|취소|환불|退款/i))
        and $not($contains(class & ' ' & status & ' ' & payee, /\bfee\b|수수료|手续费/i))
      # What a row says of itself. A row in a debit column needs to say nothing.
      ownMarks: "'<' & inOrOut & '><' & class & '>'"
      markedIn: |
        $not(debit != 0) and (
          $contains(ownMarks, /<(c|cr|crdt|credit|in|incoming|income|deposit|received|(money|transfer|paid) in|(payment|money) received|top.?up|cash ?back|interest|입금|수입|충전|캐시백|(이체|타행|이자) ?입금|收入|收|转入|充值|贷|贷方)>/i)
          or $contains(payee & '', /^(transfer|deposit|payment) from\b|^payment received|thank you$|\brebate$|^((loyalty|rewards?|card) )?cash ?back\b|^(salary|payroll)\b|캐시백|^급여/i))
      markedOut: |
        $contains(ownMarks, /<(d|dr|dbit|debit|out|outgoing|expense|sale|purchase|withdrawal|(money|transfer|paid) out|payment sent|출금|지출|支出|支|消费|借|借方)>/i)
      fellThrough: $contains(status & '', /fail|declin|denied|reject|revert|거절|실패|失败|关闭/i)

      # Banks show a payment as positive or as negative. Above 0, this statement shows it as positive. The sign of the
      # rows that have a receipt's amount tells best; then that of the rows which say what they are; then that of most.
      plusOrMinus: |
        signed > 0 ? 1 : signed < 0 ? -1 : 0
      voteByReceipt: |
        $exists(receiptOfItsAmount) and $not(markedIn or calledRefund) ? plusOrMinus : 0
      voteByMark: |
        markedOut ? plusOrMinus : markedIn ? -plusOrMinus : 0
      leanByReceipts: $sum(sameStatement.voteByReceipt)
      # One row alone may be a refund.
      receiptsTell: leanByReceipts != 0 and $count(sameStatement[voteByReceipt != 0]) > 1
      leanByMarks: $sum(sameStatement.voteByMark)
      hasBothSigns: $min(sameStatement.plusOrMinus) < 0 and $max(sameStatement.plusOrMinus) > 0
      lean: |
        receiptsTell ? leanByReceipts
        : hasBothSigns and leanByMarks != 0 ? leanByMarks
        : $sum(sameStatement.plusOrMinus)
      # In an account with a balance, a negative amount is a payment whatever the rest are.
      againstTheRest: |
        lean = 0 ? date > opposite.date or (calledRefund and $exists(opposite))
        : signed > 0 ? lean < 0
        : signed < 0 and lean > 0 and (calledRefund or $exists(debit) or $not($exists(balance)))
      incoming: |
        markedIn or againstTheRest or (calledRefund and $not($contains(class & ' ' & status, /partial|부분|部分/i)))
      billed: |
        $not(incoming or fellThrough) and signed != 0 ? $abs(signed)
      returned:
        is: |
          credit != 0 ? $abs(credit) : incoming ? $abs(signed)
        type: money
      # A charge and its refund have one approval number, or else one merchant. A row that is only marked as cancelled
      # may be the charge itself, and must not take the place of a later one.
      deal: |
        $exists(chargeOfItsApproval) and $exists(refundOfItsApproval) ? 'approval ' & approval
        : incoming and $not(markedIn or againstTheRest) ? 'none'
        : 'merchant ' & $substring($fold($replace(payee & '', /refund|reversal|return|(승인|매출|결제)?\s*취소|환불|退款/i, '')), 0, 6)
      charged: |
        foreignAmount != 0 and $not(incoming or fellThrough) ? $abs(foreignAmount) : billed
      reversed: refund.date >= date
      paid: |
        $not(reversed) ? charged
