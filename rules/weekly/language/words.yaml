# yaml-language-server: $schema=../../../schemas/pack.schema.json
# How reports are worded: headings, labels, and the words for the parts of a page. Lists here add to those in the other
# files. Case, spacing and punctuation do not matter, and where two phrases overlap the longer one counts.
states:
  delayed:
    en:
      heading: [Delay, Late, Past due, Behind schedule, Running late, Slipped, Slippage, Missed deadline, Overrun, Slip,
        Slipping, Past their due date, Past the due date, Past deadline, Past their deadline, Off schedule, Behind plan]
      label: [Delay, Past due, Behind, Behind schedule, Running late, Slipped, Missed, Missed deadline, Slipping,
        Off schedule, Behind plan]
    ko:
      heading: [일정 지연, 기한 초과, 기한 경과, 기한 도과, 일정 초과, 납기 지연, 납기 초과, 마감 초과, 마감 경과, 지체,
        딜레이, 납기 경과, 일정 미준수, 기한 미준수, 납기 미준수, 기한이 지난, 기한 지난, 기한을 넘긴, 마감 지난,
        마감이 지난, 마감일 경과, 완료일 경과, 계획완료일 경과, 늦어진]
      label:
        [지연 중, 지연됨, 일정 지연, 진행 지연, 지연 진행, 기한 초과, 기한 경과, 일정 초과, 납기 지연, 지체, 딜레이]
  notSubmitted:
    en:
      heading: [Unsubmitted, Non-submission, No submission, Missing submission, Missing update, Missing report,
        No update, No update received, No report, Not reported, Unreported, Not received, Not yet submitted,
        Did not submit, Not updated, Awaiting update, Awaiting submission, Outstanding submission, Outstanding update,
        No status received, No status update, Non-submitter, Without an update, Without update, Update missing,
        Submission missing, Nothing submitted, Nothing received]
      label: [Unsubmitted, No submission, No update, No report, Not reported, Unreported, Not received, Missing update,
        Not updated, Awaiting update]
    ko:
      heading: [미보고, 미작성, 미회신, 미접수, 미취합, 제출 누락, 보고 누락, 미제출자, 미갱신, 미입력, 미업데이트,
        업데이트 누락, 업데이트 없음, 자료 누락, 제출하지 않은, 제출되지 않은, 보고되지 않은, 제출 안 된]
      label: [미보고, 미작성, 미회신, 자료 미제출, 보고 누락, 제출 누락, 미갱신, 미입력]
  regressed:
    en:
      heading: [Regression, Progress went down, Progress decreased, Progress dropped, Decreased progress,
        Went backwards, Gone backwards, Moved backwards, Slipped back, Setback, Backwards, Backward, Going backwards,
        Backsliding, Progress down, Progress down on last week, Down on last week, Down from last week,
        Lower than last week, Progress fell, Progress decline, Declining progress, Progress drop, Progress decrease,
        Progress reversal, Lost ground, Negative progress]
      label: [Regression, Regressing, Went backwards, Slipped back]
    ko:
      heading: [진척률 하락, 진척률 감소, 진척률 후퇴, 진척 하락, 진척 감소, 진척 후퇴, 진행률 하락, 진행률 감소, 역진,
        후퇴, 진척률 저하, 진척도 하락, 진척도 감소, 진척율 하락, 진척율 감소, 진척률이 떨어진, 진척률이 낮아진,
        전주 대비 하락, 전주 대비 감소, 하락, 퇴보]
      label: [진척 역행, 진척률 역행, 진척률 하락, 진척률 감소, 하락, 후퇴, 역진]
  stalled:
    en:
      heading: [Stagnant, No progress, No movement, Not moving, Not progressing, Without progress, Stuck, Standstill,
        Flat progress, Unchanged progress, Progress unchanged, Unchanged tasks, No change in progress, Stalling,
        Stagnating]
      label: [Stagnant, No progress, No movement, Stuck]
    ko:
      heading: [답보, 진척 없음, 진척 없는, 진척 정체, 장기 정체, 무진척, 변동 없는, 변화 없는, 진척률 변동 없음,
        진척 변동 없음, 진전 없는, 진전 없음, 제자리]
      label: [정체 중, 답보, 진척 없음, 진척 정체, 장기 정체]
  completed:
    en:
      heading: [Done this week, Finished this week, Closed this week, Delivered this week, Tasks completed this week,
        Completions this week, This week's completions, This week's completed, Newly completed, Completed this period,
        Completed since last week, Completed since last report, Completed in this period, Completed during the week,
        Completed in the week, Achieved this week, Resolved this week]
    ko:
      heading: [이번 주 완료, 이번 주에 완료, 금주에 완료, 금주 중 완료, 당주 완료, 주간 완료, 신규 완료,
        금주 신규 완료, 금주 종료]
  allTasks:
    en:
      heading: [All items, All activities, All work items, All projects, Every task, Full task list, Complete task list,
        Complete list, Full list, Status of all tasks, All task, Full task status, Complete task status, Status by task,
        Task-by-task status]
    ko:
      heading: [전체 업무, 전체 작업, 전체 항목, 전체 목록, 전체 프로젝트, 모든 과제, 모든 업무, 과제 전체,
        과제별 진행 현황, 과제별 진척 현황, 과제별 세부 현황, 과제별 상세 현황, 과제별 현황, 업무별 추진 현황,
        업무별 진행 현황, 전 과제 현황]
  done:
    en:
      heading: [Finished, Closed, Completions]
      label: [Finished, Closed, Delivered, Resolved, Completed late, Completed early, Completed this week, ✅, ✔, ✓, ☑]
    ko:
      heading: [완료된, 완료한, 기완료, 누적 완료, 종결]
      label: [완료됨, 기완료, 금주 완료, 조기 완료, 지연 완료, 정상 완료, 종료, 종결, 완]
  unfinished:
    en:
      heading: [In progress, Ongoing, Work in progress, Under way, Not completed, Not done, Not finished, Incomplete,
        Unfinished]
      label: [Ongoing, WIP, Work in progress, Under way, Doing, Active, Open, Started, In review, Not completed,
        Not done, Incomplete, Unfinished, At risk, Blocked, Progressing, Off track, Amber, Yellow, Red]
    ko:
      heading: [진행 중, 진행 중인, 진행 과제, 진행 업무, 미완료, 미완]
      label: [추진 중, 수행 중, 작업 중, 검토 중, 계속, 착수, 미완료, 미완, 완료 예정, 지연 우려, 지연 위험, 지연 예상,
        주의, 위험]
  onTrack:
    en:
      heading: [On track, On schedule]
      label: [On schedule, On time, On plan, On target, As planned, Ahead, Ahead of schedule, Green, OK, Normal]
    ko:
      heading: [정상 진행, 정상 추진, 정상 과제]
      label: [정상 진행, 정상 진행 중, 정상 추진, 양호, 순조, 원활, 계획대로, 일정 준수, 순항]
  notStarted:
    en:
      heading: [Not started, Not yet started]
      label: [Not yet started, Yet to start]
    ko:
      heading: [미착수]
      label: [착수 전, 시작 전, 미시작, 착수 예정]
  setAside:
    en:
      heading: [On hold, Cancelled, Canceled, Paused, Suspended]
      label: [Canceled, Paused, Suspended, Dropped, Hold]
    ko:
      heading: [보류, 취소, 중단]
      label: [중단, 중지, 보류 중, 일시 중단, 일시 중지, 취소됨]

