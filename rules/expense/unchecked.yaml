# yaml-language-server: $schema=../../schemas/pack.schema.json
# Columns, and tables by their heading, that are known and not compared. Each is listed in the result with its reason.
# A header here wins over a field with the same header.
unchecked:
  - en: [Cost centre, Cost center, Account code, GL code, Project, Project code, Department, Budget code]
    ko: [부서, 소속, 프로젝트, 과제 번호, 예산 코드, 계정 코드]
    zh: [部门, 成本中心, 项目, 项目编号, 预算科目]
    reason:
      en: Bookkeeping that no receipt shows.
      ko: 영수증에 없는 회계 정보입니다.
      zh: 票据上没有的记账信息。
  - en: [From, To, Route, Destination, Location, City, Attendees, Guests, Unit, Specification, Part no.]
    ko: [출발지, 도착지, 구간, 출장지, 장소, 참석자, 인원, 단위, 규격]
    zh: [出发地, 目的地, 起止地点, 地点, 参加人员, 人数, 单位, 规格, 规格型号]
    reason:
      en: Details that the list of receipts does not hold.
      ko: 영수증 목록에 없는 세부 사항입니다.
      zh: 票据清单中没有的细节。
  - en: [Exchange rate, FX rate, Rate of exchange, Miles, Mileage, Km]
    ko: [환율, 적용 환율, 주행 거리]
    zh: [汇率, 里程]
    reason:
      en: The sources give no rates or distances.
      ko: 원본에 환율이나 거리가 없습니다.
      zh: 原始资料中没有汇率或里程。
  - en: [Receipt attached, Attached, Approved, Approved by, Signature]
    ko: [증빙 유무, 증빙 여부, 첨부, 확인, 승인, 서명]
    zh: [附件, 附件张数, 单据张数, 审批, 签字]
    reason:
      en: A mark for whoever approves the claim.
      ko: 결재자를 위한 표시입니다.
      zh: 供审批人查看的标记。
  - what: table
    en: [Advances, Advances received, Mileage, Per diem, Daily allowance, Itinerary]
    ko: [선급금, 가지급금, 일비, 출장 일정]
    zh: [借款, 预支, 出差补助, 出差补贴, 行程安排]
    reason:
      en: It is about something for which there are no receipts.
      ko: 영수증이 없는 항목에 관한 표입니다.
      zh: 此表的内容没有票据。
