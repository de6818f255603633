# yaml-language-server: $schema=../../schemas/pack.schema.json
# Words that hold for any report. A pack's own lists add to these.
words:
  en:
    # "Project plan" may head today's figures, and "over the last period" the very period that is reported.
    plans: [plan, planned, goal, roadmap, forecast]
    lastTime: [last week, last week's, previous week, prior week, last period]
    ownTime: [this week, this wk, this week's, current week, this period]
    outOf: [of]
    contents: [Contents, Table of contents, Agenda]
    # Jira exports "Custom field (Start date)": the header is what stands in the brackets.
    headerWrappers: [Custom field]
    headingMarks: [□, ■, ◆, ◇, ▣, ◈, ❑, ❏, ◼, ◻]
    bullets: [○, ●, ◦, •, ∙, ·, ▪, ▫, ▶, ▷, ►, ▸, ➢, ➤, ❍, ◎, ⦁, ※, →, ⇒, └]
    numberWords: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
    moreThan: ['more than {X}', 'greater than {X}', 'higher than {X}', 'above {X}', 'in excess of {X}']
    # "Over 12 months" may be exactly twelve.
    atLeast:
      ['over {X}', 'at least {X}', 'no less than {X}', 'no fewer than {X}', 'not less than {X}', '{X} or more', '≥ {X}']
    lessThan: ['less than {X}', 'fewer than {X}', 'lower than {X}', 'under {X}', 'below {X}']
    atMost: ['at most {X}', 'no more than {X}', 'not more than {X}', '{X} or less', '{X} or fewer', '≤ {X}']
    notBounds: ['carried over {X}', 'rolled over {X}', 'handed over {X}', 'took over {X}', 'spread over {X}']
  ko:
    plans: [계획, 목표, 예정]
    lastTime: [전주, 지난주, 저번 주]
    ownTime: [금주, 이번 주, 당주]
    outOf: [중]
    moreThan: ['{X} 초과']
    atLeast: ['{X} 이상']
    lessThan: ['{X} 미만']
    atMost: ['{X} 이하', '{X} 이내']
    # "예산을 300만 원 초과했다" gives the excess itself.
    notBounds:
      [
        '{X} 초과했',
        '{X} 초과하',
        '{X} 초과한',
        '{X} 초과함',
        '{X} 초과되',
        '{X} 초과됨',
        '{X} 초과 집행',
        '{X} 초과 달성',
      ]
    contents: [목차, 차례]
    bullets: [ㅇ, ㆍ]
    listLetters: [가, 나, 다, 라, 마, 바, 사, 아, 자, 차, 카, 타, 파, 하]
    # prettier-ignore
    sentenceEndings: [니다, 했다, 였다, 었다, 았다, 된다, 한다, 이다, 없다, 있다, 어요, 아요, 해요, 세요,
      했음, 였음, 었음, 았음, 됐음, 없음, 있음, 함, 됨]
    headerWrappers: [사용자 정의 필드, 사용자 지정 필드]
