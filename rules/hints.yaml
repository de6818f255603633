# The words by which `init` guesses what a header or a label means. They are not copied into a pack.
# Case and spacing do not matter. English words also count with -s and -ed.
cues:
  total: [total, grand total, overall, all, sum, in total, 총, 전체, 합계, 총계, 계, 합, 총합, 누계]
  count:
    [
      count,
      number,
      number of,
      'no',
      발견,
      품목,
      no of,
      num,
      n,
      headcount,
      records,
      rows,
      entries,
      items,
      cases,
      건수,
      건,
      수,
      개수,
      인원,
      인원수,
      횟수,
      명,
    ]
  average: [average, avg, mean, 평균]
  highest: [max, maximum, highest, largest, latest, 최대, 최고]
  lowest: [min, minimum, lowest, smallest, earliest, 최소, 최저]
  rate: [rate, ratio, percent, percentage, pct, 율, 률, 비율]
  share: [share, of total, proportion, mix, 비중, 구성비, 점유율]
  difference:
    [
      difference,
      diff,
      variance,
      balance,
      remaining,
      remainder,
      left,
      net,
      gap,
      change,
      잔액,
      잔여,
      차액,
      차이,
      증감,
      불용,
    ]
  amount: [amount, value, 금액, 액]
  # Rows whose outcome is known, and rows that are still blank.
  tried: [executed, execution, run, tested, performed, conducted, 수행, 실행, 실시]
  blank:
    [not run, not executed, not tested, untested, unexecuted, no run, no result, blank, 미수행, 미실행, 미실시, 미응답]
  filler:
    [
      the,
      of,
      in,
      with,
      that,
      were,
      are,
      found,
      logged,
      reported,
      raised,
      identified,
      recorded,
      detected,
      discovered,
      planned,
      designed,
      written,
      status,
      result,
      발견,
      발견된,
      등록,
      등록된,
      발생,
      된,
      한,
      의,
      결과,
      상태,
      항목,
    ]

# Headers of a column of identifiers, and of amounts of money.
identifiers: [id, 'no', number, code, ref, key, sku, 번호, 코드, 사번, 학번, 순번, 연번]
money:
  [
    amount,
    cost,
    price,
    budget,
    revenue,
    sales,
    spend,
    spent,
    salary,
    fee,
    usd,
    krw,
    eur,
    금액,
    예산,
    집행,
    매출,
    단가,
    비용,
    가액,
    잔액,
    급여,
  ]
# A sheet with such a name repeats what other sheets hold, so it is the last to be believed.
summaries:
  [summary, dashboard, overview, statistics, stats, metrics, pivot, cover, test report, 요약, 집계, 총괄, 통계, 표지]
# Under such a heading, or with such a label, a number is a wish or another time's, and no count of these rows.
aims:
  [
    criteria,
    criterion,
    target,
    goal,
    threshold,
    objective,
    benchmark,
    expected,
    required,
    estimate,
    estimated,
    estimation,
    forecast,
    previous,
    prior,
    last week,
    last month,
    last year,
    last release,
    last sprint,
    last cycle,
    next,
    recommendation,
    목표,
    종료 기준,
    완료 기준,
    합격 기준,
    판정 기준,
    예상,
    전망,
    전월,
    전년,
    전주,
    지난,
    향후,
    차기,
  ]
# In a sentence these stand around the words that say what a number counts.
linking:
  [
    a,
    an,
    the,
    of,
    out,
    is,
    was,
    were,
    are,
    has,
    have,
    had,
    been,
    be,
    at,
    to,
    we,
    there,
    about,
    stands,
    stood,
    came,
    comes,
    reached,
    remain,
    remains,
    still,
    currently,
    now,
    successfully,
    중,
    가운데,
    현재,
    이며,
    이고,
    입니다,
    이다,
    임,
  ]
# These part a sentence's clauses.
conjunctions: [and, but, while, which, with, giving, against, across, 및]
# These only say that a number is the report's own time's.
asides:
  [in this cycle, for this cycle, in this release, for this release, in this sprint, this month, this period, 이번 달]
# These do not tell one sheet or group from another.
generic:
  [
    module,
    modules,
    page,
    feature,
    functionality,
    test,
    tests,
    testing,
    case,
    cases,
    testcase,
    testcases,
    tc,
    ts,
    sheet,
    suite,
    모듈,
    기능,
    시트,
    테스트,
  ]
# A sheet with such a name, and perhaps a number, was never named.
unnamedSheets: [sheet, 시트]
# In a column of these, the header names the rows that have one.
affirmatives: [y, 'yes', 'true', o, ○, ✓, ✔, 예, 유]
# A heading keeps its meaning from one report to the next without these.
times:
  [
    january,
    february,
    march,
    april,
    may,
    june,
    july,
    august,
    september,
    october,
    november,
    december,
    jan,
    feb,
    mar,
    apr,
    jun,
    jul,
    aug,
    sep,
    sept,
    oct,
    nov,
    dec,
    상반기,
    하반기,
  ]

# The outcomes of a trial. A column that has the first two may lack the others today, and have them next time.
outcomes:
  - [pass, passed, passing, success, successful, succeeded, ok, 성공, 통과, 합격, 적합]
  - [fail, failed, failing, failure, ng, nok, unsuccessful, 실패, 불합격, 부적합]
  - [blocked, block, 차단, 블록]
  - [skipped, skip, 건너뜀, 생략]
  - [N/A, NA, n/a, not applicable, 해당 없음, 해당없음]
  - [
      not run,
      not executed,
      not tested,
      untested,
      unexecuted,
      no run,
      unrun,
      not started,
      yet to execute,
      미수행,
      미실행,
      미실시,
    ]
# The ways in which a matter ends: closed, mended but not yet confirmed, or dropped. Teams count any of them as closed.
endings:
  - [closed, close, done, complete, completed, verified, 종료, 종결, 완료, 조치완료, 처리완료]
  - [fixed, resolved, solved, 해결, 해결됨, 수정완료, 수정됨]
  - [rejected, duplicate, invalid, not a bug, won't fix, cancelled, canceled, deferred, 반려, 중복, 취소, 보류]
# These may mean all that has not ended.
unended:
  [
    open,
    outstanding,
    unresolved,
    pending,
    remaining,
    active,
    unfixed,
    not fixed,
    미해결,
    미조치,
    미처리,
    미결,
    미완료,
    잔여,
    잔존,
  ]
# These stand for the first two outcomes, in a column that has both.
initials: [p, f]
synonyms:
  - [defect, bug, issue, 결함, 버그, 이슈]
  - [test, test case, testcase, tc, test scenario, 테스트, 테스트 케이스, 케이스, 시험]
  - [response, respondent, 응답, 응답자]
  - [employee, staff, 직원, 사원]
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
  - [budget, budgeted, allocated, 예산]

# What a source's rows are, by a header or a value that it has. The first that fits counts.
# A label or a heading with an `exclusive` word is about no source of other things.
subjects:
  - { has: [pass, fail], is: test }
  - { has: [severity, 심각도, steps to reproduce, 재현 절차], is: defect, exclusive: true }
