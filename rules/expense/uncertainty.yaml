# yaml-language-server: $schema=../../schemas/pack.schema.json
# What is uncertain never blocks, and never passes in silence.
facts:
  expenses:
    links:
      unlistedKind: { one: doubts, match: { text: kind }, where: kind = 'unlistedValue' and field = 'kind' }

rules:
  receipt-is-ambiguous:
    layer: L2
    severity: warning
    why:
      en: A line that fits two receipts is reported, never guessed.
      ko: 두 영수증에 모두 맞는 행은 추측하지 않고 알립니다.
      zh: 一行同时符合多张票据时，只作提示，不作猜测。
    each: doubts
    when: kind = 'ambiguousName'
    require: false
    message:
      en: 'This line could be for any of these receipts, so it was not checked: {detail}. Give its receipt number.'
      ko: '이 행에 해당할 수 있는 영수증이 여럿이어서 검증하지 않았습니다: {detail}. 영수증 번호를 적어 주세요.'
      zh: '此行可能对应多张票据，因此未核对：{detail}。请填写票据号。'
    examples:
      fires:
        - row: { Date: 2026-08-10, Kind: Taxi, Amount: 11.00 }
          and: [{ row: { Date: 2026-08-11, Kind: Meals, Amount: 5.00 } }]
          sources:
            receipts.csv: "ID,Date,Kind,Amount\nR-1,2026-08-10,Taxi,9\nR-2,2026-08-10,Taxi,12\nR-3,2026-08-11,Meals,5"
      quiet: [{ row: { Date: 2026-08-10, Kind: Rail, Amount: 84.00 } }]

  line-without-amount:
    layer: L1
    severity: warning
    why:
      en: Without its amount, neither a line nor the total can be checked.
      ko: 금액이 없으면 그 행도 합계도 검증할 수 없습니다.
      zh: 没有金额，该行和合计都无法核对。
    each: listings
    require: $exists(shown.amount)
    source: expense.amount
    message:
      en: '{key}: the line has no amount that could be read, so neither it nor the total was checked.'
      ko: '{key}: 읽을 수 있는 금액이 없어 이 행의 금액과 합계를 검증하지 않았습니다.'
      zh: '{key}：此行没有可读取的金额，因此未核对金额与合计。'
    examples:
      fires: [{ row: { Receipt no.: R-1, Date: 2026-08-10 } }]
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]

  unknown-kind:
    layer: L1
    severity: warning
    why:
      en: The claim may use the company's own word for a kind. Add it in kinds.yaml.
      ko: 회사에서 쓰는 고유한 이름일 수 있습니다. kinds.yaml에 추가하세요.
      zh: 可能是公司自己的叫法，可在 kinds.yaml 中添加。
    each: cells
    when: field = 'kind' and $exists(value) and expense.known
    require: $not(otherKind) or transport
    message:
      en: '{key}: “{text}” is not a kind that the pack knows; the receipt is for {expected}.'
      ko: '{key}: ‘{text}’은(는) 규칙 팩에 없는 종류입니다. 영수증은 {expected}입니다.'
      zh: '{key}：“{text}”不是规则包中的类别；票据为{expected}。'
    examples:
      fires: [{ row: { Receipt no.: R-3, Kind: Entertainment } }]
      quiet: [{ row: { Receipt no.: R-3, Kind: 餐费 } }]

  receipt-of-unknown-kind:
    layer: L1
    severity: warning
    why:
      en: Limits, and what a line says was bought, go by the kind. Add the company's own kinds in kinds.yaml.
      ko: 한도와 청구서의 종류는 영수증의 종류를 기준으로 검증합니다. 회사 고유의 종류는 kinds.yaml에 추가하세요.
      zh: 限额和单据上的类别都按票据的类别核对。公司自己的类别可在 kinds.yaml 中添加。
    each: doubts
    when: kind = 'unlistedValue' and field = 'kind'
    require: false
    message:
      en: '“{text}” is not a kind that the pack knows. Such receipts were checked for all but their kind and its limit.'
      ko: '‘{text}’은(는) 규칙 팩에 없는 종류입니다. 이 종류의 영수증은 종류와 한도를 뺀 나머지만 검증했습니다.'
      zh: '“{text}”不是规则包中的类别。此类票据只核对了类别和限额以外的内容。'
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: 9.00 }
          sources: { receipts.csv: "Receipt no.,Date,Kind,Amount\nR-1,2026-08-10,Parking,9.00" }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]

  table-not-understood:
    layer: L3
    severity: warning
    why:
      en: A table of known receipts that was not read may hold any mistake.
      ko: 읽지 못한 표에 알려진 영수증이 있다면 어떤 오류든 숨어 있을 수 있습니다.
      zh: 未能读取的表格中若有已知票据，就可能藏有任何错误。
    each: doubts
    when: kind = 'unrecognisedTable'
    require: false
    message:
      en: This table names known receipts, but its columns were not recognised, so it was not checked.
      ko: 이 표에는 알려진 영수증이 있으나 열을 인식하지 못해 검증하지 않았습니다.
      zh: 此表含有已知票据，但未能识别各列，因此未核对。
    examples:
      fires:
        - row: { Alpha: see R-1 and R-2, Beta: 12 }
          and: [{ row: { Alpha: see R-3 and R-4, Beta: 14 } }, { row: { Receipt no.: R-5, Amount: 36.30 } }]
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]

  cell-not-readable:
    layer: L1
    severity: warning
    why:
      en: A cell that is no value of its column's type, or a formula saved without its result, could not be compared.
      ko: 열의 형식에 맞지 않는 칸이나 결과 없이 저장된 수식은 비교할 수 없습니다.
      zh: 不符合该列格式的单元格，或未保存计算结果的公式，无法比较。
    each: doubts
    # A line's amount has a rule of its own.
    when: kind = 'unreadableCell' and field != 'amount'
    require: false
    message:
      en: “{text}” could not be read as {field}, so it was not checked.
      ko: ‘{text}’을(를) {field} 값으로 읽을 수 없어 검증하지 않았습니다.
      zh: “{text}”无法作为{field}读取，因此未核对。
    examples:
      fires: [{ row: { Receipt no.: R-1, Date: TBD }, and: [{ row: { Receipt no.: R-2, Date: 2026-08-12 } }] }]
      quiet: [{ row: { Receipt no.: R-1, Date: 2026-08-10 } }]

  date-order-open:
    layer: L1
    severity: info
    why:
      en: Where no other date settles day-first or month-first, either reading is accepted.
      ko: 일·월 순서를 정할 다른 날짜가 없으면 두 가지 해석을 모두 인정합니다.
      zh: 没有其他日期可以确定日、月顺序时，两种读法都接受。
    each: doubts
    when: kind = 'ambiguousDate'
    require: false
    message:
      en: “{text}” could be day-first or month-first, so either reading was accepted.
      ko: ‘{text}’은(는) 일·월 순서를 알 수 없어 두 가지 해석을 모두 인정했습니다.
      zh: “{text}”的日、月顺序不明，两种读法都已接受。
    examples:
      fires: [{ row: { Receipt no.: R-1, Date: 10/08/2026 } }]
      quiet: [{ row: { Receipt no.: R-5, Date: 14/08/2026 } }]

  source-cell-not-readable:
    layer: L1
    severity: warning
    why:
      en: A line cannot be held against an amount or a date that cannot be read.
      ko: 읽을 수 없는 금액이나 날짜와는 대조할 수 없습니다.
      zh: 无法读取的金额或日期不能用于核对。
    each: doubts
    when: kind = 'unreadableSource' and field in ['date', 'kind', 'amount', 'debit']
    require: false
    message:
      en: The source has “{text}” for {field}, which could not be read.
      ko: 원본의 {field} 값 ‘{text}’을(를) 읽을 수 없습니다.
      zh: 原始资料中的{field}“{text}”无法读取。
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: 9.00 }
          sources: { receipts.csv: "ID,Date,Kind,Amount\nR-1,2026-08-10,Taxi,#REF!\nR-2,2026-08-11,Taxi,9.00" }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]

  receipt-listed-twice:
    layer: L2
    severity: warning
    why:
      en: Of two receipts with one number, only the first counts.
      ko: 번호가 같은 두 영수증 가운데 첫 번째만 반영됩니다.
      zh: 票据号相同的两张票据，只计第一张。
    each: doubts
    when: kind = 'repeatedKey'
    require: false
    message:
      en: '{key} is among the receipts twice; the one that counts is at {detail}.'
      ko: '{key} 영수증이 원본에 두 번 있습니다. 반영된 것은 {detail}입니다.'
      zh: '票据 {key} 出现了两次；以 {detail} 为准。'
    examples:
      fires:
        - row: { Receipt no.: R-1, Amount: 9.00 }
          sources: { receipts.csv: "ID,Kind,Amount\nR-1,Taxi,9.00\nR-1,Taxi,19.00" }
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 } }]
