# The words by which a formula is proposed for a header, a label or a sentence. They are not copied into a pack.
# Case and spacing do not matter. English words also count with -s and -ed.

# What a word says of the way in which a number was worked out.
# prettier-ignore
cues:
  total: [total, grand total, overall, all, sum, in total, combined, subtotal, 소계, 총, 전체, 합계, 총계, 계, 합, 총합, 누계, 누적]
  count: [count, number, number of, 'no', no of, num, n, headcount, records, rows, entries, items, cases, volume,
    발견, 품목, 건수, 건, 수, 개수, 인원, 인원수, 횟수, 명]
  distinct: [unique, distinct, different, 고유, 종류]
  average: [average, avg, mean, per, 평균]
  highest: [max, maximum, highest, largest, biggest, longest, oldest, peak, latest, 최대, 최고]
  lowest: [min, minimum, lowest, smallest, shortest, youngest, cheapest, earliest, 최소, 최저]
  rate: [rate, ratio, percent, percentage, pct, margin, coverage, utilisation, utilization, 율, 률, 비율]
  share: [share, of total, proportion, mix, contribution, distribution, made up, accounted for, account for, accounts for,
    비중, 구성비, 점유율, 차지]
  difference: [difference, diff, variance, var, balance, remaining, remainder, left, net, gap, change, over, under, above,
    below, exceeded, missed, overrun, beat, shortfall, surplus, 잔액, 잔여, 차액, 차이, 증감, 불용, 초과, 미달]
  growth: [vs, versus, against, growth, increase, decrease, up, down, 대비, 증가, 감소]
  amount: [amount, value, 금액, 액]
  not: [not, non, without, excluding, 제외, 미, 비]
  # Rows whose outcome is known, and rows that are still blank.
  tried: [executed, execution, run, tested, performed, conducted, 수행, 실행, 실시]
  blank: [not run, not executed, not tested, untested, unexecuted, no run, no result, blank, 미수행, 미실행, 미실시, 미응답]
  filler: [the, of, in, with, that, were, are, by, found, logged, reported, raised, identified, recorded, detected,
    discovered, planned, designed, written, created, prepared, assessed, reviewed, analysed, analyzed, evaluated, handled,
    generated, processed, placed, received, sold, status, result, metric,
    발견, 발견된, 등록, 등록된, 발생, 된, 한, 의, 결과, 상태, 항목, 현황]

# Headers of a column of identifiers, and of amounts of money.
identifiers: [id, 'no', number, code, ref, key, sku, '#', 번호, 코드, 사번, 학번, 순번, 연번]
# prettier-ignore
money: [amount, cost, price, budget, revenue, sales, spend, spent, salary, income, profit, fare, fee, usd, krw, eur,
  금액, 예산, 집행, 매출, 단가, 비용, 가액, 잔액, 급여]
# The sum of such a column means nothing.
# prettier-ignore
levels: [age, year, month, rating, score, level, grade, price, rate, rank, satisfaction, percent, pct, margin,
  나이, 연령, 단가, 점수, 평점, 등급, 만족도]
# Such a column is what "over budget" and "missed by" mean.
gaps: [variance, difference, diff, gap, 차이, 차액, 증감]
# With one of these too, it is no amount.
rates: [percent, pct, margin, ratio, 율, 률]
# A sheet with such a name repeats what other sheets hold, so it is the last to be believed.
# prettier-ignore
summaries: [summary, dashboard, overview, statistics, stats, metrics, kpi, pivot, chart, cover, test report,
  요약, 집계, 총괄, 통계, 표지]
# So does a table with such a header.
pivots: [sum of, count of, average of, row labels, metric, kpi, 행 레이블, 지표]
# A sheet with such a name, and perhaps a number, was never named.
unnamedSheets: [sheet, 시트]

# Under such a heading, or with such a label, a number is a wish or another time's, and no count of these rows.
# prettier-ignore
aims: [criteria, criterion, target, goal, threshold, objective, benchmark, expected, required, estimate, estimated,
  estimation, forecast, outlook, projected, previous, prior, last week, last month, last year, last release, last sprint,
  last cycle, next, recommend, recommendation, should, could, would, must, will,
  목표, 종료 기준, 완료 기준, 합격 기준, 판정 기준, 예상, 예정, 전망, 전월, 전년, 전주, 지난, 향후, 차기]
# Beside one of these a number is a limit, or is rounded at will.
# prettier-ignore
bounds: [over, under, above, below, more than, less than, fewer than, at least, at most, up to, nearly, almost, about,
  around, approximately, roughly, within, '~', '<', '>', ≤, ≥, 약, 이상, 이하, 미만, 초과, 이내, 여]
# After one of these a number names something, or says how many are picked.
ranks: [top, bottom, first, last, version, phase, step, sprint, page, figure, table, section, 상위, 하위, 버전, 그림, 표]

# The ends of a band of numbers, as in "Under 15 min".
below: [under, below, less than, fewer than, '<', 미만]
atMost: [up to, at most, or less, or fewer, and under, and below, within, ≤, '<=', 이하, 이내]
above: [over, above, more than, greater than, '>', 초과]
atLeast: [at least, or more, and over, and above, or older, plus, '+', ≥, '>=', 이상]
# Ten years from this number: 30s.
decades: [s, 대]

# In a sentence these stand around the words that say what a number counts.
# prettier-ignore
linking: [a, an, the, of, out, is, was, were, are, has, have, had, been, be, at, to, we, there, about, stands, stood, came,
  comes, reached, remain, remains, still, currently, now, successfully, for, from, on, as, it, its, this, these, their, our,
  only, and, 중, 가운데, 현재, 이며, 이고, 입니다, 이다, 임]
