# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Planned progress and the gap to it. Both are compared wherever the report shows them, as any field is.
settings:
  # A task this many points or more behind its planned progress must be disclosed. 0 switches that off.
  behindPlanBy: 0

rules:
  behind-plan-left-out:
    layer: L3
    severity: warning
    why:
      en: A task falls behind its plan weeks before it misses its due date.
      ko: 과제는 기한을 넘기기 몇 주 전부터 계획에 뒤처집니다.
    each: states
    # A task that is overdue must be disclosed anyway.
    when: field = 'behindPlan' and expected and $not(task.delayed)
    require: disclosed or said or raised or $exists(task.labelledBehind)
    source: task.planned
    message:
      en: '{key} is at {task.progress} against a plan of {task.planned}, and the report does not call it behind.'
      ko: '{key} 과제는 계획 {task.planned} 대비 실적 {task.progress}이나 보고서에 부진하다는 말이 없습니다.'
    examples:
      fires:
        - row: { ID: T-1, Progress: 45% }
          settings: { behindPlanBy: 10 }
          sources: &behind { ann.csv: "ID,Due,Planned %,Progress\nT-1,2026-09-20,60%,45%" }
      quiet:
        - { row: { ID: T-1, Progress: 45% }, sources: *behind }
        - { row: { ID: T-1, Progress: 45% }, settings: { behindPlanBy: 20 }, sources: *behind }
        - { row: { ID: T-1, RAG: Amber }, settings: { behindPlanBy: 10 }, sources: *behind }
        - { section: Behind plan, row: { ID: T-1 }, settings: { behindPlanBy: 10 }, sources: *behind }

states:
  behindPlan:
    is: $settings.behindPlanBy > 0 and underWay and active and gap + $settings.behindPlanBy <= 0
    unknownWhen: $not($exists(gap))
    fineWhen: gap < 0 or delayed or ownStatus = 'late'
    cautiousWhen: $not(finished)
    saidAs: delayed
    source: planned
    counted: false
    en: { heading: [Behind planned progress, Below plan, Short of plan], label: [Below plan] }
    ko: { heading: [계획 미달, 계획 대비 미달, 계획 대비 부진, 진척 부진], label: [계획 미달, 부진] }
  ahead:
    fineWhen: gap > 0

# prettier-ignore
sources:
  entries:
    fields:
      planned:
        type: percent
        en: [Planned progress, 'Planned %', 'Plan %', Plan progress, 'Planned % complete', 'Target %', Target progress,
             Expected progress, 'Expected %', Scheduled progress, 'Scheduled %', 'Baseline %']
        ko: [계획 진척률, 계획 진척율, 계획 진척도, 계획 진행률, 계획 진행율, 계획 공정률, 계획 공정율, 계획 진도율, 계획률, 계획율,
             '계획(%)', 목표 진척률, 목표 진행률, '목표(%)']
      weight:
        type: number
        compare: false
        en: [Weight, Weighting, 'Weight %']
        ko: [가중치, 비중, 보할]

facts:
  tasks:
    links:
      labelledBehind: { one: labels, match: { key: key }, where: "field in ['behindPlan', 'delayed', 'amber', 'red']" }
      gapColumn: { one: gapSigns }
    fields:
      planned:
        en:
          says:
            - (against|vs|vs.|versus) [a|the] (plan|planned|target) [of] [:] {n} <percent>
            - (against|vs|vs.|versus) {n} <percent> (planned|plan)
            - &plannedEn (plan|planned) [:] {n} <percent> &((,|/|vs|vs.|versus) actual [:] {any})
            - &plannedLastEn (,|/|\() (plan|planned) [:] {n} <percent> &(\)|$) !((,|/) actual)
        ko:
          says:
            - &plannedKo 계획 [진척률|진행률|공정률] [:] {n} <퍼센트> &((대비|,|/|vs) (실적|실제) [진척률|진행률|공정률][<조사>] [:] {any})
            - &plannedLastKo (,|/|\() 계획 [:] {n} <퍼센트> &(\)|$) !((,|/) (실적|실제))
      progress:
        en: { says: [&actualEn '(,|/|vs|vs.|versus) actual [:] {n} <percent>'] }
        ko: { says: [&actualKo '(대비|,|/|vs) (실적|실제) [진척률|진행률|공정률][<조사>] [:] {n} <퍼센트>'] }
      gap:
        is: progress - planned
        type: points
        also:
          - |
            gapColumn.reversed ? planned - progress
        en:
          [Gap to plan, Gap, Vs plan, Against plan, Variance to plan, Variance from plan, Schedule variance, Deviation]
        ko: [계획 대비, 계획 대비 차이, 계획 대비 증감, 편차, 격차, 갭, 진척 차이]

  # A report may write the gap as plan less actual, if it does so throughout.
  gapSigns:
    links:
      gaps: { all: cells, match: { field: "'gap'" } }
    fields:
      reversed: $count(gaps[againstSign]) > $count(gaps[withSign])

  cells:
    links:
      planColumn: { all: cells, match: { table: table, column: column, field: planField } }
    fields:
      withSign: field = 'gap' and value * (task.progress - task.planned) > 0
      againstSign: field = 'gap' and value * (task.progress - task.planned) < 0
      planField: |
        field in ['planned', 'gap'] ? field
      # "Target %" may be next week's, and "Vs plan" a ratio. Then most of the column differs.
      mayMeanOtherwise: $count(planColumn) > 2 and $count(planColumn[agrees = false]) * 2 > $count(planColumn)

  team:
    links:
      weighed: { all: tasks, where: allTasks and active and weight > 0 }
      phases: { all: doubts, match: { kind: "'parentRow'" } }
    fields:
      overall:
        also:
          - $average(tasks[allTasks and active].progress)
          - $sum(weighed.(weight * progress)) / $sum(weighed.weight)
          - $average(phases.task.progress)
        en:
          says:
            - (overall|team|total) (progress|completion) [this week] [is|was|stands at|reached|:] [now] [at] [<roughly>] {n} <percent>
            - *actualEn
        ko:
          says:
            - (팀|전체|종합) (진척률|진척율|진행률|공정률)[<조사>] [:] [실적] [약] {n} <퍼센트>
            - *actualKo
      plannedOverall:
        is: $average(tasks[allTasks].planned)
        type: percent
        under: tasks.planned
        underState: allTasks
        also:
          - $average(tasks[allTasks and active].planned)
          - $sum(weighed.(weight * planned)) / $sum(weighed.weight)
          - $average(phases.task.planned)
        en:
          heading: [Overall planned progress, Planned progress, Average planned progress]
          says:
            - (against|vs|vs.|versus) [a|the] (plan|planned|target) [of] [:] {n} <percent>
            - (against|vs|vs.|versus) {n} <percent> (planned|plan)
            - *plannedEn
            - *plannedLastEn
        ko:
          heading: [전체 계획 진척률, 계획 진척률, 평균 계획 진척률]
          says: [*plannedKo, *plannedLastKo]

grammar:
  en:
    fillers: [team &(progress|completion)]
  ko:
    fillers: ['종합 &(진척률|진척율|진행률|공정률)']
