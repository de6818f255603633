# yaml-language-server: $schema=../schemas/pack.schema.json
# Your team's rules. They are laid over the weekly pack: lists of words are joined, and other values replaced.
# To use a sample, remove the "# " from the start of its lines. Indent with spaces, never with tabs.
# After each change, run:  weekly-verify rules check THIS_FOLDER
version: 1
extends: weekly

## Your own headers, and a further column. A column is compared wherever the report shows it.
# sources:
#   entries:
#     fields:
#       due: { en: [Promised by], ko: [약속일] }
#       hours: { type: number, en: [Hours], ko: [투입시간] }

## Settings. `weekly-verify rules list` shows them all.
# settings:
#   graceDays: 2

## Judgements. One with `leftOut` must be disclosed in the report.
# states:
#   stalled: { leftOut: error }
#   dueSoon:
#     is: current and active and finished = false and due >= $asOf and due <= $asOf + 3
#     leftOut: warning
#     en: { heading: [Due soon] }
#     ko: { heading: [마감 임박] }
#     trueOf: [T-dueToday]

## Rules: another severity, one switched off, and one of your own. Examples run on the weekly pack's facts/sample.yaml.
# rules:
#   row-repeated: { severity: error }
#   cell-left-blank: { off: We leave cells blank on purpose. }
#   big-jump:
#     layer: L2
#     severity: warning
#     why: A leap in one week is often a slip of the finger.
#     each: tasks
#     when: $exists(change)
#     require: change <= 50
#     source: progress
#     message: '{key} went from {previous} to {progress} in one week.'
#     examples:
#       fires:
#         - row: { ID: T-1 }
#           sources: { log.csv: "Week,ID,Progress\n2026-W34,T-1,10%\n2026-W35,T-1,90%" }
#       quiet:
#         - row: { ID: T-late }

## One finding that you accept for a time. `weekly-verify explain` shows a finding's rule, key and field.
# waivers:
#   - rule: left-out
#     key: L-19
#     field: delayed
#     reason: The new date is agreed, and the tracker will follow.
#     until: 2026-09-30
