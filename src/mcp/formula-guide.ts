/** The language of figure readings, for a model that cannot open the manual. Its tables and fields are made up. */
export const FORMULA_GUIDE: readonly string[] = [
  "A figure reading is a question's `address` with a formula: { says: 'Tulips brought in {X}', is: FORMULA }, or { row: 'North', column: 'Total', is: FORMULA } for a cell. {X} is the number and {N} any other.",
  'A formula is JSONata on the `tables` that draft_pack and read_sources give, by the names of their fields, and gives one number. It says what the words of the report mean, whether or not the number then agrees. Never write the value, and never bend a formula to make it agree: that hides a mistake.',
  '`is: \'none\'` is for a number that the sources cannot give, such as a target. After words such as "over" or "at least", give the formula of the value itself: it is held to that limit.',
  "$count(Sales), $sum(Sales.Amount), $average(Sales.Amount), $min(…), $max(…), $count($distinct(Sales.Customer)), $sum(Sales.(Price * Units)); one row's value: Stock[Code = 'A-1'].Units",
  "Filters: Sales[Region = 'North' and Units >= 10], [Region != 'North'], [Region in ['North', 'East']], [$exists(Note)], [$not($exists(Note))], [$startsWith(Code, 'A-')], [$contains(Title, 'rose')], [Price * Units > 100], [sheet = 'May'], [file = 'may.csv']. Text is compared exactly; $lowercase(Title) ignores case. A filter sees only its own row, and there are no variables or functions of your own.",
  "Dates: [Day = $date('2026-09-30')], [$dayOf(Day) = 1], [$monthOf(Day) = '2026-09'], [$yearOf(Day) = 2026]; $asOf is the report's own day. Two dates differ by days.",
  "A percentage runs from 0 to 100, and divides last: 100 * $count(Sales[Region = 'North']) / $count(Sales). Do not round: the check rounds as the report does.",
  'Two tables as one: $sum($append(Sales.Amount, Refunds.Amount)). Like sheets are one table already.',
  "A reading may also have `also` (other formulas that are as right), `type: 'money'` (a unit stated above the number, such as thousands, then counts), and `name`, by which other formulas can use it.",
];
