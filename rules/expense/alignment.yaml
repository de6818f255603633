# yaml-language-server: $schema=../../schemas/pack.schema.json
# L2: it is on some receipt, but is it this line's, and is that receipt claimed only once?
settings:
  # Currencies that are written with the sign of another: `$` is read as USD, and `¥` as CNY.
  otherDollars: [AUD, CAD, HKD, NZD, SGD, TWD]

facts:
  cells:
    links:
      currencyCell: { one: cells, match: { table: table, row: row, field: "'currency'" } }
    fields:
      otherKind: |
        field = 'kind' and $exists(value)
        and $not(value in ['rail', 'air', 'hotel', 'rideHailing', 'taxiOrCoach', 'meals', 'goods'] or occurs)
      # A vendor's name without the words that unrelated ones share.
      ownName: |
        field = 'vendor' ? $replace($replace(value, /\b(the|and|of|inc|ltd|llc|co|corp|hotels?|inn|cafe|restaurant|air|airlines?|taxi|cabs?|store|shop)\b|주식회사|\(주\)|㈜|호텔|식당|택시|항공|有限|公司|酒店|餐厅|航空/i, ' '), /한국철도공사|KTX/i, '코레일')
      transport: otherKind and $lowercase(text) in $settings.transportWords
      otherCurrency: |
        shown.currency != expense.currency
        and $not(shown.currency = 'CNY' and expense.currency = 'JPY')
        and $not(shown.currency = 'USD' and expense.currency in $settings.otherDollars)
  listings:
    links:
      first: { one: listings, match: { key: key }, lowest: position }
  expenses:
    fields:
      limit:
        is: |
          kind = 'rail' ? $settings.railLimit
          : kind = 'air' ? $settings.airLimit
          : kind = 'hotel' ? $settings.hotelLimit * (receipt.nights ?? $max(lines.shown.quantity) ?? 1)
          : kind = 'rideHailing' ? $settings.rideHailingLimit
          : kind = 'taxiOrCoach' ? $settings.taxiOrCoachLimit
          : kind = 'meals' ? $settings.mealsLimit
          : kind = 'goods' ? $settings.goodsLimit
        type: money
      nightsUnknown: kind = 'hotel' and $not($exists(receipt.nights) or $exists(lines.shown.quantity))