facts:
  tasks:
    labelColumn:
      en: [State, Task status, Current status, Schedule status, Status this week, Health, Flag, Assessment, RAG,
        RAG status,
        RAG rating, RYG, BRAG, R/A/G, R/Y/G, Traffic light, Light, Status light, Stoplight, Signal, Health status,
        Project health, Schedule health, Progress status, Overall status]
      ko: [진행 상태, 과제 상태, 현재 상태, 금주 상태, 추진 상태, 일정 상태, 진행 상황, 진행 현황, 현황, 판정,
        완료 여부, 현 상태, 상태 구분, 진행 구분, 추진 현황, 신호등, 신호, 상태등, 상태 신호, 진행 신호, 일정 신호, 건강도]
    proseColumn:
      en: [Remarks, Remark, Notes, Note, Comments, Comment, Update, Status update, Commentary, Work done,
        Progress notes, Next steps, Next week, Next week's plan, Plan for next week]
      ko: [비고, 특이사항, 의견, 코멘트, 금주 실적, 금주 업무, 추진 실적, 추진 내용, 진행 내용, 진행 사항, 차주 계획,
        향후 계획, 다음 주 계획]
    fields:
      previous:
        en: [Previous, Prev, Prev %, Previous week, Prior week, Last week %, Last week's progress, Last week progress,
          Previous progress, Previous week progress, Prior progress, Prev week, Prior %, Last wk, Prior, Last %]
        ko: [전주, 지난주 진척률, 전주 진행률, 전주 진척도, 전주 진척, 이전 진척률, 직전 주, 전주 실적률, 전주 실적,
          지난주 실적, 이전]
      change:
        en: [Δ, +/-, Diff, Difference, Weekly change, Progress change, Change in progress, Change from last week,
          Change vs last week, Vs last week, WoW, Week on week, Movement, Change %, Change pp, Variance, Gain]
        ko: [전주 대비, 전주 대비 증감, 진척률 증감, 진척 증감, 증감률, 증감율, 증감폭, 변동폭, 변화, 변화량, 주간 증감,
          증감분, 변동분, 변동률, 변동량, 차이, 전주比, 전주비, 지난주 대비]
      daysLate:
        en: [Days delayed, Days past due, Days behind, Delay days, Overdue days, Late days, Delay in days, Late by,
          Overdue by, Days over, Days slipped, Slip in days, Slip days, Delay, Slip, Slippage, Late, Overdue]
        ko: [경과일수, 지연일, 초과일, 초과일수, 지연 기간, 지체일수, 기한 경과일, 초과 기간, 경과 기간, 지연]
  team:
    fields:
      total:
        en: [Tasks, Number of tasks, Task count, Tasks tracked, Tasks in total, Total items, Total number of tasks, All]
        ko: [전체, 과제 수, 전체 업무, 총 업무, 총 건수, 합계, 총계, 계, 관리 과제, 대상 과제]
      average:
        en: [Average, Avg, Avg progress, Mean progress, Average completion, Average % complete, Progress average,
          Team average, Overall average progress, Mean completion, Average completion rate, Average % done,
          Avg % complete, Avg % done, Avg completion, Average percent complete, Mean]
        ko: [평균, 평균 진척율, 평균 진척도, 평균 진행률, 평균 진척, 평균 달성률, 진척률 평균, 전체 평균,
          전체 평균 진척률, 팀 평균, 평균 완료율, 평균 공정률, 평균 진행율, 평균 진도율, 평균 진행도]

words:
  en:
    asOf: [as of, as at, as-of date, status date, data date, cut-off, cut-off date, status as of, data as of]
    periodEnd: [week ending, week ended, week ending on, week end, W/E, period ending, period ended, week to]
    period: [week, week of, week commencing, week beginning, week starting, W/C, period, reporting period,
      report period, reporting week, report week, period covered]
    written: [date, report date, date of report, reported on, prepared on, date prepared, issued, issued on,
      submitted on, updated, last updated]
    blank: [none, nil, not applicable]
    none: [none, no, nothing, nothing to report, there are no]
    unchanged: [no change, unchanged, same, flat, nc, n/c]
    firstTime: [new, new task, new this week, added]
    ditto: [ditto, same as above, '"', 〃]
    titles: [Mr, Mrs, Ms, Miss, Mx, Dr, Prof, PM, PL]
    totals: [Total, Totals, Grand total, Sum, Overall, Average, Avg, Mean, Overall average, Team average, Team total,
      Total / average]
    subtotals: [Subtotal, Sub-totals]
    rowNumbers: ['#', No., Nr, S/N, Sr. No., Sl. No., S. No., Seq, Row, Number]
    groupColumns: [Category, Type, Group, Section, Class, Classification]
    counts: [count, number, number of, no. of, qty, quantity, headcount, units, value]
    comparisons:
      [change, delta, diff, difference, variance, trend, vs, share, ratio, cumulative, to date, YTD, target, WoW]
    thisTime: [this week, this wk, this week's, current week, current wk, current, this period, this month, now, actual,
      since last week, since last report]
    otherTime: [next week, next week's, last week, last week's, previous week, prior week, previous, next period,
      last period, next month, last month, coming week, week ahead, plan, planned, upcoming, coming up, up next,
      next steps, next, look ahead, outlook, to do, to be completed, to be done, forecast, goal, earlier, previously,
      history, roadmap, looking ahead, look forward, looking forward, days ahead, weeks ahead, to come, coming next,
      coming soon, on deck, following week, going forward]
    issueHeadings: [worry, worries, snag, trouble, difficulty, difficulties, hurdle, sticking point, pain point, red flag,
      bottleneck, help wanted, need help, decision needed, decisions needed, your attention, watch out, watch item]
    selection: [top, key, main, major, selected, highlight, notable, critical, priority, important, significant,
      excerpt, sample, example, new, newly, long, longest, more than, over, excluding, except, other than, only,
      remaining]
    topics: [overview, executive summary, issue, risk, blocker, comment, note, remark, announcement, decision, request,
      help needed, support needed, other, miscellaneous, AOB, appendix, reference, background, conclusion, budget,
      staffing, meeting, metric, KPI, accomplishment, achievement, highlight, lowlight, dependencies, action item]
    details: [summary, reason, cause, root cause, analysis, action, action plan, recovery, recovery plan, mitigation,
      mitigation plan, countermeasure, follow-up, impact, statistics, breakdown, trend]
    notStates: [not, no, non, risk, at risk, risk of, expected, likely, possible, potential, nearly, almost, near,
      nearing, partly, partially, soon, due, rate, criteria, definition, resolved, recovered, prevention, testing, test,
      date]
    fillers: [the, a, of, for, in, on, by, to, that, which, are, is, were, we, our, task, tasks, item, activity,
      activities, work, project, list, table, status, report, progress, detail, update, weekly, week, currently, all,
      total, continued, cont'd, owner, milestone, deliverable, schedule, as of, overall, each, per, vs plan,
      against plan, vs last week, from last week]
    joiners: [and, or]
    groups: [team, squad, department, dept, division, workstream]
    continued: [continued, cont'd, cont., table continued, continued from previous page, continued on next page]
    leadIns: [following, below, as follows]
    pairs:
      - fields: [previous, progress]
        between: [→, ->, ⇒, =>, ➔, ➜, ▶, ' > ', ' to ']
        within: progress
      - fields: [previous, progress]
        between: [→, ->, ⇒, =>, /, ' to ']
        within: progress
        heading:
          [Last week / this week, Progress (last week / this week), Progress (previous / current), Previous / current]
      - { fields: [progress, change], between: ['(', "\n"], within: progress }
      - { fields: [progress, change], between: ['(', "\n", /], heading: [Progress (change), '% complete (change)'] }
      - { fields: [progress, previous], between: ['(', /], heading: [Progress (last week), This week (last week)] }
      - fields: [start, due]
        between: ['~', ～, ∼, ' – ', ' — ', ' - ', ' to ', –]
        within: due
        heading: [Period, Dates, Schedule, Timeline, Timeframe, Start / end, Start / due, Start / finish]
      - fields: [planned, progress]
        between: [/, ' vs ', "\n"]
        heading:
          [Plan / actual, Planned / actual, Planned vs actual, Progress (plan / actual), Progress (planned / actual)]
      - fields: [progress, planned]
        between: [/, '(', ' vs ', "\n"]
        heading:
          [Actual / plan, Actual / planned, Actual vs planned, Progress (actual / plan), Progress (actual / planned)]
  ko:
    asOf: [기준일, 기준일자, 기준 일시, 기준 시점, 기준, 현재, 작성 기준일, 집계 기준일, 보고 기준일, 집계일]
    period: [주차, 보고 주차, 대상 주차, 기간, 보고 기간, 대상 기간, 실적 기간, 집계 기간, 업무 기간]
    written: [작성일, 작성일자, 작성 일시, 보고일, 보고일자, 보고 일시, 제출일, 일자, 날짜, 일시]
    blank: [해당 없음, 없음, 해당 사항 없음, 해당 무, 특이사항 없음, 상시, 수시]
    none: [없음, 없습니다, 없다, 이하 여백]
    unchanged: [변동 없음, 변화 없음, 증감 없음, 동일, 전주 동일, 유지, 보합]
    firstTime: [신규, 신규 과제, 신규 등록, 추가]
    ditto: [상동, 위와 같음, 동상]
    titles: [님, 씨, 사원, 주임, 대리, 과장, 차장, 부장, 팀장, 실장, 파트장, 그룹장, 본부장, 센터장, 이사, 상무, 전무,
      대표, 선임, 책임, 수석, 전임, 프로, 매니저, 연구원, 선임연구원, 책임연구원, 수석연구원, 주임연구원, 주무관,
      사무관, 계장, 인턴, 박사]
    totals: [합계, 총계, 계, 총합, 총합계, 전체, 평균, 전체 평균, 팀 평균, 전체 합계, 합계/평균, 총]
    subtotals: [소계, 중계]
    rowNumbers: [순번, 번호, 연번, 순서, 순, 일련번호]
    groupColumns: [구분, 분류, 유형, 대분류, 중분류, 분야]
    counts: [건수, 건, 수량, 개수, 인원, 인원수, 횟수, 과제 수, 값, 수치]
    comparisons: [증감, 변동, 대비, 차이, 비율, 비중, 구성비, 누계, 누적, 목표, 추이]
    thisTime: [금주, 이번 주, 당주, 금번, 금월, 당월, 현재, 실적]
    otherTime: [차주, 다음 주, 내주, 익주, 차차주, 전주, 지난주, 저번 주, 전전주, 이전, 차월, 익월, 다음 달, 전월,
      지난달, 향후, 계획, 예정, 할 일, 이력, 목표, 앞으로, 담주, 오는 주, 해야 할]
    issueHeadings: [걱정, 고민, 어려움, 어려운 점, 걸림돌, 장애 요인, 우려 사항, 막힌, 도움 요청, 도움 필요, 도움이 필요, 지원 필요,
      지원이 필요, 결정 필요, 결정 요청, 요청 사항]
    selection: [주요, 핵심, 중점, 중요, 대표 과제, 상위, 일부, 발췌, 우선, 긴급, 신규, 장기, 이상, 제외, 예시, 잔여]
    topics: [개요, 총평, 총괄, 종합, 의견, 종합 의견, 이슈, 리스크, 위험, 문제점, 특이사항, 참고, 비고, 기타, 공지,
      건의, 요청, 협조, 애로, 의사결정, 첨부, 붙임, 별첨, 예산, 인력, 근태, 휴가, 회의, 지표, 성과]
    details: [요약, 사유, 원인, 분석, 대책, 조치, 조치 계획, 만회, 만회 계획, 만회 대책, 대응, 대응 계획, 방안, 영향,
      통계, 집계, 추이]
    notStates: [미, 위험, 리스크, 우려, 예상, 가능성, 임박, 방지, 예방, 해소, 부분, 완료율, 완료률, 지연율, 지연률,
      완료일, 완료 기준, 판정 기준, 여부]
    fillers: [과제, 업무, 작업, 항목, 프로젝트, 사항, 현황, 목록, 리스트, 내역, 내용, 상세, 세부, 진척률, 진척율, 진척,
      진행, 진행률, 추진, 일정, 주간, 보고, 관리, 대상, 해당, 총, 전체, 표, 계속, 담당, 담당자, 담당자별, 별, 수, 된,
      중, 중인, 의, 자료, 기준, 전주 대비, 지난주 대비, 계획 대비, 목표 대비]
    joiners: [및, 또는, 그리고]
    groups: [팀, 파트, 본부, 부서]
    continued: [계속, 이어서, 표 계속, 앞 페이지에서 계속, 다음 페이지에 계속]
    leadIns: [다음과, 다음은, 아래]
    pairs:
      - fields: [previous, progress]
        between: [→, ->, ⇒, =>, ▶, /, '>']
        within: progress
        heading:
          [진척률(전주→금주), 진척율(전주→금주), 진행률(전주→금주), 전주→금주, 전주/금주 진척률, 진척률(지난주→이번 주)]
      - {
          fields: [progress, previous],
          between: [/, '('],
          heading: [진척률(금주/전주), 금주/전주, 금주/전주 진척률, 진척률(전주)],
        }
      - {
          fields: [progress, change],
          between: ['(', "\n", /],
          heading: [진척률(증감), 진행률(증감), 진척률(전주 대비)],
        }
      - fields: [start, due]
        between: ['~', ～, ∼, ' – ', ' - ']
        within: due
        heading:
          [기간, 일정, 추진 기간, 수행 기간, 계획 기간, 작업 기간, 과제 기간, 추진 일정, 계획 일정, 시작일~종료일]
      - fields: [planned, progress]
        between: [/, "\n"]
        heading: [계획/실적, 진척률(계획/실적), 진척율(계획/실적), 진행률(계획/실적), 계획/실적 진척률]
      - {
          fields: [progress, planned],
          between: [/, '(', "\n"],
          heading: [실적/계획, 진척률(실적/계획), 진행률(실적/계획)],
        }
      - {
          fields: [due, doneOn],
          between: [' / ', "\n", /],
          heading: [완료일(계획/실적), 완료일(계획/실제), 종료일(계획/실적)],
        }
