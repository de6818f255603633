# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Tables that a template puts before the report itself.
unchecked:
  - what: table
    en: [Revision history, Version history, Document history, Report version control, Document version control]
    ko: [개정 이력, 문서 이력, 제·개정 이력]
    reason: { en: It tells of the document's earlier versions., ko: 문서의 지난 판에 대한 내용입니다. }
