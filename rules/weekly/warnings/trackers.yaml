# yaml-language-server: $schema=../../../schemas/pack.schema.json
# Trackers as teams keep them: with parent rows, and gaps that could hide a delay.
rules:
  parent-overdue:
    layer: L3
    severity: warning
    why:
      en: A parent row is never required, but a delay that none of its tasks shows would go unreported.
      ko: 상위 항목은 필수가 아니지만, 하위 과제에 나타나지 않는 지연은 보고되지 않은 채 남습니다.
    each: doubts
    when: kind = 'parentRow' and task.delayed
    require: $exists(task.delayedPart) or $exists(task.listedDelayed) or $exists(task.labelledDelayed)
    message:
      en: '{key} was due {task.due} and is not done, though none of the rows under it is overdue.'
      ko: '상위 항목 {key}의 계획완료일 {task.due}이(가) 지났으나 그 아래에는 지연된 과제가 없습니다.'
    examples:
      fires:
        - row: { ID: '1.1' }
          about: '1'
          sources: { ann.csv: "ID,Due,Progress\n1,2026-08-20,10%\n1.1,2026-09-20,10%" }
      quiet:
        - row: { ID: '1.1', Status: Delayed }
          about: '1'
          sources: { ann.csv: "ID,Due,Progress\n1,2026-08-20,10%\n1.1,2026-08-20,10%" }

  overdue-in-later-week:
    layer: L3
    severity: warning
    why:
      en: Rows of later weeks do not count, but a file named for the Monday after may be this week's.
      ko: 이후 주차의 행은 반영하지 않지만, 다음 월요일 날짜로 저장한 파일은 금주 자료일 수 있습니다.
    each: doubts
    when: laterAndOverdue
    # One warning for each table.
    require: key != firstLaterAndOverdue.key
    message:
      en: '{detail} was taken for {period} and left out, but it has the only row of {key}, which was due {shown.due}.'
      ko: '{detail}은(는) {period} 자료로 보고 제외했으나, 계획완료일 {shown.due}이(가) 지난 {key} 과제가 여기에만 있습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          about: T-2
          sources: { ann.csv: "Week,ID,Due,Progress\n2026-W35,T-1,2026-09-20,10%\n2026-W36,T-2,2026-08-20,10%" }
      quiet:
        - row: { ID: T-1 }
          about: T-2
          sources: { ann.csv: "Week,ID,Due,Progress\n2026-W35,T-1,2026-09-20,10%\n2026-W36,T-2,2026-09-20,10%" }

  due-date-removed:
    layer: L3
    severity: warning
    why:
      en: A task whose due date was cleared can never be late.
      ko: 계획완료일을 지운 과제는 영영 지연으로 잡히지 않습니다.
    each: tasks
    when: current and active and $not(finished) and $exists(lastWithDue) and 'due' in latest.columns
    require: $exists(due) or 'due' in latest.unreadable
    source: due
    message:
      en: '{key} has no due date this week. In {lastWithDue.week} it was {lastWithDue.due}.'
      ko: '{key} 과제의 계획완료일이 금주에는 비어 있습니다. {lastWithDue.week} 주차에는 {lastWithDue.due}이었습니다.'
    examples:
      fires:
        - row: { ID: T-1 }
          sources: { ann.csv: "Week,ID,Due,Progress\n2026-W34,T-1,2026-08-20,5%\n2026-W35,T-1,,10%" }
      quiet: [{ row: { ID: T-late } }]

  claim-on-unreadable-source:
    layer: L1
    severity: warning
    why:
      en: What the report says of a cell that cannot be read is neither right nor wrong, and must not pass as right.
      ko: 읽을 수 없는 칸에 관한 보고 내용은 맞는지 알 수 없으므로 맞는 것으로 넘겨서는 안 됩니다.
    each: doubts
    when: kind = 'unreadableSource' and period = $period and $not(warnedOfElsewhere)
    require: $not($exists(claimingCell) or (field = 'progress' and task.calledDone and $not($exists(task.finished))))
    at: claimingCell
    message:
      en: 'What the report says of {key} could not be checked: the source has “{text}” for {field}.'
      ko: '원본의 {field} 값이 ‘{text}’이어서 {key} 과제에 관한 보고 내용을 확인하지 못했습니다.'
    examples:
      fires:
        - row: { ID: T-1, Progress: 100% }
          sources: { ann.csv: "ID,Due,Progress\nT-1,2026-09-20,#REF!\nT-2,2026-09-20,10%" }
      quiet:
        - row: { ID: T-2, Progress: 10% }
          sources: { ann.csv: "ID,Due,Progress\nT-1,2026-09-20,#REF!\nT-2,2026-09-20,10%" }

facts:
  entries:
    fields:
      parentKey: partOf
  tasks:
    links:
      # Only a link that asks for a particular row finds a parent, so this one finds phases within phases too.
      delayedPart: { one: tasks, match: { parentKey: key }, where: delayed }
      listedDelayed: { one: listings, match: { key: key, field: "'delayed'" } }
      labelledDelayed: { one: labels, match: { key: key, field: "'delayed'" } }
      labelledOnTrack: { one: labels, match: { key: key, field: "'onTrack'" } }
      listedDone: { one: listings, match: { key: key }, where: "field in ['done', 'completed']" }
      labelledDone: { one: labels, match: { key: key, field: "'done'" } }
      lastWithDue: { one: entries, match: { key: key }, where: $exists(due), highest: week }
    fields:
      calledDone: $exists(listedDone) or $exists(labelledDone)
      repeatsOwnOnTrack: calledOnTrackByOwner and $exists(labelledOnTrack)
  doubts:
    links:
      firstLaterAndOverdue: { one: doubts, match: { detail: detail }, where: laterAndOverdue }
      claimingCell: { one: cells, match: { key: key, field: field }, where: $exists(value) }
    fields:
      laterAndOverdue: |
        kind = 'laterRow' and shown.due < $asOf
        and $not(shown.progress >= 100 or shown.status in ['done', 'cancelled', 'onHold'])
      warnedOfElsewhere: |
        (field = 'progress' and task.undecidable) or (field = 'due' and task.active and $not(task.finished))
