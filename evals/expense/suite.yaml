# yaml-language-server: $schema=../../schemas/suite.schema.json
#
# What the six gates demand of the expense pack. What was planted where is in the manifest, which `npm run fixtures` writes.
version: 1
pack: expense
manifest: manifest.json

gates:
  seconds: 60
  # Every line of these forms can be settled, so a warning that nobody planted is a false alarm too.
  falseAlarm: warning

mistakes:
  wrong-value: { layer: L1, severity: error }
  no-receipt: { layer: L1, severity: error }
  wrong-arithmetic: { layer: L1, severity: error }
  value-of-another-receipt: { layer: L2, severity: error }
  claimed-twice: { layer: L2, severity: error }
  not-claimed: { layer: L3, severity: error }
  not-paid: { layer: L3, severity: error }
  # A purpose can be misread, so it never blocks a claim.
  contradiction: { layer: L4, severity: warning }
