# yaml-language-server: $schema=../../schemas/pack.schema.json
# The sums of a form, and the rows between them. They are held against the claim's own lines, in totals.yaml: each line
# is held against its receipt anyway.
# prettier-ignore
facts:
  claim:
    links:
      additions: { all: figures, where: "field in ['tax', 'shipping']" }
      discountRow: { one: figures, where: field = 'discount' }
      advanceRow: { one: figures, where: field = 'advance' }
      companyRow: { one: figures, where: field = 'companyPaid' }
      unexplained: { all: doubts, where: isMoney and $not(explained) }
      otherNumbers: { all: doubts, where: kind = 'skippedNumber' or (isMoney and $not(explained)) }
    fields:
      # Each is the one before, so that a sum which only carries on an earlier mistake can be suppressed.
      subtotal:
        is: |
          addsUp and $count(lines) > 0 ? $sum(lines.shown.amount)
        type: money
        under: expenses.amount
        en: [Subtotal]
        ko: [소계]
        zh: [小计]
      total:
        is: subtotal
        type: money
        under: expenses.amount
        en: [Total, Total claimed, Total amount, Grand total, Total expenses, Amount claimed, Total requested, Total cost,
             Total spent, Total claim, Claim total, Total amount claimed, Amount requested]
        ko: [합계, 총계, 합계 금액, 총 금액, 총액, 청구 금액, 총 청구 금액, 청구 합계, 신청 금액, 지출 금액, 총 사용액,
             총 사용 금액, 총 지출액, 지출 합계, 청구액, 총 청구액, 총 경비]
        zh: [合计, 总计, 合计金额, 总金额, 报销金额, 报销总额, 报销合计, 申请金额, 费用合计]
      # What is left to pay once all that is already paid is taken off.
      due:
        is: total
        type: money
        under: expenses.amount
        en: [Amount due, Balance due, Total due, Net due, Net payable, Amount payable, Total payable, Net claim, Net total,
             Due to employee, Total due to employee, Amount due to employee, Balance due to employee, Due employee,
             Amount due employee, Total due employee, Owed to employee, Amount owed, Total owed, To be reimbursed,
             Total to be reimbursed, Amount to be reimbursed, Total to reimburse, Reimbursement, Total reimbursement,
             Net reimbursement, Reimbursement due, Reimbursement amount, Total reimbursable, Reimbursable amount,
             Amount to be paid, Total to pay]
        ko: [차인 지급액, 차감 지급액, 실지급액, 실 청구액, 개인 청구액, 개인 청구 금액, 지급 요청액, 지급 요청 금액, 지급액,
             지급 금액, 정산 금액, 정산액, 최종 지급액, 최종 정산액, 환급액, 개인 환급액]
        zh: [应补金额, 应付金额, 实付金额, 实报金额, 应报销金额, 实际报销金额]

      added: { is: $sum(additions.value) - $abs(discountRow.value ?? 0), type: money }
      advanced: { is: $abs(advanceRow.value ?? 0), type: money }
      deducted: { is: advanced + $abs(companyRow.value ?? 0), type: money }
      gross: { is: '$round(total + added, 6)', type: money }
      net: { is: '$round(gross - deducted, 6)', type: money }
      # The company's share: as the form states it, else as its lines or their receipts show it.
      companyShare:
        is: |
          $abs(companyRow.value) ?? $sum(lines[(shown.paidBy ?? expense.paidBy) in ['companyCard', 'card']].shown.amount)
        type: money
      onCompanyCard:
        is: $sum(lines[shown.paidBy = 'companyCard' or expense.paidBy = 'companyCard'].shown.amount)
        type: money
      ownShare: { is: '$round(gross - companyShare, 6)', type: money }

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
        en: [Advance, Advances, Less advance, Less advances, Cash advance, Less cash advance, Advance received,
             Travel advance, Less travel advance, Advance paid, Less advance received]
        ko: [선급금, 가지급금, 기지급액, 선지급액, 선지급금, 가불금, 선급금 차감, 가지급금 차감]
        zh: [预借金额, 预支金额, 借款, 原借款]
      companyPaid:
        type: money
        under: expenses.amount
        en: [Paid by company, Paid by company card, Paid by corporate card, Paid on company card, Company paid,
             Less company paid, Less company card, Less corporate card, Less paid by company, Less paid by company card,
             Company card charges, Corporate card charges, Charged to company card, Prepaid by company]
        ko: [법인카드 사용액, 법인카드 사용 금액, 법인카드 사용분, 법인카드 결제액, 법인카드 결제분, 법인카드 합계,
             법인카드 차감, 회사 지급액, 회사 부담액]
        zh: [公司已付, 公司支付, 公司卡支付, 公务卡支付, 公务卡金额]
