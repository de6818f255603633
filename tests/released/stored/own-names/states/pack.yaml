# A fictional school play's pack. Its names are ones that a later release might want, and mean something else here.
version: 1
extends: weekly

sources:
  entries:
    fields:
      cast: { type: number, en: [Cast size] }
  people:
    optional: true
    needs: [[block], [seats]]
    fields:
      block: { type: category, en: [Seating block] }
      seats: { type: number, en: [Seats] }

facts:
  plan:
    links:
      blocks: { all: people }
    fields:
      seats: { is: $sum(blocks.seats), en: [Seats in the hall] }

# Each holds for one scene of ../sources.
states:
  planned: { is: current and cast = 6, leftOut: error, en: [Call sheet AA] }
  gap: { is: current and cast = 9, leftOut: error, en: [Call sheet BB] }
  light: { is: current and cast = 12, leftOut: error, en: [Call sheet CC] }
  rag: { is: current and cast = 6, leftOut: error, en: [Call sheet DD] }
  behindPlan: { is: current and cast = 9, leftOut: error, en: [Call sheet EE] }
  lines: { is: current and cast = 12, leftOut: error, en: [Call sheet FF] }
  questions: { is: current and cast = 6, leftOut: error, en: [Call sheet GG] }
  plan: { is: current and cast = 9, leftOut: error, en: [Call sheet HH] }
  parent: { is: current and cast = 12, leftOut: error, en: [Call sheet II] }
  people: { is: current and cast = 6, leftOut: error, en: [Call sheet JJ] }
