# yaml-language-server: $schema=../../schemas/pack.schema.json
# L4: does a line's stated purpose contradict the kind of its receipt? Never more than a warning.
# The phrases are in phrases.yaml. A state here is what a purpose says that the money was spent on.
states:
  forRail:
    is: kind = 'rail'
    unknownWhen: &kindUnknown $not($exists(kind)) or $exists(unlistedKind)
  forAir:
    is: kind = 'air'
    unknownWhen: *kindUnknown
  forHotel:
    is: kind = 'hotel'
    unknownWhen: *kindUnknown
  forRide:
    is: kind in ['rideHailing', 'taxiOrCoach']
    unknownWhen: *kindUnknown
  forMeals:
    is: kind = 'meals'
    unknownWhen: *kindUnknown
  forGoods:
    is: kind = 'goods'
    unknownWhen: *kindUnknown

facts:
  expenses:
    proseColumn:
      en:
        [
          Purpose,
          Business purpose,
          Purpose of expense,
          Description,
          Description of expense,
          Expense description,
          Details,
          Reason,
          Justification,
          Item,
          Item description,
          Particulars,
          Remarks,
          Notes,
          Comments,
        ]
      ko: [사용 목적, 목적, 용도, 사용 내역, 지출 내역, 세부 내역, 내역, 사용 내용, 내용, 적요, 사유, 품명, 품목, 비고]
      zh: [用途, 事由, 费用说明, 费用明细, 说明, 摘要, 内容, 品名, 物品名称, 名称, 备注]
  sentences:
    links:
      # "Hotel, breakfast included" names two things, and one of them is right.
      fitting: { one: sentences, match: { key: key }, where: value = true and agrees = true }
      first: { one: sentences, match: { key: key }, where: value = true, lowest: position }

rules:
  purpose-contradicts-kind:
    layer: L4
    why:
      en: A dinner with a taxi's receipt behind it has the wrong receipt, or the wrong story.
      ko: 저녁 식사에 택시 영수증이 붙어 있다면 영수증이나 설명 가운데 하나가 틀렸습니다.
      zh: 用途是晚餐而票据是出租车票，二者必有一误。
    each: sentences
    when: expense.known and position = first.position
    require: |
      $exists(fitting) ? true : agrees
    expected: expense.kind
    source: expense.kind
    message:
      en: '{key}: the purpose says “{text}”, but the receipt is for {expense.kind}.'
      ko: '{key}: 사용 목적에는 ‘{text}’(이)라고 되어 있으나 영수증은 {expense.kind}입니다.'
      zh: '{key}：用途写的是“{text}”，票据却是{expense.kind}。'
    examples:
      fires:
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: Dinner with the client } }
        - { row: { Receipt no.: R-3, Amount: 27.50, Purpose: Taxi to the hotel } }
        - { row: { Receipt no.: R-1, Amount: 84, Purpose: Two nights at the Harbour Inn } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 거래처와 저녁 식사 } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 与客户共进晚餐 } }
      quiet:
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: Taxi to the hotel } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: To dinner with the client } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: Hotel to airport } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 'Flight cancelled, went home' } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: Train station to office } }
        - { row: { Receipt no.: R-3, Amount: 27.50, Purpose: Dinner at the airport } }
        - { row: { Receipt no.: R-3, Amount: 27.50, Purpose: Hotel breakfast } }
        - { row: { Receipt no.: R-2, Amount: 120.40, Purpose: 'Hotel stay, breakfast included' } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 저녁 식사 후 숙소 이동 } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 공항에서 호텔 } }
        - { row: { Receipt no.: R-3, Amount: 27.50, Purpose: 호텔 조식 } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 打车去吃晚餐 } }
        - { row: { Receipt no.: R-4, Amount: 18, Purpose: 机场到酒店 } }

  total-in-text-differs:
    layer: L4
    why:
      en: A figure in a line of text is read less surely than one in a table.
      ko: 글줄 속의 숫자는 표의 숫자만큼 확실하게 읽을 수 없습니다.
      zh: 正文中的数字不如表格中的可靠。
    each: figures
    when: field in ['total', 'due'] and line and $exists(expected)
    require: sumOfLines
    message:
      en: The text gives the total as {value}, but the lines add up to {expected}.
      ko: 본문의 합계는 {value}이나 각 행을 더하면 {expected}입니다.
      zh: 正文中的合计为 {value}，但各行相加为 {expected}。
    examples:
      fires: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ sentence: 'Total claimed: $48.00' }] }]
      quiet: [{ row: { Receipt no.: R-1, Amount: 84.00 }, and: [{ sentence: 'Total claimed: $84.00' }] }]
