# team/big-jump.yaml
rules:
  big-jump:
    layer: L2
    severity: warning
    why: A leap in one week is often a slip of the finger.
    each: tasks
    when: $exists(change)
    require: change <= 50
    source: progress
    message: '{key} went from {previous} to {progress} in one week.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources:
            log.csv: |
              Week,ID,Progress
              2026-W34,T-1,10%
              2026-W35,T-1,90%
      quiet:
        - row: { ID: T-late }
