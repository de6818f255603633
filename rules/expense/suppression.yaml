# yaml-language-server: $schema=../../schemas/pack.schema.json
# One mistake, one finding. A suppressed finding stays in the result, under `suppressed`, naming its causes.
suppressions:
  line-has-no-receipt:
    why:
      en: All that is said of a line with no receipt is one mistake.
      ko: 영수증이 없는 행에 관한 내용은 모두 하나의 실수입니다.
      zh: 没有票据的一行，其各项内容只算一个错误。
    hide: [wrong-product, line-without-amount]
    causes: [no-receipt]
    when: finding.table = cause.table and finding.row = cause.row
    recheck: false
    examples:
      hides: [{ row: { Receipt no.: R-99, Quantity: 2, Unit price: 5, Amount: 11 } }]
      keeps: [{ row: { Receipt no.: R-5, Quantity: 2, Unit price: 5, Amount: 36.30 } }]

  product-follows-from-the-amount:
    why:
      en: An amount that is not the receipt's is not quantity times unit price either.
      ko: 영수증과 다른 금액은 수량 × 단가와도 다르게 마련입니다.
      zh: 与票据不符的金额，自然也不等于数量乘单价。
    hide: [wrong-product]
    causes: [value-not-on-receipt, value-of-another-receipt]
    when: finding.table = cause.table and finding.row = cause.row and finding.field = cause.field
    recheck: false
    examples:
      hides: [{ row: { Receipt no.: R-5, Quantity: 3, Unit price: 12.10, Amount: 63.30 } }]
      keeps: [{ row: { Receipt no.: R-5, Quantity: 4, Unit price: 12.10, Amount: 36.30 } }]

  total-follows-from-a-sum:
    why:
      en: A sum that is rightly worked out from a wrong one above it is the same mistake.
      ko: 위의 틀린 합계에서 바르게 계산한 금액은 같은 실수입니다.
      zh: 由上方错误的合计正确算出的金额，属于同一个错误。
    hide: [wrong-total, deduction-not-taken]
    causes: [wrong-total]
    when: (cause.field = 'subtotal' and finding.field != 'subtotal') or (cause.field = 'total' and finding.field = 'due')
    examples:
      hides:
        - row: { Receipt no.: R-1, Amount: 84 }
          and: [{ row: { Receipt no.: Subtotal, Amount: 94 } }, { row: { Receipt no.: Total, Amount: 94 } }]
      keeps:
        - row: { Receipt no.: R-1, Amount: 84 }
          and: [{ row: { Receipt no.: Subtotal, Amount: 94 } }, { row: { Receipt no.: Total, Amount: 99 } }]

  total-follows-from-a-line:
    why:
      en: A total that is right by the receipts only shows again that a line is wrong, missing or one too many.
      ko: 영수증 기준으로 맞는 합계는 틀리거나 빠지거나 더 들어간 행을 다시 보여 줄 뿐입니다.
      zh: 与票据相符的合计，只是再次说明某一行填错、遗漏或多余。
    hide: [total-of-receipts-not-lines]
    causes: [value-not-on-receipt, value-of-another-receipt, no-receipt, claimed-twice, receipt-not-claimed]
    when: cause.field = 'amount' or $not($exists(cause.field))
    recheck: false
    examples:
      hides: [{ row: { Receipt no.: R-2, Amount: 102.40 }, and: [{ row: { Receipt no.: Total, Amount: 120.40 } }] }]
      keeps:
        - row: { Receipt no.: R-1, Currency: KRW, Amount: 112000 }
          and: [{ row: { Receipt no.: Total, Currency: '', Amount: 84.00 } }]
          sources: { receipts.csv: "Receipt no.,Kind,Amount,Currency\nR-1,Rail,84.00,USD" }

  line-is-for-another-receipt:
    why:
      en: Where a line repeats another's receipt number, its other values are wrong for that reason.
      ko: 다른 행의 영수증 번호를 되풀이한 행은 그 때문에 다른 값도 어긋납니다.
      zh: 重复填写了别行的票据号，该行其他内容随之不符。
    hide: [value-not-on-receipt, value-of-another-receipt, not-transport, other-vendor, other-payment-method]
    causes: [claimed-twice]
    when: finding.table = cause.table and finding.row = cause.row
    recheck: false
    examples:
      hides: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ row: { Receipt no.: R-1, Amount: 84.50 } }] }]
      keeps: [{ row: { Receipt no.: R-1, Amount: 84.50 } }]

  purpose-repeats-the-kind:
    why:
      en: A purpose that goes with a wrong kind, which is already reported, adds nothing.
      ko: 이미 지적한 잘못된 종류에 맞춰 쓴 사용 목적은 새로운 지적이 아닙니다.
      zh: 类别填错已被指出，与之一致的用途不再重复提示。
    hide: [purpose-contradicts-kind]
    causes: [value-not-on-receipt, value-of-another-receipt, not-transport]
    when: finding.key = cause.key and cause.field = 'kind'
    recheck: false
    examples:
      hides: [{ row: { Receipt no.: R-4, Kind: Meals, Purpose: Team lunch } }]
      keeps: [{ row: { Receipt no.: R-4, Kind: Taxi, Purpose: Team lunch } }]

  total-is-repeated:
    why:
      en: A form gives its total at the top and at the bottom. The text only repeats the table.
      ko: 본문의 합계는 표의 합계를 되풀이할 뿐입니다.
      zh: 正文中的合计只是重复表格中的合计。
    hide: [total-in-text-differs]
    causes: [wrong-total, total-of-receipts-not-lines]
    recheck: false
    examples:
      hides:
        - row: { Receipt no.: R-1, Amount: 84.00 }
          and: [{ row: { Receipt no.: Total, Amount: 48.00 } }, { sentence: 'Total claimed: $48.00' }]
      keeps: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ sentence: 'Total claimed: $48.00' }] }]
