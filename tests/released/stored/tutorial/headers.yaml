# team/headers.yaml
sources:
  entries:
    fields:
      due: { en: [Promised by], ko: [약속일] }
