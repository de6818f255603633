# yaml-language-server: $schema=../../schemas/pack.schema.json
# Which rows of a statement are payments, and which of those were paid back.
facts:
  payments:
    links:
      sameStatement: { all: payments, match: { statement: statement } }
      top: { one: payments, match: { statement: statement }, lowest: row }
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
      # Counted once for each statement, on its top row. Above 0, most of its amounts are positive.
      lean: |
        row = top.row ? $count(sameStatement[signed > 0]) - $count(sameStatement[signed < 0])
      calledRefund: |
        ($contains(class & ' ' & status, /refund|revers|cancel|void|return|취소|환불|退款|退货|撤销/i)
          or $contains(payee & '', /\b(refund|reversal)\b|취소|환불|退款/i))
        and $not($contains(class & ' ' & status & ' ' & payee, /\bfee\b|수수료|手续费/i))
      # Banks show a payment as positive, as negative or in a column of its own. So money coming in has the rarer sign,
      # except that in an account with a balance a negative amount is a payment.
      againstTheRest: |
        top.lean = 0 ? date > opposite.date or (calledRefund and $exists(opposite))
        : signed > 0 ? top.lean < 0
        : signed < 0 and top.lean > 0 and (calledRefund or $exists(debit) or $not($exists(balance)))
      incoming: againstTheRest or (calledRefund and $not($contains(class & ' ' & status, /partial|부분|部分/i)))
      billed: |
        $not(incoming) and signed != 0 ? $abs(signed)
      returned:
        is: |
          credit != 0 ? $abs(credit) : incoming ? $abs(signed)
        type: money
      # A charge and its refund have one approval number, or else one merchant. A row that is only marked as cancelled
      # may be the charge itself, and must not take the place of a later one.
      deal: |
        $exists(chargeOfItsApproval) and $exists(refundOfItsApproval) ? 'approval ' & approval
        : incoming and $not(againstTheRest) ? 'none'
        : 'merchant ' & $substring($fold($replace(payee & '', /refund|reversal|return|(승인|매출|결제)?\s*취소|환불|退款/i, '')), 0, 6)
      charged: |
        foreignAmount != 0 and $not(incoming) ? $abs(foreignAmount) : billed
      reversed: refund.date >= date
      paid: |
        $not(reversed) ? charged
