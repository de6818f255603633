# yaml-language-server: $schema=../../schemas/pack.schema.json
# The members' spreadsheets. Every row is one task in one week.
# To have another header recognised, add it to its field's list. The first in a list is the name used in messages.
sources:
  entries:
    key: id
    name: name
    period: week
    needs:
      - [id, name]
      - [progress, status, due]
    fields:
      week:
        type: period
        compare: false
        en: [Week]
        ko: [주차]
      id:
        type: key
        en: [Task ID, ID, Ref, Issue key, WBS]
        ko: [과제ID, 과제번호, WBS 번호]
      name:
        type: name
        en: [Task, Task name, Activity, Summary]
        ko: [과제명, 업무명, 작업명]
      owner:
        type: person
        en: [Owner, Assignee, Assigned to]
        ko: [담당자, 담당, 작업자]
      start:
        type: date
        en: [Start date, Start]
        ko: [계획시작일, 시작일]
      due:
        type: date
        en: [Due date, Due, Deadline, Finish, Planned completion date]
        ko: [계획완료일, 종료일, 마감일]
      progress:
        type: percent
        en: [Progress, '% complete', '% done']
        ko: [진척률, 금주진척률, 금주진척율, 진척율, 진척도, 진행률]
      # A tracker that keeps last week's figure beside this week's. It is used where last week has no row.
      lastProgress:
        type: percent
        compare: false
        en: [Last week's progress, Last week, Previous %]
        ko: [전주진척률, 전주진척율]
      doneOn:
        type: date
        en: [Completed on, Actual end date]
        ko: [실제완료일, 실제 종료일]
      status:
        type: category
        compare: false
        en: [Status]
        ko: [상태]
        values:
          done: { en: [Done, Complete, Completed], ko: [완료] }
          cancelled: { en: [Cancelled, Canceled, Dropped], ko: [취소, 중단] }
          onHold: { en: [On hold], ko: [보류] }
          notStarted: { en: [Not started], ko: [미착수] }
      issue:
        type: text
        compare: false
        en: [Issues / risks, Issues, Blockers]
        ko: [이슈리스크, 이슈, 이슈 사항]
