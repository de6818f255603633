# yaml-language-server: $schema=../../schemas/pack.schema.json
rules:
  page-not-read:
    layer: L3
    severity: warning
    why:
      en: A scanned page, or a workbook embedded in a slide, may hold any figure, and none of them is compared.
      ko: 스캔한 쪽이나 슬라이드에 개체로 넣은 통합 문서에는 어떤 수치든 있을 수 있는데, 하나도 대조하지 못합니다.
    each: doubts
    when: kind = 'unreadPage'
    require: false
    message:
      en: 'These pages or slides hold a scan or an embedded workbook, which was not checked: {detail}. Put it in as text or as a table.'
      ko: '다음 쪽(슬라이드)의 스캔본이나 삽입된 통합 문서는 검증하지 않았습니다: {detail}. 글자나 표로 넣어 주세요.'
    examples:
      fires: [{ row: { ID: T-late, Progress: 40% }, scannedPage: 2 }]
      quiet: [{ row: { ID: T-late, Progress: 40% } }]
