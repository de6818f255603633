# yaml-language-server: $schema=../../schemas/suite.schema.json
#
# What the six gates demand of the weekly pack. What was planted where is in the manifest, which `npm run fixtures` writes.
version: 1
pack: weekly
manifest: manifest.json

gates:
  seconds: 60
  falseAlarm: error

mistakes:
  wrong-value: { layer: L1, severity: error }
  invented-item: { layer: L1, severity: error }
  value-of-another-row: { layer: L2, severity: error }
  omission: { layer: L3, severity: error }
  # A sentence can be misread, so it never blocks a report.
  contradiction: { layer: L4, severity: warning }
