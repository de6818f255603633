# yaml-language-server: $schema=../../schemas/pack.schema.json
# L1: do the sums beneath the lines add up? Their labels are in figures.yaml.
facts:
  figures:
    links:
      claim: { one: claim }
      alike: { all: figures, match: { field: field } }
      ownLines: { all: listings, match: { table: table } }
      deduction: { one: figures, match: { table: table }, where: "field in ['advance', 'companyPaid']", lowest: row }
      subtotal: { one: figures, match: { table: table, field: "'subtotal'" } }
      rightTotal: { one: figures, where: field = 'total' and value = claim.gross }
      settled: { one: figures, where: "field in ['total', 'due'] and value = claim.net" }
    fields:
      isSum: field in ['subtotal', 'total', 'due']
      gross: $round(expected + claim.added, 6)
      net: $round(gross - claim.deducted, 6)
      isAfterDeduction: field = 'due' or (field = 'total' and row > deduction.row)
      owed:
        is: |
          field = 'subtotal' ? expected : isAfterDeduction ? net : gross
        type: money
      # What it leaves off the lines. The company's share need not be stated, if the lines or the receipts show it.
      less: $round(gross - value, 6)
      lessAdvance: $round(less - claim.advanced, 6)
      sumOfLines: |
        value = expected or value = gross
        or (field = 'subtotal' ? value = $round(expected - claim.added, 6)
          : lessAdvance = 0 or claim.companyShare in [less, lessAdvance])
        or (field = 'due' and net < 0 and value in [0, $abs(net)])
        or (field != 'due' and $count(alike) > 1 and $count(ownLines) > 0 and value = $sum(ownLines.shown.amount))
        or (field != 'subtotal' and $count(claim.unexplained) > 0 and $abs(less) = $abs($sum(claim.unexplained.number)))
      sumOfReceipts: |
        value in [claim.claimedByReceipts, claim.allReceipts]
        or $round(value + expected - owed, 6) in [claim.claimedByReceipts, claim.allReceipts]
      # A subtotal may be a group's; a row that was not understood, or a table of allowances, may make the difference;
      # and less may be due than was spent.
      mayBeRight: |
        field = 'subtotal' ? $count(alike) > 1 or $count(ownLines) < $count(claim.lines) or $exists(rightTotal)
        : $abs(less) in claim.otherNumbers.size or $abs($round(value - net, 6)) in claim.otherNumbers.size
          or (value < owed and field = 'due' and claim.deducted = 0)
          or (value < owed and $exists(rightTotal) and less in claim.lines.shown.amount)
  doubts:
    links:
      claim: { one: claim }
      amountAbove: { one: cells, match: { table: table, column: column, field: "'amount'" } }
      beside: { all: doubts, match: { table: table, row: row } }
      ofItsKind: { all: cells, match: { text: detail, field: "'kind'" } }
    fields:
      size: $abs(number)
      # Not an employee's number, an account or a count of nights.
      isMoney: |
        kind = 'looseNumber' and $not($contains(detail & '', /opening|closing|\b(miles|km|nights|days|number|no)\b|번호|매수|건수|张数|账号/i))
        and ($exists(amountAbove) or ($count(beside) = 1 and (
          $contains(text, /[$₩¥￥€£원元]/)
          or $contains(detail & '', /total|amount|\bdue\b|balance|pay|paid|reimburs|owe|claimed|\bnet\b|액|합계|총계|소계|额|计|款/i))))
      explained: |
        number = above or size in [claim.total, claim.gross, $abs(claim.net), claim.ownShare, claim.companyShare]
        or number = $sum(ofItsKind.shown.amount)

