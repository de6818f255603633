# yaml-language-server: $schema=../../schemas/pack.schema.json
# Words that hold for any report. A pack's own lists add to these.
words:
  en:
    # Jira exports "Custom field (Start date)": the header is what stands in the brackets.
    headerWrappers: [Custom field]
  ko:
    headerWrappers: [사용자 정의 필드, 사용자 지정 필드]
