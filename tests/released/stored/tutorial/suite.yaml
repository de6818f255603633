# team/suite.yaml
version: 1
extends: weekly

changes:
  - expect:
      - { key: L-08, layer: L3, severity: error }
  - in: [C05]
    noLonger:
      - key: L-19

scenarios:
  disclosed:
    title: the task that is due soon is listed
    base: C10
    set: en
    edit:
      - addSection: { heading: Due soon, rows: [[Task ID, Promised by], [L-08, 2026-08-28]] }
    noLonger:
      - key: L-08
