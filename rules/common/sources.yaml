# yaml-language-server: $schema=../../schemas/pack.schema.json
# What the sources hold and did not give. Each could hide a mistake, so the report does not pass in silence.
words:
  en:
    # What stands before the name of whoever filled in a sheet that has no column of people.
    authors:
      [
        Author,
        Written by,
        Prepared by,
        Submitted by,
        Reported by,
        Reporter,
        Employee,
        Name,
        Member,
        Team member,
        Owner,
        Assignee,
      ]
    # What a spreadsheet program calls a sheet that nobody has named, without its number.
    newSheets: [Sheet]
  ko:
    authors: [작성자, 보고자, 제출자, 이름, 성명, 담당자, 담당]
    newSheets: [시트]
    # By these, 주간업무_김민수.xlsx is known to be a person's file.
    familyNames:
      [
        김,
        이,
        박,
        최,
        정,
        강,
        조,
        윤,
        장,
        임,
        한,
        오,
        서,
        신,
        권,
        황,
        안,
        송,
        류,
        전,
        홍,
        고,
        문,
        양,
        손,
        배,
        백,
        허,
        유,
        남,
        심,
        노,
        하,
        곽,
        성,
        차,
        주,
        우,
        구,
        민,
        나,
        진,
        지,
        엄,
        채,
        원,
        천,
        방,
        공,
        현,
        함,
        변,
        염,
        여,
        추,
        도,
        소,
        석,
        선,
        설,
      ]

rules:
  source-not-read:
    layer: L3
    severity: warning
    why:
      en: A table among the sources that was not read may hold what the report leaves out.
      ko: 원본 가운데 읽지 않은 표에 보고서가 빠뜨린 내용이 있을 수 있습니다.
    each: doubts
    when: kind = 'unreadSource'
    require: false
    message:
      en: '{text} seems to hold a table, and was not read. Say whether it is a source.'
      ko: '{text}에 표가 있는 것으로 보이나 읽지 않았습니다. 원본인지 확인하세요.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Progress\nT-1,10%", bob.csv: "Chore,Gauge\nSweep,3\nMop,4" }
      quiet: [{ row: { ID: T-late } }]

  source-rows-undated:
    layer: L3
    severity: warning
    why:
      en: A row whose week cannot be read counts for no week.
      ko: 주차를 읽을 수 없는 행은 어느 주차에도 반영되지 않습니다.
    each: doubts
    when: kind = 'undatedRows'
    require: false
    message:
      en: '“{text}” could not be read as a week, so these were left out of the sources: {detail}.'
      ko: '‘{text}’을(를) 주차로 읽을 수 없어 다음 행을 반영하지 못했습니다: {detail}.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "Week,ID,Progress\n2026-W35,T-1,10%\nsoon,T-2,10%" }
      quiet: [{ row: { ID: T-late } }]

  source-lacks-column:
    layer: L3
    severity: warning
    why:
      en: Without the column, the rows of that table cannot be judged as the others are.
      ko: 그 열이 없으면 해당 표의 행은 다른 행처럼 판단할 수 없습니다.
    each: doubts
    when: kind = 'missingColumn'
    require: false
    message:
      en: '{detail} has no column for “{field}”, so its rows could not be judged by it.'
      ko: '{detail}에 ‘{field}’ 열이 없어 그 행들을 판단하지 못했습니다.'
    hints:
      # A reading of a sheet gives letters, which no longer hold once a column is moved.
      - when: count = 0
        message:
          en: A reading in the pack takes column {text} for it, and that column is empty.
          ko: 규칙 팩에는 {text}열로 적혀 있으나 그 열은 비어 있습니다.
      - when: $exists(text)
        message: { en: 'Its column “{text}” looks like one.', ko: '‘{text}’ 열이 그것으로 보입니다.' }
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "ID,Due,Progress\nT-1,2026-09-20,10%", bob.csv: "ID,Progress\nT-2,10%" }
      quiet: [{ row: { ID: T-late } }]

  source-rows-not-linked:
    layer: L2
    severity: warning
    why:
      en: A member's own words for an item must not turn into a second item, nor into one that was not submitted.
      ko: 팀원이 달리 적은 이름이 별개의 항목이나 미제출로 처리되어서는 안 됩니다.
    each: doubts
    when: kind = 'unlinkedRows'
    require: false
    message:
      en: "Names in members' sheets may be other words for the tracker's, and their rows were not counted ({count}): {detail}. Each has a question."
      ko: '팀원 시트의 이름 {count}건이 공용 표의 어느 항목인지 몰라 반영하지 않았습니다: {detail}. 질문에 답하면 반영됩니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources:
            plan.csv: "ID,Task,Owner,Progress\nT-1,Paint the fence,Ann,10%\nT-2,Oil the gate,Bob,20%"
            ann.csv: "Task,Progress\nPaint the fence posts,35%"
      quiet: [{ row: { ID: T-late } }]

  source-row-linked:
    layer: L2
    severity: info
    why:
      en: A link that was made without asking is shown, so that it can be corrected.
      ko: 묻지 않고 연결한 이름은 바로잡을 수 있도록 보여 줍니다.
    each: doubts
    when: kind = 'linkedRow'
    require: false
    message:
      en: "“{text}” in a member's sheet was taken for “{detail}”."
      ko: '팀원 시트의 ‘{text}’을(를) ‘{detail}’(으)로 보았습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources:
            plan.csv: "ID,Task,Owner,Due,Progress\nT-1,Paint the fence,Ann,2026-09-20,10%\nT-2,Oil the gate,Bob,2026-09-25,20%"
            ann.csv: "Task,Due,Progress\nPaint the fence posts,2026-09-20,10%"
      quiet: [{ row: { ID: T-late } }]