rules:
  wrong-total:
    layer: L1
    warnWhen: mayBeRight
    why:
      en: The total is what gets paid.
      ko: 실제로 지급되는 것은 합계입니다.
      zh: 实际支付的是合计金额。
    each: figures
    when: isSum and $not(line) and $exists(expected) and $not(sumOfReceipts)
    require: sumOfLines
    expected: owed
    message: &doesNotAddUp
      en: '{field} is {value}, but the lines add up to {claim.total}.'
      ko: '{field} 값은 {value}이나 각 행을 더하면 {claim.total}입니다.'
      zh: '{field}为 {value}，但各行相加为 {claim.total}。'
    hints: &adjustments
      - when: field != 'subtotal' and claim.added != 0
        message:
          en: With tax, shipping and discount, that makes {claim.gross}.
          ko: 세금, 배송비, 할인을 반영하면 {claim.gross}입니다.
          zh: 计入税额、运费和折扣后为 {claim.gross}。
      - when: isAfterDeduction and claim.deducted != 0
        message:
          en: Less {claim.deducted} already paid, that leaves {claim.net}.
          ko: 이미 지급된 금액({claim.deducted})을 빼면 {claim.net}입니다.
          zh: 扣除已付的 {claim.deducted} 后为 {claim.net}。
    examples:
      fires:
        - { row: { Receipt no.: R-2, Amount: 120.40 }, and: [{ row: { Receipt no.: Total, Amount: 120 } }] }
        - { row: { Receipt no.: R-2, Amount: 120.40 }, and: [{ row: { Receipt no.: Balance due, Amount: 220.40 } }] }
      quiet: [{ row: { Receipt no.: R-2, Amount: 120.40 }, and: [{ row: { Receipt no.: Total, Amount: 120.40 } }] }]

  total-of-receipts-not-lines:
    layer: L1
    why:
      en: A total that fits the receipts and not the lines shows a wrong or missing line. It gives way to that finding.
      ko: 합계가 영수증과는 맞고 각 행과는 다르다면 틀리거나 빠진 행이 있습니다. 그 지적이 있으면 숨겨집니다.
      zh: 合计与票据相符而与各行不符，说明有一行填错或遗漏；已指出该行时，此项不再重复。
    each: figures
    when: isSum and $not(line) and $exists(expected) and sumOfReceipts
    require: sumOfLines
    expected: owed
    message: *doesNotAddUp
    hints: *adjustments
    examples:
      fires:
        - row: { Receipt no.: R-1, Currency: KRW, Amount: 112000 }
          and: [{ row: { Receipt no.: Total, Currency: '', Amount: 84.00 } }]
          sources: { receipts.csv: "Receipt no.,Kind,Amount,Currency\nR-1,Rail,84.00,USD" }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ row: { Receipt no.: Total, Amount: 84.00 } }] }]

  deduction-not-taken:
    layer: L1
    # A total may be meant as all that was spent, and the company may pay its card from the same form.
    warnWhen: claim.advanced = 0 or $not(field = 'due' or subtotal.row < deduction.row)
    why:
      en: An advance that is shown and not subtracted is paid twice.
      ko: 선급금을 적어 놓고 빼지 않으면 두 번 지급됩니다.
      zh: 列出预借款却未扣除，就会重复支付。
    each: figures
    when: |
      isAfterDeduction and $not(line) and claim.deducted > 0 and sumOfLines
      and (field = 'due' or claim.advanced > 0 or subtotal.row < deduction.row)
    require: $not(value in [expected, gross]) or value = net or (field = 'total' and $exists(settled))
    expected: owed
    message:
      en: '{value} does not take off the {claim.deducted} already paid, which leaves {claim.net}.'
      ko: '{value}에서 이미 지급된 금액({claim.deducted})을 빼지 않았습니다. 빼면 {claim.net}입니다.'
      zh: '{value} 未扣除已付的 {claim.deducted}，扣除后应为 {claim.net}。'
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: 84 }
          and: [{ row: { Receipt no.: Less advance, Amount: 50 } }, { row: { Receipt no.: Amount due, Amount: 84 } }]
      quiet:
        - row: { Receipt no.: R-1, Amount: 84 }
          and: [{ row: { Receipt no.: Less advance, Amount: 50 } }, { row: { Receipt no.: Amount due, Amount: 34 } }]

  company-share-too-small:
    layer: L1
    severity: warning
    why:
      en: Whatever is left out of the company's share is paid to the claimant as well.
      ko: 법인카드 사용액에서 빠진 만큼은 청구인에게 한 번 더 지급됩니다.
      zh: 公司已付部分少算多少，就会向报销人多付多少。
    each: figures
    when: field = 'companyPaid' and claim.addsUp and claim.onCompanyCard > 0
    require: $abs(value) >= claim.onCompanyCard
    expected: claim.onCompanyCard
    message:
      en: The company's share is given as {value}, but the lines paid with its card add up to {claim.onCompanyCard}.
      ko: 법인카드 사용액은 {value}이나 법인카드로 결제한 행을 더하면 {claim.onCompanyCard}입니다.
      zh: 公司已付金额为 {value}，但用公司卡支付的各行相加为 {claim.onCompanyCard}。
    examples:
      fires:
        - row: { Receipt no.: R-1, Paid by: Company card, Amount: 84 }
          and: [{ row: { Receipt no.: Paid by company, Paid by: '', Amount: 48 } }]
      quiet:
        - row: { Receipt no.: R-1, Paid by: Company card, Amount: 84 }
          and: [{ row: { Receipt no.: Paid by company, Paid by: '', Amount: 84 } }]

  figure-not-understood:
    layer: L1
    severity: warning
    why:
      en: A sum of money beneath the lines may be the one that gets paid, whatever it is called.
      ko: 내역 아래의 금액은 이름이 무엇이든 실제 지급액일 수 있습니다.
      zh: 明细下方的金额，不论叫什么，都可能是实际支付的数额。
    each: doubts
    when: isMoney
    require: explained
    message:
      en: '{number} stands beneath the lines, but is no sum of them and has no label that the pack knows, so it was not checked.'
      ko: '내역 아래의 금액({number})은 각 행의 합과 다르고 무엇인지 알 수 없어 검증하지 않았습니다.'
      zh: '明细下方的 {number} 不是各行之和，也无法识别其含义，因此未核对。'
    hints:
      - when: $exists(above)
        message:
          en: The lines above it add up to {above}.
          ko: 그 위의 행을 더하면 {above}입니다.
          zh: 其上各行相加为 {above}。
    examples:
      fires:
        - row: { Date: 2026-08-10, Kind: Rail, Amount: 84 }
          and: [{ row: { Date: '', Kind: Kindly remit, Amount: 184 } }]
      quiet:
        - row: { Date: 2026-08-10, Kind: Rail, Amount: 84 }
          and: [{ row: { Date: '', Kind: Kindly remit, Amount: 84 } }]

  total-in-several-currencies:
    layer: L1
    severity: warning
    why:
      en: Nothing is converted, so lines in several currencies cannot be added up.
      ko: 환산하지 않으므로 통화가 다른 행은 더할 수 없습니다.
      zh: 不作折算，因此不同币种的各行无法相加。
    each: figures
    when: isSum and claim.linesInSeveralCurrencies
    require: value = $sum(ownLines.shown.amount) and $count($distinct(ownLines.shown.currency)) = 1
    message:
      en: The lines are in several currencies, so the total of {value} was not checked.
      ko: 행마다 통화가 달라 합계({value})를 검증하지 않았습니다.
      zh: 各行币种不同，因此未核对合计 {value}。
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: $84 }
          and: [{ row: { Receipt no.: R-3, Amount: €25 } }, { row: { Receipt no.: Total, Amount: 111.50 } }]
      quiet: [{ row: { Receipt no.: R-1, Amount: $84 }, and: [{ row: { Receipt no.: Total, Amount: 84 } }] }]
