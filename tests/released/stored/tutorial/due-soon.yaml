# team/due-soon.yaml
settings:
  soonDays: 3

states:
  dueSoon:
    is: |
      current and active and finished = false
      and due >= $asOf and due - $asOf <= $settings.soonDays
    leftOut: error
    source: due
    en: { heading: [Due soon], label: [Due soon] }
    ko: { heading: [마감 임박], label: [마감 임박] }
    trueOf: [T-dueToday]
