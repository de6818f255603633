# yaml-language-server: $schema=../../schemas/pack.schema.json
# Columns that are known and not compared. Each is listed in the result with its reason.
unchecked:
  - en: [Remarks, Notes]
    ko: [비고]
    reason: { en: Free text with no source., ko: 원본이 없는 자유 서술입니다. }
  - en: [Issues / risks]
    ko: [이슈리스크]
    reason: { en: Free text that the lead rewords., ko: 팀장이 고쳐 쓰는 자유 서술입니다. }
  - en: [Completed before]
    ko: [완료이력]
    reason: { en: Free text about earlier weeks., ko: 지난 주차에 대한 자유 서술입니다. }
