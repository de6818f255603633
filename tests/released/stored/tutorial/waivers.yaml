# team/waivers.yaml
waivers:
  - rule: left-out
    key: L-19
    field: delayed
    reason: The new date is agreed, and the tracker will follow.
    until: 2026-09-30
