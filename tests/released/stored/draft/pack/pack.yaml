# A draft by `weekly-verify init`. Read each formula, and change what is not as you count it.
# The rules that use these facts are in rules.yaml.

version: 1

# The sheets. A table in any file is a source if it has the columns under `needs`. Add other spellings of a header to its list.
sources:
  Harvest:
    key: Crate
    needs: [[Crate], [Orchard], [Variety], [Weight], [Grade]]
    fields:
      Crate: {type: key, en: [Crate]}
      Orchard: {type: category, en: [Orchard]}
      Variety: {type: category, en: [Variety]}
      Weight: {type: number, en: [Weight]}
      Grade:
        type: category
        en: [Grade]
        values:
          Passed: {en: [pass, passing, success, successful, succeeded, ok, 성공, 통과, 합격, 적합]}
          Failed: {en: [fail, failing, failure, ng, nok, unsuccessful, 실패, 불합격, 부적합]}
          blocked: {en: [block, 차단, 블록]}

# What the report shows. `is` is the formula, and `also` gives other results that are accepted.
facts:
  # Numbers that stand beside a label, in a table or a line. In a sentence, {X} is the number and {N} any other.
  SummaryFigures:
    links:
      Harvest: {all: Harvest}
      ByOrchard: {all: ByOrchard}
      ByCrate: {all: ByCrate}
    fields:
      TotalCrates:
        is: $count(Harvest)
        also: ["$sum(ByOrchard[listedByOrchard].Crates)", "$count(ByCrate[listedByCrate])", Passed + Failed]
        type: number
        en: [Total crates]
      Passed: {is: "$count(Harvest[Grade = 'Passed'])", type: number, en: [Passed]}
      Failed: {is: "$count(Harvest[Grade = 'Failed'])", type: number, en: [Failed]}
      TotalWeight:
        is: $sum(Harvest.Weight)
        also: ["$sum(ByOrchard[listedByOrchard].Weight)", "$sum(ByCrate[listedByCrate].Weight)"]
        type: number
        en: [Total weight]

  # A table with a row for each “Orchard”.
  ByOrchard:
    onePer: Harvest.Orchard
    links:
      rows: {all: Harvest, match: {Orchard: key}}
    fields:
      Crates: {is: $count(rows), type: number, en: [Crates]}
      Weight: {is: $sum(rows.Weight), type: number, en: [Weight]}

  # The total row of that table.
  TotalByOrchard:
    links:
      items: {all: ByOrchard}
    fields:
      TotalCrates:
        is: $sum(items[listedByOrchard].Crates)
        type: number
        under: ByOrchard.Crates
        title: Crates (Total)
      TotalWeight:
        is: $sum(items[listedByOrchard].Weight)
        type: number
        under: ByOrchard.Weight
        title: Weight (Total)

  # A table with a row for each “Crate”.
  ByCrate:
    onePer: Harvest.Crate
    links:
      row: {one: Harvest, match: {Crate: key}}
    fields:
      Variety: {is: row.Variety, type: category, en: [Variety]}
      Weight: {is: row.Weight, type: number, en: [Weight]}
      Grade: {is: row.Grade, type: category, en: [Grade]}

# The rows that each table must hold. A table under a heading such as “Top …” is exempt.
states:
  listedByOrchard: {of: ByOrchard, is: true, leftOut: error}
  listedByCrate: {of: ByCrate, is: true, leftOut: error}

# The fields that are a share of their column’s total, and those in sentences, which give only warnings.
settings:
  shares: []
  inSentences: []