rules:
  value-of-another-receipt:
    layer: L2
    warnWhen: excusable
    why:
      en: A real value on the wrong line looks right to whoever leafs through the receipts.
      ko: 다른 영수증의 값은 영수증을 넘겨 보는 사람에게 맞는 값처럼 보입니다.
      zh: 填到别的行上的真实数值，翻看票据时不易发现。
    each: cells
    when: comparable and onSomeReceipt
    require: right
    message:
      en: '{key}: {field} is {value} in the claim and {expected} on the receipt.'
      ko: '{key}: {field} 값이 청구서에는 {value}, 영수증에는 {expected}입니다.'
      zh: '{key}：{field}在单据上为 {value}，票据上为 {expected}。'
    hints:
      - when: field = 'amount'
        message:
          en: That is the amount of {receiptOfThatAmount.key}.
          ko: '{receiptOfThatAmount.key} 영수증의 금액입니다.'
          zh: 这是票据 {receiptOfThatAmount.key} 的金额。
    examples:
      fires:
        - { row: { Receipt no.: R-1, Amount: 120.40 } }
        - { row: { Receipt no.: R-3, Kind: Hotel } }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84 } }]

  not-transport:
    layer: L2
    why:
      en: Many forms have one word for all fares. It does not cover a room, a meal or goods.
      ko: 교통비로 묶어 적는 양식이 많지만 숙박, 식비, 물품은 교통비가 아닙니다.
      zh: 许多单据把各种车票统称为交通费，但住宿、餐饮和物品不在其内。
    each: cells
    when: transport and $exists(expected)
    require: expected in $settings.transportKinds
    # "Travel" may be an account that takes in rooms and meals too; and a company's own kind may be a fare.
    warnWhen: $lowercase(text) in ['travel', '여비교통비'] or $not(expected in ['hotel', 'meals', 'goods'])
    message:
      en: '{key} is claimed as “{text}”, but the receipt is for {expected}.'
      ko: '{key}: 청구서에는 ‘{text}’(으)로 적혀 있으나 영수증은 {expected}입니다.'
      zh: '{key}：单据上填的是“{text}”，票据却是{expected}。'
    examples:
      fires: [{ row: { Receipt no.: R-3, Kind: Transport } }]
      quiet: [{ row: { Receipt no.: R-1, Kind: 교통비 } }]

  other-currency:
    layer: L2
    # A different figure is a conversion, and the sources have no rate to check it by.
    warnWhen: shown.amount != expense.amount
    why:
      en: The right figure in the wrong currency is another sum of money.
      ko: 숫자가 같아도 통화가 다르면 다른 금액입니다.
      zh: 数字相同而币种不同，就是另一笔钱。
    each: cells
    when: |
      (field = 'currency' or (field = 'amount' and $not($exists(currencyCell))))
      and $exists(shown.currency) and $exists(expense.currency)
    require: $not(otherCurrency) or (shown.amount != expense.amount and shown.amount = expense.payment.billed)
    expected: expense.currency
    source: expense.currency ?? expense.amount
    message:
      en: '{key} is claimed as {shown.amount} {shown.currency}, and the receipt is for {expense.amount} {expense.currency}.'
      ko: '{key}: 청구 금액은 {shown.amount} {shown.currency}, 영수증은 {expense.amount} {expense.currency}입니다.'
      zh: '{key}：单据上为 {shown.amount} {shown.currency}，票据上为 {expense.amount} {expense.currency}。'
    hints:
      - when: shown.amount != expense.amount
        message:
          en: No payment bears out the conversion.
          ko: 환산 금액을 뒷받침하는 결제 내역이 없습니다.
          zh: 没有支付记录可以佐证折算金额。
    examples:
      fires:
        - { row: { Receipt no.: R-1, Amount: ¥84.00 } }
        - { row: { Receipt no.: R-1, Amount: 112000, Currency: KRW } }
      quiet:
        - { row: { Receipt no.: R-1, Amount: $84.00 } }
        - row: { Receipt no.: R-1, Amount: '112,000원' }
          sources:
            receipts.csv: "Receipt no.,Date,Kind,Amount\nR-1,2026-08-10,Rail,$84.00"
            card.csv: "Date,Merchant,Foreign amount,Billed amount\n2026-08-10,Lakeline Rail,84.00,112000"

  claimed-twice:
    layer: L2
    why:
      en: Each of the two lines is right, and the receipt is paid twice.
      ko: 두 행이 각각은 맞아도 같은 영수증이 두 번 지급됩니다.
      zh: 两行各自无误，同一张票据却会报销两次。
    each: listings
    when: expense.known
    require: position = first.position or expense.itemised
    source: expense.key
    message:
      en: '{key} is already claimed on an earlier line.'
      ko: '{key} 영수증은 앞의 행에서 이미 청구되었습니다.'
      zh: '票据 {key} 已在前面的行中报销。'
    examples:
      fires:
        - { row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ row: { Receipt no.: R-1, Amount: 84.00 } }] }
        - row: { Date: 2026-08-10, Kind: Rail, Amount: 84.00 }
          and: [{ row: { Date: 2026-08-10, Kind: Rail, Amount: 84.00 } }]
          about: R-1
      quiet:
        - { row: { Receipt no.: R-2, Amount: 100.00 }, and: [{ row: { Receipt no.: R-2, Amount: 20.40 } }] }

  over-limit:
    layer: L2
    # The stay may have been for several nights.
    warnWhen: expense.nightsUnknown
    why:
      en: The limits are the company's, and are set in pack.yaml. There are none until it sets them.
      ko: 한도는 회사가 pack.yaml에서 정합니다. 정하기 전에는 한도가 없습니다.
      zh: 限额由公司在 pack.yaml 中设定；未设定则没有限额。
    each: listings
    when: |
      expense.limit > 0 and position = first.position
      and ($settings.limitCurrency = 'any' or $not(expense.currency != $settings.limitCurrency))
    require: expense.amount <= expense.limit
    expected: expense.limit
    source: expense.amount
    message:
      en: '{key}: {expense.amount} is over the limit of {expense.limit} for {expense.kind}.'
      ko: '{key}: 금액이 {expense.amount}(으)로 {expense.kind} 한도({expense.limit})를 넘습니다.'
      zh: '{key}：{expense.amount} 超出{expense.kind}限额 {expense.limit}。'
    examples:
      fires: [{ row: { Receipt no.: R-3, Amount: 27.50 }, settings: { mealsLimit: 25 } }]
      quiet:
        - { row: { Receipt no.: R-3, Amount: 27.50 } }
        - { row: { Receipt no.: R-3, Amount: 27.50 }, settings: { mealsLimit: 27.5 } }
        - { row: { Receipt no.: R-3, Amount: 27.50 }, settings: { mealsLimit: 25, limitCurrency: KRW } }
        - { row: { Receipt no.: R-2, Nights: 2, Amount: 120.40 }, settings: { hotelLimit: 70 } }

  other-vendor:
    layer: L2
    severity: warning
    why:
      en: A name with nothing in common may mean the wrong receipt. But a shop's sign and its receipts can differ too.
      ko: 상호가 전혀 다르면 다른 영수증일 수 있습니다. 다만 간판과 영수증의 상호가 다른 경우도 있습니다.
      zh: 名称毫无共同之处，可能是附错了票据；但店名与票据上的名称也可能不同。
    each: cells
    when: field = 'vendor' and $exists(value) and $exists(expected)
    require: |
      agrees or $contains($fold(expected), $fold(value)) or $contains($fold(value), $fold(expected)) ? true
      : $alike(ownName, $replace(expected, /한국철도공사/, '코레일'))
    message:
      en: '{key}: the claim names {value}, and the receipt {expected}.'
      ko: '{key}: 사용처가 청구서에는 {value}, 영수증에는 {expected}입니다.'
      zh: '{key}：单据上的商户为{value}，票据上为{expected}。'
    examples:
      fires: [{ row: { Receipt no.: R-1, Vendor: Quill and Ream } }, { row: { Receipt no.: R-2, Vendor: Meadow Inn } }]
      quiet: [{ row: { Receipt no.: R-1, Vendor: Lakeline } }, { row: { Receipt no.: R-5, Vendor: Quill & Ream Ltd } }]

  other-payment-method:
    layer: L2
    # Only the company's card claimed as one's own money is sure to cost anything.
    warnWhen: $not(expected = 'companyCard' and value in ['cash', 'personalCard'])
    why:
      en: What the company's card paid for, and is claimed as one's own money, is paid twice.
      ko: 법인카드로 결제한 것을 개인 돈으로 청구하면 두 번 지급됩니다.
      zh: 用公司卡支付的费用若按个人垫付报销，就会重复支付。
    each: cells
    when: |
      field = 'paidBy' and value in ['cash', 'companyCard', 'personalCard', 'card', 'transfer']
      and expected in ['cash', 'companyCard', 'personalCard', 'card', 'transfer']
    require: |
      agrees or (value = 'card' and expected in ['companyCard', 'personalCard'])
      or (expected = 'card' and value in ['companyCard', 'personalCard'])
    message:
      en: '{key}: paid by {value} in the claim, and by {expected} on the receipt.'
      ko: '{key}: 결제 수단이 청구서에는 {value}, 영수증에는 {expected}입니다.'
      zh: '{key}：支付方式在单据上为{value}，票据上为{expected}。'
    examples:
      fires: [{ row: { Receipt no.: R-1, Paid by: Cash } }]
      quiet: [{ row: { Receipt no.: R-1, Paid by: Company card } }]