# Korean words end with these in a sentence. The longer come first.
# prettier-ignore
particles: [되었습니다, 하였습니다, 했습니다, 되었으며, 하였으며, 했으며, 되었고, 하였고, 했고, 되었다, 하였다, 했다,
  이었으며, 이었고, 입니다, 이며, 이고, 으로, 에서, 은, 는, 이, 가, 을, 를, 로, 의]
# These part a sentence's clauses.
# prettier-ignore
conjunctions: [and, but, while, whereas, giving, across, followed by, ahead of, compared to, compared with,
  resulting in, including, of which, 및, 이어]
# After a comma these go on about the same thing.
relatives: [which, who]
# Between a part and its whole: 50 out of 55.
outOf: [out of, of, of the, out of the, out of a total of, /]
# These only say that a number is the report's own time's.
# prettier-ignore
asides: [in this cycle, for this cycle, in this release, for this release, in this sprint, this week, this month,
  this period, 이번 달, 금월, 당월, 금주]
# These do not tell one sheet or group from another.
# prettier-ignore
generic: [module, modules, page, feature, functionality, test, tests, testing, case, cases, testcase, testcases, tc, ts,
  sheet, suite, 모듈, 기능, 시트, 테스트]
# In a column of these, the header names the rows that have one.
affirmatives: [y, 'yes', 'true', o, ○, ✓, ✔, 예, 유]
# A heading keeps its meaning from one report to the next without these, and without the months.
times: [sept, 상반기, 하반기]

# The outcomes of a trial. A column that has the first two may lack the others today, and have them next time.
# prettier-ignore
outcomes:
  - [pass, passed, passing, success, successful, succeeded, ok, 성공, 통과, 합격, 적합]
  - [fail, failed, failing, failure, ng, nok, unsuccessful, 실패, 불합격, 부적합]
  - [blocked, block, 차단, 블록]
  - [skipped, skip, 건너뜀, 생략]
  - [N/A, NA, n/a, not applicable, 해당 없음, 해당없음]
  - [not run, not executed, not tested, untested, unexecuted, no run, unrun, not started, yet to execute,
    미수행, 미실행, 미실시]
# These stand for the first two outcomes, in a column that has both.
initials: [p, f]
# The ways in which a matter ends: closed, mended but not yet confirmed, or dropped. Teams count any of them as closed.
endings:
  - [closed, close, done, complete, completed, verified, 종료, 종결, 완료, 조치완료, 처리완료]
  - [fixed, resolved, solved, 해결, 해결됨, 수정완료, 수정됨]
  - [rejected, duplicate, invalid, not a bug, won't fix, cancelled, canceled, deferred, 반려, 중복, 취소, 보류]
# These may mean all that has not ended.
# prettier-ignore
unended: [open, outstanding, unresolved, pending, remaining, active, unfixed, not fixed,
  미해결, 미조치, 미처리, 미결, 미완료, 잔여, 잔존]

# Grades and stages. A column that has some of one scale may lack the others today, and the report counts none of them.
# prettier-ignore
scales:
  - [[Critical, 치명적, 긴급], [High, 높음], [Medium, 보통], [Low, 낮음], [Major], [Minor], [Blocker], [Trivial]]
  - [[Open, 오픈], [In progress, 진행 중], [Closed, 종료], [Fixed], [Resolved], [Reopened], [Deferred], [Rejected], [New]]

# What short values stand for, in a column that has two or more of one set.
codes:
  - { f: [female, women, woman, 여성, 여자], m: [male, men, man, 남성, 남자] }
  - { 여: [female, women, 여성, 여자], 남: [male, men, 남성, 남자] }
  - { c: [critical], h: [high, 높음], m: [medium, 보통], l: [low, 낮음] }
  - { 상: [high, 높음], 중: [medium, 보통], 하: [low, 낮음] }
  - { s: [small, single], m: [medium, married], l: [large], d: [divorced] }
  - { n: [north], s: [south], e: [east], w: [west] }
  - { y: ['yes'], n: ['no'] }

synonyms:
  - [defect, bug, issue, 결함, 버그, 이슈]
  - [test, test case, testcase, tc, test scenario, 테스트, 테스트 케이스, 케이스, 시험]
  - [response, respondent, 응답, 응답자]
  - [employee, staff, workforce, 직원, 사원]
  - [customer, client, 고객]
  - [order, transaction, 주문, 거래]
  - [revenue, sales, 매출]
  - [cost, expense, 비용]
  - [variance, var]
  - [attrition, turnover, churn, 퇴사, 이직]
  - [female, women, 여성]
  - [male, men, 남성]
  - [present, attended, attendance, 출석, 참석]
  - [absent, absence, 결석, 결근, 불참]
  - [quantity, qty, units, 수량]
  - [complete, completed, completion, done, 완료]
  - [resolved, resolution, 해결]
  - [open, opened, 오픈]
  - [closed, close, 종료, 종결]
  - [in progress, in-progress, wip, ongoing, 진행 중]
  - [reopened, reopen, re-open, re-opened, 재오픈]
  - [medium, med]
  - [spend, spent, spending, actual, expenditure, 집행, 지출]
  - [budget, budgeted, allocated, plan, 예산]

# What a source's rows are, by a header or a value that it has. The first that fits counts.
# A label or a heading with an `exclusive` word is about no source of other things.
subjects:
  - { has: [pass, fail], is: test }
  - { has: [severity, 심각도, steps to reproduce, 재현 절차], is: defect, exclusive: true }
