# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Columns that are known and not compared. Each is listed in the result with its reason.
# A header here wins over a field with the same header.
unchecked:
  - en: [Remarks, Notes, Comments, Description, Details, Next steps, Action, Actions, Recovery plan, Mitigation]
    ko: [비고, 특이사항, 의견, 설명, 조치 사항, 조치 계획, 만회 계획, 만회 대책, 대책, 대응 방안]
    reason: { en: Free text with no source., ko: 원본이 없는 자유 서술입니다. }
  - en: [Issues / risks, Issues, Risks, Blockers, Issues and risks, Risks / issues, Reason, Reason for delay, Cause]
    ko: [이슈리스크, 이슈, 이슈 사항, 리스크, 이슈 및 리스크, 문제점, 사유, 지연 사유, 원인, 지연 원인]
    reason: { en: Free text that the lead rewords., ko: 팀장이 고쳐 쓰는 자유 서술입니다. }
  - en: [Completed before, Previously completed, History]
    ko: [완료이력, 이력]
    reason: { en: Free text about earlier weeks., ko: 지난 주차에 대한 자유 서술입니다. }
  - en: [Next week's target, Next week's planned progress]
    ko: [차주 목표, 차주 진척률, 차주 계획 진척률, 차주 목표 진척률]
    reason: { en: A figure for next week., ko: 차주의 수치입니다. }
  - en: [Revised due date, New due date, Revised date, Forecast, Forecast date, Forecast finish, Recovery date]
    ko: [변경 완료일, 변경 일정, 조정 일정, 조정 완료일, 만회 예정일, 만회 일정]
    reason:
      { en: A new estimate; the sources hold the due date., ko: 새로 잡은 일정이며 원본에는 계획완료일만 있습니다. }
  - en: [Last submitted, Last update, Last updated, Last reported, Weeks stalled, Weeks without progress]
    ko: [최종 제출, 최종 제출 주차, 마지막 제출, 최근 제출, 정체 기간, 정체 주수]
    reason: { en: The pack does not calculate this., ko: 규칙 팩이 계산하지 않는 값입니다. }
