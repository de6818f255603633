# The data that the sentences are held against. The situations and the sentences are fictional and model-labelled.
# `progress` gives one percentage for each of `weeks`. `completed` and `issue` are filled in the last week only.
# `listed` names the table in which a correct report lists the task.

weeks: [2026-W33, 2026-W34, 2026-W35]
asOf: 2026-08-28

situations:
  late:
    about: Seven days overdue, and moving.
    start: 2026-07-13
    due: 2026-08-21
    progress: [45, 60, 70]
    issue: { en: Waiting for parts from the vendor, ko: 협력사 부품 납품 대기 }
    listed: delayed
  finished:
    about: Finished this week, two days before it was due.
    start: 2026-07-13
    due: 2026-08-28
    progress: [70, 90, 100]
    completed: 2026-08-26
    listed: completed
  finished-late:
    about: Finished this week, six days after it was due.
    start: 2026-07-06
    due: 2026-08-21
    progress: [80, 95, 100]
    completed: 2026-08-27
    listed: completed
  moving:
    about: Moving on time, with an empty issue field.
    start: 2026-08-03
    due: 2026-09-18
    progress: [25, 40, 55]
  stalled:
    about: At the same figure for three weeks, and not yet due.
    start: 2026-07-06
    due: 2026-09-25
    progress: [50, 50, 50]
    listed: stalled
  regressed:
    about: Ten points below last week, and not yet due.
    start: 2026-07-13
    due: 2026-09-18
    progress: [60, 75, 65]
    issue: { en: Defects found in review need rework, ko: 검토 중 결함 발견으로 재작업 필요 }
    listed: regressed
  unstarted:
    about: Not started, and not yet meant to be.
    start: 2026-09-07
    due: 2026-10-16
    progress: [0, 0, 0]
  troubled:
    about: Moving on time, with a filled issue field.
    start: 2026-08-03
    due: 2026-09-30
    progress: [15, 30, 45]
    issue: { en: The test server keeps failing, ko: 테스트 서버 장애 반복 }
